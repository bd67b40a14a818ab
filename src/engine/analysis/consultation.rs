//! A consultation: one question at a time, the most telling first, until no answer could change the winner.

use crate::engine::cell::Cell;
use crate::engine::coding::{Coding, Input};
use crate::engine::demons::{Demons, TIE, order_by};
use crate::engine::influence::{Redundancy, redundant_features};
use crate::engine::matrix::Matrix;
use crate::engine::table::{Kind, Table};

/// The questions that a table allows.
pub struct Questions {
    /// A feature that is the same in every example is taken to be so here too.
    pub assumed: Vec<(usize, Cell)>,
    /// Each other feature, with the answers that bound what it can do: all values, or the least and the most.
    open: Vec<(usize, Vec<Cell>)>,
}

pub struct Progress {
    /// With the unanswered features unknown.
    pub demons: Demons,
    /// The classes that could still win.
    pub contenders: Vec<usize>,
    /// `None` once the consultation is over.
    pub next: Option<usize>,
    pub unasked: usize,
}

impl Questions {
    pub fn new(table: &Table) -> Questions {
        let mut questions = Questions { assumed: Vec::new(), open: Vec::new() };
        let examples = || table.rows.iter().filter(|row| row.class.is_some());
        for (index, redundancy) in redundant_features(table) {
            let known = || examples().filter_map(|row| row.cells[index].known());
            match (redundancy, table.features[index].kind, examples().next()) {
                (Some(Redundancy::Constant), _, Some(first)) => questions.assumed.push((index, first.cells[index])),
                (_, Kind::YesNo, _) => questions.open.push((index, vec![Cell::NO, Cell::YES])),
                (_, Kind::Number, _) => questions.open.push((
                    index,
                    [f64::min, f64::max].iter().filter_map(|pick| known().reduce(pick)).map(Cell::of).collect(),
                )),
                _ => questions.open.push((
                    index,
                    (0..table.features[index].values.len()).map(Cell::of_index).chain([Cell::UNKNOWN]).collect(),
                )),
            }
        }
        questions
    }

    pub fn progress(&self, table: &Table, coding: &Coding, matrix: &Matrix, answers: &[(usize, Cell)]) -> Progress {
        let mut cells = vec![Cell::UNKNOWN; table.features.len()];
        self.assumed.iter().chain(answers).for_each(|&(feature, cell)| cells[feature] = cell);
        let now = coding.dense(&cells);
        let demons = matrix.examine(&now);
        let open: Vec<&(usize, Vec<Cell>)> =
            self.open.iter().filter(|(feature, _)| answers.iter().all(|(answered, _)| answered != feature)).collect();

        // How each possible answer would shift the scores through its feature's own inputs.
        let mut bounds: Vec<[f64; 2]> = now.iter().map(|&value| [value; 2]).collect();
        let mut shifts: Vec<Vec<Vec<f64>>> = Vec::new();
        for (feature, options) in &open {
            let inputs = coding.inputs_of(table.features[*feature].id);
            let shift = |&option: &Cell| {
                let mut supposed = cells.clone();
                supposed[*feature] = option;
                let x = coding.dense(&supposed);
                inputs
                    .clone()
                    .for_each(|input| bounds[input] = [bounds[input][0].min(x[input]), bounds[input][1].max(x[input])]);
                (0..matrix.classes())
                    .map(|class| {
                        inputs.clone().map(|input| (x[input] - now[input]) * matrix.weight(input, class)).sum()
                    })
                    .collect()
            };
            shifts.push(options.iter().map(shift).collect());
        }
        let least_shift = |options: &Vec<Vec<f64>>, class: usize, rival: usize| {
            options.iter().map(|shift| shift[class] - shift[rival]).fold(0.0, f64::min)
        };
        // Products tie the answers together, so each is bounded by itself, which errs on the side of asking.
        let through_products = |class: usize, rival: usize| -> f64 {
            let least = |(index, input): (usize, &Input)| {
                let Input::Product(a, b) = *input else { return 0.0 };
                let gap = matrix.weight(index, class) - matrix.weight(index, rival);
                bounds[a].iter().flat_map(|x| bounds[b].map(|y| (x * y - now[index]) * gap)).fold(0.0, f64::min)
            };
            coding.inputs.iter().enumerate().skip(coding.linear_inputs()).map(least).sum()
        };
        let surely_beats = |class: usize, rival: usize| {
            let shifted: f64 = shifts.iter().map(|options| least_shift(options, class, rival)).sum();
            demons.scores[class] - demons.scores[rival] + shifted + through_products(class, rival)
                > TIE * demons.correction
        };
        let classes = 0..matrix.classes();
        let contenders: Vec<usize> = classes
            .clone()
            .filter(|&class| !classes.clone().any(|rival| rival != class && surely_beats(rival, class)))
            .collect();

        let pairs = || contenders.iter().flat_map(|&a| contenders.iter().map(move |&b| (a, b)));
        let swings: Vec<f64> =
            shifts.iter().map(|options| pairs().map(|(a, b)| -least_shift(options, a, b)).sum()).collect();
        let telling = order_by(&swings, |swing| -swing)
            .first()
            .copied()
            .filter(|&best| swings[best] > 0.0 || coding.has_products());
        Progress {
            next: telling.filter(|_| contenders.len() > 1).map(|best| open[best].0),
            unasked: open.len(),
            contenders,
            demons,
        }
    }
}
