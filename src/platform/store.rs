//! localStorage under our own prefix. What it refuses stays in memory, so the app works the same until it is closed.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::browser;

const PREFIX: &str = "pandemonium:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaved {
    /// The browser denies this page any storage.
    Blocked,
    Full,
}

thread_local! {
    static MEMORY: RefCell<Vec<(String, String)>> = RefCell::default();
    static SCOPE: RefCell<String> = RefCell::default();
}

/// Keeps all keys apart from those of other scopes. An LMS serves every course and student from one origin.
pub fn set_scope(scope: &str) {
    SCOPE.set(format!("{scope}/"));
}

/// Even asking for the storage can throw. A teacher's preview must leave nothing behind.
fn local() -> Option<Storage> {
    window().local_storage().ok()?.filter(|_| !browser::is_preview())
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?.filter(|_| !browser::is_preview())
}

pub fn full_key(key: &str) -> String {
    SCOPE.with_borrow(|scope| format!("{PREFIX}{scope}{key}"))
}

pub fn get(key: &str) -> Option<String> {
    let remembered =
        MEMORY.with_borrow(|memory| memory.iter().find(|(own, _)| own == key).map(|(_, value)| value.clone()));
    remembered.or_else(|| get_lasting(key))
}

/// What the storage itself holds, which is what other tabs see.
pub fn get_lasting(key: &str) -> Option<String> {
    local()?.get_item(&full_key(key)).ok()?
}

/// A refused write leaves the stored value whole.
pub fn set(key: &str, value: &str) -> Result<(), Unsaved> {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(own, _)| own != key));
    let refusal = |error: wasm_bindgen::JsValue| {
        let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("QuotaExceededError") { Unsaved::Full } else { Unsaved::Blocked }
    };
    let written =
        local().ok_or(Unsaved::Blocked).and_then(|storage| storage.set_item(&full_key(key), value).map_err(refusal));
    written.inspect_err(|_| remember(key, value))
}

/// Keeps a value in memory only.
pub fn remember(key: &str, value: &str) {
    MEMORY.with_borrow_mut(|memory| {
        memory.retain(|(own, _)| own != key);
        memory.push((key.into(), value.into()));
    });
}

pub fn remove(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(own, _)| own != key));
    local().map(|storage| storage.remove_item(&full_key(key)));
}

/// What follows `prefix` in each key that has it.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> = MEMORY.with_borrow(|memory| memory.iter().map(|(key, _)| full_key(key)).collect());
    if let Some(storage) = local() {
        keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
    }
    let mut ends: Vec<String> = Vec::new();
    for end in keys.iter().filter_map(|key| key.strip_prefix(&full_key(prefix))) {
        if !ends.iter().any(|known| known == end) {
            ends.push(end.into());
        }
    }
    ends
}

pub fn values_in_any_scope(key_part: &str) -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(PREFIX) && key.contains(key_part))
        .filter_map(|key| storage.get_item(&key).ok()?)
        .collect()
}

/// This tab's own value, or else the one that all tabs share.
pub fn get_for_tab(key: &str) -> Option<String> {
    session().and_then(|storage| storage.get_item(&full_key(key)).ok()?).or_else(|| get(key))
}

/// For what must not outlast the tab, such as a student's name on a shared computer.
pub fn set_for_this_tab(key: &str, value: &str) {
    session().map(|storage| storage.set_item(&full_key(key), value));
    remember(key, value);
}

/// This tab's own value, and the one that new tabs start with.
pub fn set_for_tabs(key: &str, value: &str) {
    session().map(|storage| storage.set_item(&full_key(key), value));
    let _ = set(key, value);
}
