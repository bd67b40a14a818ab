//! What a teacher's task fixes about the page.

use serde::{Deserialize, Serialize};

use super::view::Tab;
use crate::engine::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskLang {
    En,
    Ru,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// The experiment began as a teacher's task.
    pub is_task: bool,
    /// Each hidden tab, by its first page.
    pub hidden: Vec<Tab>,
    pub lock_step: bool,
    /// All settings but the step.
    pub lock_settings: bool,
    pub lang: Option<TaskLang>,
}

impl Rules {
    pub fn allow(&self, old: &Settings, new: &Settings) -> bool {
        (!self.lock_step || old.step == new.step)
            && (!self.lock_settings || *old == Settings { step: old.step, ..*new })
    }
}
