//! A flat cut through the space of inputs, on which examples and decision regions can be drawn.

pub mod choice;
pub mod regions;
pub mod tracing;

use super::examples::{Examples, Vector};
use super::random::{Random, Stream, spread};

/// Coordinates along a plane's two axes.
pub type Place = [f64; 2];

/// The points `origin + u·axes[0] + v·axes[1]`. The axes have unit length and are at right angles; where the data
/// has fewer than two dimensions, an axis is zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    pub origin: Vec<f64>,
    pub axes: [Vec<f64>; 2],
    /// The origin's own coordinates along the axes.
    offset: Place,
}

impl Plane {
    fn new(origin: Vec<f64>, axes: [Vec<f64>; 2]) -> Plane {
        Plane { offset: [dot(&origin, &axes[0]), dot(&origin, &axes[1])], origin, axes }
    }

    /// Two inputs vary, and the others stay at their `held` values.
    pub fn of_inputs(inputs: [usize; 2], mut held: Vec<f64>) -> Plane {
        let mut axes = [vec![0.0; held.len()], vec![0.0; held.len()]];
        for (axis, input) in axes.iter_mut().zip(inputs) {
            axis[input] = 1.0;
            held[input] = 0.0;
        }
        Plane::new(held, orthonormal(axes))
    }

    pub fn through(examples: &Examples, rows: [usize; 3]) -> Plane {
        let origin = examples.dense(rows[0]);
        let towards = |row: usize| {
            let mut direction: Vec<f64> = origin.iter().map(|value| -value).collect();
            examples.vector(row).add_to(&mut direction, 1.0);
            direction
        };
        let axes = orthonormal([towards(rows[1]), towards(rows[2])]);
        Plane::new(origin, axes)
    }

    /// The plane along which the rows spread most, found by power iteration on a sample of them.
    pub fn principal(examples: &Examples) -> Plane {
        let sample: Vec<usize> = spread(examples.rows(), 300).collect();
        let mean = examples.mean(&sample);
        let mut random = Random::new(0, Stream::Points);
        let mut axes: [Vec<f64>; 2] = std::array::from_fn(|_| mean.iter().map(|_| random.fraction() - 0.5).collect());
        let times_covariance = |axis: &Vec<f64>| {
            let centre = dot(&mean, axis);
            let mut product = vec![0.0; mean.len()];
            // The coordinates sum to zero, so the mean drops out and the rows can stay sparse.
            for x in sample.iter().map(|&row| examples.vector(row)) {
                x.add_to(&mut product, x.dot(axis) - centre);
            }
            product
        };
        let rounds = (3_000_000 / (examples.row_cost() * sample.len().max(1) as u64)).clamp(8, 60);
        for _ in 0..rounds {
            axes = orthonormal(axes.each_ref().map(times_covariance));
        }
        Plane::new(mean, axes)
    }

    /// The point of the plane nearest to x.
    pub fn place(&self, x: Vector) -> Place {
        [x.dot(&self.axes[0]) - self.offset[0], x.dot(&self.axes[1]) - self.offset[1]]
    }

    /// The inputs at a place.
    pub fn inputs_at(&self, [u, v]: Place) -> Vec<f64> {
        (0..self.origin.len()).map(|i| self.origin[i] + u * self.axes[0][i] + v * self.axes[1][i]).collect()
    }
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gram–Schmidt. A direction that adds nothing new becomes zero.
fn orthonormal([mut first, mut second]: [Vec<f64>; 2]) -> [Vec<f64>; 2] {
    let to_unit = |direction: &mut Vec<f64>, negligible: f64| {
        let length = dot(direction, direction).sqrt();
        direction.iter_mut().for_each(|value| *value = if length > negligible { *value / length } else { 0.0 });
    };
    to_unit(&mut first, 1e-12);
    let (along, length) = (dot(&first, &second), dot(&second, &second).sqrt());
    second.iter_mut().zip(&first).for_each(|(value, unit)| *value -= along * unit);
    to_unit(&mut second, 1e-12 + 1e-9 * length);
    [first, second]
}

/// The rectangle of a plane that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub least: Place,
    pub most: Place,
}

impl Window {
    /// Holds all the places, with a margin.
    pub fn around(places: impl Iterator<Item = Place>) -> Window {
        let mut window = Window { least: [f64::INFINITY; 2], most: [f64::NEG_INFINITY; 2] };
        for place in places {
            for (axis, coordinate) in place.into_iter().enumerate() {
                window.least[axis] = window.least[axis].min(coordinate);
                window.most[axis] = window.most[axis].max(coordinate);
            }
        }
        for axis in 0..2 {
            let (least, most) = (window.least[axis], window.most[axis]);
            let (least, most) = if least <= most { (least, most) } else { (0.0, 1.0) };
            let flat = most - least <= 1e-9 * (1.0 + most.abs());
            let margin = if flat { 0.5 + most.abs() / 10.0 } else { 0.2 * (most - least) };
            (window.least[axis], window.most[axis]) = (least - margin, most + margin);
        }
        window
    }

    pub fn corners(&self) -> Vec<Place> {
        let ([left, bottom], [right, top]) = (self.least, self.most);
        vec![[left, bottom], [right, bottom], [right, top], [left, top]]
    }
}
