//! Which plane to draw: the student's choice, or the one that places most examples rightly.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Plane;
use super::regions::Slice;
use crate::engine::coding::Coding;
use crate::engine::demons::{Classifier, order_by};
use crate::engine::examples::Examples;
use crate::engine::influence::influence;
use crate::engine::limits::MAX_MAGNITUDE;
use crate::engine::matrix::Matrix;

/// The work that the search for the best plane may take: a few milliseconds.
const SEARCH_BUDGET: u64 = 1_500_000;

/// Inputs and rows are given by index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaneChoice {
    Inputs {
        axes: [usize; 2],
        /// The other inputs are held at this example's values, or else at their means.
        like: Option<usize>,
        /// Held values that the student has changed.
        changed: Vec<(usize, f64)>,
    },
    Through([usize; 3]),
    Principal,
}

impl PlaneChoice {
    pub fn of_inputs(axes: [usize; 2]) -> PlaneChoice {
        PlaneChoice::Inputs { axes, like: None, changed: Vec::new() }
    }

    /// Whether the table has all that the choice refers to.
    pub fn fits(&self, coding: &Coding, rows: usize) -> bool {
        let is_input = |input: &usize| *input < coding.free_inputs();
        let is_row = |row: &usize| *row < rows;
        match self {
            PlaneChoice::Inputs { axes, like, changed } => {
                axes.iter().all(is_input)
                    && like.iter().all(is_row)
                    && changed.iter().all(|(input, value)| is_input(input) && value.abs() <= MAX_MAGNITUDE)
            }
            PlaneChoice::Through(rows) => rows.iter().all(is_row),
            PlaneChoice::Principal => true,
        }
    }

    pub fn plane(&self, examples: &Examples) -> Plane {
        match self {
            PlaneChoice::Inputs { axes, like, changed } => {
                let mut held = like.map_or_else(|| means(examples), |row| examples.dense(row));
                for &(input, value) in changed {
                    held[input] = value;
                }
                Plane::of_inputs(*axes, held)
            }
            PlaneChoice::Through(rows) => Plane::through(examples, *rows),
            PlaneChoice::Principal => Plane::principal(examples),
        }
    }
}

/// The inputs' means over the examples, or over a large sample of them.
fn means(examples: &Examples) -> Vec<f64> {
    examples.mean(&examples.sample(2_000))
}

/// The best plane of each kind that the table allows, the best of all first. Among equals, two features come
/// first, since their axes are the easiest to read.
pub fn best_planes(
    classifier: Arc<dyn Classifier>,
    matrix: &Matrix,
    coding: &Coding,
    examples: &Examples,
) -> Vec<PlaneChoice> {
    let free = coding.free_inputs();
    if free <= 2 {
        let pair = (free > 0).then(|| PlaneChoice::of_inputs([0, free - 1]));
        return pair.into_iter().collect();
    }
    let rows = examples.sample(150);
    let placed_rightly = |plane: &Plane| {
        let slice = Slice::new(classifier.clone(), plane);
        let is_right = |row: &&usize| slice.winner_at(plane.place(examples.vector(**row))) == examples.class(**row);
        rows.iter().filter(is_right).count() as f64
    };
    let plane_work = rows.len() as u64 * examples.row_cost() / 4 + (3 * examples.inputs * examples.classes) as u64;
    let tries = (SEARCH_BUDGET / plane_work.max(1)).clamp(3, 120) as usize;
    let held = means(examples);

    let pairs = pairs_of(&order_by(&influence(matrix, examples, &rows)[..free], |influence| -influence))
        .take(tries)
        .collect::<Vec<_>>();
    let triples = triples_of(&typical_rows(examples, &rows)).take(tries).collect::<Vec<_>>();
    let kinds: [Vec<PlaneChoice>; 3] = [
        pairs.into_iter().map(PlaneChoice::of_inputs).collect(),
        vec![PlaneChoice::Principal],
        triples.into_iter().map(PlaneChoice::Through).collect(),
    ];
    let mut best: Vec<PlaneChoice> = Vec::new();
    let mut counts: Vec<f64> = Vec::new();
    for choices in kinds {
        let count = |choice: &PlaneChoice| match choice {
            PlaneChoice::Inputs { axes, .. } => placed_rightly(&Plane::of_inputs(*axes, held.clone())),
            other => placed_rightly(&other.plane(examples)),
        };
        let placed: Vec<f64> = choices.iter().map(count).collect();
        if let Some(&top) = order_by(&placed, |count| -count).first() {
            best.push(choices[top].clone());
            counts.push(placed[top]);
        }
    }
    order_by(&counts, |count| -count).into_iter().map(|kind| best[kind].clone()).collect()
}

/// A row of each class first, then the others.
fn typical_rows(examples: &Examples, rows: &[usize]) -> Vec<usize> {
    let is_first = |row: &usize| rows.iter().find(|other| examples.class(**other) == examples.class(*row)) == Some(row);
    let (mut firsts, others): (Vec<usize>, Vec<usize>) = rows.iter().copied().partition(is_first);
    firsts.extend(others);
    firsts
}

/// Every pair, those of the earliest items first.
fn pairs_of(items: &[usize]) -> impl Iterator<Item = [usize; 2]> + '_ {
    (1..items.len()).flat_map(move |b| (0..b).map(move |a| [items[a].min(items[b]), items[a].max(items[b])]))
}

fn triples_of(items: &[usize]) -> impl Iterator<Item = [usize; 3]> + '_ {
    (2..items.len()).flat_map(move |c| pairs_of(&items[..c]).map(move |[a, b]| [a, b, items[c]]))
}
