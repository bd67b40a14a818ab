//! Native tests of everything that is free of the browser. They are one binary, which links once.

mod adviser;
mod analysis;
mod catalogue;
mod charts;
mod classroom;
mod experiment;
mod exporting;
mod features;
mod geometry;
mod golden;
mod importing;
mod learning;
mod links;
mod methods;
mod mutation;
mod robot;
mod rules;
mod support;
mod wording;
mod worked_example;
