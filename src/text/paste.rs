//! Pasting a range of a spreadsheet into the table editor.

use super::{Lang, labels, numbers, say, values};
use crate::engine::cell::Cell;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::table::{Feature, Kind, Table, same_name};

/// The editor's columns are the example's name, its class, and then the features. Its row 0 names the features.
pub const NAME_COLUMN: usize = 0;
pub const CLASS_COLUMN: usize = 1;
pub const FIRST_FEATURE: usize = 2;

fn is_value(text: &str) -> bool {
    numbers::parse(text).is_some() || values::truth(text).is_some()
}

/// Whether a range has a header of its own, and so is better read as a new table.
pub fn has_header(cells: &[Vec<String>]) -> bool {
    let [first, second, ..] = cells else { return false };
    first.len() > 2 && !first.iter().any(|text| is_value(text)) && second.iter().any(|text| is_value(text))
}

/// Writes a range with its corner at this row and column of the editor, adding rows and features as needed.
pub fn paste(table: &mut Table, [top, mut left]: [usize; 2], cells: &[Vec<String>], lang: Lang) -> Result<(), Refusal> {
    let (names, body) = if top == 0 {
        cells.split_first().map_or((None, cells), |(names, body)| (Some(names), body))
    } else {
        (None, cells)
    };
    // Labels followed at once by values are classes, not names.
    let is_labelled =
        |row: &Vec<String>| row.len() > 2 && !is_value(&row[0]) && (row[1].is_empty() || is_value(&row[1]));
    if left == NAME_COLUMN && body.iter().all(is_labelled) && body.iter().any(|row| is_value(&row[1])) {
        left = CLASS_COLUMN;
    }
    let (first_row, width) = (top.saturating_sub(1), cells.iter().map(Vec::len).max().unwrap_or(0));
    Limit::Features.check((left + width).saturating_sub(FIRST_FEATURE))?;
    while table.rows.len() < first_row + body.len() {
        table.add_blank_row(None);
    }
    for (offset, column) in (left..left + width).enumerate() {
        let texts: Vec<&str> = body.iter().map(|row| row.get(offset).map_or("", String::as_str)).collect();
        let rows = (first_row..).zip(texts.iter().copied());
        match column {
            NAME_COLUMN => rows.for_each(|(row, text)| table.row_mut(row).name = text.into()),
            CLASS_COLUMN => rows.for_each(|(row, text)| table.name_class_of(row, text)),
            _ => {
                while table.features.len() <= column - FIRST_FEATURE {
                    add_feature(table, lang);
                }
                if let Some(name) = names.and_then(|names| names.get(offset)).filter(|name| !name.is_empty()) {
                    table.rename_feature(column - FIRST_FEATURE, name)?;
                }
                paste_column(table, column - FIRST_FEATURE, first_row, &texts)?;
            }
        }
    }
    Ok(())
}

pub fn add_feature(table: &mut Table, lang: Lang) -> usize {
    let is_taken = |name: &str| table.features.iter().any(|feature| same_name(&feature.name, name));
    let name = labels::unused(say::FEATURE_N, table.features.len() + 1, lang, is_taken);
    table.add_feature(&name, Kind::YesNo)
}

fn paste_column(table: &mut Table, index: usize, first_row: usize, texts: &[&str]) -> Result<(), Refusal> {
    let suits = |kind: Kind| {
        let feature = Feature { kind, ..table.features[index].clone() };
        texts.iter().all(|text| values::parse(&feature, text).is_some())
    };
    // A column with nothing ticked yet takes the kind of what is pasted.
    let is_untouched =
        table.features[index].kind == Kind::YesNo && table.rows.iter().all(|row| row.cells[index] == Cell::NO);
    if is_untouched && !suits(Kind::YesNo) {
        table.features[index].kind = if suits(Kind::Number) { Kind::Number } else { Kind::Category };
        (0..table.rows.len()).for_each(|row| table.set_cell(row, index, Cell::UNKNOWN));
    }
    for (row, text) in (first_row..).zip(texts) {
        let feature = &mut table.features[index];
        let cell = if text.is_empty() { feature.blank() } else { values::parse_adding(feature, text)? };
        table.set_cell(row, index, cell);
    }
    Ok(())
}
