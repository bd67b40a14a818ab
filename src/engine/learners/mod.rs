//! The other self-learning systems. Those that classify are a [`Learner`], so regions, comparison and reports are
//! written once for all of them.

pub mod cases;
pub mod clusters;
pub mod code_trial;
pub mod compare;
pub mod damage;
pub mod decision_vector;
pub mod folds;
pub mod kmeans;
pub mod model;
pub mod neighbours;
pub mod network;
pub mod points;
pub mod tree;

use std::sync::Arc;

use super::Progress;
use super::cell::Cell;
use super::coding::Coding;
use super::demons::{Classifier, Demons};
use super::plane::regions::Region;
use super::plane::{Plane, Window};
use super::table::Table;

/// A system that has learned, and scores each class for an object's own values.
pub trait Learner: Send + Sync {
    fn examine(&self, cells: &[Cell]) -> Demons;

    fn verdict(&self, cells: &[Cell]) -> Option<usize> {
        self.examine(cells).winner()
    }

    /// How many weights, nodes or cases it keeps.
    fn size(&self) -> usize;

    /// Its regions on a plane, if it can give them exactly.
    fn pieces(&self, _: &Decoded, _: &Plane, _: &Window) -> Option<Vec<Region>> {
        None
    }
}

/// A learner seen from the space of the matrix's inputs, where maps are drawn: a place stands for the nearest object.
pub struct Decoded {
    pub learner: Arc<dyn Learner>,
    pub table: Arc<Table>,
    pub coding: Coding,
}

impl Classifier for Decoded {
    fn examine(&self, inputs: &[f64]) -> Demons {
        self.learner.examine(&self.coding.decode(&self.table, inputs))
    }

    fn pieces(&self, plane: &Plane, window: &Window) -> Option<Vec<Region>> {
        self.learner.pieces(self, plane, window)
    }
}
