//! The compute worker's jobs for the Features tab.

use std::sync::Arc;

use super::jobs;
use crate::engine::learners::code_trial::CodeTrial;
use crate::engine::learners::model::Plans;
use crate::engine::selection::compactness::Spread;
use crate::engine::selection::search::{Method, Search};
use crate::engine::selection::{Race, Task};
use crate::engine::table::Table;

jobs! {
    RankFeatures { table: Arc<Table>, seed: u32 } -> Vec<[f64; 3]> = |progress| crate::engine::selection::compactness::one_by_one(&table, seed, progress);

    MeasureSubset { table: Table, seed: u32 } -> Spread = |_| crate::engine::selection::compactness::together(&table, seed);

    SelectFeatures { table: Arc<Table>, task: Task, method: Method } -> Search = |progress| task.run(&table, method, progress);

    RunRace { table: Arc<Table>, task: Task, methods: Vec<Method> } -> Race = |progress| task.race(&table, &methods, progress);

    TryCodes { table: Arc<Table>, feature: Option<usize>, plans: Plans } -> CodeTrial =
        |progress| crate::engine::learners::code_trial::try_codes(&table, feature, &plans, progress);
}
