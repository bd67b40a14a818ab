//! The experiment on its way out: as a link, as files, and all experiments as a backup.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{Lab, Outcome};
use crate::engine::limits::Limit;
use crate::experiment::document::{Document, to_json};
use crate::experiment::view::Tab;
use crate::experiment::{link, record};
use crate::jobs::files::{Export, Output};
use crate::platform::{browser, library, transfer};
use crate::text::presets::BIRDS;
use crate::text::say;
use crate::ui::words::lang;

/// On a page that does not use the table, a table too big for a link is left behind.
fn labs_alone(document: &Document) -> Option<Document> {
    let mut light = Tab::LABS.contains(&document.view.tab).then(|| BIRDS.document(lang(), ""))?;
    (light.view.tab, light.view.step) = (document.view.tab, document.view.step);
    for key in Tab::LAB_SECTIONS {
        light.cover.sections.set_text(key, document.cover.sections.text(key).map(String::from));
    }
    Some(light)
}

impl Lab {
    pub fn document(self) -> Document {
        self.session.read_untracked().document(self.view.get_untracked())
    }

    pub fn link(self) -> Outcome<String> {
        let document = self.document();
        let fragment = link::encode(&document).inspect(|_| self.note_fingerprint(record::fingerprint(&document)));
        let fragment = fragment.or_else(|| link::encode(&labs_alone(&document)?)).ok_or(say::TOO_BIG_FOR_LINK)?;
        Ok(format!("{}#{fragment}", browser::home()))
    }

    pub async fn export(self, output: Output) -> Outcome<Blob> {
        let (document, media_type) = (self.document(), output.format().1);
        // The file that rescues unsaved work should not depend on a worker that may have to be fetched.
        if output == Output::Experiment && !record::is_large(&document.table) {
            return Ok(transfer::blob_of(document.to_json().as_bytes(), media_type));
        }
        let _working = self.begin(say::WRITING)?;
        Ok(transfer::blob_of(&self.work(Export { document, output, lang: lang() }).await??, media_type))
    }

    pub async fn download(self, output: Output) -> Outcome {
        transfer::download(&self.export(output).await?, &self.file_name(output.format().0));
        Ok(())
    }

    pub fn file_name(self, ending: &str) -> String {
        self.session.read_untracked().cover.name.chars().take(80).chain(ending.chars()).collect()
    }

    /// A JSON list of experiment files. An entry that cannot be made into one is kept as a string.
    pub async fn download_backup(self) -> Outcome {
        let mut parts: Vec<JsValue> = Vec::new();
        for entry in library::entries() {
            let file = library::file_of(&entry.id).await;
            let whole = match &file {
                Ok(file) => {
                    wasm_bindgen_futures::JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string())
                }
                Err(_) => None,
            };
            parts.push(if parts.is_empty() { "[" } else { ",\n" }.into());
            parts.push(match (file, whole) {
                (Ok(file), Some(text)) if js_sys::JSON::parse(&text).is_ok() => file.into(),
                (Ok(_), text) => to_json(&text).into(),
                (Err(text), _) => to_json(&text).into(),
            });
        }
        parts.push(if parts.is_empty() { "[]" } else { "]" }.into());
        let backup = transfer::blob(&parts, "application/json");
        Limit::Bytes.check(backup.size() as usize).map_err(|_| say::BACKUP_TOO_BIG)?;
        transfer::download(&backup, "pandemonium-backup.json");
        Ok(())
    }
}
