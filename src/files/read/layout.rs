//! Finds the table in a grid: below its titles, above its totals, and whichever way round it lies.

use super::fault::{Fault, Notes};
use super::grid::{Declared, EXTRA_COLUMNS, Grid};
use super::{orange, vocabulary};
use crate::engine::limits::Limit;
use crate::engine::table::same_name;
use crate::files::reading::Header;
use crate::text::{numbers, say, values};

/// Guesses look at this many rows.
const SAMPLE: usize = 300;
const MOST_TITLE_ROWS: usize = 50;

pub struct Heading {
    /// The column of the grid.
    pub source: usize,
    /// Empty if the file gives none.
    pub name: String,
    pub declared: Declared,
}

pub struct Layout {
    pub header: Option<usize>,
    pub headings: Vec<Heading>,
    /// The rows of the grid that hold data.
    pub body: Vec<usize>,
    /// A fault that another choice of header might mend, so the preview is still shown.
    pub fault: Option<Fault>,
    /// For each heading of a transposed table, the line of the file that it was.
    lines: Vec<usize>,
}

impl Layout {
    pub fn find(grid: &Grid, choice: Option<Header>, notes: &mut Notes) -> Result<Layout, Fault> {
        let top = match choice {
            _ if !grid.declared.is_empty() => 0,
            Some(Header::Line(line)) => (0..grid.rows()).find(|&row| grid.line(row) >= line).unwrap_or(0),
            _ => first_table_row(grid),
        };
        if top >= grid.rows() {
            return Err(Fault::Empty);
        }
        let width = (top..grid.rows()).map(|row| grid.cells(row).len()).max().unwrap_or(0);
        let below =
            if width <= Limit::Features.most() + EXTRA_COLUMNS { orange::header_rows(grid, top, width) } else { None };
        let has_header = !grid.declared.is_empty()
            || choice.map_or_else(|| below.is_some() || is_header(grid, top, width), |choice| choice != Header::Absent);
        // Under a heading that spans several columns, the next row may name each of them.
        let names_spanned = |column: usize| {
            !grid.cell(top + 1, column).is_empty()
                && (grid.cell(top, column).is_empty() || grid.cell(top, column) == grid.cell(top, column + 1))
        };
        let has_second = has_header
            && below.is_none()
            && grid.declared.is_empty()
            && top + 2 < grid.rows()
            && (1..width).any(names_spanned)
            && !grid.cells(top + 1).any(is_value)
            && (0..width).any(|column| names_spanned(column) && is_value(grid.cell(top + 2, column)));
        let header = has_header.then_some(top);
        let (declared, declaring_rows) =
            below.filter(|_| has_header && grid.declared.is_empty()).unwrap_or((grid.declared.clone(), 0));

        let mut body: Vec<usize> =
            (top + usize::from(has_header) + usize::from(has_second) + declaring_rows..grid.rows()).collect();
        let mut skipped: Vec<usize> = (0..top).collect();
        if declared.is_empty() {
            skipped.extend(remove_asides(grid, header, width, &mut body));
        }
        notes.add_list(
            say::NOTE_SKIPPED,
            skipped.iter().map(|&row| format!("{} ({})", grid.line(row), grid.beginning(row))),
        );
        if body.is_empty() {
            return Err(Fault::Empty);
        }

        // R writes no heading over its column of row names.
        let one_short = |row: &usize| grid.fields(*row).zip(grid.fields(top)).is_some_and(|(own, top)| own == top + 1);
        let shift = usize::from(has_header && body.iter().all(one_short) && width > grid.fields(top).unwrap_or(0));
        let fault = first_ragged_row(grid, grid.fields(top).map(|fields| fields + shift), &body);
        let mut filled = vec![false; width];
        for &row in &body {
            grid.cells(row).zip(&mut filled).for_each(|(cell, filled)| *filled |= !cell.is_empty());
        }
        let heading = |source: usize| {
            let name = header.zip(source.checked_sub(shift)).map_or("", |(row, column)| grid.cell(row, column));
            let name = Some(grid.cell(top + usize::from(has_second), source))
                .filter(|lower| has_second && !lower.is_empty())
                .unwrap_or(name);
            let plain = || (name, declared.get(source).cloned().unwrap_or_default());
            let (name, declared) = orange::prefixed(name).filter(|_| declared.is_empty()).unwrap_or_else(plain);
            (filled[source] || !name.is_empty()).then(|| Heading { source, name: name.into(), declared })
        };
        Ok(Layout { header, headings: (0..width).filter_map(heading).collect(), body, fault, lines: Vec::new() })
    }

    pub fn header_line(&self, grid: &Grid) -> Header {
        self.header.map_or(Header::Absent, |row| Header::Line(grid.line(row)))
    }

    /// The line of the file that a cell came from.
    pub fn line(&self, grid: &Grid, row: usize, source: usize) -> usize {
        self.lines.get(source).copied().unwrap_or_else(|| grid.line(row))
    }

