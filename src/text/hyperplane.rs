//! Reads a typed equation of a hyperplane, such as `x + y + 2z = 2` or `X1 − 0,5*X4 = 0`.

use super::numbers;
use crate::engine::geometry::scene::{Hyperplane, MOST_DIMENSIONS};

/// The axes' letters, in the lecture's order.
pub const LETTERS: [char; MOST_DIMENSIONS] = ['x', 'y', 'z', 'w', 'k', 'd', 'u', 'v'];

/// An error holds the part that cannot be read, or nothing if no variable is left.
pub fn parse(text: &str) -> Result<Hyperplane, String> {
    let plain =
        text.to_lowercase().replace(['−', '–'], "-").replace('х', "x").replace('у', "y").replace([' ', '*', '·'], "");
    let (left, right) = plain.split_once('=').unwrap_or((&plain, "0"));
    let mut hyperplane = Hyperplane { normal: vec![0.0; 2], offset: 0.0 };
    for (side, sign) in [(left, 1.0), (right, -1.0)] {
        for term in side.replace('-', "+-").split('+').filter(|term| !term.is_empty()) {
            let (number, variable) = term.split_at(term.find(char::is_alphabetic).unwrap_or(term.len()));
            let implied = matches!(number, "" | "-") && !variable.is_empty();
            let coefficient =
                sign * numbers::parse(&if implied { format!("{number}1") } else { number.into() }).ok_or(term)?;
            if variable.is_empty() {
                hyperplane.offset += coefficient;
                continue;
            }
            let numbered = variable.strip_prefix('x').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            let lettered = LETTERS.iter().position(|letter| variable == letter.to_string());
            let axis = numbered.or(lettered).filter(|&axis| axis < MOST_DIMENSIONS).ok_or(term)?;
            hyperplane.normal.resize(hyperplane.normal.len().max(axis + 1), 0.0);
            hyperplane.normal[axis] += coefficient;
        }
    }
    if hyperplane.normal.iter().all(|coefficient| coefficient.abs() < 1e-12) {
        Err(String::new())
    } else {
        Ok(hyperplane)
    }
}
