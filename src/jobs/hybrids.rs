//! The compute worker's jobs for the robot and the career adviser.

use super::jobs;
use crate::engine::adviser::careers::Careers;
use crate::engine::learners::network::course::Trained;
use crate::engine::robot::Setup;
use crate::engine::robot::batch::{Batch, Summary};

jobs! {
    RunRobots { setup: Setup, runs: u32 } -> Summary = |progress| Summary::of(setup, runs, progress);

    RunBatch { setup: Setup, runs: u32 } -> Batch = |progress| Batch::run(setup, runs, progress);

    LearnCareers { careers: Careers } -> Trained = |progress| careers.train(progress);
}
