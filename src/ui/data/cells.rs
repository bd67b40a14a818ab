//! The editor's cells. Each is tied to a place in the table, and may outlive it for an instant.

use web_sys::KeyboardEvent;

use crate::engine::cell::Cell;
use crate::engine::refusal::Refusal;
use crate::engine::table::{Kind, Table};
use crate::platform::browser;
use crate::text::values;
use crate::ui::prelude::*;

pub fn list_id(feature: Option<usize>) -> String {
    feature.map_or("classes".into(), |index| format!("values-{index}"))
}

pub fn cell(table: &Table, row: usize, feature: usize) -> Option<Cell> {
    table.rows.get(row)?.cells.get(feature).copied()
}

fn edit_row(lab: Lab, row: usize, change: &dyn Fn(&mut Table) -> Result<(), Refusal>) -> Outcome {
    lab.edit(|table| if row < table.rows.len() { change(table) } else { Ok(()) })
}

pub fn set(lab: Lab, row: usize, feature: usize, value: Cell) -> Outcome {
    edit_row(lab, row, &|table| {
        cell(table, row, feature).inspect(|_| table.set_cell(row, feature, value));
        Ok(())
    })
}

/// "Row 3, beak", for a screen reader.
fn label(row: usize, column: &str) -> String {
    fill(say::CELL_LABEL, &[&(row + 1), &column])
}

pub fn name(lab: Lab, row: usize, place: Option<String>) -> AnyView {
    let name = move || lab.table.read().rows.get(row).map(|row| row.name.clone()).unwrap_or_default();
    let field = Field::named(move || label(row, tr(say::EXAMPLE))).at(place).bind(lab, name, move |name| {
        edit_row(lab, row, &|table| {
            table.row_mut(row).name = name.trim().into();
            Ok(())
        })
    });
    group("tag", vec![text("row-number", (row + 1).to_string()), field])
}

pub fn class(lab: Lab, row: usize, place: Option<String>) -> AnyView {
    let class =
        move || Some(lab.table.get()).filter(|table| row < table.rows.len()).and_then(|table| table.class_of(row));
    let name = move || class().map(|class| lab.table.read().classes[class].name.clone()).unwrap_or_default();
    let field =
        Field::named(move || label(row, tr(say::CLASS))).at(place).list(list_id(None)).placeholder(tr(say::NO_CLASS));
    let commit = move |name: &str| {
        edit_row(lab, row, &|table| {
            table.name_class_of(row, name);
            Ok(())
        })
    };
    let shown = Memo::new(move |_| {
        unsubscribe_when_gone();
        class()
    });
    group("tag", vec![live(move || marker(shown.get())), field.bind(lab, name, commit)])
}

pub fn value(lab: Lab, row: usize, feature: usize, kind: Kind, place: Option<String>) -> AnyView {
    let label = move || {
        unsubscribe_when_gone();
        label(row, lab.table.read().features.get(feature).map_or("", |feature| &feature.name))
    };
    if kind == Kind::YesNo {
        return tick(lab, row, feature, place, label);
    }
    let field = Field::named(label).at(place);
    let field = if kind.has_values() { field.list(list_id(Some(feature))) } else { field.class("right") };
    let shown = move || {
        let table = lab.table.read();
        cell(&table, row, feature).map(|cell| typed_text(&table.features[feature], cell)).unwrap_or_default()
    };
    field.placeholder("?").bind(lab, shown, move |typed| {
        edit_row(lab, row, &|table| {
            let Some(own) = table.features.get_mut(feature) else { return Ok(()) };
            let cell = values::parse_adding(own, typed)?;
            table.set_cell(row, feature, cell);
            table.drop_value_if_unused(feature, cell_before(lab, row, feature));
            Ok(())
        })
    })
}

fn cell_before(lab: Lab, row: usize, feature: usize) -> Cell {
    cell(&lab.table.read_untracked(), row, feature).unwrap_or(Cell::UNKNOWN)
}

fn tick(
    lab: Lab,
    row: usize,
    feature: usize,
    place: Option<String>,
    label: impl Fn() -> String + Send + Sync + 'static,
) -> AnyView {
    let value = move || {
        unsubscribe_when_gone();
        cell(&lab.table.read(), row, feature).unwrap_or(Cell::NO)
    };
    let state = move || match value() {
        cell if cell == Cell::YES => "true",
        cell if cell == Cell::NO => "false",
        _ => "mixed",
    };
    let sign = move || match value().known() {
        None => "?".into(),
        Some(0.0) => String::new(),
        Some(1.0) => "✓".into(),
        Some(degree) => numbers::brief(degree, lang()),
    };
    let on_key = move |event: KeyboardEvent| {
        let cell = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "1" | "+" => Cell::YES,
            "0" | "-" | "Delete" | "Backspace" => Cell::NO,
            "?" => Cell::UNKNOWN,
            digit => match digit.parse::<u8>() {
                Ok(tenths) => Cell::of(f64::from(tenths) / 10.0),
                Err(_) => return,
            },
        };
        event.prevent_default();
        lab.report(set(lab, row, feature, cell));
    };
    let on_click = move |event: web_sys::MouseEvent| {
        // Safari does not focus a button that is clicked.
        let _ = event_target::<web_sys::HtmlElement>(&event).focus();
        lab.report(set(lab, row, feature, if value() == Cell::YES { Cell::NO } else { Cell::YES }));
    };
    view! {
        <button type="button" class="tick" role="checkbox" tabindex="-1" data-place=place aria-label=label aria-checked=state
            on:keydown=on_key on:click=on_click>{sign}</button>
    }
    .into_any()
}

pub fn delete(lab: Lab, row: usize, place: Option<String>) -> AnyView {
    let own = place.clone().unwrap_or_default();
    let on_click = move |_| {
        lab.report(edit_row(lab, row, &|table| {
            table.remove_row(row);
            Ok(())
        }));
        // The last row takes its button with it; the focus goes to the one above.
        if row == lab.table.read_untracked().rows.len() {
            browser::focus(&format!(".editor [data-place='{row},{}']", own.split(',').nth(1).unwrap_or_default()));
        }
    };
    let title = fill(say::DELETE_ROW, &[&(row + 1)]);
    view! { <button type="button" class="quiet" tabindex="-1" data-place=place aria-label=title.clone() title=title.clone() on:click=on_click>{Icon::DELETE.view()}</button> }.into_any()
}
