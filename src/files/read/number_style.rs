//! Numbers as files spell them: with either decimal mark, thousands set apart, and a percent or currency sign.

use crate::files::reading::DecimalMark;
use crate::text::numbers;

const UNIT_SIGNS: [char; 7] = ['%', '$', '€', '£', '₽', ' ', '\u{a0}'];

/// Reads a number, given which mark is the decimal one. The other may only set thousands apart.
pub fn parse(cell: &str, decimal: DecimalMark) -> Option<f64> {
    let (mark, grouping) = if decimal == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let cell = cell.trim_matches(UNIT_SIGNS);
    if !cell.contains(grouping) {
        return numbers::parse(cell);
    }
    let (whole, fraction) = cell.split_once(mark).unwrap_or((cell, ""));
    let mut groups = whole.trim_start_matches(['-', '−', '+']).split(grouping);
    let leads = groups.next().is_some_and(|group| (1..=3).contains(&group.len()) && !group.starts_with('0'));
    let grouped = leads && groups.all(|group| group.len() == 3) && !fraction.contains(grouping);
    numbers::parse(&cell.replace(grouping, "")).filter(|_| grouped)
}

/// What some cells say about their decimal mark.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// Some number can be read only with a decimal point, such as 2.5.
    point: bool,
    comma: bool,
    /// The first number with a comma that reads either way, such as 1,250.
    pub doubtful_comma: Option<usize>,
    doubtful_point: bool,
}

impl Evidence {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Evidence {
        let mut evidence = Evidence::default();
        for (nth, cell) in cells.enumerate() {
            let (has_point, has_comma) = (cell.contains('.'), cell.contains(','));
            if !has_comma && (!has_point || evidence.point) {
                continue;
            }
            match (parse(cell, DecimalMark::Point), parse(cell, DecimalMark::Comma)) {
                (Some(_), None) => evidence.point = true,
                (None, Some(_)) => evidence.comma = true,
                (Some(_), Some(_)) if has_comma => evidence.doubtful_comma = evidence.doubtful_comma.or(Some(nth)),
                (Some(_), Some(_)) => evidence.doubtful_point = true,
                (None, None) => {}
            }
        }
        evidence
    }

    pub fn with(self, other: Evidence) -> Evidence {
        Evidence { point: self.point || other.point, comma: self.comma || other.comma, ..self }
    }

    fn mark(self) -> Option<DecimalMark> {
        (self.point != self.comma).then_some(if self.point { DecimalMark::Point } else { DecimalMark::Comma })
    }

    /// A column's decimal mark: by its own numbers, else by the whole file's, else by the file's format. `None` if
    /// it matters and nothing tells.
    pub fn decide(self, file: Evidence, format: Option<DecimalMark>) -> Option<DecimalMark> {
        match self.mark() {
            Some(mark) => Some(mark),
            None if self.doubtful_comma.is_some() => file.mark().or(format),
            // A spreadsheet's own numbers come with a point, whatever its text cells use.
            None if self.doubtful_point && format != Some(DecimalMark::Point) => {
                file.mark().or(Some(DecimalMark::Point))
            }
            None => Some(DecimalMark::Point),
        }
    }
}

/// Like [`parse`], but a column may mix the marks where there is no doubt: 2.5 beside 3,5.
pub fn parse_leniently(cell: &str, decimal: DecimalMark) -> Option<f64> {
    let other = if decimal == DecimalMark::Point { DecimalMark::Comma } else { DecimalMark::Point };
    parse(cell, decimal).or_else(|| parse(cell, other))
}
