//! Opening experiments: stored ones, links and presets. If anything fails, the open one stays as it was.

use leptos::prelude::*;
use serde_bytes::ByteBuf;

use super::saving::{SaveState, Slot};
use super::{Lab, Outcome};
use crate::experiment::document::{Command, Document, FormatError, from_json, to_json};
use crate::experiment::link;
use crate::experiment::record::{self, Heading, Record};
use crate::experiment::session::Session;
use crate::experiment::view::View;
use crate::jobs::compute::ReadStored;
use crate::platform::{assets, browser, large_store, library, store, transfer};
use crate::text::presets::{BIRDS, Preset};
use crate::text::{Lang, say, walk};
use crate::ui::parts;
use crate::ui::words::{self, lang, tr};

/// How long a replay may keep the page from answering.
const SLICE_MS: f64 = 12.0;

impl Lab {
    pub async fn start(self) {
        match browser::packaged("task") {
            Some(task) => self.report(async { parts::start_packaged(self, task).await?.await }.await),
            None => self.report(self.open_fragment().await),
        }
        if self.opened.get_untracked() == 0 {
            match library::last_open() {
                Some(id) => self.report(self.open_stored(id, None).await),
                None => self.open_any().await,
            }
        }
        if self.opened.get_untracked() == 0 {
            self.report(self.open_preset(&BIRDS).await);
        }
        self.install_script();
        library::remove_orphans().await;
    }

    /// The latest stored experiment, or else the first preset.
    pub(super) async fn open_any(self) {
        let latest = library::entries().into_iter().find(|entry| entry.heading.is_ok());
        if let Some(entry) = latest
            && self.open_stored(entry.id, None).await.is_ok()
        {
            return;
        }
        self.report(self.open_preset(&BIRDS).await);
    }

    pub async fn open_fragment(self) -> Outcome {
        let fragment = browser::fragment();
        if !link::is_link(&fragment) {
            return Ok(());
        }
        let opened = async { self.open_new(link::decode(&fragment)?, true).await }.await;
        // Unless the experiment is in storage now, the address is the only way back to it after a reload.
        if opened.is_err() || self.saved.get_untracked() == SaveState::Saved {
            browser::clear_fragment();
        }
        opened
    }

    pub async fn replay(self, document: &Document) -> Outcome<Session> {
        let mut slice_began = browser::now();
        let mut history = document.begin()?;
        for command in &document.journal {
            if browser::now() - slice_began > SLICE_MS {
                browser::pause(0).await;
                self.check_not_cancelled()?;
                slice_began = browser::now();
            }
            if let Some(training) = history.replay(command)? {
                history.finish(self.compute(training, false).await?)?;
            }
        }
        Ok(Session::new(document.cover.clone(), history))
    }

    fn adopt(self, session: Session, view: View, slot: Slot) {
        self.playing.set(false);
        self.notice.update(|notice| *notice = notice.take().filter(|notice| notice.is_error));
        if let Some(lang) = session.cover.rules.lang.filter(|_| slot.id != self.open_id()).map(Lang::from) {
            words::speak(lang);
            self.lang.set(lang);
        }
        self.slot.set_value(slot);
        self.session.set(session);
        self.view.set(view);
        self.opened.update(|count| *count += 1);
        self.keep_for_rescue();
        self.library.notify();
    }

    /// A record's document, and its table as JSON.
    pub async fn read_stored(self, record: &Record<'_>) -> Outcome<(Document, web_sys::Blob)> {
        let table = library::table_of(record).await.ok_or(FormatError::Damaged)?;
        if record.heading.table_key.is_none() {
            return Ok((
                Document {
                    table: from_json(record.table.as_bytes())?,
                    ..Document::from_json(record.document.as_bytes())?
                },
                table,
            ));
        }
        let job = ReadStored {
            document: record.document.into(),
            table: ByteBuf::from(transfer::bytes_of(&table).await.unwrap_or_default()),
        };
        Ok((parts::read_large_table(self, job).await?.await?, table))
    }

