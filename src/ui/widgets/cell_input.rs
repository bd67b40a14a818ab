//! Controls for one value of a feature, in the table editor and on the Examine tab.

use leptos::prelude::*;

use super::{Button, Field, group, live};
use crate::engine::cell::Cell;
use crate::engine::table::{Feature, Kind};
use crate::text::{numbers, say, values};
use crate::ui::lab::{Lab, Outcome};
use crate::ui::words::{fill, lang, tr};

/// A cell as it stands in a text field, where an unknown value is an empty one.
pub fn typed_text(feature: &Feature, cell: Cell) -> String {
    cell.known().map(|_| values::text(feature, cell, lang())).unwrap_or_default()
}

/// Yes, no, unknown, or a degree between.
pub fn degree_choice(
    lab: Lab,
    name: String,
    cell: std::sync::Arc<dyn Fn() -> Cell + Send + Sync>,
    set: std::sync::Arc<dyn Fn(Cell) -> Outcome + Send + Sync>,
) -> AnyView {
    let (current, choose, title) = (cell.clone(), set.clone(), name.clone());
    let buttons = move || {
        let button = |(label, word, value): (&str, &str, Cell)| {
            let choose = choose.clone();
            Button::named(label.into())
                .title(format!("{title}: {word}"))
                .current(current() == value)
                .on(move || lab.report(choose(value)))
        };
        let options = [
            (tr(say::YES), tr(say::YES), Cell::YES),
            (tr(say::NO), tr(say::NO), Cell::NO),
            ("?", tr(say::UNKNOWN), Cell::UNKNOWN),
        ];
        group("segments", options.into_iter().map(button).collect())
    };
    let feature = Feature::new(0, &name, Kind::YesNo);
    let degree = Field::named(move || fill(say::DEGREE_OF, &[&name])).numeric().placeholder("?").bind(
        lab,
        move || cell().known().map(|degree| numbers::exact(degree, lang())).unwrap_or_default(),
        move |text| set(values::parse(&feature, text).ok_or_else(|| feature.refusal())?),
    );
    group("degree", vec![live(buttons), degree])
}
