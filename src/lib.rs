//! Pandemonium: a laboratory for self-learning expert systems.
//!
//! Each module may import only those listed above it. Everything above `platform` is free of the browser and is
//! tested natively.

pub mod engine;

pub mod experiment;

pub mod text;

pub mod charts;

pub mod files;

pub mod jobs;

#[cfg(feature = "browser")]
pub mod platform;

#[cfg(feature = "ui")]
pub mod ui;
