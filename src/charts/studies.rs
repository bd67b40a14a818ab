//! The step study's charts.

use super::frame::Axis;
use super::lines::{Lines, Series};
use crate::engine::analysis::study::{PASS_LIMIT, Study, Trial};
use crate::engine::plane::Place;
use crate::experiment::pages::Pin;
use crate::text::{Lang, Phrase, numbers, say};

pub const CONDITIONS: [Phrase; 3] = [say::ZERO_START, say::RANDOM_START, say::CLIPPED_START];

/// Every early pass, where the curve falls fast, and fewer of the later ones.
pub fn points(trial: &Trial) -> Vec<Place> {
    let kept =
        trial.curve.iter().enumerate().filter(|(pass, _)| *pass < 20 || pass % 5 == 0 || pass + 1 == trial.curve.len());
    kept.map(|(pass, errors)| [pass as f64, (errors * 100.0).round() / 100.0]).collect()
}

pub fn curves(trials: &[Trial], lang: Lang) -> Lines {
    let series =
        |trial: &Trial| Series { label: format!("h = {}", numbers::exact(trial.step, lang)), points: points(trial) };
    Lines::new(
        [Axis::counting(say::PASSES.of(lang)), Axis::plain(say::MEAN_ERRORS.of(lang))],
        trials.iter().map(series).collect(),
    )
}

pub fn passes(study: &Study, lang: Lang) -> Lines {
    let series = |(trials, title): (&Vec<Trial>, Phrase)| Series {
        label: title.of(lang).into(),
        points: trials.iter().map(|trial| [trial.step.log10(), trial.median_passes]).collect(),
    };
    Lines::new(
        [Axis::logarithmic(say::STEP_H.of(lang)), Axis::counting(say::PASSES.of(lang))],
        study.conditions.iter().zip(CONDITIONS).map(series).collect(),
    )
}

pub fn pins(pins: &[Pin], by_pass: bool, lang: Lang) -> Lines {
    let series = pins
        .iter()
        .filter(|pin| pin.by_pass == by_pass)
        .map(|pin| Series { label: pin.label.clone(), points: pin.points.clone() });
    Lines::new(
        [
            Axis::counting(if by_pass { say::PASSES } else { say::CORRECTIONS }.of(lang)),
            Axis::plain(say::ERRORS.of(lang)),
        ],
        series.collect(),
    )
}

/// The median passes, and how many runs learned.
pub fn outcome(trial: &Trial, seeds: u32, lang: Lang) -> String {
    let passes = if trial.median_passes >= f64::from(PASS_LIMIT) {
        say::LIMIT.of(lang).into()
    } else {
        numbers::exact(trial.median_passes, lang)
    };
    format!("{passes} ({}/{seeds})", trial.learned)
}
