//! The compute worker's jobs: whatever can take longer than a frame.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::analysis::{Diagnose, FindFormulas, Regress, StudySteps};
use super::features::{MeasureSubset, RankFeatures, RunRace, SelectFeatures, TryCodes};
use super::hybrids::{LearnCareers, RunBatch, RunRobots};
use super::methods::{Cluster, Compare, FindVector, GrowTree, KeepCases, LeaveOneOut, SurveyClusters, TrainNetwork};
use super::{Job, jobs, worker_takes};
use crate::engine::coding::Coding;
use crate::engine::table::Table;
use crate::engine::trace::Trace;
use crate::experiment::document::{Document, FormatError};

worker_takes!(
    Compute: Train, WriteTable, ReadStored, Diagnose, StudySteps, Regress, FindFormulas,
    GrowTree, TrainNetwork, KeepCases, LeaveOneOut, Cluster, SurveyClusters, FindVector, Compare,
    RankFeatures, MeasureSubset, SelectFeatures, RunRace, TryCodes, RunRobots, RunBatch, LearnCareers
);

jobs! {
    /// A large table as JSON.
    WriteTable { table: Arc<Table> } -> ByteBuf = |_| {
        ByteBuf::from(crate::experiment::document::to_json(&table))
    };

    /// A stored document together with its large table, which is under no limit for files.
    ReadStored { document: String, table: ByteBuf } -> Result<Document, FormatError> = |_| {
        Ok(Document {
            table: crate::experiment::document::from_json(&table)?,
            ..Document::from_json(document.as_bytes())?
        })
    };
}

#[derive(Serialize, Deserialize)]
pub struct Train {
    pub table: Arc<Table>,
    pub coding: Coding,
    pub trace: Trace,
    pub until: Option<u32>,
}

impl Job for Train {
    type Output = Trace;

    #[cfg(feature = "jobs")]
    fn run(mut self, progress: super::Progress) -> Trace {
        use crate::engine::examples::Examples;

        /// A few milliseconds. A browser switches to its optimised code only between calls, so calls are kept short.
        const SLICE: u64 = 10_000_000;
        let examples = Examples::code(&self.table, &self.coding);
        let advance: fn(&mut Trace, &Examples, Option<u32>, u64) -> bool = std::hint::black_box(Trace::advance);
        while !advance(&mut self.trace, &examples, self.until, SLICE) {
            progress(f64::from(self.trace.run.pass) / f64::from(self.trace.rule.pass_limit));
        }
        self.trace
    }
}
