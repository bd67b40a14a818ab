//! The regression over the map's plane: as level lines on the map, and as a surface in three dimensions.

use super::figure::{Anchor, Figure, Pixel, fitted};
use super::frame::Frame;
use super::map::Map;
use super::palette::Palette;
use super::scatter::Scatter;
use crate::engine::analysis::regression::Regression;
use crate::engine::plane::tracing::level_lines;
use crate::engine::plane::{Place, Window};
use crate::text::{Lang, numbers};

const MESH: usize = 10;

pub fn draw_levels(figure: &mut Figure, frame: &Frame, map: &Map, regression: &Regression, codes: &[f64], lang: Lang) {
    let height = |place: Place| regression.value(&map.scatter.plane.inputs_at(place));
    for (class, segments) in level_lines(&map.window, &height, codes).iter().enumerate() {
        segments.iter().for_each(|segment| figure.line(frame.pixels(segment), figure.palette.class(Some(class)), 1.6));
        if let Some([x, y]) = segments.get(segments.len() * (2 + class % 3) / 6).map(|segment| frame.pixel(segment[0]))
        {
            let label = format!("Y = {}", numbers::brief(codes[class], lang));
            figure.label(
                [(x + 5.0).min(frame.bottom_right[0] - 44.0), y.max(frame.top_left[1] + 8.0)],
                label,
                Anchor::Start,
                figure.palette.ink,
            );
        }
    }
}

/// Each example stands at the height of its class's code. `turn` is the angle of view, in radians.
pub fn surface(
    scatter: &Scatter,
    regression: &Regression,
    codes: &[f64],
    turn: f64,
    size: Pixel,
    palette: Palette,
    lang: Lang,
) -> Figure {
    let mut figure = Figure::new(size, palette);
    let window = Window::around(scatter.spots.iter().map(|spot| spot.place));
    let place = |shares: [f64; 2]| {
        [0, 1].map(|axis| window.least[axis] + shares[axis] * (window.most[axis] - window.least[axis]))
    };
    let height = |shares: [f64; 2]| regression.value(&scatter.plane.inputs_at(place(shares)));
    let mesh = |line: usize| (0..=MESH).map(move |at| [line as f64 / MESH as f64, at as f64 / MESH as f64]);
    let heights = (0..=MESH).flat_map(mesh).map(height).chain(codes.iter().copied());
    let (low, high) = heights.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let (sin, cos) = turn.sin_cos();
    let pixel = |[u, v]: [f64; 2], height: f64| {
        let (across, deep, up) = (
            (u - 0.5) * cos - (v - 0.5) * sin,
            (u - 0.5) * sin + (v - 0.5) * cos,
            (height - low) / (high - low).max(1e-9),
        );
        [size[0] * (0.5 + 0.55 * across), size[1] * (0.78 - 0.2 * deep - 0.58 * up)]
    };
    figure.outline(
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| pixel(corner, low)).to_vec(),
        palette.rule,
        1.5,
    );
    for (shares, axis) in [[0.5, -0.14], [-0.14, 0.5]].into_iter().zip(&scatter.axes) {
        figure.label(pixel(shares, low), fitted(&axis.title, 130.0), Anchor::Middle, palette.muted);
    }
    let [foot, top] = [low, high].map(|height| pixel([0.0, 1.0], height));
    figure.line(vec![foot, top], palette.muted, 1.0);
    for (at, value) in [(foot, low), (top, high)] {
        figure.label(
            [at[0], at[1] - 8.0],
            format!("Y = {}", numbers::rounded(value, 1, lang)),
            Anchor::Middle,
            palette.muted,
        );
    }
    for (line, swap) in (0..=MESH).flat_map(|line| [(line, false), (line, true)]) {
        let points =
            mesh(line).map(|[a, b]| if swap { [b, a] } else { [a, b] }).map(|shares| pixel(shares, height(shares)));
        figure.line(points.collect(), palette.paper.mixed(palette.muted, 0.55), 1.0);
    }
    for (spot, class) in scatter
        .spots
        .iter()
        .flat_map(|spot| spot.rows.iter().filter_map(move |&row| Some((spot, scatter.examples.class(row)?))))
    {
        let shares =
            [0, 1].map(|axis| (spot.place[axis] - window.least[axis]) / (window.most[axis] - window.least[axis]));
        if scatter.shown <= 20 {
            figure.dashes([pixel(shares, low), pixel(shares, codes[class])], palette.class(Some(class)), 1.0);
        }
        figure.marker(pixel(shares, codes[class]), Some(class), if scatter.shown <= 40 { 5.5 } else { 3.0 });
    }
    figure
}
