//! Keeps the verdicts on a table up to date through many corrections, by examining only the close calls.
//!
//! If the differences between the matrix's columns have drifted by at most D since a row was examined, its lead has
//! changed by at most |x|·D (Cauchy and Schwarz). So a row whose lead was greater still has its winner.

use super::abreast::{Abreast, WIDTH};
use super::demons::Demons;
use super::examination::Verdicts;
use super::examples::Examples;
use super::matrix::Matrix;

/// Far more than rounding and the tolerance for ties can take from a lead, as a share of the numbers involved.
const SAFETY: f64 = 1e-7;

/// The rows are ranked anew after as much work as this many whole examinations.
const PATIENCE: usize = 100;

pub struct CloseCalls<'a> {
    examples: &'a Examples,
    demons: Demons,
    /// The matrix that the rows were ranked by.
    reference: Matrix,
    /// Each row, after the drift that its verdict is sure to withstand; the least sure first.
    rows: Vec<(f64, usize)>,
    abreast: Option<Abreast>,
    /// What it gave last time, block by block.
    winners: Vec<[f64; WIDTH]>,
    /// How many of the first rows were in doubt last time, and so may have strayed from their verdicts.
    doubtful: usize,
    examined: usize,
}

impl<'a> CloseCalls<'a> {
    pub fn new(matrix: &Matrix, examples: &'a Examples) -> Self {
        let mut demons = Demons::new(examples.classes);
        let rank = |row: usize| {
            matrix.listen(examples.vector(row), &mut demons);
            let length = demons.correction.sqrt();
            (if length > 0.0 { demons.lead() / length - SAFETY * length } else { 0.0 }, row)
        };
        let mut rows: Vec<(f64, usize)> = (0..examples.rows()).map(rank).collect();
        rows.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        CloseCalls {
            examples,
            demons,
            reference: matrix.clone(),
            abreast: Abreast::new(examples, rows.iter().map(|(_, row)| *row)),
            winners: vec![[f64::NAN; WIDTH]; rows.len().div_ceil(WIDTH)],
            // The verdicts may be those of another matrix, so the first update looks at them all.
            doubtful: rows.len(),
            rows,
            examined: 0,
        }
    }

    /// Brings the verdicts up to this matrix. Gives the rows that were right and now are wrong, in order.
    pub fn update(&mut self, matrix: &Matrix, verdicts: &mut Verdicts) -> Vec<u32> {
        if self.examined > PATIENCE * self.rows.len() {
            *self = CloseCalls::new(matrix, self.examples);
        }
        let drift =
            matrix.drift_from(&self.reference) + SAFETY * (matrix.sum_of_steps() + self.reference.sum_of_steps());
        let doubtful = self.rows.partition_point(|(sure, _)| *sure <= drift);
        let count = doubtful.max(std::mem::replace(&mut self.doubtful, doubtful));
        self.examined += count;

        let mut forgotten: Vec<u32> = Vec::new();
        let mut revise = |row: usize, winner: Option<usize>| {
            if verdicts.revise(self.examples, row, winner) {
                forgotten.push(row as u32);
            }
        };
        match &self.abreast {
            Some(abreast) => {
                for (block, rows) in self.rows.chunks(WIDTH).take(count.div_ceil(WIDTH)).enumerate() {
                    let now = abreast.winners(block, matrix);
                    let before = std::mem::replace(&mut self.winners[block], now);
                    for at in (0..rows.len()).filter(|&at| now[at] != before[at]) {
                        revise(rows[at].1, (now[at] >= 0.0).then_some(now[at] as usize));
                    }
                }
            }
            None => {
                for &(_, row) in &self.rows[..count] {
                    matrix.listen(self.examples.vector(row), &mut self.demons);
                    revise(row, self.demons.winner());
                }
            }
        }
        forgotten.sort_unstable();
        forgotten
    }
}
