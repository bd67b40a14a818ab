//! The map of decision regions, with the examples on it.

use std::sync::Arc;

use super::figure::{Anchor, Figure, Pixel, fitted, rectangle, text_width};
use super::frame::Frame;
use super::palette::Palette;
use super::scatter::Scatter;
use crate::engine::demons::Classifier;
use crate::engine::examples::{Vector, terms_of};
use crate::engine::plane::regions::{Linear, Regions, Slice};
use crate::engine::plane::{Place, Window};
use crate::engine::table::Table;
use crate::text::{Lang, sums};

/// Up to this many spots, markers are large and rows that coincide are counted.
const FEW_SPOTS: usize = 40;

const TOP: f64 = 4.0;

/// How far above an examined object its name stands.
const NAME_RISE: f64 = 24.0;

/// The point whose demons are shown.
pub struct Focus {
    pub place: Place,
    /// The name of an object that is not in the table.
    pub name: Option<String>,
    /// The picture puts it in another region than the matrix does.
    pub misplaced: bool,
}

pub struct Map {
    pub scatter: Arc<Scatter>,
    pub slice: Slice,
    pub window: Window,
    pub regions: Regions,
    pub focus: Option<Focus>,
    /// The rows whose real verdict is not that of the region they are drawn in, in ascending order.
    pub misplaced: Vec<usize>,
    pub zero_lines: bool,
}

impl Map {
    /// `focus` is the inputs of the examined row or object, and the object's name.
    pub fn new(scatter: Arc<Scatter>, classifier: Arc<dyn Classifier>, focus: Option<(&[f64], Option<String>)>) -> Map {
        let slice = Slice::new(classifier.clone(), &scatter.plane);
        let is_misplaced = |inputs: &[f64], place: Place| slice.winner_at(place) != classifier.examine(inputs).winner();
        let focus = focus.map(|(inputs, name)| {
            let inputs = &inputs[..scatter.examples.inputs];
            let place = scatter.plane.place(Vector::new(&terms_of(inputs)));
            Focus { place, name, misplaced: is_misplaced(inputs, place) }
        });
        let rows = scatter.spots.iter().flat_map(|spot| spot.rows.iter().map(|&row| (row, spot.place)));
        let mut misplaced: Vec<usize> = rows
            .filter(|&(row, place)| is_misplaced(&scatter.examples.dense(row), place))
            .map(|(row, _)| row)
            .collect();
        misplaced.sort_unstable();
        let window =
            Window::around(scatter.spots.iter().map(|spot| spot.place).chain(focus.as_ref().map(|focus| focus.place)));
        Map { regions: slice.regions(&window), scatter, slice, window, focus, misplaced, zero_lines: false }
    }

    pub fn table(&self) -> &Table {
        &self.scatter.lesson.table
    }

    /// The classes that win nowhere in the picture.
    pub fn absent(&self) -> Vec<usize> {
        (0..self.table().classes.len())
            .filter(|&class| self.regions.pieces.iter().all(|piece| piece.class != Some(class)))
            .collect()
    }

    /// Where places fall in a figure of this size.
    pub fn frame(&self, size: Pixel, lang: Lang) -> Frame {
        Frame::draw(&mut Figure::new(size, Palette::LIGHT), self.window, &self.scatter.axes, TOP, lang)
    }

    pub fn figure(&self, size: Pixel, palette: Palette, lang: Lang) -> Figure {
        let mut figure = Figure::new(size, palette);
        let frame = Frame::draw(&mut figure, self.window, &self.scatter.axes, TOP, lang);
        self.draw_regions(&mut figure, &frame);
        if self.zero_lines {
            self.draw_zero_lines(&mut figure, &frame);
        }
        self.focus.iter().for_each(|focus| draw_crosshair(&mut figure, frame.pixel(focus.place)));
        self.draw_spots(&mut figure, &frame);
        self.focus.iter().for_each(|focus| draw_object(&mut figure, &frame, focus));
        figure
    }

    fn draw_regions(&self, figure: &mut Figure, frame: &Frame) {
        let (palette, pieces) = (figure.palette, &self.regions.pieces);
        let is_traced = self.slice.lines().is_none();
        for piece in pieces {
            let corners = frame.pixels(&piece.corners);
            match piece.class {
                // The outline covers the hairlines between a traced region's pieces.
                Some(class) if is_traced => {
                    figure.outline(corners.clone(), palette.region(class), 1.0);
                    figure.area(corners, palette.region(class));
                }
                Some(class) => figure.area(corners, palette.region(class)),
                None => hatch(figure, &corners),
            }
        }
        for border in &self.regions.borders {
            figure.line(frame.pixels(border), palette.paper.mixed(palette.muted, 0.6), 1.0);
        }
        let object = self.focus.iter().filter(|focus| focus.name.is_some()).map(|focus| frame.pixel(focus.place));
        let object = object.flat_map(|[x, y]| [[x, y], [x, y - NAME_RISE]]);
        let spots: Vec<Pixel> = self.scatter.spots.iter().map(|spot| frame.pixel(spot.place)).chain(object).collect();
        for (piece, class) in pieces.iter().filter(|_| !is_traced).filter_map(|piece| Some((piece, piece.class?))) {
            name_region(figure, &frame.pixels(&piece.corners), &self.table().classes[class].name, &spots);
        }
    }

