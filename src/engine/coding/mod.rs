//! Coding: how a row's features become the inputs that weights multiply.

mod decoding;
pub mod words;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::limits::MAX_MAGNITUDE;
use super::settings::Settings;
use super::table::{Feature, Id, Kind, Table};
use words::{Code, Codebook};

/// An unknown value stands halfway between no and yes.
pub const UNKNOWN: f64 = 0.5;

/// The values of a numeric feature among the training rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Range {
    pub least: f64,
    /// Most minus least, or 1 if they are equal.
    pub span: f64,
}

impl Range {
    /// Leaves values as they are.
    pub const UNIT: Range = Range { least: 0.0, span: 1.0 };

    /// From the mean, in standard deviations.
    pub fn standard(values: &[f64]) -> Range {
        let count = values.len().max(1) as f64;
        let mean = values.iter().sum::<f64>() / count;
        let deviation = (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt();
        // Equal values can still deviate from their mean by its rounding.
        Range { least: mean, span: if deviation > 1e-12 * mean.abs() + 1.0 / MAX_MAGNITUDE { deviation } else { 1.0 } }
    }

    pub fn scaled(self, value: f64) -> f64 {
        (value - self.least) / self.span
    }

    pub fn original(self, input: f64) -> f64 {
        self.least + input * self.span
    }
}

/// What one input, and so one row of the matrix, stands for. Features are given by index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Degree {
        feature: usize,
    },
    Number {
        feature: usize,
        scale: Range,
    },
    /// 1 if the category has this value.
    Is {
        feature: usize,
        value: usize,
    },
    /// 1 if the ordered category has this value or a later one: one bit of a thermometer code.
    AtLeast {
        feature: usize,
        value: usize,
    },
    /// One bit of an ordered category's value in another code.
    Bit {
        feature: usize,
        bit: usize,
        book: Codebook,
    },
    /// Always 1. Its weight shifts a class's score whatever the features are.
    Constant,
    /// One input times another, or times itself.
    Product(usize, usize),
}

impl Input {
    #[inline(always)]
    pub fn feature(self) -> Option<usize> {
        match self {
            Input::Degree { feature }
            | Input::Number { feature, .. }
            | Input::Is { feature, .. }
            | Input::AtLeast { feature, .. }
            | Input::Bit { feature, .. } => Some(feature),
            Input::Constant | Input::Product(..) => None,
        }
    }

    /// Turns this input into the units that the user types, and back.
    pub fn scale(self) -> Range {
        match self {
            Input::Number { scale, .. } => scale,
            _ => Range::UNIT,
        }
    }
}

/// The inputs `first..end` code one feature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Column {
    id: Id,
    first: usize,
    end: usize,
    /// `None` unless the feature is numeric and some example has a value.
    range: Option<Range>,
    /// The input that an unknown value gives.
    unknown: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coding {
    pub inputs: Vec<Input>,
    columns: Vec<Column>,
}

/// How many inputs a feature takes. A two-valued one needs only one.
pub fn input_count(feature: &Feature) -> usize {
    match (feature.kind, feature.values.len()) {
        (Kind::YesNo | Kind::Number, _) | (Kind::Category, 2) => 1,
        (Kind::Category, values) => values,
        (Kind::Ordered, _) => feature.codebook().bits,
    }
}

