//! Reading typed text line by line, and pointing at what is wrong with it.

use std::ops::Range;

use super::tokens::{Reader, lines};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OpenQuote,
    NeedsName,
    NeedsRelation,
    NeedsValue,
    NeedsNumber,
    NeedsThen,
    NeedsEquals,
    NeedsOptions,
    /// A declaration needs two different ends, or at least two different words.
    BadRange,
    Declared,
    Undeclared,
    UnknownWord,
    /// No value of the range is left.
    Impossible,
    Surplus,
    TooManyLines(usize),
    TooManyParts(usize),
}

/// A fault, and the bytes of the line that have it.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub line: usize,
    pub span: Range<usize>,
    pub fault: Fault,
}

pub type Read<T> = Result<T, (Fault, Range<usize>)>;

/// Reads one item from each line that says anything. `read` also gets the items so far.
pub fn each_line<T>(
    text: &str,
    most: usize,
    mut read: impl FnMut(&mut Reader, &[T]) -> Read<T>,
) -> Result<Vec<T>, Slip> {
    let mut items: Vec<T> = Vec::new();
    for (line, words) in lines(text) {
        let whole = Reader::new(words).map_err(|span| (Fault::OpenQuote, span)).and_then(|mut reader| {
            if items.len() == most {
                return Err((Fault::TooManyLines(most), 0..words.len()));
            }
            let item = read(&mut reader, &items)?;
            if reader.ahead(0).is_none() { Ok(item) } else { Err((Fault::Surplus, reader.span())) }
        });
        items.push(whole.map_err(|(fault, span)| Slip { line, span, fault })?);
    }
    Ok(items)
}

/// The next word, or else this fault.
pub fn word(reader: &mut Reader, fault: Fault) -> Read<(String, Range<usize>)> {
    reader.word().ok_or_else(|| (fault, reader.span()))
}
