//! Reads each column's values and guesses its kind.

use std::collections::HashMap;

use super::fault::{Fault, Notes};
use super::grid::{Declared, Grid};
use super::layout::{Heading, Layout};
use super::number_style::{self, Evidence};
use crate::engine::cell::Cell;
use crate::engine::table::{Kind, same_name};
use crate::files::reading::{Choices, DecimalMark, Role};
use crate::text::values::{self, TRUTH_LETTERS};
use crate::text::{labels, say};

/// A column of numbers is searched for repeats only until it has this many values: enough to rule out a class.
const MOST_NUMERIC_LABELS: usize = 200;

const DASHES: [&str; 5] = ["-", "−", "–", "—", "--"];
const TICKS: [&str; 4] = ["x", "х", "v", "*"];

pub struct Column {
    pub source: usize,
    pub name: String,
    /// The file gave the name.
    pub headed: bool,
    pub declared: Declared,
    pub role: Role,
    pub kind: Kind,
    /// The user chose the kind, so cells that do not suit it become unknown instead of stopping the import.
    pub forced: bool,
    /// Each cell as a number, or as yes or no; unknown where it is neither.
    pub numbers: Vec<Cell>,
    /// The rows, counted within the body, that are neither missing nor numbers.
    pub words: Vec<usize>,
    /// The rows that say yes or no in words.
    pub truths: Vec<usize>,
    /// The different values as first spelled, in the order met. Incomplete for a column of many numbers.
    pub labels: Vec<String>,
    pub missing: usize,
    /// How many times a word differs from the one above it.
    changes: usize,
    /// A fault that matters only if the column is read as numbers.
    pub doubt: Option<Fault>,
}

/// Tells different values apart, whatever their letter case.
#[derive(Default)]
pub struct Labels<'a> {
    pub names: Vec<String>,
    by_spelling: HashMap<&'a str, usize>,
    by_lower_case: HashMap<String, usize>,
}

impl<'a> Labels<'a> {
    pub fn find(&self, cell: &str) -> Option<usize> {
        self.by_spelling.get(cell).or_else(|| self.by_lower_case.get(&folded(cell))).copied()
    }

    pub fn index(&mut self, cell: &'a str) -> usize {
        *self.by_spelling.entry(cell).or_insert_with(|| {
            *self.by_lower_case.entry(folded(cell)).or_insert_with(|| {
                self.names.push(cell.into());
                self.names.len() - 1
            })
        })
    }
}

/// "Big  Cat" and "big cat." are one value, and so are "1" and "1.0".
fn folded(cell: &str) -> String {
    let whole = cell
        .split_once(['.', ','])
        .filter(|(whole, zeros)| whole.parse::<i64>().is_ok() && zeros.bytes().all(|digit| digit == b'0'));
    whole
        .map_or(cell.strip_suffix('.').unwrap_or(cell), |(whole, _)| whole)
        .split_whitespace()
        .collect::<Vec<&str>>()
        .join(" ")
        .to_lowercase()
}

