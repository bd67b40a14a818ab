//! The lecture's remedies that change the table.

use crate::engine::cell::Cell;
use crate::engine::coding::Coding;
use crate::engine::examples::Examples;
use crate::engine::learners::kmeans::{self, Points};
use crate::engine::settings::Settings;
use crate::engine::table::{Kind, SUBCLASS_MARK, Table, same_name};

/// A new yes/no feature, ticked for these rows. Its name is the stem with the first free number.
pub fn add_feature(table: &mut Table, stem: &str, rows: &[usize]) {
    let is_free = |name: &String| table.features.iter().all(|feature| !same_name(&feature.name, name));
    let name = (1..).map(|number| format!("{stem} {number}")).find(is_free).unwrap_or_default();
    let feature = table.add_feature(&name, Kind::YesNo);
    rows.iter().for_each(|&row| table.set_cell(row, feature, Cell::YES));
}

/// Splits a class into subclasses of examples that lie close together. False if it has too few different ones.
pub fn split_class(table: &mut Table, class: usize, parts: usize) -> bool {
    let rows: Vec<usize> = (0..table.rows.len()).filter(|&row| table.class_of(row) == Some(class)).collect();
    let examples = Examples::code(table, &Coding::fit(table, &Settings::default(), None));
    let clusters =
        kmeans::best_of_starts(&Points::of(&examples, &rows, examples.inputs), parts, 1, kmeans::MOST_ROUNDS).clusters;
    if (0..parts).any(|part| !clusters.contains(&(part as u8))) {
        return false;
    }
    let parent = table.classes[class].name.clone();
    let is_free = |name: &String| table.class_named(name).is_none();
    let names: Vec<String> =
        (1..).map(|number| format!("{parent}{SUBCLASS_MARK}{number}")).filter(is_free).take(parts).collect();
    table.classes[class].name.clone_from(&names[0]);
    for (&row, &cluster) in rows.iter().zip(&clusters) {
        let subclass = table.ensure_class(&names[usize::from(cluster)]);
        table.row_mut(row).class = Some(table.classes[subclass].id);
    }
    true
}
