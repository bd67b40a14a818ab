//! The matrix's arithmetic, written out so that it can be followed by hand.

use super::numbers::{self, Figures};
use super::{Lang, labels, say};
use crate::engine::coding::{Input, Range};
use crate::engine::matrix::Matrix;
use crate::experiment::stage::Lesson;

/// Up to this many inputs, a sum shows even the terms that are zero.
const FULL_SUM: usize = 12;

/// Terms past this many are given as one.
const MOST_TERMS: usize = 40;

pub struct SumTerm {
    pub input: usize,
    /// "1·(−3)": the input times the weight.
    pub factors: String,
    /// The product as shown.
    pub product: f64,
}

/// One demon's score, term by term. The products shown add up to the score shown: each is the step between two
/// rounded running totals, so rounding errors cannot pile up.
pub struct Sum {
    pub terms: Vec<SumTerm>,
    /// How many more terms there are, and their total.
    pub rest: Option<(usize, f64)>,
    pub score: f64,
    /// Every input is 0 or 1, so the products can be read off the factors.
    pub plain: bool,
}

impl Sum {
    pub fn new(matrix: &Matrix, x: &[f64], class: usize, figures: Figures) -> Sum {
        let plain = x.iter().all(|&value| value == 0.0 || value == 1.0);
        let inputs: Vec<usize> = (0..x.len()).filter(|&input| x.len() <= FULL_SUM || x[input] != 0.0).collect();
        let (mut total, mut shown): (f64, f64) = (0.0, 0.0);
        let mut terms: Vec<SumTerm> = Vec::new();
        for (nth, &input) in inputs.iter().enumerate() {
            let weight = matrix.weight(input, class);
            total += x[input] * weight;
            if nth < MOST_TERMS {
                let product = figures.round(total) - shown;
                shown = figures.round(total);
                let weight = figures.text(if plain && x[input] == 1.0 { product } else { weight });
                let factors = format!("{}·{}", bracketed(numbers::brief(x[input], figures.lang)), bracketed(weight));
                terms.push(SumTerm { input, factors, product });
            }
        }
        let score = figures.round(total);
        let rest = (inputs.len() > terms.len()).then(|| (inputs.len() - terms.len(), score - shown));
        Sum { terms, rest, score, plain }
    }
}

fn bracketed(number: String) -> String {
    if number.starts_with('−') { format!("({number})") } else { number }
}

/// "x₃" for the third input.
pub fn symbol(input: usize) -> String {
    format!("x{}", numbers::subscript(input + 1))
}

/// "x₁·x₃²" for these inputs, given in ascending order.
pub fn monomial(factors: &[usize]) -> String {
    let power = |same: &[usize]| format!("{}{}", symbol(same[0]), ["", "²", "³"].get(same.len() - 1).unwrap_or(&""));
    factors.chunk_by(|a, b| a == b).map(power).collect::<Vec<String>>().join("·")
}

/// "Y₂" for the second class.
pub fn demon_symbol(class: usize) -> String {
    format!("Y{}", numbers::subscript(class + 1))
}

/// "−x₁ + 2·x₃ + 4", from each symbol and its coefficient. An empty symbol marks the constant term.
pub fn polynomial(terms: impl Iterator<Item = (String, f64)>, figures: Figures) -> String {
    let mut text = String::new();
    for (symbol, coefficient) in
        terms.map(|(symbol, value)| (symbol, figures.round(value))).filter(|term| term.1 != 0.0)
    {
        text += match (text.is_empty(), coefficient < 0.0) {
            (true, true) => "−",
            (true, false) => "",
            (false, true) => " −\u{a0}",
            (false, false) => " +\u{a0}",
        };
        if symbol.is_empty() || coefficient.abs() != 1.0 {
            text += &figures.text(coefficient.abs());
            text += if symbol.is_empty() { "" } else { "·" };
        }
        text += &symbol;
    }
    if text.is_empty() { "0".into() } else { text }
}

/// The right-hand side of a class's equation.
pub fn equation(weights: &[f64], inputs: &[Input], figures: Figures) -> String {
    let symbol = |input: usize| match inputs[input] {
        Input::Constant => String::new(),
        Input::Product(a, b) => monomial(&[a, b]),
        _ => symbol(input),
    };
    polynomial(weights.iter().enumerate().map(|(input, &weight)| (symbol(input), weight)), figures)
}

/// What an input's symbol stands for, with its scaling: "(length − 4.3) / 3.6".
pub fn definition(lesson: &Lesson, input: Input, lang: Lang) -> String {
    let name = labels::input(lesson, input, lang);
    match input.scale() {
        Range::UNIT => name,
        Range { least, span } => {
            let sign = if least < 0.0 { '+' } else { '−' };
            say::SCALED.with(lang, &[&name, &sign, &numbers::exact(least.abs(), lang), &numbers::brief(span, lang)])
        }
    }
}
