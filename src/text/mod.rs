//! Words and numbers for people, in English and Russian.

pub mod adviser;
pub mod catalogue;
pub mod checklist;
pub mod findings;
pub mod grid;
pub mod hyperplane;
pub mod knowledge;
pub mod labels;
pub mod log;
pub mod methods;
pub mod numbers;
pub mod paste;
pub mod phrase;
pub mod presets;
pub mod problems;
pub mod robot;
pub mod rule_form;
pub mod rules;
pub mod selection;
pub mod slips;
pub mod sums;
pub mod syntax;
pub mod values;
pub mod walk;

pub use catalogue as say;
pub use grid::Grid;
pub use phrase::{Lang, Phrase};
