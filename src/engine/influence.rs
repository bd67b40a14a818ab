//! Which inputs and features matter, and which say nothing new.

use super::examples::Examples;
use super::matrix::Matrix;
use super::table::Table;

/// A term whose reach is below this share of the widest is as good as zero.
pub const NEEDLESS_SHARE: f64 = 0.1;

/// How far apart an input's weights are. An input whose weights are all equal cannot favour any class.
pub fn reach(matrix: &Matrix, input: usize) -> f64 {
    let weights = (0..matrix.classes()).map(|class| matrix.weight(input, class));
    (weights.clone().fold(f64::MIN, f64::max) - weights.fold(f64::MAX, f64::min)).max(0.0)
}

/// How much each input moves the demons apart: its reach times its mean deviation over these rows.
pub fn influence(matrix: &Matrix, examples: &Examples, rows: &[usize]) -> Vec<f64> {
    let means = examples.mean(rows);
    let mut deviation = vec![0.0; means.len()];
    for x in rows.iter().map(|&row| examples.dense(row)) {
        (0..means.len()).for_each(|input| deviation[input] += (x[input] - means[input]).abs() / rows.len() as f64);
    }
    // The small addend leaves an order by deviation alone when the matrix is zero.
    (0..means.len()).map(|input| deviation[input] * (reach(matrix, input) + 1e-12)).collect()
}

/// Why a column can be left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Redundancy {
    Constant,
    /// It repeats the earlier column at this index.
    Twin(usize),
}

/// For columns of `rows` values each, compared by `same((column, row), (column, row))`.
fn redundancies(
    columns: &[usize],
    rows: usize,
    same: &dyn Fn([usize; 2], [usize; 2]) -> bool,
) -> Vec<Option<Redundancy>> {
    let of = |(nth, &column): (usize, &usize)| {
        if (1..rows).all(|row| same([column, row], [column, 0])) {
            return Some(Redundancy::Constant);
        }
        columns[..nth]
            .iter()
            .find(|&&earlier| (0..rows).all(|row| same([column, row], [earlier, row])))
            .map(|&twin| Redundancy::Twin(twin))
    };
    columns.iter().enumerate().map(of).collect()
}

/// Each used feature's index, and why it is redundant among the examples, if it is.
pub fn redundant_features(table: &Table) -> Vec<(usize, Option<Redundancy>)> {
    let rows: Vec<_> = table.rows.iter().filter(|row| row.class.is_some()).collect();
    let features: Vec<usize> = table.used_features().map(|(index, _)| index).collect();
    let same = |[a, row_a]: [usize; 2], [b, row_b]: [usize; 2]| {
        table.features[a].kind == table.features[b].kind && rows[row_a].cells[a] == rows[row_b].cells[b]
    };
    features.iter().copied().zip(redundancies(&features, rows.len(), &same)).collect()
}

/// The same for the first `inputs` inputs of these vectors.
pub fn redundant_inputs(vectors: &[Vec<f64>], inputs: usize) -> Vec<Option<Redundancy>> {
    redundancies(&(0..inputs).collect::<Vec<usize>>(), vectors.len(), &|[a, row_a], [b, row_b]| {
        vectors[row_a][a] == vectors[row_b][b]
    })
}
