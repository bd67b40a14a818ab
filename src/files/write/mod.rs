//! Writes an experiment's table, matrix and log as files.

pub mod csv;
pub mod sheet;
pub mod workbook;
