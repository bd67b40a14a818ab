//! The robot in words: its kinds, its neurons, and the batch experiment's table and conclusions.

use super::{Grid, Lang, Phrase, numbers, say};
use crate::engine::robot::batch::{Batch, Spread, Summary};
use crate::engine::robot::brain::{Brain, INPUTS, MOTORS, Punishment};
use crate::engine::robot::{Model, Record, SIDE, Setup, Snapshot};

pub const MODELS: [(Model, Phrase); 4] = [
    (Model::Local, say::MODEL_LOCAL),
    (Model::Global, say::MODEL_GLOBAL),
    (Model::Relative, say::MODEL_RELATIVE),
    (Model::Blind, say::MODEL_BLIND),
];

pub const PUNISHMENTS: [(Punishment, Phrase); 4] = [
    (Punishment::Directed, say::PUNISH_DIRECTED),
    (Punishment::Random, say::PUNISH_RANDOM),
    (Punishment::Raise, say::PUNISH_RAISE),
    (Punishment::None, say::PUNISH_NONE),
];

pub const LAYERS: [Phrase; 4] = [say::SENSES, say::RECEPTORS, say::HIDDEN_NEURONS, say::MOTORS];
const ARROWS: [&str; MOTORS] = ["↑", "↓", "←", "→"];

/// A sense by what it sees, a motor by its step, and any other neuron by its number.
pub fn signal_name(brain: &Brain, model: Model, signal: usize, lang: Lang) -> String {
    let [x, y] = [signal % SIDE, signal / SIDE].map(|along| along as f64);
    match (signal.checked_sub(brain.layers[3].start), signal.checked_sub(brain.senses()), model) {
        (Some(motor), ..) => ARROWS[motor].into(),
        (_, Some(neuron), _) => format!("n{}", numbers::subscript(neuron + 1)),
        (.., Model::Global) => numbers::tuple(&[x + 1.0, y + 1.0], lang),
        (.., Model::Relative) => numbers::tuple(&[x - 3.0, y - 3.0], lang),
        _ => [say::SENSE_ABOVE, say::SENSE_BELOW, say::SENSE_LEFT, say::SENSE_RIGHT][signal].of(lang).into(),
    }
}

/// In the order of the neuron's sources.
pub fn bits(word: u8) -> String {
    (0..INPUTS).map(|bit| if word >> bit & 1 == 1 { '1' } else { '0' }).collect()
}

/// The matches against the threshold.
pub fn firing(brain: &Brain, signal: usize) -> String {
    let neuron = brain.neuron(signal);
    let sign = if brain.signals[signal] { "≥" } else { "<" };
    format!("{} {sign} {}", neuron.matches(neuron.input(&brain.signals)), neuron.threshold)
}

pub fn neurons(snapshot: &Snapshot, signals: &[usize], lang: Lang) -> Grid {
    let (brain, has_thought) = (&snapshot.before, snapshot.life.record.ticks > 0);
    let name = |signal: usize| signal_name(brain, snapshot.life.setup.model, signal, lang);
    let row = |&signal: &usize| {
        let (old, new) = (brain.neuron(signal), snapshot.life.brain.neuron(signal));
        let change = |old: String, new: String| if old == new { old } else { format!("{old} → {new}") };
        let so_far = |words: String| if has_thought { words } else { "—".into() };
        vec![
            name(signal),
            so_far(bits(old.input(&brain.signals))),
            change(bits(old.key), bits(new.key)),
            change(old.threshold.to_string(), new.threshold.to_string()),
            so_far(old.matches(old.input(&brain.signals)).to_string()),
            so_far(if brain.signals[signal] { say::YES } else { say::NO }.of(lang).into()),
            old.punisher.map_or(say::PAIN.of(lang).into(), name),
            old.sources.map(name).join(" "),
        ]
    };
    let head =
        [say::NEURON, say::INPUT, say::KEY, say::THRESHOLD_H, say::MATCHES, say::FIRES, say::PUNISHED_BY, say::READS];
    Grid::new(&head, lang, signals.iter().map(row))
}

