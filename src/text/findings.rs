//! Diagnoses, cures and logic formulas in words.

use super::{Lang, labels, log, numbers, say};
use crate::engine::analysis::diagnosis::{Cause, CauseKind, Cure, Remedy};
use crate::engine::analysis::logic::{Condition, Formula, Test};
use crate::engine::settings::Settings;
use crate::engine::table::{Kind, Table};

fn rows(table: &Table, rows: &[usize], lang: Lang) -> String {
    labels::list(rows.iter().take(12).map(|&row| labels::row(table, row, lang)).collect(), rows.len(), lang)
}

pub fn cause(cause: &Cause, table: &Table, lang: Lang) -> String {
    let phrase = match cause.kind {
        CauseKind::Identical => say::CAUSE_IDENTICAL,
        CauseKind::Zero => say::CAUSE_ZERO,
        CauseKind::Inseparable => say::CAUSE_INSEPARABLE,
        CauseKind::Always => say::CAUSE_ALWAYS,
        CauseKind::Clipping => say::CAUSE_CLIPPING,
        CauseKind::Raw => say::CAUSE_RAW,
        CauseKind::Passes => say::CAUSE_PASSES,
        CauseKind::Stall => say::CAUSE_STALL,
    };
    phrase.with(lang, &[&rows(table, &cause.rows, lang)])
}

/// A cure's name, and what exactly it does.
pub fn cure(cure: &Cure, table: &Table, settings: &Settings, lang: Lang) -> (String, String) {
    let changes = log::changed_settings(settings, &cure.settings, lang);
    let (name, mut sentences): (String, Vec<String>) = match &cure.remedy {
        Remedy::Settings if changes.is_empty() => (say::CURE_RESTART.of(lang).into(), Vec::new()),
        Remedy::Settings => (changes.clone(), Vec::new()),
        Remedy::AddFeatures(marked) => (
            say::ADD_FEATURE.of(lang).into(),
            marked
                .iter()
                .map(|own| say::CURE_FEATURE.with(lang, &[&rows(table, own, lang)]))
                .chain([say::CURE_FEATURE_HINT.of(lang).into()])
                .collect(),
        ),
        Remedy::Split { class, parts } => {
            (say::CURE_SPLIT.with(lang, &[&table.classes[*class].name, parts]), Vec::new())
        }
        Remedy::Products => (say::CURE_PRODUCTS.of(lang).into(), Vec::new()),
        Remedy::RemoveRows(removed) => (say::CURE_REMOVE.with(lang, &[&rows(table, removed, lang)]), Vec::new()),
    };
    if cure.remedy != Remedy::Settings && !changes.is_empty() {
        sentences.push(format!("{changes}."));
    }
    sentences.push(say::CURE_CHECKED.with(lang, &[&cure.passes]));
    (name, sentences.join(" "))
}

pub fn condition(Condition { feature, test }: Condition, table: &Table, lang: Lang) -> String {
    let (name, feature) = (&table.features[feature].name, &table.features[feature]);
    let value = |index: usize| feature.values.get(index).map_or("?", String::as_str);
    match (test, feature.kind) {
        (Test::Above(0.5), Kind::YesNo) => name.clone(),
        (Test::AtMost(0.5), Kind::YesNo) => format!("{} {name}", say::NOT.of(lang)),
        (Test::Above(rank), Kind::Ordered) => format!("{name} > {}", value(rank as usize)),
        (Test::AtMost(rank), Kind::Ordered) => format!("{name} ≤ {}", value(rank as usize)),
        (Test::Above(threshold), _) => format!("{name} > {}", numbers::rounded(threshold, 8, lang)),
        (Test::AtMost(threshold), _) => format!("{name} ≤ {}", numbers::rounded(threshold, 8, lang)),
        (Test::Is(index), _) => format!("{name} = {}", value(index)),
        (Test::IsNot(index), _) => format!("{name} ≠ {}", value(index)),
    }
}

pub fn conjunction(conditions: &[Condition], table: &Table, lang: Lang) -> String {
    conditions
        .iter()
        .map(|&own| condition(own, table, lang))
        .collect::<Vec<String>>()
        .join(&format!(" {} ", say::AND.of(lang)))
}

pub fn formula(formula: &Formula, table: &Table, lang: Lang) -> String {
    let bracketed = |conditions: &Vec<Condition>| match conjunction(conditions, table, lang) {
        text if conditions.len() > 1 && formula.conjunctions.len() > 1 => format!("({text})"),
        text => text,
    };
    let parts: Vec<String> = formula.conjunctions.iter().map(bracketed).collect();
    if parts.is_empty() { say::NO_FORMULA.of(lang).into() } else { parts.join(&format!(" {} ", say::OR.of(lang))) }
}
