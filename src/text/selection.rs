//! Feature selection in words.

use super::{Grid, Lang, Phrase, labels, numbers, say};
use crate::engine::selection::compactness::ENDLESS;
use crate::engine::selection::search::{Method, Round};
use crate::engine::selection::{Criterion, Race, Runner, Task};
use crate::engine::table::Table;

/// In the order of [`Method::ALL`].
pub const METHODS: [Phrase; 4] = [say::DEL, say::ADD, say::SPA, say::EXHAUSTIVE];

/// In the order of [`Criterion::ALL`].
pub const CRITERIA: [Phrase; 3] = [say::BY_NEIGHBOURS, say::BY_COMPACTNESS, say::BY_MATRIX];

pub fn compactness(d: f64, lang: Lang) -> String {
    if d >= ENDLESS { "∞".into() } else { numbers::rounded(d, 4, lang) }
}

pub fn cost(cost: f64, task: &Task, lang: Lang) -> String {
    if task.criterion == Criterion::Compactness { compactness(-cost, lang) } else { numbers::exact(cost, lang) }
}

pub fn measure(task: &Task) -> Phrase {
    if task.criterion == Criterion::Compactness { say::CRITERION_D } else { say::DESK_ERRORS }
}

/// Features given by their places among those in use.
pub fn subset(features: &[usize], table: &Table, lang: Lang) -> String {
    let names =
        table.used_features().enumerate().filter(|(at, _)| features.contains(at)).map(|(_, (_, own))| own.name.clone());
    labels::list(names.take(12).collect(), features.len(), lang)
}

/// A count that can be astronomical.
pub fn many(count: f64, lang: Lang) -> String {
    match format!("{count:.1e}").split_once('e') {
        Some((digits, power)) if count >= 1e9 => {
            format!("{}·10^{power}", numbers::exact(digits.parse().unwrap_or(1.0), lang))
        }
        _ => numbers::count(count as usize, lang),
    }
}

pub fn duration(seconds: f64, lang: Lang) -> String {
    let units = [(say::N_YEARS, 3.156e7), (say::N_DAYS, 86_400.0), (say::N_HOURS, 3_600.0), (say::N_MINUTES, 60.0)];
    let (phrase, unit) = units.into_iter().find(|(_, unit)| seconds >= 2.0 * unit).unwrap_or((say::N_SECONDS, 1.0));
    phrase.with(lang, &[&many((seconds / unit).ceil(), lang)])
}

pub fn too_long(task: &Task, lang: Lang) -> String {
    let count = many(Method::Exhaustive.evaluations(task.features, task.count), lang);
    say::TOO_LONG_TO_SEARCH.with(lang, &[&count, &duration(task.seconds(Method::Exhaustive), lang)])
}

/// A line for each search that has run, and one for all the features.
pub fn standings(race: &Race, table: &Table, lang: Lang) -> Grid {
    let share = |held_out: Option<f64>| held_out.map_or("—".into(), |share| numbers::percent(share, lang));
    let line = |runner: &Runner| {
        let (name, best) = (METHODS[runner.method as usize].of(lang), &runner.search.best);
        let evaluations = many(runner.search.evaluations as f64, lang);
        vec![
            name.into(),
            subset(&best.features, table, lang),
            cost(best.cost, &race.task, lang),
            evaluations,
            share(runner.held_out),
        ]
    };
    let (whole, held_out) = race.unselected;
    let all = vec![
        say::NO_SELECTION.of(lang).into(),
        say::ALL_FEATURES.with(lang, &[&race.task.features]),
        cost(whole, &race.task, lang),
        "1".into(),
        share(held_out),
    ];
    let head = [say::METHOD, say::FEATURES, measure(&race.task), say::EVALUATIONS, say::HELD_OUT_ACCURACY];
    Grid::new(&head, lang, race.runners.iter().map(line).chain([all]))
}

pub fn candidates(round: &Round, method: Method, task: &Task, table: &Table, lang: Lang) -> Grid {
    let first = match method {
        Method::Del if task.count < task.features => say::WITHOUT_FEATURE,
        Method::Add => say::WITH_FEATURE,
        _ => say::SUBSET,
    };
    let rows = round.candidates.iter().map(|own| vec![subset(&own.features, table, lang), cost(own.cost, task, lang)]);
    Grid::new(&[first, measure(task)], lang, rows)
}
