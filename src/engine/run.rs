//! Training: present the examples pass after pass, and correct the matrix where it errs.

use serde::{Deserialize, Serialize};

use super::demons::{ClassSet, Demons};
use super::examination::Verdicts;
use super::examples::Examples;
use super::matrix::Matrix;
use super::random::{Random, Stream};
use super::settings::{Correct, Settings};
use super::table::Table;

/// Up to this many rows, every correction is followed by an examination of the whole table.
pub const DETAILED_ROWS: usize = 500;

const DEFAULT_PASSES: u64 = 1_000;

/// The work that a run may take by default: a few seconds.
const RUN_BUDGET: u64 = 6_000_000_000;

/// A run's settings, with everything that the table decides settled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub settings: Settings,
    pub shuffle: bool,
    pub pass_limit: u32,
    /// Passes made by earlier runs, so that a second run does not repeat the first one's shuffles.
    pub earlier_passes: u32,
}

impl Rule {
    pub fn resolve(settings: Settings, table: &Table, examples: &Examples) -> Rule {
        let rows = examples.rows().max(1) as u64;
        let examinations = if examples.rows() <= DETAILED_ROWS { 2 + rows / 8 } else { 2 };
        let affordable = RUN_BUDGET / (rows * examinations * examples.row_cost());
        let pass_limit = settings.passes.unwrap_or(affordable.clamp(10, DEFAULT_PASSES) as u32);
        Rule { settings, shuffle: settings.shuffles(table), pass_limit, earlier_passes: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub row: u32,
    /// What the matrix took the example for beforehand.
    pub taken_for: Option<u8>,
}

/// Corrects the matrix with one example, right or wrong.
pub fn teach(matrix: &mut Matrix, examples: &Examples, row: usize, settings: &Settings) -> Option<Correction> {
    let always = Settings { correct: Correct::Always, ..*settings };
    present(matrix, examples, row, &always, &mut Demons::new(examples.classes))
}

/// A presentation: show one example, and correct if it is not recognised rightly.
#[inline]
pub fn present(
    matrix: &mut Matrix,
    examples: &Examples,
    row: usize,
    settings: &Settings,
    demons: &mut Demons,
) -> Option<Correction> {
    let (x, class) = (examples.vector(row), examples.class(row)?);
    matrix.listen(x, demons);
    if settings.correct == Correct::Mistakes && demons.rivals(class) == ClassSet::NONE {
        return None;
    }
    matrix.correct(x, class, demons, settings);
    Some(Correction { row: row as u32, taken_for: demons.winner().map(|class| class as u8) })
}

/// Trains from the start until there are no errors, no passes left or no hope, and keeps only the errors after each
/// pass. `has_hope` judges by those so far.
pub fn errors_by_pass(examples: &Examples, rule: Rule, has_hope: impl Fn(&[u32]) -> bool) -> Vec<u32> {
    let mut run = Run {
        matrix: Matrix::start(examples.inputs, examples.classes, &rule.settings),
        pass: 0,
        presented: 0,
        corrections: 0,
    };
    let mut presenter = Presenter::new(examples, rule, &run);
    let mut errors = vec![Verdicts::of(&run.matrix, examples).errors];
    while errors.last() != Some(&0) && run.pass < rule.pass_limit && has_hope(&errors) {
        presenter.begin_pass(&mut run);
        while presenter.next_correction(&mut run).is_some() {}
        errors.push(Verdicts::of(&run.matrix, examples).errors);
    }
    errors
}

/// How far a run has come. It is all that is needed to go on from here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub matrix: Matrix,
    /// The pass under way, from 1; 0 before the first.
    pub pass: u32,
    /// Presentations made in this pass.
    pub presented: u32,
    pub corrections: u32,
}

/// Drives a [`Run`], and holds what can be made anew from it.
pub struct Presenter<'a> {
    examples: &'a Examples,
    rule: Rule,
    order: Vec<u32>,
    demons: Demons,
}

impl<'a> Presenter<'a> {
    pub fn new(examples: &'a Examples, rule: Rule, run: &Run) -> Self {
        let mut presenter = Presenter { examples, rule, order: Vec::new(), demons: Demons::new(examples.classes) };
        if run.pass > 0 {
            presenter.arrange(run.pass);
        }
        presenter
    }

    fn arrange(&mut self, pass: u32) {
        self.order.clone_from(&self.examples.labelled);
        if self.rule.shuffle {
            Random::new(self.rule.settings.seed, Stream::Pass(self.rule.earlier_passes + pass))
                .shuffle(&mut self.order);
        }
    }

    /// The rows of the pass under way, in the order of presentation.
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    pub fn begin_pass(&mut self, run: &mut Run) {
        run.pass += 1;
        run.presented = 0;
        self.arrange(run.pass);
    }

    /// Goes past the examples that are already known to need no correction.
    #[inline]
    pub fn skip(&self, run: &mut Run, is_right: impl Fn(usize) -> bool) {
        let ahead = self.order.get(run.presented as usize..).unwrap_or_default().iter();
        run.presented += ahead.take_while(|&&row| is_right(row as usize)).count() as u32;
    }

    /// Presents examples until one is corrected. `None` means that the pass is over.
    #[inline]
    pub fn next_correction(&mut self, run: &mut Run) -> Option<Correction> {
        while let Some(&row) = self.order.get(run.presented as usize) {
            run.presented += 1;
            let correction =
                present(&mut run.matrix, self.examples, row as usize, &self.rule.settings, &mut self.demons);
            if correction.is_some() {
                run.corrections += 1;
                return correction;
            }
        }
        None
    }
}
