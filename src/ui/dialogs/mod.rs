//! The dialogs. One is open at a time.

mod feature;
mod import;
mod library;
mod settings;
mod share;

use leptos::html;

use super::parts;
use super::prelude::*;
use super::shell::status;

pub fn content(lab: Lab) -> AnyView {
    match lab.dialog.get_untracked() {
        None => ().into_any(),
        Some(Dialog::Library) => library::view(lab),
        Some(Dialog::Share) => share::link(lab),
        Some(Dialog::Export) => share::files(lab),
        Some(Dialog::Settings) => settings::view(lab),
        Some(Dialog::Import) => import::view(lab),
        Some(Dialog::Feature(id)) => feature::view(lab, id),
    }
}

/// The frame around whichever dialog is open.
pub fn view(lab: Lab) -> AnyView {
    let open = Memo::new(move |_| lab.dialog.get());
    let changes = Memo::new(move |count: Option<&u64>| {
        open.with(|_| ());
        count.map_or(0, |count| count + 1)
    });
    let element = NodeRef::<html::Dialog>::new();
    // One element serves them all, and gives the focus back when it closes.
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) if !element.open() => drop(element.show_modal()),
        (Some(element), None) => element.close(),
        _ => {}
    });
    let title = move || {
        open.get().map(|dialog| {
            tr(match dialog {
                Dialog::Library => say::EXPERIMENTS,
                Dialog::Share => say::SHARE,
                Dialog::Export => say::EXPORT,
                Dialog::Settings => say::SETTINGS,
                Dialog::Import => say::IMPORT_TITLE,
                Dialog::Feature(_) => say::FEATURE,
            })
        })
    };
    let body = move || {
        let content = || {
            vec![group("dialog-body", vec![parts::deferred(lab, || Box::pin(parts::dialog()))]), status::view(lab)]
                .into_any()
        };
        when(open.get_untracked().is_some(), content)
    };
    let close = move || {
        crate::platform::browser::commit_typing();
        lab.dialog.set(None);
        lab.import.set(None);
    };
    // The event comes late, when another dialog may have opened.
    let on_close = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            close();
        }
    };
    let is_wide = move || matches!(open.get(), Some(Dialog::Library | Dialog::Import));
    view! {
        <dialog node_ref=element class:wide=is_wide aria-labelledby="dialog-title" on:close=on_close>
            <div class="dialog-head"><h2 id="dialog-title">{title}</h2>{Button::icon(Icon::CLOSE, tr(say::CLOSE)).on(close)}</div>
            {remount(move || changes.get(), body)}
        </dialog>
    }
    .into_any()
}
