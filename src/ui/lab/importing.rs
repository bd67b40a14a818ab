//! Reading files and pasted tables, and opening what they hold.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Dialog, Import, Lab, Outcome, SaveState};
use crate::engine::limits::Limit;
use crate::experiment::assignment::Conclusions;
use crate::experiment::document::Document;
use crate::experiment::sections::Section;
use crate::experiment::task::{Task, Variant};
use crate::experiment::view::Tab;
use crate::files::reading::{Choices, Reading, Source};
use crate::jobs::files::Read;
use crate::platform::transfer;
use crate::text::say;
use crate::ui::words::{fill, lang, tr};

impl Lab {
    pub async fn source_of(self, file: &web_sys::File) -> Outcome<Arc<Source>> {
        Limit::Bytes.check(file.size() as usize)?;
        let bytes = transfer::bytes_of(file).await.ok_or(say::FILE_UNREADABLE)?;
        Ok(Arc::new(Source { name: file.name(), bytes }))
    }

    pub async fn read(self, source: Arc<Source>, choices: Choices) -> Outcome<Reading> {
        let _working = self.begin(say::READING)?;
        Ok(self.work(Read { source, choices, lang: lang() }).await??)
    }

    pub async fn import_file(self, file: web_sys::File) -> Outcome {
        self.preview(self.source_of(&file).await?, Choices::default()).await
    }

    pub async fn import_text(self, text: String) -> Outcome {
        Limit::Bytes.check(text.len())?;
        let source = Source { name: tr(say::PASTED_TABLE).into(), bytes: text.into_bytes() };
        self.preview(Arc::new(source), Choices::default()).await
    }

    /// Shows how a table was read. An experiment file needs no such check, and opens at once.
    pub async fn preview(self, source: Arc<Source>, choices: Choices) -> Outcome {
        match self.read(source.clone(), choices.clone()).await? {
            Reading::Table(preview) => {
                self.import.set(Some(Import { source, choices, preview: Arc::from(preview) }));
                self.show(Dialog::Import);
                Ok(())
            }
            experiments => self.accept(experiments).await,
        }
    }

    /// A table brought in during an assignment is the student's answer to it, so the task and its locks go along.
    fn within_assignment(self, mut document: Document) -> Document {
        let cover = &self.session.read_untracked().cover;
        document.view.checklist =
            self.view.read_untracked().checklist && self.saved.get_untracked() != SaveState::Guest;
        if cover.rules.is_task {
            for key in [Task::KEY, Variant::KEY, Conclusions::KEY] {
                document.cover.sections.set_text(key, cover.sections.text(key).map(String::from));
            }
            (document.cover.rules, document.settings) = (cover.rules.clone(), self.settings.get_untracked());
        }
        document
    }

    pub async fn accept(self, reading: Reading) -> Outcome {
        let is_answer = matches!(reading, Reading::Table(_)) && self.session.read_untracked().cover.rules.is_task;
        let origin = self.slot.read_value().heading.origin.clone();
        let documents = match reading {
            Reading::Table(preview) => vec![preview.result.map(|table| self.within_assignment(table))],
            Reading::Experiments(documents) => documents,
        };
        let (count, mut failures): (usize, Vec<String>) = (documents.len(), Vec::new());
        for document in documents {
            let opened = async { self.open_new(document?, false).await }.await;
            failures.extend(opened.err().map(|complaint| complaint.0));
        }
        if is_answer && failures.is_empty() {
            // The task's link leads to this table from now on.
            self.slot.update_value(|slot| slot.heading.origin = origin);
            self.save();
        }
        if failures.len() < count {
            self.dialog.set(None);
            self.import.set(None);
        }
        if untrack(|| self.history()).stage().check_trainable().is_err() && failures.is_empty() {
            self.go(Tab::Data);
        }
        match (failures.pop(), count) {
            (None, 1) => {}
            (None, _) => self.tell(fill(say::RESTORED, &[&count])),
            (Some(failure), 1) => return Err(failure.into()),
            (Some(failure), _) => {
                return Err(fill(say::RESTORED_SOME, &[&(count - failures.len() - 1), &count, &failure]).into());
            }
        }
        Ok(())
    }
}
