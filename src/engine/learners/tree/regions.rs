//! A tree's regions on a plane. Every question cuts the plane along straight lines, so they are exact polygons.

use super::Tree;
use crate::engine::analysis::logic::Test;
use crate::engine::cell::Cell;
use crate::engine::learners::Decoded;
use crate::engine::plane::regions::{Linear, Region, divide};
use crate::engine::plane::{Place, Plane, Window};

pub fn pieces(tree: &Tree, space: &Decoded, plane: &Plane, window: &Window) -> Vec<Region> {
    let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(|place| plane.inputs_at(place));
    let mut pieces: Vec<Region> = Vec::new();
    let mut pending: Vec<(usize, Vec<Place>)> = vec![(0, window.corners())];
    while let Some((node, polygon)) = pending.pop() {
        let class = Some(tree.nodes[node].majority());
        let Some(question) = tree.question(node) else {
            pieces.push(Region { class, corners: polygon });
            continue;
        };
        let feature = &space.table.features[question.feature];
        let [origin, across, up] = corners.each_ref().map(|inputs| space.coding.readings(feature, inputs));
        let reading =
            |at: usize| Linear { constant: origin[at], slope: [across[at] - origin[at], up[at] - origin[at]] };
        // Each value owns the part of the polygon where its score is the largest.
        let (scores, values): (Vec<Linear>, Vec<f64>) = match question.test {
            Test::AtMost(threshold) if !feature.kind.has_values() => {
                (vec![Linear { constant: threshold, slope: [0.0; 2] }, reading(0)], vec![threshold, f64::MAX])
            }
            _ => (0..origin.len()).map(|value| (reading(value), value as f64)).unzip(),
        };
        for Region { class: value, corners } in divide(&polygon, &scores, 0.0) {
            match tree.turn(node, Cell::of(values[value.unwrap_or(0)])) {
                Some(child) => pending.push((child, corners)),
                None => pieces.push(Region { class, corners }),
            }
        }
    }
    pieces
}
