//! What the choice of a code does to accuracy: for a feature's inputs, and for the network's outputs.

use serde::{Deserialize, Serialize};

use super::compare::{accuracy, confusion, tests, verdicts};
use super::damage::Damage;
use super::model::{Method, Plans};
use super::{Progress, folds};
use crate::engine::coding::words::Code;
use crate::engine::table::Table;

pub const MOST_ROWS: usize = 1_000;

/// Each way to code the outputs, and whether it is decoded strictly.
pub const OUTPUTS: [(Option<Code>, bool); 7] = [
    (None, true),
    (Some(Code::Binary), true),
    (Some(Code::Binary), false),
    (Some(Code::Thermometer), true),
    (Some(Code::Thermometer), false),
    (Some(Code::Reduced), true),
    (Some(Code::Reduced), false),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeTrial {
    /// For each code, the accuracy of the matrix and of the network.
    pub inputs: Vec<[f64; 2]>,
    /// For each of [`OUTPUTS`], the shares of right answers and of no answer.
    pub outputs: Vec<[f64; 2]>,
}

pub fn try_codes(table: &Table, feature: Option<usize>, plans: &Plans, progress: Progress) -> CodeTrial {
    let (rows, mut done) = (folds::sample(table, MOST_ROWS, plans.settings.seed), 0.0);
    let mut shares = |table: &Table, method: Method, plans: &Plans| {
        progress(done / (2 * Code::ALL.len() + OUTPUTS.len()) as f64);
        done += 1.0;
        let tests = tests(table, &rows, Damage::default(), plans.settings.seed);
        let verdicts = verdicts(method, &tests, plans, &mut |_| ());
        let silent = verdicts.iter().filter(|verdict| verdict.is_none()).count();
        [accuracy(&confusion(table, &tests, &verdicts)), silent as f64 / verdicts.len().max(1) as f64]
    };
    let mut trial = CodeTrial { inputs: Vec::new(), outputs: Vec::new() };
    for (feature, code) in feature.into_iter().flat_map(|feature| Code::ALL.map(|code| (feature, code))) {
        let mut recoded = table.clone();
        recoded.features[feature].code = code;
        trial.inputs.push([Method::Matrix, Method::Network].map(|method| shares(&recoded, method, plans)[0]));
    }
    for (code, strict) in OUTPUTS {
        let mut plans = plans.clone();
        (plans.network.code, plans.network.strict) = (code, strict);
        trial.outputs.push(shares(table, Method::Network, &plans));
    }
    trial
}
