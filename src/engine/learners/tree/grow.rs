//! Growing a tree: a pure set of examples is a leaf; any other is split by one feature, and so on for each part.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::gain::{Candidate, Column, EQUAL, Entry, Scales};
use super::{Node, Tree};
use crate::engine::analysis::logic::{Condition, Test};
use crate::engine::learners::Progress;
use crate::engine::table::{Id, Table};

/// Without a limit, a table could make a chain as long as itself, in quadratic time.
pub const MOST_DEPTH: usize = 50;

/// How many lines of gain tables a tree keeps.
const MOST_CANDIDATES: usize = 20_000;

/// How a node's feature is chosen. Among equals, the first in the table wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// ID3.
    #[default]
    Gain,
    Listed,
    Branches,
    /// A node is split only once the student has picked its feature.
    Student,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub choice: Choice,
    pub depth: usize,
    /// The student's features, by the nodes' addresses. They overrule `choice`.
    pub picks: Vec<(Vec<usize>, Id)>,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { choice: Choice::Gain, depth: MOST_DEPTH, picks: Vec::new() }
    }
}

impl Choice {
    pub const ALL: [Choice; 4] = [Choice::Gain, Choice::Listed, Choice::Branches, Choice::Student];

    fn among(self, candidates: &[Candidate]) -> Option<Candidate> {
        let first_best = |merit: fn(&Candidate) -> f64| {
            candidates
                .iter()
                .copied()
                .reduce(|best, next| if merit(&next) > merit(&best) + EQUAL { next } else { best })
        };
        match self {
            Choice::Gain => first_best(|candidate| candidate.gain),
            Choice::Listed => candidates.first().copied(),
            Choice::Branches => first_best(|candidate| candidate.branches as f64),
            Choice::Student => None,
        }
    }
}

struct Nursery {
    tree: Tree,
    columns: Vec<Column>,
    /// Each node's stretch of every column, and its depth.
    stretches: Vec<(Range<usize>, usize)>,
    /// The branch that each example takes in the split being made.
    branch_of: Vec<u16>,
    spare: Vec<Entry>,
}

pub fn grow(table: &Table, plan: &Plan, progress: Progress) -> Tree {
    let examples: Vec<(usize, u8)> =
        (0..table.rows.len()).filter_map(|row| Some((row, table.class_of(row)? as u8))).collect();
    let counts = table.class_sizes().into_iter().map(|size| size as u32).collect();
    let mut nursery = Nursery {
        tree: Tree { nodes: vec![Node { origin: None, counts, children: 0..0, candidates: Vec::new() }] },
        columns: table.used_features().map(|(feature, _)| Column::new(table, feature, &examples)).collect(),
        stretches: vec![(0..examples.len(), 0)],
        branch_of: vec![0; examples.len()],
        spare: vec![Entry::default(); examples.len()],
    };
    let mut scales = Scales::new(examples.len(), table.classes.len());
    let (mut node, mut settled, mut kept): (usize, usize, usize) = (0, 0, 0);
    while let Some((stretch, depth)) = nursery.stretches.get(node).cloned() {
        let own = &nursery.tree.nodes[node];
        let candidates: Vec<Candidate> = match own.errors() > 0 && depth < plan.depth {
            true => {
                nursery.columns.iter().filter_map(|column| scales.weigh(column, stretch.clone(), &own.counts)).collect()
            }
            false => Vec::new(),
        };
        let picked = (!plan.picks.is_empty()).then(|| nursery.tree.address(node)).and_then(|address| {
            let (_, id) = plan.picks.iter().find(|(at, _)| *at == address)?;
            candidates.iter().copied().find(|candidate| table.features[candidate.feature].id == *id)
        });
        match picked.or_else(|| plan.choice.among(&candidates)) {
            Some(chosen) => nursery.split(node, chosen),
            None => settled += stretch.len(),
        }
        kept += candidates.len();
        if kept <= MOST_CANDIDATES {
            nursery.tree.nodes[node].candidates = candidates;
        }
        if node % 64 == 0 {
            progress(settled as f64 / examples.len().max(1) as f64);
        }
        node += 1;
    }
    nursery.tree
}

impl Nursery {
    fn split(&mut self, node: usize, Candidate { feature, threshold, .. }: Candidate) {
        let (stretch, depth) = self.stretches[node].clone();
        let Some(column) = self.columns.iter().find(|column| column.feature == feature) else { return };
        let (known, unknown) = column.within(stretch.clone());
        let value = |entry: &Entry| column.values[entry.rank as usize];
        let branches: Vec<(Test, &[Entry])> = match threshold {
            Some(threshold) => {
                let (below, above) = known.split_at(known.partition_point(|entry| value(entry) <= threshold));
                vec![(Test::AtMost(threshold), below), (Test::Above(threshold), above)]
            }
            None => {
                known.chunk_by(|a, b| a.rank == b.rank).map(|same| (Test::Is(value(&same[0]) as usize), same)).collect()
            }
        };
        let largest = (0..branches.len()).rev().max_by_key(|&branch| branches[branch].1.len());
        let first = self.tree.nodes.len();
        let mut starts: Vec<usize> = Vec::new();
        let mut size: usize = 0;
        for (branch, (test, own)) in branches.into_iter().enumerate() {
            let mut counts: Vec<u32> = vec![0; self.tree.nodes[0].counts.len()];
            starts.push(size);
            for entry in own.iter().chain(if Some(branch) == largest { unknown } else { &[] }) {
                self.branch_of[usize::from(entry.example)] = branch as u16;
                counts[usize::from(entry.class)] += 1;
                size += 1;
            }
            let origin = Some((node, Condition { feature, test }));
            self.tree.nodes.push(Node { origin, counts, children: 0..0, candidates: Vec::new() });
            self.stretches.push((stretch.start + starts[branch]..stretch.start + size, depth + 1));
        }
        self.tree.nodes[node].children = first..self.tree.nodes.len();
        self.share_out(stretch, &starts);
    }

    /// Moves each column's entries to their branches' stretches, keeping their order.
    fn share_out(&mut self, stretch: Range<usize>, starts: &[usize]) {
        let mut next = starts.to_vec();
        for column in &mut self.columns {
            let entries = &mut column.entries[stretch.clone()];
            next.copy_from_slice(starts);
            for entry in entries.iter() {
                let place = &mut next[usize::from(self.branch_of[usize::from(entry.example)])];
                self.spare[*place] = *entry;
                *place += 1;
            }
            entries.copy_from_slice(&self.spare[..entries.len()]);
        }
    }
}
