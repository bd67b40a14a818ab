//! Which steps of the training a workbook can show as formulas over the present table.

use std::collections::VecDeque;

use crate::engine::demons::Demons;
use crate::engine::examples::Examples;
use crate::engine::matrix::Matrix;
use crate::engine::run::{Presenter, Run, present};
use crate::engine::settings::{Correct, Settings};
use crate::engine::trace::{Outcome, Trace};
use crate::experiment::history::{Chapter, Event, History};

/// Passes added after a run that learned. They correct nothing until the reader changes a cell.
const SPARE_PASSES: u32 = 5;

#[derive(Clone, Copy)]
pub enum Step {
    /// `pass` is `None` for a correction by hand.
    Present {
        row: usize,
        pass: Option<u32>,
        settings: Settings,
    },
    Normalise,
}

impl Step {
    /// Returns whether the step corrected.
    pub fn apply(self, matrix: &mut Matrix, examples: &Examples) -> bool {
        match self {
            Step::Present { row, settings, .. } => {
                present(matrix, examples, row, &settings, &mut Demons::new(examples.classes)).is_some()
            }
            Step::Normalise => {
                matrix.normalise();
                true
            }
        }
    }
}

pub struct Steps {
    pub start: Matrix,
    pub steps: VecDeque<Step>,
    /// Some earlier training is not shown, and `start` is what it left.
    pub abridged: bool,
    /// Presentations that corrected nothing are left out.
    pub corrections_only: bool,
}

impl Steps {
    /// At most `most` steps that lead to the history's last matrix.
    pub fn new(history: &History, examples: &Examples, most: usize) -> Steps {
        let chapters = history.chapters();
        let first = (1..chapters.len()).rfind(|&at| breaks_formulas(&chapters[at - 1], &chapters[at])).unwrap_or(0);
        let presentations = |chapter: &Chapter| {
            chapter
                .trace()
                .map_or(1, |trace| (passes_of(trace) + SPARE_PASSES) as usize * chapter.stage.table().rows.len())
        };
        let corrections_only = chapters[first + 1..].iter().map(|chapter| presentations(chapter)).sum::<usize>() > most;
        let start = &chapters[first].stage;
        let mut shown = Steps {
            start: start.matrix.clone(),
            steps: VecDeque::new(),
            abridged: start.is_taught(),
            corrections_only,
        };
        let mut matrix = shown.start.clone();
        let mut add = |step: Step| {
            if step.apply(&mut matrix, examples) || !corrections_only {
                shown.steps.push_back(step);
            }
            if shown.steps.len() > most {
                shown.steps.pop_front().map(|dropped| dropped.apply(&mut shown.start, examples));
                shown.abridged = true;
            }
        };
        for (at, chapter) in chapters.iter().enumerate().skip(first + 1) {
            match &chapter.event {
                Event::Taught(detail) => {
                    let settings = Settings { correct: Correct::Always, ..chapter.stage.settings };
                    add(Step::Present { row: detail.correction.row as usize, pass: None, settings });
                }
                Event::Ran(trace) => add_run(chapter, trace, at + 1 == chapters.len(), &mut add),
                Event::Normalised => add(Step::Normalise),
                Event::Start | Event::Edited(_) | Event::Set | Event::Reset => {}
            }
        }
        shown
    }
}

/// Whether the training before a chapter was on other inputs than the table now gives.
fn breaks_formulas(before: &Chapter, chapter: &Chapter) -> bool {
    let (old, new) = (&before.stage.lesson, &chapter.stage.lesson);
    let same_row = |row: usize| {
        old.table.rows[row].cells == new.table.rows[row].cells && old.table.class_of(row) == new.table.class_of(row)
    };
    let only_added = || old.table.rows.len() <= new.table.rows.len() && (0..old.table.rows.len()).all(same_row);
    match chapter.event {
        Event::Reset => true,
        Event::Edited(_) | Event::Set => {
            before.stage.matrix != chapter.stage.matrix || old.coding != new.coding || !only_added()
        }
        _ => false,
    }
}

/// A run that gave up counts as far as the pass whose matrix it kept.
fn passes_of(trace: &Trace) -> u32 {
    if trace.gave_up() { trace.best.pass } else { trace.run.pass }
}

fn add_run(chapter: &Chapter, trace: &Trace, is_last: bool, add: &mut impl FnMut(Step)) {
    let settings = trace.rule.settings;
    let has_spare = is_last && trace.outcome == Some(Outcome::Learned) && settings.correct == Correct::Mistakes;
    let passes = passes_of(trace) + if has_spare { SPARE_PASSES } else { 0 };
    let examples = chapter.stage.lesson.examples();
    let mut run = Run { pass: 0, ..trace.run.clone() };
    let mut presenter = Presenter::new(&examples, trace.rule, &run);
    while run.pass < passes {
        presenter.begin_pass(&mut run);
        let stops_early = trace.outcome.is_none() && run.pass == passes;
        for &row in presenter.order().iter().take(if stops_early { trace.run.presented as usize } else { usize::MAX }) {
            add(Step::Present { row: row as usize, pass: Some(run.pass), settings });
        }
    }
}
