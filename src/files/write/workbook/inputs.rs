//! The sheet that codes the table's rows as inputs, and the sheets that examine them with the final matrix.

use rust_xlsxwriter::{Worksheet, XlsxError};

use super::Book;
use super::page::{Page, along, at, on};
use crate::engine::cell::Cell;
use crate::engine::coding::{Coding, Input};
use crate::engine::demons::Demons;
use crate::files::write::sheet::Field;
use crate::text::{labels, say};

/// The inputs sheet: a row of names, two of what each input is compared with or scaled by, then the examples.
const HEADINGS: usize = 3;
pub const CLASS_COLUMN: usize = 1;
pub const FIRST_INPUT: usize = 2;

impl Book<'_> {
    /// Where a row of the table stands on the inputs sheet.
    pub fn input_line(&self, row: usize) -> usize {
        HEADINGS + self.rows.partition_point(|&other| other < row)
    }

    /// The classes' names, on the matrix sheet.
    pub fn class_names(&self) -> String {
        on(self.name(say::SHEET_MATRIX), along(0, 1, self.examples.classes))
    }

    fn table_cell(&self, row: usize, column: usize) -> String {
        on(self.name(say::SHEET_TABLE), at(self.table.header_rows() + row, column))
    }

    pub fn inputs_sheet(&self) -> Result<Worksheet, XlsxError> {
        let (table, coding, lang) = (self.stage.table(), &self.stage.lesson.coding, self.lang);
        let mut page = Page::new(self.name(say::SHEET_INPUTS), HEADINGS, 2)?;
        page.put(say::EXAMPLE.of(lang));
        page.put(say::CLASS_NUMBER.of(lang));
        coding.inputs.iter().for_each(|&input| page.put(labels::input(&self.stage.lesson, input, lang)));
        self.put_scaling(&mut page);
        let unknown = coding.dense(&vec![Cell::UNKNOWN; table.features.len()]);
        for &row in &self.rows {
            page.next_row();
            page.put(labels::row(table, row, lang));
            let (class, names) = (self.table_cell(row, self.table.first_feature() - 1), self.class_names());
            page.formula(
                format!("SUMPRODUCT(EXACT({names},{class})*(COLUMN({names})-1))"),
                table.class_of(row).map_or(0, |class| class + 1),
            );
            for (index, value) in self.examples.dense(row).into_iter().enumerate() {
                page.formula(self.input_formula(index, row, unknown[index]), value);
            }
        }
        page.finish()
    }

    fn put_scaling(&self, page: &mut Page) {
        let (table, coding) = (self.stage.table(), &self.stage.lesson.coding);
        // The range follows the table only if it is the table's own, and not one fixed by earlier training.
        let all_labelled = self.examples.labelled.len() == table.rows.len();
        let is_live =
            all_labelled && self.stage.settings.scale && Coding::fit(table, &self.stage.settings, None) == *coding;
        for (title, is_span) in [(say::BOOK_LEAST, false), (say::BOOK_SPAN, true)] {
            page.next_row();
            page.put(title.of(self.lang));
            page.skip(1);
            for &input in &coding.inputs {
                match input {
                    Input::Number { feature, scale } if is_live => {
                        let column = self.table.first_feature() + feature;
                        let cells = format!(
                            "{}:{}",
                            self.table_cell(0, column),
                            at(self.table.header_rows() + table.rows.len() - 1, column)
                        );
                        match is_span {
                            true => page.formula(
                                format!("IF(MAX({cells})>MIN({cells}),MAX({cells})-MIN({cells}),1)"),
                                scale.span,
                            ),
                            false => page.formula(format!("MIN({cells})"), scale.least),
                        }
                    }
                    Input::Number { scale, .. } => {
                        page.put(Field::Number(if is_span { scale.span } else { scale.least }))
                    }
                    Input::Is { feature, value } | Input::AtLeast { feature, value } if !is_span => {
                        page.put(&table.features[feature].values[value])
                    }
                    // The values that set the bit, each on a line of its own.
                    Input::Bit { feature, bit, book } if !is_span => {
                        let values = table.features[feature]
                            .values
                            .iter()
                            .enumerate()
                            .filter(|(rank, _)| book.is_set(*rank, bit));
                        page.put(values.map(|(_, value)| value.as_str()).collect::<Vec<&str>>().join("\n"))
                    }
                    _ => page.skip(1),
                }
            }
        }
    }

    fn input_formula(&self, index: usize, row: usize, unknown: f64) -> String {
        let input = self.stage.lesson.coding.inputs[index];
        if let Input::Product(a, b) = input {
            return [a, b].map(|factor| at(self.input_line(row), FIRST_INPUT + factor)).join("*");
        }
        let Some(feature) = input.feature() else { return "1".into() };
        let (cell, column) = (self.table_cell(row, self.table.first_feature() + feature), FIRST_INPUT + index);
        let among = |values: usize| {
            format!(
                r#"IF(OR({cell}="",{cell}="?"),{unknown},SUMPRODUCT(1*EXACT({},{cell})))"#,
                along(1, column, values)
            )
        };
        match input {
            Input::Number { .. } => {
                format!("IF(ISNUMBER({cell}),({cell}-{})/{},{unknown})", at(1, column), at(2, column))
            }
            Input::Bit { .. } => format!(
                r#"IF(OR({cell}="",{cell}="?"),{unknown},1*ISNUMBER(FIND(CHAR(10)&{cell}&CHAR(10),CHAR(10)&{}&CHAR(10))))"#,
                at(1, column)
            ),
            Input::Is { .. } => among(1),
            Input::AtLeast { value, .. } => among(self.stage.table().features[feature].values.len() - value),
            _ => format!("IF(ISNUMBER({cell}),{cell},{unknown})"),
        }
    }

    /// A score, rounded so that the spreadsheet too sees a tie where there is one on paper.
    pub fn score_formula(&self, inputs: &str, weights: &str) -> String {
        let decimals = 9 - self.stage.settings.step.log10().round() as i32;
        format!("ROUND(SUMPRODUCT({inputs},{weights}),{decimals})")
    }

    /// Writes the name of the class whose score is the highest of `scores`, unless there is a tie.
    pub fn put_verdict(&self, page: &mut Page, scores: &str, demons: &Demons) {
        let (names, tie) = (self.class_names(), say::NOT_RECOGNISED.of(self.lang));
        let formula = format!(
            r#"IF(SUMPRODUCT(1*({scores}=MAX({scores})))>1,"{tie}",INDEX({names},1,MATCH(MAX({scores}),{scores},0)))"#
        );
        page.formula(formula, labels::verdict(self.stage.table(), demons.winner(), self.lang));
    }

    /// A formula that is true if any other class scores as high as the right one.
    pub fn is_mistake(scores: &str, class: &str) -> String {
        format!("SUMPRODUCT(1*({scores}>=INDEX({scores},1,{class})))>1")
    }

    pub fn matrix_sheet(&self) -> Result<Worksheet, XlsxError> {
        let (table, matrix) = (self.stage.table(), &self.stage.matrix);
        let mut page = Page::new(self.name(say::SHEET_MATRIX), 1, 1)?;
        page.put(say::INPUT.of(self.lang));
        table.classes.iter().for_each(|class| page.put(&class.name));
        for (index, &input) in self.stage.lesson.coding.inputs.iter().enumerate() {
            page.next_row();
            page.put(labels::input(&self.stage.lesson, input, self.lang));
            for class in 0..matrix.classes() {
                match self.has_training() {
                    true => page.formula(self.final_weights(class, index..index + 1), matrix.weight(index, class)),
                    false => page.put(Field::Number(matrix.weight(index, class))),
                }
            }
        }
        page.finish()
    }

    pub fn examination_sheet(&self) -> Result<Worksheet, XlsxError> {
        const FIRST_SCORE: usize = 3;
        let (table, lang, inputs, classes) =
            (self.stage.table(), self.lang, self.examples.inputs, self.examples.classes);
        let is_wrong = |row: usize| self.stage.verdicts.is_wrong(&self.examples, row);
        let mut page = Page::new(self.name(say::SHEET_EXAMINATION), 2, 1)?;
        page.put(say::ERRORS.of(lang));
        page.skip(1);
        page.formula(
            format!("SUM({}:{})", at(2, 2), at(1 + self.rows.len(), 2)),
            self.rows.iter().filter(|&&row| is_wrong(row)).count(),
        );
        page.next_row();
        [say::EXAMPLE, say::VERDICT, say::BOOK_ERROR].iter().for_each(|title| page.put(title.of(lang)));
        table.classes.iter().for_each(|class| page.put(&class.name));
        for &row in &self.rows {
            page.next_row();
            let demons = self.stage.matrix.examine(&self.examples.dense(row));
            let line = |cells: String| on(self.name(say::SHEET_INPUTS), cells);
            let (x, class) =
                (line(along(self.input_line(row), FIRST_INPUT, inputs)), line(at(self.input_line(row), CLASS_COLUMN)));
            let scores = along(page.row, FIRST_SCORE, classes);
            page.put(labels::row(table, row, lang));
            self.put_verdict(&mut page, &scores, &demons);
            page.formula(
                format!("IF({class}=0,0,IF({},1,0))", Book::is_mistake(&scores, &class)),
                u8::from(is_wrong(row)),
            );
            for (class, score) in demons.scores.iter().enumerate() {
                let column =
                    on(self.name(say::SHEET_MATRIX), format!("{}:{}", at(1, 1 + class), at(inputs, 1 + class)));
                let formula = match self.has_training() {
                    true => self.score_formula(&x, &self.final_weights(class, 0..inputs)),
                    false => self.score_formula(&format!("MMULT({x},{column})"), "1"),
                };
                page.formula(formula, score);
            }
        }
        page.finish()
    }
}
