//! The stored experiments. Each has a key of its own, so that no fault in one can touch another.

use web_sys::Blob;

use super::store::{self, Unsaved};
use super::{browser, large_store, transfer};
use crate::engine::demons::order_by;
use crate::experiment::document::{FormatError, VERSION, from_json, to_json};
use crate::experiment::record::{self, Heading, Record};
use crate::experiment::view::View;

const EXPERIMENT: &str = "experiment:";
const VIEW: &str = "view:";
const OPEN: &str = "open";

/// A table that no experiment refers to is removed only at this age, since another tab may be about to refer to it.
const ORPHAN_AGE_MS: f64 = 24.0 * 3_600_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub heading: Result<Heading, FormatError>,
}

fn key(id: &str) -> String {
    format!("{EXPERIMENT}{id}")
}

/// The experiment that a key of the storage belongs to.
pub fn id_in(storage_key: &str) -> Option<&str> {
    storage_key.strip_prefix(&store::full_key(""))?.strip_prefix(EXPERIMENT)
}

pub fn text(id: &str) -> Option<String> {
    store::get(&key(id))
}

pub fn heading_in(text: &str) -> Result<Heading, FormatError> {
    Record::parse(text).map(|record| record.heading)
}

/// The revision that other tabs see. `None` if there is no entry; empty if it cannot be read.
pub fn lasting_revision(id: &str) -> Option<String> {
    store::get_lasting(&key(id)).map(|text| heading_in(&text).map(|heading| heading.revision).unwrap_or_default())
}

/// The latest first.
pub fn entries() -> Vec<Entry> {
    let entry = |id: String| Entry { heading: heading_in(&text(&id).unwrap_or_default()), id };
    let entries: Vec<Entry> = store::keys(EXPERIMENT).into_iter().map(entry).collect();
    let times: Vec<f64> =
        entries.iter().map(|entry| entry.heading.as_ref().map_or(0.0, |heading| heading.updated)).collect();
    order_by(&times, |time| -time).into_iter().map(|index| entries[index].clone()).collect()
}

/// Writes a new revision. A record whose table is in memory only stays there too, or it would outlive its table.
pub fn write(id: &str, record: &mut Record) -> Result<(), Unsaved> {
    let heading = &mut record.heading;
    (heading.version, heading.updated) = (VERSION, browser::now());
    heading.parent = std::mem::replace(&mut heading.revision, browser::unique_key());
    if heading.table_key.as_deref().is_some_and(large_store::is_in_memory_only) {
        store::remember(&key(id), &record.to_text());
        return Err(store::set(OPEN, &store::get(OPEN).unwrap_or_default()).err().unwrap_or(Unsaved::Full));
    }
    store::set(&key(id), &record.to_text())
}

pub fn restore(id: &str, text: &str) -> Result<(), Unsaved> {
    store::set(&key(id), text)
}

pub fn remove(id: &str) {
    store::remove(&key(id));
    store::remove(&format!("{VIEW}{id}"));
}

/// The view is kept apart, so that merely looking in one tab never conflicts with work in another.
pub fn keep_view(id: &str, view: &View) {
    let _ = store::set(&format!("{VIEW}{id}"), &to_json(view));
}

pub fn view(id: &str) -> View {
    store::get(&format!("{VIEW}{id}")).and_then(|view| from_json(view.as_bytes()).ok()).unwrap_or_default()
}

pub fn last_open() -> Option<String> {
    store::get_for_tab(OPEN).filter(|id| text(id).is_some())
}

pub fn set_open(id: &str) {
    store::set_for_tabs(OPEN, id);
}

/// A record's table as JSON, from wherever it is kept.
pub async fn table_of(record: &Record<'_>) -> Option<Blob> {
    match &record.heading.table_key {
        Some(key) => large_store::get(key).await,
        None => Some(transfer::blob(&[record.table.into()], "application/json")),
    }
}

/// An entry as an experiment file, put together without being read, so that a damaged or newer one can be had too.
/// `Err` holds the entry just as it is, if not even that can be done.
pub async fn file_of(id: &str) -> Result<Blob, String> {
    let text = text(id).unwrap_or_default();
    let mut lines = text.splitn(3, '\n');
    let heading: Option<Heading> = lines.next().and_then(|line| from_json(line.as_bytes()).ok());
    if let (Some(heading), Some(document), Some(table)) = (heading, lines.next(), lines.next())
        && let Some((before, after)) = record::around_table(document)
        && let Some(table) = table_of(&Record { heading, document, table }).await
    {
        return Ok(transfer::blob(&[before.into(), table.into(), after.into()], "application/json"));
    }
    Err(text)
}

/// Frees the large tables of experiments deleted long ago.
pub async fn remove_orphans() {
    let texts: Vec<String> = store::values_in_any_scope(EXPERIMENT);
    // An entry that we cannot read might refer to any of them.
    if texts.is_empty() || texts.iter().any(|text| heading_in(text).is_err()) {
        return;
    }
    for key in large_store::keys().await {
        let made: f64 = key.split('-').next().and_then(|time| time.parse().ok()).unwrap_or(f64::MAX);
        if browser::now() - made > ORPHAN_AGE_MS && !texts.iter().any(|text| text.contains(&key)) {
            large_store::remove(&key).await;
        }
    }
}
