//! What a diagnosis finds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::settings::Settings;
use crate::engine::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    /// The same inputs in different classes.
    Identical,
    /// All inputs are zero, so all scores are.
    Zero,
    Inseparable,
    /// Correcting on every example.
    Always,
    /// Clipping with too bold a step.
    Clipping,
    /// Numbers in raw units.
    Raw,
    Passes,
    /// A matrix exists, but this rule does not find it.
    Stall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub kind: CauseKind,
    pub rows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    Settings,
    /// New yes/no features, ticked for these rows.
    AddFeatures(Vec<Vec<usize>>),
    Split {
        class: usize,
        parts: usize,
    },
    Products,
    RemoveRows(Vec<usize>),
}

/// A change that was tried: after a reset, it learned in this many passes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cure {
    pub remedy: Remedy,
    /// `None` if the table stays.
    pub table: Option<Arc<Table>>,
    pub settings: Settings,
    pub passes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Whether any matrix over the present inputs has no errors. `None` if the solver ran out of time.
    pub separable: Option<bool>,
    pub causes: Vec<Cause>,
    pub cures: Vec<Cure>,
}
