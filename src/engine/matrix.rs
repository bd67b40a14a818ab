//! The weight matrix: a row for each input, a column for each class, taught by reward and punishment.

use serde::{Deserialize, Serialize};

use super::demons::{ClassSet, Demons};
use super::examples::{Examples, Term, Vector, terms_of};
use super::limits::MAX_CLASSES;
use super::random::{Random, Stream};
use super::settings::{Punish, Settings, Start};

/// Weights are counted in steps: a correction adds x, not h·x, and h is applied when a weight is read. So rounding
/// never depends on h, and from a zero start every h makes exactly the same corrections.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    inputs: usize,
    classes: usize,
    /// The h that `steps` are counted in.
    step: f64,
    /// Row after row.
    steps: Vec<f64>,
}

impl Matrix {
    pub fn from_weights(inputs: usize, classes: usize, mut weight: impl FnMut(usize, usize) -> f64) -> Matrix {
        let steps = (0..inputs * classes).map(|at| weight(at / classes, at % classes)).collect();
        Matrix { inputs, classes, step: 1.0, steps }
    }

    /// The matrix before any training. Random weights are whole hundredths, to be easy to follow by hand.
    pub fn start(inputs: usize, classes: usize, settings: &Settings) -> Matrix {
        let mut random = Random::new(settings.seed, Stream::StartWeights);
        Matrix::from_weights(inputs, classes, |_, _| match settings.start {
            Start::Zero => 0.0,
            Start::Random => (random.below(201) as f64 - 100.0) / 100.0,
        })
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    pub fn classes(&self) -> usize {
        self.classes
    }

    pub fn weight(&self, input: usize, class: usize) -> f64 {
        self.steps[input * self.classes + class] * self.step + 0.0
    }

    pub fn column(&self, class: usize) -> Vec<f64> {
        (0..self.inputs).map(|input| self.weight(input, class)).collect()
    }

    pub fn largest_weight(&self) -> f64 {
        self.steps.iter().fold(0.0, |largest: f64, steps| largest.max(steps.abs())) * self.step
    }

    /// A correction: add h·x to the right class's column, and subtract it from the punished columns.
    #[inline]
    pub fn correct(&mut self, x: Vector, class: usize, demons: &Demons, settings: &Settings) {
        let punished = match settings.punish {
            Punish::Others => ClassSet::all_but(class),
            Punish::Rivals => demons.rivals(class),
        };
        let mut signs = [0.0; MAX_CLASSES];
        let signs = &mut signs[..self.classes];
        for (other, sign) in signs.iter_mut().enumerate() {
            *sign = if punished.contains(other) { -1.0 } else { 0.0 };
        }
        signs[class] = 1.0;

        self.count_in(settings.step);
        in_blocks!(self.classes, |first| add_products(
            &mut self.steps[first..],
            self.classes,
            x.terms,
            &signs[first..]
        ));
        if settings.clip {
            self.normalise();
        }
    }

    /// Clips every weight to [−1, 1].
    pub fn normalise(&mut self) {
        let one = 1.0 / self.step;
        for steps in &mut self.steps {
            *steps = steps.clamp(-one, one);
        }
    }

    /// An examination: each class's column times x. The scores come in steps, which is all that a verdict needs.
    #[inline]
    pub fn listen(&self, x: Vector, demons: &mut Demons) {
        demons.correction = x.square;
        let scores = &mut demons.scores;
        in_blocks!(self.classes, |first| sum_products(
            &self.steps[first..],
            self.classes,
            x.terms,
            &mut scores[first..]
        ));
    }

    /// An examination with the scores in true units, for people to read.
    pub fn examine(&self, inputs: &[f64]) -> Demons {
        let mut demons = Demons::new(self.classes);
        self.listen(Vector::new(&terms_of(inputs)), &mut demons);
        demons.correction *= self.step;
        for score in &mut demons.scores {
            *score = *score * self.step + 0.0;
        }
        demons
    }

    /// The winner for every row.
    pub fn verdicts(&self, examples: &Examples) -> Vec<Option<u8>> {
        let mut demons = Demons::new(self.classes);
        let verdict = |row: usize| {
            self.listen(examples.vector(row), &mut demons);
            demons.winner().map(|class| class as u8)
        };
        (0..examples.rows()).map(verdict).collect()
    }

    /// The same weights for a changed table: each new row and column is copied from the old one given, or is zero.
    pub fn carried(&self, inputs: &[Option<usize>], classes: &[Option<usize>]) -> Matrix {
        let copy =
            Matrix::from_weights(inputs.len(), classes.len(), |input, class| match (inputs[input], classes[class]) {
                (Some(input), Some(class)) => self.steps[input * self.classes + class],
                _ => 0.0,
            });
        Matrix { step: self.step, ..copy }
    }

    /// Whether the columns differ from each other as in `other`. Verdicts depend on nothing else.
    pub fn same_differences(&self, other: &Matrix) -> bool {
        let same = |(own, theirs): (&[f64], &[f64])| own.iter().zip(theirs).all(|(a, b)| a - own[0] == b - theirs[0]);
        self.step == other.step && self.steps.chunks(self.classes).zip(other.steps.chunks(self.classes)).all(same)
    }

    #[inline]
    fn count_in(&mut self, step: f64) {
        if step != self.step {
            for steps in &mut self.steps {
                *steps = *steps * self.step / step;
            }
            self.step = step;
        }
    }
}

/// Runs a kernel over the columns in blocks whose width the compiler knows, so that a block's sums stay in SIMD
/// registers. Each column is still summed in the order of its inputs, so the width never changes a result.
macro_rules! in_blocks {
    ($columns:expr, |$first:ident| $kernel:ident($($argument:expr),*)) => {
        let mut $first: usize = 0;
        while $first < $columns {
            $first += match $columns - $first {
                1 => $kernel::<1>($($argument),*),
                2 => $kernel::<2>($($argument),*),
                3 => $kernel::<3>($($argument),*),
                4 | 5 => $kernel::<4>($($argument),*),
                6 | 7 => $kernel::<6>($($argument),*),
                8 | 9 => $kernel::<8>($($argument),*),
                10 | 11 => $kernel::<10>($($argument),*),
                _ => $kernel::<12>($($argument),*),
            };
        }
    };
}
use in_blocks;

#[inline]
fn sum_products<const WIDTH: usize>(weights: &[f64], stride: usize, x: &[Term], scores: &mut [f64]) -> usize {
    let mut sums = [0.0; WIDTH];
    for &Term { input, value } in x {
        let row = &weights[input as usize * stride..][..WIDTH];
        for column in 0..WIDTH {
            sums[column] += row[column] * value;
        }
    }
    scores[..WIDTH].copy_from_slice(&sums);
    WIDTH
}

#[inline]
fn add_products<const WIDTH: usize>(weights: &mut [f64], stride: usize, x: &[Term], signs: &[f64]) -> usize {
    let signs: [f64; WIDTH] = std::array::from_fn(|column| signs[column]);
    for &Term { input, value } in x {
        let row = &mut weights[input as usize * stride..][..WIDTH];
        for column in 0..WIDTH {
            row[column] += signs[column] * value;
        }
    }
    WIDTH
}
