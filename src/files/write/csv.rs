//! CSV as the spreadsheets of each language expect it.

use csv::WriterBuilder;

use super::sheet::Field;
use crate::text::Lang;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Whether a spreadsheet could run this text as a formula. An apostrophe goes before such text, and so also before
/// text that starts with one of its own.
pub fn needs_guard(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r', '\n', '\''])
}

/// UTF-8 with a byte order mark; for Russian, with semicolons and decimal commas.
pub fn write(rows: impl Iterator<Item = Vec<Field>>, lang: Lang) -> Vec<u8> {
    let (separator, decimal_mark) = if lang == Lang::Ru { (b';', ",") } else { (b',', ".") };
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .quote_style(csv::QuoteStyle::Never)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    // Text with any separator in it is quoted, since the program that opens the file may expect another than ours.
    let quoted = |text: String| match text.contains([',', ';', '\t', '|', '"', '\r', '\n', '\'', '#']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    };
    let text = |field: Field| match field {
        Field::Empty => String::new(),
        Field::Number(number) => number.to_string().replace('.', decimal_mark),
        Field::Text(text) if needs_guard(&text) => quoted(format!("'{text}")),
        Field::Text(text) => quoted(text),
    };
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(text));
    }
    writer.into_inner().unwrap_or_default()
}
