//! Tables of any length: only the rows in sight exist. And moving about a grid by keyboard.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::owner::WeakOwner;
use leptos::tachys::reactive_graph::OwnedView;
use web_sys::{Element, KeyboardEvent};

use super::Live;
use super::chart::observe_size;
use crate::platform::browser;

/// A table this short is drawn whole, so that all of it can be searched, printed and read aloud.
const ALL_ROWS: usize = 40;

/// Rows kept ready above and below those in sight.
const SPARE_ROWS: usize = 3;

type ViewOf<T> = Arc<dyn Fn(T) -> AnyView + Send + Sync>;

/// A view for each key, kept for as long as its key is. Leptos's own `For` remembers the owner of every row that it
/// ever had, which adds up in a list that keeps scrolling; this one forgets those that are gone.
pub(super) fn keyed(keys: Live<Vec<u64>>, view: ViewOf<u64>) -> AnyView {
    let owners: ArcStoredValue<Vec<WeakOwner>> = ArcStoredValue::default();
    let living = owners.clone();
    on_cleanup(move || living.get_value().iter().filter_map(WeakOwner::upgrade).for_each(|owner| owner.cleanup()));
    let row = move |_, key: u64| {
        let owner = Owner::default();
        owners.update_value(|owners| {
            owners.retain(|own| own.upgrade().is_some());
            owners.push(owner.downgrade());
        });
        (drop, OwnedView::new_with_owner(owner.with(|| view(key)), owner))
    };
    (move || leptos::tachys::view::keyed::keyed(keys(), |key| *key, row.clone())).into_any()
}

pub struct Rows {
    pub class: &'static str,
    pub label: &'static str,
    /// Of every row, in pixels.
    pub height: f64,
    /// The table's `thead`, if it has one.
    pub head: AnyView,
    pub count: Live<usize>,
    /// The row to keep in sight.
    pub follow: Live<Option<usize>>,
    /// A row's cells.
    pub row: ViewOf<usize>,
}

impl Rows {
    /// A list under these headings, whose rows are drawn again whenever what they read changes.
    pub fn plain(
        label: &'static str,
        headings: Vec<AnyView>,
        count: Live<usize>,
        cells: Arc<dyn Fn(usize) -> Vec<AnyView> + Send + Sync>,
    ) -> AnyView {
        let headings: Vec<AnyView> =
            headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }.into_any()).collect();
        let limit = count.clone();
        let row = move |row: usize| {
            let (cells, limit) = (cells.clone(), limit.clone());
            let wrapped = move || {
                cells(row)
                    .into_iter()
                    .map(|cell| view! { <td>{cell}</td> }.into_any())
                    .collect::<Vec<AnyView>>()
                    .into_any()
            };
            super::live(move || super::when(row < limit(), &wrapped))
        };
        let head = view! { <thead><tr>{headings}</tr></thead> }.into_any();
        Rows { class: "plain", label, height: 28.0, head, count, follow: Arc::new(|| None), row: Arc::new(row) }.view()
    }

    pub fn view(self) -> AnyView {
        let Rows { class, label, height, head, count, follow, row } = self;
        let scroller = NodeRef::<Div>::new();
        let (size, top) = (observe_size(scroller), RwSignal::new(0.0));
        let count = Memo::new(move |_| count());
        let shown = Memo::new(move |_| {
            if count.get() <= ALL_ROWS {
                return (0, count.get());
            }
            let rows = (size.get()[1] / height) as usize + 2 * SPARE_ROWS;
            let first =
                ((top.get() / height) as usize).saturating_sub(SPARE_ROWS).min(count.get().saturating_sub(rows));
            (first, count.get().min(first + rows))
        });
        let followed = Memo::new(move |_| follow());
        Effect::new(move || {
            let (Some(row), Some(element)) = (followed.get(), scroller.get()) else { return };
            size.track();
            // Scrolling waits for the frame, when the table has grown to hold the row.
            request_animation_frame(move || {
                let head = element.query_selector("thead").ok().flatten().map_or(0, |head| head.client_height());
                let (row_top, room) = (row as f64 * height, f64::from(element.client_height() - head));
                element.set_scroll_top(
                    f64::from(element.scroll_top()).max(row_top + height - room).min(row_top).ceil() as i32,
                );
                top.try_set(f64::from(element.scroll_top()));
            });
        });
        let on_scroll = move |event: web_sys::Event| {
            let element: Element = event_target(&event);
            // The row being typed in may be about to go.
            if count.try_get_untracked() > Some(ALL_ROWS)
                && element.query_selector("[data-typing]").is_ok_and(|field| field.is_some())
            {
                browser::commit_typing();
            }
            top.try_set(f64::from(element.scroll_top()));
        };
        let rows = keyed(
            Arc::new(move || (shown.get().0 as u64..shown.get().1 as u64).collect()),
            Arc::new(move |index| view! { <tr>{row(index as usize)}</tr> }.into_any()),
        );
        let spacing = move || {
            format!("--row:{height}px;--above:{};--below:{}", shown.get().0, count.get().saturating_sub(shown.get().1))
        };
        view! {
            <div class="scroller rows" node_ref=scroller tabindex="0" role="group" aria-label=label on:scroll=on_scroll>
                <table class=class style=spacing>{head}<tbody>{rows}</tbody></table>
            </div>
        }
        .into_any()
    }
}

/// Moves the focus between elements marked `data-place="row,column"`: by the arrows, Enter and Tab. In a text field
/// the side arrows leave only from its ends, or when all of it is selected.
pub fn move_in_grid(event: &KeyboardEvent) {
    let (target, grid): (Element, Option<Element>) =
        (event_target(event), event.current_target().map(wasm_bindgen::JsCast::unchecked_into));
    let Some(grid) = grid.filter(|_| !event.alt_key() && !event.ctrl_key() && !event.meta_key()) else { return };
    let go = |selector: String| {
        let cell = grid
            .query_selector(&selector)
            .ok()
            .flatten()
            .map(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>);
        cell.is_some_and(|cell| cell.focus().is_ok())
    };
    let place = target.get_attribute("data-place").unwrap_or_default();
    let Some((Ok(row), Ok(column))) =
        place.split_once(',').map(|(row, column)| (row.parse::<i32>(), column.parse::<i32>()))
    else {
        // From the grid itself, the keys lead in.
        let leads_in =
            ["ArrowRight", "Enter"].contains(&event.key().as_str()) && target.matches(".scroller").unwrap_or(false);
        if leads_in && go("tbody [data-place]".into()) {
            event.prevent_default();
        }
        return;
    };
    let field = wasm_bindgen::JsCast::dyn_ref::<web_sys::HtmlInputElement>(&target);
    let at_start = field.is_none_or(|field| field.selection_start() == Ok(Some(0)));
    let at_end =
        field.is_none_or(|field| field.selection_end() == Ok(Some(field.value().encode_utf16().count() as u32)));
    let back = if event.shift_key() { -1 } else { 1 };
    let (down, right): (i32, i32) = match event.key().as_str() {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "Enter" if field.is_some() => (back, 0),
        "ArrowLeft" if at_start => (0, -1),
        "ArrowRight" if at_end => (0, 1),
        "Tab" if field.is_some() => (0, back),
        _ => return,
    };
    if go(format!("[data-place='{},{}']", row + down, column + right)) || event.key().starts_with("Arrow") {
        event.prevent_default();
    }
}
