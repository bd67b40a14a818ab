//! The sizes past which input is refused.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// One bit of a `u64` stands for each class.
pub const MAX_CLASSES: usize = 64;

/// Larger numbers could overflow when multiplied and summed.
pub const MAX_MAGNITUDE: f64 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Rows,
    Features,
    Inputs,
    Classes,
    Cells,
    /// Non-zero numbers in the coded table: an unknown category makes one for each of its values.
    CodedValues,
    /// Of a file, or of anything once unpacked.
    Bytes,
    NameLength,
    Passes,
    JournalEntries,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Limit::Rows => 50_000,
            Limit::Features => 256,
            Limit::Inputs => 2_048,
            Limit::Classes => MAX_CLASSES,
            Limit::Cells => 5_000_000,
            Limit::CodedValues => 20_000_000,
            Limit::Bytes => 25 * 1024 * 1024,
            Limit::NameLength => 1_000,
            Limit::Passes | Limit::JournalEntries => 10_000,
        }
    }

    pub fn check(self, count: usize) -> Result<(), Refusal> {
        if count > self.most() { Err(Refusal::PastLimit(self)) } else { Ok(()) }
    }
}
