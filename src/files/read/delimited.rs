//! Text with a separator: CSV, TSV and columns set apart by spaces.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{Reader, ReaderBuilder, StringRecord};
use encoding_rs::Encoding;

use super::fault::Fault;
use super::grid::Grid;
use crate::files::reading::DecimalMark;
use crate::files::write::csv::needs_guard;
use crate::text::Lang;

/// Where two suit equally, the earlier is taken: a comma may be a decimal mark, a semicolon cannot.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// Guesses are made on this much text; more only takes longer.
const SAMPLE_BYTES: usize = 256 * 1024;
const SAMPLE_RECORDS: usize = 200;

/// The text, and the name of its encoding.
pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<(Cow<'a, str>, &'static str), Fault> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let chosen = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, _) = chosen.unwrap_or_else(|| detector.guess(None, Utf8Detection::Allow)).decode(bytes);
    if text.contains('\0') { Err(Fault::NotText) } else { Ok((text, encoding.name())) }
}

#[derive(Clone, Copy)]
struct Dialect {
    separator: u8,
    quote: u8,
}

impl Dialect {
    fn reader(self, text: &str) -> Reader<&[u8]> {
        ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .quote(self.quote)
            .from_reader(text.as_bytes())
    }

    /// A record's cells. A run of spaces is one separator.
    fn cells(self, record: &StringRecord) -> impl Iterator<Item = &str> {
        record.iter().filter(move |cell| self.separator != b' ' || !cell.is_empty())
    }

    /// From 0 to 1: how many of the first lines split at all, and how many into the same number of fields.
    fn evenness(self, text: &str) -> f64 {
        let mut reader = self.reader(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
        let records = reader.records().flatten().filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
        let widths: Vec<usize> = records.take(SAMPLE_RECORDS).map(|record| self.cells(&record).count()).collect();
        let split: Vec<usize> = widths.iter().copied().filter(|&width| width > 1).collect();
        let even = split.iter().map(|width| split.iter().filter(|other| *other == width).count()).max().unwrap_or(0);
        (split.len() + even) as f64 / (2 * widths.len()).max(1) as f64
    }

    fn guess(text: &str, separators: &[u8]) -> Dialect {
        let mut best = (Dialect { separator: separators[0], quote: b'"' }, 0.0);
        let spaces = (separators.len() > 1).then_some(b' ');
        for separator in separators.iter().copied().chain(spaces) {
            for quote in *b"\"'" {
                let dialect = Dialect { separator, quote };
                let evenness = dialect.evenness(text);
                // Spaces are in all text, and an apostrophe is seldom a quote: these must fit very well to count.
                let unusual = separator == b' ' || quote == b'\'';
                let beaten = if separator == b' ' { best.1 < 0.4 } else { true };
                if evenness > best.1 && beaten && (!unusual || evenness >= 0.8) {
                    best = (dialect, evenness);
                }
            }
        }
        best.0
    }
}

pub fn read(text: &str) -> Result<Grid, Fault> {
    // Excel takes a first line such as "sep=;" as the separator.
    let declared =
        text.trim_start_matches('"').get(..5).filter(|start| start.as_bytes()[..4].eq_ignore_ascii_case(b"sep="));
    let body = if declared.is_some() { text.trim_start_matches(|c: char| c != '\n' && c != '\r') } else { text };
    let dialect = Dialect::guess(body, declared.map_or(&SEPARATORS, |start| &start.as_bytes()[4..]));

    let mut grid = Grid::default();
    grid.decimal = (dialect.separator == b';').then_some(DecimalMark::Comma);
    let (mut reader, mut record) = (dialect.reader(body), StringRecord::new());
    let (mut line, mut start): (usize, usize) = (1, 0);
    while reader.read_record(&mut record).map_err(|_| Fault::NotText)? {
        let end = reader.position().byte() as usize;
        let content = body.as_bytes()[start..end].trim_ascii_start();
        line += line_breaks(body, start..end - content.len());
        if record.as_slice().contains(['\n', '\r']) && runs_on(content, &record, dialect) {
            return Err(Fault::UnclosedQuote { line });
        }
        grid.push(line, dialect.cells(&record).map(unquoted), true)?;
        line += line_breaks(body, end - content.len()..end);
        start = end;
    }
    Ok(grid)
}

/// Counts LF, CRLF and a lone CR alike.
fn line_breaks(text: &str, span: std::ops::Range<usize>) -> usize {
    let bytes = text.as_bytes();
    span.filter(|&at| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))).count()
}

/// Whether a quote has swallowed the lines after it, rather than enclosing one cell of several lines.
fn runs_on(raw: &[u8], record: &StringRecord, dialect: Dialect) -> bool {
    let holds_a_row =
        |line: &str| line.bytes().filter(|&byte| byte == dialect.separator).count() >= (record.len() - 1).max(2);
    raw.iter().filter(|&&byte| byte == dialect.quote).count() % 2 == 1
        || record.iter().any(|cell| cell.lines().skip(1).any(holds_a_row))
}

/// Takes off the quotes that the CSV reader leaves, and the apostrophe that keeps text from running as a formula.
fn unquoted(cell: &str) -> &str {
    let trimmed = cell.trim();
    let inside = |quote: char| trimmed.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote));
    match trimmed.strip_prefix('\'') {
        Some(guarded) if needs_guard(guarded) && inside('\'').is_none() => guarded,
        _ if cell.starts_with(' ') => inside('\'').or_else(|| inside('"')).unwrap_or(trimmed),
        _ => inside('\'').unwrap_or(trimmed),
    }
}

/// The cells of a range copied from a spreadsheet, row by row.
pub fn pasted_cells(text: &str, lang: Lang) -> Result<Vec<Vec<String>>, String> {
    let mut grid = Grid::default();
    let mut rows: Vec<Vec<String>> = Vec::new();
    for record in (Dialect { separator: b'\t', quote: b'"' }).reader(text).records().flatten() {
        // The grid is here for its limits; unlike it, a paste keeps its empty cells.
        grid.push(0, record.iter().map(|_| "x"), false).map_err(|fault| fault.sentence(lang))?;
        rows.push(record.iter().map(|cell| cell.trim().into()).collect());
    }
    Ok(rows)
}
