//! A worksheet filled row by row, and the references that formulas are made of.

use rust_xlsxwriter::utility::column_number_to_name;
use rust_xlsxwriter::{Color, Format, Formula, Worksheet, XlsxError};

use crate::files::write::sheet::Field;

/// A cell's address. Rows and columns count from 0.
pub fn at(row: usize, column: usize) -> String {
    format!("${}${}", column_number_to_name(column as u16), row + 1)
}

/// `count` cells along a row.
pub fn along(row: usize, column: usize, count: usize) -> String {
    format!("{}:{}", at(row, column), at(row, column + count - 1))
}

pub fn on(sheet: &str, cells: String) -> String {
    format!("'{sheet}'!{cells}")
}

pub struct Page {
    sheet: Worksheet,
    pub row: usize,
    column: usize,
    /// Rows above this one are headings.
    headings: usize,
    bold: Format,
    /// The first failure. Checking once at the end keeps the layout code readable.
    failure: Option<XlsxError>,
}

impl Page {
    pub fn new(name: &str, headings: usize, frozen_columns: u16) -> Result<Page, XlsxError> {
        let mut sheet = Worksheet::new();
        sheet.set_name(name)?.set_freeze_panes(headings as u32, frozen_columns)?.set_column_range_width(0, 255, 13)?;
        let bold = Format::new().set_bold().set_text_wrap().set_background_color(Color::RGB(0xeef1f6));
        Ok(Page { sheet, row: 0, column: 0, headings, bold, failure: None })
    }

    /// The user's text goes only through here, and so can never become a formula.
    pub fn put(&mut self, field: impl Into<Field>) {
        let (row, column) = (self.row as u32, self.column as u16);
        let written = match field.into() {
            Field::Empty => Ok(()),
            Field::Text(text) => self.sheet.write_string(row, column, text).map(|_| ()),
            Field::Number(number) => self.sheet.write_number(row, column, number).map(|_| ()),
        };
        self.advance(written);
    }

    /// `result` is what the engine gets, for viewers that do not calculate.
    pub fn formula(&mut self, formula: String, result: impl ToString) {
        let formula = Formula::new(formula).set_result(result.to_string());
        let written = self.sheet.write_formula(self.row as u32, self.column as u16, formula).map(|_| ());
        self.advance(written);
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| self.put(Field::Empty));
    }

    pub fn next_row(&mut self) {
        (self.row, self.column) = (self.row + 1, 0);
    }

    fn advance(&mut self, mut written: Result<(), XlsxError>) {
        if self.row < self.headings {
            written =
                written.and(self.sheet.set_cell_format(self.row as u32, self.column as u16, &self.bold).map(|_| ()));
        }
        self.failure = self.failure.take().or(written.err());
        self.column += 1;
    }

    pub fn finish(self) -> Result<Worksheet, XlsxError> {
        self.failure.map_or(Ok(self.sheet), Err)
    }
}
