//! The two loops in which training spends its time, written for SIMD.
//!
//! They work on a matrix stored row after row, each row padded to an even length, and take two columns at a time.
//! Each column is still summed in the order of its inputs, so the results are exactly those of a plain loop.

use wide::{f32x4, f64x2};

use super::examples::Term;

/// Runs a kernel over a row's pairs of columns in blocks whose size the compiler knows, so that a block stays in
/// registers while the inputs go by.
macro_rules! in_blocks {
    ($pairs:expr, |$first:ident| $kernel:ident($($argument:expr),*)) => {
        let mut $first: usize = 0;
        while $first < $pairs {
            $first += match $pairs - $first {
                1 => $kernel::<1>($($argument),*),
                2 => $kernel::<2>($($argument),*),
                3 => $kernel::<3>($($argument),*),
                4 => $kernel::<4>($($argument),*),
                5 => $kernel::<5>($($argument),*),
                _ => $kernel::<6>($($argument),*),
            };
        }
    };
}

pub(super) use in_blocks;

/// A loop over a block, written out. The page is built for size, and there a loop would keep the block in memory.
macro_rules! unrolled {
    ($at:ident < $count:ident, $body:expr) => {
        unrolled!($at < $count, $body, 0 1 2 3 4 5)
    };
    ($at:ident < $count:ident, $body:expr, $($nth:literal)*) => {$(
        let $at: usize = $nth;
        if $at < $count {
            $body
        }
    )*};
}

pub(super) use unrolled;

/// The library's `splat` is a loop, and stays one in a build for size.
#[inline(always)]
pub fn fourfold(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[inline(always)]
pub fn twofold(value: f64) -> f64x2 {
    f64x2::from_array([value, value])
}

/// Sets each score to its column times x.
#[inline]
pub fn multiply(weights: &[f64], x: &[Term], scores: &mut [f64]) {
    let (pairs, weights) = (scores.len().div_ceil(2), weights.as_chunks().0);
    in_blocks!(pairs, |first| sum_block(weights, first, pairs, x, scores));
}

/// Adds to each column x times that column's `factor`.
#[inline]
pub fn add_outer(weights: &mut [f64], columns: usize, x: &[Term], factor: impl Fn(usize) -> f64 + Copy) {
    let (pairs, weights) = (columns.div_ceil(2), weights.as_chunks_mut().0);
    in_blocks!(pairs, |first| add_block(weights, first, pairs, x, factor));
}

#[inline]
fn sum_block<const PAIRS: usize>(
    weights: &[[f64; 2]],
    first: usize,
    stride: usize,
    x: &[Term],
    scores: &mut [f64],
) -> usize {
    let mut sums = [f64x2::ZERO; PAIRS];
    for &Term { input, value } in x {
        let start = input as usize * stride + first;
        let Some(row) = weights.get(start..start + PAIRS) else { break };
        unrolled!(pair < PAIRS, sums[pair] += f64x2::from_array(row[pair]) * twofold(value));
    }
    let mut store = |column: usize, [left, right]: [f64; 2]| {
        scores[column] = left;
        if let Some(score) = scores.get_mut(column + 1) {
            *score = right;
        }
    };
    unrolled!(pair < PAIRS, store(2 * (first + pair), sums[pair].to_array()));
    PAIRS
}

#[inline]
fn add_block<const PAIRS: usize>(
    weights: &mut [[f64; 2]],
    first: usize,
    stride: usize,
    x: &[Term],
    factor: impl Fn(usize) -> f64,
) -> usize {
    let factors: [f64x2; PAIRS] =
        std::array::from_fn(|pair| f64x2::from_array([factor(2 * (first + pair)), factor(2 * (first + pair) + 1)]));
    for &Term { input, value } in x {
        let start = input as usize * stride + first;
        let Some(row) = weights.get_mut(start..start + PAIRS) else { break };
        for pair in 0..PAIRS {
            row[pair] = (f64x2::from_array(row[pair]) + factors[pair] * twofold(value)).to_array();
        }
    }
    PAIRS
}
