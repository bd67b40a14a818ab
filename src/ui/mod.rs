//! The page: the state of the open experiment in `lab`, shared `widgets`, and a folder for each tab.

mod adviser;
mod analysis;
mod classroom;
mod data;
mod dialogs;
mod examine;
mod features;
mod geometry;
mod lab;
mod methods;
mod parts;
mod robot;
mod rules;
mod shell;
mod theory;
mod train;
mod widgets;
mod words;

/// What nearly every view needs.
mod prelude {
    pub use std::sync::Arc;

    pub use leptos::prelude::*;

    pub use super::lab::{Dialog, Lab, Outcome, Same};
    pub use super::widgets::*;
    pub use super::words::{fill, lang, tr};
    pub use crate::text::{labels, numbers, say};
}

pub fn start() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    leptos::mount::mount_to_body(|| {
        let lab = lab::Lab::new();
        shell::listen(lab);
        leptos::task::spawn_local(lab.start());
        shell::page(lab)
    });
}
