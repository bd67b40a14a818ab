//! Judging a clustering: how many clusters the data has, and how they agree with the true classes.

use serde::{Deserialize, Serialize};

use super::Progress;
use super::kmeans::{self, Clustering, MOST_ROUNDS};
use super::points::{Points, squared_distance};
use crate::engine::demons::{Classifier, Demons};
use crate::engine::plane::dot;
use crate::engine::random::spread;
use crate::engine::table::Table;

/// The counts of clusters that a survey tries.
const SURVEYED: usize = 10;

/// A silhouette measures every pair, so it is taken over a sample.
const SILHOUETTE_POINTS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// `None` is as many as there are classes, or three.
    pub k: Option<usize>,
    pub rounds: usize,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { k: None, rounds: MOST_ROUNDS }
    }
}

impl Plan {
    pub fn count(self, table: &Table) -> usize {
        self.k.unwrap_or(if table.classes.len() < 2 { 3 } else { table.classes.len() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub k: usize,
    pub spread: f64,
    pub silhouette: Option<f64>,
}

/// Stops where the points have no more distinct places.
pub fn survey(points: &Points, seed: u32, progress: Progress) -> Vec<Trial> {
    let trial = |k: usize| {
        progress(k as f64 / SURVEYED as f64);
        let clustering = kmeans::best_of_starts(points, k, seed, MOST_ROUNDS);
        let silhouette = (k > 1).then(|| silhouette(points, &clustering.clusters, k));
        (clustering.count() == k).then(|| Trial { k, spread: clustering.spread(), silhouette })
    };
    (1..=SURVEYED).map_while(trial).collect()
}

/// The k of the first largest silhouette.
pub fn suggested(trials: &[Trial]) -> Option<usize> {
    let scored = trials.iter().rev().filter_map(|trial| Some((trial.k, trial.silhouette?)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(k, _)| k)
}

/// The mean of (b − a) / max(a, b), where a is a point's mean distance to its own cluster and b to the nearest other.
pub fn silhouette(points: &Points, clusters: &[u8], k: usize) -> f64 {
    let sample: Vec<usize> = spread(points.count(), SILHOUETTE_POINTS).collect();
    let of_point = |&point: &usize| {
        let mut sums: Vec<(f64, f64)> = vec![(0.0, 0.0); k];
        for &other in sample.iter().filter(|&&other| other != point) {
            let (sum, count) = &mut sums[usize::from(clusters[other])];
            (*sum, *count) =
                (*sum + f64::from(squared_distance(points.point(point), points.point(other)).sqrt()), *count + 1.0);
        }
        let (own, mean) = (usize::from(clusters[point]), |cluster: usize| sums[cluster].0 / sums[cluster].1);
        let other = (0..k).filter(|&cluster| cluster != own).map(mean).fold(f64::NAN, f64::min);
        // A point alone in its cluster counts as 0.
        Some((other - mean(own)) / other.max(mean(own))).filter(|value| value.is_finite()).unwrap_or(0.0)
    };
    sample.iter().map(of_point).sum::<f64>() / sample.len().max(1) as f64
}

/// Counts by cluster, then by true class.
pub fn crosstab(table: &Table, clustering: &Clustering) -> Vec<Vec<u32>> {
    let mut counts = vec![vec![0; table.classes.len()]; clustering.count()];
    for (row, &cluster) in clustering.clusters.iter().enumerate() {
        table.class_of(row).into_iter().for_each(|class| counts[usize::from(cluster)][class] += 1);
    }
    counts
}

/// The share of examples that are of their cluster's commonest class.
pub fn purity(crosstab: &[Vec<u32>]) -> f64 {
    let commonest: u32 = crosstab.iter().filter_map(|counts| counts.iter().max()).sum();
    f64::from(commonest) / f64::from(crosstab.iter().flatten().sum::<u32>().max(1))
}

/// The table with a class for each of these names, and each row in its cluster's.
pub fn as_classes(table: &Table, names: &[String], clusters: &[u8]) -> Table {
    let mut relabelled = Table { classes: Vec::new(), ..table.clone() };
    names.iter().for_each(|name| _ = relabelled.ensure_class(name));
    for (row, &cluster) in clusters.iter().enumerate() {
        relabelled.row_mut(row).class = Some(relabelled.classes[usize::from(cluster)].id);
    }
    relabelled
}

/// The nearest centre wins. Less the same x·x for all, minus the squared distance is linear: 2·c·x − c·c.
pub struct NearestCentre(pub Vec<Vec<f64>>);

impl Classifier for NearestCentre {
    fn examine(&self, inputs: &[f64]) -> Demons {
        Demons {
            scores: self.0.iter().map(|centre| 2.0 * dot(centre, inputs) - dot(centre, centre)).collect(),
            correction: 1.0,
        }
    }

    fn degree(&self) -> Option<u8> {
        Some(1)
    }
}
