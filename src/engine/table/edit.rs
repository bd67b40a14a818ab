//! Ways to change a table. Features, classes and rows are given by index.

use std::sync::Arc;

use super::{Class, Feature, Id, Kind, Row, Table, same_name};
use crate::engine::cell::Cell;
use crate::engine::refusal::Refusal;

impl Table {
    fn new_id(&mut self) -> Id {
        self.next_id += 1;
        self.next_id - 1
    }

    pub fn row_mut(&mut self, row: usize) -> &mut Row {
        Arc::make_mut(&mut self.rows[row])
    }

    pub fn add_feature(&mut self, name: &str, kind: Kind) -> usize {
        let feature = Feature::new(self.new_id(), name, kind);
        for row in 0..self.rows.len() {
            self.row_mut(row).cells.push(feature.blank());
        }
        self.features.push(feature);
        self.features.len() - 1
    }

    pub fn remove_feature(&mut self, feature: usize) {
        self.features.remove(feature);
        for row in 0..self.rows.len() {
            self.row_mut(row).cells.remove(feature);
        }
    }

    pub fn rename_feature(&mut self, feature: usize, name: &str) -> Result<(), Refusal> {
        self.features[feature].name = free_name(name, feature, self.features.iter().map(|f| &f.name))?;
        Ok(())
    }

    /// The index of the class of this name, which is added if the table lacks it.
    pub fn ensure_class(&mut self, name: &str) -> usize {
        self.class_named(name).unwrap_or_else(|| {
            let id = self.new_id();
            self.classes.push(Class { id, name: name.trim().into() });
            self.classes.len() - 1
        })
    }

    pub fn rename_class(&mut self, class: usize, name: &str) -> Result<(), Refusal> {
        self.classes[class].name = free_name(name, class, self.classes.iter().map(|c| &c.name))?;
        Ok(())
    }

    pub fn add_row(&mut self, name: &str, class: Option<usize>, cells: Vec<Cell>) -> usize {
        let row = Row { id: self.new_id(), name: name.into(), class: class.map(|c| self.classes[c].id), cells };
        self.rows.push(Arc::new(row));
        self.rows.len() - 1
    }

    pub fn add_blank_row(&mut self, class: Option<usize>) -> usize {
        self.add_row("", class, self.features.iter().map(Feature::blank).collect())
    }

    pub fn remove_row(&mut self, row: usize) {
        self.rows.remove(row);
        self.drop_empty_classes();
    }

    /// Puts a row into the class of this name, or into none if the name is empty. A new name for a class's only
    /// example renames the class, which thus keeps its weights.
    pub fn name_class_of(&mut self, row: usize, name: &str) {
        let name = name.trim();
        let sole = self.class_of(row).filter(|&class| self.class_sizes()[class] == 1);
        match sole {
            Some(class) if !name.is_empty() && self.class_named(name).is_none_or(|named| named == class) => {
                self.classes[class].name = name.into();
            }
            _ => {
                let class = (!name.is_empty()).then(|| self.ensure_class(name));
                self.row_mut(row).class = class.map(|class| self.classes[class].id);
                self.drop_empty_classes();
            }
        }
    }

    pub fn drop_empty_classes(&mut self) {
        let mut sizes = self.class_sizes().into_iter();
        self.classes.retain(|_| sizes.next() != Some(0));
    }

    pub fn rename_value(&mut self, feature: usize, value: usize, name: &str) -> Result<(), Refusal> {
        let values = &mut self.features[feature].values;
        values[value] = free_name(name, value, values.iter())?;
        Ok(())
    }

    /// Keeps the listed values of a category, in the listed order. Cells that held another become unknown.
    pub fn arrange_values(&mut self, feature: usize, kept: &[usize]) {
        let values = std::mem::take(&mut self.features[feature].values);
        let mut moved = vec![Cell::UNKNOWN; values.len()];
        for (new, &old) in kept.iter().enumerate() {
            moved[old] = Cell::of_index(new);
            self.features[feature].values.push(values[old].clone());
        }
        for row in 0..self.rows.len() {
            let cell = self.rows[row].cells[feature].index().map_or(Cell::UNKNOWN, |old| moved[old]);
            self.set_cell(row, feature, cell);
        }
    }

    /// Forgets a category's value once no row has it, so that a mended slip leaves no input behind.
    pub fn drop_value_if_unused(&mut self, feature: usize, cell: Cell) {
        if self.features[feature].kind == Kind::Category && self.rows.iter().all(|row| row.cells[feature] != cell) {
            let kept: Vec<usize> =
                (0..self.features[feature].values.len()).filter(|&value| Some(value) != cell.index()).collect();
            self.arrange_values(feature, &kept);
        }
    }

    pub fn set_cell(&mut self, row: usize, feature: usize, cell: Cell) {
        if self.rows[row].cells[feature] != cell {
            self.row_mut(row).cells[feature] = cell;
        }
    }
}

/// The trimmed name, if no item but the one at `own` bears it.
fn free_name<'a>(name: &str, own: usize, names: impl Iterator<Item = &'a String>) -> Result<String, Refusal> {
    let name = name.trim();
    if name.is_empty() {
        Err(Refusal::EmptyName)
    } else if names.enumerate().any(|(index, other)| index != own && same_name(other, name)) {
        Err(Refusal::NameTaken(name.into()))
    } else {
        Ok(name.into())
    }
}
