//! Whether any matrix recognises every example, decided by linear programming.
//!
//! An example of class k and a rival j make a demand: (column k − column j)·x ≥ t. The program finds the largest
//! margin t with weights in −1..1, and the data is separable exactly when it is positive. Demands are added only as
//! they are broken, so a table of any length needs about as many as there are weights.

use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};

use crate::engine::demons::order_by;
use crate::engine::examples::Examples;
use crate::engine::matrix::Matrix;

/// A smaller margin is taken as none.
const LEAST_MARGIN: f64 = 1e-7;

const MOST_ROUNDS: usize = 200;
const MOST_WEIGHTS: usize = 800;
const TIME_FOR_A_ROUND: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Separability {
    Separable,
    /// No matrix recognises all of these rows.
    Conflict(Vec<usize>),
    Undecided,
}

/// A row, and the rival that it must beat.
type Demand = (usize, usize);

struct Program<'a> {
    examples: &'a Examples,
    rows: Vec<usize>,
    /// The classes concerned. Only differences matter, so the first one's column stays zero.
    classes: Vec<usize>,
}

/// Two classes that cannot be parted settle it, and are far quicker to find, so pairs are tried first.
pub fn decide(examples: &Examples, rows: &[usize]) -> Separability {
    let program = |classes: Vec<usize>| {
        let rows = rows
            .iter()
            .copied()
            .filter(|&row| examples.class(row).is_some_and(|class| classes.contains(&class)))
            .collect();
        Program { examples, rows, classes }
    };
    let pairs = (0..examples.classes).flat_map(|b| (0..b).map(move |a| vec![a, b])).filter(|_| examples.classes > 2);
    let conflict = pairs.map(|pair| program(pair).solve()).find(|found| matches!(found, Separability::Conflict(_)));
    conflict.unwrap_or_else(|| program((0..examples.classes).collect()).solve())
}

impl Program<'_> {
    fn weights(&self) -> usize {
        self.examples.inputs * (self.classes.len() - 1)
    }

    fn weight_index(&self, input: usize, class: usize) -> Option<usize> {
        Some(self.classes.iter().position(|&own| own == class)?.checked_sub(1)? * self.examples.inputs + input)
    }

    /// A demand's coefficient for each weight.
    fn coefficients(&self, (row, rival): Demand) -> Vec<(usize, f64)> {
        let signed = self.examples.class(row).map(|class| (class, 1.0)).into_iter().chain([(rival, -1.0)]);
        let terms = |(class, sign): (usize, f64)| {
            self.examples
                .vector(row)
                .terms
                .iter()
                .filter_map(move |term| Some((self.weight_index(term.input as usize, class)?, sign * term.value)))
        };
        signed.flat_map(terms).collect()
    }

    /// For each row, its lead over its strongest rival, and that demand.
    fn margins(&self, weights: &[f64]) -> (Vec<f64>, Vec<Demand>) {
        let weight = |input: usize, class: usize| self.weight_index(input, class).map_or(0.0, |index| weights[index]);
        let matrix = Matrix::from_weights(self.examples.inputs, self.examples.classes, weight);
        let mut demons = crate::engine::demons::Demons::new(self.examples.classes);
        let weakest = |&row: &usize| {
            matrix.listen(self.examples.vector(row), &mut demons);
            let class = self.examples.class(row)?;
            let &rival = self
                .classes
                .iter()
                .filter(|&&other| other != class)
                .max_by(|&&a, &&b| demons.scores[a].total_cmp(&demons.scores[b]))?;
            Some((demons.scores[class] - demons.scores[rival], (row, rival)))
        };
        self.rows.iter().filter_map(weakest).unzip()
    }

    fn solve(&self) -> Separability {
        let (mut weights, mut demands): (Vec<f64>, Vec<Demand>) = (vec![0.0; self.weights()], Vec::new());
        for _ in (0..MOST_ROUNDS).take_while(|_| self.weights() <= MOST_WEIGHTS) {
            let (margins, weakest) = self.margins(&weights);
            let broken =
                order_by(&margins, |margin| margin).into_iter().take_while(|&at| margins[at] <= LEAST_MARGIN / 2.0);
            let broken: Vec<Demand> = broken.map(|at| weakest[at]).collect();
            if broken.is_empty() {
                return Separability::Separable;
            }
            demands.extend(crate::engine::random::spread(broken.len(), self.weights().max(24)).map(|at| broken[at]));
            match self.widest_margin(&demands) {
                Some((margin, found)) if margin > LEAST_MARGIN => weights = found,
                Some(_) => return self.conflict(&demands).map_or(Separability::Undecided, Separability::Conflict),
                None => break,
            }
        }
        Separability::Undecided
    }

    fn widest_margin(&self, demands: &[Demand]) -> Option<(f64, Vec<f64>)> {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        problem.set_time_limit(TIME_FOR_A_ROUND);
        let weights: Vec<Variable> = (0..self.weights()).map(|_| problem.add_var(0.0, (-1.0, 1.0))).collect();
        let margin = problem.add_var(1.0, (0.0, 1.0));
        for &demand in demands {
            let terms =
                self.coefficients(demand).into_iter().map(|(weight, coefficient)| (weights[weight], coefficient));
            problem.add_constraint(terms.chain([(margin, -1.0)]), ComparisonOp::Ge, 0.0);
        }
        let solution = problem.solve().ok()?.into_solution().ok()?;
        Some((solution.objective(), weights.iter().map(|&weight| solution.var_value(weight)).collect()))
    }

    /// Demands are impossible exactly when some mixture of them cancels out (Gordan's theorem). The simplex method
    /// finds a mixture with no demand to spare.
    fn conflict(&self, demands: &[Demand]) -> Option<Vec<usize>> {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        problem.set_time_limit(TIME_FOR_A_ROUND);
        let shares: Vec<Variable> = demands.iter().map(|_| problem.add_var(0.0, (0.0, f64::INFINITY))).collect();
        let mut sums: Vec<Vec<(Variable, f64)>> = vec![Vec::new(); self.weights()];
        for (&demand, &share) in demands.iter().zip(&shares) {
            self.coefficients(demand)
                .into_iter()
                .for_each(|(weight, coefficient)| sums[weight].push((share, coefficient)));
        }
        for sum in sums.into_iter().filter(|sum| !sum.is_empty()) {
            problem.add_constraint(sum, ComparisonOp::Eq, 0.0);
        }
        problem.add_constraint(shares.iter().map(|&share| (share, 1.0)), ComparisonOp::Eq, 1.0);
        let solution = problem.solve().ok()?.into_solution().ok()?;
        let mut rows: Vec<usize> = demands
            .iter()
            .zip(&shares)
            .filter(|(_, share)| solution.var_value(**share) > 1e-9)
            .map(|((row, _), _)| *row)
            .collect();
        rows.sort_unstable();
        rows.dedup();
        Some(rows)
    }
}
