//! All the classifiers on one table, each tested on examples that it has not learned from.

use serde::{Deserialize, Serialize};

use super::damage::{Damage, with_one_slip};
use super::model::{Method, Model, Plans};
use super::{Progress, folds};
use crate::engine::cell::Cell;
use crate::engine::random::{Random, Stream};
use crate::engine::table::Table;

pub const FOLDS: usize = 5;

/// Cases take time as the square of the rows, so a larger table is compared by a sample.
pub const MOST_ROWS: usize = 10_000;

/// How many damaged copies of each example are tested where cross-validation means nothing.
pub const COPIES: usize = 20;

const MOST_DISPUTES: usize = 500;

/// An object that the learners are tested on: an example, or a damaged copy of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub row: usize,
    pub cells: Vec<Cell>,
}

/// What to learn from, and what to be tested on.
pub struct Test {
    pub training: Table,
    pub probes: Vec<Probe>,
}

/// With about one example for each class, a class that is left out cannot be recognised at all.
pub fn can_cross_validate(table: &Table) -> bool {
    table.examples().len() >= 2 * table.classes.len()
}

/// Stratified folds of these rows, or else the rows against their damaged copies.
pub fn tests(table: &Table, rows: &[usize], damage: Damage, seed: u32) -> Vec<Test> {
    let training = |rows: &[usize]| damage.applied(&table.with_rows(rows), seed);
    if can_cross_validate(table) {
        let probe = |&row: &usize| Probe { row, cells: table.rows[row].cells.clone() };
        let folds = folds::stratified(table, rows, FOLDS, seed).into_iter();
        return folds
            .map(|fold| Test { training: training(&fold.training), probes: fold.test.iter().map(probe).collect() })
            .collect();
    }
    let mut random = Random::new(seed, Stream::Slips);
    let copies = rows.iter().flat_map(|&row| [row; COPIES]);
    vec![Test {
        training: training(rows),
        probes: copies.map(|row| Probe { row, cells: with_one_slip(table, row, &mut random) }).collect(),
    }]
}

/// A method's verdict on every probe, test after test.
pub fn verdicts(method: Method, tests: &[Test], plans: &Plans, progress: Progress) -> Vec<Option<usize>> {
    let mut verdicts: Vec<Option<usize>> = Vec::new();
    for (done, test) in tests.iter().enumerate() {
        let mut within = |share: f64| progress((done as f64 + share) / tests.len() as f64);
        within(0.0);
        let learner = Model::fit(method, &test.training, plans, &mut within).learner();
        verdicts.extend(test.probes.iter().map(|probe| learner.verdict(&probe.cells)));
    }
    verdicts
}

/// Counts by true class, then by verdict; each line's last count is "not recognised".
pub fn confusion(table: &Table, tests: &[Test], verdicts: &[Option<usize>]) -> Vec<Vec<u32>> {
    let classes = table.classes.len();
    let mut counts = vec![vec![0; classes + 1]; classes];
    for (probe, verdict) in tests.iter().flat_map(|test| &test.probes).zip(verdicts) {
        table.class_of(probe.row).into_iter().for_each(|class| counts[class][verdict.unwrap_or(classes)] += 1);
    }
    counts
}

pub fn accuracy(confusion: &[Vec<u32>]) -> f64 {
    let right: u32 = confusion.iter().enumerate().map(|(class, counts)| counts[class]).sum();
    f64::from(right) / f64::from(confusion.iter().flatten().sum::<u32>().max(1))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Trained on all the examples.
    pub model: Model,
    pub training_errors: usize,
    /// To learn them and to examine them.
    pub milliseconds: f64,
    pub confusion: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// In the order of [`Method::ALL`].
    pub standings: Vec<Standing>,
    pub damage: Damage,
    pub rows: usize,
    /// How many of them the damage left to learn from.
    pub learned_from: usize,
    /// The first probes on which the methods disagree, with each one's verdict.
    pub disputes: Vec<(Probe, Vec<Option<usize>>)>,
    pub disputed: usize,
}

/// `clock` tells the time in milliseconds.
pub fn compare(
    table: &Table,
    plans: &Plans,
    damage: Damage,
    clock: &dyn Fn() -> f64,
    progress: Progress,
) -> Comparison {
    let seed = plans.settings.seed;
    let rows = folds::sample(table, MOST_ROWS, seed);
    let (tests, whole) = (tests(table, &rows, damage, seed), damage.applied(&table.with_rows(&rows), seed));
    let (mut standings, mut answers): (Vec<Standing>, Vec<Vec<Option<usize>>>) = (Vec::new(), Vec::new());
    for (done, method) in Method::ALL.into_iter().enumerate() {
        let mut within = |share: f64| progress((done as f64 + share) / Method::ALL.len() as f64);
        let verdicts = verdicts(method, &tests, plans, &mut within);
        let began = clock();
        let model = Model::fit(method, &whole, plans, &mut |_| ());
        let learner = model.learner();
        let is_wrong = |row: &usize| learner.verdict(&whole.rows[*row].cells) != whole.class_of(*row);
        let training_errors = (0..whole.rows.len()).filter(is_wrong).count();
        let (milliseconds, confusion) = (clock() - began, confusion(table, &tests, &verdicts));
        standings.push(Standing { model, training_errors, milliseconds, confusion });
        answers.push(verdicts);
    }
    let mut disputes: Vec<(Probe, Vec<Option<usize>>)> = Vec::new();
    for (at, probe) in tests.into_iter().flat_map(|test| test.probes).enumerate() {
        let dispute = (probe, answers.iter().map(|verdicts| verdicts[at]).collect::<Vec<Option<usize>>>());
        let is_new = !disputes.iter().rev().take(COPIES).any(|earlier| *earlier == dispute);
        if is_new && dispute.1.iter().any(|verdict| *verdict != dispute.1[0]) {
            disputes.push(dispute);
        }
    }
    disputes.sort_by_key(|(probe, _)| probe.row);
    let disputed = disputes.len();
    disputes.truncate(MOST_DISPUTES);
    Comparison { standings, damage, rows: rows.len(), learned_from: whole.rows.len(), disputes, disputed }
}
