//! The list of professions with their profiles, and the network that learns them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Progress;
use crate::engine::cell::Cell;
use crate::engine::learners::network::course::{self, Plan, Trained};
use crate::engine::random::{Random, Stream};
use crate::engine::rules::inference::{Answers, answer_key, test_key};
use crate::engine::rules::{Base, Value};
use crate::engine::table::{Kind, Table, same_name};

/// How many imagined clients of each profession the network learns from.
pub const CLIENTS_EACH: usize = 300;

/// In English and in Russian.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Name(pub [String; 2]);

impl Name {
    /// As this base spells it.
    pub fn within(&self, base: &Base) -> &str {
        self.0.iter().find(|name| !base.sources(name).is_empty()).unwrap_or(&self.0[0])
    }
}

/// Traits go by their English names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profession {
    pub name: Name,
    /// The first is its type.
    pub high: Vec<String>,
    pub low: Vec<String>,
}

/// An invented person, whose whole consultation can be seen at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Client {
    pub name: Name,
    /// For each questionnaire's letter, a digit for each of its questions.
    pub questionnaires: BTreeMap<String, String>,
    pub tests: BTreeMap<String, f64>,
}

impl Client {
    /// Whatever else the base may ask, the client skips.
    pub fn answers_in(&self, base: &Base) -> Answers {
        let asked = (0..base.entries.len()).filter(|&entry| base.rule(entry).is_none());
        let skips = asked.map(|entry| (answer_key(&base.entries[entry].statement), None));
        let digits = self.questionnaires.iter().flat_map(|(letter, digits)| {
            digits
                .chars()
                .zip(1..)
                .map(move |(digit, number)| (format!("{letter}{number}"), digit.to_digit(10).map(f64::from)))
        });
        skips
            .chain(digits)
            .chain(self.tests.iter().map(|(procedure, score)| (test_key(procedure), Some(*score))))
            .collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Careers {
    /// From low to high.
    pub grades: Vec<Name>,
    /// The network's inputs, in the order that they are asked about.
    pub traits: Vec<Name>,
    pub professions: Vec<Profession>,
    pub clients: Vec<Client>,
}

impl Careers {
    pub fn grade(&self, value: Option<&Value>) -> Option<usize> {
        let word = value?.word.as_ref()?;
        self.grades.iter().position(|grade| grade.0.iter().any(|own| same_name(own, word)))
    }

    /// The traits that mark a profession out, each with its grade.
    pub fn profile(&self, profession: usize) -> Vec<(usize, usize)> {
        let Profession { high, low, .. } = &self.professions[profession];
        let graded = high.iter().map(|name| (name, self.grades.len() - 1)).chain(low.iter().map(|name| (name, 0)));
        graded
            .filter_map(|(name, grade)| Some((self.traits.iter().position(|own| own.0[0] == *name)?, grade)))
            .collect()
    }

    /// Imagined clients. Each has its profession's profile, with a trait now and then only middling; its other traits
    /// are by chance, and seldom high. Some have skipped a run of questions, so that the network learns to do without.
    pub fn table(&self) -> Table {
        let (mut table, mut random) = (Table::default(), Random::new(0, Stream::Clients));
        for name in &self.traits {
            let feature = table.add_feature(&name.0[0], Kind::Ordered);
            table.features[feature].values = self.grades.iter().map(|grade| grade.0[0].clone()).collect();
        }
        for (index, profession) in self.professions.iter().enumerate() {
            let (class, profile) = (table.ensure_class(&profession.name.0[0]), self.profile(index));
            for _ in 0..CLIENTS_EACH {
                let mut cells: Vec<Cell> =
                    self.traits.iter().map(|_| Cell::of_index([0, 0, 0, 1, 1, 1, 1, 2][random.below(8)])).collect();
                for &(own, grade) in &profile {
                    cells[own] = Cell::of_index(if random.below(6) == 0 { 1 } else { grade });
                }
                if random.below(5) == 0 {
                    cells[1 + random.below(self.traits.len() - 1)..].fill(Cell::UNKNOWN);
                }
                table.add_row("", Some(class), cells);
            }
        }
        table
    }

    /// The Methods tab's own network. An ordered category reaches it in the thermometer code.
    pub fn train(&self, progress: Progress) -> Trained {
        course::fit(&self.table(), &Plan { layers: Some(vec![32]), epochs: Some(8), ..Plan::default() }, 0, progress)
    }
}
