//! Ranked cases, and one case beside the new object.

use crate::engine::cell::Cell;
use crate::engine::learners::cases::{ADAPTED_FROM, Alternative, Cases, Gauge, adapted};
use crate::engine::table::Table;
use crate::text::{Grid, Lang, labels, numbers, say, values};

pub const MOST_LISTED: usize = 20;

fn answer(table: &Table, row: usize, target: Option<usize>, lang: Lang) -> String {
    match target {
        Some(feature) => values::text(&table.features[feature], table.rows[row].cells[feature], lang),
        None => labels::verdict(table, table.class_of(row), lang),
    }
}

pub fn alternatives(alternatives: &[Alternative], table: &Table, target: Option<usize>, lang: Lang) -> Grid {
    let row = |own: &Alternative| {
        vec![
            labels::row(table, own.row, lang),
            answer(table, own.row, target, lang),
            numbers::percent(own.confidence, lang),
        ]
    };
    Grid::new(&[say::CASE, say::ITS_ANSWER, say::CONFIDENCE], lang, alternatives.iter().take(MOST_LISTED).map(row))
}

pub fn comparison(cases: &Cases, object: &[Cell], row: usize, table: &Table, lang: Lang) -> Grid {
    let case = &table.rows[row].cells;
    let line = |gauge: &Gauge| {
        let feature = &table.features[gauge.feature];
        let likeness =
            gauge.likeness(object, case).map_or("—".into(), |likeness| numbers::rounded(likeness, 3, lang));
        let [own, theirs] = [object, case].map(|cells| values::text(feature, cells[gauge.feature], lang));
        vec![feature.name.clone(), own, theirs, likeness, numbers::exact(gauge.weight, lang)]
    };
    Grid::new(
        &[say::FEATURE, say::THE_OBJECT, say::CASE, say::LIKENESS, say::WEIGHT],
        lang,
        cases.gauges.iter().map(line),
    )
}

/// "Σ weight × likeness / Σ weight", worked out.
pub fn confidence(cases: &Cases, object: &[Cell], case: &[Cell], lang: Lang) -> String {
    let known = cases.gauges.iter().filter_map(|gauge| Some((gauge.weight, gauge.likeness(object, case)?)));
    let (sum, weights) =
        known.fold((0.0, 0.0), |(sum, weights), (weight, likeness)| (sum + weight * likeness, weights + weight));
    let [above, below] = [sum, weights].map(|value| numbers::rounded(value, 3, lang));
    say::CONFIDENCE_SUM.with(lang, &[&above, &below, &numbers::percent(sum / weights, lang)])
}

/// How the best alternatives give the answer.
pub fn adaptation(alternatives: &[Alternative], table: &Table, target: Option<usize>, lang: Lang) -> String {
    let Some(best) = alternatives.first() else { return say::NO_CASE.of(lang).into() };
    if let Some(value) = target.and_then(|feature| adapted(table, alternatives, feature)) {
        let used = &alternatives[..alternatives.len().min(ADAPTED_FROM)];
        let weights: Vec<String> = used.iter().map(|own| numbers::rounded(own.confidence, 3, lang)).collect();
        let terms: Vec<String> = used
            .iter()
            .zip(&weights)
            .map(|(own, weight)| format!("{weight}·{}", answer(table, own.row, target, lang)))
            .collect();
        return say::ADAPTED_NUMBER
            .with(lang, &[&terms.join(" + "), &weights.join(" + "), &numbers::brief(value, lang)]);
    }
    let copied = say::ADAPTED_CLASS.with(lang, &[&labels::row(table, best.row, lang)]);
    let mut equals = alternatives.iter().take_while(|own| own.confidence == best.confidence);
    match equals.find(|own| table.class_of(own.row) != table.class_of(best.row)) {
        Some(rival) => format!("{copied} {}", say::CASES_TIE.with(lang, &[&labels::row(table, rival.row, lang)])),
        None => copied,
    }
}
