//! Where on a plane each class wins. Scores are linear there, so a region is an exact convex polygon.

use super::{Place, Plane, Window};
use crate::engine::demons::{Demons, TIE};
use crate::engine::matrix::Matrix;

/// The function `constant + slope·place`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Linear {
    pub constant: f64,
    pub slope: [f64; 2],
}

impl Linear {
    pub fn at(self, [u, v]: Place) -> f64 {
        self.constant + self.slope[0] * u + self.slope[1] * v
    }

    fn minus(self, other: Linear) -> Linear {
        let slope = [self.slope[0] - other.slope[0], self.slope[1] - other.slope[1]];
        Linear { constant: self.constant - other.constant, slope }
    }

    /// Where the function is zero on the way from one place to another, if its sign changes.
    fn crossing(self, from: Place, to: Place) -> Option<Place> {
        let (a, b) = (self.at(from), self.at(to));
        ((a < 0.0) != (b < 0.0)).then(|| [0, 1].map(|axis| from[axis] + a / (a - b) * (to[axis] - from[axis])))
    }

    /// The part of a convex polygon where the function is not negative (Sutherland–Hodgman).
    pub fn clip(self, polygon: &[Place]) -> Vec<Place> {
        let mut kept: Vec<Place> = Vec::new();
        for (from, to) in edges(polygon) {
            kept.extend((self.at(from) >= 0.0).then_some(from));
            kept.extend(self.crossing(from, to));
        }
        kept
    }

    /// The part of the line where the function is zero that lies in a convex polygon.
    pub fn zero_line(self, polygon: &[Place]) -> Option<[Place; 2]> {
        let mut ends = edges(polygon).filter_map(|(from, to)| self.crossing(from, to));
        Some([ends.next()?, ends.next()?])
    }
}

fn edges(polygon: &[Place]) -> impl Iterator<Item = (Place, Place)> + '_ {
    (0..polygon.len()).map(|corner| (polygon[corner], polygon[(corner + 1) % polygon.len()]))
}

fn area(polygon: &[Place]) -> f64 {
    let [u, v] = polygon.first().copied().unwrap_or_default();
    edges(polygon).map(|(a, b)| (a[0] - u) * (b[1] - v) - (a[1] - v) * (b[0] - u)).sum::<f64>().abs() / 2.0
}

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// `None` where several classes tie for first place.
    pub class: Option<usize>,
    pub corners: Vec<Place>,
}

/// The classes' scores over a plane.
#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    pub scores: Vec<Linear>,
    /// The scale against which ties are judged.
    correction: f64,
}

impl Slice {
    pub fn new(matrix: &Matrix, plane: &Plane) -> Slice {
        let [origin, u, v] = [&plane.origin, &plane.axes[0], &plane.axes[1]].map(|inputs| matrix.examine(inputs));
        let score = |class: usize| Linear { constant: origin.scores[class], slope: [u.scores[class], v.scores[class]] };
        Slice { scores: (0..matrix.classes()).map(score).collect(), correction: origin.correction + u.correction }
    }

    pub fn winner_at(&self, place: Place) -> Option<usize> {
        Demons { scores: self.scores.iter().map(|score| score.at(place)).collect(), correction: self.correction }
            .winner()
    }

    pub fn regions(&self, window: &Window) -> Vec<Region> {
        let whole = window.corners();
        let mut regions: Vec<Region> = Vec::new();
        'classes: for (class, score) in self.scores.iter().enumerate() {
            let mut region = Region { class: Some(class), corners: whole.clone() };
            for (rival, other) in self.scores.iter().enumerate().filter(|(rival, _)| *rival != class) {
                let lead = score.minus(*other);
                let equal = whole.iter().all(|&corner| lead.at(corner).abs() <= TIE * self.correction);
                match equal {
                    // The earlier of two equal classes has already given their common region.
                    true if rival < class => continue 'classes,
                    true => region.class = None,
                    false => region.corners = lead.clip(&region.corners),
                }
            }
            if area(&region.corners) > 1e-9 * area(&whole) {
                regions.push(region);
            }
        }
        regions
    }
}
