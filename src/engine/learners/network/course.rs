//! Training a network on a table, epoch by epoch, and keeping it as it stood along the way.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::outputs::Outputs;
use super::{Network, Signals};
use crate::engine::cell::Cell;
use crate::engine::coding::words::Code;
use crate::engine::coding::{Coding, Range, ranges_of};
use crate::engine::demons::Demons;
use crate::engine::examples::{Examples, Term, terms_of};
use crate::engine::learners::folds::{Fold, stratified};
use crate::engine::learners::{Learner, Progress};
use crate::engine::random::{Random, Stream, spread};
use crate::engine::table::{Id, Table};

pub const MOST_LAYERS: usize = 4;
pub const MOST_NEURONS: usize = 128;
pub const MOST_EPOCHS: u32 = 10_000;
pub const RATES: std::ops::RangeInclusive<f64> = 0.0001..=10.0;

/// About how many examples are presented, unless the student sets the epochs.
const PRESENTATIONS: usize = 40_000;

/// The curves are measured on at most this many rows each.
const SCORED_ROWS: usize = 1_000;

/// How many weights all the snapshots may hold together.
const KEPT_WEIGHTS: usize = 400_000;

/// Where a field is `None`, the table decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Plan {
    /// The neurons of each hidden layer.
    pub layers: Option<Vec<usize>>,
    /// η.
    pub rate: f64,
    pub epochs: Option<u32>,
    /// The numeric feature to predict, instead of the class.
    pub target: Option<Id>,
    /// Keep a fifth of the examples out of training, if there are enough.
    pub hold_out: bool,
    /// The outputs' code, instead of an output for each class.
    pub code: Option<Code>,
    pub strict: bool,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { layers: None, rate: 0.5, epochs: None, target: None, hold_out: true, code: None, strict: true }
    }
}

impl Plan {
    pub fn is_sound(&self) -> bool {
        let fits = |layers: &Vec<usize>| {
            layers.len() <= MOST_LAYERS && layers.iter().all(|neurons| (1..=MOST_NEURONS).contains(neurons))
        };
        self.layers.as_ref().is_none_or(fits)
            && RATES.contains(&self.rate)
            && self.epochs.is_none_or(|epochs| (1..=MOST_EPOCHS).contains(&epochs))
    }
}

/// A network with the coding of its inputs and the meaning of its outputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trained {
    pub coding: Coding,
    pub outputs: Outputs,
    pub network: Network,
}

impl Trained {
    /// Bounded, so that an object far outside the examples cannot overflow a sum.
    pub fn inputs(&self, cells: &[Cell]) -> Vec<f64> {
        self.coding.dense(cells).into_iter().map(|input| input.clamp(-1e9, 1e9)).collect()
    }

    pub fn listen(&self, cells: &[Cell]) -> Signals {
        let (mut signals, x): (Signals, Vec<Term>) = (self.network.signals(), terms_of(&self.inputs(cells)));
        self.network.forward(&x, &mut signals);
        signals
    }
}

impl Learner for Trained {
    fn examine(&self, cells: &[Cell]) -> Demons {
        self.outputs.demons(self.listen(cells).answer())
    }

    fn size(&self) -> usize {
        self.network.weights()
    }
}

/// Means over a set of examples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// ½·Σ(T − Y)².
    pub loss: f64,
    /// The share of wrong classes, or how far a number is off.
    pub miss: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub epoch: u32,
    pub network: Network,
    pub training: Score,
    pub held_out: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub last: Trained,
    /// From before the first epoch to after the last: every early epoch, and fewer of the later ones.
    pub snapshots: Vec<Snapshot>,
    pub rate: f64,
    /// How many examples it learned from, and how many were held out.
    pub examples: [usize; 2],
    /// Some were to be held out, but there are too few.
    pub is_too_small: bool,
}

impl Course {
    pub fn at(&self, snapshot: usize) -> Trained {
        Trained { network: self.snapshots[snapshot].network.clone(), ..self.last.clone() }
    }

    pub fn end(&self) -> &Snapshot {
        &self.snapshots[self.snapshots.len() - 1]
    }
}

struct Trainer<'a> {
    table: &'a Table,
    trained: Trained,
    examples: Examples,
    /// Each row's targets, one after another.
    targets: Vec<f32x4>,
    fold: Fold,
    epochs: u32,
    rate: f32,
    random: Random,
    signals: Signals,
}

