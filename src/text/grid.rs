//! A table of words, which the page and the report both show.

use super::{Lang, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub head: Vec<String>,
    /// The first cell of each names it.
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(head: &[Phrase], lang: Lang, rows: impl IntoIterator<Item = Vec<String>>) -> Grid {
        Grid { head: head.iter().map(|phrase| phrase.of(lang).into()).collect(), rows: rows.into_iter().collect() }
    }

    /// With more headings after its own.
    pub fn and<T: Into<String>>(mut self, head: impl IntoIterator<Item = T>) -> Grid {
        self.head.extend(head.into_iter().map(Into::into));
        self
    }
}
