//! Numbers as people write them: a true minus sign, the language's decimal mark, and never "−0".

use super::Lang;
use crate::engine::matrix::Matrix;
pub use crate::engine::tokens::number as parse;

fn localised(plain: &str, lang: Lang) -> String {
    let local = |c: char| match c {
        '-' => '−',
        '.' if lang == Lang::Ru => ',',
        other => other,
    };
    if plain == "-0" { "0".into() } else { plain.chars().map(local).collect() }
}

/// Rounded to at most this many decimals.
pub fn rounded(value: f64, decimals: usize, lang: Lang) -> String {
    let plain = format!("{value:.decimals$}");
    localised(if decimals > 0 { plain.trim_end_matches('0').trim_end_matches('.') } else { &plain }, lang)
}

/// With every digit that it takes to read the same number back.
pub fn exact(value: f64, lang: Lang) -> String {
    localised(&value.to_string(), lang)
}

/// To about four significant digits.
pub fn brief(value: f64, lang: Lang) -> String {
    rounded(value, if value.abs() < 1e-12 { 0 } else { decimals_to_show(value.abs() / 10.0, 2) }, lang)
}

pub fn percent(share: f64, lang: Lang) -> String {
    rounded(100.0 * share, 1, lang) + if lang == Lang::Ru { "\u{a0}%" } else { "%" }
}

/// "(1, 0, 2)". Where the decimal mark is a comma, semicolons part the numbers.
pub fn tuple(values: &[f64], lang: Lang) -> String {
    let numbers: Vec<String> = values.iter().take(40).map(|&value| rounded(value, 3, lang)).collect();
    format!(
        "({}{})",
        numbers.join(if lang == Lang::Ru { "; " } else { ", " }),
        if values.len() > 40 { "…" } else { "" }
    )
}

/// Rounded to the decimal place that is about a hundredth of `span`.
pub fn to_hundredth_of(span: f64, value: f64) -> f64 {
    format!("{value:.*}", decimals_to_show(span, 2)).parse().unwrap_or(value)
}

/// With its thousands set apart.
pub fn count(value: usize, lang: Lang) -> String {
    let digits = value.to_string();
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(if lang == Lang::Ru { '\u{a0}' } else { ',' });
        }
        text.push(digit);
    }
    text
}

/// The decimals at which `value` shows `digits` digits after its first.
fn decimals_to_show(mut value: f64, digits: usize) -> usize {
    let mut decimals = digits;
    while value < 0.999 && decimals < 15 {
        (value, decimals) = (value * 10.0, decimals + 1);
    }
    while value >= 10.0 && decimals > 0 {
        (value, decimals) = (value / 10.0, decimals - 1);
    }
    decimals
}

/// Shows a matrix's weights and scores, all to the same decimals: enough to see one correction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub decimals: usize,
    pub lang: Lang,
}

impl Figures {
    pub fn for_matrix(matrix: &Matrix, step: f64, lang: Lang) -> Figures {
        let largest = matrix.largest_weight();
        let finest = if largest > 0.0 { step.min(largest) } else { step };
        Figures { decimals: decimals_to_show(finest.min(1.0), 2), lang }
    }

    /// The value that `text` will show.
    pub fn round(self, value: f64) -> f64 {
        let scale = (0..self.decimals).fold(1.0, |scale: f64, _| scale * 10.0);
        // The nudge makes values that are equal on paper, such as the scores of a tie, round the same way.
        (value * scale + 1e-6_f64.copysign(value)).round() / scale
    }

    pub fn text(self, value: f64) -> String {
        rounded(self.round(value), self.decimals, self.lang)
    }

    /// As a term of a sum: "+ 2" or "− 2".
    pub fn signed(self, value: f64) -> String {
        let value = self.round(value);
        format!("{} {}", if value < 0.0 { '−' } else { '+' }, self.text(value.abs()))
    }
}

/// The lowest bits of a word.
pub fn bits(word: u64, count: usize) -> String {
    format!("{word:0count$b}")
}

/// 12 as "₁₂".
pub fn subscript(index: usize) -> String {
    index.to_string().chars().filter_map(|digit| char::from_u32(0x2080 + digit.to_digit(10)?)).collect()
}
