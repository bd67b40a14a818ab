//! Regression: code the classes as numbers, and fit one equation by least squares.

use serde::{Deserialize, Serialize};

use crate::engine::examples::Examples;
use crate::engine::influence::{Redundancy, redundant_inputs};
use crate::engine::matrix::Matrix;

pub const MOST_ROWS: usize = 2_000;
pub const MOST_DEGREE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regression {
    /// Each term's inputs, multiplied together, and its coefficient. The last has no inputs: it is the constant.
    pub terms: Vec<(Vec<usize>, f64)>,
    pub degree: usize,
    /// Fewer than the terms if the examples do not fix them all; the equation is then the one of least norm.
    pub rank: usize,
    /// The root mean square of the misses.
    pub miss: f64,
    /// How many rows were fitted.
    pub rows: usize,
    /// Some terms were left out, there being too many.
    pub cut: bool,
}

impl Regression {
    pub fn value(&self, x: &[f64]) -> f64 {
        self.terms.iter().map(|(factors, coefficient)| coefficient * product(factors, x)).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.miss < 1e-7
    }
}

fn product(factors: &[usize], x: &[f64]) -> f64 {
    factors.iter().map(|&input| x[input]).product()
}

/// The class whose code is nearest, unless two are equally near.
pub fn nearest_class(value: f64, codes: &[f64]) -> Option<usize> {
    crate::engine::demons::Demons { scores: codes.iter().map(|code| -(value - code).abs()).collect(), correction: 1.0 }
        .winner()
}

/// Repeated and constant inputs are dropped, though one constant one may be kept, as the lecture does at first.
/// With no degree given, it is the lowest that fits exactly, or else 1.
#[cfg(feature = "jobs")]
pub fn fit(
    examples: &Examples,
    inputs: usize,
    codes: &[f64],
    degree: Option<usize>,
    keep_constant: bool,
) -> Regression {
    let rows = examples.sample(MOST_ROWS);
    let vectors: Vec<Vec<f64>> = rows.iter().map(|&row| examples.dense(row)).collect();
    let targets: Vec<f64> = rows.iter().map(|&row| examples.class(row).map_or(0.0, |class| codes[class])).collect();
    let redundancies = redundant_inputs(&vectors, inputs);
    let constant = (0..inputs)
        .find(|&input| keep_constant && redundancies[input] == Some(Redundancy::Constant) && vectors[0][input] != 0.0);
    let kept: Vec<usize> =
        (0..inputs).filter(|&input| redundancies[input].is_none() || Some(input) == constant).collect();
    let at = |degree: usize| least_squares(&vectors, &targets, &kept, degree);
    match degree {
        Some(degree) => at(degree),
        None => {
            (1..=MOST_DEGREE).map(at).take_while(|fit| !fit.cut).find(Regression::is_exact).unwrap_or_else(|| at(1))
        }
    }
}

#[cfg(feature = "jobs")]
fn least_squares(vectors: &[Vec<f64>], targets: &[f64], inputs: &[usize], degree: usize) -> Regression {
    use nalgebra::{DMatrix, DVector};
    const MOST_TERMS: usize = 150;

    let is_binary: Vec<bool> =
        (0..vectors[0].len()).map(|input| vectors.iter().all(|x| x[input] == 0.0 || x[input] == 1.0)).collect();
    let mut terms: Vec<Vec<usize>> = inputs.iter().map(|&input| vec![input]).collect();
    let mut next: usize = 0;
    while next < terms.len() && terms[next].len() < degree && terms.len() <= MOST_TERMS {
        let (factors, last) = (terms[next].clone(), terms[next][terms[next].len() - 1]);
        let longer = inputs
            .iter()
            .filter(|&&input| input > last || (input == last && !is_binary[input]))
            .map(|&input| [&factors[..], &[input]].concat());
        terms.extend(longer.filter(|factors| vectors.iter().any(|x| product(factors, x) != 0.0)));
        next += 1;
    }
    let cut = terms.len() > MOST_TERMS;
    terms.truncate(MOST_TERMS);
    terms.push(Vec::new());

    let (design, targets) = (
        DMatrix::from_fn(vectors.len(), terms.len(), |row, term| product(&terms[term], &vectors[row])),
        DVector::from_row_slice(targets),
    );
    let solved = design.clone().try_svd(true, true, f64::EPSILON, 10_000).and_then(|svd| {
        let negligible = 1e-10 * svd.singular_values.max();
        Some((svd.solve(&targets, negligible).ok()?, svd.rank(negligible)))
    });
    let (coefficients, rank) = solved.unwrap_or((DVector::zeros(terms.len()), 0));
    let miss = ((design * &coefficients - targets).norm_squared() / vectors.len() as f64).sqrt();
    Regression {
        terms: terms.into_iter().zip(coefficients.iter().copied()).collect(),
        degree,
        rank,
        miss,
        rows: vectors.len(),
        cut,
    }
}

/// One class's lead over another, as a weight for each input and a constant, after constant inputs are put in
/// and twins are joined. The class's region is where all its leads are positive.
pub fn lead_over(matrix: &Matrix, examples: &Examples, [class, rival]: [usize; 2]) -> (Vec<f64>, f64) {
    let vectors: Vec<Vec<f64>> = examples.sample(MOST_ROWS / 10).into_iter().map(|row| examples.dense(row)).collect();
    // A sample can show inputs alike that are not, so a large table is not simplified.
    let is_whole = vectors.len() == examples.labelled.len();
    let (mut weights, mut constant) = (vec![0.0; examples.inputs], 0.0);
    for (input, redundancy) in redundant_inputs(&vectors, examples.inputs).into_iter().enumerate() {
        let weight = matrix.weight(input, class) - matrix.weight(input, rival);
        match redundancy.filter(|_| is_whole) {
            Some(Redundancy::Constant) => constant += weight * vectors.first().map_or(0.0, |x| x[input]),
            Some(Redundancy::Twin(twin)) => weights[twin] += weight,
            None => weights[input] += weight,
        }
    }
    (weights, constant)
}
