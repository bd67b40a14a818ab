//! The matrix and the regression, rewritten as small networks that give the same answers.

use super::regression::Regression;
use crate::engine::demons::TIE;
use crate::engine::matrix::Matrix;
use crate::engine::plane::dot;

/// A class as threshold neurons: one for each rival, which fires when the class outshouts it, and one that fires
/// when all of those do.
pub struct ThresholdNet {
    /// Each rival with its neuron's weights. The threshold is zero.
    pub hidden: Vec<(usize, Vec<f64>)>,
}

impl ThresholdNet {
    pub fn new(matrix: &Matrix, class: usize) -> ThresholdNet {
        let weights = |rival: usize| {
            (0..matrix.inputs()).map(|input| matrix.weight(input, class) - matrix.weight(input, rival)).collect()
        };
        ThresholdNet {
            hidden: (0..matrix.classes())
                .filter(|&rival| rival != class)
                .map(|rival| (rival, weights(rival)))
                .collect(),
        }
    }

    /// The output neuron has a weight of 1 from each hidden one, and this threshold.
    pub fn threshold(&self) -> f64 {
        self.hidden.len() as f64 - 0.5
    }

    pub fn fires(&self, x: &[f64]) -> bool {
        let fires = |weights: &[f64]| {
            dot(weights, x) > TIE * weights.iter().zip(x).map(|(weight, value)| (weight * value).abs()).sum::<f64>()
        };
        self.hidden.iter().filter(|(_, weights)| fires(weights)).count() as f64 > self.threshold()
    }
}

/// A ReLU passes only what is positive, so one neuron takes the equation's terms and another their negatives, and
/// the output is the difference. Returns both neurons' outputs.
pub fn relu_pair(regression: &Regression, x: &[f64]) -> [f64; 2] {
    [1.0, -1.0].map(|sign: f64| (sign * regression.value(x)).max(0.0))
}
