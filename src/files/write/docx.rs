//! The report as a DOCX, which also carries the experiment. The Russian one follows GOST 7.32.

use std::io::{Cursor, Read};

use docx_rs::{
    AlignmentType, Docx, Footer, Hyperlink, HyperlinkType, LineSpacing, LineSpacingType, PageMargin, PageNum,
    Paragraph, Pic, Run, RunFonts, SpecialIndentType, Style, StyleType, Table, TableCell, TableCellMargins,
    TableLayoutType, TableRow, WidthType,
};
use zip::ZipArchive;

use crate::engine::limits::Limit;
use crate::experiment::document::FormatError;
use crate::experiment::link;
use crate::files::report::{Block, Report};
use crate::text::{Lang, say};

/// Lengths are in twips, twentieths of a point.
const MM: f64 = 1440.0 / 25.4;
const A4: [u32; 2] = [11_906, 16_838];
const EMU_IN_TWIP: u32 = 635;

/// Word and LibreOffice both keep a custom XML part through editing.
const CARRIER: &str = "urn:pandemonium:experiment";

/// A longer link is only a hyperlink, or it would fill a page.
const MOST_SPELLED: usize = 2_500;

/// XML cannot hold control characters at all.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&c) { ' ' } else { c }).collect()
}

fn styled(style: &str, text: &str) -> Paragraph {
    Paragraph::new().style(style).add_run(Run::new().add_text(printable(text)))
}

fn with_styles(docx: Docx, lang: Lang) -> Docx {
    let (is_gost, font) = (lang == Lang::Ru, "Times New Roman");
    let (size, line, indent): (usize, i32, f64) = if is_gost { (28, 360, 12.5) } else { (24, 276, 0.0) };
    let spaced = |line: i32, before: u32, after: u32| {
        LineSpacing::new().line_rule(LineSpacingType::Auto).line(line).before(before).after(after)
    };
    let style = |id: &str, name: &str| Style::new(id, StyleType::Paragraph).name(name).based_on("Normal");
    let indented =
        |style: Style| style.indent(None, Some(SpecialIndentType::FirstLine((indent * MM).round() as i32)), None, None);
    let styles = [
        indented(style("BodyText", "Body Text"))
            .align(if is_gost { AlignmentType::Both } else { AlignmentType::Left })
            .line_spacing(spaced(line, 0, if is_gost { 0 } else { 120 })),
        indented(style("Heading1", "heading 1"))
            .bold()
            .outline_lvl(0)
            .next("BodyText")
            .line_spacing(spaced(line, 280, 120)),
        style("Title", "Title")
            .bold()
            .size(size + 4)
            .align(AlignmentType::Center)
            .line_spacing(spaced(line, 2_800, 120)),
        style("Centred", "Centred").align(AlignmentType::Center).line_spacing(spaced(line, 0, 0)),
        style("Caption", "caption").line_spacing(spaced(240, 160, 120)),
        style("Formula", "Formula").size(size - 4).line_spacing(spaced(240, 40, 80)),
        style("TableText", "Table Text").size(size - 6).line_spacing(spaced(240, 20, 20)),
    ];
    let fonts = RunFonts::new().ascii(font).hi_ansi(font).cs(font).east_asia(font);
    styles.into_iter().fold(docx.default_fonts(fonts).default_size(size), Docx::add_style)
}

