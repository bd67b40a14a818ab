//! Examines eight rows at a time. Each score is summed in the same order as for a single row, and a zero input adds
//! nothing, so the verdicts are exactly the same.

use wide::f64x2;

use super::demons::least_tie;
use super::examples::Examples;
use super::kernels::twofold;
use super::matrix::Matrix;

pub const WIDTH: usize = 8;

/// One number for each of the eight rows.
type Lanes = [f64x2; WIDTH / 2];

/// For each eight rows: their inputs, one after another, and then their x·x.
pub struct Abreast(Vec<Lanes>);

impl Abreast {
    /// `None` if so many inputs are zeros that it is quicker to leave them out, row by row.
    pub fn new(examples: &Examples, rows: impl ExactSizeIterator<Item = usize> + Clone) -> Option<Abreast> {
        let (terms, stride): (usize, usize) =
            (rows.clone().map(|row| examples.vector(row).terms.len()).sum(), examples.inputs + 1);
        if rows.len() * examples.inputs > 3 * terms {
            return None;
        }
        let mut blocks = vec![Lanes::default(); rows.len().div_ceil(WIDTH) * stride];
        let flat: &mut [[f64; WIDTH]] = bytemuck::cast_slice_mut(&mut blocks);
        for (at, x) in rows.map(|row| examples.vector(row)).enumerate() {
            let block = &mut flat[at / WIDTH * stride..][..stride];
            x.terms.iter().for_each(|term| block[term.input as usize][at % WIDTH] = term.value);
            block[examples.inputs][at % WIDTH] = x.square;
        }
        Some(Abreast(blocks))
    }

    /// The winners of a block's rows, as numbers; −1 is a tie.
    #[inline]
    pub fn winners(&self, block: usize, matrix: &Matrix) -> [f64; WIDTH] {
        let (inputs, squares) = self.0[block * (matrix.inputs() + 1)..].split_at(matrix.inputs());
        let lowest = [twofold(f64::NEG_INFINITY); WIDTH / 2];
        let (mut top, mut second, mut loudest): (Lanes, Lanes, Lanes) = (lowest, lowest, lowest);
        for class in 0..matrix.classes() {
            let mut scores = Lanes::default();
            for ([a, b, c, d], weight) in inputs.iter().zip(matrix.steps_of(class).map(twofold)) {
                scores =
                    [scores[0] + weight * a, scores[1] + weight * b, scores[2] + weight * c, scores[3] + weight * d];
            }
            for (pair, score) in scores.into_iter().enumerate() {
                loudest[pair] = score.simd_gt(top[pair]).select(twofold(class as f64), loudest[pair]);
                second[pair] = second[pair].fast_max(score.fast_min(top[pair]));
                top[pair] = top[pair].fast_max(score);
            }
        }
        let winner = |pair: usize| {
            let level = least_tie(top[pair], top[pair].abs(), squares[0][pair]);
            second[pair].simd_lt(level).select(loudest[pair], twofold(-1.0))
        };
        bytemuck::cast([winner(0), winner(1), winner(2), winner(3)])
    }
}
