//! The demons: one score for each class. The loudest wins, and a tie for first place is no answer.

use std::ops::{Add, Div, Mul, Sub};

use super::plane::regions::Region;
use super::plane::{Plane, Window};

/// A set of classes, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassSet(u64);

impl ClassSet {
    pub const NONE: ClassSet = ClassSet(0);

    pub fn all_but(class: usize, classes: usize) -> ClassSet {
        ClassSet(u64::MAX >> (64 - classes) & !(1 << class))
    }

    pub fn contains(self, class: usize) -> bool {
        self.0 >> class & 1 == 1
    }
}

/// Rounding can split scores that are equal on paper: 0.1 + 0.2 is not 0.3 in floating point. So a lead below this
/// share of what one correction would add is a tie.
pub const TIE: f64 = 1e-9;

/// The least score that ties with this one, whose size is given: for one number, or for several side by side.
#[inline(always)]
pub(super) fn least_tie<T>(score: T, size: T, correction: T) -> T
where
    T: Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T> + Div<f64, Output = T>,
{
    score - (correction + size / 1000.0) * TIE
}

/// Any learner, once it has learned: it scores each class for the inputs of an object, products aside.
pub trait Classifier: Send + Sync {
    fn examine(&self, inputs: &[f64]) -> Demons;

    /// 1 or 2 if the scores are polynomials of the inputs, which makes their regions quick to find.
    fn degree(&self) -> Option<u8> {
        None
    }

    /// Its regions on a plane, if it has an exact way of its own to find them.
    fn pieces(&self, _: &Plane, _: &Window) -> Option<Vec<Region>> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Demons {
    pub scores: Vec<f64>,
    /// What one correction with the examined vector would add to a score.
    pub correction: f64,
}

impl Demons {
    pub fn new(classes: usize) -> Demons {
        Demons { scores: vec![0.0; classes], correction: 0.0 }
    }

    /// The other classes that score at least as high as this one.
    #[inline]
    pub fn rivals(&self, class: usize) -> ClassSet {
        let level = least_tie(self.scores[class], self.scores[class].abs(), self.correction);
        let mut rivals: u64 = 0;
        for (other, &score) in self.scores.iter().enumerate() {
            rivals |= u64::from(score >= level) << other;
        }
        ClassSet(rivals & !(1 << class))
    }

    #[inline]
    fn loudest(&self) -> Option<usize> {
        let mut loudest: usize = 0;
        let mut top = *self.scores.first()?;
        for (class, &score) in self.scores.iter().enumerate() {
            (loudest, top) = if score > top { (class, score) } else { (loudest, top) };
        }
        Some(loudest)
    }

    /// `None` is "not recognised".
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.loudest().filter(|&class| self.rivals(class) == ClassSet::NONE)
    }

    /// The winner, or all the classes that tie for first place.
    pub fn leaders(&self) -> Vec<usize> {
        let Some(loudest) = self.loudest() else { return Vec::new() };
        let rivals = self.rivals(loudest);
        (0..self.scores.len()).filter(|&class| class == loudest || rivals.contains(class)).collect()
    }

    /// The classes from loudest to quietest; equals keep the table's order.
    pub fn ranking(&self) -> Vec<usize> {
        order_by(&self.scores, |score| -score)
    }

    /// The winner's margin over the runner-up: the system's confidence. Zero in a tie.
    pub fn lead(&self) -> f64 {
        let Some(winner) = self.winner() else { return 0.0 };
        let others = self.scores.iter().enumerate().filter(|(class, _)| *class != winner).map(|(_, score)| *score);
        others.reduce(f64::max).map_or(0.0, |second| self.scores[winner] - second)
    }
}

/// The indices of `values` in ascending order of `key`; equals keep their order.
pub fn order_by(values: &[f64], key: fn(f64) -> f64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| (key(values[a]) + 0.0).total_cmp(&(key(values[b]) + 0.0)).then(a.cmp(&b)));
    order
}
