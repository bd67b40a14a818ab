//! Writes an experiment's table, workbook, report and packages.

pub mod csv;
pub mod docx;
pub mod package;
pub mod sheet;
pub mod workbook;
