//! A file's cells as text, before anything is made of them. All the text is in one string, to spare memory.

use super::fault::Fault;
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::table::Kind;
use crate::files::reading::{DecimalMark, Role};

/// Room for titles and headers on top of the limit for rows.
const EXTRA_ROWS: usize = 100;

/// Room for the class and the names on top of the limit for features.
pub const EXTRA_COLUMNS: usize = 8;

/// What a format such as ARFF says about a column.
#[derive(Clone, Debug, Default)]
pub struct Declared {
    pub kind: Option<Kind>,
    pub values: Vec<String>,
    pub role: Option<Role>,
    /// The kind was written by this app, and is not to be improved on.
    pub exact: bool,
}

struct Record {
    line: usize,
    first: usize,
    /// Cells up to the last that is not empty.
    filled: usize,
    /// Fields in the file, empty ones included. `None` in a spreadsheet, whose rows have no end.
    fields: Option<usize>,
}

/// Holds no empty rows.
#[derive(Default)]
pub struct Grid {
    text: String,
    ends: Vec<u32>,
    records: Vec<Record>,
    /// If not empty, the first row is the header.
    pub declared: Vec<Declared>,
    /// The decimal mark that goes with the file's format, for numbers that could be read either way.
    pub decimal: Option<DecimalMark>,
    pub encoding: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: usize,
}

impl Grid {
    /// Adds a row. `counted` says that its number of fields is worth checking.
    pub fn push(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = impl AsRef<str>>,
        counted: bool,
    ) -> Result<(), Fault> {
        let first = self.ends.len();
        let (mut fields, mut filled): (usize, usize) = (0, 0);
        for cell in cells {
            let cell = cell.as_ref().trim();
            fields += 1;
            if !cell.is_empty() {
                self.ends.resize(first + fields - 1, self.text.len() as u32);
                self.text.push_str(cell);
                self.ends.push(self.text.len() as u32);
                filled = fields;
                // Cells of a workbook can share one long string, and so unpack to more than the file.
                Limit::Bytes.check(self.text.len())?;
            }
        }
        if filled > 0 {
            self.records.push(Record { line, first, filled, fields: counted.then_some(fields) });
        }
        Limit::Rows.check(self.records.len().saturating_sub(EXTRA_ROWS))?;
        if self.ends.len() > Limit::Cells.most() + EXTRA_COLUMNS * Limit::Rows.most() {
            return Err(Refusal::PastLimit(Limit::Cells).into());
        }
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.records.len()
    }

    pub fn line(&self, row: usize) -> usize {
        self.records[row].line
    }

    pub fn fields(&self, row: usize) -> Option<usize> {
        self.records[row].fields
    }

    /// Empty past the row's end.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let record = &self.records[row];
        if column >= record.filled {
            return "";
        }
        let at = record.first + column;
        &self.text[at.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[at] as usize]
    }

    pub fn cells(&self, row: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.records[row].filled).map(move |column| self.cell(row, column))
    }

    pub fn filled_cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.cells(row).filter(|cell| !cell.is_empty())
    }

    /// A few words to know the row by.
    pub fn beginning(&self, row: usize) -> String {
        self.filled_cells(row).take(6).collect::<Vec<&str>>().join(" · ").chars().take(40).collect()
    }
}
