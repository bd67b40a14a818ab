//! The charts of compactness, of the race between searches, of codes, and of two experts' beliefs.

use super::figure::{Anchor, Figure, Pixel, fitted, rectangle};
use super::frame::{Axis, Frame};
use super::lines::{Lines, Series};
use super::palette::Palette;
use crate::engine::coding::Coding;
use crate::engine::coding::words::{Code, hamming};
use crate::engine::examples::Examples;
use crate::engine::knowledge::{Scale, Variable};
use crate::engine::plane::{Place, Plane, Window};
use crate::engine::random::spread;
use crate::engine::selection::compactness::{ENDLESS, Spread};
use crate::engine::selection::{Race, Runner};
use crate::engine::table::{Feature, Table};
use crate::text::{Lang, labels, say, selection};

/// The examples by the features in use, with a ring as wide as each class's spread around its mean.
pub fn compactness(table: &Table, spreads: &Spread, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    let rows = table.examples();
    let table = table.with_rows(&spread(rows.len(), 400).map(|at| rows[at]).collect::<Vec<usize>>());
    let coding = Coding::standardised(&table);
    let (examples, names) = (Examples::code(&table, &coding), labels::inputs(&table, &coding, lang));
    let own_axis = |input: usize| Axis { units: coding.inputs[input].scale(), ..Axis::plain(&names[input]) };
    let (plane, axes) = match names.len() {
        0 => return Figure::new(size, palette),
        1 => (Plane::of_inputs([0, 0], vec![0.0]), [own_axis(0), Axis::counting(say::CLASS_NUMBER.of(lang))]),
        2 => (Plane::of_inputs([0, 1], vec![0.0; 2]), [own_axis(0), own_axis(1)]),
        _ => {
            (Plane::principal(&examples), [1, 2].map(|number| Axis::plain(say::PRINCIPAL_AXIS.with(lang, &[&number]))))
        }
    };
    let place = |row: usize| {
        let [u, v] = plane.place(examples.vector(row));
        [u, if names.len() == 1 { examples.class(row).unwrap_or(0) as f64 + 1.0 } else { v }]
    };
    let places: Vec<Place> = (0..examples.rows()).map(place).collect();
    let mut figure = Figure::new([size[0], size[1] - 26.0], palette);
    let frame = Frame::draw(&mut figure, Window::around(places.iter().copied()), &axes, 6.0, lang);
    let unit = if names.len() == 1 { coding.inputs[0].scale().span } else { 1.0 };
    for class in 0..table.classes.len() {
        let own: Vec<Place> =
            (0..places.len()).filter(|&row| examples.class(row) == Some(class)).map(|row| places[row]).collect();
        let middle = [0, 1].map(|axis| own.iter().map(|place| place[axis]).sum::<f64>() / own.len() as f64);
        let radii =
            [spreads.0[class][class] / unit / 2.0, if names.len() == 1 { 0.2 } else { spreads.0[class][class] / 2.0 }];
        let corner = |step: u8| {
            let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 48.0).sin_cos();
            let place = [middle[0] + radii[0] * cos, middle[1] + radii[1] * sin];
            frame.pixel([0, 1].map(|axis| place[axis].max(frame.window.least[axis]).min(frame.window.most[axis])))
        };
        own.iter().for_each(|&place| figure.marker(frame.pixel(place), Some(class), 3.5));
        if !own.is_empty() {
            figure.outline((0..48).map(corner).collect(), palette.class(Some(class)).mixed(palette.ink, 0.4), 2.0);
        }
    }
    figure.add_legend(
        table.classes.iter().take(if table.classes.len() > 4 { 0 } else { 4 }).map(|class| class.name.as_str()),
    );
    figure
}

pub fn race(race: &Race, lang: Lang) -> Lines {
    let series = |runner: &Runner| Series {
        label: selection::METHODS[runner.method as usize].of(lang).into(),
        points: runner
            .search
            .race
            .iter()
            .filter(|[_, cost]| cost.abs() < ENDLESS)
            .map(|[tries, cost]| [tries.log10(), cost.abs()])
            .collect(),
    };
    let axes =
        [Axis::logarithmic(say::EVALUATIONS_AXIS.of(lang)), Axis::plain(selection::measure(&race.task).of(lang))];
    Lines::new(axes, race.runners.iter().map(series).collect())
}

pub fn distances(feature: &Feature, from: usize, lang: Lang) -> Lines {
    let ranks = 0..feature.values.len();
    let series = |label: &str, distance: &dyn Fn(usize) -> usize| Series {
        label: label.into(),
        points: ranks.clone().map(|rank| [rank as f64 + 1.0, distance(rank) as f64]).collect(),
    };
    let coded = |code: Code| {
        let book = code.for_values(ranks.end);
        series(labels::code(code).of(lang), &|rank| hamming(book.word(rank), book.word(from)) as usize)
    };
    // The thermometer's distance is the semantic one, so one line stands for both.
    let both = format!("{} = {}", say::SEMANTIC_DISTANCE.of(lang), say::CODE_THERMOMETER.of(lang));
    let axes = [say::PLACE_ON_SCALE.of(lang).into(), say::DISTANCE_FROM.with(lang, &[&feature.values[from]])]
        .map(Axis::counting);
    Lines::new(axes, vec![series(&both, &|rank| rank.abs_diff(from)), coded(Code::Reduced), coded(Code::Binary)])
}

/// Two distributions over one variable, as bars side by side.
pub fn beliefs(
    variable: &Variable,
    beliefs: [&[f64]; 2],
    names: [&str; 2],
    size: Pixel,
    palette: Palette,
    lang: Lang,
) -> Figure {
    let (scale, mut figure) = (&variable.scale, Figure::new([size[0], size[1] - 26.0], palette));
    let (pitch, top) = (scale.value(1) - scale.value(0), beliefs.concat().into_iter().fold(0.0, f64::max));
    let window = Window {
        least: [scale.value(0) - pitch / 2.0, 0.0],
        most: [scale.value(scale.grades() - 1) + pitch / 2.0, top * 1.08],
    };
    let across = Axis { whole: matches!(scale, Scale::Numbers { is_whole: true, .. }), ..Axis::plain(&variable.name) };
    let is_words = matches!(scale, Scale::Words(_));
    let frame = Frame::draw(
        &mut figure,
        window,
        &[Axis { is_blank: is_words, ..across }, Axis::plain(say::PROBABILITY.of(lang))],
        6.0,
        lang,
    );
    for (expert, belief) in beliefs.into_iter().enumerate() {
        for (grade, &share) in belief.iter().enumerate().filter(|(_, share)| **share > 0.0) {
            let left = scale.value(grade) + pitch * 0.42 * (expert as f64 - 1.0);
            figure.area(
                rectangle(frame.pixel([left, share]), frame.pixel([left + pitch * 0.42, 0.0])),
                palette.class(Some(expert)),
            );
        }
    }
    if let Scale::Words(words) = scale {
        let room = (frame.bottom_right[0] - frame.top_left[0]) / words.len() as f64;
        for (grade, word) in words.iter().enumerate().filter(|_| room > 12.0) {
            figure.label(
                [frame.pixel([grade as f64, 0.0])[0], frame.bottom_right[1] + 12.0],
                fitted(word, room),
                Anchor::Middle,
                palette.muted,
            );
        }
    }
    figure.add_legend(names.map(|name| fitted(name, size[0] / 2.0 - 44.0)).iter().map(String::as_str));
    figure
}
