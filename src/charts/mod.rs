//! The charts. Each lays itself out once as a [`figure::Figure`], which any plotters backend can then draw.

pub mod curve;
pub mod distances;
pub mod features;
pub mod figure;
pub mod frame;
pub mod lines;
pub mod map;
pub mod methods;
pub mod net;
pub mod palette;
pub mod relief;
pub mod robot;
pub mod scatter;
pub mod space;
pub mod studies;
pub mod tree;
