//! The sections of the views that study the matrix.

use serde::{Deserialize, Serialize};

use super::sections::Section;
use crate::engine::analysis::regression::MOST_DEGREE;
use crate::engine::analysis::study::Plan;
use crate::engine::cell::Cell;
use crate::engine::demons::order_by;
use crate::engine::examples::Examples;
use crate::engine::geometry::distances::{Layout, class_means};
use crate::engine::limits::MAX_MAGNITUDE;
use crate::engine::plane::Place;
use crate::engine::table::{Id, Table};

pub const MOST_PINS: usize = 6;

/// A learning curve kept for comparison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    pub label: String,
    /// Whether it goes by passes instead of corrections.
    pub by_pass: bool,
    pub points: Vec<Place>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pins(pub Vec<Pin>);

impl Section for Pins {
    const KEY: &'static str = "pins";

    fn is_valid(&self) -> bool {
        self.0.len() <= MOST_PINS
            && self.0.iter().flat_map(|pin| pin.points.as_flattened()).all(|value| (0.0..1e10).contains(value))
    }
}

/// `None` until the student has run a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StudyPlan(pub Option<Plan>);

impl Section for StudyPlan {
    const KEY: &'static str = "study";

    fn is_valid(&self) -> bool {
        self.0.as_ref().is_none_or(Plan::is_sound)
    }
}

/// The answers given in a consultation, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers(pub Vec<(Id, Cell)>);

impl Section for Answers {
    const KEY: &'static str = "consultation";
}

impl Answers {
    /// By feature index, without those that no longer suit the table.
    pub fn for_table(&self, table: &Table) -> Vec<(usize, Cell)> {
        let indexed = self.0.iter().filter_map(|&(id, cell)| Some((table.feature_index(id)?, cell)));
        indexed.filter(|&(feature, cell)| table.features[feature].admits(cell)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RegressionSetup {
    /// The codes that the student has changed, by class.
    pub codes: Vec<(Id, f64)>,
    pub degree: Option<usize>,
    pub keep_constant: bool,
}

impl Section for RegressionSetup {
    const KEY: &'static str = "regression";

    fn is_valid(&self) -> bool {
        self.degree.is_none_or(|degree| (1..=MOST_DEGREE).contains(&degree))
            && self.codes.iter().all(|(_, code)| code.abs() <= MAX_MAGNITUDE)
    }
}

impl RegressionSetup {
    /// Unless changed, codes go 0, 4, 8… in the order in which the classes lie along the data.
    pub fn codes(&self, table: &Table, examples: &Examples) -> Vec<f64> {
        let along: Vec<f64> = Layout::of_vectors(&class_means(examples)).places.iter().map(|place| place[0]).collect();
        let mut codes = vec![0.0; along.len()];
        for (rank, class) in order_by(&along, |place| place).into_iter().enumerate() {
            let changed = self.codes.iter().find(|(id, _)| *id == table.classes[class].id);
            codes[class] = changed.map_or(4.0 * rank as f64, |(_, code)| *code);
        }
        codes
    }
}
