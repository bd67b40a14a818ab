//! The robot's field, its network, and the batch experiment's chart.

use super::figure::{Anchor, Figure, Pixel, fitted, rectangle, text_width};
use super::frame::{Axis, Frame};
use super::lines::{Lines, Series};
use super::palette::Palette;
use crate::engine::plane::Window;
use crate::engine::robot::batch::Batch;
use crate::engine::robot::{COURSES, SIDE, Scene, Snapshot, Spot, TICKS, offset};
use crate::text::{Lang, robot as words, say};

/// How many steps a trail shows.
const TRAIL: usize = 12;

/// A larger layer shows its first neurons.
const MOST_SHOWN: usize = 10;

pub fn field(snapshot: &Snapshot, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    let (mut figure, now) = (Figure::new([size[0], size[1] - 26.0], palette), snapshot.life.scene);
    let pitch = (figure.size[0].min(figure.size[1]) - 2.0) / SIDE as f64;
    let left = (size[0] - pitch * SIDE as f64) / 2.0;
    // A point this far from the middle of a cell, in cells.
    let near = |[x, y]: Spot, [across, up]: [f64; 2]| {
        [left + (x as f64 + 0.5 + across) * pitch, 1.0 + ((SIDE - y) as f64 - 0.5 - up) * pitch]
    };
    for robot in (0..SIDE * SIDE).map(|cell| [cell % SIDE, cell / SIDE]) {
        let corners = rectangle(near(robot, [-0.5; 2]), near(robot, [0.5; 2]));
        if (Scene { robot, ..now }).is_collision() {
            let is_hurt = robot == now.robot && snapshot.trail.len() > 1;
            figure.area(
                corners.clone(),
                if is_hurt { palette.paper.mixed(palette.alarm, 0.55) } else { palette.region(1) },
            );
        }
        figure.outline(corners, palette.rule, 1.0);
    }
    let recent = &snapshot.trail[snapshot.trail.len().saturating_sub(TRAIL + 1)..];
    for (index, pair) in recent.windows(2).enumerate() {
        for (who, from, to) in [(1, pair[0].object, pair[1].object), (0, pair[0].robot, pair[1].robot)] {
            let freshness = (TRAIL + 2 + index - recent.len()) as f64 / TRAIL as f64;
            let colour = palette.paper.mixed(palette.class(Some(who)), 0.15 + 0.7 * freshness);
            // In two halves, since a step over the edge leaves on one side and arrives on the other.
            let half = offset(from, to).map(|along| f64::from(along) / 2.0);
            figure.line(vec![near(from, [0.0; 2]), near(from, half)], colour, 2.5);
            figure.line(vec![near(to, half.map(|along| -along)), near(to, [0.0; 2])], colour, 2.5);
        }
    }
    let heading = COURSES[snapshot.life.course].map(|along| along as f64 * 0.45);
    figure.line(vec![near(now.object, [0.0; 2]), near(now.object, heading)], palette.ink, 1.5);
    figure.marker(near(now.object, [0.0; 2]), Some(1), pitch * 0.28);
    figure.marker(near(now.robot, [0.0; 2]), Some(0), pitch * 0.26);
    figure.add_legend([say::ROBOT, say::MOVING_OBJECT].map(|name| name.of(lang)).into_iter());
    figure
}

