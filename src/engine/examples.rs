//! The coded table, laid out for speed. Zeros are left out: a category of a hundred values costs one term.

use super::coding::Coding;
use super::random::spread;
use super::table::Table;

/// One non-zero input.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub struct Term {
    pub input: u32,
    pub value: f64,
}

/// An input vector x.
#[derive(Clone, Copy)]
pub struct Vector<'a> {
    pub terms: &'a [Term],
    /// x·x: how far one correction with x moves x's own score, in steps.
    pub square: f64,
}

impl<'a> Vector<'a> {
    pub fn new(terms: &'a [Term]) -> Self {
        let mut square = 0.0;
        for term in terms {
            square += term.value * term.value;
        }
        Vector { terms, square }
    }

    pub fn dot(self, dense: &[f64]) -> f64 {
        self.terms.iter().map(|term| term.value * dense[term.input as usize]).sum()
    }

    /// Adds `times`·x to a dense vector.
    pub fn add_to(self, dense: &mut [f64], times: f64) {
        for term in self.terms {
            dense[term.input as usize] += times * term.value;
        }
    }
}

pub fn terms_of(dense: &[f64]) -> Vec<Term> {
    let non_zero = dense.iter().enumerate().filter(|(_, value)| **value != 0.0);
    non_zero.map(|(input, &value)| Term { input: input as u32, value }).collect()
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    end: u32,
    square: f64,
    class: Option<u8>,
}

/// Every row of a table, by the same index.
pub struct Examples {
    terms: Vec<Term>,
    entries: Vec<Entry>,
    /// The rows that have a class, which are the ones to learn from.
    pub labelled: Vec<u32>,
    pub inputs: usize,
    pub classes: usize,
}

impl Examples {
    pub fn code(table: &Table, coding: &Coding) -> Examples {
        let mut terms: Vec<Term> = Vec::with_capacity(table.rows.len() * (table.used_features().count() + 1));
        let mut entries: Vec<Entry> = Vec::with_capacity(table.rows.len());
        let mut labelled: Vec<u32> = Vec::new();
        for (index, row) in table.rows.iter().enumerate() {
            let start = terms.len();
            if coding.has_products() {
                terms.extend(terms_of(&coding.dense(&row.cells)));
            } else {
                coding.encode(&row.cells, |input, value| terms.push(Term { input: input as u32, value }));
            }
            let class = table.class_of(index).map(|class| class as u8);
            labelled.extend(class.map(|_| index as u32));
            let square = Vector::new(&terms[start..]).square;
            entries.push(Entry { start: start as u32, end: terms.len() as u32, square, class });
        }
        Examples { terms, entries, labelled, inputs: coding.inputs.len(), classes: table.classes.len() }
    }

    pub fn rows(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn vector(&self, row: usize) -> Vector<'_> {
        let entry = self.entries[row];
        Vector { terms: &self.terms[entry.start as usize..entry.end as usize], square: entry.square }
    }

    #[inline]
    pub fn class(&self, row: usize) -> Option<usize> {
        self.entries[row].class.map(usize::from)
    }

    pub fn dense(&self, row: usize) -> Vec<f64> {
        let mut dense = vec![0.0; self.inputs];
        self.vector(row).add_to(&mut dense, 1.0);
        dense
    }

    /// Up to `most` examples, evenly spread; or rows of any kind if none has a class.
    pub fn sample(&self, most: usize) -> Vec<usize> {
        match self.labelled.len() {
            0 => spread(self.rows(), most).collect(),
            count => spread(count, most).map(|at| self.labelled[at] as usize).collect(),
        }
    }

    /// The mean of these rows' vectors.
    pub fn mean(&self, rows: &[usize]) -> Vec<f64> {
        let mut sum = vec![0.0; self.inputs];
        for &row in rows {
            self.vector(row).add_to(&mut sum, 1.0);
        }
        sum.iter().map(|total| total / rows.len().max(1) as f64).collect()
    }

    /// Roughly the multiplications that scoring one row takes. Work is counted in these instead of seconds, so
    /// that whatever depends on it is the same on every machine.
    pub fn row_cost(&self) -> u64 {
        ((self.terms.len() / self.rows().max(1) + 8) * (self.classes + 2)) as u64
    }
}
