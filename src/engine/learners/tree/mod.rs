//! The inductive tree: each node asks about one feature, and each path from the root to a leaf is a rule.

mod gain;
mod grow;
mod regions;

use serde::{Deserialize, Serialize};

pub use gain::Candidate;
pub use grow::{Choice, MOST_DEPTH, Plan, grow};

use super::{Decoded, Learner};
use crate::engine::analysis::logic::Condition;
use crate::engine::cell::Cell;
use crate::engine::demons::Demons;
use crate::engine::plane::regions::Region;
use crate::engine::plane::{Plane, Window};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The parent, and what holds on the way from it.
    pub origin: Option<(usize, Condition)>,
    /// The examples of each class that reach it.
    pub counts: Vec<u32>,
    pub children: std::ops::Range<usize>,
    /// The features that could split it. A very large tree keeps them only for its upper nodes.
    pub candidates: Vec<Candidate>,
}

impl Node {
    pub fn examples(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The first of the most frequent classes.
    pub fn majority(&self) -> usize {
        let most = self.counts.iter().max();
        self.counts.iter().position(|count| Some(count) == most).unwrap_or(0)
    }

    pub fn errors(&self) -> u32 {
        self.examples() - self.counts.iter().max().unwrap_or(&0)
    }

    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    /// The share of each class that it has at all.
    pub fn shares(&self) -> impl Iterator<Item = f64> + '_ {
        self.counts.iter().filter(|&&count| count > 0).map(|&count| f64::from(count) / f64::from(self.examples()))
    }

    /// −Σ p·log₂ p, in bits.
    pub fn entropy(&self) -> f64 {
        self.shares().map(|share| -share * libm::log2(share)).sum::<f64>() + 0.0
    }
}

/// The nodes go level by level, the root first, which is also the order in which they were split.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// What a node asks, as the condition of its first branch.
    pub fn question(&self, node: usize) -> Option<Condition> {
        Some(self.nodes[self.nodes[node].children.clone().next()?].origin?.1)
    }

    /// Where a value leads. An unknown one takes the first of the largest branches, and one that no example here had
    /// leads nowhere.
    pub fn turn(&self, node: usize, cell: Cell) -> Option<usize> {
        let mut children = self.nodes[node].children.clone();
        match cell.known() {
            None => children.rev().max_by_key(|&child| self.nodes[child].examples()),
            Some(value) => {
                children.find(|&child| self.nodes[child].origin.is_some_and(|(_, own)| own.test.holds(value)))
            }
        }
    }

    /// The nodes that an object passes, from the root. The last one's majority is the verdict.
    pub fn path<'a>(&'a self, cells: &'a [Cell]) -> impl Iterator<Item = usize> + 'a {
        std::iter::successors(Some(0), |&node| self.turn(node, cells[self.question(node)?.feature]))
    }

    /// From a node up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(node), |&node| Some(self.nodes[node].origin?.0))
    }

    /// Which branch to take at each node on the way to this one. It names the node even after the tree is grown anew.
    pub fn address(&self, node: usize) -> Vec<usize> {
        let branch = |node: usize| Some(node - self.nodes[self.nodes[node].origin?.0].children.start);
        let mut address: Vec<usize> = self.ancestry(node).filter_map(branch).collect();
        address.reverse();
        address
    }

    /// All that holds at a node. Of two thresholds on the same side of a feature, only the tighter is kept.
    pub fn conditions(&self, node: usize) -> Vec<Condition> {
        let side = |own: &Condition| (own.feature, std::mem::discriminant(&own.test));
        let mut conditions: Vec<Condition> = Vec::new();
        for (_, own) in self.ancestry(node).filter_map(|node| self.nodes[node].origin) {
            if !conditions.iter().any(|deeper| side(deeper) == side(&own)) {
                conditions.insert(0, own);
            }
        }
        conditions
    }

    pub fn leaves(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].is_leaf())
    }

    /// The nodes that are split, in the order of splitting.
    pub fn splits(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.nodes.len()).filter(|&node| !self.nodes[node].is_leaf())
    }

    pub fn errors(&self) -> u32 {
        self.leaves().map(|leaf| self.nodes[leaf].errors()).sum()
    }

    pub fn depth(&self) -> usize {
        self.ancestry(self.nodes.len() - 1).count() - 1
    }

    /// The tree as it stood after this many splits.
    pub fn after(&self, splits: usize) -> Tree {
        let Some(next) = self.splits().nth(splits) else { return self.clone() };
        let mut nodes = self.nodes[..self.nodes[next].children.start].to_vec();
        nodes[next..].iter_mut().for_each(|node| node.children = 0..0);
        Tree { nodes }
    }
}

impl Learner for Tree {
    fn examine(&self, cells: &[Cell]) -> Demons {
        let mut demons = Demons::new(self.nodes[0].counts.len());
        self.verdict(cells).into_iter().for_each(|class| demons.scores[class] = 1.0);
        demons
    }

    fn verdict(&self, cells: &[Cell]) -> Option<usize> {
        self.path(cells).last().map(|node| self.nodes[node].majority())
    }

    fn size(&self) -> usize {
        self.nodes.len()
    }

    fn pieces(&self, space: &Decoded, plane: &Plane, window: &Window) -> Option<Vec<Region>> {
        Some(regions::pieces(self, space, plane, window))
    }
}
