//! A chart of several lines. They differ in shade and dash, since colours stand for classes.

use super::figure::{Anchor, Figure, Pixel, fitted, text_width};
use super::frame::{Axis, Frame};
use super::palette::{Colour, Palette};
use crate::engine::plane::{Place, Window};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub points: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    pub axes: [Axis; 2],
    pub series: Vec<Series>,
    /// Where along the first axis to draw an upright line.
    pub cursor: Option<f64>,
}

/// How one of several lines is drawn.
#[derive(Clone, Copy)]
pub struct Stroke {
    colour: Colour,
    /// The lengths of a dash and of a gap.
    dash: [f64; 2],
}

impl Stroke {
    pub fn nth(index: usize, count: usize, palette: Palette) -> Stroke {
        let colour = palette.ink.mixed(palette.paper, 0.55 * index as f64 / count.max(2) as f64);
        Stroke { colour, dash: [[1.0, 0.0], [7.0, 4.0], [2.0, 3.0], [13.0, 4.0]][index % 4] }
    }

    pub fn draw(self, figure: &mut Figure, pixels: &[Pixel]) {
        let [dash, gap] = self.dash;
        if gap == 0.0 {
            return figure.line(pixels.to_vec(), self.colour, 1.8);
        }
        let mut travelled: f64 = 0.0;
        for pair in pixels.windows(2) {
            let length = (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1]);
            let at = |distance: f64| {
                [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * (distance / length).clamp(0.0, 1.0))
            };
            let mut start = -(travelled % (dash + gap));
            while start < length.min(4_000.0) {
                if start + dash > 0.0 && length > 0.0 {
                    figure.line(vec![at(start), at(start + dash)], self.colour, 1.8);
                }
                start += dash + gap;
            }
            travelled += length;
        }
    }
}

impl Lines {
    pub fn new(axes: [Axis; 2], series: Vec<Series>) -> Lines {
        Lines { axes, series, cursor: None }
    }

    pub fn figure(&self, size: Pixel, palette: Palette, lang: Lang) -> Figure {
        let mut figure = Figure::new(size, palette);
        let stroke = |index: usize| Stroke::nth(index, self.series.len(), palette);
        let mut key: Pixel = [8.0, 8.0];
        for (index, series) in self.series.iter().enumerate().filter(|(_, series)| !series.label.is_empty()) {
            let label = fitted(&series.label, size[0] - 44.0);
            if key[0] + text_width(&label) + 28.0 > size[0] {
                key = [8.0, key[1] + 15.0];
            }
            stroke(index).draw(&mut figure, &[key, [key[0] + 22.0, key[1]]]);
            figure.label([key[0] + 26.0, key[1]], &label, Anchor::Start, palette.ink);
            key[0] += text_width(&label) + 36.0;
        }
        let along = |axis: usize| self.series.iter().flat_map(|series| &series.points).map(move |point| point[axis]);
        let (left, right) = (along(0).reduce(f64::min).unwrap_or(0.0), along(0).reduce(f64::max).unwrap_or(0.0));
        let (margin, top) = (if right > left { (right - left) * 0.02 } else { 1.0 }, along(1).fold(0.0, f64::max));
        let window =
            Window { least: [left - margin, 0.0], most: [right + margin, if top > 0.0 { top * 1.06 } else { 1.0 }] };
        let frame = Frame::draw(&mut figure, window, &self.axes, if key[0] > 8.0 { key[1] + 12.0 } else { 8.0 }, lang);
        if let Some([x, _]) = self.cursor.map(|cursor| frame.pixel([cursor, 0.0])) {
            figure.line(vec![[x, frame.top_left[1]], [x, frame.bottom_right[1]]], palette.rule, 2.0);
        }
        for (index, series) in self.series.iter().enumerate().rev() {
            let pixels = frame.pixels(&series.points);
            stroke(index).draw(&mut figure, &pixels);
            pixels
                .iter()
                .filter(|_| pixels.len() <= 16)
                .for_each(|&pixel| figure.ring(pixel, 2.0, stroke(index).colour, 2.0));
        }
        figure
    }
}
