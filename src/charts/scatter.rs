//! A table's rows laid on a plane. None of it depends on the matrix, so it stays put while training goes on.

use std::sync::Arc;

use super::frame::Axis;
use crate::engine::coding::Input;
use crate::engine::demons::order_by;
use crate::engine::examples::Examples;
use crate::engine::plane::choice::PlaneChoice;
use crate::engine::plane::{Place, Plane, Window};
use crate::engine::random::spread;
use crate::experiment::stage::Lesson;
use crate::text::{Lang, labels, say};

/// A larger table is shown by a sample.
pub const MOST_POINTS: usize = 600;

/// The rows that fall on one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub place: Place,
    pub rows: Vec<usize>,
}

pub struct Scatter {
    /// Without products.
    pub lesson: Arc<Lesson>,
    pub examples: Arc<Examples>,
    pub choice: PlaneChoice,
    pub plane: Plane,
    pub axes: [Axis; 2],
    pub spots: Vec<Spot>,
    /// How many rows are shown.
    pub shown: usize,
}

impl Scatter {
    pub fn new(choice: PlaneChoice, lesson: &Arc<Lesson>, lang: Lang) -> Scatter {
        let lesson = lesson.linear();
        let examples = lesson.examples();
        let plane = choice.plane(&examples);
        let rows: Vec<usize> = spread(examples.rows(), MOST_POINTS).collect();
        let places: Vec<Place> = rows.iter().map(|&row| plane.place(examples.vector(row))).collect();
        let window = Window::around(places.iter().copied());
        // Places are compared on a fine grid, since rounding can part two rows that coincide.
        let square = |place: &Place| {
            let line = |axis: usize| {
                ((place[axis] - window.least[axis]) / (window.most[axis] - window.least[axis]) * 99_991.0).round()
            };
            line(0) * 1e6 + line(1)
        };
        let squares: Vec<f64> = places.iter().map(square).collect();
        let spot = |same: &[usize]| Spot { place: places[same[0]], rows: same.iter().map(|&at| rows[at]).collect() };
        let spots = order_by(&squares, |square| square).chunk_by(|&a, &b| squares[a] == squares[b]).map(spot).collect();
        Scatter { axes: axes(&choice, &lesson, lang), lesson, examples, choice, plane, spots, shown: rows.len() }
    }
}

fn axes(choice: &PlaneChoice, lesson: &Lesson, lang: Lang) -> [Axis; 2] {
    let table = &lesson.table;
    match choice {
        PlaneChoice::Inputs { axes, .. } => [0, 1].map(|axis| {
            let input = lesson.coding.inputs[axes[axis]];
            let title =
                if axis == 1 && axes[0] == axes[1] { String::new() } else { labels::input(lesson, input, lang) };
            Axis { units: input.scale(), whole: !matches!(input, Input::Number { .. }), ..Axis::plain(title) }
        }),
        PlaneChoice::Through(rows) => {
            let [from, to, aside] = rows.map(|row| labels::row(table, row, lang));
            [Axis::plain(format!("{from} → {to}")), Axis::plain(say::TOWARDS.with(lang, &[&aside]))]
        }
        PlaneChoice::Principal => [1, 2].map(|number| Axis::plain(say::PRINCIPAL_AXIS.with(lang, &[&number]))),
    }
}
