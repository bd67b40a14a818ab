//! Checking a student's own arithmetic, and naming the likely slip.

use super::{Phrase, say};
use crate::engine::matrix::Matrix;
use crate::engine::plane::dot;

/// The first explanation whose wrong value is what was typed. `None` if the typed value is right.
fn explain(typed: f64, right: f64, tolerance: f64, slips: &[(f64, Phrase)]) -> Option<Phrase> {
    let is_typed = |value: f64| (value - typed).abs() <= tolerance;
    (!is_typed(right))
        .then(|| slips.iter().find(|(value, _)| is_typed(*value)).map_or(say::SLIP_ARITHMETIC, |(_, slip)| *slip))
}

/// A weight after a correction, which should have gone from `old` to `new`.
pub fn of_weight(typed: f64, [old, new]: [f64; 2], x: f64, step: f64, tolerance: f64) -> Option<Phrase> {
    let change = new - old;
    let direction = if change > 0.0 { say::SLIP_REWARD } else { say::SLIP_PUNISH };
    match change == 0.0 {
        true => {
            explain(typed, new, tolerance, &[(typed, if x == 0.0 { say::SLIP_ABSENT } else { say::SLIP_UNTOUCHED })])
        }
        false => explain(
            typed,
            new,
            tolerance,
            &[
                (old, direction),
                (old - change, direction),
                (old + change / step, say::SLIP_STEP),
                (change, say::SLIP_OLD),
            ],
        ),
    }
}

pub fn of_demon(typed: f64, matrix: &Matrix, x: &[f64], class: usize, tolerance: f64) -> Option<Phrase> {
    let (column, score) = (matrix.column(class), |class: usize| dot(&matrix.column(class), x));
    let mut slips = vec![(column.iter().sum(), say::SLIP_WHOLE_COLUMN), (-score(class), say::SLIP_SIGN)];
    slips.extend((0..matrix.classes()).map(|other| (score(other), say::SLIP_OTHER_COLUMN)));
    slips.extend(column.iter().zip(x).map(|(weight, value)| (score(class) - weight * value, say::SLIP_TERM_LOST)));
    explain(typed, score(class), tolerance, &slips)
}