    pub fn check_size(&self) -> Result<(), Fault> {
        Limit::Rows.check(self.body.len())?;
        let features = self.headings.len().saturating_sub(EXTRA_COLUMNS);
        Limit::Features.check(features)?;
        Ok(Limit::Cells.check(features * self.body.len())?)
    }

    /// Rows are features if the corner says so, or if one of them is called "class", and their names do not repeat.
    pub fn looks_transposed(&self, grid: &Grid) -> bool {
        let Some(first) =
            self.headings.get(self.numbering_columns(grid)).filter(|_| self.body.len() <= Limit::Features.most())
        else {
            return false;
        };
        let names: Vec<&str> = self.body.iter().map(|&row| grid.cell(row, first.source)).collect();
        let is_name = |(nth, name): (usize, &&str)| !is_value(name) && !names[..nth].contains(name);
        let class_column = self.headings.iter().any(|heading| {
            heading.declared.role.is_some()
                || (heading.source != first.source
                    && vocabulary::class_rank(&heading.name) == Some(0)
                    && !heading.name.contains(' '))
        });
        let class_row = names.iter().any(|name| vocabulary::class_rank(name) == Some(0));
        // With a blank corner, a row of nothing but yes tells: no class has every feature, but a feature may be in all.
        let is_yes = |cell: &str| {
            cell == "1" || values::truth(cell).is_some_and(|truth| truth == crate::engine::cell::Cell::YES)
        };
        let others = || self.headings.iter().filter(|heading| heading.source > first.source);
        let full_rows =
            self.body.iter().filter(|&&row| others().all(|heading| is_yes(grid.cell(row, heading.source)))).count();
        let full_columns =
            others().filter(|heading| self.body.iter().all(|&row| is_yes(grid.cell(row, heading.source)))).count();
        let by_content = first.name.is_empty() && self.header.is_some() && full_rows > 0 && full_columns == 0;
        names.iter().enumerate().all(is_name)
            && !class_column
            && (vocabulary::names_features(&first.name) || class_row || by_content)
    }

    /// 1 if the first column only numbers the rows.
    fn numbering_columns(&self, grid: &Grid) -> usize {
        let numbers = |heading: &Heading| {
            self.body.iter().zip(1..).all(|(&row, number): (_, usize)| {
                grid.cell(row, heading.source).trim_end_matches('.') == number.to_string()
            })
        };
        usize::from(self.body.len() > 1 && self.headings.first().is_some_and(numbers))
    }

    /// The first column becomes the header.
    pub fn transposed(self, grid: &Grid) -> Result<(Grid, Layout), Fault> {
        Limit::Features.check(self.body.len().saturating_sub(EXTRA_COLUMNS))?;
        let rows: Vec<usize> = self.header.into_iter().chain(self.body.iter().copied()).collect();
        let mut turned = Grid::default();
        for heading in &self.headings[self.numbering_columns(grid)..] {
            let cell =
                |&row: &usize| if Some(row) == self.header { &heading.name } else { grid.cell(row, heading.source) };
            turned.push(heading.source + 1, rows.iter().map(cell), false)?;
        }
        if turned.rows() < 2 {
            return Err(Fault::Empty);
        }
        (turned.decimal, turned.sheet) = (grid.decimal, grid.sheet);
        (turned.encoding, turned.sheets) = (grid.encoding.clone(), grid.sheets.clone());
        let named = !turned.filled_cells(0).all(is_value);
        let heading = |source: usize| Heading {
            source,
            name: if named { turned.cell(0, source).into() } else { String::new() },
            declared: Declared::default(),
        };
        let layout = Layout {
            header: named.then_some(0),
            headings: (0..rows.len()).map(heading).collect(),
            body: (usize::from(named)..turned.rows()).collect(),
            fault: self.fault,
            lines: rows.iter().map(|&row| grid.line(row)).collect(),
        };
        Ok((turned, layout))
    }
}

/// Whether a cell is a number or a yes or no, and so hardly a name.
fn is_value(cell: &str) -> bool {
    numbers::parse(cell).is_some() || values::truth(cell).is_some()
}

/// Titles fill fewer cells than the table under them.
fn first_table_row(grid: &Grid) -> usize {
    let sample = 0..grid.rows().min(SAMPLE);
    let filled: Vec<usize> = sample.clone().map(|row| grid.filled_cells(row).count()).collect();
    let widest = filled.iter().copied().max().unwrap_or(0);
    let typical = filled.get(filled.len() * 2 / 3).copied().unwrap_or(0);
    let fields = sample.clone().nth(sample.len() * 2 / 3).and_then(|row| grid.fields(row)).unwrap_or(0);
    let is_title = |row: usize| {
        let short = grid.fields(row).is_some_and(|own| own + 1 < fields);
        let is_comment = grid.cell(row, 0).starts_with("# ") && grid.fields(row).is_some_and(|own| own != fields);
        let sparse = 2 * filled[row] <= widest && (filled[row] == 1 || 2 * filled[row] <= typical);
        short || is_comment || sparse
    };
    sample.take(MOST_TITLE_ROWS).find(|&row| !is_title(row)).unwrap_or(0)
}

