//! The sections of the Methods tab. Each method's result follows from its plan, the table and the seed.

use super::sections::{Section, Sections};
use super::stage::Stage;
use super::view::Tab;
use crate::engine::learners::damage::Damage;
use crate::engine::learners::kmeans::MOST_ROUNDS;
use crate::engine::learners::model::Plans;
use crate::engine::learners::network::course;
use crate::engine::learners::{cases, clusters, decision_vector, tree};
use crate::engine::limits::MAX_CLASSES;
use crate::engine::refusal::Refusal;
use crate::engine::settings::Settings;

impl Section for tree::Plan {
    const KEY: &'static str = "tree";

    fn is_valid(&self) -> bool {
        (1..=tree::MOST_DEPTH).contains(&self.depth)
    }
}

impl Section for course::Plan {
    const KEY: &'static str = "network";

    fn is_valid(&self) -> bool {
        self.is_sound()
    }
}

impl Section for cases::Plan {
    const KEY: &'static str = "cases";

    fn is_valid(&self) -> bool {
        self.threshold <= 100 && self.weights.iter().all(|(_, weight)| (0.0..=cases::MOST_WEIGHT).contains(weight))
    }
}

impl Section for clusters::Plan {
    const KEY: &'static str = "clusters";

    fn is_valid(&self) -> bool {
        self.k.is_none_or(|k| (2..=MAX_CLASSES).contains(&k)) && (1..=MOST_ROUNDS).contains(&self.rounds)
    }
}

impl Section for decision_vector::Plan {
    const KEY: &'static str = "vector";

    fn is_valid(&self) -> bool {
        self.order.len() <= decision_vector::MOST_ENTITIES
    }
}

impl Section for Damage {
    const KEY: &'static str = "damage";

    fn is_valid(&self) -> bool {
        self.noise.max(self.gaps).max(self.lost_rows) <= Damage::MOST
    }
}

pub fn plans(sections: &Sections, settings: Settings) -> Plans {
    Plans { settings, tree: sections.get(), network: sections.get(), cases: sections.get() }
}

/// Whether the method of a page can work on this stage's table. Clusters and numbers need no classes.
pub fn check_fit(tab: Tab, stage: &Stage) -> Result<(), Refusal> {
    let table = stage.table();
    let predicts_number = table.classes.len() < 2 && table.used_features().count() > 1 && table.target(None).is_some();
    match tab {
        Tab::Clusters if table.rows.len() > 1 => stage.lesson.check_points(),
        Tab::Network | Tab::Cases if predicts_number => Ok(()),
        _ => stage.check_trainable(),
    }
}
