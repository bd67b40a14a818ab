//! The charts of the network, of k-means and of the decision vector.

use std::sync::Arc;

use super::figure::{Anchor, Figure, Pixel, Shape, fitted, rectangle};
use super::frame::{Axis, Frame};
use super::lines::{Lines, Series};
use super::map::Map;
use super::net::Neuron;
use super::palette::Palette;
use super::scatter::{Scatter, Spot};
use crate::engine::cell::Cell;
use crate::engine::examples::{Vector, terms_of};
use crate::engine::learners::clusters::{Trial, as_classes};
use crate::engine::learners::decision_vector::Search;
use crate::engine::learners::kmeans::Centres;
use crate::engine::learners::network::Signals;
use crate::engine::learners::network::course::{Course, Score, Snapshot, Trained};
use crate::engine::plane::regions::Linear;
use crate::engine::plane::{Place, Window, dot};
use crate::engine::random::spread;
use crate::engine::table::Table;
use crate::experiment::stage::Lesson;
use crate::text::methods::{clusters, network};
use crate::text::{Lang, Phrase, say};

/// The network's layers, shaded by what this object does to them.
pub fn diagram(trained: &Trained, cells: &[Cell], table: &Table, lang: Lang) -> Vec<Vec<Neuron>> {
    let (names, signals, layers) =
        (network::names(trained, table, lang), trained.listen(cells), &trained.network.layers);
    let input = |(name, x): (&String, f64)| Neuron { activity: x.clamp(0.0, 1.0), ..Neuron::named(name) };
    let neurons = layers.iter().enumerate().map(|(index, layer)| {
        let neuron = |(neuron, &y): (usize, &f32)| Neuron {
            activity: y.into(),
            weights: (0..layer.sources.min(super::net::MOST_SHOWN)).map(|from| layer.weight(from, neuron)).collect(),
            ..Neuron::named(if index + 1 == layers.len() { &names[index + 1][neuron] } else { "" })
        };
        signals.outputs(index).iter().enumerate().map(neuron).collect()
    });
    [names[0].iter().zip(trained.inputs(cells)).map(input).collect()].into_iter().chain(neurons).collect()
}

pub fn curves(course: &Course, epoch: Option<u32>, lang: Lang) -> Lines {
    let series = |(label, score): (Phrase, fn(&Snapshot) -> Option<Score>)| Series {
        label: label.of(lang).into(),
        points: course.snapshots.iter().filter_map(|own| Some([own.epoch.into(), score(own)?.loss])).collect(),
    };
    let both = [series((say::TRAINING_SET, |own| Some(own.training))), series((say::HELD_OUT, |own| own.held_out))];
    let axes = [Axis::counting(say::EPOCH_AXIS.of(lang)), Axis::plain(say::LOSS.of(lang))];
    Lines {
        cursor: epoch.map(f64::from),
        ..Lines::new(axes, both.into_iter().filter(|own| !own.points.is_empty()).collect())
    }
}

/// A square for each neuron, shaded by its output over the plane of the table's two inputs.
pub fn neuron_maps(trained: &Trained, lesson: &Lesson, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    const CELLS: usize = 16;
    const SHADES: f32 = 8.0;
    const MOST: usize = 30;
    let mut figure = Figure::new(size, palette);
    let examples = lesson.examples();
    let window =
        Window::around(examples.sample(300).into_iter().map(|row| [0, 1].map(|input| examples.dense(row)[input])));
    let along = |axis: usize, cell: usize| {
        window.least[axis] + (window.most[axis] - window.least[axis]) * (cell as f64 + 0.5) / CELLS as f64
    };
    let listen = |cell: usize| {
        trained
            .listen(&lesson.coding.decode(&lesson.table, &[along(0, cell % CELLS), along(1, CELLS - 1 - cell / CELLS)]))
    };
    let heard: Vec<Signals> = (0..CELLS * CELLS).map(listen).collect();
    let names = network::names(trained, &lesson.table, lang);
    let neurons: Vec<(usize, usize)> = (1..names.len())
        .flat_map(|layer| (0..names[layer].len().min(MOST / (names.len() - 1))).map(move |neuron| (layer, neuron)))
        .collect();
    let side_at = |across: usize| {
        (size[0] / across as f64 - 8.0).min((size[1] - 16.0) / neurons.len().div_ceil(across) as f64 - 20.0)
    };
    let across = (1..=neurons.len()).max_by(|&a, &b| side_at(a).total_cmp(&side_at(b))).unwrap_or(1);
    // Whole pixels leave no hairlines between the cells.
    let cell = (side_at(across) / CELLS as f64).floor().max(1.0);
    let side = cell * CELLS as f64;
    for (nth, &(layer, neuron)) in neurons.iter().enumerate() {
        let [left, top] = [4.0 + (nth % across) as f64 * (side + 8.0), 17.0 + (nth / across) as f64 * (side + 20.0)];
        for (row, line) in heard.chunks(CELLS).enumerate() {
            let shades: Vec<f32> =
                line.iter().map(|signals| (signals.outputs(layer - 1)[neuron] * SHADES).round() / SHADES).collect();
            let (mut x, y) = (left, top + row as f64 * cell);
            for run in shades.chunk_by(|a, b| a == b) {
                figure.area(
                    rectangle([x, y], [x + run.len() as f64 * cell, y + cell]),
                    palette.paper.mixed(palette.muted, 0.8 * f64::from(run[0])),
                );
                x += run.len() as f64 * cell;
            }
        }
        figure.outline(rectangle([left, top], [left + side, top + side]), palette.muted, 1.0);
        figure.label(
            [left + side / 2.0, top - 8.0],
            fitted(&names[layer][neuron], side + 6.0),
            Anchor::Middle,
            palette.ink,
        );
    }
    figure
}