    /// With its own view, unless one is given.
    pub async fn open_stored(self, id: String, view: Option<View>) -> Outcome {
        let _working = self.begin(say::OPENING)?;
        let (text, revision) = (library::text(&id).unwrap_or_default(), library::lasting_revision(&id));
        let record = Record::parse(&text)?;
        let (document, table) = self.read_stored(&record).await?;
        let (session, table) = (self.replay(&document).await?, Some(table));
        let view = view.unwrap_or_else(|| library::view(&id));
        let is_lasting = revision.as_ref() == Some(&record.heading.revision);
        let changed = !is_lasting && record.heading.fingerprint.is_none();
        library::set_open(&id);
        self.adopt(
            session,
            view,
            Slot {
                id,
                revision,
                table,
                changed,
                inline: record.table.into(),
                heading: record.heading,
                is_guest: false,
            },
        );
        self.saved.set(SaveState::Saved);
        browser::clear_fragment();
        if is_lasting {
            self.save_view()
        } else {
            self.write()
        }
        Ok(())
    }

    /// Opens the stored experiment that is the same as this one, or else stores it as a new one. A link that has
    /// been worked on is not stored again until it is changed.
    pub async fn open_new(self, document: Document, is_link: bool) -> Outcome {
        let fingerprint = record::fingerprint(&document);
        let entries = library::entries();
        let find = |field: fn(&Heading) -> &Option<String>| {
            let matches = |heading: &Heading| fingerprint.is_some() && *field(heading) == fingerprint;
            entries.iter().find(|entry| entry.heading.as_ref().is_ok_and(matches)).map(|entry| entry.id.clone())
        };
        let same = find(|heading| &heading.fingerprint);
        let continued = find(|heading| &heading.origin).filter(|id| is_link && Some(id) != same.as_ref());
        // A student who follows a task's link again wants to go on, not to begin again.
        if let Some(id) = continued.clone().filter(|_| document.cover.rules.is_task && document.journal.is_empty())
            && self.open_stored(id, None).await.is_ok()
        {
            self.offer(tr(say::TASK_CONTINUED), say::START_AFRESH, move || {
                self.spawn(self.open_afresh(document.clone()))
            });
            return Ok(());
        }
        if let Some(id) = same
            && self.open_stored(id, Some(document.view.clone())).await.is_ok()
        {
            return Ok(());
        }
        let _working = self.begin(say::OPENING)?;
        let session = self.replay(&document).await?;
        let mut slot = self.new_slot(&document).await?;
        (slot.heading.origin, slot.heading.fingerprint) = (fingerprint.clone(), fingerprint);
        self.adopt(session, document.view, slot);
        if !is_link {
            browser::clear_fragment();
        }
        match continued {
            Some(id) => {
                self.saved.set(SaveState::Untouched);
                self.offer(tr(say::LINK_CONTINUED), say::OPEN_MINE, move || {
                    self.spawn(self.open_stored(id.clone(), None))
                });
            }
            None => self.write(),
        }
        Ok(())
    }

    fn open_afresh(self, document: Document) -> parts::Task {
        Box::pin(self.open_new(document, false))
    }

    /// Opens a student's variant in the place of the task, so that the task's link leads to it from now on.
    pub async fn open_successor(self, document: Document) -> Outcome {
        let (_working, old) = (self.begin(say::OPENING)?, self.slot.get_value());
        let (session, mut slot) = (self.replay(&document).await?, self.new_slot(&document).await?);
        slot.heading.origin = old.heading.origin;
        if old.heading.fingerprint.is_some() {
            library::remove(&old.id);
        }
        self.adopt(session, document.view, slot);
        self.save();
        Ok(())
    }

