//! The mathematics. It returns data and typed refusals, never sentences.
//!
//! To follow the lecture, read `table`, `coding`, `matrix` and `run`, in that order.

mod abreast;
pub mod adviser;
pub mod analysis;
pub mod cell;
mod close_calls;
pub mod coding;
pub mod demons;
pub mod examination;
pub mod examples;
pub mod geometry;
pub mod influence;
mod kernels;
pub mod knowledge;
pub mod learners;
pub mod limits;
pub mod matrix;
pub mod plane;
pub mod random;
pub mod refusal;
pub mod robot;
pub mod rules;
pub mod run;
pub mod selection;
pub mod settings;
pub mod slip;
pub mod table;
pub mod tokens;
pub mod trace;

/// Takes the share of a long piece of work that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);
