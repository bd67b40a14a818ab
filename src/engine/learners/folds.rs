//! Sharing the examples out for testing on what was not learned from.

use crate::engine::random::{Random, Stream, spread};
use crate::engine::table::Table;

/// The rows to learn from and the rows to test on, each in ascending order.
pub struct Fold {
    pub training: Vec<usize>,
    pub test: Vec<usize>,
}

fn shuffled_within_classes(table: &Table, rows: &[usize], mut random: Random) -> Vec<usize> {
    let mut rows = rows.to_vec();
    random.shuffle(&mut rows);
    rows.sort_by_key(|&row| table.rows[row].class);
    rows
}

/// Every one of `rows` is tested in exactly one fold, and each class is spread over the folds evenly.
pub fn stratified(table: &Table, rows: &[usize], count: usize, seed: u32) -> Vec<Fold> {
    let mut fold_of: Vec<usize> = vec![0; table.rows.len()];
    for (turn, row) in shuffled_within_classes(table, rows, Random::new(seed, Stream::Folds)).into_iter().enumerate() {
        fold_of[row] = turn % count;
    }
    let fold = |fold: usize| {
        let (test, training) = rows.iter().partition(|&&row| fold_of[row] == fold);
        Fold { training, test }
    };
    (0..count).map(fold).collect()
}

/// At most `most` of the examples, in ascending order, with every class in its own proportion.
pub fn sample(table: &Table, most: usize, seed: u32) -> Vec<usize> {
    let all = shuffled_within_classes(table, &table.examples(), Random::new(seed, Stream::Sample));
    let mut rows: Vec<usize> = spread(all.len(), most).map(|at| all[at]).collect();
    rows.sort_unstable();
    rows
}
