//! One layer's weights, and the three loops of backpropagation, written for SIMD.

use serde::{Deserialize, Serialize};
use wide::{f32x4, i32x4};

use crate::engine::kernels::{fourfold, in_blocks, unrolled};
use crate::engine::learners::points::{in_bulk, total};

/// Beyond this a sigmoid is 0 or 1 to single precision. Stopping here also keeps deltas clear of the tiny numbers
/// that processors are slow with.
const SATURATED: f32 = 17.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub sources: usize,
    pub neurons: usize,
    /// A row for each source and one for the bias, each padded to whole groups of four neurons.
    #[serde(with = "in_bulk")]
    weights: Vec<f32x4>,
}

#[inline(always)]
fn sigmoid(u: f32x4) -> f32x4 {
    let bound = fourfold(SATURATED);
    f32x4::ONE / (f32x4::ONE + exp((-u).fast_max(-bound).fast_min(bound)))
}

/// eᵛ = 2ⁿ·eʳ, with n whole and r small enough for a Taylor series. A library's would differ in its last bit from
/// one processor to another, and a link must give the same network everywhere.
#[inline(always)]
fn exp(v: f32x4) -> f32x4 {
    let of = fourfold;
    // Adding this rounds to a whole number, and leaves n + 127 in the lowest bits: the exponent of 2ⁿ.
    let rounder = of(12_582_912.0 + 127.0);
    let shifted = v * of(std::f32::consts::LOG2_E) + rounder;
    let power: f32x4 = bytemuck::cast(bytemuck::cast::<f32x4, i32x4>(shifted) << 23);
    let r = v - (shifted - rounder) * of(std::f32::consts::LN_2);
    let square = r * r;
    let tail = of(1.0 / 24.0) + r * of(1.0 / 120.0) + square * of(1.0 / 720.0);
    power * (f32x4::ONE + r + square * (of(0.5) + r * of(1.0 / 6.0)) + square * square * tail)
}

impl Layer {
    pub fn new(sources: usize, neurons: usize, mut weight: impl FnMut(usize, usize) -> f64) -> Layer {
        let mut weights: Vec<f32> = Vec::new();
        for from in 0..=sources {
            weights.extend((0..neurons).map(|to| weight(from, to) as f32));
            weights.resize(weights.len().next_multiple_of(4), 0.0);
        }
        Layer { sources, neurons, weights: bytemuck::pod_collect_to_vec(&weights) }
    }

    /// The source after the last is the bias.
    pub fn weight(&self, from: usize, to: usize) -> f64 {
        self.weights[from * self.neurons.div_ceil(4) + to / 4].as_array()[to % 4].into()
    }

    #[inline]
    pub fn fire(&self, x: impl Iterator<Item = (usize, f32)> + Clone, outputs: &mut [f32x4]) {
        in_blocks!(outputs.len(), |first| fire_block(self, first, x.clone(), outputs));
    }

    /// Each source's δ = x·(1 − x)·Σ δₖ·wₖ over this layer's neurons.
    #[inline]
    pub fn blame(&self, deltas: &[f32x4], x: &[f32x4], earlier: &mut [f32x4]) {
        let sums: &mut [f32] = bytemuck::cast_slice_mut(earlier);
        for (sum, row) in sums[..self.sources].iter_mut().zip(self.weights.chunks_exact(deltas.len())) {
            *sum = total(row.iter().zip(deltas).fold(f32x4::ZERO, |sum, (weight, delta)| sum + *weight * *delta));
        }
        for (delta, &x) in earlier.iter_mut().zip(x) {
            *delta *= x * (f32x4::ONE - x);
        }
    }

    /// w ← w + η·δ·x.
    #[inline]
    pub fn adjust(&mut self, x: impl Iterator<Item = (usize, f32)> + Clone, deltas: &[f32x4], rate: f32) {
        in_blocks!(deltas.len(), |first| adjust_block(self, first, x.clone(), deltas, rate));
    }
}

#[inline(always)]
fn fire_block<const GROUPS: usize>(
    layer: &Layer,
    first: usize,
    x: impl Iterator<Item = (usize, f32)>,
    outputs: &mut [f32x4],
) -> usize {
    let stride = outputs.len();
    let row = |from: usize| &layer.weights[from * stride + first..][..GROUPS];
    let (mut sums, biases) = ([f32x4::ZERO; GROUPS], row(layer.sources));
    unrolled!(group < GROUPS, sums[group] = biases[group]);
    for (from, value) in x {
        let (row, value) = (row(from), fourfold(value));
        unrolled!(group < GROUPS, sums[group] += row[group] * value);
    }
    unrolled!(group < GROUPS, outputs[first + group] = sigmoid(sums[group]));
    GROUPS
}

#[inline(always)]
fn adjust_block<const GROUPS: usize>(
    layer: &mut Layer,
    first: usize,
    x: impl Iterator<Item = (usize, f32)>,
    deltas: &[f32x4],
    rate: f32,
) -> usize {
    let steps: [f32x4; GROUPS] = std::array::from_fn(|group| deltas[first + group] * fourfold(rate));
    let bias = (layer.sources, 1.0);
    x.chain([bias]).for_each(|(from, value)| {
        let (row, value) = (&mut layer.weights[from * deltas.len() + first..][..GROUPS], fourfold(value));
        for group in 0..GROUPS {
            row[group] += steps[group] * value;
        }
    });
    GROUPS
}
