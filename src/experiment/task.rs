//! A teacher's task, and the variants of it that students get.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::assignment::Step;
use super::document::Document;
use super::rules::Rules;
use super::sections::Section;
use super::view::Tab;
use crate::engine::limits::{Limit, MAX_CLASSES};
use crate::engine::random::{Random, Stream};
use crate::engine::settings::Settings;
use crate::engine::table::{Row, Table};

pub const MOST_INSTRUCTIONS: usize = 4_000;

/// The default is the practicum's own assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub title: String,
    pub instructions: String,
    pub classes: usize,
    pub features: usize,
    pub by_hand: usize,
    pub required: Vec<Step>,
    pub variants: bool,
    /// The [`shape`] of the table that the task gave, and the settings, for the desk to compare with.
    pub given: Option<(String, Settings)>,
}

impl Default for Task {
    fn default() -> Task {
        let required = Step::ALL.into_iter().filter(|step| *step != Step::Study).collect();
        Task {
            title: String::new(),
            instructions: String::new(),
            classes: 6,
            features: 7,
            by_hand: 3,
            required,
            variants: false,
            given: None,
        }
    }
}

impl Section for Task {
    const KEY: &'static str = "task";

    fn is_valid(&self) -> bool {
        let is_short = self.instructions.chars().count() <= MOST_INSTRUCTIONS
            && self.title.chars().count() <= Limit::NameLength.most();
        is_short && self.classes <= MAX_CLASSES && self.features <= Limit::Features.most() && self.by_hand <= 100
    }
}

/// A task being written, kept in the teacher's own experiment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub task: Task,
    pub rules: Rules,
    /// Students begin with an empty table instead of the open one.
    pub blank: bool,
}

impl Section for Draft {
    const KEY: &'static str = "draft";

    fn is_valid(&self) -> bool {
        self.task.is_valid()
    }
}

impl Draft {
    /// What a student opens: the table and settings, with no training, on the assignment's page.
    pub fn document(&self, mut start: Document) -> Document {
        let task = Task { given: Some((shape(&start.table), start.settings)), ..self.task.clone() };
        start.cover.sections.set(&task);
        start.cover.rules = Rules { is_task: true, ..self.rules.clone() };
        if !task.title.is_empty() {
            start.cover.name = task.title;
        }
        (start.view.tab, start.view.checklist) = (Tab::Assignment, true);
        start
    }
}

/// Which variant a student got. It keeps the seed, not the name that gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    pub seed: Option<u32>,
    pub shape: String,
}

impl Section for Variant {
    const KEY: &'static str = "variant";
}

/// FNV-1a. It must give the same in every release, which the standard library's hashers do not promise.
pub fn hash(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts
        .into_iter()
        .flat_map(u64::to_le_bytes)
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The same for a name whatever its letter case, spacing and order of words.
pub fn seed_of(student: &str) -> u32 {
    let word = |word: &str| hash(word.chars().flat_map(char::to_lowercase).map(u64::from));
    (unordered(student.split_whitespace().map(word)) >> 16) as u32 % 1_000_000
}

/// A student's own version: its own seed and order of rows, and a choice of the classes that the task can spare.
pub fn variant(task_document: &Document, seed: u32) -> Document {
    let (mut document, mut random) = (task_document.clone(), Random::new(seed, Stream::Variant));
    let (task, given): (Task, &Table) = (document.cover.sections.get(), &task_document.table);
    // A table that the student has made their own is not the task's to cut.
    if task.given.as_ref().is_some_and(|(given_shape, _)| *given_shape != shape(given)) {
        document.cover.sections.set(&Variant { seed: Some(seed), shape: String::new() });
        document.settings.seed = seed;
        return document;
    }
    let mut classes: Vec<usize> = (0..given.classes.len()).collect();
    random.shuffle(&mut classes);
    let is_filled = given.rows.iter().any(|row| row.cells.iter().any(|cell| cell.known() != Some(0.0)));
    classes
        .truncate(task.classes.max(2).max(given.classes.len() - if is_filled { given.classes.len() / 4 } else { 0 }));
    let mut rows: Vec<usize> =
        (0..given.rows.len()).filter(|&row| given.class_of(row).is_none_or(|class| classes.contains(&class))).collect();
    if is_filled {
        random.shuffle(&mut rows);
    }
    // Rows stand in the order of their ids, so the shuffled ones take those of the places they move to.
    let moved = rows
        .iter()
        .zip(&given.rows)
        .map(|(&row, place)| Arc::new(Row { id: place.id, ..Row::clone(&given.rows[row]) }));
    let mut table = Table { rows: moved.collect(), ..given.clone() };
    table.drop_empty_classes();
    document.cover.sections.set(&Variant { seed: Some(seed), shape: shape(&table) });
    (document.table, document.settings.seed) = (Arc::new(table), seed);
    document
}

fn unordered(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.map(|own| hash([own, own >> 32])).fold(0, u64::wrapping_add)
}

/// The same for two tables that differ only in their names and in the order of rows, features and classes. Rows,
/// columns and classes are each described by those they meet, a few times over (colour refinement).
pub fn shape(table: &Table) -> String {
    let features: Vec<usize> = table.used_features().map(|(index, _)| index).collect();
    let (mut rows, mut columns): (Vec<u64>, Vec<u64>) = (vec![0; table.rows.len()], vec![0; features.len()]);
    for _ in 0..3 {
        let mut classes = vec![0_u64; table.classes.len()];
        (0..rows.len()).for_each(|row| {
            table
                .class_of(row)
                .into_iter()
                .for_each(|class| classes[class] = classes[class].wrapping_add(hash([rows[row]])))
        });
        let mut next: Vec<u64> =
            (0..rows.len()).map(|row| table.class_of(row).map_or(0, |class| classes[class])).collect();
        for (column, &feature) in columns.iter_mut().zip(&features) {
            // A category's value has no meaning but the rows that share it.
            let mut values = vec![0_u64; table.features[feature].values.len()];
            for (row, value) in
                table.rows.iter().enumerate().filter_map(|(row, own)| Some((row, own.cells[feature].index()?)))
            {
                values.get_mut(value).into_iter().for_each(|own| *own = own.wrapping_add(hash([rows[row]])));
            }
            let cell = |row: usize| {
                table.rows[row].cells[feature]
                    .known()
                    .map_or(1, |value| values.get(value as usize).copied().unwrap_or(value.to_bits()))
            };
            *column = unordered((0..rows.len()).map(|row| hash([cell(row), rows[row]])));
            (0..rows.len()).for_each(|row| next[row] = next[row].wrapping_add(hash([cell(row), *column])));
        }
        rows = next;
    }
    base62::encode(unordered(rows.into_iter()))
}
