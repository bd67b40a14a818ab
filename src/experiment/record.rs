//! An experiment in the browser's storage: a line of heading, a line of document, and a line of table.
//!
//! The table stands apart because it never changes and may be large. Then its line is empty and it is kept
//! elsewhere, while the journal is still written at once after every edit.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::{Document, FormatError, VERSION, from_json, to_json};
use super::view::View;
use crate::engine::table::Table;

/// A table with more cells than this is large.
const SMALL_CELLS: usize = 10_000;

/// What the list of experiments shows, and what tells two tabs' work apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Heading {
    pub version: u32,
    pub name: String,
    /// Milliseconds since 1970.
    pub updated: f64,
    /// New at every save.
    pub revision: String,
    /// The revision that the writer meant to replace.
    pub parent: String,
    /// The fingerprint of the link, file or preset that this began as.
    pub origin: Option<String>,
    /// The fingerprint of the present content, if it is known.
    pub fingerprint: Option<String>,
    /// Where a large table is kept.
    pub table_key: Option<String>,
}

pub struct Record<'a> {
    pub heading: Heading,
    /// With an empty table in it.
    pub document: &'a str,
    pub table: &'a str,
}

impl<'a> Record<'a> {
    pub fn parse(text: &'a str) -> Result<Record<'a>, FormatError> {
        let mut lines = text.splitn(3, '\n');
        let heading: Heading = from_json(lines.next().unwrap_or_default().as_bytes())?;
        if heading.version > VERSION {
            return Err(FormatError::Newer);
        }
        let (document, table) = lines.next().zip(lines.next()).ok_or(FormatError::Damaged)?;
        Ok(Record { heading, document, table })
    }

    pub fn to_text(&self) -> String {
        format!("{}\n{}\n{}", to_json(&self.heading), self.document, self.table)
    }
}

pub fn is_large(table: &Table) -> bool {
    table.rows.len() * (table.features.len() + 4) > SMALL_CELLS
}

pub fn without_table(document: &Document) -> String {
    Document { table: Arc::default(), ..document.clone() }.to_json()
}

/// The text before and after the empty table, between which a table's JSON makes an experiment file. The user's
/// text cannot be taken for that place, since its quotes are escaped.
pub fn around_table(document: &str) -> Option<(&str, &str)> {
    const KEY: &str = "\"table\":";
    let start = document.find(KEY)? + KEY.len();
    let end = start + document[start..].find('}')? + 1;
    Some((&document[..start], &document[end..]))
}

/// The same for two documents that differ only in their view. A large one is not worth the time.
pub fn fingerprint(document: &Document) -> Option<String> {
    (document.table.rows.len() * document.table.features.len() <= 10 * SMALL_CELLS).then(|| {
        let mut hasher = DefaultHasher::new();
        Document { view: View::default(), ..document.clone() }.to_json().hash(&mut hasher);
        base62::encode(hasher.finish())
    })
}
