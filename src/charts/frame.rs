//! A chart's plotting area with its two axes.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use super::figure::{Anchor, Figure, Pixel, fitted, rectangle, text_width};
use crate::engine::coding::Range;
use crate::engine::plane::{Place, Window};
use crate::text::{Lang, numbers};

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub title: String,
    /// Turns a coordinate into the units that the ticks show.
    pub units: Range,
    /// Only whole numbers get a tick.
    pub whole: bool,
    /// Coordinates are the decimal logarithms of the values.
    pub logarithmic: bool,
    /// It has no ticks, since the chart names its places itself.
    pub is_blank: bool,
}

impl Axis {
    pub fn plain(title: impl Into<String>) -> Axis {
        Axis { title: title.into(), units: Range::UNIT, whole: false, logarithmic: false, is_blank: false }
    }

    pub fn counting(title: impl Into<String>) -> Axis {
        Axis { whole: true, ..Axis::plain(title) }
    }

    pub fn logarithmic(title: impl Into<String>) -> Axis {
        Axis { logarithmic: true, ..Axis::counting(title) }
    }

    /// Round values within a span of coordinates, each with its label.
    fn ticks(&self, least: f64, most: f64, room: usize, lang: Lang) -> Vec<(f64, String)> {
        let (least, most) = (self.units.original(least), self.units.original(most));
        // Plotters would search for ever for round values in a span that floating point cannot resolve.
        if self.is_blank || !(most - least).is_finite() || most - least <= 1e-12 * least.abs().max(most.abs()).max(1e-3)
        {
            return Vec::new();
        }
        let values = RangedCoordf64::from(least..most).key_points(room.max(3));
        let kept = values.into_iter().filter(|value| !self.whole || (value - value.round()).abs() < 1e-9);
        kept.map(|value| {
            (
                self.units.scaled(value),
                numbers::rounded(if self.logarithmic { 10_f64.powi(value.round() as i32) } else { value }, 9, lang),
            )
        })
        .collect()
    }
}

/// Maps a window of coordinates onto a rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub window: Window,
    pub top_left: Pixel,
    pub bottom_right: Pixel,
}

impl Frame {
    /// Draws the axes around the largest plotting area that the figure has room for.
    pub fn draw(figure: &mut Figure, window: Window, axes: &[Axis; 2], top: f64, lang: Lang) -> Frame {
        let ([width, height], palette) = (figure.size, figure.palette);
        let up = axes[1].ticks(window.least[1], window.most[1], (height / 36.0) as usize, lang);
        let left = 26.0 + up.iter().map(|(_, label)| text_width(label)).fold(0.0, f64::max).min(width / 4.0);
        let (right, bottom) = ((width - 8.0).max(left + 1.0), (height - 36.0).max(top + 1.0));
        let frame = Frame { window, top_left: [left, top], bottom_right: [right, bottom] };
        for (value, label) in up {
            let y = frame.pixel([0.0, value])[1];
            figure.line(vec![[left - 4.0, y], [left, y]], palette.muted, 1.0);
            figure.label([left - 7.0, y], label, Anchor::End, palette.muted);
        }
        for (value, label) in axes[0].ticks(window.least[0], window.most[0], ((right - left) / 48.0) as usize, lang) {
            let x = frame.pixel([value, 0.0])[0];
            figure.line(vec![[x, bottom], [x, bottom + 4.0]], palette.muted, 1.0);
            figure.label(
                [x.min(width - text_width(&label) / 2.0), bottom + 12.0],
                label,
                Anchor::Middle,
                palette.muted,
            );
        }
        figure.label(
            [(left + right) / 2.0, height - 8.0],
            fitted(&axes[0].title, right - left),
            Anchor::Middle,
            palette.ink,
        );
        figure.label([8.0, (top + bottom) / 2.0], fitted(&axes[1].title, height - 30.0), Anchor::Upright, palette.ink);
        figure.line(vec![[left, top], [left, bottom], [right, bottom]], palette.muted, 1.0);
        frame
    }

    pub fn pixel(&self, place: Place) -> Pixel {
        let share =
            |axis: usize| (place[axis] - self.window.least[axis]) / (self.window.most[axis] - self.window.least[axis]);
        let ([left, top], [right, bottom]) = (self.top_left, self.bottom_right);
        [left + share(0) * (right - left), bottom - share(1) * (bottom - top)]
    }

    pub fn pixels(&self, places: &[Place]) -> Vec<Pixel> {
        places.iter().map(|&place| self.pixel(place)).collect()
    }

    /// `None` outside the plotting area.
    pub fn place(&self, [x, y]: Pixel) -> Option<Place> {
        let ([left, top], [right, bottom]) = (self.top_left, self.bottom_right);
        let shares = [(x - left) / (right - left), (bottom - y) / (bottom - top)];
        let place = [0, 1]
            .map(|axis| self.window.least[axis] + shares[axis] * (self.window.most[axis] - self.window.least[axis]));
        shares.iter().all(|share| (0.0..=1.0).contains(share)).then_some(place)
    }

    pub fn corners(&self) -> Vec<Pixel> {
        rectangle(self.top_left, self.bottom_right)
    }
}