/// Each example's true number across, and the network's up. Right answers lie on the diagonal.
pub fn predictions(
    trained: &Trained,
    feature: usize,
    table: &Table,
    size: Pixel,
    palette: Palette,
    lang: Lang,
) -> Figure {
    let place = |row: usize| {
        let cells = &table.rows[row].cells;
        Some([cells[feature].known()?, trained.outputs.value(trained.listen(cells).answer())?])
    };
    let places: Vec<Place> = spread(table.rows.len(), 300).filter_map(place).collect();
    let window = Window::around(places.as_flattened().iter().map(|&value| [value; 2]));
    let (mut figure, axes) =
        (Figure::new(size, palette), [table.features[feature].name.as_str(), say::PREDICTED.of(lang)].map(Axis::plain));
    let frame = Frame::draw(&mut figure, window, &axes, 6.0, lang);
    figure.line(frame.pixels(&[window.least, window.most]), palette.rule, 2.0);
    figure.shapes.push(Shape::Dots { centres: frame.pixels(&places), radius: 2.0, colour: palette.muted });
    figure
}

pub fn elbow(trials: &[Trial], k: usize, lang: Lang) -> Lines {
    let points = trials.iter().map(|trial| [trial.k as f64, trial.spread]).collect();
    let lines = Lines::new(
        [Axis::counting("k"), Axis::plain(say::SPREAD_AXIS.of(lang))],
        vec![Series { label: String::new(), points }],
    );
    Lines { cursor: (k <= trials.len()).then_some(k as f64), ..lines }
}

/// The same spots, with each row in the class of its nearest of these centres; or in none, if `count` alone is known.
pub fn clustered(scatter: &Scatter, count: usize, centres: Option<&[Vec<f64>]>, lang: Lang) -> Scatter {
    let mut rows: Vec<usize> = scatter.spots.iter().flat_map(|spot| spot.rows.clone()).collect();
    rows.sort_unstable();
    let (search, coding) =
        (Centres::new(centres.unwrap_or_default()), scatter.lesson.coding.clone().sharing_unknowns());
    let nearest = |&row: &usize| {
        search
            .nearest(
                &coding
                    .dense(&scatter.lesson.table.rows[row].cells)
                    .into_iter()
                    .map(|x| x as f32)
                    .collect::<Vec<f32>>(),
            )
            .0
    };
    let mut table = as_classes(
        &scatter.lesson.table.with_rows(&rows),
        &clusters::names(count, lang),
        &rows.iter().map(nearest).collect::<Vec<u8>>(),
    );
    (0..rows.len()).filter(|_| centres.is_none()).for_each(|row| table.row_mut(row).class = None);
    let lesson = Arc::new(Lesson::new(Arc::new(table), coding));
    let spot = |spot: &Spot| Spot {
        place: spot.place,
        rows: spot.rows.iter().map(|row| rows.partition_point(|own| own < row)).collect(),
    };
    Scatter {
        examples: lesson.examples(),
        lesson,
        choice: scatter.choice.clone(),
        plane: scatter.plane.clone(),
        axes: scatter.axes.clone(),
        spots: scatter.spots.iter().map(spot).collect(),
        shown: scatter.shown,
    }
}

/// Each centre, with the way that it has come through these rounds.
pub fn draw_centres(rounds: &[&[Vec<f64>]], map: &Map, figure: &mut Figure, frame: &Frame) {
    let palette = figure.palette;
    for cluster in 0..rounds.last().map_or(0, |centres| centres.len()) {
        let pixel =
            |centres: &&[Vec<f64>]| frame.pixel(map.scatter.plane.place(Vector::new(&terms_of(&centres[cluster]))));
        let trail: Vec<Pixel> = rounds.iter().map(pixel).collect();
        let at = trail[trail.len() - 1];
        figure.line(trail, palette.ink, 1.5);
        figure.disc(at, 10.0, palette.paper);
        figure.ring(at, 10.0, palette.ink, 2.0);
        figure.marker(at, Some(cluster), 5.5);
    }
}

/// The lines R·V = id, on which alone an object is recognised.
pub fn draw_identifiers(search: &Search, r: &[f64], map: &Map, figure: &mut Figure, frame: &Frame) {
    let plane = &map.scatter.plane;
    let slope = plane.axes.each_ref().map(|axis| dot(r, axis));
    let is_same_space = map.scatter.lesson.coding.inputs.starts_with(&search.entities.coding.inputs);
    for (id, &row) in search.ids(r).into_iter().zip(&search.entities.rows).filter(|_| is_same_space) {
        if let Some(ends) = (Linear { constant: dot(r, &plane.origin) - id, slope }).zero_line(&map.window.corners()) {
            figure.line(frame.pixels(&ends), figure.palette.class(map.table().class_of(row)), 1.5);
        }
    }
}
