//! Commands on the open experiment. Each acts on the end of the history, wherever the scrubber is.

use leptos::prelude::*;

use super::{Lab, Outcome};
use crate::engine::refusal::Refusal;
use crate::engine::settings::Settings;
use crate::engine::table::{Id, Table};
use crate::engine::trace::Trace;
use crate::experiment::document::Examination;
use crate::experiment::history::{History, Training};
use crate::experiment::session::Session;
use crate::experiment::view::{Object, Subject, Tab, View};
use crate::jobs::compute::Train;
use crate::text::say;
use crate::ui::parts;

/// The work that the page does itself before it hands a run to the worker: less than a frame.
const PAGE_BUDGET: u64 = 1_500_000;

/// Boxed, so that the code of an edit is compiled once and not for every caller.
type TableChange<'a> = Box<dyn FnOnce(&mut Table) -> Result<(), Refusal> + 'a>;

impl Lab {
    /// Changes the view, which never changes the history.
    pub fn look(self, change: impl FnOnce(&mut View)) {
        let mut view = self.view.get_untracked();
        change(&mut view);
        self.set_view(view);
    }

    fn set_view(self, mut view: View) {
        if self.session.read_untracked().history().stage().is_taught() {
            view.seen[0] |= view.tab == Tab::Train && view.equations;
            view.seen[1] |= matches!(view.tab, Tab::World | Tab::Regression | Tab::Space | Tab::Languages);
        }
        if view != *self.view.read_untracked() {
            self.view.set(view);
            self.save_view();
        }
    }

    pub fn seek(self, position: u32) {
        let end = untrack(|| self.end());
        self.look(|view| (view.position, view.subject) = ((position < end).then_some(position), Subject::Corrected));
    }

    /// A copy of the history to change and then commit.
    pub fn draft(self) -> Outcome<History> {
        self.check_idle()?;
        Ok(untrack(|| self.history()))
    }

    pub fn commit(self, history: History) {
        if !history.is_same(self.session.read_untracked().history()) {
            self.change_session(Box::new(|session| session.commit(history)));
        }
    }

    fn change_session(self, change: Box<dyn FnOnce(&mut Session) + '_>) {
        let before = untrack(|| self.history());
        self.session.update(change);
        let after = untrack(|| self.history());
        // A chosen plane refers to inputs and rows by their places, which a removal shifts.
        let shifted = after.table().rows.len() < before.table().rows.len()
            || after.stage().lesson.coding.free_inputs() != before.stage().lesson.coding.free_inputs();
        self.look(|view| {
            (view.position, view.step, view.walk, view.subject) = (None, None, None, Subject::Corrected);
            view.plane = view.plane.take().filter(|_| !shifted);
        });
        if self.notice.read_untracked().as_ref().is_some_and(|notice| notice.is_error) {
            self.notice.set(None);
        }
        self.save();
    }

    pub fn act(self, command: impl FnOnce(&mut History) -> Result<(), Refusal>) -> Outcome {
        let mut history = self.draft()?;
        command(&mut history)?;
        self.commit(history);
        Ok(())
    }

    pub fn edit(self, change: impl FnOnce(&mut Table) -> Result<(), Refusal>) -> Outcome {
        self.edit_boxed(Box::new(change))
    }

    fn edit_boxed(self, change: TableChange) -> Outcome {
        self.act(|history| {
            let mut table = Table::clone(history.table());
            change(&mut table)?;
            if table == **history.table() { Ok(()) } else { history.edit(table) }
        })
    }

    pub fn set(self, change: impl FnOnce(&mut Settings)) -> Outcome {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.set_settings(settings)
    }

    fn check_unlocked(self, settings: &Settings) -> Outcome {
        let allowed = self.session.read_untracked().cover.rules.allow(&self.settings.get_untracked(), settings);
        if allowed { Ok(()) } else { Err(say::SETTING_LOCKED.into()) }
    }

    pub fn set_settings(self, settings: Settings) -> Outcome {
        self.check_unlocked(&settings)?;
        self.act(|history| if settings == history.stage().settings { Ok(()) } else { history.set(settings) })
    }

    pub fn teach(self, row: Id) -> Outcome {
        self.act(|history| history.teach(row))
    }

    pub fn undo(self) -> Outcome {
        self.travel(Session::can_undo, Session::undo)
    }

    pub fn redo(self) -> Outcome {
        self.travel(Session::can_redo, Session::redo)
    }

    fn travel(self, is_possible: fn(&Session) -> bool, go: fn(&mut Session)) -> Outcome {
        self.check_idle()?;
        self.playing.set(false);
        if is_possible(&self.session.read_untracked()) {
            self.change_session(Box::new(go));
        }
        Ok(())
    }

    /// Notes that the student asked about an object, and shows it; or about all the examples.
    pub fn examine(self, object: Option<Object>) -> Outcome {
        self.check_idle()?;
        let position = self.moment.read_untracked().position;
        self.session.update(|session| session.record(Examination { position, object: object.clone() }));
        object.into_iter().for_each(|object| self.look(|view| view.object = object));
        self.save();
        Ok(())
    }

    /// Makes this many corrections, or trains to the end. `amend` makes it part of the last action for undo.
    /// Returns whether anything was corrected.
    pub async fn train(self, corrections: Option<u32>, amend: bool) -> Outcome<bool> {
        let mut history = self.draft()?;
        let before = history.clone();
        self.train_draft(&mut history, corrections).await?;
        if history.is_same(&before) {
            self.seek(u32::MAX);
            return Ok(false);
        }
        self.change_session(Box::new(|session| if amend { session.amend(history) } else { session.commit(history) }));
        Ok(true)
    }

    /// Changes the table and the settings, resets and trains, as one action to undo.
    pub async fn retrain(self, table: Option<Table>, settings: Settings) -> Outcome {
        let mut history = self.draft()?;
        self.check_unlocked(&settings)?;
        history.reset()?;
        table.map_or(Ok(()), |table| history.edit(table))?;
        history.set(settings)?;
        self.train_draft(&mut history, None).await?;
        self.commit(history);
        Ok(())
    }

    pub async fn train_draft(self, history: &mut History, corrections: Option<u32>) -> Outcome {
        let _working = self.begin(say::TRAINING)?;
        let trace = self.compute(history.train(corrections)?, corrections.is_some()).await?;
        Ok(history.finish(trace)?)
    }

    /// A short run finishes here. A step may take up to a pass or two, as sending a large table would take longer.
    pub(super) async fn compute(self, training: Training, is_step: bool) -> Outcome<Trace> {
        let Training { lesson, mut trace, until } = training;
        let examples = lesson.examples();
        let pass_work = examples.rows() as u64 * examples.row_cost();
        let budget = if is_step { PAGE_BUDGET + 3 * pass_work } else { PAGE_BUDGET.saturating_sub(2 * pass_work) };
        if trace.advance(&examples, until, budget) {
            return Ok(trace);
        }
        parts::train_in_worker(self, Train { table: lesson.table.clone(), coding: lesson.coding.clone(), trace, until })
            .await?
            .await
    }
}
