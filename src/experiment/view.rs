//! Where the student is looking. It travels with the experiment, but never changes its history.

use serde::{Deserialize, Serialize};

use crate::engine::cell::Cell;
use crate::engine::plane::choice::PlaneChoice;
use crate::engine::table::{Feature, Id, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Data,
    #[default]
    Train,
    Examine,
    Theory,
    Diagnosis,
    StepStudy,
    Influence,
    Consultation,
    Merge,
    World,
    Regression,
    Space,
    Languages,
    Assignment,
    Exercise,
    Report,
    SetTask,
    Desk,
    Tree,
    Network,
    Cases,
    Clusters,
    Vector,
    Compare,
    Compactness,
    Selection,
    Words,
    Knowledge,
    Robot,
    Adviser,
    Rules,
}

impl Tab {
    /// The pages that do not use the table, and the sections that hold their work.
    pub const LABS: [Tab; 4] = [Tab::Knowledge, Tab::Robot, Tab::Adviser, Tab::Rules];
    pub const LAB_SECTIONS: [&str; 5] = ["knowledge", "robot", "robots", "adviser", "rules"];

    /// The pages that get a section of the report once the student has been to them.
    pub const REPORTED: [Tab; 7] =
        [Tab::Tree, Tab::Network, Tab::Cases, Tab::Clusters, Tab::Vector, Tab::Compare, Tab::Selection];
}

/// Whose demons are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The example last corrected.
    #[default]
    Corrected,
    Row(Id),
    /// The object on the Examine tab.
    Object,
}

/// A new object to examine. Its values go by feature id, so they outlive edits of the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub name: String,
    pub values: Vec<(Id, Cell)>,
    /// The class that the student expects.
    pub guess: Option<Id>,
}

impl Object {
    pub fn new(name: &str, cells: &[Cell], table: &Table) -> Object {
        let values = table.features.iter().zip(cells).map(|(feature, &cell)| (feature.id, cell)).collect();
        Object { name: name.into(), values, guess: None }
    }

    /// Blank if the object has no value that suits the feature.
    pub fn cell(&self, feature: &Feature) -> Cell {
        let value = self.values.iter().find(|(id, _)| *id == feature.id).map(|(_, cell)| *cell);
        value.filter(|&cell| feature.admits(cell)).unwrap_or(feature.blank())
    }

    pub fn cells(&self, table: &Table) -> Vec<Cell> {
        table.features.iter().map(|feature| self.cell(feature)).collect()
    }
}

/// A stored experiment's fingerprint takes in the default view's JSON, so a new field must be left out when empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub tab: Tab,
    /// The scrubber's place in the history; `None` follows its end.
    pub position: Option<u32>,
    pub subject: Subject,
    /// `None` is the plane that places most examples rightly.
    pub plane: Option<PlaneChoice>,
    /// Draw the lines Yᵢ = 0.
    pub zero_lines: bool,
    /// Show the matrix as equations.
    pub equations: bool,
    pub object: Object,
    /// The step of the guided walk, while it lasts.
    pub walk: Option<usize>,
    /// Show the assignment's checklist above every tab.
    pub checklist: bool,
    /// Whether the student has looked at a taught matrix's equations, and at its geometry.
    pub seen: [bool; 2],
    /// The transport bar's place on a page that steps through work of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    /// The pages that the report has a section for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reported: Vec<Tab>,
}
