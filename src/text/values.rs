//! Cells as people type and read them.

use super::{Lang, numbers, say};
use crate::engine::cell::Cell;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::table::{Feature, Kind, Table, same_name};

const UNKNOWN_WORDS: [&str; 12] =
    ["", "?", "na", "n/a", "#n/a", "nan", "null", "#н/д", "н/д", "unknown", "неизвестно", "<na>"];

/// Each yes with its no.
const TRUTH_WORDS: [[&str; 2]; 11] = [
    ["yes", "no"],
    ["да", "нет"],
    ["есть", "нет"],
    ["true", "false"],
    ["истина", "ложь"],
    ["+", "-"],
    ["+", "−"],
    ["+", "–"],
    ["+", "—"],
    ["✓", "✗"],
    ["✔", "✘"],
];

/// These mean yes and no only together: alone, "n" or "f" is as likely a category's code.
pub const TRUTH_LETTERS: [[&str; 2]; 3] = [["y", "n"], ["t", "f"], ["д", "н"]];

pub fn is_unknown(text: &str) -> bool {
    UNKNOWN_WORDS.iter().any(|word| same_name(word, text))
}

fn truth_among(pairs: &[[&str; 2]], text: &str) -> Option<Cell> {
    let found = pairs.iter().flatten().position(|word| same_name(word, text))?;
    Some(if found % 2 == 0 { Cell::YES } else { Cell::NO })
}

/// Yes or no, for a word or sign that always means one of them.
pub fn truth(text: &str) -> Option<Cell> {
    truth_among(&TRUTH_WORDS, text)
}

/// `None` if the text does not suit the feature.
pub fn parse(feature: &Feature, text: &str) -> Option<Cell> {
    let cell = match feature.kind {
        Kind::Category | Kind::Ordered => feature.value_named(text).map(Cell::of_index),
        Kind::Number => numbers::parse(text).map(Cell::of),
        Kind::YesNo => {
            numbers::parse(text).map(Cell::of).or_else(|| truth(text)).or_else(|| truth_among(&TRUTH_LETTERS, text))
        }
    };
    cell.or_else(|| is_unknown(text).then_some(Cell::UNKNOWN)).filter(|&cell| feature.admits(cell))
}

/// Like [`parse`], but a category gains the value if it lacks it.
pub fn parse_adding(feature: &mut Feature, text: &str) -> Result<Cell, Refusal> {
    match parse(feature, text) {
        Some(cell) => Ok(cell),
        None if feature.kind.has_values() => {
            Limit::Inputs.check(feature.values.len() + 1)?;
            feature.values.push(text.trim().into());
            Ok(Cell::of_index(feature.values.len() - 1))
        }
        None => Err(feature.refusal()),
    }
}

pub fn text(feature: &Feature, cell: Cell, lang: Lang) -> String {
    match (cell.known(), feature.kind) {
        (None, _) => "?".into(),
        (Some(index), Kind::Category | Kind::Ordered) => {
            feature.values.get(index as usize).cloned().unwrap_or_default()
        }
        (_, Kind::YesNo) if cell == Cell::YES => say::YES.of(lang).into(),
        (_, Kind::YesNo) if cell == Cell::NO => say::NO.of(lang).into(),
        (Some(value), _) => numbers::exact(value, lang),
    }
}

/// Changes a feature's kind by reading its cells anew. Refuses if any of them would be lost.
pub fn retype(table: &mut Table, index: usize, kind: Kind, lang: Lang) -> Result<(), Refusal> {
    let old = table.features[index].clone();
    let mut new = Feature { kind, ..old.clone() };
    if old.kind.has_values() != kind.has_values() || !kind.has_values() {
        let mut distinct: Vec<f64> = table.rows.iter().filter_map(|row| row.cells[index].known()).collect();
        distinct.sort_unstable_by(f64::total_cmp);
        distinct.dedup();
        new.values.clear();
        let mut read = |value: f64| match old.kind.has_values() || kind.has_values() {
            true => parse_adding(&mut new, &text(&old, Cell::of(value), lang)),
            false => new.admits(Cell::of(value)).then_some(Cell::of(value)).ok_or_else(|| new.refusal()),
        };
        let cells: Vec<Cell> = distinct.iter().map(|&value| read(value)).collect::<Result<_, _>>()?;
        for row in 0..table.rows.len() {
            if let Some(value) = table.rows[row].cells[index].known() {
                table.set_cell(row, index, cells[distinct.partition_point(|&other| other < value)]);
            }
        }
    }
    table.features[index] = new;
    Ok(())
}
