//! The journal, replayed: each command with the stage that it led to.
//!
//! A position is a place of the scrubber. Position 0 is the table as it stood when training began; every correction
//! and every other command after that adds one.

use std::sync::Arc;

use super::document::{Command, Examination};
use super::patch::Patch;
use super::stage::{Lesson, Stage, Staged};
use crate::engine::examination::Verdicts;
use crate::engine::examples::Examples;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::run::{Rule, teach};
use crate::engine::settings::{Settings, check_passes};
use crate::engine::table::{Id, Table};
use crate::engine::trace::{Detail, Trace};

pub enum Event {
    Start,
    Edited(Arc<Patch>),
    Set,
    Taught(Detail),
    Ran(Box<Trace>),
    Normalised,
    Reset,
}

/// Running totals at the end of a chapter. Corrections and passes count from the last reset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub position: u32,
    pub corrections: u32,
    pub passes: u32,
}

pub struct Chapter {
    pub event: Event,
    pub stage: Stage,
    pub totals: Totals,
}

impl Chapter {
    pub fn trace(&self) -> Option<&Trace> {
        match &self.event {
            Event::Ran(trace) => Some(trace),
            _ => None,
        }
    }

    fn command(&self) -> Option<Command> {
        Some(match &self.event {
            Event::Start => return None,
            Event::Edited(patch) => Command::Edit(patch.clone()),
            Event::Set => Command::Set(self.stage.settings),
            Event::Taught(detail) => Command::Teach(self.stage.table().rows[detail.correction.row as usize].id),
            Event::Ran(trace) => Command::Run {
                shuffle: trace.rule.shuffle,
                passes: trace.rule.pass_limit,
                corrections: trace.outcome.is_none().then_some(trace.run.corrections),
            },
            Event::Normalised => Command::Normalise,
            Event::Reset => Command::Reset,
        })
    }
}

/// A run that is waiting to be computed, here or in a worker. Hand its trace to [`History::finish`] afterwards.
pub struct Training {
    pub lesson: Arc<Lesson>,
    pub trace: Trace,
    pub until: Option<u32>,
}

/// Cheap to copy, so that undo can keep whole histories.
#[derive(Clone)]
pub struct History {
    /// Never empty: the first is the start.
    chapters: Vec<Arc<Chapter>>,
    pub examinations: Arc<Vec<Examination>>,
    /// Keeps the last stage's coded rows alive while this is the current history.
    examples: Option<Arc<Examples>>,
}

impl History {
    pub fn start(table: Arc<Table>, settings: Settings) -> Result<History, Refusal> {
        table.check()?;
        settings.check(&table)?;
        Ok(History::of_checked(table, settings))
    }

    fn of_checked(table: Arc<Table>, settings: Settings) -> History {
        let (stage, examples) = Stage::untaught(table, settings);
        let start = Chapter { event: Event::Start, stage, totals: Totals::default() };
        History { chapters: vec![Arc::new(start)], examinations: Arc::default(), examples: Some(examples) }
    }

    pub fn chapters(&self) -> &[Arc<Chapter>] {
        &self.chapters
    }

    pub fn last(&self) -> &Chapter {
        &self.chapters[self.chapters.len() - 1]
    }

    pub fn stage(&self) -> &Stage {
        &self.last().stage
    }

    pub fn table(&self) -> &Arc<Table> {
        self.stage().table()
    }

    pub fn end(&self) -> u32 {
        self.last().totals.position
    }

    /// The commands after the chapter at this index.
    pub fn journal_after(&self, chapter: usize) -> Vec<Command> {
        self.chapters[chapter + 1..].iter().filter_map(|chapter| chapter.command()).collect()
    }

    /// The last chapter before training began.
    pub fn opening(&self) -> usize {
        self.chapters.partition_point(|chapter| chapter.totals.position == 0) - 1
    }

    pub fn is_same(&self, other: &History) -> bool {
        std::ptr::eq(self.last(), other.last())
    }

    /// A copy that holds no coded rows, for keeping.
    pub fn shelved(mut self) -> History {
        self.examples = None;
        self
    }

    pub fn unshelved(mut self) -> History {
        self.examples = Some(self.stage().lesson.examples());
        self
    }

    /// Replays one command of a journal. A run is returned instead, to be computed and finished.
    pub fn replay(&mut self, command: &Command) -> Result<Option<Training>, Refusal> {
        match command {
            Command::Edit(patch) => self.push_edit(Arc::new(patch.apply(self.table())?), patch.clone())?,
            Command::Set(settings) => self.push_settings(*settings)?,
            Command::Teach(row) => self.teach(*row)?,
            Command::Normalise => self.normalise()?,
            Command::Reset => self.reset()?,
            &Command::Run { shuffle, passes, corrections } => {
                check_passes(passes)?;
                let rule = Rule { shuffle, pass_limit: passes, ..self.rule() };
                return self.new_run(rule, corrections).map(Some);
            }
        }
        Ok(None)
    }

    /// Changes the table. All edits between two training commands fold into one.
    pub fn edit(&mut self, table: Table) -> Result<(), Refusal> {
        let settings = self.stage().settings;
        self.unwind(|event| matches!(event, Event::Edited(_)));
        if settings != self.stage().settings {
            self.push_settings(settings)?;
        }
        let patch = Patch::between(self.table(), &table);
        if patch.is_empty() { Ok(()) } else { self.push_edit(Arc::new(table), Arc::new(patch)) }
    }

