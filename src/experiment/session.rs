//! An open experiment: its history, with undo and redo.

use std::sync::Arc;

use super::document::{Cover, Document, Examination, VERSION};
use super::history::{History, Training};
use super::view::View;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::trace::Trace;

/// How many actions can be undone one by one. Beyond them, undo takes back whole journal entries.
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Default)]
pub struct Session {
    pub cover: Cover,
    history: History,
    undone: Vec<History>,
    done: Vec<History>,
}

impl Session {
    pub fn new(cover: Cover, history: History) -> Session {
        Session { cover, history, undone: Vec::new(), done: Vec::new() }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Makes a changed copy of the history the current one, as an action that can be undone.
    pub fn commit(&mut self, history: History) {
        if !history.is_same(&self.history) {
            if self.done.len() == UNDO_DEPTH {
                self.done.remove(0);
            }
            self.done.push(self.history.clone().shelved());
            self.amend(history);
        }
    }

    /// Like `commit`, but as part of the last action, so that one undo takes back all of a Play.
    pub fn amend(&mut self, history: History) {
        self.history = history;
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.history.chapters().len() > 1
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let earlier = self.done.pop().or_else(|| {
            let mut shorter = self.history.clone();
            shorter.take_back().then_some(shorter)
        });
        if let Some(earlier) = earlier {
            self.undone.push(std::mem::replace(&mut self.history, earlier.unshelved()).shelved());
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.history, later.unshelved()).shelved());
        }
    }

    /// Asking the system is not an action to undo: it teaches nothing.
    pub fn record(&mut self, examination: Examination) {
        let examinations = Arc::make_mut(&mut self.history.examinations);
        examinations.retain(|earlier| *earlier != examination);
        if examinations.len() == Limit::JournalEntries.most() {
            examinations.remove(0);
        }
        examinations.push(examination);
    }

    /// The document to send. Edits made before training are folded into its table, so no deleted text is left.
    pub fn document(&self, view: View) -> Document {
        self.document_from(self.history.opening(), view)
    }

    /// The document to store. Its table is the one that was opened, so a large table is written only once.
    pub fn stored_document(&self) -> Document {
        self.document_from(0, View::default())
    }

    fn document_from(&self, chapter: usize, view: View) -> Document {
        let stage = &self.history.chapters()[chapter].stage;
        Document {
            version: VERSION,
            cover: self.cover.clone(),
            table: stage.table().clone(),
            settings: stage.settings,
            journal: self.history.journal_after(chapter),
            examinations: self.history.examinations.to_vec(),
            view,
        }
    }
}

impl Training {
    /// Computes the run here, however long it takes.
    pub fn complete(mut self) -> Trace {
        self.trace.advance(&self.lesson.examples(), self.until, u64::MAX);
        self.trace
    }
}

impl Document {
    /// The history before the journal's first command.
    pub fn begin(&self) -> Result<History, Refusal> {
        let mut history = History::start(self.table.clone(), self.settings)?;
        history.examinations = Arc::new(self.examinations.clone());
        Ok(history)
    }

    /// Replays the whole journal in one go. The page does the same in slices, with a worker for long runs.
    pub fn replay(&self) -> Result<Session, Refusal> {
        let mut history = self.begin()?;
        for command in &self.journal {
            if let Some(training) = history.replay(command)? {
                history.finish(training.complete())?;
            }
        }
        Ok(Session::new(self.cover.clone(), history))
    }
}
