//! Widgets that the tabs share. They take boxed closures and return `AnyView`, so each is compiled only once.

mod background;
mod button;
mod cell_input;
mod chart;
mod editor;
mod fields;
mod found;
mod icons;
mod layout;
mod page;
mod rows;
mod steps;
mod transport;

use std::sync::Arc;

pub use background::Background;
pub use button::Button;
pub use cell_input::{degree_choice, typed_text};
pub use chart::{Chart, Pointer, Sheet, png, save_chart};
pub use editor::code_editor;
pub use fields::{Field, check, choice, copyable, file_button, files_button, labelled, phrase_choice, text_area};
pub use found::{Found, Latest};
pub use icons::{Icon, class_tag, marker};
pub use layout::{disclosure, group, live, note, panel, remount, table, text, unsubscribe_when_gone, when};
pub use page::{
    bar, card, chooser, class_choice, confusion_table, grid, grid_with, movers, number_field, page, right_or_wrong,
    seed_field, slider, titles,
};
pub use rows::{Rows, move_in_grid};
pub use steps::Steps;
pub use transport::{Stepper, transport};

/// A value that is read again whenever the signals behind it change.
type Live<T> = Arc<dyn Fn() -> T + Send + Sync>;
