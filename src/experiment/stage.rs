//! The state of an experiment between two commands.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::engine::coding::Coding;
use crate::engine::demons::{Classifier, Demons};
use crate::engine::examination::Verdicts;
use crate::engine::examples::Examples;
use crate::engine::learners::points::Points;
use crate::engine::learners::{Decoded, Learner};
use crate::engine::limits::Limit;
use crate::engine::matrix::Matrix;
use crate::engine::refusal::Refusal;
use crate::engine::settings::Settings;
use crate::engine::table::Table;

/// A table with its coding.
pub struct Lesson {
    pub table: Arc<Table>,
    pub coding: Coding,
    /// The coded rows live only while something uses them: a history has a lesson for every edit, and a large
    /// table's rows take tens of megabytes.
    examples: Mutex<Weak<Examples>>,
}

impl Lesson {
    pub fn new(table: Arc<Table>, coding: Coding) -> Lesson {
        Lesson { table, coding, examples: Mutex::default() }
    }

    /// The lesson without products, in whose space pictures are drawn.
    pub fn linear(self: &Arc<Lesson>) -> Arc<Lesson> {
        if self.coding.has_products() {
            Arc::new(Lesson::new(self.table.clone(), self.coding.without_products()))
        } else {
            self.clone()
        }
    }

    /// Any learner, as maps of this lesson need it.
    pub fn decoded(&self, learner: Arc<dyn Learner>) -> Arc<dyn Classifier> {
        Arc::new(Decoded { learner, table: self.table.clone(), coding: self.coding.without_products() })
    }

    pub fn check_points(&self) -> Result<(), Refusal> {
        match self.coding.free_inputs() {
            0 => Err(Refusal::NoFeatures),
            inputs => Limit::CodedValues.check(self.table.rows.len() * inputs),
        }
    }

    /// Every row as a point, for k-means.
    pub fn points(&self) -> Result<Points, Refusal> {
        self.check_points()?;
        let coding = self.coding.clone().sharing_unknowns();
        let examples = if coding == self.coding || self.table.unknown_cells() == 0 {
            self.examples()
        } else {
            Arc::new(Examples::code(&self.table, &coding))
        };
        Ok(Points::of(&examples, &(0..self.table.rows.len()).collect::<Vec<usize>>(), self.coding.free_inputs()))
    }

    pub fn examples(&self) -> Arc<Examples> {
        let mut shared = self.examples.lock().unwrap_or_else(PoisonError::into_inner);
        shared.upgrade().unwrap_or_else(|| {
            let examples = Arc::new(Examples::code(&self.table, &self.coding));
            *shared = Arc::downgrade(&examples);
            examples
        })
    }
}

/// A matrix together with the coding that feeds it.
pub struct Taught {
    pub lesson: Arc<Lesson>,
    pub matrix: Matrix,
}

impl Classifier for Taught {
    fn examine(&self, inputs: &[f64]) -> Demons {
        self.matrix.examine(&self.lesson.coding.expand(inputs))
    }

    fn degree(&self) -> Option<u8> {
        Some(1 + u8::from(self.lesson.coding.has_products()))
    }
}

#[derive(Clone)]
pub struct Stage {
    pub lesson: Arc<Lesson>,
    pub settings: Settings,
    pub matrix: Matrix,
    pub verdicts: Verdicts,
    /// The lesson of the last training, whose scaling stays fixed. `None` while the matrix is untaught.
    trained_on: Option<Arc<Lesson>>,
}

/// A new stage, with its coded rows for the caller to keep alive.
pub type Staged = (Stage, Arc<Examples>);

impl Stage {
    pub fn untaught(table: Arc<Table>, settings: Settings) -> Staged {
        let coding = Coding::fit(&table, &settings, None);
        let matrix = Matrix::start(coding.inputs.len(), table.classes.len(), &settings);
        Stage::examined(Arc::new(Lesson::new(table, coding)), settings, matrix, None)
    }

    fn examined(lesson: Arc<Lesson>, settings: Settings, matrix: Matrix, trained_on: Option<Arc<Lesson>>) -> Staged {
        let examples = lesson.examples();
        let verdicts = Verdicts::of(&matrix, &examples);
        (Stage { lesson, settings, matrix, verdicts, trained_on }, examples)
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.lesson.table
    }

    pub fn is_taught(&self) -> bool {
        self.trained_on.is_some()
    }

    /// With another table or other settings. A taught matrix carries on.
    pub fn changed(&self, table: Arc<Table>, settings: Settings) -> Staged {
        let old = &self.lesson;
        let coding = Coding::fit(&table, &settings, self.trained_on.as_ref().map(|lesson| &lesson.coding));
        let matrix = if self.is_taught() {
            let classes: Vec<Option<usize>> =
                table.classes.iter().map(|class| old.table.class_index(class.id)).collect();
            self.matrix.carried(&coding.sources(&table, &old.coding, &old.table), &classes)
        } else {
            Matrix::start(coding.inputs.len(), table.classes.len(), &settings)
        };
        let same = Arc::ptr_eq(&table, &old.table) && coding == old.coding;
        let lesson = if same { old.clone() } else { Arc::new(Lesson::new(table, coding)) };
        Stage::examined(lesson, settings, matrix, self.trained_on.clone())
    }

    pub fn taught(&self, matrix: Matrix, verdicts: Verdicts) -> Stage {
        let lesson = self.lesson.clone();
        Stage { trained_on: Some(lesson.clone()), lesson, settings: self.settings, matrix, verdicts }
    }

    pub fn check_trainable(&self) -> Result<(), Refusal> {
        if self.table().classes.len() < 2 {
            Err(Refusal::TooFewClasses)
        } else if self.lesson.coding.free_inputs() == 0 {
            Err(Refusal::NoFeatures)
        } else {
            Ok(())
        }
    }
}
