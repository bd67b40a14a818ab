//! The other self-learning systems.

pub mod kmeans;
pub mod points;
