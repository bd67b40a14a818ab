//! Choosing the map's plane ahead of training, so that it stays put while the regions move.

use std::sync::Arc;

use super::history::{Chapter, History};
use super::moment::Moment;
use super::stage::Taught;
use crate::engine::plane::choice::{PlaneChoice, best_planes};
use crate::engine::run::Rule;
use crate::engine::trace::Trace;

/// The work that a trial run may take: a few milliseconds.
const TRIAL_BUDGET: u64 = 600_000;

impl History {
    /// The chapter to choose a moment's plane by: the last that finished training on its table, or else the first.
    pub fn plane_basis(&self, moment: &Moment) -> Arc<Chapter> {
        let on_this_table =
            || self.chapters().iter().filter(|chapter| Arc::ptr_eq(&chapter.stage.lesson, &moment.lesson));
        on_this_table()
            .rfind(|chapter| chapter.is_finished())
            .or(on_this_table().next())
            .unwrap_or(&moment.chapter)
            .clone()
    }
}

impl Chapter {
    fn is_finished(&self) -> bool {
        self.stage.verdicts.errors == 0 || self.trace().is_some_and(Trace::gave_up)
    }

    /// The best planes for the matrix that training is heading for.
    pub fn best_planes(&self) -> Vec<PlaneChoice> {
        let (stage, examples) = (&self.stage, self.stage.lesson.examples());
        let rule = Rule::resolve(stage.settings, stage.table(), &examples);
        let mut trial = Trace::new(stage.matrix.clone(), stage.verdicts.clone(), rule);
        if !self.is_finished() && stage.check_trainable().is_ok() {
            trial.advance(
                &examples,
                None,
                TRIAL_BUDGET.saturating_sub(2 * examples.rows() as u64 * examples.row_cost()),
            );
        }
        let (last, verdicts) = trial.result();
        let matrix = if verdicts.errors <= trial.best.verdicts.errors { last } else { &trial.best.matrix };
        let (linear, taught) = (stage.lesson.linear(), Taught { lesson: stage.lesson.clone(), matrix: matrix.clone() });
        best_planes(Arc::new(taught), matrix, &linear.coding, &linear.examples())
    }
}
