//! A student's work with their name on it, and what the teacher's desk makes of it.

use serde::{Deserialize, Serialize};

use crate::experiment::assignment::{Checklist, Conclusions, LEAST_WORDS};
use crate::experiment::document::{Document, to_json};
use crate::experiment::task::{Task, Variant, seed_of};

/// Kept outside the experiment, so that no link can carry it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    pub name: String,
    pub group: String,
    pub teacher: String,
    pub institution: String,
}

/// An experiment file with one more field, which opening it ignores.
pub fn to_file(student: &Student, document: &Document) -> String {
    format!("{{\"student\":{},{}", to_json(student), &document.to_json()[1..])
}

/// Every figure here comes from replaying the work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub student: Student,
    pub document: Document,
    pub checklist: Checklist,
    /// Classes, features and rows.
    pub size: [usize; 3],
    pub errors: u32,
    pub shape: String,
    /// The shape of the table that this student was given.
    pub given_shape: Option<String>,
    pub task: Task,
    /// Training used other settings than the task had locked.
    pub broke_lock: bool,
}

impl Checked {
    /// Whether its variant was drawn for another name than the one on it.
    pub fn has_foreign_variant(&self) -> bool {
        let seed = self.document.cover.sections.get::<Variant>().seed;
        !self.student.name.is_empty() && seed.is_some_and(|seed| seed != seed_of(&self.student.name))
    }
}

/// What the desk notes about a hand-in beside the others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    /// The other hand-ins with the same table, renamed or reordered.
    pub twins: Vec<usize>,
    /// The other hand-ins with the same conclusions, word for word.
    pub echoes: Vec<usize>,
    /// Its task is not the one that most hand-ins have.
    pub other_task: bool,
}

pub fn flags(pile: &[Option<&Checked>]) -> Vec<Flags> {
    let sharing = |own: &&Checked| pile.iter().flatten().filter(|other| other.task == own.task).count();
    let common = pile.iter().rev().flatten().copied().max_by_key(sharing).map(|checked| &checked.task);
    // A hand-in's word that its table was given counts only if it has the common task.
    let was_given = |own: &Checked| Some(&own.task) == common && own.given_shape.as_ref() == Some(&own.shape);
    let words = |own: &Checked| -> Vec<String> {
        own.document.cover.sections.get::<Conclusions>().0.split_whitespace().map(str::to_lowercase).collect()
    };
    let conclusions: Vec<Vec<String>> = pile.iter().map(|own| own.map(words).unwrap_or_default()).collect();
    let flags = |(index, own): (usize, &Option<&Checked>)| {
        let Some(own) = own else { return Flags::default() };
        // One student may hand in both a report and a file.
        let is_author = |other: &Checked| !own.student.name.is_empty() && other.student == own.student;
        let others = || {
            pile.iter()
                .enumerate()
                .filter_map(|(at, other)| Some((at, other.filter(|other| at != index && !is_author(other))?)))
        };
        let twins = others().filter(|(_, other)| other.shape == own.shape && !(was_given(own) && was_given(other)));
        let echoes = others()
            .filter(|&(at, _)| conclusions[index].len() >= LEAST_WORDS && conclusions[at] == conclusions[index]);
        Flags {
            twins: twins.map(|(at, _)| at).collect(),
            echoes: echoes.map(|(at, _)| at).collect(),
            other_task: Some(&own.task) != common,
        }
    };
    pile.iter().enumerate().map(flags).collect()
}
