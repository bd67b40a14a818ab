//! The Analysis tab: why training is stuck, what the step does, what matters, a consultation, and merging.

pub mod consultation;
pub mod diagnosis;
pub mod influence;
pub mod merge;
pub mod study;
