//! The step study: training from scratch at many values of h, under three conditions.

use serde::{Deserialize, Serialize};

use crate::engine::coding::Coding;
use crate::engine::examples::Examples;
use crate::engine::run::{Rule, errors_by_pass};
use crate::engine::settings::{STEPS, Settings, Start};
use crate::engine::table::Table;

pub const PASS_LIMIT: u32 = 300;

/// The work that a study may take, a few seconds; a larger table is studied by a sample.
const BUDGET: u64 = 8_000_000_000;

/// Each condition's start, and whether it clips.
pub const CONDITIONS: [(Start, bool); 3] = [(Start::Zero, false), (Start::Random, false), (Start::Random, true)];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub least: f64,
    pub most: f64,
    pub steps: usize,
    pub seeds: u32,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { least: 0.001, most: 10.0, steps: 5, seeds: 20 }
    }
}

impl Plan {
    pub fn is_sound(&self) -> bool {
        STEPS.contains(&self.least)
            && STEPS.contains(&self.most)
            && self.least < self.most
            && (2..=12).contains(&self.steps)
            && (1..=50).contains(&self.seeds)
    }

    /// Evenly spaced on a log scale, to two significant digits.
    pub fn values(&self) -> Vec<f64> {
        let value = |nth: usize| self.least * libm::pow(self.most / self.least, nth as f64 / (self.steps - 1) as f64);
        (0..self.steps).map(|nth| format!("{:.1e}", value(nth)).parse().unwrap_or(self.least)).collect()
    }
}

/// The runs at one h under one condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub step: f64,
    /// Mean errors before the first pass and after each.
    pub curve: Vec<f64>,
    /// A run that did not learn counts as the limit.
    pub median_passes: f64,
    pub learned: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub conditions: Vec<Vec<Trial>>,
    pub rows: usize,
    pub seeds: u32,
}

pub fn settings_for(base: Settings, condition: usize, step: f64) -> Settings {
    let (start, clip) = CONDITIONS[condition];
    Settings { step, start, clip, passes: Some(PASS_LIMIT), ..base }
}

pub fn study(table: &Table, base: Settings, plan: Plan, progress: &mut dyn FnMut(f64)) -> Study {
    let coding = Coding::fit(table, &base, None);
    let all = Examples::code(table, &coding);
    let runs = (CONDITIONS.len() * plan.steps) as u64 * u64::from(plan.seeds);
    let sample =
        table.with_rows(&all.sample((BUDGET / (runs * u64::from(PASS_LIMIT) * 2 * all.row_cost())).max(30) as usize));
    let examples = Examples::code(&sample, &coding);
    let mut done: f64 = 0.0;
    let mut trial = |condition: usize, step: f64| {
        let run = |offset: u32| {
            let settings = Settings { seed: base.seed.wrapping_add(offset), ..settings_for(base, condition, step) };
            done += 1.0;
            progress(done / runs as f64);
            errors_by_pass(&examples, Rule::resolve(settings, table, &examples), |_| true)
        };
        summary(step, &(0..plan.seeds).map(run).collect::<Vec<Vec<u32>>>())
    };
    let conditions = (0..CONDITIONS.len())
        .map(|condition| plan.values().into_iter().map(|step| trial(condition, step)).collect())
        .collect();
    Study { conditions, rows: sample.rows.len(), seeds: plan.seeds }
}

fn summary(step: f64, runs: &[Vec<u32>]) -> Trial {
    let mut lengths: Vec<usize> = runs.iter().map(|errors| errors.len() - 1).collect();
    lengths.sort_unstable();
    let mean_at = |pass: usize| {
        runs.iter().map(|errors| f64::from(errors.get(pass).copied().unwrap_or(0))).sum::<f64>() / runs.len() as f64
    };
    Trial {
        step,
        curve: (0..=lengths[runs.len() - 1]).map(mean_at).collect(),
        median_passes: (lengths[runs.len() / 2] + lengths[(runs.len() - 1) / 2]) as f64 / 2.0,
        learned: runs.iter().filter(|errors| errors.last() == Some(&0)).count() as u32,
    }
}
