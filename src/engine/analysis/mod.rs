//! Understanding the matrix: why it is stuck, what the step does, and what it knows.

pub mod consultation;
#[cfg(feature = "jobs")]
pub mod diagnose;
pub mod diagnosis;
pub mod logic;
pub mod merge;
pub mod neurons;
pub mod regression;
pub mod remedies;
#[cfg(feature = "jobs")]
pub mod separability;
pub mod study;
