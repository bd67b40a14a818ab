//! Spoiling a table on purpose, to see how each learner bears noisy and incomplete examples.

use serde::{Deserialize, Serialize};

use crate::engine::cell::Cell;
use crate::engine::random::{Random, Stream};
use crate::engine::table::{Kind, Table};

/// Each in per cent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Damage {
    /// Values replaced by wrong ones.
    pub noise: u8,
    /// Values made unknown.
    pub gaps: u8,
    pub lost_rows: u8,
}

impl Damage {
    pub const MOST: u8 = 90;

    /// Each class keeps its first example.
    pub fn applied(self, table: &Table, seed: u32) -> Table {
        if self == Damage::default() {
            return table.clone();
        }
        let mut random = Random::new(seed, Stream::Damage);
        let mut is_met = vec![false; table.classes.len()];
        let stays = |row: &usize| {
            let is_first = table.class_of(*row).is_some_and(|class| !std::mem::replace(&mut is_met[class], true));
            random.below(100) >= self.lost_rows.into() || is_first
        };
        let mut damaged = table.with_rows(&(0..table.rows.len()).filter(stays).collect::<Vec<usize>>());
        for row in 0..damaged.rows.len() {
            for (feature, _) in table.used_features() {
                if random.below(100) < self.noise.into() {
                    let wrong = wrong_value(table, feature, damaged.rows[row].cells[feature], &mut random);
                    damaged.set_cell(row, feature, wrong);
                }
                if random.below(100) < self.gaps.into() {
                    damaged.set_cell(row, feature, Cell::UNKNOWN);
                }
            }
        }
        damaged
    }
}

/// The opposite of a yes or no, another of a category's values, or a random row's number.
fn wrong_value(table: &Table, feature: usize, cell: Cell, random: &mut Random) -> Cell {
    let values = table.features[feature].values.len();
    match (table.features[feature].kind, cell.known()) {
        (_, None) => cell,
        (Kind::YesNo, Some(degree)) => Cell::of(1.0 - degree),
        (Kind::Number, _) => table.rows[random.below(table.rows.len())].cells[feature],
        (_, Some(_)) if values < 2 => cell,
        (_, Some(index)) => Cell::of_index((index as usize + 1 + random.below(values - 1)) % values),
    }
}

/// A row's cells with one value wrong.
pub fn with_one_slip(table: &Table, row: usize, random: &mut Random) -> Vec<Cell> {
    let mut cells = table.rows[row].cells.clone();
    if let Some((feature, _)) = table.used_features().nth(random.below(table.used_features().count().max(1))) {
        cells[feature] = wrong_value(table, feature, cells[feature], random);
    }
    cells
}
