//! What the student can set about training.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::coding::Coding;
use super::limits::Limit;
use super::refusal::Refusal;
use super::table::Table;

pub const STEPS: RangeInclusive<f64> = 1e-6..=1e6;

/// Yes/no tables up to this size are presented in their own order, as one would on paper.
const ROWS_IN_ORDER: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correct {
    Mistakes,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Punish {
    /// Every class but the right one.
    Others,
    /// Only the classes that scored at least as high as the right one: the multi-class perceptron.
    Rivals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    Zero,
    Random,
}

/// Where a field is `None`, the table decides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// h: how much of the example one correction adds.
    pub step: f64,
    pub correct: Correct,
    pub punish: Punish,
    pub start: Start,
    /// Clip the weights to [−1, 1] after every correction.
    pub clip: bool,
    pub seed: u32,
    /// Bring numeric features to 0..1.
    pub scale: bool,
    /// Add the inputs' products and squares, which lets boundaries curve.
    pub products: bool,
    pub constant: Option<bool>,
    pub shuffle: Option<bool>,
    pub passes: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            step: 1.0,
            correct: Correct::Mistakes,
            punish: Punish::Others,
            start: Start::Zero,
            clip: false,
            seed: 1,
            scale: true,
            products: false,
            constant: None,
            shuffle: None,
            passes: None,
        }
    }
}

impl Settings {
    pub fn check(&self, table: &Table) -> Result<(), Refusal> {
        if self.products {
            let linear = Coding::fit(table, &Settings { products: false, ..*self }, None);
            let inputs = linear.inputs.len() + linear.pairs().take(Limit::Inputs.most()).count();
            Limit::Inputs.check(inputs)?;
            Limit::CodedValues.check(inputs * table.rows.len())?;
        }
        if !STEPS.contains(&self.step) {
            return Err(Refusal::StepOutOfRange);
        }
        self.passes.map_or(Ok(()), check_passes)
    }

    pub fn has_constant(&self, table: &Table) -> bool {
        self.constant.unwrap_or_else(|| !table.all_yes_no())
    }

    pub fn with_constant(self, table: &Table) -> Settings {
        if self.has_constant(table) { self } else { Settings { constant: Some(true), ..self } }
    }

    pub fn shuffles(&self, table: &Table) -> bool {
        self.shuffle.unwrap_or_else(|| !table.all_yes_no() || table.rows.len() > ROWS_IN_ORDER)
    }
}

pub fn check_passes(passes: u32) -> Result<(), Refusal> {
    if passes == 0 { Err(Refusal::NoPasses) } else { Limit::Passes.check(passes as usize) }
}