impl<'a> Trainer<'a> {
    fn new(table: &'a Table, plan: &Plan, seed: u32) -> Self {
        let target = table.target(plan.target);
        let rows = table.answered(target);
        let fold = match plan.hold_out && rows.len() >= 30.max(5 * table.classes.len()) {
            true => stratified(table, &rows, 5, seed).swap_remove(4),
            false => Fold { training: rows, test: Vec::new() },
        };
        let mut seen = table.with_rows(&fold.training);
        let coded = |code: Code| Outputs::Coded { book: code.for_values(table.classes.len()), strict: plan.strict };
        let outputs = target.map_or(plan.code.map_or(Outputs::Classes(table.classes.len()), coded), |feature| {
            seen.features[feature].used = false;
            seen.classes.clear();
            Outputs::number(feature, ranges_of(&seen)[feature].unwrap_or(Range::UNIT))
        });
        let coding = Coding::standardised(&seen);
        let hidden =
            plan.layers.clone().unwrap_or_else(|| vec![(2 * seen.classes.len()).next_multiple_of(4).clamp(8, 64)]);
        let mut random = Random::new(seed, Stream::Network);
        let network = Network::random(&[&[coding.inputs.len()][..], &hidden, &[outputs.count()]].concat(), &mut random);
        let blank = || vec![f32x4::ZERO; outputs.count().div_ceil(4)];
        let automatic = (PRESENTATIONS * (1 + seen.classes.len() / 8) / fold.training.len().max(1)).clamp(20, 3_000);
        Trainer {
            table,
            examples: Examples::code(table, &coding),
            targets: (0..table.rows.len()).flat_map(|row| outputs.targets(table, row).unwrap_or_else(blank)).collect(),
            epochs: plan.epochs.unwrap_or(automatic as u32),
            rate: plan.rate as f32,
            signals: network.signals(),
            trained: Trained { coding, outputs, network },
            fold,
            random,
        }
    }

    /// Presents every example once, in a new order. Not inlined, since a browser switches to its optimised code only
    /// between calls.
    #[inline(never)]
    fn epoch(&mut self) {
        let groups = self.trained.outputs.count().div_ceil(4);
        self.random.shuffle(&mut self.fold.training);
        for &row in &self.fold.training {
            let targets = &self.targets[row * groups..][..groups];
            self.trained.network.learn(self.examples.vector(row).terms, targets, self.rate, &mut self.signals);
        }
    }

    fn score(&self, rows: &[usize]) -> Score {
        let Trained { network, outputs, .. } = &self.trained;
        let (mut signals, mut score) = (network.signals(), Score { loss: 0.0, miss: 0.0 });
        for &row in rows {
            network.forward(self.examples.vector(row).terms, &mut signals);
            let targets: &[f32] = bytemuck::cast_slice(&self.targets[row * outputs.count().div_ceil(4)..]);
            score.loss +=
                signals.answer().iter().zip(targets).map(|(y, t)| f64::from((t - y) * (t - y)) / 2.0).sum::<f64>();
            score.miss += outputs.miss(signals.answer(), self.table, row);
        }
        let count = rows.len().max(1) as f64;
        Score { loss: score.loss / count, miss: score.miss / count }
    }
}

/// Trains on all the examples, and keeps only the result.
pub fn fit(table: &Table, plan: &Plan, seed: u32, progress: Progress) -> Trained {
    let mut trainer = Trainer::new(table, &Plan { hold_out: false, ..plan.clone() }, seed);
    for epoch in 0..trainer.epochs {
        progress(f64::from(epoch) / f64::from(trainer.epochs));
        trainer.epoch();
    }
    trainer.trained
}

pub fn course(table: &Table, plan: &Plan, seed: u32, progress: Progress) -> Course {
    let mut trainer = Trainer::new(table, plan, seed);
    let sample = |rows: &[usize]| spread(rows.len(), SCORED_ROWS).map(|at| rows[at]).collect::<Vec<usize>>();
    let (training, test) = (sample(&trainer.fold.training), sample(&trainer.fold.test));
    let kept = (KEPT_WEIGHTS / trainer.trained.network.weights()).clamp(4, 80) as u32;
    let mut snapshots: Vec<Snapshot> = Vec::new();
    for epoch in 0..=trainer.epochs {
        if epoch > 0 {
            trainer.epoch();
        }
        // The n-th snapshot waits for a share of the epochs that grows as n².
        let nth = snapshots.len() as u32;
        if epoch >= trainer.epochs * nth * nth / (kept * kept) || epoch == trainer.epochs {
            let (network, held_out) =
                (trainer.trained.network.clone(), (!test.is_empty()).then(|| trainer.score(&test)));
            snapshots.push(Snapshot { epoch, network, training: trainer.score(&training), held_out });
        }
        progress(f64::from(epoch) / f64::from(trainer.epochs));
    }
    let examples = [trainer.fold.training.len(), trainer.fold.test.len()];
    Course {
        last: trainer.trained,
        snapshots,
        rate: plan.rate,
        examples,
        is_too_small: plan.hold_out && examples[1] == 0,
    }
}
