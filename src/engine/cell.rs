//! One value of a table, and how values are stored.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A degree from 0 to 1, a number in its own units, or the index of a category's value; or unknown.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(f64);

impl Cell {
    pub const UNKNOWN: Cell = Cell(f64::NAN);
    pub const NO: Cell = Cell(0.0);
    pub const YES: Cell = Cell(1.0);

    pub fn of(value: f64) -> Cell {
        // Adding zero turns −0 into 0.
        Cell(value + 0.0)
    }

    pub fn of_index(index: usize) -> Cell {
        Cell(index as f64)
    }

    #[inline(always)]
    pub fn known(self) -> Option<f64> {
        if self.0.is_nan() { None } else { Some(self.0) }
    }

    pub fn index(self) -> Option<usize> {
        self.known().map(|value| value as usize)
    }
}

impl PartialEq for Cell {
    #[inline(always)]
    fn eq(&self, other: &Cell) -> bool {
        self.0 == other.0 || (self.0.is_nan() && other.0.is_nan())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.known() {
            // "1" instead of "1.0" halves a yes/no table in a link.
            Some(value) if serializer.is_human_readable() && value == f64::from(value as i32) => {
                serializer.serialize_i32(value as i32)
            }
            known => known.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        Ok(Option::<f64>::deserialize(deserializer)?.map_or(Cell::UNKNOWN, Cell::of))
    }
}

/// A row's cells are a list in JSON, and one block of bytes on the way to a worker, which is many times faster.
pub mod in_bulk {
    use super::{Cell, Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(cells: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            cells.serialize(serializer)
        } else {
            serializer.serialize_bytes(bytemuck::cast_slice(cells))
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
        if deserializer.is_human_readable() {
            Vec::deserialize(deserializer)
        } else {
            Ok(bytemuck::pod_collect_to_vec(<&[u8]>::deserialize(deserializer)?))
        }
    }
}
