//! Why a command or a document was not accepted.

use serde::{Deserialize, Serialize};

use super::limits::Limit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    PastLimit(Limit),
    StepOutOfRange,
    NoPasses,
    /// The value does not suit the feature of this name.
    BadValue {
        feature: String,
        kind: super::table::Kind,
    },
    WrongValueCount {
        expected: usize,
    },
    NameTaken(String),
    EmptyName,
    NoSuchRow,
    RowHasNoClass,
    TooFewClasses,
    NoFeatures,
    /// Two tables to merge have features of this name and of different kinds.
    KindsDiffer(String),
    /// Systems with products cannot be merged.
    HasProducts,
    /// The parts of a table do not fit together. Only a document changed from outside can be so.
    Inconsistent,
}
