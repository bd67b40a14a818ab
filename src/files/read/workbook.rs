//! Spreadsheets: XLSX, XLS and ODS.

use std::io::{Cursor, Read};

use calamine::{Data, Dimensions, Reader, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use super::fault::Fault;
use super::grid::Grid;
use crate::engine::limits::Limit;
use crate::files::reading::DecimalMark;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(XLS_SIGNATURE)
}

/// With no sheet chosen, takes the first that holds a table.
pub fn read(bytes: &[u8], sheet: Option<usize>) -> Result<Grid, Fault> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        check_unpacked_size(bytes)?;
    }
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Fault::BadWorkbook)?;
    let names = book.sheet_names();
    let mut found: Option<Grid> = None;
    for (index, name) in names.iter().enumerate().filter(|(index, _)| sheet.is_none_or(|chosen| chosen == *index)) {
        let mut grid = read_sheet(&mut book, name)?;
        (grid.sheets, grid.sheet, grid.decimal) = (names.clone(), index, Some(DecimalMark::Point));
        if (0..grid.rows()).filter(|&row| grid.filled_cells(row).count() > 1).nth(2).is_some() {
            return Ok(grid);
        }
        found = found.filter(|earlier| earlier.rows() >= grid.rows()).or(Some(grid));
    }
    found.ok_or(Fault::Empty)
}

/// Unpacks every part, since the sizes that an archive declares can lie.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::BadWorkbook)?;
    let mut total: usize = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Fault::BadWorkbook)?;
        let is_ods_content = part.name_raw() == b"content.xml";
        let mut unpacked: Vec<u8> = Vec::new();
        part.take((Limit::Bytes.most() - total + 1) as u64)
            .read_to_end(&mut unpacked)
            .map_err(|_| Fault::BadWorkbook)?;
        total += unpacked.len();
        Limit::Bytes.check(total)?;
        if is_ods_content {
            check_repeats(&String::from_utf8_lossy(&unpacked))?;
        }
    }
    Ok(())
}

/// ODS packs a second time, by saying that a row or a cell repeats, and the reader expands all of that at once.
fn check_repeats(content: &str) -> Result<(), Fault> {
    let repeats = |element: &str, attribute: &str| -> usize {
        let tag = element.split('>').next().unwrap_or_default();
        let count = tag.split_once(attribute).and_then(|(_, after)| after.split(['"', '\'']).nth(1)?.parse().ok());
        count.unwrap_or(1)
    };
    let mut cells: usize = 0;
    for sheet in content.split("<table:table ") {
        let (mut rows, mut height, mut width): (usize, usize, usize) = (0, 0, 0);
        for row in sheet.split("<table:table-row").skip(1) {
            rows = rows.saturating_add(repeats(row, "number-rows-repeated"));
            let mut columns: usize = 0;
            for cell in row.split("<table:table-cell").skip(1) {
                columns = columns.saturating_add(repeats(cell, "number-columns-repeated"));
                if cell.contains("office:value-type") {
                    (height, width) = (rows, width.max(columns));
                }
            }
        }
        cells = cells.saturating_add(height.saturating_mul(width));
    }
    Ok(Limit::Cells.check(cells)?)
}

/// Rows on their way into a grid. A cell merged down several rows gives its text to each of them.
struct Filler {
    grid: Grid,
    /// By their first rows, the last first.
    waiting: Vec<Dimensions>,
    /// For each merge under way: its column, its last row and its text.
    running: Vec<(usize, u32, String)>,
}

impl Filler {
    fn push(&mut self, row: u32, mut cells: Vec<String>) -> Result<(), Fault> {
        self.running.retain(|(_, last, _)| *last >= row);
        for (column, _, text) in &self.running {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[*column].clone_from(text);
        }
        while let Some(merge) = self.waiting.pop_if(|merge| merge.start.0 <= row) {
            let text = cells.get(merge.start.1 as usize).filter(|_| merge.start.0 == row);
            self.running.extend(text.map(|text| (merge.start.1 as usize, merge.end.0, text.clone())));
        }
        self.grid.push(row as usize + 1, cells.iter(), false)
    }
}

fn read_sheet(book: &mut Book, name: &str) -> Result<Grid, Fault> {
    let mut waiting = match book {
        Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(name).unwrap_or_default(),
        Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(name).unwrap_or_default(),
        _ => Vec::new(),
    };
    waiting.sort_unstable_by_key(|merge| std::cmp::Reverse(merge.start.0));
    let mut filler = Filler { grid: Grid::default(), waiting, running: Vec::new() };
    let Sheets::Xlsx(xlsx) = book else {
        let range = book.worksheet_range(name).map_err(|_| Fault::BadWorkbook)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, cells) in (top..).zip(range.rows()) {
            filler
                .push(row, std::iter::repeat_n(String::new(), left as usize).chain(cells.iter().map(text)).collect())?;
        }
        return Ok(filler.grid);
    };
    // Cell by cell, because one stray value far down a sheet would make its range enormous. A chart sheet has none.
    let Ok(mut reader) = xlsx.worksheet_cells_reader(name) else { return Ok(filler.grid) };
    let (mut current, mut cells): (u32, Vec<String>) = (0, Vec::new());
    while let Some(cell) = reader.next_cell().map_err(|_| Fault::BadWorkbook)? {
        let ((row, column), value) = (cell.get_position(), text(&cell.get_value().clone().into()));
        if value.is_empty() {
            continue;
        }
        if row != current {
            filler.push(std::mem::replace(&mut current, row), std::mem::take(&mut cells))?;
        }
        Limit::Rows.check(column as usize)?;
        cells.resize(cells.len().max(column as usize + 1), String::new());
        cells[column as usize] = value;
    }
    filler.push(current, cells)?;
    Ok(filler.grid)
}

fn text(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        other => other.to_string(),
    }
}