pub fn brain(snapshot: &Snapshot, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    let (mut figure, brain) = (Figure::new(size, palette), &snapshot.before);
    // Of 64 senses only one is on, and the rest would hide it.
    let columns: [Vec<usize>; 4] = brain.layers.clone().map(|layer| {
        let is_crowd = layer.start == 0 && layer.len() > MOST_SHOWN;
        layer.filter(|&signal| !is_crowd || brain.signals[signal]).take(MOST_SHOWN).collect()
    });
    let (width, height) = (size[0] / 4.0, size[1] - 40.0);
    let half: Pixel =
        [(width * 0.47).min(41.0), (height / columns.iter().map(Vec::len).fold(4, usize::max) as f64 * 0.47).min(17.0)];
    let place = |signal: usize| {
        let (column, own) = columns.iter().enumerate().find(|(_, own)| own.contains(&signal))?;
        let row = own.iter().position(|&other| other == signal)?;
        Some([width * (column as f64 + 0.5), 20.0 + height * (row as f64 + 0.5) / own.len() as f64])
    };
    for is_on in [false, true] {
        for &to in columns[1..].iter().flatten() {
            for from in brain.neuron(to).sources.into_iter().filter(|&from| brain.signals[from] == is_on) {
                let (Some(start), Some(end)) = (place(from), place(to)) else { continue };
                let ends = vec![[start[0] + half[0], start[1]], [end[0] - half[0], end[1]]];
                figure.line(ends, if is_on { palette.paper.mixed(palette.accent, 0.6) } else { palette.rule }, 1.0);
            }
        }
    }
    for (column, (signals, layer)) in columns.iter().zip(&brain.layers).enumerate() {
        let middle = width * (column as f64 + 0.5);
        figure.label([middle, 8.0], fitted(words::LAYERS[column].of(lang), width + 6.0), Anchor::Middle, palette.muted);
        if signals.len() < layer.len() {
            let more = say::AND_MORE.with(lang, &[&"…", &(layer.len() - signals.len())]);
            figure.label([middle, size[1] - 10.0], more, Anchor::Middle, palette.muted);
        }
        for (signal, [x, y]) in signals.iter().filter_map(|&signal| Some((signal, place(signal)?))) {
            let corners = rectangle([x - half[0], y - half[1]], [x + half[0], y + half[1]]);
            let is_changed = column > 0 && snapshot.is_changed(signal);
            let is_driving = column == 3 && snapshot.life.motor == Some(signal - layer.start);
            let shade = if is_driving { 0.4 } else { 0.18 * f64::from(u8::from(brain.signals[signal])) };
            figure.area(corners.clone(), palette.paper.mixed(palette.accent, shade));
            figure.outline(
                corners,
                if is_changed { palette.alarm } else { palette.muted },
                if is_changed { 1.8 } else { 0.8 },
            );
            let name = words::signal_name(brain, snapshot.life.setup.model, signal, lang);
            if column == 0 {
                figure.label([x, y], name, Anchor::Middle, palette.ink);
                continue;
            }
            let (old, new) = (brain.neuron(signal), snapshot.life.brain.neuron(signal));
            let mut key = words::bits(old.key);
            let mut test = match snapshot.life.record.ticks {
                0 => format!("{name}  h = {}", old.threshold),
                _ => format!("{name}  {}", words::firing(brain, signal)),
            };
            if new.key != old.key {
                key += &format!("→{}", words::bits(new.key));
            } else if is_changed {
                test += &format!("→{}", new.threshold);
            }
            figure.label([x, y - 6.5], key, Anchor::Middle, palette.ink);
            figure.label([x, y + 7.0], test, Anchor::Middle, palette.ink);
        }
    }
    figure
}

/// The count of collisions through the whole life. It is flat wherever the robot has adapted.
pub fn collisions(ticks: &[usize], now: usize, lang: Lang) -> Lines {
    let rises = ticks.iter().enumerate().flat_map(|(count, &tick)| [[tick, count], [tick, count + 1]]);
    let points = [[0, 0]].into_iter().chain(rises).chain([[TICKS, ticks.len()]]);
    let series = Series { label: String::new(), points: points.map(|point| point.map(|own| own as f64)).collect() };
    let axes = [say::TICK_AXIS, say::COLLISIONS_AXIS].map(|title| Axis::counting(title.of(lang)));
    Lines { cursor: Some(now as f64), ..Lines::new(axes, vec![series]) }
}

/// Each robot's mean collisions per tick, with a standard deviation either way, and a line at the blind robot's.
pub fn batch(batch: &Batch, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    let (mut figure, rows) = (Figure::new(size, palette), batch.0.len() as f64);
    let most = batch.0.iter().map(|own| own.per_tick.mean + own.per_tick.deviation).fold(0.01, f64::max);
    let axes = [Axis::plain(say::PER_TICK.of(lang)), Axis { is_blank: true, ..Axis::plain("") }];
    let frame = Frame::draw(&mut figure, Window { least: [0.0; 2], most: [most * 1.03, rows] }, &axes, 4.0, lang);
    let luck = batch.witnesses()[0].per_tick.mean;
    figure.line(frame.pixels(&[[luck, 0.0], [luck, rows]]), palette.rule, 2.0);
    for (row, own) in batch.0.iter().enumerate() {
        let (mean, deviation, level) = (own.per_tick.mean, own.per_tick.deviation, rows - row as f64 - 0.75);
        let ends = [[(mean - deviation).max(0.0), level], [mean + deviation, level]];
        figure.line(frame.pixels(&ends), palette.paper.mixed(palette.accent, 0.45), 2.0);
        figure.disc(frame.pixel([mean, level]), 4.0, palette.accent);
        let ([left, y], name) = (frame.pixel([0.0, level]), words::robot_name(own.setup, lang));
        figure.label(
            [left + 5.0, y - 12.0],
            fitted(&name, size[0] - left - text_width("x")),
            Anchor::Start,
            palette.ink,
        );
    }
    figure
}
