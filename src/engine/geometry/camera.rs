//! Drawing many dimensions on paper: each axis gets a direction there, and a point is the sum of its coordinates
//! times those directions. Before that, space may be turned in any plane of two axes.

use crate::engine::plane::{Place, dot};

/// A turn by an angle in the plane of two axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub axes: [usize; 2],
    pub angle: f64,
}

impl Turn {
    pub fn apply(self, x: &mut [f64]) {
        let ((sin, cos), [i, j]) = (self.angle.sin_cos(), self.axes);
        (x[i], x[j]) = (cos * x[i] - sin * x[j], sin * x[i] + cos * x[j]);
    }
}

/// The turns that bring a normal into the plane of the first two axes, where its hyperplane is seen as a line.
pub fn edge_on_turns(normal: &[f64]) -> Vec<Turn> {
    let (axes, mut normal) = (2..normal.len(), normal.to_vec());
    let turn = |axis: usize| {
        let turn = Turn { axes: [1, axis], angle: -normal[axis].atan2(normal[1]) };
        turn.apply(&mut normal);
        turn
    };
    axes.map(turn).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// Where each axis of space has been turned to.
    turned: Vec<Vec<f64>>,
    /// The direction on paper of each axis after turning.
    paper: Vec<Place>,
}

impl Camera {
    /// The first two axes are square, and the others fan out between them.
    pub fn new(dimensions: usize) -> Camera {
        let direction = |axis: usize| match axis {
            0 => [1.0, 0.0],
            1 => [0.0, 1.0],
            _ => {
                let (sin, cos) = f64::to_radians([215.0, 145.0, 310.0, 40.0, 250.0, 175.0][(axis - 2) % 6]).sin_cos();
                [0.65 * cos, 0.65 * sin]
            }
        };
        let unit = |axis: usize| (0..dimensions).map(|other| f64::from(axis == other)).collect();
        Camera { turned: (0..dimensions).map(unit).collect(), paper: (0..dimensions).map(direction).collect() }
    }

    pub fn dimensions(&self) -> usize {
        self.paper.len()
    }

    pub fn turn(&mut self, turn: Turn) {
        self.turned.iter_mut().for_each(|axis| turn.apply(axis));
    }

    /// Each axis of space as it is seen.
    pub fn axes(&self) -> Vec<Place> {
        self.turned.iter().map(|axis| project(&self.paper, axis)).collect()
    }

    /// Points one axis of space in a new direction, leaving the others where they are.
    pub fn drag(&mut self, axis: usize, to: Place) {
        let from = self.axes()[axis];
        for (direction, share) in self.paper.iter_mut().zip(&self.turned[axis]) {
            *direction = [0, 1].map(|side| direction[side] + (to[side] - from[side]) * share);
        }
    }

    /// The camera a `share` of the way to seeing a hyperplane edge-on.
    pub fn towards_edge_on(&self, normal: &[f64], share: f64) -> Camera {
        let along = |axis: usize| dot(normal, &self.turned.iter().map(|own| own[axis]).collect::<Vec<f64>>());
        let mut camera = self.clone();
        for turn in edge_on_turns(&(0..self.dimensions()).map(along).collect::<Vec<f64>>()) {
            camera.turn(Turn { angle: turn.angle * share, ..turn });
        }
        for (axis, direction) in camera.paper.iter_mut().enumerate() {
            *direction = [0, 1].map(|side| direction[side] + (f64::from(axis == side) - direction[side]) * share);
        }
        camera
    }
}

#[inline]
pub fn project(axes: &[Place], x: &[f64]) -> Place {
    let mut place = [0.0; 2];
    for axis in 0..axes.len() {
        place = [place[0] + x[axis] * axes[axis][0], place[1] + x[axis] * axes[axis][1]];
    }
    place
}
