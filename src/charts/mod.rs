//! The charts. Each lays itself out once as a [`figure::Figure`], which any plotters backend can then draw.

pub mod curve;
pub mod figure;
pub mod frame;
pub mod map;
pub mod palette;
pub mod scatter;
