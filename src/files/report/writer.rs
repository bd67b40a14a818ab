//! Adds blocks to a report, numbering its sections, tables and figures.

use std::fmt::Display;

use serde_bytes::ByteBuf;

use super::Block;
use crate::charts::figure::{Figure, Pixel};
use crate::charts::lines::Lines;
use crate::charts::palette::Palette;
use crate::text::{Grid, Lang, Phrase, say};

/// A longer table is cut, and says so.
pub const MOST_ROWS: usize = 40;

/// About how many characters fit across a page's table. A wider one goes on in another.
const ROW_LENGTH: usize = 86;
const MOST_PARTS: usize = 4;

pub struct Writer<'a> {
    pub lang: Lang,
    pub blocks: Vec<Block>,
    picture: &'a dyn Fn(&Figure) -> Vec<u8>,
    /// Of sections, tables and figures so far.
    counts: [usize; 3],
}

impl<'a> Writer<'a> {
    pub const FIGURE: Pixel = [520.0, 300.0];

    pub fn new(picture: &'a dyn Fn(&Figure) -> Vec<u8>, lang: Lang) -> Self {
        Writer { lang, blocks: Vec::new(), picture, counts: [0; 3] }
    }

    fn next(&mut self, kind: usize) -> usize {
        self.counts[kind] += 1;
        self.counts[kind]
    }

    pub fn heading(&mut self, title: Phrase) {
        let number = self.next(0);
        self.blocks.push(Block::Heading(format!("{number} {}", title.of(self.lang))));
    }

    pub fn say(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.paragraphs(&phrase.with(self.lang, values));
    }

    pub fn paragraphs(&mut self, text: &str) {
        self.blocks
            .extend(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(|line| Block::Text(line.into())));
    }

    pub fn formula(&mut self, formula: String) {
        self.blocks.push(Block::Formula(formula));
    }

    pub fn words(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| phrase.of(self.lang).into()).collect()
    }

    pub fn table(&mut self, title: String, head: Vec<String>, rows: impl ExactSizeIterator<Item = Vec<String>>) {
        let (number, total) = (self.next(1), rows.len());
        let rows: Vec<Vec<String>> = [head].into_iter().chain(rows.take(MOST_ROWS)).collect();
        let need = |column: usize| {
            3 + rows
                .iter()
                .flat_map(|row| row[column].split_whitespace())
                .map(|word| word.chars().count())
                .max()
                .unwrap_or(0)
                .min(18)
        };
        // Parts of about equal width, so that no column is left to continue alone.
        let room = ROW_LENGTH.saturating_sub(need(0)).max(1);
        let least_parts = (1..rows[0].len()).map(need).sum::<usize>().div_ceil(room).clamp(1, MOST_PARTS);
        let most_columns = (rows[0].len() - 1).div_ceil(least_parts);
        let (mut first, mut parts): (usize, usize) = (1, 0);
        while first < rows[0].len() && parts < MOST_PARTS {
            let fits = |end: &usize| end - first <= most_columns && (first..*end).map(need).sum::<usize>() <= room;
            let end = (first + 2..=rows[0].len()).take_while(fits).last().unwrap_or(first + 1);
            let caption = if parts == 0 {
                say::TABLE_CAPTION.with(self.lang, &[&number, &title])
            } else {
                say::TABLE_CONTINUED.with(self.lang, &[&number])
            };
            self.blocks.push(Block::Table {
                caption,
                rows: rows.iter().map(|row| [&row[..1], &row[first..end]].concat()).collect(),
            });
            (first, parts) = (end, parts + 1);
        }
        if total > MOST_ROWS || first < rows[0].len() {
            self.say(say::TABLE_CUT, &[&total.min(MOST_ROWS), &total, &first, &rows[0].len()]);
        }
    }

    pub fn grid(&mut self, title: Phrase, grid: Grid) {
        if !grid.rows.is_empty() {
            self.table(title.of(self.lang).into(), grid.head, grid.rows.into_iter());
        }
    }

    pub fn figure(&mut self, title: String, figure: &Figure) {
        let number = self.next(2);
        let (caption, png) =
            (say::FIGURE_CAPTION.with(self.lang, &[&number, &title]), ByteBuf::from((self.picture)(figure)));
        // A figure larger than the page's text is shrunk to it.
        let scale = (600.0 / figure.size[0]).min(800.0 / figure.size[1]).min(1.0);
        self.blocks.push(Block::Figure { caption, png, size: figure.size.map(|length| length * scale) });
    }

    pub fn lines(&mut self, title: String, lines: &Lines) {
        self.figure(title, &lines.figure([Self::FIGURE[0], 240.0], Palette::LIGHT, self.lang));
    }
}
