//! A map of points placed by their distances, with the circles that place a new object among them.

use super::figure::{Anchor, Figure, Pixel, fitted, text_width};
use super::palette::Palette;
use crate::engine::geometry::distances::Layout;
use crate::engine::plane::{Place, Window};
use crate::text::{Lang, numbers};

/// Up to this many points, the distances are written on the lines between them.
const FEW: usize = 4;

pub struct Newcomer {
    pub name: String,
    pub radii: Vec<f64>,
    pub place: Place,
}

pub fn figure(
    layout: &Layout,
    names: &[String],
    newcomer: Option<&Newcomer>,
    size: Pixel,
    palette: Palette,
    lang: Lang,
) -> Figure {
    let mut figure = Figure::new(size, palette);
    let window = Window::around(layout.places.iter().copied().chain(newcomer.map(|newcomer| newcomer.place)));
    // Both axes have one scale, or the distances would not be true.
    let scale = [0, 1]
        .map(|axis| (size[axis] - 30.0) / (window.most[axis] - window.least[axis]))
        .into_iter()
        .fold(f64::MAX, f64::min);
    let pixel = |place: Place| {
        [0, 1].map(|axis| {
            size[axis] / 2.0
                + [1.0, -1.0][axis] * scale * (place[axis] - (window.least[axis] + window.most[axis]) / 2.0)
        })
    };
    let pixels: Vec<Pixel> = layout.places.iter().copied().map(pixel).collect();
    for (a, b) in (0..pixels.len()).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|_| pixels.len() <= FEW) {
        let middle = [0, 1].map(|axis| (pixels[a][axis] + pixels[b][axis]) / 2.0);
        let is_covered = pixels.iter().any(|own| (own[0] - middle[0]).hypot(own[1] - middle[1]) < 14.0);
        figure.line(vec![pixels[a], pixels[b]], palette.rule, 1.5);
        figure.label(
            [middle[0], middle[1] + if is_covered { 30.0 } else { 9.0 }],
            numbers::brief(layout.distances[a][b], lang),
            Anchor::Middle,
            palette.muted,
        );
    }
    let mut labels = Labels::default();
    if let Some(newcomer) = newcomer {
        for (class, (&centre, radius)) in pixels.iter().zip(&newcomer.radii).enumerate() {
            figure.ring(centre, (radius * scale).min(1e5), palette.paper.mixed(palette.class(Some(class)), 0.6), 1.2);
        }
        figure.ring(pixel(newcomer.place), 6.0, palette.ink, 2.0);
        labels.add(&mut figure, pixel(newcomer.place), &newcomer.name);
    }
    for (class, (&at, name)) in pixels.iter().zip(names).enumerate() {
        figure.marker(at, Some(class), 6.0);
        labels.add(&mut figure, at, name);
    }
    figure
}

/// Writes each name above or below its point, wherever it covers no earlier name.
#[derive(Default)]
pub struct Labels(Vec<(Pixel, f64)>);

impl Labels {
    pub fn add(&mut self, figure: &mut Figure, [x, y]: Pixel, name: &str) {
        let name = fitted(name, 120.0);
        let half = text_width(&name) / 2.0;
        let x = x.min(figure.size[0] - half).max(half);
        let is_free = |y: &f64| {
            (6.0..figure.size[1] - 6.0).contains(y)
                && self.0.iter().all(|(at, width)| (at[0] - x).abs() > half + width || (at[1] - y).abs() > 13.0)
        };
        if let Some(y) = [-15.0, 16.0, -29.0, 30.0].into_iter().map(|rise| y + rise).find(is_free) {
            self.0.push(([x, y], half));
            figure.label([x, y], name, Anchor::Middle, figure.palette.ink);
        }
    }
}
