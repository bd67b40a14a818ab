//! Keeps the verdicts on a table up to date through many corrections, by examining only the close calls.
//!
//! If the differences between the matrix's columns have drifted by at most D since a row was examined, its lead has
//! changed by at most |x|·D (Cauchy and Schwarz). So a row whose lead was greater still has its winner.

use super::demons::Demons;
use super::examination::Verdicts;
use super::examples::Examples;
use super::matrix::Matrix;

/// Far more than rounding and the tolerance for ties can take from a lead, as a share of the numbers involved.
const SAFETY: f64 = 1e-7;

/// The rows are ranked anew after as much work as this many whole examinations.
const PATIENCE: usize = 12;

#[derive(Default)]
pub struct CloseCalls {
    /// The matrix that the rows were ranked by.
    reference: Option<Matrix>,
    /// Each row, after the drift that its verdict is sure to withstand; the least sure first.
    rows: Vec<(f64, u32)>,
    /// How many of the first rows were in doubt last time, and so may have strayed from their verdicts.
    doubtful: usize,
    examined: usize,
}

impl CloseCalls {
    /// `verdicts` are those of the matrix before its last correction. Gives the rows that it made wrong, in order.
    pub fn update(
        &mut self,
        matrix: &Matrix,
        examples: &Examples,
        verdicts: &mut Verdicts,
        demons: &mut Demons,
    ) -> Vec<u32> {
        let mut forgotten: Vec<u32> = Vec::new();
        let mut examine = |row: u32, demons: &mut Demons| {
            matrix.listen(examples.vector(row as usize), demons);
            if verdicts.revise(examples, row as usize, demons.winner()) {
                forgotten.push(row);
            }
        };
        if let Some(reference) = self.reference.as_ref().filter(|_| self.examined < PATIENCE * examples.rows()) {
            let drift = matrix.drift_from(reference) + SAFETY * (matrix.sum_of_steps() + reference.sum_of_steps());
            let doubtful = self.rows.partition_point(|(sure, _)| *sure <= drift);
            let count = doubtful.max(std::mem::replace(&mut self.doubtful, doubtful));
            self.rows[..count].iter().for_each(|&(_, row)| examine(row, demons));
            self.examined += count;
        } else {
            let rank = |row: u32| {
                examine(row, demons);
                let length = demons.correction.sqrt();
                (if length > 0.0 { demons.lead() / length - SAFETY * length } else { 0.0 }, row)
            };
            let mut rows: Vec<(f64, u32)> = (0..examples.rows() as u32).map(rank).collect();
            rows.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            *self = CloseCalls { reference: Some(matrix.clone()), rows, doubtful: 0, examined: 0 };
        }
        forgotten.sort_unstable();
        forgotten
    }
}
