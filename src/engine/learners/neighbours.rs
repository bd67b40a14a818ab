//! Finding nearest neighbours, sixteen points at a time, in memory that grows only as the points do. Among equally
//! near points the first wins.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::points::in_bulk;

pub const BLOCK: usize = 16;

/// One number for each of a block's points.
pub type Block = [f32x4; BLOCK / 4];

const FAR: Block = [f32x4::splat(f32::INFINITY); BLOCK / 4];

/// For each block of points, its coordinates along each axis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blocks {
    axes: usize,
    #[serde(with = "in_bulk")]
    values: Vec<f32x4>,
}

#[inline(always)]
fn place(axes: usize, point: usize, axis: usize) -> usize {
    (point / BLOCK * axes + axis) * BLOCK + point % BLOCK
}

impl Blocks {
    /// `coordinate` is asked by point and axis.
    pub fn new(points: usize, axes: usize, mut coordinate: impl FnMut(usize, usize) -> f32) -> Blocks {
        let mut values = vec![f32x4::ZERO; points.div_ceil(BLOCK) * axes.max(1) * BLOCK / 4];
        let flat: &mut [f32] = bytemuck::cast_slice_mut(&mut values);
        for point in 0..points {
            for axis in 0..axes {
                flat[place(axes, point, axis)] = coordinate(point, axis);
            }
        }
        Blocks { axes, values }
    }

    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = &[Block]> {
        self.values.as_chunks().0.chunks_exact(self.axes.max(1))
    }

    #[inline]
    pub fn coordinate(&self, point: usize, axis: usize) -> f32 {
        bytemuck::cast_slice(&self.values)[place(self.axes, point, axis)]
    }

    /// The nearest of the first `count` points, by what `distances` makes of each block.
    #[inline]
    pub fn nearest(&self, count: usize, distances: impl Fn(&[Block]) -> Block) -> Option<usize> {
        let mut nearest = Nearest::default();
        for (index, block) in self.blocks().enumerate() {
            nearest.offer(index, only_before(index, count, distances(block)));
        }
        Some(nearest.first()?.0)
    }

    pub fn point(&self, point: usize) -> Vec<f32> {
        (0..self.axes).map(|axis| self.coordinate(point, axis)).collect()
    }
}

/// A block's distances, with those of the points from `end` on made infinite.
#[inline(always)]
pub fn only_before(block: usize, end: usize, distances: Block) -> Block {
    if end >= (block + 1) * BLOCK {
        return distances;
    }
    let kept = f32x4::splat(end as f32 - (block * BLOCK) as f32);
    let places = |group: usize| f32x4::from_array([0.0, 1.0, 2.0, 3.0]) + f32x4::splat(4.0 * group as f32);
    std::array::from_fn(|group| places(group).simd_lt(kept).select(distances[group], FAR[group]))
}

/// The nearest point so far at each place of a block.
#[derive(Clone, Copy)]
pub struct Nearest {
    distances: Block,
    /// Where each came from. Whole numbers this small are exact in single precision.
    sources: Block,
}

impl Default for Nearest {
    fn default() -> Nearest {
        Nearest { distances: FAR, sources: FAR }
    }
}

impl Nearest {
    /// Sources must come in ascending order.
    #[inline(always)]
    pub fn offer(&mut self, source: usize, distances: Block) {
        let source = f32x4::splat(source as f32);
        for ((least, from), distance) in self.distances.iter_mut().zip(&mut self.sources).zip(distances) {
            *from = distance.simd_lt(*least).select(source, *from);
            *least = least.fast_min(distance);
        }
    }

    #[inline]
    fn at(&self, place: usize) -> (usize, f32) {
        (self.sources[place / 4].as_array()[place % 4] as usize, self.distances[place / 4].as_array()[place % 4])
    }

    /// The nearest point and its distance, where the sources were blocks.
    #[inline]
    pub fn first(&self) -> Option<(usize, f32)> {
        let least_of = |[a, b, c, d]: Block| {
            a.fast_min(b)
                .fast_min(c.fast_min(d))
                .to_array()
                .into_iter()
                .fold(f32::INFINITY, |a, b| if b < a { b } else { a })
        };
        let distance = least_of(self.distances);
        let point = |group: usize| {
            let places = f32x4::from_array([0.0, 1.0, 2.0, 3.0]) + f32x4::splat(4.0 * group as f32);
            let points = self.sources[group] * f32x4::splat(BLOCK as f32) + places;
            self.distances[group].simd_eq(f32x4::splat(distance)).select(points, FAR[group])
        };
        distance.is_finite().then(|| (least_of(std::array::from_fn(point)) as usize, distance))
    }
}

/// Every point's nearest other point. Each pair is measured once, when its later point meets the earlier ones.
pub struct Neighbours {
    earlier: Vec<Option<(usize, f32)>>,
    later: Vec<Nearest>,
}

impl Neighbours {
    pub fn new(points: usize) -> Neighbours {
        Neighbours { earlier: Vec::with_capacity(points), later: vec![Nearest::default(); points.div_ceil(BLOCK)] }
    }

    /// Points must come in order. `distances` measures this one against a block.
    #[inline(never)]
    pub fn meet(&mut self, point: usize, points: &Blocks, mut distances: impl FnMut(&[Block]) -> Block) {
        let mut nearest = Nearest::default();
        for (index, (block, later)) in points.blocks().zip(&mut self.later).take(point.div_ceil(BLOCK)).enumerate() {
            let distances = only_before(index, point, distances(block));
            nearest.offer(index, distances);
            later.offer(point, distances);
        }
        self.earlier.push(nearest.first());
    }

    pub fn of(&self, point: usize) -> Option<usize> {
        let (later, distance) = self.later[point / BLOCK].at(point % BLOCK);
        match self.earlier[point] {
            Some((earlier, own)) if own <= distance => Some(earlier),
            _ => distance.is_finite().then_some(later),
        }
    }
}
