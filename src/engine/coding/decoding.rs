//! From any point in the space of inputs back to the nearest object.

use super::Coding;
use crate::engine::cell::Cell;
use crate::engine::table::{Feature, Table};

/// Puts the earlier of two equally near values first.
const SENIORITY: f64 = 1e-7;

impl Coding {
    /// What the inputs say of one feature: its number, or for each of a category's values a score that is largest for
    /// the nearest. Either is linear in the inputs.
    pub fn readings(&self, feature: &Feature, inputs: &[f64]) -> Vec<f64> {
        let Some(column) = self.columns.iter().find(|column| column.id == feature.id) else { return Vec::new() };
        if !feature.kind.has_values() {
            return vec![self.inputs[column.first].scale().original(inputs[column.first])];
        }
        let nearness = |value: usize| {
            let mut nearness = -SENIORITY * value as f64;
            self.encode_cell(column, Cell::of_index(value), &mut |input, _| nearness += 2.0 * inputs[input] - 1.0);
            nearness
        };
        (0..feature.values.len()).map(nearness).collect()
    }

    pub fn decode(&self, table: &Table, inputs: &[f64]) -> Vec<Cell> {
        let cell = |feature: &Feature| match &self.readings(feature, inputs)[..] {
            [number] if !feature.kind.has_values() => Cell::of(*number),
            scores => {
                (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).map_or(Cell::UNKNOWN, Cell::of_index)
            }
        };
        table.features.iter().map(cell).collect()
    }
}
