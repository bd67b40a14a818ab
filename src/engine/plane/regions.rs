//! Where on a plane each class wins. Where scores are linear, a region is an exact convex polygon.

use std::sync::Arc;

use super::{Place, Plane, Window};
use crate::engine::demons::{Classifier, Demons, TIE};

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

pub(super) fn edges(polygon: &[Place]) -> impl Iterator<Item = (Place, Place)> + '_ {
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Regions {
    /// Convex. A curved region comes in many pieces.
    pub pieces: Vec<Region>,
    pub borders: Vec<[Place; 2]>,
}

/// A score over a plane, as a polynomial of degree 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Quadric {
    linear: Linear,
    /// The coefficients of u², uv and v².
    bend: [f64; 3],
}

/// A classifier's scores over a plane.
#[derive(Clone)]
pub struct Slice {
    classifier: Arc<dyn Classifier>,
    plane: Plane,
    /// Empty unless the scores are polynomials.
    quadrics: Vec<Quadric>,
    /// The scale against which ties are judged.
    correction: f64,
}

impl Slice {
    pub fn new(classifier: Arc<dyn Classifier>, plane: &Plane) -> Slice {
        let mut slice = Slice { classifier, plane: plane.clone(), quadrics: Vec::new(), correction: 0.0 };
        let Some(degree) = slice.classifier.degree() else { return slice };
        // Three places fix a linear function, and six a quadratic one.
        let places: [Place; 6] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 1.0]];
        let demons: Vec<Demons> =
            places[..3 * usize::from(degree)].iter().map(|&place| slice.demons_at(place)).collect();
        let quadric = |class: usize| {
            let rise = |place: usize| demons[place].scores[class] - demons[0].scores[class];
            let [uu, vv] = if degree == 1 { [0.0; 2] } else { [(rise(1) + rise(3)) / 2.0, (rise(2) + rise(4)) / 2.0] };
            let uv = if degree == 1 { 0.0 } else { rise(5) - rise(1) - rise(2) };
            Quadric {
                linear: Linear { constant: demons[0].scores[class], slope: [rise(1) - uu, rise(2) - vv] },
                bend: [uu, uv, vv],
            }
        };
        slice.quadrics = (0..demons[0].scores.len()).map(quadric).collect();
        slice.correction = demons[0].correction + demons[1].correction;
        slice
    }

    pub fn demons_at(&self, [u, v]: Place) -> Demons {
        if self.quadrics.is_empty() {
            return self.classifier.examine(&self.plane.inputs_at([u, v]));
        }
        let score = |Quadric { linear, bend }: &Quadric| {
            linear.at([u, v]) + bend[0] * u * u + bend[1] * u * v + bend[2] * v * v
        };
        Demons { scores: self.quadrics.iter().map(score).collect(), correction: self.correction }
    }

    pub fn winner_at(&self, place: Place) -> Option<usize> {
        self.demons_at(place).winner()
    }

    /// The scores, if they are all linear here.
    pub fn lines(&self) -> Option<Vec<Linear>> {
        let is_flat = !self.quadrics.is_empty() && self.quadrics.iter().all(|quadric| quadric.bend == [0.0; 3]);
        is_flat.then(|| self.quadrics.iter().map(|quadric| quadric.linear).collect())
    }

    pub fn regions(&self, window: &Window) -> Regions {
        let linear = || Some(divide(&window.corners(), &self.lines()?, self.correction));
        let Some(pieces) = self.classifier.pieces(&self.plane, window).or_else(linear) else {
            return Regions::traced(window, &|place| self.demons_at(place));
        };
        Regions {
            borders: pieces.iter().flat_map(|piece| edges(&piece.corners)).map(<[Place; 2]>::from).collect(),
            pieces,
        }
    }
}

/// Shares a convex polygon out among linear scores.
pub fn divide(whole: &[Place], scores: &[Linear], correction: f64) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::new();
    'classes: for (class, score) in scores.iter().enumerate() {
        let mut region = Region { class: Some(class), corners: whole.to_vec() };
        for (rival, other) in scores.iter().enumerate().filter(|(rival, _)| *rival != class) {
            let lead = score.minus(*other);
            match whole.iter().all(|&corner| lead.at(corner).abs() <= TIE * correction) {
                // The earlier of two equal classes has already given their common region.
                true if rival < class => continue 'classes,
                true => region.class = None,
                false => region.corners = lead.clip(&region.corners),
            }
            if region.corners.is_empty() {
                continue 'classes;
            }
        }
        if area(&region.corners) > 1e-9 * area(whole) {
            regions.push(region);
        }
    }
    regions
}