pub fn read_all(grid: &Grid, layout: &Layout, choices: &Choices, notes: &mut Notes) -> Vec<Column> {
    let cells = |heading: &Heading| {
        let source = heading.source;
        layout.body.iter().map(move |&row| grid.cell(row, source))
    };
    let evidence: Vec<Evidence> = layout.headings.iter().map(|heading| Evidence::of(cells(heading))).collect();
    let file = evidence.iter().copied().fold(Evidence::default(), Evidence::with);
    let mut columns: Vec<Column> = Vec::new();
    for (heading, evidence) in layout.headings.iter().zip(evidence) {
        let is_taken = |name: &str| columns.iter().any(|column| same_name(&column.name, name));
        let name = match heading.name.split_whitespace().collect::<Vec<&str>>().join(" ") {
            name if name.is_empty() => labels::unused(say::COLUMN_N, columns.len() + 1, notes.lang, is_taken),
            name if is_taken(&name) => {
                (2..).map(|nth| format!("{name} ({nth})")).find(|name| !is_taken(name)).unwrap_or_default()
            }
            name => name,
        };
        let decimal = choices.decimal.or_else(|| evidence.decide(file, grid.decimal));
        let mut column = Column::read(heading, name, cells(heading), decimal.unwrap_or(DecimalMark::Point));
        if let (None, Some(nth)) = (decimal, evidence.doubtful_comma) {
            let (row, source) = (layout.body[nth], heading.source);
            let (line, value) = (layout.line(grid, row, source), grid.cell(row, source).into());
            column.doubt = Some(Fault::AmbiguousNumber { line, column: column.name.clone(), value });
        }
        columns.push(column);
    }
    read_blanks_as_no(&mut columns, grid, layout, notes);
    refine_by_neighbours(&mut columns, layout);
    for &(index, kind) in &choices.kinds {
        if let Some(column) = columns.get_mut(index) {
            (column.kind, column.forced) = (kind, true);
        }
    }
    columns
}

impl Column {
    fn read<'a>(
        heading: &'a Heading,
        name: String,
        cells: impl Iterator<Item = &'a str> + Clone,
        decimal: DecimalMark,
    ) -> Column {
        let mut labels = Labels::default();
        let (mut numbers, mut words, mut truths) = (Vec::new(), Vec::new(), Vec::new());
        let mut dashes: Vec<usize> = Vec::new();
        // What each spelling that is not a number means is worked out once.
        let mut meanings: HashMap<&str, Option<Cell>> = HashMap::new();
        let (mut missing, mut changes, mut above): (usize, usize, Option<usize>) = (0, 0, None);
        for (nth, cell) in cells.enumerate() {
            let number =
                cell.bytes().any(|byte| byte.is_ascii_digit()).then(|| number_style::parse_leniently(cell, decimal));
            if let Some(Some(number)) = number {
                numbers.push(Cell::of(number));
                if labels.names.len() <= MOST_NUMERIC_LABELS || !words.is_empty() {
                    labels.index(cell);
                }
                continue;
            }
            let meaning = *meanings.entry(cell).or_insert_with(|| {
                let is_missing = values::is_unknown(cell) && !heading.declared.values.iter().any(|value| value == cell);
                if is_missing { Some(Cell::UNKNOWN) } else { values::truth(cell) }
            });
            numbers.push(meaning.unwrap_or(Cell::UNKNOWN));
            if meaning == Some(Cell::UNKNOWN) {
                missing += 1;
                continue;
            }
            let label = Some(labels.index(cell));
            changes += usize::from(std::mem::replace(&mut above, label) != label);
            if meaning.is_some() { &mut truths } else { &mut words }.push(nth);
            dashes.extend(DASHES.contains(&cell).then_some(nth));
        }
        let mut column = Column {
            source: heading.source,
            name,
            headed: !heading.name.is_empty(),
            declared: heading.declared.clone(),
            role: Role::Feature,
            kind: Kind::Category,
            forced: false,
            numbers,
            words,
            truths,
            labels: labels.names,
            missing,
            changes,
            doubt: None,
        };
        // Among measurements a dash is a gap, not a no.
        if column.words.is_empty()
            && column.truths == dashes
            && column.known().any(|value| value != 0.0 && value != 1.0)
        {
            dashes.iter().for_each(|&nth| column.numbers[nth] = Cell::UNKNOWN);
            column.missing += std::mem::take(&mut column.truths).len();
        }
        column.kind = column.guess_kind();
        column
    }

    pub fn known(&self) -> impl Iterator<Item = f64> + '_ {
        self.numbers.iter().filter_map(|cell| cell.known())
    }

    /// Whether equal words stand together, as in a table written out class by class.
    pub fn is_grouped(&self) -> bool {
        self.changes == self.labels.len()
    }

    pub fn is_numeric(&self) -> bool {
        self.words.is_empty() && self.truths.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.is_numeric() && self.known().all(|value| value.fract() == 0.0)
    }

    pub fn holds_degrees(&self) -> bool {
        self.kind == Kind::YesNo || (self.words.is_empty() && self.known().all(|value| (0.0..=1.0).contains(&value)))
    }

    fn has_only(&self, spellings: &[&str]) -> bool {
        self.labels.iter().all(|label| spellings.iter().any(|spelling| same_name(spelling, label)))
    }

    fn guess_kind(&self) -> Kind {
        let values = self.labels.len().max(self.declared.values.len());
        let binary = self.words.is_empty() && self.known().all(|value| value == 0.0 || value == 1.0);
        let lettered = self.labels.len() == 2 && TRUTH_LETTERS.iter().any(|pair| self.has_only(pair));
        let strays = self.words.len() + self.truths.len();
        let present = self.numbers.len() - self.missing;
        let measured = self.labels.len() > 12 || self.known().filter(|value| value.fract() != 0.0).nth(1).is_some();
        match self.declared.kind {
            Some(kind) if self.declared.exact || kind == Kind::Number => kind,
            Some(_) if values <= 2 && present > 0 && (binary || lettered) => Kind::YesNo,
            Some(kind) => kind,
            None if present == 0 => Kind::Number,
            None if binary || lettered || (!self.truths.is_empty() && self.holds_degrees()) => Kind::YesNo,
            // A slip among measurements is to be reported, not to turn them all into labels.
            None if strays == 0 || (measured && strays <= (present / 10).max(1)) => Kind::Number,
            None => Kind::Category,
        }
    }
}

