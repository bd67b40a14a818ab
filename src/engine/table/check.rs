//! The one validation that every table passes, whether typed, imported, stored or sent in a link.

use super::{Feature, Id, Table};
use crate::engine::cell::Cell;
use crate::engine::coding::input_count;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;

impl Feature {
    pub fn refusal(&self) -> Refusal {
        Refusal::BadValue { feature: self.name.clone(), kind: self.kind }
    }
}

impl Table {
    pub fn check(&self) -> Result<(), Refusal> {
        self.check_size()?;
        self.check_ids()?;
        self.check_names()?;
        for row in &self.rows {
            self.check_cells(&row.cells)?;
        }
        self.check_coded_size()
    }

    pub fn check_cells(&self, cells: &[Cell]) -> Result<(), Refusal> {
        if cells.len() != self.features.len() {
            return Err(Refusal::WrongValueCount { expected: self.features.len() });
        }
        for (index, feature) in self.features.iter().enumerate() {
            if !feature.admits(cells[index]) {
                return Err(feature.refusal());
            }
        }
        Ok(())
    }

    pub fn check_size(&self) -> Result<(), Refusal> {
        Limit::Rows.check(self.rows.len())?;
        Limit::Features.check(self.features.len())?;
        Limit::Classes.check(self.classes.len())?;
        Limit::Cells.check(self.rows.len() * self.features.len())?;
        Limit::Inputs.check(self.used_features().map(|(_, feature)| input_count(feature)).sum())
    }

    fn check_ids(&self) -> Result<(), Refusal> {
        let columns: Vec<Id> = self.features.iter().map(|f| f.id).chain(self.classes.iter().map(|c| c.id)).collect();
        let distinct = columns.iter().enumerate().all(|(i, id)| *id < self.next_id && !columns[..i].contains(id));
        let ascending = self.rows.is_sorted_by(|a, b| a.id < b.id)
            && self.rows.last().is_none_or(|row| row.id < self.next_id)
            && self.next_id < Id::MAX / 2;
        let classes_exist = self.rows.iter().all(|row| row.class.is_none_or(|id| self.class_index(id).is_some()));
        if distinct && ascending && classes_exist { Ok(()) } else { Err(Refusal::Inconsistent) }
    }

    fn check_names(&self) -> Result<(), Refusal> {
        let check = |name: &String| match name.len() > Limit::NameLength.most() {
            true => Limit::NameLength.check(name.chars().count()),
            false => Ok(()),
        };
        for feature in &self.features {
            check(&feature.name)?;
            feature.values.iter().try_for_each(check)?;
        }
        self.classes.iter().try_for_each(|class| check(&class.name))?;
        self.rows.iter().try_for_each(|row| check(&row.name))
    }

    fn check_coded_size(&self) -> Result<(), Refusal> {
        let mut values: usize = 0;
        for (index, feature) in self.used_features().filter(|(_, feature)| feature.kind.has_values()) {
            let inputs = input_count(feature);
            let ordered = feature.kind == super::Kind::Ordered;
            let non_zero = |cell: Cell| cell.index().map_or(inputs, |rank| if ordered { rank.min(inputs) } else { 1 });
            values += self.rows.iter().map(|row| non_zero(row.cells[index])).sum::<usize>();
        }
        Limit::CodedValues.check(values)
    }
}
