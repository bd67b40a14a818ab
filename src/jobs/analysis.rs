//! The compute worker's jobs that study the matrix.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Job, jobs};
use crate::engine::analysis::diagnosis::Diagnosis;
use crate::engine::analysis::logic::Formula;
use crate::engine::analysis::regression::Regression;
use crate::engine::analysis::study::{Plan, Study};
use crate::engine::coding::Coding;
use crate::engine::settings::Settings;
use crate::engine::table::Table;
use crate::engine::trace::Trace;
use crate::experiment::history::History;
use crate::text::{Lang, say};

jobs! {
    Diagnose { table: Arc<Table>, settings: Settings, wrong: Vec<usize>, gave_up: bool, feature_stem: String }
    -> Diagnosis = |progress| {
        crate::engine::analysis::diagnose::Doctor {
            table: &table,
            settings,
            wrong,
            gave_up,
            feature_stem: &feature_stem,
            progress,
            trials: 0,
        }
        .diagnose()
    };

    StudySteps { table: Arc<Table>, settings: Settings, plan: Plan } -> Study = |progress| {
        crate::engine::analysis::study::study(&table, settings, plan, progress)
    };

    FindFormulas { table: Arc<Table>, rows: Vec<usize> } -> Vec<Formula> = |_| {
        crate::engine::analysis::logic::formulas(&table, &rows)
    };
}

impl Diagnose {
    pub fn new(history: &History, lang: Lang) -> Diagnose {
        let stage = history.stage();
        Diagnose {
            table: stage.table().clone(),
            settings: stage.settings,
            wrong: stage.verdicts.wrong_rows(&stage.lesson.examples()).collect(),
            gave_up: history.last().trace().is_some_and(Trace::gave_up),
            feature_stem: say::EXTRA_FEATURE.of(lang).into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Regress {
    pub table: Arc<Table>,
    /// Without products.
    pub coding: Coding,
    pub codes: Vec<f64>,
    pub degree: Option<usize>,
    pub keep_constant: bool,
}

impl Job for Regress {
    /// With the number of examples whose nearest code is their own class's.
    type Output = (Regression, usize);

    #[cfg(feature = "jobs")]
    fn run(self, _: super::Progress) -> Self::Output {
        use crate::engine::analysis::regression::{fit, nearest_class};

        let examples = crate::engine::examples::Examples::code(&self.table, &self.coding);
        let regression = fit(&examples, self.coding.free_inputs(), &self.codes, self.degree, self.keep_constant);
        let is_right =
            |row: &usize| nearest_class(regression.value(&examples.dense(*row)), &self.codes) == examples.class(*row);
        let right = examples.labelled.iter().map(|&row| row as usize).filter(is_right).count();
        (regression, right)
    }
}
