//! Choosing the n features that carry the most information. The source's formulas are lost, so all but DEL and ADD
//! themselves is reconstructed from its prose.

pub mod compactness;
pub mod search;
mod space;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::learners::compare::can_cross_validate;
use super::learners::model::TaughtMatrix;
use super::learners::{Learner, folds};
use super::settings::Settings;
use super::table::Table;
use search::{Method, Search};
use space::Space;

/// The page searches a larger table by a sample, unless it is asked for all the rows.
pub const SAMPLE: usize = 1_000;

/// The matrix is trained for every subset tried, so only briefly.
pub const MATRIX_PASSES: u32 = 20;

pub const HELD_OUT_FOLDS: usize = 3;

/// A full search that would take longer than about this is not begun.
pub const MOST_SECONDS: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Criterion {
    /// Leave-one-out errors of the nearest neighbour.
    Neighbours,
    Compactness,
    Matrix,
}

impl Criterion {
    pub const ALL: [Criterion; 3] = [Criterion::Neighbours, Criterion::Compactness, Criterion::Matrix];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// n. `None` is about a third of the features, and at most five.
    pub count: Option<usize>,
    /// `None` is the nearest neighbour, unless no example has a neighbour of its own class.
    pub criterion: Option<Criterion>,
    pub all_rows: bool,
    /// The search whose steps are shown.
    pub shown: Method,
    /// For each method, whether the student has run it to its end although it is slow.
    pub finished: [bool; 4],
}

impl Plan {
    /// The slow searches that the report runs again.
    pub fn slow(self, task: Task) -> Vec<Method> {
        let is_wanted =
            |&own: &Method| self.finished[own as usize] && task.is_feasible(own) && !task.quick().contains(&own);
        Method::ALL.into_iter().filter(is_wanted).collect()
    }

    pub fn task(self, table: &Table, settings: Settings) -> Task {
        let features = table.used_features().count();
        let count = self.count.unwrap_or(features.div_ceil(3).min(5)).min(features);
        let rows = table.examples().len().min(if self.all_rows { usize::MAX } else { SAMPLE });
        let usual = if table.has_one_example_each() { Criterion::Matrix } else { Criterion::Neighbours };
        Task { features, count, rows, criterion: self.criterion.unwrap_or(usual), settings }
    }
}

/// To choose `count` of the `features` in use, judging by this many rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub features: usize,
    pub count: usize,
    pub rows: usize,
    pub criterion: Criterion,
    pub settings: Settings,
}

impl Task {
    pub fn is_feasible(self, method: Method) -> bool {
        method != Method::Exhaustive || self.seconds(method) <= MOST_SECONDS
    }

    /// About how long a search takes on a laptop.
    pub fn seconds(self, method: Method) -> f64 {
        let size = if method == Method::Del { (self.features + self.count) / 2 } else { self.count } as f64;
        let rows = self.rows as f64;
        let nanoseconds = match self.criterion {
            Criterion::Neighbours => rows * (rows * (size + 3.0) / 20.0 + 60.0),
            Criterion::Compactness => rows * (rows * (size + 3.0) / 10.0 + 60.0),
            Criterion::Matrix => rows * f64::from(MATRIX_PASSES) * (size + 8.0) * (3.0 + rows.min(500.0) / 8.0),
        };
        method.evaluations(self.features, self.count) * nanoseconds / 1e9
    }

    pub fn run(self, table: &Table, method: Method, progress: Progress) -> Search {
        let sample = table.with_rows(&folds::sample(table, self.rows, self.settings.seed));
        Judge::new(&sample, self).search(method, progress)
    }

    /// The searches that are quick enough to begin unasked. A race runs each about three times over.
    pub fn quick(self) -> Vec<Method> {
        Method::ALL.into_iter().filter(|&method| self.seconds(method) <= 0.7).collect()
    }

