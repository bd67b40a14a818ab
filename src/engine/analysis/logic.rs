//! A short logic formula for a class, found by covering its examples with one conjunction after another.

use serde::{Deserialize, Serialize};

use crate::engine::cell::Cell;
use crate::engine::random::spread;
use crate::engine::table::{Kind, Table};

const MOST_CONJUNCTIONS: usize = 5;
const MOST_CONDITIONS: usize = 5;
const MOST_THRESHOLDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    Above(f64),
    AtMost(f64),
    Is(usize),
    IsNot(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub feature: usize,
    pub test: Test,
}

impl Test {
    pub fn holds(self, value: f64) -> bool {
        match self {
            Test::Above(threshold) => value > threshold,
            Test::AtMost(threshold) => value <= threshold,
            Test::Is(index) => value as usize == index,
            Test::IsNot(index) => value as usize != index,
        }
    }
}

impl Condition {
    /// Nothing is true of an unknown value.
    pub fn holds(self, cells: &[Cell]) -> bool {
        cells[self.feature].known().is_some_and(|value| self.test.holds(value))
    }
}

/// True if all the conditions of any one conjunction are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    pub conjunctions: Vec<Vec<Condition>>,
    /// The examples of the whole table that it is wrong about.
    pub errors: usize,
}

fn conditions(table: &Table, rows: &[usize]) -> Vec<Condition> {
    let tests = |index: usize, kind: Kind, count: usize| -> Vec<Test> {
        let mut values: Vec<f64> = rows.iter().filter_map(|&row| table.rows[row].cells[index].known()).collect();
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let between =
            spread(values.len().saturating_sub(1), MOST_THRESHOLDS).map(|at| (values[at] + values[at + 1]) / 2.0);
        match kind {
            Kind::Category => {
                (0..count).map(Test::Is).chain((0..count).filter(|_| count > 2).map(Test::IsNot)).collect()
            }
            Kind::YesNo if values.iter().all(|value| value.fract() == 0.0) => vec![Test::Above(0.5), Test::AtMost(0.5)],
            _ => between.flat_map(|threshold| [Test::Above(threshold), Test::AtMost(threshold)]).collect(),
        }
    };
    table
        .used_features()
        .flat_map(|(feature, own)| {
            tests(feature, own.kind, own.values.len()).into_iter().map(move |test| Condition { feature, test })
        })
        .collect()
}

/// A formula for each class, derived from these rows.
pub fn formulas(table: &Table, rows: &[usize]) -> Vec<Formula> {
    let all = conditions(table, rows);
    let holds = |conjunction: &[Condition], row: usize| {
        conjunction.iter().all(|condition| condition.holds(&table.rows[row].cells))
    };
    let formula = |class: usize| {
        let (mut uncovered, others): (Vec<usize>, Vec<usize>) =
            rows.iter().partition(|&&row| table.class_of(row) == Some(class));
        let mut conjunctions: Vec<Vec<Condition>> = Vec::new();
        while !uncovered.is_empty() && conjunctions.len() < MOST_CONJUNCTIONS {
            let conjunction = grow(&all, &uncovered, &others, &holds);
            let count = |rows: &[usize]| rows.iter().filter(|&&row| holds(&conjunction, row)).count();
            if conjunction.is_empty() || count(&uncovered) <= count(&others) {
                break;
            }
            uncovered.retain(|&row| !holds(&conjunction, row));
            conjunctions.push(conjunction);
        }
        let is_wrong = |row: &usize| {
            table.class_of(*row).is_some_and(|own| (own == class) != conjunctions.iter().any(|all| holds(all, *row)))
        };
        Formula { errors: (0..table.rows.len()).filter(is_wrong).count(), conjunctions }
    };
    (0..table.classes.len()).map(formula).collect()
}

/// Adds the condition of the greatest information gain until no other class's row is let through.
fn grow(
    all: &[Condition],
    own: &[usize],
    others: &[usize],
    holds: &dyn Fn(&[Condition], usize) -> bool,
) -> Vec<Condition> {
    let (mut own_left, mut others_left, mut conjunction): (Vec<usize>, Vec<usize>, Vec<Condition>) =
        (own.to_vec(), others.to_vec(), Vec::new());
    while !others_left.is_empty() && conjunction.len() < MOST_CONDITIONS {
        let purity = |own: usize, others: usize| libm::log2(own as f64 / (own + others) as f64);
        let gain = |condition: &Condition| match [&own_left, &others_left]
            .map(|rows| rows.iter().filter(|&&row| holds(&[*condition], row)).count())
        {
            [0, _] => 0.0,
            [own, others] => own as f64 * (purity(own, others) - purity(own_left.len(), others_left.len())),
        };
        let (best, top) = all.iter().fold((None, 1e-9), |(best, top), condition| {
            Some(gain(condition)).filter(|gain| *gain > top).map_or((best, top), |gain| (Some(*condition), gain))
        });
        // In XOR no single condition gains anything, but any that narrows the rows lets the next one gain.
        let narrows = |condition: &&Condition| {
            top <= 1e-9
                && holds(&[**condition], own_left[0])
                && others_left.iter().any(|&row| !holds(&[**condition], row))
        };
        let Some(best) = best.or_else(|| all.iter().find(narrows).copied()) else { break };
        [&mut own_left, &mut others_left].into_iter().for_each(|rows| rows.retain(|&row| holds(&[best], row)));
        conjunction.push(best);
    }
    // A later condition can make an earlier one needless.
    for at in (0..conjunction.len()).rev() {
        let shorter = [&conjunction[..at], &conjunction[at + 1..]].concat();
        if !shorter.is_empty() && others.iter().filter(|&&row| holds(&shorter, row)).count() <= others_left.len() {
            conjunction = shorter;
        }
    }
    conjunction
}
