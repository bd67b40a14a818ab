//! Reads a hand-in of any form, and replays it.

use serde::Deserialize;

use super::hand_in::{Checked, Student};
use super::write::docx;
use crate::engine::limits::Limit;
use crate::engine::settings::Settings;
use crate::experiment::assignment::Checklist;
use crate::experiment::document::{Document, FormatError, from_json};
use crate::experiment::link;
use crate::experiment::task::{Task, Variant, shape};

/// A report, an experiment file, or a link as text. `None` if it is none of them.
fn json_in(bytes: &[u8]) -> Option<Result<Vec<u8>, FormatError>> {
    docx::carried(bytes).or_else(|| {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') {
            return Some(Ok(text.into()));
        }
        text.rsplit('#').next().filter(|fragment| link::is_link(fragment)).map(link::unpack)
    })
}

pub fn check(bytes: &[u8]) -> Option<Result<Checked, FormatError>> {
    match Limit::Bytes.check(bytes.len()) {
        Ok(()) => Some(json_in(bytes)?.and_then(|json| replayed(&json))),
        Err(refusal) => Some(Err(refusal.into())),
    }
}

fn replayed(json: &[u8]) -> Result<Checked, FormatError> {
    #[derive(Deserialize)]
    struct Signed {
        #[serde(default)]
        student: Student,
    }
    let document = Document::from_json(json)?;
    let session = document.replay()?;
    let (history, sections, rules) = (session.history(), &document.cover.sections, &document.cover.rules);
    let (table, task, variant): (_, Task, Variant) = (history.table(), sections.get(), sections.get());
    let keeps_lock = |given: &Settings| {
        history.chapters().iter().all(|chapter| {
            rules.allow(&Settings { seed: variant.seed.unwrap_or(given.seed), ..*given }, &chapter.stage.settings)
        })
    };
    Ok(Checked {
        student: from_json::<Signed>(json)?.student,
        checklist: Checklist::new(history, sections, &document.view),
        size: [table.classes.len(), table.used_features().count(), table.rows.len()],
        errors: history.stage().verdicts.errors,
        shape: shape(table),
        broke_lock: task.given.as_ref().is_some_and(|(_, settings)| !keeps_lock(settings)),
        given_shape: if task.variants && variant.seed.is_some() {
            Some(variant.shape.clone())
        } else {
            task.given.clone().map(|(shape, _)| shape)
        },
        task,
        document,
    })
}
