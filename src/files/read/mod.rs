//! Reads a file into an experiment, in stages:
//!
//! 1. `delimited`, `workbook` or `arff` turn bytes into a `grid` of text;
//! 2. `layout` finds the table in the grid: its header, its body and which way it lies;
//! 3. `column` reads each column's values, and `roles` tells the class and the names from the features;
//! 4. `build` makes the table.

mod arff;
mod build;
mod column;
mod delimited;
mod experiments;
mod fault;
mod grid;
mod layout;
mod number_style;
mod orange;
mod roles;
mod vocabulary;
mod workbook;

pub use delimited::pasted_cells;

use super::reading::{Choices, ColumnPreview, Preview, Reading, Source};
use crate::engine::limits::Limit;
use crate::experiment::document::Document;
use crate::text::Lang;
use fault::{Fault, Notes};
use grid::Grid;
use layout::Layout;

const SAMPLE_ROWS: usize = 6;
const HEADER_CANDIDATES: usize = 12;

/// An error is a sentence for the user.
pub fn read(source: &Source, choices: &Choices, lang: Lang) -> Result<Reading, String> {
    read_any(source, choices, lang).map_err(|fault| fault.sentence(lang))
}

fn read_any(source: &Source, choices: &Choices, lang: Lang) -> Result<Reading, Fault> {
    Limit::Bytes.check(source.bytes.len())?;
    let mut notes = Notes::new(lang);
    let grid = if workbook::is_workbook(&source.bytes) {
        if let Some(hand_in) = super::write::docx::carried(&source.bytes) {
            return Ok(Reading::Experiments(vec![Ok(
                Document::from_json(&hand_in.map_err(Fault::Format)?).map_err(Fault::Format)?
            )]));
        }
        workbook::read(&source.bytes, choices.sheet)?
    } else {
        let (text, encoding) = delimited::decode(&source.bytes, choices.encoding.as_deref())?;
        if experiments::is_json(&text) {
            return experiments::read(&text, lang).map(Reading::Experiments);
        }
        let mut grid = if arff::is_arff(&text) { arff::read(&text, &mut notes)? } else { delimited::read(&text)? };
        grid.encoding = Some(encoding.into());
        grid
    };
    let name = source.name.rsplit_once('.').map_or(source.name.as_str(), |(stem, _)| stem);
    preview(grid, name, choices, notes).map(|preview| Reading::Table(Box::new(preview)))
}

fn preview(mut grid: Grid, name: &str, choices: &Choices, mut notes: Notes) -> Result<Preview, Fault> {
    let lang = notes.lang;
    let mut layout = Layout::find(&grid, choices.header, &mut notes)?;
    let header = layout.header_line(&grid);
    let lines = (0..grid.rows().min(HEADER_CANDIDATES)).map(|row| (grid.line(row), grid.beginning(row))).collect();
    let transposed = choices.transpose.unwrap_or_else(|| layout.looks_transposed(&grid));
    if transposed {
        (grid, layout) = layout.transposed(&grid)?;
    }
    layout.check_size()?;

    let mut columns = column::read_all(&grid, &layout, choices, &mut notes);
    let assigned = roles::assign(&mut columns, &layout, choices, transposed, &mut notes);
    let result =
        layout.fault.take().map_or(assigned, Err).and_then(|()| build::table(&columns, &grid, &layout, &mut notes));
    let describe = |column: &column::Column| ColumnPreview {
        name: column.name.clone(),
        role: column.role,
        kind: column.kind,
        missing: column.missing,
        distinct: column.labels.len(),
        sample: layout.body.iter().take(SAMPLE_ROWS).map(|&row| grid.cell(row, column.source).into()).collect(),
    };
    let document = |table| {
        let mut document = Document::new(&name.chars().take(100).collect::<String>(), table);
        document.cover.blank_names = build::blank_names(&columns);
        document
    };
    Ok(Preview {
        columns: columns.iter().map(describe).collect(),
        result: result.map(document).map_err(|fault| fault.sentence(lang)),
        sheets: grid.sheets,
        sheet: grid.sheet,
        encoding: grid.encoding,
        transposed,
        header,
        lines,
        notes: notes.sentences,
    })
}

/// A text file, in whatever encoding it was saved. `None` if it is not text.
pub fn text(bytes: &[u8]) -> Option<String> {
    Some(delimited::decode(bytes, None).ok()?.0.into_owned())
}
