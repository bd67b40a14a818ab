//! The Geometry tab: distances, regression, many dimensions, and the same knowledge in other languages.

pub mod languages;
pub mod regression;
pub mod space;
mod space_scenes;
pub mod world;
