//! What stops a file from being read, and what the user should know about one that was read.

use std::fmt::Display;

use crate::engine::refusal::Refusal;
use crate::engine::table::Kind;
use crate::experiment::document::FormatError;
use crate::text::{Lang, Phrase, problems, say};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Format(FormatError),
    Empty,
    NotText,
    NotAnExperiment,
    BadWorkbook,
    UnclosedQuote { line: usize },
    Ragged { line: usize, found: usize, expected: usize },
    BadValue { line: usize, column: String, value: String, kind: Kind },
    AmbiguousNumber { line: usize, column: String, value: String },
    BadArffLine { line: usize },
    NoSuchColumn(String),
    NoFeatures,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        Fault::Format(refusal.into())
    }
}

impl Fault {
    pub fn sentence(&self, lang: Lang) -> String {
        let short = |value: &str| -> String { value.chars().take(40).collect() };
        match self {
            Fault::Format(error) => problems::format_error(error, lang),
            Fault::Empty => say::FILE_EMPTY.of(lang).into(),
            Fault::NotText => say::FILE_NOT_TEXT.of(lang).into(),
            Fault::NotAnExperiment => say::FILE_NOT_EXPERIMENT.of(lang).into(),
            Fault::BadWorkbook => say::FILE_BAD_WORKBOOK.of(lang).into(),
            Fault::UnclosedQuote { line } => say::FILE_UNCLOSED_QUOTE.with(lang, &[line]),
            Fault::Ragged { line, found, expected } => say::FILE_RAGGED.with(lang, &[line, found, expected]),
            Fault::BadValue { line, column, value, kind } => {
                say::FILE_BAD_VALUE.with(lang, &[line, column, &short(value), &problems::expected(*kind, lang)])
            }
            Fault::AmbiguousNumber { line, column, value } => {
                say::FILE_AMBIGUOUS.with(lang, &[line, column, &short(value)])
            }
            Fault::BadArffLine { line } => say::FILE_BAD_ARFF.with(lang, &[line]),
            Fault::NoSuchColumn(name) => say::FILE_NO_SUCH_COLUMN.with(lang, &[name]),
            Fault::NoFeatures => say::FILE_NO_FEATURES.of(lang).into(),
        }
    }
}

pub struct Notes {
    pub lang: Lang,
    pub sentences: Vec<String>,
}

impl Notes {
    pub fn new(lang: Lang) -> Notes {
        Notes { lang, sentences: Vec::new() }
    }

    pub fn add(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.sentences.push(phrase.with(self.lang, values));
    }

    /// Notes the items, if there are any, naming the first few.
    pub fn add_list(&mut self, phrase: Phrase, items: impl Iterator<Item = impl Display>) {
        let mut items = items.map(|item| item.to_string());
        let named: Vec<String> = items.by_ref().take(8).collect();
        if !named.is_empty() {
            let total = named.len() + items.count();
            self.add(phrase, &[&crate::text::labels::list(named, total, self.lang)]);
        }
    }
}
