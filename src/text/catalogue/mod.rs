//! Everything that the app says, a file for each part of it. Used as `say::NAME`.

mod adviser;
mod analysis;
mod classroom;
mod data;
mod examine;
mod features;
mod files;
mod geometry;
mod methods;
mod problems;
mod report;
mod robot;
mod rules;
mod shell;
mod theory;
mod train;

pub use adviser::*;
pub use analysis::*;
pub use classroom::*;
pub use data::*;
pub use examine::*;
pub use features::*;
pub use files::*;
pub use geometry::*;
pub use methods::*;
pub use problems::*;
pub use report::*;
pub use robot::*;
pub use rules::*;
pub use shell::*;
pub use theory::*;
pub use train::*;
