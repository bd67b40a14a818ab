//! Merging two systems by adding their matrices. Features, values and classes are matched by name.

use crate::engine::cell::Cell;
use crate::engine::coding::words::Code;
use crate::engine::coding::{Coding, Input};
use crate::engine::matrix::Matrix;
use crate::engine::refusal::Refusal;
use crate::engine::settings::Settings;
use crate::engine::table::{Table, same_name};

pub struct System<'a> {
    pub table: &'a Table,
    pub coding: &'a Coding,
    pub matrix: &'a Matrix,
}

pub struct Merged {
    /// The rows of the first table, then those of the second. A feature that a table lacked is blank in its rows.
    pub table: Table,
    pub coding: Coding,
    pub matrix: Matrix,
}

/// Two features of one name must be of one kind.
pub fn merge(systems: [System; 2]) -> Result<Merged, Refusal> {
    if systems.iter().any(|system| system.coding.has_products()) {
        return Err(Refusal::HasProducts);
    }
    let mut table = Table::default();
    for (_, feature) in systems.iter().flat_map(|system| system.table.used_features()) {
        let index =
            feature_named(&table, &feature.name).unwrap_or_else(|| table.add_feature(&feature.name, feature.kind));
        let own = &mut table.features[index];
        if own.kind != feature.kind {
            return Err(Refusal::KindsDiffer(feature.name.clone()));
        }
        let new: Vec<String> =
            feature.values.iter().filter(|value| own.value_named(value).is_none()).cloned().collect();
        own.values.extend(new);
    }
    systems.iter().for_each(|system| add_rows(&mut table, system.table));
    table.check()?;
    let settings = Settings {
        constant: Some(!table.all_yes_no() || systems.iter().any(|system| system.coding.constant().is_some())),
        ..Settings::default()
    };
    // Any other code is a sum of the thermometer's bits, but not the other way round.
    table.features.iter_mut().for_each(|feature| feature.code = Code::Thermometer);
    let coding = Coding::fit(&table, &settings, None);
    let mut weights = vec![vec![0.0; table.classes.len()]; coding.inputs.len()];
    for system in &systems {
        let classes: Vec<usize> =
            system.table.classes.iter().filter_map(|class| table.class_named(&class.name)).collect();
        for (old, &input) in system.coding.inputs.iter().enumerate() {
            for (new, factor) in in_new_terms(input, system.table, &table, &coding) {
                classes
                    .iter()
                    .enumerate()
                    .for_each(|(own, &class)| weights[new][class] += factor * system.matrix.weight(old, own));
            }
        }
    }
    let matrix = Matrix::from_weights(coding.inputs.len(), table.classes.len(), |input, class| weights[input][class]);
    Ok(Merged { table, coding, matrix })
}

fn feature_named(table: &Table, name: &str) -> Option<usize> {
    table.features.iter().position(|feature| same_name(&feature.name, name))
}

fn add_rows(merged: &mut Table, table: &Table) {
    let classes: Vec<usize> = table.classes.iter().map(|class| merged.ensure_class(&class.name)).collect();
    let sources: Vec<Option<usize>> = merged
        .features
        .iter()
        .map(|feature| feature_named(table, &feature.name).filter(|&own| table.features[own].used))
        .collect();
    for (index, row) in table.rows.iter().enumerate() {
        let cell = |(feature, source): (&crate::engine::table::Feature, &Option<usize>)| match *source {
            None => feature.blank(),
            Some(own) if feature.kind.has_values() => row.cells[own]
                .index()
                .and_then(|value| feature.value_named(&table.features[own].values[value]))
                .map_or(Cell::UNKNOWN, Cell::of_index),
            Some(own) => row.cells[own],
        };
        let cells = merged.features.iter().zip(&sources).map(cell).collect();
        merged.add_row(&row.name, table.class_of(index).map(|class| classes[class]), cells);
    }
}

/// An old input as a sum of the merged system's inputs, each with its factor.
fn in_new_terms(input: Input, old_table: &Table, table: &Table, coding: &Coding) -> Vec<(usize, f64)> {
    let constant = |factor: f64| coding.constant().map(|index| (index, factor));
    let Some(old) = input.feature().map(|feature| &old_table.features[feature]) else {
        return constant(1.0).into_iter().collect();
    };
    let Some(feature) = feature_named(table, &old.name).map(|index| &table.features[index]) else { return Vec::new() };
    let inputs = coding.inputs_of(feature.id);
    // What the old input is at each of the merged feature's values.
    let at = |value: usize| match (input, old.value_named(&feature.values[value])) {
        (Input::Is { value, .. }, Some(held)) => f64::from(held == value),
        (Input::AtLeast { value, .. }, Some(held)) => f64::from(held >= value),
        (Input::Bit { bit, book, .. }, Some(held)) => f64::from(book.is_set(held, bit)),
        _ => 0.0,
    };
    let has_base = feature.kind.has_values() && inputs.len() < feature.values.len();
    let term = |index: usize| match coding.inputs[index] {
        Input::Number { scale, .. } => (index, scale.span / input.scale().span),
        Input::AtLeast { value, .. } => (index, at(value) - at(value - 1)),
        Input::Is { value, .. } => (index, at(value) - if has_base { at(0) } else { 0.0 }),
        _ => (index, 1.0),
    };
    let offset = if has_base {
        at(0)
    } else {
        inputs.clone().map(|index| input.scale().scaled(coding.inputs[index].scale().least)).sum()
    };
    inputs.map(term).chain(constant(offset)).collect()
}
