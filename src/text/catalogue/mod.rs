//! Everything that the app says, a file for each part of it. Used as `say::NAME`.

mod analysis;
mod data;
mod examine;
mod files;
mod geometry;
mod problems;
mod shell;
mod theory;
mod train;

pub use analysis::*;
pub use data::*;
pub use examine::*;
pub use files::*;
pub use geometry::*;
pub use problems::*;
pub use shell::*;
pub use theory::*;
pub use train::*;
