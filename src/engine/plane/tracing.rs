//! Curved regions and level lines, traced through a grid. Within each small triangle a function is taken as linear,
//! which gives smooth outlines instead of a staircase.

use super::regions::{Linear, Region, Regions, divide, edges};
use super::{Place, Window};
use crate::engine::demons::Demons;

const CELLS: usize = 40;

fn node(window: &Window, [column, row]: [usize; 2]) -> Place {
    let along = |axis: usize, line: usize| {
        window.least[axis] + (window.most[axis] - window.least[axis]) * line as f64 / CELLS as f64
    };
    [along(0, column), along(1, row)]
}

fn index([column, row]: [usize; 2]) -> usize {
    row * (CELLS + 1) + column
}

fn nodes(window: &Window) -> impl Iterator<Item = Place> + '_ {
    (0..=CELLS).flat_map(move |row| (0..=CELLS).map(move |column| node(window, [column, row])))
}

/// A cell's two triangles, each from its right angle, then across, then up or down.
fn triangles(column: usize, row: usize) -> [[[usize; 2]; 3]; 2] {
    [
        [[column, row], [column + 1, row], [column, row + 1]],
        [[column + 1, row + 1], [column, row + 1], [column + 1, row]],
    ]
}

fn interpolated([corner, across, up]: [Place; 3], values: [f64; 3]) -> Linear {
    let slope = [(values[1] - values[0]) / (across[0] - corner[0]), (values[2] - values[0]) / (up[1] - corner[1])];
    Linear { constant: values[0] - slope[0] * corner[0] - slope[1] * corner[1], slope }
}

impl Regions {
    pub fn traced(window: &Window, demons_at: &dyn Fn(Place) -> Demons) -> Regions {
        let demons: Vec<Demons> = nodes(window).map(demons_at).collect();
        let winners: Vec<Option<usize>> = demons.iter().map(Demons::winner).collect();
        let mut regions = Regions::default();
        for row in 0..CELLS {
            let owner = |column: usize| {
                let first = winners[index([column, row])];
                triangles(column, row)[1].iter().all(|&corner| winners[index(corner)] == first).then_some(first)
            };
            for run in (0..CELLS).collect::<Vec<usize>>().chunk_by(|&a, &b| owner(a) == owner(b)) {
                match owner(run[0]) {
                    Some(class) => {
                        let strip = Window {
                            least: node(window, [run[0], row]),
                            most: node(window, [run[0] + run.len(), row + 1]),
                        };
                        regions.pieces.push(Region { class, corners: strip.corners() });
                    }
                    None => run
                        .iter()
                        .flat_map(|&column| triangles(column, row))
                        .for_each(|triangle| regions.add_triangle(window, triangle, &demons)),
                }
            }
        }
        regions
    }

    fn add_triangle(&mut self, window: &Window, triangle: [[usize; 2]; 3], demons: &[Demons]) {
        let (corners, demons) =
            (triangle.map(|corner| node(window, corner)), triangle.map(|corner| &demons[index(corner)]));
        let scores: Vec<Linear> = (0..demons[0].scores.len())
            .map(|class| interpolated(corners, demons.map(|own| own.scores[class])))
            .collect();
        for piece in divide(&corners, &scores, demons[0].correction) {
            // An edge is a border if its middle is not on the triangle's own outline.
            let is_inner = |&(from, to): &(Place, Place)| {
                let share = |axis: usize| {
                    ((from[axis] + to[axis]) / 2.0 - corners[0][axis]) / (corners[axis + 1][axis] - corners[0][axis])
                };
                share(0).min(share(1)).min(1.0 - share(0) - share(1)) > 1e-6
            };
            self.borders.extend(edges(&piece.corners).filter(is_inner).map(<[Place; 2]>::from));
            self.pieces.push(piece);
        }
    }
}

/// For each level, the short segments along which the function has that value.
pub fn level_lines(window: &Window, function: &dyn Fn(Place) -> f64, levels: &[f64]) -> Vec<Vec<[Place; 2]>> {
    let values: Vec<f64> = nodes(window).map(function).collect();
    let segment = |triangle: [[usize; 2]; 3], level: f64| {
        let corners = triangle.map(|corner| node(window, corner));
        interpolated(corners, triangle.map(|corner| values[index(corner)] - level)).zero_line(&corners)
    };
    let all = || (0..CELLS * CELLS).flat_map(|cell| triangles(cell % CELLS, cell / CELLS));
    levels.iter().map(|&level| all().filter_map(|triangle| segment(triangle, level)).collect()).collect()
}