    /// Opens somebody else's work to look at. It is never stored.
    pub async fn open_guest(self, document: Document) -> Outcome {
        let _working = self.begin(say::OPENING)?;
        let session = self.replay(&document).await?;
        self.adopt(session, document.view, Slot { id: browser::unique_key(), is_guest: true, ..Slot::default() });
        self.saved.set(SaveState::Guest);
        Ok(())
    }

    async fn new_slot(self, document: &Document) -> Outcome<Slot> {
        let mut slot = Slot { id: browser::unique_key(), ..Slot::default() };
        if record::is_large(&document.table) {
            let table = transfer::blob_of(
                &parts::write_large_table(self, document.table.clone()).await?.await?,
                "application/json",
            );
            large_store::put(&slot.id, &table).await;
            (slot.heading.table_key, slot.table) = (Some(slot.id.clone()), Some(table));
        } else {
            slot.inline = to_json(&document.table);
            slot.table = Some(transfer::blob_of(slot.inline.as_bytes(), "application/json"));
        }
        Ok(slot)
    }

    pub async fn open_preset(self, preset: &'static Preset) -> Outcome {
        self.open_new(preset_document(preset, lang()).await?, false).await
    }

    /// Opens a preset on the present tab, already trained.
    pub async fn try_preset(self, preset: &'static Preset) -> Outcome {
        let mut document = preset_document(preset, lang()).await?;
        document.view.tab = self.view.read_untracked().tab;
        let rule = document.begin()?.rule();
        document.journal.push(Command::Run { shuffle: rule.shuffle, passes: rule.pass_limit, corrections: None });
        self.open_new(document, false).await
    }

    pub async fn start_walk(self) -> Outcome {
        self.open_new(walk::document(lang()), false).await?;
        self.walk_to(0);
        Ok(())
    }

    pub fn walk_to(self, step: usize) {
        let moment = self.moment.get_untracked();
        self.look(|view| walk::go_to(step, view, &moment, lang()));
    }

    pub fn switch_language(self) {
        words::speak(lang().other());
        self.lang.set(lang());
        let _ = store::set("lang", lang().tag());
    }

    /// A preset whose table has not been edited follows the page's language, and keeps its training.
    pub async fn translate_preset(self) -> Outcome {
        while self.check_idle().is_err() {
            browser::pause(100).await;
        }
        let (old, new) = (lang().other(), lang());
        let mut document = self.session.read_untracked().stored_document();
        let is_edited = document.journal.iter().any(|command| matches!(command, Command::Edit(_)));
        let preset = document.cover.preset.as_deref().and_then(Preset::find);
        let (Some(preset), false, Ok(_working)) = (preset, is_edited, self.begin(say::OPENING)) else { return Ok(()) };
        let (original, translated) = (preset_document(preset, old).await?, preset_document(preset, new).await?);
        if document.table != original.table {
            return Ok(());
        }
        document.table = translated.table;
        if let Some(title) = [preset.title, say::WALK].into_iter().find(|title| title.of(old) == document.cover.name) {
            document.cover.name = title.of(new).into();
        }
        let mut view = self.view.get_untracked();
        let examinations = document.examinations.iter_mut().filter_map(|examination| examination.object.as_mut());
        for object in examinations.chain([&mut view.object]).filter(|object| object.name == original.view.object.name) {
            object.name.clone_from(&translated.view.object.name);
        }
        let (session, fresh, mut slot) =
            (self.replay(&document).await?, self.new_slot(&document).await?, self.slot.get_value());
        (slot.inline, slot.table, slot.heading.table_key) = (fresh.inline, fresh.table, None);
        slot.heading.fingerprint = slot.heading.fingerprint.and_then(|_| record::fingerprint(&document));
        self.adopt(session, view, slot);
        self.write();
        Ok(())
    }
}

pub async fn preset_document(preset: &Preset, lang: Lang) -> Outcome<Document> {
    let asset = match preset.asset() {
        Some(name) => assets::text(name).await.ok_or(say::OFFLINE)?,
        None => String::new(),
    };
    Ok(preset.document(lang, &asset))
}
