//! The list of professions with their profiles, and the network that learns them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Progress;
use crate::engine::cell::Cell;
use crate::engine::learners::network::course::{self, Plan, Trained};
use crate::engine::random::{Random, Stream};
use crate::engine::rules::inference::{Answers, answer_key};
use crate::engine::rules::{Base, Statement, Value, key};
use crate::engine::table::{Kind, Table, same_name};

/// How many imagined clients of each profession the network learns from.
pub const CLIENTS_EACH: usize = 300;

/// In English and in Russian.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Name(pub [String; 2]);

/// Which of these names a value is, in either language.
pub fn place_among(names: &[Name], value: Option<&Value>) -> Option<usize> {
    let word = value?.word.as_ref()?;
    names.iter().position(|name| name.0.iter().any(|own| same_name(own, word)))
}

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
    /// The client skips whatever an edit has added to the base, or left without the client's option.
    pub fn answers_in(&self, base: &Base) -> Answers {
        let answer = |statement: &Statement| match statement {
            Statement::Test { procedure, .. } => self.tests.get(procedure).copied(),
            Statement::Question { fact, options, .. } => {
                let (letter, number) = fact.split_at_checked(1)?;
                let digit = self
                    .questionnaires
                    .get(&key(letter))?
                    .chars()
                    .nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
                digit.to_digit(10).filter(|&place| place as usize <= options.len()).map(f64::from)
            }
            _ => None,
        };
        let asked = (0..base.entries.len()).filter(|&entry| base.rule(entry).is_none());
        asked.map(|entry| &base.entries[entry].statement).map(|own| (answer_key(own), answer(own))).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Careers {
    /// From low to high.
    pub grades: Vec<Name>,
    /// What rules conclude of a profession, from the best to the worst.
    pub verdicts: Vec<Name>,
    /// The network's inputs, in the order that they are asked about.
    pub traits: Vec<Name>,
    pub professions: Vec<Profession>,
    pub clients: Vec<Client>,
}

impl Careers {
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
