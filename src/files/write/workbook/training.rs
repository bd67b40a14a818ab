//! The training sheet: a row for each step, with its inputs, demons, verdict and correction, and the weights after it.

use std::ops::Range;

use rust_xlsxwriter::{Worksheet, XlsxError};

use super::Book;
use super::inputs::{CLASS_COLUMN, FIRST_INPUT};
use super::page::{Page, along, at, on};
use super::steps::Step;
use crate::engine::matrix::Matrix;
use crate::engine::settings::{Correct, Punish, Settings};
use crate::files::write::sheet::Field;
use crate::text::{labels, say};

const HEADINGS: usize = 2;
const CLASS: usize = 2;
const STEP: usize = 3;
const INPUTS: usize = 4;

/// Where each group of columns begins.
struct Columns {
    scores: usize,
    corrects: usize,
    changes: usize,
    weights: usize,
}

impl Book<'_> {
    fn columns(&self) -> Columns {
        let (scores, classes) = (INPUTS + self.examples.inputs, self.examples.classes);
        Columns {
            scores,
            corrects: scores + classes + 1,
            changes: scores + classes + 2,
            weights: scores + 2 * classes + 2,
        }
    }

    fn weight_column(&self, input: usize, class: usize) -> usize {
        self.columns().weights + class * self.examples.inputs + input
    }

    /// Some of a class's weights after the last step.
    pub fn final_weights(&self, class: usize, inputs: Range<usize>) -> String {
        let (row, column) = (HEADINGS + self.steps.steps.len(), self.weight_column(inputs.start, class));
        on(
            self.name(say::SHEET_TRAINING),
            if inputs.len() == 1 { at(row, column) } else { along(row, column, inputs.len()) },
        )
    }

    /// Every weight's input and class, in the order of the columns.
    fn weights(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.examples.classes).flat_map(|class| (0..self.examples.inputs).map(move |input| (input, class)))
    }

    pub fn training_sheet(&self) -> Result<Worksheet, XlsxError> {
        let mut page = Page::new(self.name(say::SHEET_TRAINING), HEADINGS, 2)?;
        self.put_headings(&mut page);
        let mut matrix = self.steps.start.clone();
        page.put(say::START.of(self.lang));
        page.skip(self.columns().weights - 1);
        self.weights().for_each(|(input, class)| page.put(Field::Number(matrix.weight(input, class))));
        for &step in &self.steps.steps {
            page.next_row();
            let before = matrix.clone();
            let corrected = step.apply(&mut matrix, &self.examples);
            let clips =
                match step {
                    Step::Normalise => {
                        page.put(say::NORMALISE.of(self.lang));
                        page.skip(self.columns().weights - 1);
                        true
                    }
                    Step::Present { row, pass, settings } => {
                        page.put(pass.map_or(say::BOOK_BY_HAND.of(self.lang).into(), |pass| {
                            say::PASS_N.with(self.lang, &[&pass])
                        }));
                        self.put_presentation(&mut page, row, &settings, &before, corrected);
                        settings.clip
                    }
                };
            for (input, class) in self.weights() {
                let (line, old) = (page.row, at(page.row - 1, self.weight_column(input, class)));
                let sum = format!("{old}+{}*{}", at(line, self.columns().changes + class), at(line, INPUTS + input));
                let formula = match step {
                    Step::Normalise => format!("MAX(-1,MIN(1,{old}))"),
                    _ if clips => format!("IF({}=1,MAX(-1,MIN(1,{sum})),{old})", at(line, self.columns().corrects)),
                    _ => sum,
                };
                page.formula(formula, matrix.weight(input, class));
            }
        }
        page.finish()
    }

    fn put_headings(&self, page: &mut Page) {
        let (table, lang, inputs, classes) =
            (self.stage.table(), self.lang, self.examples.inputs, self.examples.classes);
        let group = |page: &mut Page, title: String, width: usize| {
            page.put(title);
            page.skip(width - 1);
        };
        page.skip(INPUTS);
        group(page, say::SHEET_INPUTS.of(lang).into(), inputs);
        group(page, say::DEMONS.of(lang).into(), classes + 2);
        group(page, say::BOOK_CHANGES.of(lang).into(), classes);
        table.classes.iter().for_each(|class| group(page, say::BOOK_WEIGHTS_OF.with(lang, &[&class.name]), inputs));
        page.next_row();
        let input_names = |page: &mut Page| {
            self.stage
                .lesson
                .coding
                .inputs
                .iter()
                .for_each(|&input| page.put(labels::input(&self.stage.lesson, input, lang)))
        };
        let class_names = |page: &mut Page| table.classes.iter().for_each(|class| page.put(&class.name));
        [say::STEP, say::EXAMPLE, say::CLASS_NUMBER, say::STEP_H].iter().for_each(|title| page.put(title.of(lang)));
        input_names(page);
        class_names(page);
        [say::VERDICT, say::BOOK_CORRECTS].iter().for_each(|title| page.put(title.of(lang)));
        class_names(page);
        (0..classes).for_each(|_| input_names(page));
        page.next_row();
    }

    fn put_presentation(&self, page: &mut Page, row: usize, settings: &Settings, before: &Matrix, corrected: bool) {
        let (table, inputs, columns, line) = (self.stage.table(), self.examples.inputs, self.columns(), page.row);
        let source = |column: usize| on(self.name(say::SHEET_INPUTS), at(self.input_line(row), column));
        let (x, right) = (self.examples.dense(row), table.class_of(row).unwrap_or(0));
        page.put(labels::row(table, row, self.lang));
        page.formula(source(CLASS_COLUMN), right + 1);
        page.put(Field::Number(settings.step));
        x.iter().enumerate().for_each(|(input, value)| page.formula(source(FIRST_INPUT + input), value));

        let demons = before.examine(&x);
        for (class, score) in demons.scores.iter().enumerate() {
            page.formula(
                self.score_formula(
                    &along(line, INPUTS, inputs),
                    &along(line - 1, self.weight_column(0, class), inputs),
                ),
                score,
            );
        }
        let (scores, class_cell) = (along(line, columns.scores, demons.scores.len()), at(line, CLASS));
        self.put_verdict(page, &scores, &demons);
        let corrects = if settings.correct == Correct::Always {
            "1".into()
        } else {
            format!("IF({},1,0)", Book::is_mistake(&scores, &class_cell))
        };
        page.formula(format!("IF({class_cell}=0,0,{corrects})"), u8::from(corrected));

        for class in 0..demons.scores.len() {
            let (punishment, punished) = match settings.punish {
                Punish::Others => ("-1".into(), true),
                Punish::Rivals => (
                    format!("IF({}>=INDEX({scores},1,{class_cell}),-1,0)", at(line, columns.scores + class)),
                    demons.rivals(right).contains(class),
                ),
            };
            let sign: i8 = if class == right { 1 } else { -i8::from(punished) };
            let formula = format!(
                "IF({}=1,{}*IF({class_cell}={},1,{punishment}),0)",
                at(line, columns.corrects),
                at(line, STEP),
                class + 1
            );
            page.formula(formula, if corrected { settings.step * f64::from(sign) } else { 0.0 });
        }
    }
}
