//! This app's own files: one experiment, or a backup that lists several.

use serde_json::value::RawValue;

use super::fault::Fault;
use crate::experiment::document::{Document, FormatError, from_json};
use crate::text::{Lang, problems};

pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | '[' | ']' | '"')))
}

/// One bad experiment in a backup does not stop the others.
pub fn read(text: &str, lang: Lang) -> Result<Vec<Result<Document, String>>, Fault> {
    if !text.contains("\"version\"") {
        return Err(Fault::NotAnExperiment);
    }
    let entries: Vec<&RawValue> = match text.trim_start().starts_with('[') {
        true => from_json(text.as_bytes()).map_err(Fault::Format)?,
        false => return Ok(vec![Ok(Document::from_json(text.as_bytes()).map_err(Fault::Format)?)]),
    };
    let sentence = |error: FormatError| problems::format_error(&error, lang);
    Ok(entries.iter().map(|entry| Document::from_json(entry.get().as_bytes()).map_err(sentence)).collect())
}
