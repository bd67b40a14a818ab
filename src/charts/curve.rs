//! The learning curve: errors against corrections, or against passes on a large table.

use super::figure::{Anchor, Figure, Pixel, fitted, text_width};
use super::frame::{Axis, Frame};
use super::lines::Stroke;
use super::palette::Palette;
use crate::engine::plane::{Place, Window};
use crate::engine::random::spread;
use crate::experiment::history::Event;
use crate::experiment::log::{Entry, Line, Log};
use crate::experiment::pages::Pin;
use crate::text::{Lang, Phrase, numbers, say};

/// More points than this cannot be told apart, so a longer curve is drawn through a sample of them.
const MOST_POINTS: usize = 800;

#[derive(Clone, Debug, PartialEq)]
pub struct CurvePoint {
    pub place: Place,
    pub position: u32,
    /// What the student did here, other than training.
    pub mark: Option<String>,
}

/// The curve from one reset to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub points: Vec<CurvePoint>,
    pub unit: Phrase,
}

impl Curve {
    pub fn new(log: &Log, position: u32, lang: Lang) -> Curve {
        let attempt = log.attempt(position);
        let mut indices: Vec<usize> = spread(attempt.len(), MOST_POINTS).map(|nth| attempt.start + nth).collect();
        indices.extend(log.chapter_ends().filter(|index| attempt.contains(index)));
        indices.sort_unstable();
        indices.dedup();
        let point = |line: Line| {
            let x = if log.counts_passes() { line.totals.passes } else { line.totals.corrections };
            CurvePoint {
                place: [f64::from(x), f64::from(line.errors)],
                position: line.totals.position,
                mark: mark(&line, lang),
            }
        };
        let points = indices.into_iter().filter_map(|index| log.line(index)).map(point).collect();
        Curve { points, unit: if log.counts_passes() { say::PASSES } else { say::CORRECTIONS } }
    }

    /// A thinned copy to keep.
    pub fn pinned(&self, label: String) -> Pin {
        let thinned = spread(self.points.len() - 1, 60).chain([self.points.len() - 1]).map(|at| self.points[at].place);
        Pin { label, by_pass: self.unit == say::PASSES, points: thinned.collect() }
    }

    /// The last of the points nearest to this coordinate along the curve.
    pub fn nearest(&self, x: f64) -> Option<&CurvePoint> {
        self.points.iter().rev().min_by(|a, b| (a.place[0] - x).abs().total_cmp(&(b.place[0] - x).abs()))
    }

    pub fn figure(&self, position: u32, pins: &[Pin], size: Pixel, palette: Palette, lang: Lang) -> (Figure, Frame) {
        let pins: Vec<&Pin> = pins.iter().filter(|pin| pin.by_pass == (self.unit == say::PASSES)).collect();
        let places = || self.points.iter().map(|point| &point.place).chain(pins.iter().flat_map(|pin| &pin.points));
        let most = |axis: usize, least: f64| places().map(|place| place[axis]).fold(least, f64::max);
        let window = Window { least: [0.0, 0.0], most: [most(0, 5.0) * 1.03, most(1, 1.0) * 1.06] };
        let mut figure = Figure::new(size, palette);
        let axes = [Axis::counting(self.unit.of(lang)), Axis::counting(say::ERRORS.of(lang))];
        let frame = Frame::draw(&mut figure, window, &axes, 16.0, lang);
        for (index, pin) in pins.iter().enumerate() {
            let (stroke, [right, top]) = (
                Stroke::nth(1 + index % 3, 4, palette),
                [frame.bottom_right[0], frame.top_left[1] + 6.0 + 13.0 * index as f64],
            );
            stroke.draw(&mut figure, &frame.pixels(&pin.points));
            stroke.draw(&mut figure, &[[right - 20.0, top], [right, top]]);
            figure.label([right - 24.0, top], fitted(&pin.label, size[0] / 2.0), Anchor::End, palette.muted);
        }
        let mut free_from: f64 = 0.0;
        for (point, mark) in self.points.iter().filter_map(|point| Some((point, point.mark.as_ref()?))) {
            let x = frame.pixel(point.place)[0];
            figure.dashes([[x, frame.top_left[1]], [x, frame.bottom_right[1]]], palette.muted, 1.0);
            let left = (x - text_width(mark) / 2.0).max(free_from).min(size[0] - text_width(mark));
            if left >= free_from && left <= x + 8.0 {
                figure.label([left, 8.0], mark, Anchor::Start, palette.muted);
                free_from = left + text_width(mark) + 6.0;
            }
        }
        // The part that the scrubber has not reached is faint.
        let pixels: Vec<Pixel> = self.points.iter().map(|point| frame.pixel(point.place)).collect();
        let reached = self.points.partition_point(|point| point.position <= position).clamp(1, pixels.len().max(1));
        if let Some(&now) = pixels.get(reached - 1) {
            let width = if pixels.len() > 200 { 1.0 } else { 2.0 };
            figure.line(pixels[reached - 1..].to_vec(), palette.paper.mixed(palette.muted, 0.45), width);
            figure.line(pixels[..reached].to_vec(), palette.ink, width);
            figure.ring(now, 3.5, palette.ink, 2.0);
        }
        (figure, frame)
    }
}

fn mark(line: &Line, lang: Lang) -> Option<String> {
    let step = line.chapter.stage.settings.step;
    let phrase = match (&line.entry, &line.chapter.event) {
        _ if line.totals.position == 0 => return None,
        (Entry::End(trace, _), _) if trace.gave_up() => say::MARK_BEST,
        (_, Event::Set) if step != line.previous.stage.settings.step => {
            return Some(format!("h = {}", numbers::exact(step, lang)));
        }
        (_, Event::Set) => say::MARK_SET,
        (_, Event::Edited(_)) => say::MARK_EDITED,
        (_, Event::Normalised) => say::MARK_NORMALISED,
        _ => return None,
    };
    Some(phrase.of(lang).into())
}