/// What happened at the last tick.
pub fn event(snapshot: &Snapshot, lang: Lang) -> String {
    let Snapshot { life, before, .. } = snapshot;
    let step =
        life.motor.map_or(say::ROBOT_STAYED.of(lang).into(), |motor| say::ROBOT_STEPPED.with(lang, &[&ARROWS[motor]]));
    let changed = (before.senses()..before.signals.len()).filter(|&signal| snapshot.is_changed(signal)).count();
    let ending = match life.scene.is_collision() {
        true => say::COLLIDED.of(lang).into(),
        false => say::OBJECT_AWAY.with(lang, &[&life.scene.distance()]),
    };
    match (life.record.ticks, changed) {
        (0, _) => say::ROBOT_UNBORN.of(lang).into(),
        (_, 0) => format!("{step} {ending}"),
        _ => format!("{step} {ending} {}", say::NEURONS_CHANGED.with(lang, &[&changed])),
    }
}

const MEASURES: [(Phrase, usize); 4] =
    [(say::PER_TICK, 3), (say::FREQUENCY_P, 3), (say::ADAPTATIONS, 1), (say::MEAN_DISTANCE, 2)];

pub fn record(record: &Record, lang: Lang) -> Grid {
    let values =
        [Some(record.per_tick()), record.frequency(), Some(record.adaptations.into()), Some(record.mean_distance())];
    let figure = |(value, (_, decimals)): (Option<f64>, (Phrase, usize))| {
        value.map_or("—".into(), |value| numbers::rounded(value, decimals, lang))
    };
    Grid::new(&MEASURES.map(|(title, _)| title), lang, [values.into_iter().zip(MEASURES).map(figure).collect()])
}

/// The model, and whatever else sets it apart from the usual robot.
pub fn robot_name(setup: Setup, lang: Lang) -> String {
    let (usual, mut parts) = (Setup::default(), vec![MODELS[setup.model as usize].1.of(lang).to_string()]);
    if (setup.receptors, setup.hidden) != (usual.receptors, usual.hidden) {
        parts.push(say::N_NEURONS.with(lang, &[&(setup.receptors + setup.hidden + MOTORS)]));
    }
    if setup.punishment != usual.punishment {
        parts.push(PUNISHMENTS[setup.punishment as usize].1.of(lang).into());
    }
    if setup.share != usual.share {
        parts.push(say::SHARE_BY_NEURONS.with(lang, &[&setup.share]));
    }
    if parts.len() > 1 && setup.model == Model::Local {
        parts[0] = "L".into();
    }
    parts.join(", ")
}

pub fn batch(batch: &Batch, lang: Lang) -> Grid {
    let figure = |(spread, (_, decimals)): (Spread, (Phrase, usize))| {
        let [mean, deviation] = [spread.mean, spread.deviation].map(|own| numbers::rounded(own, decimals, lang));
        if spread.count == 0 { "—".into() } else { format!("{mean}\u{a0}±\u{a0}{deviation}") }
    };
    let row = |own: &Summary| {
        let figures =
            [own.per_tick, own.frequency, own.adaptations, own.distance].into_iter().zip(MEASURES).map(figure);
        [robot_name(own.setup, lang)].into_iter().chain(figures).collect()
    };
    Grid::new(&[say::ROBOT], lang, batch.0.iter().map(row)).and(MEASURES.map(|(title, _)| title.of(lang)))
}

/// Each of the source's claims, with the figures that bear on it.
pub fn evidence(batch: &Batch, lang: Lang) -> [(Phrase, String); 3] {
    let [blind, small, large] = batch.witnesses();
    let [of_blind, of_small, of_large] = [blind, small, large].map(|own| numbers::rounded(own.per_tick.mean, 3, lang));
    let adaptations = numbers::rounded(small.adaptations.mean, 1, lang);
    [
        (say::CLAIM_LEARNS, say::EVIDENCE_LEARNS.with(lang, &[&of_small, &of_blind, &adaptations])),
        (say::CLAIM_LARGE, say::EVIDENCE_LARGE.with(lang, &[&of_large, &of_small])),
        (say::CLAIM_UNSURE, say::EVIDENCE_UNSURE.with(lang, &[&small.unsettled, &small.per_tick.count])),
    ]
}
