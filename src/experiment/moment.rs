//! Everything that the panels show at one position of the history.

use std::sync::Arc;

use super::history::{Chapter, Event, History};
use super::stage::{Lesson, Taught};
use super::view::Subject;
use crate::engine::demons::Classifier;
use crate::engine::examination::Verdicts;
use crate::engine::examples::Examples;
use crate::engine::matrix::Matrix;
use crate::engine::run::{Correction, DETAILED_ROWS};
use crate::engine::table::Table;

pub struct Moment {
    pub position: u32,
    /// The chapter that this moment ends, or lies within.
    pub chapter: Arc<Chapter>,
    pub lesson: Arc<Lesson>,
    pub examples: Arc<Examples>,
    pub matrix: Matrix,
    /// The matrix before this moment's correction or normalising.
    pub before: Option<Matrix>,
    pub correction: Option<Correction>,
    /// Corrections so far, since the last reset.
    pub corrections: u32,
    pub verdicts: Verdicts,
    /// The rows that this moment's change made wrong. Left empty on large tables.
    pub forgotten: Vec<usize>,
}

impl History {
    /// The index of the chapter that a position ends or lies within.
    pub fn chapter_at(&self, position: u32) -> usize {
        let reached = self.chapters().partition_point(|chapter| chapter.totals.position < position.min(self.end()));
        reached.max(self.opening())
    }

    /// A position past the end gives the end.
    pub fn moment(&self, position: u32) -> Moment {
        let position = position.min(self.end());
        let index = self.chapter_at(position);
        let (chapter, previous) = (&self.chapters()[index], &self.chapters()[index.saturating_sub(1)]);
        let stage = &chapter.stage;
        let mut moment = Moment {
            position,
            chapter: chapter.clone(),
            lesson: stage.lesson.clone(),
            examples: stage.lesson.examples(),
            matrix: stage.matrix.clone(),
            before: None,
            correction: None,
            corrections: chapter.totals.corrections,
            verdicts: stage.verdicts.clone(),
            forgotten: Vec::new(),
        };
        match &chapter.event {
            Event::Normalised => moment.before = Some(previous.stage.matrix.clone()),
            Event::Taught(detail) => {
                moment.before = Some(previous.stage.matrix.clone());
                moment.correction = Some(detail.correction);
            }
            Event::Ran(trace) => {
                let number = position - previous.totals.position;
                if let Some((before, run, correction)) = trace.revisit(&moment.examples, number) {
                    if position < chapter.totals.position {
                        moment.verdicts = Verdicts::of(&run.matrix, &moment.examples);
                    }
                    moment.corrections = previous.totals.corrections + number;
                    (moment.before, moment.matrix, moment.correction) = (Some(before), run.matrix, Some(correction));
                }
            }
            Event::Start | Event::Edited(_) | Event::Set | Event::Reset => {}
        }
        if let Some(before) = moment.before.as_ref().filter(|_| moment.examples.rows() <= DETAILED_ROWS) {
            let before = Verdicts::of(before, &moment.examples);
            moment.forgotten = moment.verdicts.forgotten(&before, &moment.examples).collect();
        }
        moment
    }
}

impl Moment {
    pub fn table(&self) -> &Table {
        &self.lesson.table
    }

    pub fn classifier(&self) -> Arc<dyn Classifier> {
        Arc::new(Taught { lesson: self.lesson.clone(), matrix: self.matrix.clone() })
    }

    /// The row whose demons are shown. `None` if it is the examined object, or the table is empty.
    pub fn subject_row(&self, subject: Subject) -> Option<usize> {
        let corrected = self.correction.map(|correction| correction.row as usize);
        let fallback = || {
            corrected.or(self.verdicts.wrong_rows(&self.examples).next()).or((self.examples.rows() > 0).then_some(0))
        };
        match subject {
            Subject::Object => None,
            Subject::Row(id) => self.table().row_index(id).or_else(fallback),
            Subject::Corrected => fallback(),
        }
    }
}

impl PartialEq for Moment {
    fn eq(&self, other: &Moment) -> bool {
        self.position == other.position && Arc::ptr_eq(&self.chapter, &other.chapter)
    }
}
