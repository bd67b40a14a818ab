//! The sections of the robot, the career adviser and the rule editor. A client's answers are in none of them.

use serde::{Deserialize, Serialize};

use super::sections::Section;
use crate::engine::adviser::Task;
use crate::engine::robot::batch::RUNS;
use crate::engine::robot::{LAYER_SIZES, Setup};
use crate::engine::rules::Module;
use crate::engine::rules::parse::{MOST_CHARACTERS, MOST_MODULES};

impl Section for Setup {
    const KEY: &'static str = "robot";

    fn is_valid(&self) -> bool {
        LAYER_SIZES.contains(&self.receptors) && LAYER_SIZES.contains(&self.hidden) && self.share <= 100
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BatchRuns {
    pub is_on: bool,
    pub count: u32,
}

impl Default for BatchRuns {
    fn default() -> BatchRuns {
        BatchRuns { is_on: false, count: 200 }
    }
}

impl Section for BatchRuns {
    const KEY: &'static str = "robots";

    fn is_valid(&self) -> bool {
        RUNS.contains(&self.count)
    }
}

/// What the adviser is asked to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// `None` until the consultation begins.
    pub task: Option<Task>,
    /// To assess, by their English names.
    pub professions: Vec<String>,
    /// The sample client who answers instead of the user.
    pub client: Option<usize>,
}

impl Section for Request {
    const KEY: &'static str = "adviser";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    #[default]
    Careers,
    Plants,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    /// As typed, slips and all. `None` until the student changes the built-in base.
    pub modules: Option<Vec<Module>>,
    /// The modules that are switched off.
    pub off: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bases {
    /// The one in the editor.
    pub open: Subject,
    /// One for each subject.
    pub shelves: [Shelf; 2],
}

impl Section for Bases {
    const KEY: &'static str = "rules";

    fn is_valid(&self) -> bool {
        let length = |module: &Module| module.name.chars().count() + module.text.chars().count();
        let mut edited = self.shelves.iter().filter_map(|shelf| shelf.modules.as_ref());
        edited.all(|own| {
            (1..=MOST_MODULES).contains(&own.len()) && own.iter().map(length).sum::<usize>() <= MOST_CHARACTERS
        })
    }
}
