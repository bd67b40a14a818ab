//! Any of the four classifiers, fitted to a table in one call.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cases::{self, Cases};
use super::network::course::{self, Trained};
use super::tree::{self, Tree};
use super::{Learner, Progress};
use crate::engine::cell::Cell;
use crate::engine::coding::Coding;
use crate::engine::demons::Demons;
use crate::engine::examination::Verdicts;
use crate::engine::examples::Examples;
use crate::engine::matrix::Matrix;
use crate::engine::run::Rule;
use crate::engine::settings::Settings;
use crate::engine::table::Table;
use crate::engine::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Matrix,
    Tree,
    Network,
    Cases,
}

impl Method {
    pub const ALL: [Method; 4] = [Method::Matrix, Method::Tree, Method::Network, Method::Cases];
}

/// How each method is set up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    pub settings: Settings,
    pub tree: tree::Plan,
    pub network: course::Plan,
    pub cases: cases::Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaughtMatrix {
    pub coding: Coding,
    pub matrix: Matrix,
}

impl TaughtMatrix {
    /// As Train to the end would leave it.
    pub fn fit(table: &Table, settings: Settings) -> TaughtMatrix {
        let coding = Coding::fit(table, &settings, None);
        let examples = Examples::code(table, &coding);
        let start = Matrix::start(examples.inputs, examples.classes, &settings);
        let verdicts = Verdicts::of(&start, &examples);
        let mut trace = Trace::new(start, verdicts, Rule::resolve(settings, table, &examples));
        trace.advance(&examples, None, u64::MAX);
        TaughtMatrix { matrix: trace.result().0.clone(), coding }
    }
}

impl Learner for TaughtMatrix {
    fn examine(&self, cells: &[Cell]) -> Demons {
        self.matrix.examine(&self.coding.dense(cells))
    }

    fn size(&self) -> usize {
        self.matrix.inputs() * self.matrix.classes()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    Matrix(Arc<TaughtMatrix>),
    Tree(Arc<Tree>),
    Network(Arc<Trained>),
    Cases(Arc<Cases>),
}

impl Model {
    /// Whatever a method scales or codes, it fits to this table alone.
    pub fn fit(method: Method, table: &Table, plans: &Plans, progress: Progress) -> Model {
        match method {
            Method::Matrix => Model::Matrix(Arc::new(TaughtMatrix::fit(table, plans.settings))),
            Method::Tree => {
                // The student cannot be asked in every fold, so the nodes that they left are split by gain.
                let choice =
                    if plans.tree.choice == tree::Choice::Student { tree::Choice::Gain } else { plans.tree.choice };
                Model::Tree(Arc::new(tree::grow(table, &tree::Plan { choice, ..plans.tree.clone() }, progress)))
            }
            Method::Network => {
                let plan = course::Plan { target: None, ..plans.network.clone() };
                Model::Network(Arc::new(course::fit(table, &plan, plans.settings.seed, progress)))
            }
            Method::Cases => Model::Cases(Arc::new(Cases::new(table, &plans.cases, None))),
        }
    }

    pub fn learner(&self) -> Arc<dyn Learner> {
        match self {
            Model::Matrix(matrix) => matrix.clone(),
            Model::Tree(tree) => tree.clone(),
            Model::Network(network) => network.clone(),
            Model::Cases(cases) => cases.clone(),
        }
    }
}
