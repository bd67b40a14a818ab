//! Makes the table from columns whose kinds and roles are settled.

use super::column::{Column, Labels};
use super::fault::{Fault, Notes};
use super::grid::Grid;
use super::layout::Layout;
use super::vocabulary;
use crate::engine::cell::Cell;
use crate::engine::demons::order_by;
use crate::engine::limits::Limit;
use crate::engine::table::{Feature, Kind, Table};
use crate::files::reading::Role;
use crate::text::{say, values};

struct Builder<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    notes: &'a mut Notes,
}

pub fn table(columns: &[Column], grid: &Grid, layout: &Layout, notes: &mut Notes) -> Result<Table, Fault> {
    let mut builder = Builder { grid, layout, notes };
    let mut table = Table::default();
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    for column in columns.iter().filter(|column| matches!(column.role, Role::Feature | Role::Unused)) {
        let index = table.add_feature(&column.name, column.kind);
        let feature = &mut table.features[index];
        feature.used = column.role == Role::Feature;
        cells.push(if column.kind.has_values() {
            builder.categories(column, feature)?
        } else {
            builder.numbers(column, feature)?
        });
    }
    let classes = match columns.iter().find(|column| column.role == Role::Class) {
        Some(column) => builder.classes(column, &mut table)?,
        None => vec![None; layout.body.len()],
    };
    // Words make a better name than a row number, so they come first.
    let mut names: Vec<&Column> = columns.iter().filter(|column| column.role == Role::Name).collect();
    names.sort_by_key(|column| column.is_numeric());
    for (nth, &row) in layout.body.iter().enumerate() {
        let parts: Vec<&str> =
            names.iter().map(|column| grid.cell(row, column.source)).filter(|part| !part.is_empty()).collect();
        table.add_row(&parts.join(" · "), classes[nth], cells.iter().map(|column| column[nth]).collect());
    }
    table.drop_empty_classes();
    table.check()?;
    Ok(table)
}

/// Missing cells in the columns that became names, which the table itself cannot show.
pub fn blank_names(columns: &[Column]) -> usize {
    columns.iter().filter(|column| column.role == Role::Name).map(|column| column.missing).sum()
}

impl<'a> Builder<'a> {
    fn cell(&self, column: &Column, nth: usize) -> &'a str {
        self.grid.cell(self.layout.body[nth], column.source)
    }

    fn line(&self, column: &Column, nth: usize) -> usize {
        self.layout.line(self.grid, self.layout.body[nth], column.source)
    }

    fn bad_value(&self, column: &Column, nth: usize) -> Fault {
        Fault::BadValue {
            line: self.line(column, nth),
            column: column.name.clone(),
            value: self.cell(column, nth).into(),
            kind: column.kind,
        }
    }

    fn numbers(&mut self, column: &Column, feature: &Feature) -> Result<Vec<Cell>, Fault> {
        if let Some(doubt) = &column.doubt {
            return Err(doubt.clone());
        }
        let mut cells = column.numbers.clone();
        let mut unread: Vec<usize> = (0..cells.len()).filter(|&nth| !feature.admits(cells[nth])).collect();
        if feature.kind == Kind::Number && !column.forced {
            unread.extend(&column.truths);
        }
        for &nth in &column.words {
            match values::parse(feature, self.cell(column, nth)) {
                Some(cell) => cells[nth] = cell,
                None => unread.push(nth),
            }
        }
        match unread.iter().min() {
            Some(&nth) if !column.forced && feature.used => return Err(self.bad_value(column, nth)),
            Some(&nth) => self.notes.add(say::NOTE_UNREAD, &[&column.name, &unread.len(), &self.line(column, nth)]),
            None => {}
        }
        unread.iter().for_each(|&nth| cells[nth] = Cell::UNKNOWN);
        Ok(cells)
    }

    /// A column's different values, and which of them each row has.
    fn labels<'c>(&mut self, column: &'c Column) -> Result<(Vec<String>, Vec<Option<usize>>), Fault>
    where
        'a: 'c,
    {
        let mut labels = Labels::default();
        for value in &column.declared.values {
            labels.index(value);
        }
        let declared = labels.names.len();
        let mut indices: Vec<Option<usize>> = Vec::new();
        let mut respelled: Option<(&str, usize)> = None;
        for nth in 0..self.layout.body.len() {
            let cell = self.cell(column, nth);
            let missing = column.missing > 0 && values::is_unknown(cell) && labels.find(cell).is_none();
            let index = (!missing).then(|| labels.index(cell));
            if declared > 0 && labels.names.len() > declared && !column.forced {
                return Err(self.bad_value(column, nth));
            }
            respelled = respelled.or(index.filter(|&index| labels.names[index] != cell).map(|index| (cell, index)));
            indices.push(index);
        }
        if let Some((cell, index)) = respelled {
            self.notes.add(say::NOTE_RESPELLED, &[&column.name, &cell, &labels.names[index]]);
        }
        Ok((labels.names, indices))
    }

    fn categories(&mut self, column: &Column, feature: &mut Feature) -> Result<Vec<Cell>, Fault> {
        let (names, indices) = self.labels(column)?;
        let place = |name: &String| match feature.kind {
            _ if column.declared.exact || (!column.declared.values.is_empty() && names.len() > 2) => 0.0,
            Kind::Ordered => vocabulary::scale_place(name).unwrap_or(f64::MAX),
            // Of two values, the second is the one coded as 1.
            _ if names.len() == 2 => values::truth(name).and_then(Cell::known).unwrap_or(0.5),
            _ => 0.0,
        };
        let order = order_by(&names.iter().map(place).collect::<Vec<f64>>(), |place| place);
        let mut cells = vec![Cell::UNKNOWN; names.len()];
        for (new, &old) in order.iter().enumerate() {
            feature.values.push(names[old].clone());
            cells[old] = Cell::of_index(new);
        }
        Ok(indices.into_iter().map(|index| index.map_or(Cell::UNKNOWN, |index| cells[index])).collect())
    }

    fn classes(&mut self, column: &Column, table: &mut Table) -> Result<Vec<Option<usize>>, Fault> {
        let (names, indices) = self.labels(column)?;
        Limit::Classes.check(names.len())?;
        let classes: Vec<usize> = names.iter().map(|name| table.ensure_class(name)).collect();
        let unlabelled = indices.iter().filter(|index| index.is_none()).count();
        if unlabelled > 0 {
            self.notes.add(say::NOTE_OBJECTS, &[&unlabelled]);
        }
        Ok(indices.into_iter().map(|index| index.map(|index| classes[index])).collect())
    }
}
