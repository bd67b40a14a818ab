//! What a network's outputs stand for: the targets that teach them, and the answer that they give.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::engine::coding::Range;
use crate::engine::coding::words::{Codebook, hamming};
use crate::engine::demons::Demons;
use crate::engine::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outputs {
    /// An output for each of this many classes: 1 for the right one, 0 for the others.
    Classes(usize),
    /// The classes, in the table's order, as the words of a code. Outputs are read as bits; if they make no word,
    /// there is no answer when `strict`, and otherwise the nearest word's.
    Coded { book: Codebook, strict: bool },
    /// One output for a numeric feature, in this scale.
    Number { feature: usize, scale: Range },
}

impl Outputs {
    /// A sigmoid never reaches 0 or 1, so the feature's range is put within 0.1..0.9.
    pub fn number(feature: usize, range: Range) -> Outputs {
        Outputs::Number { feature, scale: Range { least: range.least - range.span / 8.0, span: range.span * 1.25 } }
    }

    pub fn count(self) -> usize {
        match self {
            Outputs::Classes(classes) => classes,
            Outputs::Coded { book, .. } => book.bits,
            Outputs::Number { .. } => 1,
        }
    }

    /// `None` if the row has no answer to learn.
    pub fn targets(self, table: &Table, row: usize) -> Option<Vec<f32x4>> {
        let mut targets = vec![f32x4::ZERO; self.count().div_ceil(4)];
        let own: &mut [f32] = bytemuck::cast_slice_mut(&mut targets);
        match self {
            Outputs::Classes(_) => own[table.class_of(row)?] = 1.0,
            Outputs::Coded { book, .. } => {
                let class = table.class_of(row)?;
                (0..book.bits).for_each(|bit| own[bit] = book.is_set(class, bit).into());
            }
            Outputs::Number { feature, scale } => {
                own[0] = scale.scaled(table.rows[row].cells[feature].known()?).clamp(0.0, 1.0) as f32
            }
        }
        Some(targets)
    }

    pub fn demons(self, answer: &[f32]) -> Demons {
        let Outputs::Coded { book, strict } = self else {
            return Demons { scores: answer.iter().copied().map(f64::from).collect(), correction: 0.0 };
        };
        let received: u64 = answer.iter().enumerate().map(|(bit, &y)| u64::from(y > 0.5) << bit).sum();
        let score = |word: u64| if strict { f64::from(word == received) } else { -f64::from(hamming(word, received)) };
        Demons { scores: book.words().into_iter().map(score).collect(), correction: 1.0 }
    }

    /// The predicted number, in the feature's own units.
    pub fn value(self, answer: &[f32]) -> Option<f64> {
        match self {
            Outputs::Number { scale, .. } => Some(scale.original(answer[0].into())),
            _ => None,
        }
    }

    /// 1 for a wrong class and 0 for the right one, or how far a number is off.
    pub fn miss(self, answer: &[f32], table: &Table, row: usize) -> f64 {
        match self {
            Outputs::Number { feature, .. } => {
                self.value(answer).zip(table.rows[row].cells[feature].known()).map_or(0.0, |(a, b)| (a - b).abs())
            }
            _ => f64::from(self.demons(answer).winner() != table.class_of(row)),
        }
    }
}
