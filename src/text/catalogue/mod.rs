//! Everything that the app says, a file for each part of it. Used as `say::NAME`.

mod data;
mod examine;
mod files;
mod problems;
mod shell;
mod theory;
mod train;

pub use data::*;
pub use examine::*;
pub use files::*;
pub use problems::*;
pub use shell::*;
pub use theory::*;
pub use train::*;
