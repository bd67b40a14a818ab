//! Containers, and ways to make a part of the page follow signals.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::Observer;

use super::Live;
use crate::text::Phrase;
use crate::ui::words::tr;

pub fn text(class: &'static str, text: impl Into<String>) -> AnyView {
    fn span(class: &'static str, text: String) -> AnyView {
        view! { <span class=class>{text}</span> }.into_any()
    }
    span(class, text.into())
}

/// A quiet paragraph.
pub fn note(text: impl Into<String>) -> AnyView {
    fn paragraph(text: String) -> AnyView {
        view! { <p class="note">{text}</p> }.into_any()
    }
    paragraph(text.into())
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn when(condition: bool, view: impl FnOnce() -> AnyView) -> AnyView {
    if condition { view() } else { ().into_any() }
}

/// Leptos keeps a dropped memo or effect on the lists of the signals that it read, for as long as they last. One that
/// is made again and again, as for a row that scrolls by, must call this, or memory grows and every change slows.
pub fn unsubscribe_when_gone() {
    if let Some(observer) = Observer::get()
        && let Some(alive) = observer.1.upgrade()
    {
        on_cleanup(move || alive.clear_sources(&observer));
    }
}

/// Drawn again, in place, whenever a signal that it reads changes. Text being typed in it would be lost then.
pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(view: Live<AnyView>) -> AnyView {
        let tracked = move || {
            unsubscribe_when_gone();
            view()
        };
        tracked.into_any()
    }
    boxed(Arc::new(view))
}

/// Built from scratch whenever the key changes, and only then.
pub fn remount(
    key: impl Fn() -> u64 + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    super::rows::keyed(Arc::new(move || vec![key()]), Arc::new(move |_| view()))
}

/// A titled card, with tools beside its title.
pub fn panel(class: &'static str, title: Phrase, tools: Vec<AnyView>, body: Vec<AnyView>) -> AnyView {
    view! {
        <section class=format!("panel {class}") aria-label=tr(title)>
            <div class="panel-head"><h2>{tr(title)}</h2>{tools}</div>
            {body}
        </section>
    }
    .into_any()
}

pub fn disclosure(summary: impl Into<String>, body: Vec<AnyView>) -> AnyView {
    fn details(summary: String, body: Vec<AnyView>) -> AnyView {
        view! { <details><summary>{summary}</summary>{body}</details> }.into_any()
    }
    details(summary.into(), body)
}

/// A short table. The first cell of each row names the row.
pub fn table(class: &'static str, label: &str, headings: Vec<AnyView>, rows: Vec<Vec<AnyView>>) -> AnyView {
    let headings: Vec<AnyView> =
        headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }.into_any()).collect();
    let cell = |(column, cell): (usize, AnyView)| match column {
        0 => view! { <th scope="row">{cell}</th> }.into_any(),
        _ => view! { <td>{cell}</td> }.into_any(),
    };
    let row = |cells: Vec<AnyView>| {
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect::<Vec<AnyView>>()}</tr> }.into_any()
    };
    let rows: Vec<AnyView> = rows.into_iter().map(row).collect();
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=label.to_string()>
            <table class=class><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>
        </div>
    }
    .into_any()
}