/// `hand_in` is the file for the report to carry.
pub fn write(report: &Report, hand_in: &str) -> Result<Vec<u8>, String> {
    let [left, right, top, bottom] = if report.lang == Lang::Ru { [30.0, 15.0, 20.0, 20.0] } else { [25.0; 4] }
        .map(|mm: f64| (mm * MM).round() as i32);
    let width = A4[0] as usize - (left + right) as usize;
    let carrier = format!(r#"<experiment xmlns="{CARRIER}">{}</experiment>"#, link::pack(hand_in.as_bytes()));
    let mut docx = with_styles(Docx::new(), report.lang)
        .page_size(A4[0], A4[1])
        .page_margin(PageMargin::new().left(left).right(right).top(top).bottom(bottom).footer(567))
        .footer(Footer::new().add_paragraph(Paragraph::new().align(AlignmentType::Center).add_page_num(PageNum::new())))
        .first_footer(Footer::new())
        .add_custom_item("6F1C2B0A-5D0E-4C6B-9A57-3E8D1B7A4C21", &carrier);
    let cover = &report.cover;
    let far = |paragraph: Paragraph, before: u32| paragraph.line_spacing(LineSpacing::new().before(before));
    docx = docx.add_paragraph(styled("Centred", &cover.institution)).add_paragraph(styled("Title", &cover.title));
    docx = cover.subtitles.iter().fold(docx, |docx, line| docx.add_paragraph(styled("Centred", line)));
    for (nth, line) in cover.people.iter().enumerate() {
        docx = docx
            .add_paragraph(far(styled("Centred", line).align(AlignmentType::Right), if nth == 0 { 2_200 } else { 0 }));
    }
    docx = docx.add_paragraph(far(styled("Centred", &cover.year), 2_600));
    for (nth, block) in report.blocks.iter().enumerate() {
        let follows_table = matches!(report.blocks[nth.saturating_sub(1)], Block::Table { .. });
        let spaced = |paragraph: Paragraph| if follows_table { far(paragraph, 200) } else { paragraph };
        docx = match block {
            Block::Heading(text) => {
                docx.add_paragraph(styled("Heading1", text).keep_next(true).page_break_before(nth == 0))
            }
            Block::Text(text) => docx.add_paragraph(spaced(styled("BodyText", text))),
            Block::Formula(text) => docx.add_paragraph(spaced(styled("Formula", text))),
            Block::Table { caption, rows } => {
                docx.add_paragraph(styled("Caption", caption).keep_next(true)).add_table(table(rows, width))
            }
            Block::Figure { caption, png, size } => {
                let [across, down] = size.map(|pixels| (pixels * 15.0) as u32 * EMU_IN_TWIP);
                let picture = Pic::new_with_dimensions(png.to_vec(), size[0] as u32, size[1] as u32).size(across, down);
                let picture = far(
                    Paragraph::new()
                        .align(AlignmentType::Center)
                        .keep_next(true)
                        .add_run(Run::new().add_image(picture)),
                    160,
                );
                docx.add_paragraph(picture).add_paragraph(styled("Caption", caption).align(AlignmentType::Center))
            }
            Block::Link(address) => {
                let words = Run::new().add_text(say::REPORT_OPEN_LINK.of(report.lang)).underline("single");
                let link = Paragraph::new()
                    .style("BodyText")
                    .add_hyperlink(Hyperlink::new(address, HyperlinkType::External).add_run(words));
                let spelled = if address.len() <= MOST_SPELLED { printable(address) } else { String::new() };
                docx.add_paragraph(link)
                    .add_paragraph(Paragraph::new().style("TableText").add_run(Run::new().size(12).add_text(spelled)))
            }
        };
    }
    let mut file = Cursor::new(Vec::new());
    docx.build().pack(&mut file).map_err(|error| error.to_string())?;
    Ok(file.into_inner())
}

/// Columns share the page's width by the length of their longest words.
fn table(rows: &[Vec<String>], width: usize) -> Table {
    let need = |column: usize| {
        let cells = || rows.iter().filter_map(|row| row.get(column));
        let longest_word =
            cells().flat_map(|cell| cell.split_whitespace()).map(|word| word.chars().count()).max().unwrap_or(0);
        3 + longest_word
            .min(18)
            .max(cells().skip(1).map(|cell| cell.chars().count() * 2 / 3).max().unwrap_or(0).min(30))
    };
    let needs: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(need).collect();
    let widths: Vec<usize> = needs.iter().map(|need| width * need / needs.iter().sum::<usize>()).collect();
    let row = |(nth, cells): (usize, &Vec<String>)| {
        let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
            // A short table stays on one page, and a long one at least keeps its head with its first rows.
            let paragraph = styled("TableText", text).keep_next(nth + 1 < rows.len() && (rows.len() <= 16 || nth < 3));
            TableCell::new().width(width, WidthType::Dxa).add_paragraph(paragraph.align(if column == 0 {
                AlignmentType::Left
            } else {
                AlignmentType::Center
            }))
        };
        TableRow::new(cells.iter().zip(&widths).enumerate().map(cell).collect()).cant_split()
    };
    let table = Table::new(rows.iter().enumerate().map(row).collect())
        .width(width, WidthType::Dxa)
        .layout(TableLayoutType::Fixed);
    table.margins(TableCellMargins::new().margin(0, 60, 0, 60)).set_grid(widths)
}

/// The hand-in that a report carries. `None` if this is no such report.
pub fn carried(bytes: &[u8]) -> Option<Result<Vec<u8>, FormatError>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut left = Limit::Bytes.most() as u64;
    (0..archive.len()).find_map(|index| {
        let part = archive.by_index(index).ok().filter(|part| part.name_raw().starts_with(b"customXml/"))?;
        let mut xml = String::new();
        let read = part.take(left).read_to_string(&mut xml);
        left = left.saturating_sub(read.map_or(left, |count| count as u64));
        let (_, content) = xml.split_once(CARRIER)?.1.split_once('>')?;
        content.trim_start().starts_with('P').then(|| link::unpack(content.trim_start()))
    })
}