/// In a table of ticks with not a single no, an empty cell is the no.
fn read_blanks_as_no(columns: &mut [Column], grid: &Grid, layout: &Layout, notes: &mut Notes) {
    let is_ticks = |column: &Column| {
        let ticked =
            (column.kind == Kind::YesNo && column.known().all(|value| value == 1.0)) || column.has_only(&TICKS);
        ticked && column.declared.kind.is_none()
    };
    let has_no = |column: &Column| column.kind == Kind::YesNo && column.known().any(|value| value == 0.0);
    let with_blanks =
        columns.iter().filter(|column| is_ticks(column) && column.missing > 0 && !column.labels.is_empty());
    if with_blanks.count() < 2 || columns.iter().any(has_no) {
        return;
    }
    for column in columns.iter_mut().filter(|column| is_ticks(column)) {
        let read = |&row: &usize| match grid.cell(row, column.source) {
            "" => Cell::NO,
            cell if values::is_unknown(cell) => Cell::UNKNOWN,
            _ => Cell::YES,
        };
        column.numbers = layout.body.iter().map(read).collect();
        column.missing = column.numbers.len() - column.known().count();
        column.kind = Kind::YesNo;
        column.words.clear();
    }
    notes.add(say::NOTE_BLANK_IS_NO, &[]);
}

/// Some kinds show only against the rest of the table.
fn refine_by_neighbours(columns: &mut [Column], layout: &Layout) {
    let count = |kind: Kind| columns.iter().filter(|column| column.kind == kind).count();
    let mostly_yes_no = count(Kind::YesNo) >= count(Kind::Number);
    let all_degrees = columns.iter().all(|column| column.kind != Kind::Number || column.holds_degrees());
    // A headerless file of nothing but 1, 2 and 3 is one of category codes. Its first column may number the rows.
    let is_code = |column: &Column| column.is_whole() && column.known().all(|value| (1.0..=4.0).contains(&value));
    let coded =
        layout.header.is_none() && columns.len() > 2 && layout.body.len() > 8 && columns[1..].iter().all(is_code);
    for column in columns.iter_mut().filter(|column| column.declared.kind.is_none() && !column.labels.is_empty()) {
        if coded && is_code(column) {
            column.kind = Kind::Category;
        } else if column.kind == Kind::Number && all_degrees && mostly_yes_no {
            column.kind = Kind::YesNo;
        }
    }
}
