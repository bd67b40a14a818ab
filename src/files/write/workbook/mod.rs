//! The transparent workbook: the table, and every input, demon, correction and verdict as a live formula over it.

mod inputs;
pub mod page;
mod steps;
mod training;
pub mod vector;

use std::sync::Arc;

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use super::sheet::TableSheet;
use crate::engine::examples::Examples;
use crate::experiment::history::History;
use crate::experiment::stage::Stage;
use crate::text::{Lang, Phrase, say};
use page::Page;
use steps::{Step, Steps};

/// About how many formulas a sheet may hold, so that a spreadsheet opens it in seconds.
const FORMULAS: usize = 120_000;

/// A step's weights stand in one row, and a sheet has only so many columns.
const MOST_WEIGHTS: usize = 12_000;

/// What the sheets need to know to refer to each other.
struct Book<'a> {
    stage: &'a Stage,
    examples: Arc<Examples>,
    table: TableSheet<'a>,
    steps: Steps,
    /// The rows that get formulas, in order: all of them, unless the table is very large.
    rows: Vec<usize>,
    lang: Lang,
}

pub fn write(history: &History, lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let stage = history.stage();
    let examples = stage.lesson.examples();
    let (inputs, classes) = (examples.inputs, examples.classes);
    let weights = inputs * classes;
    let steps = Steps::new(
        history,
        &examples,
        if weights > MOST_WEIGHTS { 0 } else { FORMULAS / (weights + inputs + 2 * classes + 6) },
    );
    let mut rows: Vec<usize> = (0..examples.rows().min(FORMULAS / (inputs + classes + 4))).collect();
    rows.extend(
        steps.steps.iter().filter_map(|step| if let Step::Present { row, .. } = step { Some(*row) } else { None }),
    );
    rows.sort_unstable();
    rows.dedup();
    let book = Book { stage, examples, table: TableSheet::new(stage.table(), lang), steps, rows, lang };

    let mut workbook = Workbook::new();
    workbook.push_worksheet(book.table_sheet()?);
    if stage.check_trainable().is_ok() {
        workbook.push_worksheet(book.inputs_sheet()?);
        if book.has_training() {
            workbook.push_worksheet(book.training_sheet()?);
        }
        workbook.push_worksheet(book.matrix_sheet()?);
        workbook.push_worksheet(book.examination_sheet()?);
        workbook.push_worksheet(book.notes_sheet()?);
    }
    workbook.save_to_buffer()
}

impl Book<'_> {
    fn name(&self, sheet: Phrase) -> &'static str {
        sheet.of(self.lang)
    }

    fn has_training(&self) -> bool {
        self.examples.inputs * self.examples.classes <= MOST_WEIGHTS
    }

    fn table_sheet(&self) -> Result<Worksheet, XlsxError> {
        let mut page =
            Page::new(self.name(say::SHEET_TABLE), self.table.header_rows(), self.table.first_feature() as u16)?;
        for row in self.table.rows() {
            row.into_iter().for_each(|field| page.put(field));
            page.next_row();
        }
        page.finish()
    }

    fn notes_sheet(&self) -> Result<Worksheet, XlsxError> {
        let mut page = Page::new(self.name(say::SHEET_NOTES), 0, 0)?;
        let notes = [
            (true, say::BOOK_CHANGE_A_CELL),
            (true, say::BOOK_READING),
            (self.steps.corrections_only, say::BOOK_CORRECTIONS_ONLY),
            (self.steps.abridged, say::BOOK_ABRIDGED),
            (self.rows.len() < self.examples.rows(), say::BOOK_SOME_ROWS),
        ];
        for (_, note) in notes.into_iter().filter(|(applies, _)| *applies) {
            page.put(note.of(self.lang));
            page.next_row();
        }
        page.finish()
    }
}
