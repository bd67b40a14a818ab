//! Events on the whole window: keys, dropped files, pasted tables, other tabs, and leaving.

use leptos::ev;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, KeyboardEvent};

use crate::experiment::view::Tab;
use crate::platform::{browser, store, transfer};
use crate::ui::parts;
use crate::ui::prelude::*;

pub fn listen(lab: Lab) {
    window_event_listener(ev::keydown, move |event| on_key(lab, &event));
    window_event_listener(ev::hashchange, move |_| lab.spawn(lab.open_fragment()));
    window_event_listener(ev::storage, move |event| lab.notice_storage(&event));
    window_event_listener(ev::dragover, |event| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        let files = event.data_transfer().and_then(|data| data.files());
        if let Some((file, files)) = files.and_then(|files| Some((files.get(0)?, files))) {
            event.prevent_default();
            match lab.view.read_untracked().tab {
                Tab::Desk => {
                    let files = transfer::listed(&files);
                    lab.spawn(async move { parts::check_hand_ins(lab, files).await?.await });
                }
                _ => lab.spawn(async move { parts::import_file(lab, file).await?.await }),
            }
        }
    });
    window_event_listener(ev::paste, move |event| {
        let Some(data) = event.clipboard_data().filter(|_| !event.default_prevented() && !is_in_field(&event)) else {
            return;
        };
        let text = data.get_data("text/plain").unwrap_or_default();
        if text.trim().contains('\n') {
            lab.spawn(async move { parts::import_text(lab, text).await?.await });
        } else if let Some(file) = data.files().and_then(|files| files.get(0)) {
            lab.spawn(async move { parts::import_file(lab, file).await?.await });
        }
    });
    // The first touch shows that the page will be used, so what nearly everyone needs next is fetched ahead.
    for touch in ["pointerdown", "keydown"] {
        window_event_listener_untyped(touch, |_| leptos::task::spawn_local(async { drop(parts::dialog().await) }));
    }
    for action in ["click", "change"] {
        window_event_listener_untyped(action, browser::hold_focus);
    }
    // A phone may end a hidden page without any further event.
    for leaving in ["pagehide", "visibilitychange"] {
        window_event_listener_untyped(leaving, |_| browser::commit_typing());
    }
    window_event_listener(ev::beforeunload, move |event| {
        browser::commit_typing();
        if lab.would_lose_work() {
            event.prevent_default();
        }
    });
    if let Some(scheme) = browser::dark_scheme() {
        let follow = move || {
            if store::get("theme").is_none() {
                lab.dark.set(browser::dark_scheme().is_some_and(|scheme| scheme.matches()));
            }
        };
        scheme.set_onchange(Some(Closure::<dyn Fn()>::new(follow).into_js_value().unchecked_ref()));
        std::mem::forget(scheme);
    }
}

fn target_matches(event: &web_sys::Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.matches(selector).ok()).unwrap_or(false)
}

fn is_in_field(event: &web_sys::Event) -> bool {
    target_matches(event, "input[type=text], textarea, select")
}

/// Keys go by their place on the keyboard, so they work in the Russian layout too.
fn on_key(lab: Lab, event: &KeyboardEvent) {
    let Some(letter) = event.code().strip_prefix("Key").map(String::from) else { return };
    if event.alt_key() || lab.dialog.read_untracked().is_some() || target_matches(event, "[data-typing], textarea") {
        return;
    }
    match (event.ctrl_key() || event.meta_key(), letter.as_str(), event.shift_key()) {
        (true, "Z", false) => lab.report(lab.undo()),
        (true, "Z", true) | (true, "Y", _) => lab.report(lab.redo()),
        (false, _, false) if !is_in_field(event) => match browser::find(&format!("[aria-keyshortcuts='{letter}']")) {
            Some(button) => button.click(),
            None => return,
        },
        _ => return,
    }
    event.prevent_default();
}
