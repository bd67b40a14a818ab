//! Geometry beyond one plane: distances between classes, and views of many dimensions.

pub mod camera;
pub mod distances;
pub mod scene;
