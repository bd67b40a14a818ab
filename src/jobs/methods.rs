//! The compute worker's jobs for the other learners.

use std::sync::Arc;

use super::jobs;
use crate::engine::learners::cases::{self, Cases};
use crate::engine::learners::clusters::{self, Trial};
use crate::engine::learners::compare::Comparison;
use crate::engine::learners::damage::Damage;
use crate::engine::learners::decision_vector::{self, Obstacle, Search};
use crate::engine::learners::kmeans::Clustering;
use crate::engine::learners::model::Plans;
use crate::engine::learners::network::course::{self, Course};
use crate::engine::learners::points::Points;
use crate::engine::learners::tree::{self, Tree};
use crate::engine::table::Table;

jobs! {
    GrowTree { table: Arc<Table>, plan: tree::Plan } -> Tree = |progress| tree::grow(&table, &plan, progress);

    TrainNetwork { table: Arc<Table>, plan: course::Plan, seed: u32 } -> Course =
        |progress| course::course(&table, &plan, seed, progress);

    KeepCases { table: Arc<Table>, plan: cases::Plan } -> Arc<Cases> =
        |_| Arc::new(Cases::new(&table, &plan, table.target(plan.target)));

    LeaveOneOut { cases: Arc<Cases> } -> usize = |progress| cases.errors_left_out(progress);

    Cluster { points: Arc<Points>, k: usize, rounds: usize, seed: u32 } -> Clustering =
        |_| crate::engine::learners::kmeans::best_of_starts(&points, k, seed, rounds);

    SurveyClusters { points: Arc<Points>, seed: u32 } -> Vec<Trial> = |progress| clusters::survey(&points, seed, progress);

    FindVector { table: Arc<Table>, plan: decision_vector::Plan } -> Result<Search, Obstacle> = |progress| {
        decision_vector::Entities::new(&table, &plan).map(|entities| decision_vector::learn(entities, plan.powers, progress))
    };

    Compare { table: Arc<Table>, plans: Plans, damage: Damage } -> Comparison = |progress| {
        let began = web_time::Instant::now();
        crate::engine::learners::compare::compare(&table, &plans, damage, &|| began.elapsed().as_secs_f64() * 1000.0, progress)
    };
}

impl Cluster {
    pub fn new(points: Arc<Points>, table: &Table, plan: clusters::Plan, seed: u32) -> Cluster {
        Cluster { points, k: plan.count(table), rounds: plan.rounds, seed }
    }
}
