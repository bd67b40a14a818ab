//! What the verdicts on a whole table say, and what decided one verdict.

use serde::{Deserialize, Serialize};

use super::demons::order_by;
use super::examples::Examples;
use super::matrix::Matrix;

/// The winner for each row of a table; `None` is "not recognised".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdicts {
    winners: Vec<Option<u8>>,
    /// How many examples are not recognised rightly. A tie counts.
    pub errors: u32,
}

impl Verdicts {
    pub fn of(matrix: &Matrix, examples: &Examples) -> Verdicts {
        let mut verdicts = Verdicts { winners: matrix.verdicts(examples), errors: 0 };
        verdicts.errors = verdicts.wrong_rows(examples).count() as u32;
        verdicts
    }

    /// Changes one row's verdict, and tells whether it was right and is now wrong.
    #[inline]
    pub(super) fn revise(&mut self, examples: &Examples, row: usize, winner: Option<usize>) -> bool {
        if winner == self.winner(row) {
            return false;
        }
        let was_wrong = self.is_wrong(examples, row);
        self.winners[row] = winner.map(|class| class as u8);
        let is_wrong = self.is_wrong(examples, row);
        self.errors = self.errors + u32::from(is_wrong) - u32::from(was_wrong);
        is_wrong && !was_wrong
    }

    pub fn winner(&self, row: usize) -> Option<usize> {
        self.winners[row].map(usize::from)
    }

    pub fn is_wrong(&self, examples: &Examples, row: usize) -> bool {
        examples.class(row).is_some_and(|class| self.winner(row) != Some(class))
    }

    pub fn wrong_rows<'a>(&'a self, examples: &'a Examples) -> impl Iterator<Item = usize> + 'a {
        (0..self.winners.len()).filter(|&row| self.is_wrong(examples, row))
    }

    /// The rows that were right `before` and are wrong now.
    pub fn forgotten<'a>(&'a self, before: &'a Verdicts, examples: &'a Examples) -> impl Iterator<Item = usize> + 'a {
        self.wrong_rows(examples).filter(|&row| !before.is_wrong(examples, row))
    }

    /// Counts by true class, then by verdict; each line's last count is "not recognised".
    pub fn confusion(&self, examples: &Examples) -> Vec<Vec<u32>> {
        let mut counts = vec![vec![0; examples.classes + 1]; examples.classes];
        for row in 0..self.winners.len() {
            if let Some(class) = examples.class(row) {
                counts[class][self.winner(row).unwrap_or(examples.classes)] += 1;
            }
        }
        counts
    }
}

/// How much each input adds to one class's lead over another, the weightiest first. They sum to that lead.
pub fn deciding_inputs(matrix: &Matrix, x: &[f64], class: usize, rival: usize) -> Vec<(usize, f64)> {
    let share = |(input, value): (usize, &f64)| value * (matrix.weight(input, class) - matrix.weight(input, rival));
    let shares: Vec<f64> = x.iter().enumerate().map(share).collect();
    let order = order_by(&shares, |share| -share.abs());
    order.into_iter().map(|input| (input, shares[input])).filter(|(_, share)| *share != 0.0).collect()
}