    pub fn race(self, table: &Table, methods: &[Method], progress: Progress) -> Race {
        let (whole, mut done) = (methods.iter().map(|&method| self.seconds(method)).sum::<f64>(), 0.0);
        let can_hold_out = can_cross_validate(table);
        let runner = |&method: &Method| {
            let mut report = |share: f64| progress((done + share * self.seconds(method)) / whole);
            let search = self.run(table, method, &mut |share| report(0.4 * share));
            let held_out = can_hold_out
                .then(|| self.held_out_accuracy(table, Some(method), &mut |share| report(0.4 + 0.6 * share)));
            done += self.seconds(method);
            Runner { method, search, held_out }
        };
        let runners = methods.iter().map(runner).collect();
        let everything = Task { count: self.features, ..self };
        let cost = everything.run(table, Method::Exhaustive, &mut |_| ()).best.cost;
        let held_out = can_hold_out.then(|| self.held_out_accuracy(table, None, &mut |_| ()));
        Race { task: self, runners, unselected: (cost, held_out) }
    }

    /// The whole choice is made anew without each part of the rows, and that part is then examined. `None` takes all
    /// the features.
    fn held_out_accuracy(self, table: &Table, method: Option<Method>, progress: Progress) -> f64 {
        let rows = folds::sample(table, self.rows, self.settings.seed);
        let mut right: usize = 0;
        for (done, fold) in folds::stratified(table, &rows, HELD_OUT_FOLDS, self.settings.seed).iter().enumerate() {
            let training = table.with_rows(&fold.training);
            let judge = Judge::new(&training, self);
            let within = &mut |share: f64| progress((done as f64 + share) / HELD_OUT_FOLDS as f64);
            let subset = method
                .map_or_else(|| (0..self.features).collect(), |method| judge.search(method, within).best.features);
            let verdicts: Vec<Option<usize>> = match self.criterion {
                Criterion::Matrix => {
                    let matrix = judge.matrix(&subset);
                    fold.test.iter().map(|&row| matrix.verdict(&table.rows[row].cells)).collect()
                }
                _ => judge.space.verdicts(&subset, fold.test.iter().map(|&row| table.rows[row].cells.as_slice())),
            };
            right += fold.test.iter().zip(verdicts).filter(|(row, verdict)| *verdict == table.class_of(**row)).count();
        }
        right as f64 / rows.len().max(1) as f64
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub method: Method,
    pub search: Search,
    /// `None` if there are too few examples to hold any out.
    pub held_out: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub task: Task,
    pub runners: Vec<Runner>,
    /// The cost and the held-out accuracy of all the features together.
    pub unselected: (f64, Option<f64>),
}

/// Judges subsets of the features in use, given by their places among those.
struct Judge<'a> {
    table: &'a Table,
    space: Space,
    task: Task,
}

impl<'a> Judge<'a> {
    fn new(table: &'a Table, task: Task) -> Self {
        Judge { table, space: Space::new(table), task }
    }

    fn matrix(&self, subset: &[usize]) -> TaughtMatrix {
        let features: Vec<usize> = subset.iter().map(|&at| self.space.axes[at].feature).collect();
        TaughtMatrix::fit(&self.table.using(&features), Settings { passes: Some(MATRIX_PASSES), ..self.task.settings })
    }

    /// The less the better, so compactness counts as its negative.
    fn cost(&self, subset: &[usize]) -> f64 {
        match self.task.criterion {
            Criterion::Neighbours => self.space.errors_left_out(subset) as f64,
            Criterion::Compactness => -compactness::Spread::of(&self.space, subset).criterion(),
            Criterion::Matrix => {
                let (matrix, rows) = (self.matrix(subset), &self.table.rows);
                (0..rows.len()).filter(|&row| matrix.verdict(&rows[row].cells) != self.table.class_of(row)).count()
                    as f64
            }
        }
    }

    fn search(&self, method: Method, progress: Progress) -> Search {
        let Task { features, count, settings, .. } = self.task;
        search::search(method, features, count, settings.seed, &|subset| self.cost(subset), progress)
    }
}