    /// Changes the settings, folding like an edit.
    pub fn set(&mut self, settings: Settings) -> Result<(), Refusal> {
        let table = self.table().clone();
        self.unwind(|event| matches!(event, Event::Set));
        if !Arc::ptr_eq(&table, self.table()) {
            let patch = Patch::between(self.table(), &table);
            self.push_edit(table, Arc::new(patch))?;
        }
        if settings == self.stage().settings { Ok(()) } else { self.push_settings(settings) }
    }

    /// Takes back the change of this kind made since the last training command, and any change after it.
    fn unwind(&mut self, is_kind: fn(&Event) -> bool) {
        let changes =
            self.chapters.iter().rev().take_while(|chapter| matches!(chapter.event, Event::Edited(_) | Event::Set));
        if let Some((back, _)) = changes.enumerate().filter(|(_, chapter)| is_kind(&chapter.event)).last() {
            self.chapters.truncate(self.chapters.len() - 1 - back);
        }
    }

    fn push_edit(&mut self, table: Arc<Table>, patch: Arc<Patch>) -> Result<(), Refusal> {
        table.check()?;
        self.stage().settings.check(&table)?;
        self.push_staged(Event::Edited(patch), self.stage().changed(table, self.stage().settings))
    }

    fn push_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        settings.check(self.table())?;
        self.push_staged(Event::Set, self.stage().changed(self.table().clone(), settings))
    }

    pub fn teach(&mut self, row: Id) -> Result<(), Refusal> {
        let stage = self.stage();
        let row = stage.table().row_index(row).ok_or(Refusal::NoSuchRow)?;
        stage.check_trainable()?;
        let (examples, mut matrix) = (stage.lesson.examples(), stage.matrix.clone());
        let correction = teach(&mut matrix, &examples, row, &stage.settings).ok_or(Refusal::RowHasNoClass)?;
        let verdicts = Verdicts::of(&matrix, &examples);
        let detail = Detail::new(correction, &stage.verdicts, &verdicts, &examples);
        self.push(Event::Taught(detail), stage.taught(matrix, verdicts))
    }

    pub fn normalise(&mut self) -> Result<(), Refusal> {
        let mut stage = self.stage().clone();
        stage.matrix.normalise();
        stage.verdicts = Verdicts::of(&stage.matrix, &stage.lesson.examples());
        self.push(Event::Normalised, stage)
    }

    pub fn reset(&mut self) -> Result<(), Refusal> {
        if !self.stage().is_taught() {
            return Ok(());
        }
        self.push_staged(Event::Reset, Stage::untaught(self.table().clone(), self.stage().settings))
    }

    /// The rule that a run begun now would follow.
    pub fn rule(&self) -> Rule {
        let stage = self.stage();
        let rule = Rule::resolve(stage.settings, stage.table(), &stage.lesson.examples());
        Rule { earlier_passes: self.last().totals.passes, ..rule }
    }

    /// Asks for this many more corrections, or for all that it takes. An unfinished run goes on where it stopped.
    pub fn train(&mut self, corrections: Option<u32>) -> Result<Training, Refusal> {
        let Some(trace) = self.last().trace().filter(|trace| trace.outcome.is_none()).cloned() else {
            return self.new_run(self.rule(), corrections);
        };
        self.chapters.pop();
        let until = corrections.map(|more| trace.run.corrections + more);
        Ok(Training { lesson: self.stage().lesson.clone(), trace, until })
    }

    fn new_run(&self, rule: Rule, until: Option<u32>) -> Result<Training, Refusal> {
        let stage = self.stage();
        stage.check_trainable()?;
        let trace = Trace::new(stage.matrix.clone(), stage.verdicts.clone(), rule);
        Ok(Training { lesson: stage.lesson.clone(), trace, until })
    }

    /// Records a computed run, unless it found nothing to correct.
    pub fn finish(&mut self, trace: Trace) -> Result<(), Refusal> {
        if trace.run.corrections == 0 {
            return Ok(());
        }
        let (matrix, verdicts) = trace.result();
        let stage = self.stage().taught(matrix.clone(), verdicts.clone());
        self.push(Event::Ran(Box::new(trace)), stage)
    }

    /// Drops the last command, with the examinations that came after it. False if there is none.
    pub fn take_back(&mut self) -> bool {
        if self.chapters.len() == 1 {
            return false;
        }
        self.chapters.pop();
        let end = self.end();
        Arc::make_mut(&mut self.examinations).retain(|examination| examination.position <= end);
        true
    }

    fn push_staged(&mut self, event: Event, (stage, examples): Staged) -> Result<(), Refusal> {
        self.examples = Some(examples);
        self.push(event, stage)
    }

    fn push(&mut self, event: Event, stage: Stage) -> Result<(), Refusal> {
        Limit::JournalEntries.check(self.chapters.len())?;
        let mut totals = self.last().totals;
        let positions: u32 = match &event {
            Event::Start => 0,
            Event::Edited(_) | Event::Set => u32::from(totals.position > 0),
            Event::Normalised => 1,
            Event::Taught(_) => {
                totals.corrections += 1;
                1
            }
            Event::Ran(trace) => {
                totals.corrections = totals.corrections.saturating_add(trace.run.corrections);
                totals.passes += trace.run.pass;
                trace.run.corrections + u32::from(trace.gave_up())
            }
            Event::Reset => {
                (totals.corrections, totals.passes) = (0, 0);
                1
            }
        };
        let position = totals.position.checked_add(positions).filter(|position| *position < u32::MAX / 2);
        totals.position = position.ok_or(Refusal::PastLimit(Limit::JournalEntries))?;
        self.chapters.push(Arc::new(Chapter { event, stage, totals }));
        Ok(())
    }
}

impl Default for History {
    /// An empty table.
    fn default() -> History {
        History::of_checked(Arc::default(), Settings::default())
    }
}
