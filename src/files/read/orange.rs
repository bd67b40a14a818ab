//! Orange's headers: a row of types and a row of flags under the names, or prefixes such as `cD#name`.

use super::grid::{Declared, Grid};
use crate::engine::table::Kind;
use crate::files::reading::Role;
use crate::files::write::sheet::kind_flag;

fn kind_of(word: &str) -> Option<Declared> {
    let (kind, role) = match word.to_ascii_lowercase().as_str() {
        "" => (None, None),
        "c" | "continuous" => (Some(Kind::Number), None),
        "d" | "discrete" => (Some(Kind::Category), None),
        "s" | "string" | "text" | "t" | "time" => (None, Some(Role::Name)),
        _ => return None,
    };
    Some(Declared { kind, role, ..Declared::default() })
}

/// Splits at spaces, except those after a backslash.
fn listed_values(list: &str) -> Vec<String> {
    let mut values = vec![String::new()];
    let mut chars = list.chars();
    while let Some(next) = chars.next() {
        match (next, values.last_mut()) {
            ('\\', Some(value)) => value.extend(chars.next()),
            (' ', _) => values.push(String::new()),
            (_, value) => value.into_iter().for_each(|value| value.push(next)),
        }
    }
    values.retain(|value| !value.is_empty());
    values
}

/// False for a word that is not a flag.
fn apply_flag(declared: &mut Declared, flag: &str) -> bool {
    match flag.to_ascii_lowercase().as_str() {
        "c" | "class" => declared.role = Some(Role::Class),
        "m" | "meta" => declared.role = declared.role.or(Some(Role::Unused)),
        "i" | "ignore" | "w" | "weight" => declared.role = Some(Role::Unused),
        attribute => {
            if let Some(kind) = Kind::ALL.into_iter().find(|&kind| attribute == kind_flag(kind)) {
                (declared.kind, declared.exact) = (Some(kind), true);
                declared.role = declared.role.or(Some(Role::Feature));
            }
            return attribute.contains('=');
        }
    }
    true
}

/// What the rows under the header declare, and how many they are. `None` if they are data.
pub fn header_rows(grid: &Grid, header: usize, width: usize) -> Option<(Vec<Declared>, usize)> {
    let row = |nth: usize| {
        (header + nth < grid.rows()).then(|| (0..width).map(move |column| grid.cell(header + nth, column)))
    };
    let (types, flags) = (row(1)?, row(2));
    let category =
        |list: &str| Declared { kind: Some(Kind::Category), values: listed_values(list), ..Declared::default() };
    let plain: Vec<Declared> = types.clone().map(|word| kind_of(word).unwrap_or_else(|| category(word))).collect();

    let mut flagged = plain.clone();
    let mut apply =
        |(column, cell): (usize, &str)| cell.split_whitespace().all(|flag| apply_flag(&mut flagged[column], flag));
    let are_flags = flags.clone().is_some_and(|flags| flags.enumerate().all(&mut apply));
    let are_types = types.clone().all(|word| kind_of(word).is_some() || word.contains(' '));
    // One-letter codes in data can look like types and flags, so something must be spelled out or left blank.
    let flags_are_plain = flags.is_some_and(|mut flags| flags.any(|cell| cell.len() != 1));
    if are_flags && (flagged.iter().any(|column| column.exact) || (are_types && flags_are_plain)) {
        return Some((flagged, 2));
    }
    // A row of no flags at all is empty, and so is not in the grid.
    let gap = header + 2 < grid.rows() && grid.line(header + 2) == grid.line(header) + 3;
    let named_types = types.filter(|word| !word.is_empty() && kind_of(word).is_some()).count();
    (are_types && gap && 2 * named_types >= width).then_some((plain, 1))
}

/// The name without its prefix, and what the prefix declares.
pub fn prefixed(name: &str) -> Option<(&str, Declared)> {
    let (prefix, name) =
        name.split_once('#').filter(|(prefix, name)| (1..=2).contains(&prefix.len()) && !name.is_empty())?;
    let mut declared = match prefix.matches(char::is_uppercase).next() {
        Some(letter) => kind_of(letter)?,
        None => Declared::default(),
    };
    prefix.matches(|c: char| !c.is_uppercase()).all(|flag| apply_flag(&mut declared, flag)).then_some((name, declared))
}