impl Coding {
    /// Ranges that `trained` already has are kept, so that a new row does not change what the weights mean.
    pub fn fit(table: &Table, settings: &Settings, trained: Option<&Coding>) -> Coding {
        let mut coding = Coding { inputs: Vec::new(), columns: Vec::new() };
        let ranges = ranges_of(table);
        for (index, feature) in table.used_features() {
            let first = coding.inputs.len();
            let kept = trained.and_then(|coding| coding.columns.iter().find(|column| column.id == feature.id)?.range);
            let range = kept.or(ranges[index]).filter(|_| feature.kind == Kind::Number);
            let mut unknown = UNKNOWN;
            let values = feature.values.len() - input_count(feature).min(feature.values.len())..feature.values.len();
            match feature.kind {
                Kind::YesNo => coding.inputs.push(Input::Degree { feature: index }),
                Kind::Number => {
                    let range = range.unwrap_or(Range::UNIT);
                    let scale = if settings.scale { range } else { Range::UNIT };
                    if !settings.scale {
                        unknown = range.original(UNKNOWN);
                    }
                    coding.inputs.push(Input::Number { feature: index, scale });
                }
                Kind::Category => coding.inputs.extend(values.map(|value| Input::Is { feature: index, value })),
                Kind::Ordered if feature.code == Code::Thermometer => {
                    coding.inputs.extend(values.map(|value| Input::AtLeast { feature: index, value }))
                }
                Kind::Ordered => {
                    let book = feature.codebook();
                    coding.inputs.extend((0..book.bits).map(|bit| Input::Bit { feature: index, bit, book }))
                }
            }
            if coding.inputs.len() > first {
                coding.columns.push(Column { id: feature.id, first, end: coding.inputs.len(), range, unknown });
            }
        }
        if settings.has_constant(table) {
            coding.inputs.push(Input::Constant);
        }
        if settings.products {
            let products: Vec<Input> = coding.pairs().map(|(a, b)| Input::Product(a, b)).collect();
            coding.inputs.extend(products);
        }
        coding
    }

    /// With each number as its distance from the mean in standard deviations, and no constant input.
    pub fn standardised(table: &Table) -> Coding {
        let mut coding = Coding::fit(table, &Settings { constant: Some(false), ..Settings::default() }, None);
        for column in &mut coding.columns {
            if let Input::Number { feature, scale } = &mut coding.inputs[column.first] {
                let values: Vec<f64> = table.rows.iter().filter_map(|row| row.cells[*feature].known()).collect();
                (*scale, column.unknown) = (Range::standard(&values), 0.0);
            }
        }
        coding.sharing_unknowns()
    }

    /// An unknown category is shared out among its values. At a half for each, it would lie far from every known
    /// one, and decide distances by itself.
    pub fn sharing_unknowns(mut self) -> Coding {
        for column in self.columns.iter_mut().filter(|own| matches!(self.inputs[own.first], Input::Is { .. })) {
            column.unknown = 1.0 / (column.end - column.first).max(2) as f64;
        }
        self
    }

