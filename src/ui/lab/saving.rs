//! Autosave. The journal is written at once after every change, and never over another tab's work.

use js_sys::Array;
use leptos::prelude::*;
use web_sys::{Blob, StorageEvent};

use super::{Lab, Outcome};
use crate::experiment::document::to_json;
use crate::experiment::record::{self, Heading, Record};
use crate::experiment::view::View;
use crate::platform::store::Unsaved;
use crate::platform::{browser, large_store, library, transfer};
use crate::text::say;
use crate::ui::words::{fill, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveState {
    Saved,
    /// A link's original, which is stored only once it is changed.
    Untouched,
    /// A hand-in on the teacher's desk, or a task's preview.
    Guest,
    Unsaved(Unsaved),
}

/// Where the open experiment is stored.
#[derive(Clone, Default)]
pub struct Slot {
    pub id: String,
    pub heading: Heading,
    /// The revision in storage as this tab last saw it.
    pub revision: Option<String>,
    /// The table's JSON, to be written with every save; empty if the table is kept apart.
    pub inline: String,
    /// The same wherever it is kept.
    pub table: Option<Blob>,
    /// It holds work that would be lost if it stayed unsaved.
    pub changed: bool,
    pub is_guest: bool,
}

impl Lab {
    pub fn open_id(self) -> String {
        self.slot.read_value().id.clone()
    }

    /// When the experiment was last changed, in milliseconds since 1970.
    pub fn saved_at(self) -> f64 {
        self.slot.read_value().heading.updated
    }

    pub fn save(self) {
        self.slot.update_value(|slot| (slot.heading.fingerprint, slot.changed) = (None, true));
        self.write();
    }

    pub(super) fn save_view(self) {
        if !matches!(self.saved.get_untracked(), SaveState::Untouched | SaveState::Guest) {
            library::keep_view(&self.open_id(), &self.view.read_untracked());
        }
    }

    /// The stored document's text. It is also left where the page can offer it if the app fails.
    pub(super) fn keep_for_rescue(self) -> String {
        let document = record::without_table(&self.session.read_untracked().stored_document());
        if let (Some((before, after)), Some(table)) = (record::around_table(&document), &self.slot.read_value().table) {
            browser::keep_for_rescue(&Array::of3(&before.into(), table, &after.into()));
        }
        document
    }

    pub(super) fn write(self) {
        let mut slot = self.slot.get_value();
        if slot.is_guest || browser::is_preview() {
            return self.saved.set(SaveState::Guest);
        }
        let lasting = library::lasting_revision(&slot.id);
        if lasting.is_some() && lasting != slot.revision {
            return self.fork();
        }
        let document = self.keep_for_rescue();
        let name = self.session.read_untracked().cover.name.clone();
        let heading = Heading { name, revision: lasting.clone().unwrap_or_default(), ..slot.heading.clone() };
        let mut record = Record { heading, document: &document, table: &slot.inline };
        let written = library::write(&slot.id, &mut record);
        // An entry deleted in another tab may have taken its large table with it.
        let was_deleted = lasting.is_none() && slot.revision.is_some() && slot.inline.is_empty();
        slot.heading = record.heading;
        slot.revision = if written.is_ok() { Some(slot.heading.revision.clone()) } else { lasting };
        let needs_room = written == Err(Unsaved::Full) && !slot.inline.is_empty();
        library::set_open(&slot.id);
        self.slot.set_value(slot);
        self.saved.set(written.err().map_or(SaveState::Saved, SaveState::Unsaved));
        self.save_view();
        self.library.notify();
        if needs_room || was_deleted {
            leptos::task::spawn_local(self.move_table_out());
        }
    }

    /// Makes room in localStorage by keeping the table in IndexedDB.
    async fn move_table_out(self) {
        let (Slot { id, table, .. }, key) = (self.slot.get_value(), browser::unique_key());
        let Some(table) = table else { return };
        if large_store::put(&key, &table).await && id == self.open_id() {
            self.slot.update_value(|slot| (slot.heading.table_key, slot.inline) = (Some(key), String::new()));
            self.write();
        }
    }

    /// Another tab has changed this experiment, so ours goes on as a copy.
    fn fork(self) {
        self.slot.update_value(|slot| (slot.id, slot.revision) = (browser::unique_key(), None));
        let name = copy_name(&self.session.read_untracked().cover.name);
        self.session.update(|session| session.cover.name.clone_from(&name));
        self.tell(fill(say::FORKED, &[&name]));
        self.write();
    }

    /// Two tabs can write at the same instant, each unaware of the other. The one overwritten saves again, as a copy.
    pub fn notice_storage(self, event: &StorageEvent) {
        let Some(key) = event.key().filter(|key| library::id_in(key).is_some()) else { return };
        self.library.notify();
        let heading = |text: Option<String>| library::heading_in(&text?).ok();
        let slot = self.slot.get_value();
        if let Some(new) = heading(event.new_value()).filter(|_| library::id_in(&key) == Some(&slot.id)) {
            let replaced_ours = heading(event.old_value()).map(|old| old.revision) == slot.revision;
            let is_sibling = new.parent == slot.heading.parent && library::lasting_revision(&slot.id) != slot.revision;
            if slot.changed && Some(&new.parent) != slot.revision.as_ref() && (replaced_ours || is_sibling) {
                self.fork();
            }
        }
    }

    pub fn would_lose_work(self) -> bool {
        matches!(self.saved.get_untracked(), SaveState::Unsaved(_)) && self.slot.read_value().changed
    }

    /// Remembers what was shared, so that the sender's own link opens this experiment and not a copy.
    pub(super) fn note_fingerprint(self, fingerprint: Option<String>) {
        let slot = self.slot.get_value();
        if slot.heading.fingerprint != fingerprint
            && slot.revision.is_some()
            && slot.revision == library::lasting_revision(&slot.id)
        {
            let heading = Heading { fingerprint, ..slot.heading };
            let text =
                Record { heading: heading.clone(), document: &self.keep_for_rescue(), table: &slot.inline }.to_text();
            self.slot.update_value(|slot| slot.heading = heading);
            let _ = library::restore(&slot.id, &text);
        }
    }

    pub fn rename(self, id: &str, name: &str) -> Outcome {
        let name = name.trim();
        if name.is_empty() {
            return Err(say::EMPTY_NAME.into());
        }
        crate::engine::limits::Limit::NameLength.check(name.chars().count())?;
        if id != self.open_id() {
            return self.rewrite(id, id, &|_| name.into());
        }
        self.session.update(|session| session.cover.name = name.into());
        self.save();
        Ok(())
    }

    pub fn duplicate(self, id: &str) -> Outcome {
        self.rewrite(id, &browser::unique_key(), &copy_name)
    }

    /// Stores an experiment that is not open under an id and a new name.
    fn rewrite(self, from: &str, to: &str, rename: &dyn Fn(&str) -> String) -> Outcome {
        let text = library::text(from).unwrap_or_default();
        let record = Record::parse(&text)?;
        let mut document = crate::experiment::document::Document::from_json(record.document.as_bytes())?;
        document.cover.name = rename(&document.cover.name);
        let heading = Heading { name: document.cover.name.clone(), fingerprint: None, ..record.heading };
        let written = library::write(to, &mut Record { heading, document: &to_json(&document), table: record.table });
        self.library.notify();
        written.map_err(|why| unsaved_words(why).into())
    }

    pub async fn delete(self, id: String) -> Outcome {
        self.check_idle()?;
        let text = library::text(&id).unwrap_or_default();
        let name = library::heading_in(&text)?.name;
        library::remove(&id);
        self.library.notify();
        if id == self.open_id() {
            self.open_any().await;
        }
        self.offer(fill(say::DELETED, &[&name]), say::UNDO, move || {
            library::keep_view(&id, &View::default());
            self.report(library::restore(&id, &text).map_err(|why| unsaved_words(why).into()));
            self.library.notify();
        });
        Ok(())
    }

    pub async fn download_stored(self, id: String) -> Outcome {
        match library::file_of(&id).await {
            Ok(file) => transfer::download(&file, "pandemonium.json"),
            Err(text) => transfer::download(&transfer::blob(&[text.into()], "text/plain"), "pandemonium.txt"),
        }
        Ok(())
    }
}

impl SaveState {
    /// A word for the header, and a sentence if something is amiss.
    pub fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            SaveState::Saved => (tr(say::SAVED), None),
            SaveState::Untouched => (tr(say::FROM_LINK), None),
            SaveState::Guest => (tr(say::GUEST), None),
            SaveState::Unsaved(why) => (tr(say::NOT_SAVED), Some(tr(unsaved_words(why)))),
        }
    }
}

fn unsaved_words(why: Unsaved) -> crate::text::Phrase {
    if why == Unsaved::Full { say::STORAGE_FULL } else { say::STORAGE_BLOCKED }
}

fn copy_name(name: &str) -> String {
    fill(say::COPY_OF, &[&name.chars().take(200).collect::<String>()])
}