    fn draw_zero_lines(&self, figure: &mut Figure, frame: &Frame) {
        for (class, score) in self.slice.lines().iter().flatten().enumerate() {
            let Some([from, to]) = score.zero_line(&self.window.corners()).map(|ends| ends.map(|end| frame.pixel(end)))
            else {
                continue;
            };
            figure.dashes([from, to], figure.palette.class(Some(class)), 1.5);
            // Labels sit at different shares of their lines, so that those of close lines do not collide.
            let share = 0.2 + 0.15 * (class % 5) as f64;
            let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            let x = at[0].clamp(frame.top_left[0], (frame.bottom_right[0] - 44.0).max(frame.top_left[0]));
            figure.label(
                [x + 4.0, at[1] - 7.0],
                format!("{} = 0", sums::demon_symbol(class)),
                Anchor::Start,
                figure.palette.ink,
            );
        }
    }

    fn draw_spots(&self, figure: &mut Figure, frame: &Frame) {
        let (palette, examples) = (figure.palette, &self.scatter.examples);
        let few = self.scatter.spots.len() <= FEW_SPOTS;
        let radius = if few { 5.5 } else { 3.5 };
        for spot in &self.scatter.spots {
            let at = frame.pixel(spot.place);
            let mut counts: Vec<(Option<usize>, usize)> = Vec::new();
            for class in spot.rows.iter().map(|&row| examples.class(row)) {
                match counts.iter_mut().find(|(other, _)| *other == class) {
                    Some((_, count)) => *count += 1,
                    None => counts.push((class, 1)),
                }
            }
            let misplaced = spot.rows.iter().any(|row| self.misplaced.binary_search(row).is_ok());
            if spot.rows.len() > 1 && few {
                draw_crowd(figure, at, &counts, misplaced);
                continue;
            }
            for (nth, (class, _)) in counts.iter().enumerate() {
                figure.marker(at, *class, radius * (1.0 + 0.5 * (counts.len() - 1 - nth).min(3) as f64));
            }
            if spot.rows.len() > 1 {
                figure.label(
                    [at[0] + radius + 1.0, at[1] - 5.0],
                    spot.rows.len().to_string(),
                    Anchor::Start,
                    palette.muted,
                );
            }
            if misplaced {
                figure.ring(at, radius + 3.5, palette.alarm, 1.5);
            }
        }
    }
}

fn draw_crosshair(figure: &mut Figure, [x, y]: Pixel) {
    for [dx, dy] in [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
        figure.line(vec![[x + dx * 10.0, y + dy * 10.0], [x + dx * 17.0, y + dy * 17.0]], figure.palette.ink, 1.5);
    }
}

fn draw_object(figure: &mut Figure, frame: &Frame, focus: &Focus) {
    let (palette, [x, y], Some(name)) = (figure.palette, frame.pixel(focus.place), &focus.name) else { return };
    figure.ring([x, y], 8.0, if focus.misplaced { palette.alarm } else { palette.ink }, 2.0);
    let name = fitted(name, 110.0);
    let half = text_width(&name) / 2.0;
    let x = x.min(frame.bottom_right[0] - half).max(frame.top_left[0] + half);
    figure.label([x, y - NAME_RISE], name, Anchor::Middle, palette.ink);
}

/// Rows that coincide: a card at their place, with each class's marker and count.
fn draw_crowd(figure: &mut Figure, [x, y]: Pixel, counts: &[(Option<usize>, usize)], misplaced: bool) {
    let palette = figure.palette;
    let counted = |count: usize| if count > 1 { format!("×{count}") } else { String::new() };
    let width = 15.0 + counts.iter().map(|(_, count)| text_width(&counted(*count))).fold(0.0, f64::max);
    let across = counts.len().min(2.max(counts.len().isqrt()));
    let half = [across as f64 * width / 2.0 + 2.0, counts.len().div_ceil(across) as f64 * 7.5 + 2.0];
    let card = rectangle([x - half[0], y - half[1]], [x + half[0], y + half[1]]);
    figure.area(card.clone(), palette.paper);
    figure.outline(card, if misplaced { palette.alarm } else { palette.muted }, if misplaced { 1.5 } else { 1.0 });
    for (nth, &(class, count)) in counts.iter().enumerate() {
        let at = [x - half[0] + 9.5 + (nth % across) as f64 * width, y - half[1] + 9.5 + (nth / across) as f64 * 15.0];
        figure.marker(at, class, 5.0);
        if count > 1 {
            figure.label([at[0] + 7.0, at[1]], counted(count), Anchor::Start, palette.ink);
        }
    }
}

fn hatch(figure: &mut Figure, corners: &[Pixel]) {
    for offset in (0..(figure.size[0] + figure.size[1]) as usize).step_by(9) {
        if let Some(ends) = (Linear { constant: -(offset as f64), slope: [1.0, 1.0] }).zero_line(corners) {
            figure.line(ends.to_vec(), figure.palette.rule, 1.0);
        }
    }
}

/// Writes a class's name inside its region, clear of the points, if there is such a place.
fn name_region(figure: &mut Figure, corners: &[Pixel], name: &str, spots: &[Pixel]) {
    let name = fitted(name, 120.0);
    let half = text_width(&name) / 2.0 + 3.0;
    let middle = [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64);
    let fits = |&[x, y]: &Pixel| {
        let across = |dy: f64| (Linear { constant: -(y + dy), slope: [0.0, 1.0] }).zero_line(corners);
        let inside = |dy: f64| across(dy).is_some_and(|[a, b]| a[0].min(b[0]) < x - half && x + half < a[0].max(b[0]));
        inside(-8.0)
            && inside(8.0)
            && spots.iter().all(|spot| (spot[0] - x).abs() > half + 14.0 || (spot[1] - y).abs() > 20.0)
    };
    let towards = |share: f64| {
        corners.iter().map(move |corner| [0, 1].map(|axis| middle[axis] + (corner[axis] - middle[axis]) * share))
    };
    if let Some(at) = [middle].into_iter().chain([0.25, 0.5, 0.7].into_iter().flat_map(towards)).find(fits) {
        figure.label(at, name, Anchor::Middle, figure.palette.muted);
    }
}