    /// The inputs worth multiplying. A yes squared is a yes, and two values of one category never meet.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let is_new = |&(a, b): &(usize, usize)| {
            self.inputs[a].feature() != self.inputs[b].feature() || matches!(self.inputs[a], Input::Number { .. })
        };
        (0..self.free_inputs()).flat_map(move |a| (a..self.free_inputs()).map(move |b| (a, b))).filter(is_new)
    }

    /// How many inputs come before the products.
    pub fn linear_inputs(&self) -> usize {
        self.free_inputs() + usize::from(self.constant().is_some())
    }

    #[inline(always)]
    pub fn constant(&self) -> Option<usize> {
        let after_features = self.free_inputs();
        matches!(self.inputs.get(after_features), Some(Input::Constant)).then_some(after_features)
    }

    pub fn has_products(&self) -> bool {
        self.inputs.len() > self.linear_inputs()
    }

    pub fn without_products(&self) -> Coding {
        Coding { inputs: self.inputs[..self.linear_inputs()].to_vec(), columns: self.columns.clone() }
    }

    /// All the inputs, from those that come before the products.
    pub fn expand(&self, linear: &[f64]) -> Vec<f64> {
        let value = |(index, input): (usize, &Input)| {
            if let Input::Product(a, b) = *input { linear[a] * linear[b] } else { linear[index] }
        };
        self.inputs.iter().enumerate().map(value).collect()
    }

    /// The inputs that code the feature of this id.
    pub fn inputs_of(&self, feature: Id) -> std::ops::Range<usize> {
        self.columns.iter().find(|column| column.id == feature).map_or(0..0, |column| column.first..column.end)
    }

    /// Calls `emit` with the index and value of each input before the products that is not zero, in order.
    #[inline(always)]
    pub fn encode(&self, cells: &[Cell], mut emit: impl FnMut(usize, f64)) {
        for column in &self.columns {
            if let Some(feature) = self.inputs[column.first].feature() {
                self.encode_cell(column, cells[feature], &mut emit);
            }
        }
        if let Some(constant) = self.constant() {
            emit(constant, 1.0);
        }
    }

    #[inline(always)]
    fn encode_cell(&self, column: &Column, cell: Cell, emit: &mut impl FnMut(usize, f64)) {
        let (inputs, value): (std::ops::Range<usize>, f64) = match (cell.known(), self.inputs[column.first]) {
            (None, _) => (column.first..column.end, column.unknown),
            (Some(held), Input::Is { value, .. }) => {
                let past = column.first + held as usize + 1 - value;
                (past.saturating_sub(1).max(column.first)..past, 1.0)
            }
            (Some(rank), Input::AtLeast { .. }) => (column.first..column.first + rank as usize, 1.0),
            (Some(rank), Input::Bit { book, .. }) => {
                return (0..book.bits)
                    .filter(|&bit| book.is_set(rank as usize, bit))
                    .for_each(|bit| emit(column.first + bit, 1.0));
            }
            (Some(number), Input::Number { scale, .. }) => (column.first..column.end, scale.scaled(number)),
            (Some(degree), _) => (column.first..column.end, degree),
        };
        if value != 0.0 {
            for input in inputs {
                emit(input, value);
            }
        }
    }

    /// Every input of a row, zeros included.
    pub fn dense(&self, cells: &[Cell]) -> Vec<f64> {
        let mut inputs = vec![0.0; self.linear_inputs()];
        self.encode(cells, |input, value| inputs[input] = value);
        self.expand(&inputs)
    }

    /// The inputs that come from features: all but the constant one and the products.
    pub fn free_inputs(&self) -> usize {
        self.columns.last().map_or(0, |column| column.end)
    }

    /// For each input, the input of an earlier version of the table that meant the same.
    pub fn sources(&self, table: &Table, earlier: &Coding, earlier_table: &Table) -> Vec<Option<usize>> {
        let source = |input: Input| {
            let Some(index) = input.feature() else { return earlier.constant() };
            let feature = &table.features[index];
            let column = earlier.columns.iter().find(|column| column.id == feature.id)?;
            let old_feature = &earlier_table.features[earlier.inputs[column.first].feature()?];
            // A value is followed by its name when it has moved, and by its place when it has been renamed.
            let old_value = |value: usize| {
                let renamed = old_feature.values.get(value).is_some_and(|old| !feature.values.contains(old));
                old_feature.values.iter().position(|old| *old == feature.values[value]).or(renamed.then_some(value))
            };
            let wanted = match input {
                Input::Is { value, .. } | Input::AtLeast { value, .. } => Some(old_value(value)?),
                _ => None,
            };
            (column.first..column.end).find(|&old| match (input, earlier.inputs[old]) {
                (Input::Is { .. }, Input::Is { value, .. }) | (Input::AtLeast { .. }, Input::AtLeast { value, .. }) => {
                    Some(value) == wanted
                }
                (Input::Bit { bit, book, .. }, Input::Bit { bit: old_bit, book: old_book, .. }) => {
                    (bit, book) == (old_bit, old_book)
                }
                (Input::Degree { .. }, Input::Degree { .. }) | (Input::Number { .. }, Input::Number { .. }) => true,
                _ => false,
            })
        };
        let product = |a: usize, b: usize| {
            let (a, b) = (source(self.inputs[a])?, source(self.inputs[b])?);
            earlier.inputs.iter().position(|old| *old == Input::Product(a.min(b), a.max(b)))
        };
        self.inputs
            .iter()
            .map(|&input| if let Input::Product(a, b) = input { product(a, b) } else { source(input) })
            .collect()
    }
}

/// Each feature's range over the examples, or over all rows in a table with no classes.
pub fn ranges_of(table: &Table) -> Vec<Option<Range>> {
    let mut bounds = vec![(f64::INFINITY, f64::NEG_INFINITY); table.features.len()];
    for row in table.rows.iter().filter(|row| row.class.is_some() || table.classes.is_empty()) {
        for (index, (least, most)) in bounds.iter_mut().enumerate() {
            let Some(value) = row.cells[index].known() else { continue };
            if value < *least {
                *least = value;
            }
            if value > *most {
                *most = value;
            }
        }
    }
    let range = |(least, most): (f64, f64)| {
        let span = if most - least < 1.0 / MAX_MAGNITUDE { 1.0 } else { most - least };
        (least <= most).then_some(Range { least, span })
    };
    bounds.into_iter().map(range).collect()
}
