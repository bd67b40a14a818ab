//! The table: examples, described by features and sorted into classes.

mod check;
mod edit;

use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::cell::{self, Cell};
use super::coding::words::{Code, Codebook};
use super::limits::MAX_MAGNITUDE;

/// Names a feature, a class or a row for good: renaming or deleting its neighbours does not change it.
pub type Id = u32;

pub const SUBCLASS_MARK: &str = " / ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// No is 0 and yes is 1; anything between is a degree.
    YesNo,
    Number,
    Category,
    /// A category whose values run from least to most.
    Ordered,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::YesNo, Kind::Number, Kind::Category, Kind::Ordered];

    pub fn has_values(self) -> bool {
        matches!(self, Kind::Category | Kind::Ordered)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Feature {
    pub id: Id,
    pub name: String,
    pub kind: Kind,
    /// A category's values. Empty for other kinds.
    pub values: Vec<String>,
    /// An unused feature stays in the table, but no learner sees it.
    pub used: bool,
    /// How an ordered category's values become inputs.
    #[serde(default)]
    pub code: Code,
}

/// JSON leaves the usual code out. The derived way to do so would break the format that workers read.
impl Serialize for Feature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_code = self.code != Code::default() || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Feature", 5 + usize::from(has_code))?;
        fields.serialize_field("id", &self.id)?;
        fields.serialize_field("name", &self.name)?;
        fields.serialize_field("kind", &self.kind)?;
        fields.serialize_field("values", &self.values)?;
        fields.serialize_field("used", &self.used)?;
        if has_code {
            fields.serialize_field("code", &self.code)?;
        }
        fields.end()
    }
}

impl Feature {
    pub fn new(id: Id, name: &str, kind: Kind) -> Feature {
        Feature { id, name: name.into(), kind, values: Vec::new(), used: true, code: Code::default() }
    }

    pub fn codebook(&self) -> Codebook {
        self.code.for_values(self.values.len())
    }

    #[inline(always)]
    pub fn admits(&self, cell: Cell) -> bool {
        let Some(value) = cell.known() else { return true };
        match self.kind {
            Kind::YesNo => (0.0..=1.0).contains(&value),
            Kind::Number => value.abs() <= MAX_MAGNITUDE,
            Kind::Category | Kind::Ordered => value == value as usize as f64 && (value as usize) < self.values.len(),
        }
    }

    /// What a new row starts with: an unticked box is a no, anything else is yet to be told.
    pub fn blank(&self) -> Cell {
        if self.kind == Kind::YesNo { Cell::NO } else { Cell::UNKNOWN }
    }

    pub fn value_named(&self, name: &str) -> Option<usize> {
        self.values.iter().position(|value| same_name(value, name))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub id: Id,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub id: Id,
    /// May be empty.
    pub name: String,
    /// A row with no class is an object to examine, not an example to learn from.
    pub class: Option<Id>,
    /// One for each feature.
    #[serde(with = "cell::in_bulk")]
    pub cells: Vec<Cell>,
}

/// Rows are shared between copies of a table, so that keeping every version of a large one is cheap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub features: Vec<Feature>,
    pub classes: Vec<Class>,
    /// In ascending order of id.
    pub rows: Vec<Arc<Row>>,
    pub next_id: Id,
}

impl Table {
    pub fn feature_index(&self, id: Id) -> Option<usize> {
        self.features.iter().position(|feature| feature.id == id)
    }

    pub fn class_index(&self, id: Id) -> Option<usize> {
        self.classes.iter().position(|class| class.id == id)
    }

    pub fn row_index(&self, id: Id) -> Option<usize> {
        self.rows.binary_search_by_key(&id, |row| row.id).ok()
    }

    pub fn class_named(&self, name: &str) -> Option<usize> {
        self.classes.iter().position(|class| same_name(&class.name, name))
    }

    /// The index of the class of the row at this index.
    pub fn class_of(&self, row: usize) -> Option<usize> {
        self.class_index(self.rows[row].class?)
    }

    /// The name that a verdict gives. Classes named "stork / white" and "stork / black" are subclasses of "stork".
    pub fn parent_of(&self, class: usize) -> &str {
        let own = &self.classes[class].name;
        let shared = |parent: &&str| {
            self.classes.iter().filter(|other| other.name.split(SUBCLASS_MARK).next() == Some(parent)).count() > 1
        };
        own.split(SUBCLASS_MARK).next().filter(shared).unwrap_or(own)
    }

    /// The same table with only these rows, given in ascending order.
    pub fn with_rows(&self, rows: &[usize]) -> Table {
        let rows = rows.iter().map(|&row| self.rows[row].clone()).collect();
        Table { features: self.features.clone(), classes: self.classes.clone(), rows, next_id: self.next_id }
    }

    /// The same table with only these features in use.
    pub fn using(&self, features: &[usize]) -> Table {
        let mut table = self.clone();
        table.features.iter_mut().enumerate().for_each(|(index, feature)| feature.used = features.contains(&index));
        table
    }

    /// The features that learners see, each with its index.
    pub fn used_features(&self) -> impl Iterator<Item = (usize, &Feature)> {
        self.features.iter().enumerate().filter(|(_, feature)| feature.used)
    }

    /// The rows that have a class.
    pub fn examples(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].class.is_some()).collect()
    }

    /// The numeric feature to predict instead of the class: the chosen one, or the last if there are no classes to
    /// learn. Some row must have a value of it.
    pub fn target(&self, chosen: Option<Id>) -> Option<usize> {
        let fallback = (0..self.features.len()).rev().filter(|_| self.classes.len() < 2);
        chosen.and_then(|id| self.feature_index(id)).into_iter().chain(fallback).find(|&feature| {
            self.features[feature].kind == Kind::Number
                && self.rows.iter().any(|row| row.cells[feature].known().is_some())
        })
    }

    /// The rows that have a value of the feature to predict, or else a class.
    pub fn answered(&self, target: Option<usize>) -> Vec<usize> {
        let Some(feature) = target else { return self.examples() };
        (0..self.rows.len()).filter(|&row| self.rows[row].cells[feature].known().is_some()).collect()
    }

    pub fn all_yes_no(&self) -> bool {
        self.used_features().all(|(_, feature)| feature.kind == Kind::YesNo)
    }

    /// How many examples each class has.
    pub fn class_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.classes.len()];
        for class in (0..self.rows.len()).filter_map(|row| self.class_of(row)) {
            sizes[class] += 1;
        }
        sizes
    }

    pub fn has_one_example_each(&self) -> bool {
        self.class_sizes().into_iter().all(|size| size <= 1)
    }

    pub fn unknown_cells(&self) -> usize {
        self.rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.known().is_none()).count()
    }

    /// The first example that agrees with these cells in every used feature.
    pub fn twin_of(&self, cells: &[Cell]) -> Option<usize> {
        let agrees = |row: &Row| self.used_features().all(|(index, _)| row.cells[index] == cells[index]);
        self.rows.iter().position(|row| row.class.is_some() && agrees(row))
    }
}

/// Labels that differ only in letter case or outer spaces are one label.
pub fn same_name(a: &str, b: &str) -> bool {
    let (a, b) = (a.trim(), b.trim());
    a == b || a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
