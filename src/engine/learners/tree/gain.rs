//! Information gain: by how much a feature's answer lowers the entropy of a node's classes.

use serde::{Deserialize, Serialize};

use crate::engine::table::{Kind, Table};

/// Gains that differ by less are equal: the difference is rounding.
pub const EQUAL: f64 = 1e-9;

const UNKNOWN: u32 = u32::MAX;

/// The best split of a node by one feature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub feature: usize,
    /// `None` for a category, which has a branch for each value.
    pub threshold: Option<f64>,
    pub branches: usize,
    /// In bits. It is found among the examples whose value is known, and multiplied by their share.
    pub gain: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The place of the example's value among the feature's distinct values.
    pub rank: u32,
    pub example: u16,
    pub class: u8,
}

/// One feature's values. Each node owns a stretch of `entries`, sorted by value, so no node has to sort again.
pub struct Column {
    pub feature: usize,
    is_category: bool,
    pub values: Vec<f64>,
    pub entries: Vec<Entry>,
}

impl Column {
    /// `examples` are rows with their classes.
    pub fn new(table: &Table, feature: usize, examples: &[(usize, u8)]) -> Column {
        let value = |&(row, _): &(usize, u8)| table.rows[row].cells[feature].known().unwrap_or(f64::INFINITY);
        let mut sorted: Vec<(f64, u16)> = examples.iter().map(value).zip(0..).collect();
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut values: Vec<f64> = Vec::new();
        let entry = |&(value, example): &(f64, u16)| {
            if value.is_finite() && values.last() != Some(&value) {
                values.push(value);
            }
            let rank = if value.is_finite() { values.len() as u32 - 1 } else { UNKNOWN };
            Entry { rank, example, class: examples[usize::from(example)].1 }
        };
        let entries = sorted.iter().map(entry).collect();
        Column { feature, is_category: table.features[feature].kind == Kind::Category, values, entries }
    }

    /// A stretch's entries with known values, and those with unknown ones.
    pub fn within(&self, stretch: std::ops::Range<usize>) -> (&[Entry], &[Entry]) {
        let entries = &self.entries[stretch];
        entries.split_at(entries.partition_point(|entry| entry.rank != UNKNOWN))
    }
}

/// Works with n·H, a set's size times its entropy. That is n·log₂ n − Σ c·log₂ c over the classes' counts c, so
/// moving one example across a threshold changes only two of its terms.
pub struct Scales {
    /// n·log₂ n for every count.
    terms: Vec<f64>,
    left: Vec<u32>,
    right: Vec<u32>,
}

impl Scales {
    pub fn new(examples: usize, classes: usize) -> Scales {
        let terms = (0..=examples).map(|count| count as f64 * libm::log2(count.max(1) as f64)).collect();
        Scales { terms, left: vec![0; classes], right: vec![0; classes] }
    }

    fn disorder(&self, counts: &[u32]) -> f64 {
        let term = |count: u32| self.terms[count as usize];
        term(counts.iter().sum()) - counts.iter().map(|&count| term(count)).sum::<f64>()
    }

    /// `None` if all the node's examples have the same value.
    pub fn weigh(&mut self, column: &Column, stretch: std::ops::Range<usize>, counts: &[u32]) -> Option<Candidate> {
        let (size, (known, unknown)) = (stretch.len() as f64, column.within(stretch));
        if known.first()?.rank == known.last()?.rank {
            return None;
        }
        self.right.copy_from_slice(counts);
        unknown.iter().for_each(|entry| self.right[usize::from(entry.class)] -= 1);
        let before = self.disorder(&self.right);
        let (after, branches, threshold) = if column.is_category {
            let (after, branches) = self.by_value(known);
            (after, branches, None)
        } else {
            let (after, cut) = self.by_threshold(known, before);
            let [below, above] = [cut - 1, cut].map(|at| column.values[known[at].rank as usize]);
            // Halfway between two neighbouring numbers can round up to the larger.
            (after, 2, Some(Some((below + above) / 2.0).filter(|middle| *middle < above).unwrap_or(below)))
        };
        Some(Candidate { feature: column.feature, threshold, branches, gain: (before - after).max(0.0) / size })
    }

    fn by_value(&mut self, known: &[Entry]) -> (f64, usize) {
        let (mut after, mut branches): (f64, usize) = (0.0, 0);
        for branch in known.chunk_by(|a, b| a.rank == b.rank) {
            self.left.fill(0);
            branch.iter().for_each(|entry| self.left[usize::from(entry.class)] += 1);
            (after, branches) = (after + self.disorder(&self.left), branches + 1);
        }
        (after, branches)
    }

    /// The least disorder that a threshold leaves, and how many examples lie below the lowest such threshold.
    fn by_threshold(&mut self, known: &[Entry], before: f64) -> (f64, usize) {
        let (terms, total) = (&self.terms, known.len());
        let mut class_terms = terms[total] - before;
        let mut best: (f64, usize) = (f64::INFINITY, 1);
        self.left.fill(0);
        for (below, pair) in (1..).zip(known.windows(2)) {
            let class = usize::from(pair[0].class);
            let (left, right) = (self.left[class] as usize, self.right[class] as usize);
            class_terms += (terms[left + 1] - terms[left]) + (terms[right - 1] - terms[right]);
            (self.left[class], self.right[class]) = (left as u32 + 1, right as u32 - 1);
            let after = terms[below] + terms[total - below] - class_terms;
            if after < best.0 - EQUAL * total as f64 && pair[0].rank != pair[1].rank {
                best = (after, below);
            }
        }
        best
    }
}
