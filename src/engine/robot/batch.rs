//! Many lives of each kind of robot, and what they say of the source's conclusions.

use serde::{Deserialize, Serialize};

use super::brain::Punishment;
use super::{Life, Model, Record, Setup};
use crate::engine::Progress;

pub const RUNS: std::ops::RangeInclusive<u32> = 2..=1_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub mean: f64,
    /// The sample's standard deviation.
    pub deviation: f64,
    pub count: usize,
}

impl Spread {
    pub fn of(values: impl Iterator<Item = f64> + Clone) -> Spread {
        let count = values.clone().count();
        let mean = values.clone().sum::<f64>() / count.max(1) as f64;
        let squares: f64 = values.map(|value| (value - mean) * (value - mean)).sum();
        Spread { mean, deviation: (squares / (count.max(2) - 1) as f64).sqrt(), count }
    }

    /// By more than twice the standard error of the difference.
    pub fn is_clearly_below(self, other: Spread) -> bool {
        let variance = |own: Spread| own.deviation * own.deviation / own.count as f64;
        other.mean - self.mean > 2.0 * (variance(self) + variance(other)).sqrt()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub per_tick: Spread,
    /// P, over the runs that had a collision.
    pub frequency: Spread,
    pub adaptations: Spread,
    pub distance: Spread,
    /// The runs that still collided in their last interval.
    pub unsettled: usize,
}

impl Summary {
    /// Over this many seeds, from the setup's own on.
    pub fn of(setup: Setup, runs: u32, progress: Progress) -> Summary {
        let live = |run: u32| {
            progress(f64::from(run) / f64::from(runs));
            Life::new(Setup { seed: setup.seed.wrapping_add(run), ..setup }).to_the_end()
        };
        let records: Vec<Record> = (0..runs).map(live).collect();
        Summary {
            setup,
            per_tick: Spread::of(records.iter().map(Record::per_tick)),
            frequency: Spread::of(records.iter().filter_map(Record::frequency)),
            adaptations: Spread::of(records.iter().map(|record| f64::from(record.adaptations))),
            distance: Spread::of(records.iter().map(Record::mean_distance)),
            unsettled: records.iter().filter(|record| record.collisions.last() != Some(&0)).count(),
        }
    }
}

/// The standard robots, and then the student's own if it is none of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch(pub Vec<Summary>);

impl Batch {
    pub fn run(own: Setup, runs: u32, progress: Progress) -> Batch {
        let usual = Setup { seed: own.seed, ..Setup::default() };
        let mut setups = vec![
            Setup { model: Model::Blind, ..usual },
            usual,
            Setup { receptors: 48, hidden: 48, ..usual },
            Setup { receptors: 248, hidden: 248, ..usual },
            Setup { punishment: Punishment::Random, ..usual },
            Setup { punishment: Punishment::Raise, ..usual },
            Setup { punishment: Punishment::None, ..usual },
            Setup { share: 25, ..usual },
            Setup { share: 100, ..usual },
            Setup { model: Model::Global, ..usual },
            Setup { model: Model::Relative, ..usual },
        ];
        if own.model != Model::Blind && !setups.contains(&own) {
            setups.push(own);
        }
        let work = |setups: &[Setup]| setups.iter().map(|own| (own.receptors + own.hidden) as f64).sum::<f64>();
        let summary = |at: usize| {
            let (done, own, all) = (work(&setups[..at]), work(&setups[at..=at]), work(&setups));
            Summary::of(setups[at], runs, &mut |share| progress((done + own * share) / all))
        };
        Batch((0..setups.len()).map(summary).collect())
    }

    /// The blind robot, the usual small network and the largest standard one.
    pub fn witnesses(&self) -> [&Summary; 3] {
        [0, 1, 3].map(|at| &self.0[at])
    }

    /// Whether trial and error finds a safe path; whether a large network does worse; whether learning can fail to
    /// settle.
    pub fn conclusions(&self) -> [bool; 3] {
        let [blind, small, large] = self.witnesses();
        [
            small.per_tick.is_clearly_below(blind.per_tick) && blind.adaptations.is_clearly_below(small.adaptations),
            small.per_tick.is_clearly_below(large.per_tick),
            small.unsettled > 0,
        ]
    }
}
