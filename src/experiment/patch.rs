//! The difference between two versions of a table. Any number of edits comes to one patch, which holds only what
//! they left.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::cell::Cell;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::table::{Class, Feature, Id, Row, Table};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    /// The whole new list, if it changed. Rows keep their cells of the features that remain.
    pub features: Option<Vec<Feature>>,
    pub classes: Option<Vec<Class>>,
    pub removed: Vec<Id>,
    /// A row's new name and class.
    pub labels: Vec<(Id, String, Option<Id>)>,
    /// A row, a feature and the new value.
    pub cells: Vec<(Id, Id, Cell)>,
    pub added: Vec<Arc<Row>>,
    pub next_id: Id,
}

impl Patch {
    pub fn between(before: &Table, after: &Table) -> Patch {
        let mut patch = Patch {
            features: (before.features != after.features).then(|| after.features.clone()),
            classes: (before.classes != after.classes).then(|| after.classes.clone()),
            next_id: after.next_id,
            ..Patch::default()
        };
        let sources = sources(before, &after.features);
        let in_place = stay_in_place(&sources, before);
        let mut new_rows = after.rows.iter().peekable();
        for old in &before.rows {
            let Some(new) = new_rows.next_if(|new| new.id == old.id) else {
                patch.removed.push(old.id);
                continue;
            };
            if in_place && Arc::ptr_eq(old, new) {
                continue;
            }
            if (&old.name, old.class) != (&new.name, new.class) {
                patch.labels.push((new.id, new.name.clone(), new.class));
            }
            for (index, feature) in after.features.iter().enumerate() {
                if new.cells[index] != inherited(old, sources[index], feature) {
                    patch.cells.push((new.id, feature.id, new.cells[index]));
                }
            }
        }
        patch.added = new_rows.cloned().collect();
        patch
    }

    pub fn is_empty(&self) -> bool {
        *self == Patch { next_id: self.next_id, ..Patch::default() }
    }

    /// The result is yet to be checked.
    pub fn apply(&self, before: &Table) -> Result<Table, Refusal> {
        let mut table = Table {
            features: self.features.as_ref().unwrap_or(&before.features).clone(),
            classes: self.classes.as_ref().unwrap_or(&before.classes).clone(),
            rows: before.rows.clone(),
            next_id: self.next_id,
        };
        table.rows.retain(|row| self.removed.binary_search(&row.id).is_err());
        Limit::Features.check(table.features.len())?;
        Limit::Cells.check(table.features.len() * table.rows.len())?;
        let sources = sources(before, &table.features);
        if !stay_in_place(&sources, before) {
            for row in &mut table.rows {
                let cells =
                    sources.iter().zip(&table.features).map(|(&source, feature)| inherited(row, source, feature));
                *row = Arc::new(Row { name: row.name.clone(), cells: cells.collect(), ..**row });
            }
        }
        for (id, name, class) in &self.labels {
            let row = table.row_mut(table.row_index(*id).ok_or(Refusal::Inconsistent)?);
            (row.name, row.class) = (name.clone(), *class);
        }
        for &(row, feature, cell) in &self.cells {
            let (row, feature) = table.row_index(row).zip(table.feature_index(feature)).ok_or(Refusal::Inconsistent)?;
            table.set_cell(row, feature, cell);
        }
        table.rows.extend(self.added.iter().cloned());
        Ok(table)
    }
}

/// Where each feature stood in the earlier table.
fn sources(before: &Table, features: &[Feature]) -> Vec<Option<usize>> {
    features.iter().map(|feature| before.feature_index(feature.id)).collect()
}

fn stay_in_place(sources: &[Option<usize>], before: &Table) -> bool {
    sources.iter().copied().eq((0..before.features.len()).map(Some))
}

#[inline(always)]
fn inherited(row: &Row, source: Option<usize>, feature: &Feature) -> Cell {
    match source {
        Some(index) => row.cells[index],
        None => feature.blank(),
    }
}
