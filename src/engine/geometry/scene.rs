//! What there is to see in many dimensions: examples with their hyperplanes, or a figure from the gallery.

use crate::engine::examples::Examples;
use crate::engine::matrix::Matrix;
use crate::engine::plane::dot;
use crate::engine::random::{Random, Stream};

pub const MOST_DIMENSIONS: usize = 8;
pub const MOST_POINTS: usize = 5_000;

/// The points where `normal·x + offset` is zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Hyperplane {
    pub normal: Vec<f64>,
    pub offset: f64,
}

/// A box from `least` to `most` on every axis, and what is in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub dimensions: usize,
    pub least: f64,
    pub most: f64,
    /// With their classes.
    pub points: Vec<(Vec<f64>, Option<usize>)>,
    /// Points to be picked out, such as a section.
    pub marked: Vec<Vec<f64>>,
    pub edges: Vec<[Vec<f64>; 2]>,
    pub hyperplanes: Vec<Hyperplane>,
}

impl Scene {
    fn empty(dimensions: usize, least: f64, most: f64) -> Scene {
        Scene { dimensions, least, most, ..Scene::default() }
    }

    /// The edges of the box.
    pub fn box_edges(&self) -> Vec<[Vec<f64>; 2]> {
        let corner = |bits: usize| {
            (0..self.dimensions).map(|axis| if bits >> axis & 1 == 1 { self.most } else { self.least }).collect()
        };
        let from = |bits: usize| {
            (0..self.dimensions).filter(move |axis| bits >> axis & 1 == 0).map(move |axis| [bits, bits | 1 << axis])
        };
        (0..1 << self.dimensions).flat_map(from).map(|ends| ends.map(corner)).collect()
    }

    /// The corners of the part of a hyperplane that is in the box.
    pub fn section(&self, hyperplane: &Hyperplane) -> Vec<Vec<f64>> {
        let crossing = |[from, to]: [Vec<f64>; 2]| {
            let [a, b] = [&from, &to].map(|end| dot(&hyperplane.normal, end) + hyperplane.offset);
            ((a < 0.0) != (b < 0.0))
                .then(|| from.iter().zip(&to).map(|(from, to)| from + a / (a - b) * (to - from)).collect())
        };
        self.box_edges().into_iter().filter_map(crossing).collect()
    }

    pub fn cube(dimensions: usize) -> Scene {
        let scene = Scene::empty(dimensions, 0.0, 1.0);
        Scene { edges: scene.box_edges(), ..scene }
    }

    /// The sphere x² + y² + z² + w² = 1, and its section by x + y + z + w = 0.
    pub fn sphere() -> Scene {
        let mut random = Random::new(1, Stream::Points);
        let mut point = |on_section: bool| {
            let mut x: Vec<f64> = (0..4).map(|_| (0..6).map(|_| random.fraction() - 0.5).sum()).collect();
            let mean = if on_section { x.iter().sum::<f64>() / 4.0 } else { 0.0 };
            x.iter_mut().for_each(|value| *value -= mean);
            let length = dot(&x, &x).sqrt();
            x.iter().map(|value| value / length).collect::<Vec<f64>>()
        };
        let points = (0..2_500).map(|_| (point(false), None)).collect();
        let hyperplanes = vec![Hyperplane { normal: vec![1.0; 4], offset: 0.0 }];
        Scene { points, marked: (0..600).map(|_| point(true)).collect(), hyperplanes, ..Scene::empty(4, -1.0, 1.0) }
    }

    /// A hyperplane, with points scattered over it.
    pub fn of_hyperplane(hyperplane: Hyperplane) -> Scene {
        let (normal, square) = (&hyperplane.normal, dot(&hyperplane.normal, &hyperplane.normal));
        let reach = (2.0 * hyperplane.offset.abs() / square.sqrt()).max(1.0);
        let mut random = Random::new(1, Stream::Points);
        let point = |_| {
            let x: Vec<f64> = normal.iter().map(|_| reach * (2.0 * random.fraction() - 1.0)).collect();
            let away = (dot(normal, &x) + hyperplane.offset) / square;
            x.iter().zip(normal).map(|(value, normal)| value - away * normal).collect::<Vec<f64>>()
        };
        let marked = (0..900).map(point).filter(|x| x.iter().all(|value| value.abs() <= reach)).collect();
        Scene { marked, hyperplanes: vec![hyperplane.clone()], ..Scene::empty(normal.len(), -reach, reach) }
    }
}

/// The examples in the space of a few inputs, each stretched to 0..1. The other inputs are held at their means.
pub struct Subspace {
    pub inputs: Vec<usize>,
    pub rows: Vec<usize>,
    /// Each input's least value and span.
    ranges: Vec<[f64; 2]>,
    means: Vec<f64>,
    points: Vec<(Vec<f64>, Option<usize>)>,
}

impl Subspace {
    pub fn new(examples: &Examples, inputs: Vec<usize>) -> Subspace {
        let rows = examples.sample(MOST_POINTS);
        let point = |&row: &usize| {
            let x = examples.dense(row);
            (inputs.iter().map(|&input| x[input]).collect(), examples.class(row))
        };
        let mut points: Vec<(Vec<f64>, Option<usize>)> = rows.iter().map(point).collect();
        let range = |axis: usize| {
            let (least, most) = points
                .iter()
                .fold((0.0, 1.0), |(least, most): (f64, f64), (x, _)| (least.min(x[axis]), most.max(x[axis])));
            [least, most - least]
        };
        let ranges: Vec<[f64; 2]> = (0..inputs.len()).map(range).collect();
        for (x, _) in &mut points {
            x.iter_mut().zip(&ranges).for_each(|(value, [least, span])| *value = (*value - least) / span);
        }
        Subspace { means: examples.mean(&rows), inputs, rows, ranges, points }
    }

    /// Where two classes' scores are equal, or with no rival where one's is zero.
    pub fn boundary(&self, matrix: &Matrix, class: usize, rival: Option<usize>) -> Hyperplane {
        let weight =
            |input: usize| matrix.weight(input, class) - rival.map_or(0.0, |rival| matrix.weight(input, rival));
        let held = |input: usize| {
            self.inputs.iter().position(|&own| own == input).map_or(self.means[input], |axis| self.ranges[axis][0])
        };
        let normal = self.inputs.iter().zip(&self.ranges).map(|(&input, [_, span])| weight(input) * span).collect();
        Hyperplane { normal, offset: (0..self.means.len()).map(|input| weight(input) * held(input)).sum() }
    }

    pub fn scene(&self, hyperplanes: Vec<Hyperplane>) -> Scene {
        Scene { points: self.points.clone(), hyperplanes, ..Scene::empty(self.inputs.len(), 0.0, 1.0) }
    }
}