fn looks_like_a_slip(cell: &str) -> bool {
    cell.starts_with('#')
        || cell.contains("inf")
        || cell.split_whitespace().any(|word| word.starts_with(char::is_numeric))
}

/// Whether a row has words over every column of numbers, as a row of units does.
fn gives_units(grid: &Grid, row: usize, next: usize) -> bool {
    let numeric: Vec<usize> =
        (0..grid.cells(next).len()).filter(|&column| numbers::parse(grid.cell(next, column)).is_some()).collect();
    let is_unit =
        |column: &usize| !values::is_unknown(grid.cell(row, *column)) && !looks_like_a_slip(grid.cell(row, *column));
    let stays_numeric = |column: &usize| {
        (next..grid.rows())
            .take(SAMPLE)
            .all(|below| is_value(grid.cell(below, *column)) || values::is_unknown(grid.cell(below, *column)))
    };
    let has_no_number = grid.cells(row).all(|cell| numbers::parse(cell).is_none());
    let is_plain_truth = numeric.iter().all(|&column| values::truth(grid.cell(row, column)).is_some());
    numeric.len() > 1
        && has_no_number
        && !is_plain_truth
        && numeric.iter().any(is_unit)
        && numeric.iter().all(stays_numeric)
}

/// Each column votes on whether its top cell is like the cells below it.
fn is_header(grid: &Grid, top: usize, width: usize) -> bool {
    let numbered_from =
        |start: usize| grid.filled_cells(top).zip(start..).all(|(cell, number)| cell == number.to_string());
    if grid.filled_cells(top).count() > 3 && (numbered_from(0) || numbered_from(1)) {
        return true;
    }
    let mut votes: i32 = 0;
    for column in 0..width.min(SAMPLE) {
        let first = grid.cell(top, column);
        let below = (top + 1..grid.rows()).take(SAMPLE).map(|row| grid.cell(row, column));
        let below: Vec<&str> = below.filter(|cell| !values::is_unknown(cell)).collect();
        if values::is_unknown(first) || below.is_empty() {
            continue;
        }
        let numbers: Vec<f64> = below.iter().filter_map(|cell| numbers::parse(cell)).collect();
        let mostly_values = 10 * below.iter().filter(|cell| is_value(cell)).count() >= 9 * below.len();
        let repeats = below.iter().enumerate().any(|(nth, cell)| below[..nth].contains(cell));
        votes += match numbers::parse(first) {
            // One slip among numbers does not make a header, but a name with no digit in it nearly always does.
            _ if mostly_values && !is_value(first) => {
                if looks_like_a_slip(first) {
                    1
                } else {
                    1_000
                }
            }
            // Years over a column of small numbers are a header too.
            Some(year)
                if (1900.0..2100.0).contains(&year)
                    && !numbers.is_empty()
                    && numbers.iter().all(|n| n.abs() < 500.0) =>
            {
                1
            }
            _ if is_value(first) || below.iter().any(|cell| same_name(cell, first)) => -1,
            _ => i32::from(repeats),
        };
    }
    votes >= 0
}

/// Takes comments, units, repeats of the header, and the totals and remarks at the foot out of the body.
fn remove_asides(grid: &Grid, header: Option<usize>, width: usize, body: &mut Vec<usize>) -> Vec<usize> {
    let lone = |row: usize| width > 1 && grid.filled_cells(row).count() == 1;
    let first_cell = |row: usize| grid.filled_cells(row).next().unwrap_or_default();
    let repeats_header = |row: usize| header.is_some_and(|header| grid.cells(header).eq(grid.cells(row)));
    let is_aside = |row: &mut usize| (lone(*row) && first_cell(*row).starts_with('#')) || repeats_header(*row);
    let mut asides: Vec<usize> = body.extract_if(.., is_aside).collect();
    if let ([first, next, _, ..], Some(_)) = (body.as_slice(), header)
        && gives_units(grid, *first, *next)
    {
        asides.push(body.remove(0));
    }
    while let [.., before, last] = body[..] {
        let set_apart = grid.fields(last) == Some(1) || grid.line(last) > grid.line(before) + 1 || lone(before);
        let is_remark = lone(last) && !is_value(first_cell(last)) && (set_apart || first_cell(last).contains(':'));
        if !is_remark && !vocabulary::is_total(first_cell(last)) {
            break;
        }
        asides.extend(body.pop());
    }
    asides.sort_unstable();
    asides
}

/// A row with too many or too few fields has lost or gained a separator, and nobody can tell where.
fn first_ragged_row(grid: &Grid, expected: Option<usize>, body: &[usize]) -> Option<Fault> {
    let expected = expected?;
    let widest = body.iter().map(|&row| grid.cells(row).len()).max().unwrap_or(0);
    let is_ragged = |&&row: &&usize| grid.cells(row).len() > expected || grid.fields(row) < Some(expected.min(widest));
    let &row = body.iter().find(is_ragged)?;
    Some(Fault::Ragged { line: grid.line(row), found: grid.fields(row)?, expected })
}
