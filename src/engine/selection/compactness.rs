//! Compactness: good features keep each class's examples close together, and the classes far apart.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::space::Space;
use crate::engine::Progress;
use crate::engine::learners::folds;
use crate::engine::learners::neighbours::{BLOCK, Block};
use crate::engine::table::Table;

/// Stands for a spread of zero, which makes D endless. Such subsets are then ranked by their distances alone.
const NO_SPREAD: f64 = 1e-12;

/// A D from here up has a zero under its line.
pub const ENDLESS: f64 = 1e5;

/// For each two classes, the mean distance W(i, j) between an example of one and of the other. On the diagonal is Wᵢ,
/// over the pairs within a class; it is 0 for a class of one example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread(pub Vec<Vec<f64>>);

impl Spread {
    pub(super) fn of(space: &Space, subset: &[usize]) -> Spread {
        let (subspace, classes, count) = (space.along(subset), &space.classes, space.class_count);
        // For each class, the sum of its examples' distances to each point.
        let mut reach: Vec<Vec<Block>> = vec![vec![[f32x4::ZERO; BLOCK / 4]; classes.len().div_ceil(BLOCK)]; count];
        for (point, &class) in classes.iter().enumerate() {
            let probe = subspace.points.point(point);
            for (sums, block) in reach[class].iter_mut().zip(subspace.points.blocks()) {
                sums.iter_mut()
                    .zip(subspace.squared_distances(&probe, block))
                    .for_each(|(sum, square)| *sum += square.sqrt());
            }
        }
        let sizes: Vec<f64> =
            (0..count).map(|class| classes.iter().filter(|own| **own == class).count() as f64).collect();
        let means = |(class, reach): (usize, &Vec<Block>)| {
            let mut means = vec![0.0; count];
            for (&sum, &other) in bytemuck::cast_slice::<Block, f32>(reach).iter().zip(classes) {
                means[other] += f64::from(sum) / ((sizes[class] - f64::from(class == other)) * sizes[other]).max(1.0);
            }
            means
        };
        Spread(reach.iter().enumerate().map(means).collect())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.0.len()).flat_map(|i| (i + 1..self.0.len()).map(move |j| (i, j)))
    }

    /// D = W(i, j) / (Wᵢ + Wⱼ).
    pub fn between(&self, i: usize, j: usize) -> f64 {
        self.0[i][j] / (self.0[i][i] + self.0[j][j]).max(NO_SPREAD)
    }

    fn over_pairs(&self, value: impl Fn(usize, usize) -> f64) -> f64 {
        self.pairs().map(|(i, j)| value(i, j)).sum::<f64>() / self.pairs().count().max(1) as f64
    }

    /// The mean D over the pairs of classes. The larger the better. One pair with no spread would make that endless,
    /// however mixed the others are; so then the means are taken first, and divided after.
    pub fn criterion(&self) -> f64 {
        let within = |i: usize, j: usize| self.0[i][i] + self.0[j][j];
        match self.pairs().any(|(i, j)| within(i, j) <= NO_SPREAD) {
            true => self.over_pairs(|i, j| self.0[i][j]) / self.over_pairs(within).max(NO_SPREAD),
            false => self.over_pairs(|i, j| self.between(i, j)),
        }
    }

    /// The mean Wᵢ, the mean W(i, j), and the criterion.
    pub fn summary(&self) -> [f64; 3] {
        [
            self.over_pairs(|i, j| (self.0[i][i] + self.0[j][j]) / 2.0),
            self.over_pairs(|i, j| self.0[i][j]),
            self.criterion(),
        ]
    }
}

fn sampled(table: &Table, seed: u32) -> Space {
    Space::new(&table.with_rows(&folds::sample(table, super::SAMPLE, seed)))
}

/// Of all the features in use together: in standard deviations, or for one feature in its own units.
pub fn together(table: &Table, seed: u32) -> Spread {
    let space = sampled(table, seed);
    in_own_units(&space, &(0..space.axes.len()).collect::<Vec<usize>>())
}

/// The summary of each feature in use.
pub fn one_by_one(table: &Table, seed: u32, progress: Progress) -> Vec<[f64; 3]> {
    let space = sampled(table, seed);
    let summary = |axis: usize| {
        progress(axis as f64 / space.axes.len() as f64);
        in_own_units(&space, &[axis]).summary()
    };
    (0..space.axes.len()).map(summary).collect()
}

fn in_own_units(space: &Space, subset: &[usize]) -> Spread {
    let mut spread = Spread::of(space, subset);
    if let [axis] = subset {
        spread.0.iter_mut().flatten().for_each(|distance| *distance *= space.axes[*axis].unit());
    }
    spread
}
