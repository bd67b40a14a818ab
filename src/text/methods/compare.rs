//! The comparison of the classifiers in words.

use crate::engine::learners::compare::{COPIES, Comparison, FOLDS, Probe, Standing, accuracy, can_cross_validate};
use crate::engine::learners::damage::Damage;
use crate::engine::table::Table;
use crate::text::{Grid, Lang, Phrase, labels, numbers, say, values};

/// In the order of the standings.
pub const METHODS: [Phrase; 4] = [say::MATRIX, say::TREE, say::NETWORK, say::CASES];

const SIZES: [Phrase; 4] = [say::N_WEIGHTS, say::N_NODES, say::N_WEIGHTS, say::N_CASES];

/// How the accuracy was measured.
pub fn method(comparison: &Comparison, table: &Table, lang: Lang) -> String {
    let mut sentences = vec![match can_cross_validate(table) {
        true => say::CROSS_VALIDATED.with(lang, &[&FOLDS]),
        false => say::NOT_CROSS_VALIDATED.with(lang, &[&COPIES]),
    }];
    if comparison.rows < table.examples().len() {
        sentences.push(say::COMPARED_SAMPLE.with(lang, &[&numbers::count(comparison.rows, lang)]));
    }
    let Damage { noise, gaps, lost_rows } = comparison.damage;
    if comparison.damage != Damage::default() {
        sentences.push(say::DAMAGE_DONE.with(lang, &[&noise, &gaps, &lost_rows]));
    }
    sentences.join(" ")
}

/// `undamaged` adds a column of the accuracy without damage.
pub fn standings(comparison: &Comparison, undamaged: Option<&Comparison>, lang: Lang) -> Grid {
    let share = |standing: &Standing| numbers::percent(accuracy(&standing.confusion), lang);
    let row = |(at, standing): (usize, &Standing)| {
        let mut row = vec![METHODS[at].of(lang).into(), share(standing)];
        row.extend(undamaged.map(|other| share(&other.standings[at])));
        row.extend([
            say::N_OF.with(lang, &[&standing.training_errors, &comparison.learned_from]),
            SIZES[at].with(lang, &[&numbers::count(standing.model.learner().size(), lang)]),
            numbers::rounded(standing.milliseconds, 1, lang),
        ]);
        row
    };
    let head = [say::METHOD, say::ACCURACY].into_iter().chain(undamaged.map(|_| say::UNDAMAGED));
    let head: Vec<Phrase> = head.chain([say::TRAINING_ERRORS, say::MODEL_SIZE, say::TIME_MS]).collect();
    Grid::new(&head, lang, comparison.standings.iter().enumerate().map(row))
}

/// An example's name, with the value that was changed in this copy of it.
pub fn probe(Probe { row, cells }: &Probe, table: &Table, lang: Lang) -> String {
    let changed = (0..cells.len()).find(|&feature| cells[feature] != table.rows[*row].cells[feature]);
    let change = changed
        .map(|at| format!(", {}: {}", table.features[at].name, values::text(&table.features[at], cells[at], lang)));
    labels::row(table, *row, lang) + &change.unwrap_or_default()
}
