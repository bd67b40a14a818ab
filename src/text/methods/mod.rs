//! The other learners' arithmetic and explanations in words, for the page and for the report.

pub mod cases;
pub mod clusters;
pub mod compare;
pub mod network;
pub mod tree;
pub mod vector;
