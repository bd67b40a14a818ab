//! Icons and class markers, as inline SVG.

use leptos::prelude::*;

use crate::charts::palette::{self, Palette};
use crate::engine::table::Table;
use crate::text::labels;
use crate::ui::words::lang;

/// An outline on a 24 × 24 grid.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const RESET: Icon = Icon("M6 5v14M19 5 9 12l10 7z");
    pub const BACK: Icon = Icon("m15 5-7 7 7 7");
    pub const NEXT: Icon = Icon("m9 5 7 7-7 7");
    pub const UP: Icon = Icon("m5 15 7-7 7 7");
    pub const DOWN: Icon = Icon("m5 9 7 7 7-7");
    pub const PLAY: Icon = Icon("m7 4 13 8-13 8z");
    pub const PAUSE: Icon = Icon("M8 5v14M16 5v14");
    pub const END: Icon = Icon("M18 5v14M5 5l10 7-10 7z");
    pub const UNDO: Icon = Icon("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
    pub const REDO: Icon = Icon("m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
    pub const CLOSE: Icon = Icon("m6 6 12 12M18 6 6 18");
    pub const ADD: Icon = Icon("M12 5v14M5 12h14");
    pub const DELETE: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const DOWNLOAD: Icon = Icon("M12 4v11m-5-5 5 5 5-5M5 20h14");
    pub const OPEN: Icon = Icon("M3 6h6l2 2h10v11H3z");
    pub const SHARE: Icon = Icon("M12 15V4M7 9l5-5 5 5M5 14v6h14v-6");
    pub const NEW_TAB: Icon = Icon("M14 4h6v6M20 4l-9 9M10 5H4v15h15v-6");
    pub const SETTINGS: Icon = Icon("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const THEME: Icon = Icon("M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z");

    pub fn view(self) -> AnyView {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.0 /></svg> }.into_any()
    }
}

/// The same shape and colour as in the charts.
pub fn marker(class: Option<usize>) -> AnyView {
    let corners: Vec<String> =
        palette::marker(class).iter().map(|[x, y]| format!("{},{}", (x * 100.0) as i32, (y * 100.0) as i32)).collect();
    let colours = format!("--light:{};--dark:{}", Palette::LIGHT.class(class).css(), Palette::DARK.class(class).css());
    view! { <svg class="marker" viewBox="-150 -150 300 300" aria-hidden="true" style=colours><polygon points=corners.join(" ") /></svg> }.into_any()
}

/// A class by marker and name, or "not recognised".
pub fn class_tag(table: &Table, class: Option<usize>) -> AnyView {
    let name = labels::verdict(table, class, lang());
    let title = name.clone();
    view! { <span class="tag" title=title>{class.map(|_| marker(class))}<span>{name}</span></span> }.into_any()
}
