//! The weight matrix: a row for each input, a column for each class, taught by reward and punishment.

use serde::{Deserialize, Serialize};

use super::demons::{ClassSet, Demons};
use super::examples::{Examples, Vector, terms_of};
use super::kernels;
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
    /// Row after row, each padded with a zero to an even length.
    steps: Vec<f64>,
}

impl Matrix {
    pub fn from_weights(inputs: usize, classes: usize, mut weight: impl FnMut(usize, usize) -> f64) -> Matrix {
        let mut steps: Vec<f64> = Vec::new();
        for input in 0..inputs {
            steps.extend((0..classes).map(|class| weight(input, class)));
            steps.resize(steps.len().next_multiple_of(2), 0.0);
        }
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

    fn in_steps(&self, input: usize, class: usize) -> f64 {
        self.steps[input * self.classes.next_multiple_of(2) + class]
    }

    /// A column, in steps.
    #[inline(always)]
    pub(super) fn steps_of(&self, class: usize) -> impl Iterator<Item = f64> {
        self.steps.iter().skip(class).step_by(self.classes.next_multiple_of(2)).copied()
    }

    pub fn weight(&self, input: usize, class: usize) -> f64 {
        self.in_steps(input, class) * self.step + 0.0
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
            Punish::Others => ClassSet::all_but(class, self.classes),
            Punish::Rivals => demons.rivals(class),
        };
        let sign = |column: usize| f64::from(i8::from(column == class) - i8::from(punished.contains(column)));
        self.count_in(settings.step);
        kernels::add_outer(&mut self.steps, self.classes, x.terms, sign);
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
        kernels::multiply(&self.steps, x.terms, &mut demons.scores);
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
                (Some(input), Some(class)) => self.in_steps(input, class),
                _ => 0.0,
            });
        Matrix { step: self.step, ..copy }
    }

    /// Whether the columns differ from each other as in `other`. Verdicts depend on nothing else.
    pub fn same_differences(&self, other: &Matrix) -> bool {
        let difference =
            |matrix: &Matrix, input: usize, class: usize| matrix.in_steps(input, class) - matrix.in_steps(input, 0);
        let same_row = |input: usize| {
            (1..self.classes).all(|class| difference(self, input, class) == difference(other, input, class))
        };
        self.step == other.step && (0..self.inputs).all(same_row)
    }

    /// No difference between two columns has moved further than this from the other matrix's, in steps.
    pub(super) fn drift_from(&self, other: &Matrix) -> f64 {
        let moved = |input: usize, class: usize| self.in_steps(input, class) - other.in_steps(input, class);
        let mut squares = [0.0; MAX_CLASSES];
        for input in 0..self.inputs {
            // What all the columns have in common changes no difference.
            let common = (0..self.classes).map(|class| moved(input, class)).sum::<f64>() / self.classes as f64;
            for (class, square) in squares[..self.classes].iter_mut().enumerate() {
                *square += (moved(input, class) - common).powi(2);
            }
        }
        let keep =
            |[first, second]: [f64; 2], &own: &f64| if own > first { [own, first] } else { [first, second.max(own)] };
        let two_longest = squares[..self.classes].iter().fold([0.0; 2], keep);
        two_longest[0].sqrt() + two_longest[1].sqrt()
    }

    pub(super) fn sum_of_steps(&self) -> f64 {
        self.steps.iter().map(|steps| steps.abs()).sum()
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
