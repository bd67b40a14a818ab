//! k-means: give each point to its nearest centre, move each centre to the mean of its points, and repeat.

use serde::{Deserialize, Serialize};
use wide::f32x4;

pub use super::points::Points;
use super::points::squared_distance;
use crate::engine::kernels::fourfold;
use crate::engine::random::{Random, Stream};

pub const MOST_ROUNDS: usize = 100;

/// How many seeded starts are tried, since one can end in a poor arrangement.
const STARTS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub centres: Vec<Vec<f64>>,
    /// The sum of squared distances from the points to their nearest centres.
    pub spread: f64,
    /// How many points changed cluster.
    pub moved: usize,
    pub sizes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clustering {
    pub rounds: Vec<Round>,
    /// Each point's cluster in the last round.
    #[serde(with = "serde_bytes")]
    pub clusters: Vec<u8>,
}

impl Clustering {
    /// Fewer than were asked for, if the points have fewer distinct places.
    pub fn count(&self) -> usize {
        self.rounds.last().map_or(0, |round| round.centres.len())
    }

    pub fn spread(&self) -> f64 {
        self.rounds.last().map_or(0.0, |round| round.spread)
    }
}

/// The centres laid out so that one point is measured against four of them at once.
pub struct Centres {
    dimensions: usize,
    /// For each four centres, their coordinates along each axis.
    fours: Vec<f32x4>,
}

impl Centres {
    pub fn new(centres: &[Vec<f64>]) -> Centres {
        let dimensions = centres.first().map_or(0, Vec::len);
        let along = |four: &[Vec<f64>], axis: usize| {
            f32x4::from_array(std::array::from_fn(|lane| {
                four.get(lane).map_or(f32::INFINITY, |centre| centre[axis] as f32)
            }))
        };
        Centres {
            dimensions,
            fours: centres.chunks(4).flat_map(|four| (0..dimensions).map(move |axis| along(four, axis))).collect(),
        }
    }

    /// The first of the nearest centres, and the squared distance to it.
    #[inline]
    pub fn nearest(&self, point: &[f32]) -> (u8, f32) {
        let mut nearest: (u8, f32) = (0, f32::INFINITY);
        for (block, four) in self.fours.chunks_exact(self.dimensions.max(1)).enumerate() {
            let gaps = four.iter().zip(point).map(|(centres, &value)| *centres - fourfold(value));
            for (lane, distance) in
                gaps.fold(f32x4::ZERO, |sum, gap| sum + gap * gap).to_array().into_iter().enumerate()
            {
                nearest = if distance < nearest.1 { ((4 * block + lane) as u8, distance) } else { nearest };
            }
        }
        nearest
    }
}

/// Runs until no point changes cluster. A centre that loses all its points stays where it is.
pub fn cluster(points: &Points, mut centres: Vec<Vec<f64>>, most_rounds: usize) -> Clustering {
    let mut clustering = Clustering { rounds: Vec::new(), clusters: vec![u8::MAX; points.count()] };
    let mut sums = vec![vec![0.0; points.dimensions]; centres.len()];
    let mut sizes: Vec<usize> = vec![0; centres.len()];
    while clustering.rounds.len() < most_rounds && clustering.rounds.last().is_none_or(|round| round.moved > 0) {
        let (search, mut round) =
            (Centres::new(&centres), Round { centres: centres.clone(), spread: 0.0, moved: 0, sizes: Vec::new() });
        for (index, cluster) in clustering.clusters.iter_mut().enumerate() {
            let point = points.coordinates(index);
            let (nearest, distance) = search.nearest(point);
            round.spread += f64::from(distance);
            // Only a point that moves changes the sums, and after the first rounds few do.
            if nearest != *cluster {
                for (own, sign) in [(*cluster, -1), (nearest, 1)].into_iter().filter(|(own, _)| *own != u8::MAX) {
                    sums[usize::from(own)]
                        .iter_mut()
                        .zip(point)
                        .for_each(|(sum, &value)| *sum += sign as f64 * f64::from(value));
                    sizes[usize::from(own)] = sizes[usize::from(own)].wrapping_add_signed(sign);
                }
                (*cluster, round.moved) = (nearest, round.moved + 1);
            }
        }
        for (centre, (sum, &size)) in
            centres.iter_mut().zip(sums.iter().zip(&sizes)).filter(|(_, (_, size))| **size > 0)
        {
            *centre = sum.iter().map(|sum| sum / size as f64).collect();
        }
        clustering.rounds.push(Round { sizes: sizes.clone(), ..round });
    }
    clustering
}

/// k-means++: each next centre is a point drawn with a chance that grows as its squared distance from those before.
pub fn starting_centres(points: &Points, count: usize, seed: u32) -> Vec<Vec<f64>> {
    let mut random = Random::new(seed, Stream::Centres);
    let (mut gaps, mut centres): (Vec<f64>, Vec<Vec<f64>>) = (vec![f64::INFINITY; points.count()], Vec::new());
    let mut chosen = (points.count() > 0).then(|| random.below(points.count()));
    while let Some(centre) = chosen.filter(|_| centres.len() < count) {
        centres.push(points.widened(centre));
        gaps.iter_mut()
            .zip(points.iter())
            .for_each(|(gap, point)| *gap = gap.min(squared_distance(point, points.point(centre)).into()));
        let mut left = random.fraction() * gaps.iter().sum::<f64>();
        chosen = gaps.iter().position(|&gap| {
            left -= gap;
            left < 0.0
        });
    }
    centres
}

pub fn best_of_starts(points: &Points, count: usize, seed: u32, most_rounds: usize) -> Clustering {
    let from = |start: u32| {
        cluster(points, starting_centres(points, count, seed.wrapping_mul(STARTS).wrapping_add(start)), most_rounds)
    };
    let starts = if points.count() * points.dimensions > 100_000 { 1 } else { STARTS };
    (1..starts)
        .map(from)
        .fold(from(0), |best, next| if next.spread() < best.spread() * (1.0 - 1e-6) { next } else { best })
}
