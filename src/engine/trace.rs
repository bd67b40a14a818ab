//! A run and its record: the learning curve, why it ended, and enough to return to any correction.

use serde::{Deserialize, Serialize};

use super::close_calls::CloseCalls;
use super::examination::Verdicts;
use super::examples::Examples;
use super::matrix::Matrix;
use super::run::{Correction, DETAILED_ROWS, Presenter, Rule, Run};
use super::settings::Correct;

/// A log line names this many forgotten examples and counts the rest.
const NAMED_FORGOTTEN: usize = 4;

/// A run that keeps a point for each correction ends at its limit after this many, to bound its memory.
const MAX_POINTS: usize = 500_000;

/// The least work between checkpoints; returning to a correction redoes about this much.
const CHECKPOINT_WORK: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// No errors are left.
    Learned,
    /// The run is provably repeating itself.
    Cycle,
    /// The passes ran out.
    Limit,
}

/// A point of the learning curve: a correction, or on a large table a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub corrections: u32,
    pub pass: u32,
    pub errors: u32,
    pub detail: Option<Detail>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub correction: Correction,
    /// The first few rows that the correction made wrong.
    pub forgotten: Vec<u32>,
    pub forgotten_count: u32,
}

impl Detail {
    pub fn new(correction: Correction, before: &Verdicts, after: &Verdicts, examples: &Examples) -> Detail {
        Detail::naming(correction, after.forgotten(before, examples).map(|row| row as u32).collect())
    }

    fn naming(correction: Correction, mut forgotten: Vec<u32>) -> Detail {
        let forgotten_count = forgotten.len() as u32;
        forgotten.truncate(NAMED_FORGOTTEN);
        forgotten.shrink_to_fit();
        Detail { correction, forgotten, forgotten_count }
    }
}

/// The matrix with the fewest errors at the end of a pass. Pass 0 is the matrix that the run began with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub matrix: Matrix,
    pub verdicts: Verdicts,
    pub pass: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub rule: Rule,
    pub run: Run,
    pub points: Vec<Point>,
    pub outcome: Option<Outcome>,
    pub best: Best,
    /// The verdicts at the last point.
    verdicts: Verdicts,
    /// The last point is in the middle of a large table's pass, and gives way when the run goes on.
    paused: bool,
    checkpoints: Vec<Run>,
    work_since_checkpoint: u64,
    /// The matrix at the end of the previous pass.
    previous: Matrix,
    /// The matrix at the end of pass 1, 2, 4, 8…: a run that repeats must meet it again (Brent's method).
    landmark: Matrix,
}

impl Trace {
    /// A run that is yet to start from `matrix`, whose verdicts are given.
    pub fn new(matrix: Matrix, verdicts: Verdicts, rule: Rule) -> Trace {
        let run = Run { matrix: matrix.clone(), pass: 0, presented: 0, corrections: 0 };
        Trace {
            rule,
            points: Vec::new(),
            outcome: (verdicts.errors == 0).then_some(Outcome::Learned),
            best: Best { matrix: matrix.clone(), verdicts: verdicts.clone(), pass: 0 },
            verdicts,
            paused: false,
            checkpoints: vec![run.clone()],
            work_since_checkpoint: 0,
            previous: matrix.clone(),
            landmark: matrix,
            run,
        }
    }

    /// Whether the run ended with errors, and so left its best matrix instead of its last.
    pub fn gave_up(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Cycle | Outcome::Limit))
    }

    /// The matrix that the run leaves, and its verdicts.
    pub fn result(&self) -> (&Matrix, &Verdicts) {
        if self.gave_up() { (&self.best.matrix, &self.best.verdicts) } else { (&self.run.matrix, &self.verdicts) }
    }

    /// Trains until the run ends or has made `until` corrections, and then returns true. Returns false if `budget`
    /// work is done first; calling again goes on as if there had been no break.
    pub fn advance(&mut self, examples: &Examples, until: Option<u32>, budget: u64) -> bool {
        if std::mem::take(&mut self.paused) {
            self.points.pop();
        }
        let detailed = examples.rows() <= DETAILED_ROWS;
        let pass_work = examples.rows() as u64 * examples.row_cost();
        let mut presenter = Presenter::new(examples, self.rule, &self.run);
        let mut close_calls: Option<CloseCalls> = None;
        let mut work: u64 = 0;
        while self.outcome.is_none() && until.is_none_or(|until| self.run.corrections < until) {
            if work >= budget {
                return false;
            }
            if detailed && self.rule.settings.correct == Correct::Mistakes {
                presenter.skip(&mut self.run, |row| !self.verdicts.is_wrong(examples, row));
            }
            match presenter.next_correction(&mut self.run) {
                Some(correction) if detailed => {
                    let close_calls = close_calls.get_or_insert_with(|| CloseCalls::new(&self.run.matrix, examples));
                    let forgotten = close_calls.update(&self.run.matrix, &mut self.verdicts);
                    self.add_point(Some(Detail::naming(correction, forgotten)));
                    work += pass_work;
                    if self.verdicts.errors == 0 && self.rule.settings.correct == Correct::Mistakes {
                        self.outcome = Some(Outcome::Learned);
                    }
                }
                Some(_) => {}
                None => {
                    if self.run.pass > 0 {
                        if !detailed {
                            self.examine_all(examples);
                        }
                        self.end_pass(examples, pass_work);
                        work += 2 * pass_work;
                    }
                    if self.outcome.is_none() {
                        presenter.begin_pass(&mut self.run);
                    }
                }
            }
        }
        if !detailed && self.outcome.is_none() {
            self.examine_all(examples);
            self.paused = true;
        }
        true
    }

    fn examine_all(&mut self, examples: &Examples) {
        self.verdicts = Verdicts::of(&self.run.matrix, examples);
        self.add_point(None);
    }

    fn add_point(&mut self, detail: Option<Detail>) {
        let Run { corrections, pass, .. } = self.run;
        self.points.push(Point { corrections, pass, errors: self.verdicts.errors, detail });
    }

    fn end_pass(&mut self, examples: &Examples, pass_work: u64) {
        let (matrix, pass, errors) = (&self.run.matrix, self.run.pass, self.verdicts.errors);
        if errors < self.best.verdicts.errors || (errors == self.best.verdicts.errors && self.best.pass == 0) {
            self.best = Best { matrix: matrix.clone(), verdicts: self.verdicts.clone(), pass };
        }
        self.outcome = if errors == 0 {
            Some(Outcome::Learned)
        } else if self.is_repeating(examples) {
            Some(Outcome::Cycle)
        } else if pass >= self.rule.pass_limit || self.points.len() >= MAX_POINTS {
            Some(Outcome::Limit)
        } else {
            None
        };
        self.previous.clone_from(matrix);
        if pass.is_power_of_two() {
            self.landmark.clone_from(matrix);
        }
        // A checkpoint costs a matrix, so a large matrix is saved less often.
        self.work_since_checkpoint += pass_work;
        if self.work_since_checkpoint >= CHECKPOINT_WORK.max(50 * (matrix.inputs() * matrix.classes()) as u64) {
            self.checkpoints.push(self.run.clone());
            self.work_since_checkpoint = 0;
        }
    }

    /// In a fixed order, a matrix met before will be met again for ever; without clipping it is enough that the
    /// columns' differences recur. With shuffling, the only proof is that no correction can change anything, because
    /// each wrong example is all zeros.
    fn is_repeating(&self, examples: &Examples) -> bool {
        let (matrix, settings) = (&self.run.matrix, &self.rule.settings);
        if self.rule.shuffle {
            return settings.correct == Correct::Mistakes
                && self.verdicts.wrong_rows(examples).all(|row| examples.vector(row).terms.is_empty());
        }
        let recurs =
            |earlier: &Matrix| if settings.clip { matrix == earlier } else { matrix.same_differences(earlier) };
        recurs(&self.previous) || recurs(&self.landmark)
    }

    /// Correction `number`, from 1, made anew from the nearest checkpoint: the matrix before it, the run after it,
    /// and the correction itself.
    pub fn revisit(&self, examples: &Examples, number: u32) -> Option<(Matrix, Run, Correction)> {
        if number == 0 || number > self.run.corrections {
            return None;
        }
        let nearest = self.checkpoints.partition_point(|run| run.corrections < number) - 1;
        let mut run = self.checkpoints[nearest].clone();
        let mut presenter = Presenter::new(examples, self.rule, &run);
        let mut next = |run: &mut Run| loop {
            match presenter.next_correction(run) {
                Some(correction) => return correction,
                None => presenter.begin_pass(run),
            }
        };
        while run.corrections + 1 < number {
            next(&mut run);
        }
        let before = run.matrix.clone();
        let correction = next(&mut run);
        Some((before, run, correction))
    }
}
