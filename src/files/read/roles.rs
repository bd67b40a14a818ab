//! Tells the class and the examples' names from the features.

use super::column::Column;
use super::fault::{Fault, Notes};
use super::layout::Layout;
use super::vocabulary;
use crate::engine::limits::{Limit, MAX_CLASSES};
use crate::engine::table::{Kind, same_name};
use crate::files::reading::{Choices, Role};
use crate::text::say;

pub fn assign(
    columns: &mut [Column],
    layout: &Layout,
    choices: &Choices,
    transposed: bool,
    notes: &mut Notes,
) -> Result<(), Fault> {
    for (index, column) in columns.iter_mut().enumerate() {
        column.role = column.declared.role.unwrap_or_else(|| match column.labels.is_empty() {
            true if column.kind != Kind::YesNo => Role::Unused,
            _ if identifies_rows(column, index) => Role::Name,
            _ => Role::Feature,
        });
    }
    let chosen = choices.roles.iter().rev().find(|(_, role)| *role == Role::Class).map(|(index, _)| *index);
    let named = choices.class_column.as_deref().map(|name| find_column(columns, name)).transpose()?;
    let declared = columns.iter().position(|column| column.role == Role::Class);
    let class = chosen.or(named).or(declared).or_else(|| guess_class(columns, layout.body.len(), transposed));
    for &(index, role) in &choices.roles {
        if let Some(column) = columns.get_mut(index) {
            column.role = role;
        }
    }
    for (index, column) in columns.iter_mut().enumerate() {
        let overruled = choices.roles.iter().any(|&(other, role)| other == index && role != Role::Class);
        if Some(index) == class && !overruled {
            column.role = Role::Class;
        } else if column.role == Role::Class {
            column.role = Role::Feature;
        }
    }
    let with_role = |role: Role| columns.iter().filter(move |column| column.role == role).map(|column| &column.name);
    notes.add_list(say::NOTE_NAMES, with_role(Role::Name));
    notes.add_list(say::NOTE_UNUSED, with_role(Role::Unused));
    if with_role(Role::Class).next().is_none() {
        notes.add(say::NOTE_NO_CLASS, &[]);
    }
    with_role(Role::Feature).next().map(|_| ()).ok_or(Fault::NoFeatures)
}

fn find_column(columns: &[Column], name: &str) -> Result<usize, Fault> {
    let by_number =
        name.parse::<usize>().ok().filter(|number| (1..=columns.len()).contains(number)).map(|number| number - 1);
    let by_name = columns.iter().position(|column| same_name(&column.name, name));
    by_name.or(by_number).ok_or_else(|| Fault::NoSuchColumn(name.into()))
}

/// Whether a column numbers or names the rows.
fn identifies_rows(column: &Column, index: usize) -> bool {
    let rows = column.numbers.len();
    let present = rows - column.missing;
    let called_so = vocabulary::names_rows(&column.name) && column.headed;
    let share_distinct = |distinct: usize| distinct as f64 / present.max(1) as f64;
    if column.kind == Kind::YesNo {
        return false;
    }
    if column.is_numeric() {
        let mut values: Vec<f64> = column.known().collect();
        let counts_up = values.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
        let leads = index == 0 && !column.headed;
        let rises =
            values.is_sorted_by(|a, b| a < b) && values[0] <= 2.0 && values[present - 1] <= 1.5 * present as f64;
        let are_long = values.iter().all(|&value| value >= 5_000.0);
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let numbered = (counts_up && (rows >= 10 || leads)) || (rises && index == 0 && rows >= 10);
        return column.is_whole()
            && share_distinct(values.len()) >= 0.9
            && (called_so || numbered || (leads && are_long));
    }
    let share = share_distinct(column.labels.len());
    let is_text = column.kind.has_values() && column.declared.values.is_empty();
    let nearly_unique = share >= 0.7 && 2 * present > rows && (rows >= 20 || (index == 0 && share == 1.0));
    is_text && (nearly_unique || (called_so && share > 0.5) || column.labels.len() > Limit::Inputs.most() / 2)
}

fn guess_class(columns: &[Column], rows: usize, transposed: bool) -> Option<usize> {
    let is_discrete = |column: &Column| !column.labels.is_empty() && (column.kind != Kind::Number || column.is_whole());
    let rank = |(index, column): (usize, &Column)| {
        let rank = vocabulary::class_rank(&column.name).filter(|_| column.headed && is_discrete(column))?;
        // "y" beside "x" is a coordinate, and a weak hint counts only for a few values.
        let is_axis = same_name(&column.name, "y")
            && column.kind == Kind::Number
            && columns.iter().any(|other| same_name(&other.name, "x"));
        let plausible = rank == 0
            || (!is_axis
                && column.labels.len() <= MAX_CLASSES
                && (rank < 2 || column.role != Role::Name || rows <= MAX_CLASSES));
        plausible.then_some((rank, std::cmp::Reverse(index)))
    };
    let candidates: Vec<usize> = (0..columns.len()).filter(|&index| columns[index].role == Role::Feature).collect();
    let could_be =
        |index: &usize| is_discrete(&columns[*index]) && (2..=MAX_CLASSES).contains(&columns[*index].labels.len());
    let (first, last) = (candidates.first().copied().filter(could_be), candidates.last().copied().filter(could_be));
    let is_text = |index: &usize| columns[*index].kind.has_values() && !columns[*index].is_numeric();
    let texts: Vec<usize> = candidates.iter().copied().filter(is_text).filter(could_be).collect();

    // Weka's convention is the last column, so there only the word "class" says otherwise.
    let sure_rank = if last.is_some_and(|last| !columns[last].declared.values.is_empty()) { 0 } else { 2 };
    let hinted = columns.iter().enumerate().filter_map(rank).min();
    if let Some((_, std::cmp::Reverse(index))) = hinted.filter(|(rank, _)| *rank <= sure_rank) {
        return Some(index);
    }
    // The course's own table: one example of each class, named in the first column of text.
    let names = columns.iter().position(|column| column.role == Role::Name && !column.is_numeric());
    let like_the_course = transposed || candidates.iter().all(|&index| columns[index].holds_degrees());
    if names.is_some() && texts.is_empty() && rows <= MAX_CLASSES && like_the_course {
        return names;
    }
    if candidates.len() < 2 {
        return None;
    }
    let is_worded = |index: &usize| !columns[*index].is_numeric() || !columns[*index].declared.values.is_empty();
    let has_few = |index: &usize| columns[*index].labels.len() <= (rows / 3).clamp(2, 12);
    let only_text = (texts.len() == 1).then(|| texts[0]);
    let leading_text = only_text.filter(|&index| Some(index) == first && columns[candidates[1]].kind == Kind::YesNo);
    // A first column of words in groups, before a last one that is only a yes or no, or is one more letter code.
    let is_code = |index: &usize| columns[*index].labels.iter().all(|label| label.chars().count() == 1);
    let leads_codes = first.filter(|&first| {
        !columns[first].headed
            && candidates.iter().all(is_code)
            && columns[first].labels.len() == 2
            && last.is_some_and(|last| columns[last].labels.len() > 2)
            && is_text(&first)
    });
    let leads_groups = first.filter(|first| {
        is_text(first)
            && columns[*first].declared.kind.is_none()
            && columns[*first].is_grouped()
            && last.is_some_and(|last| columns[last].kind == Kind::YesNo)
    });
    let hinted = hinted.map(|(_, std::cmp::Reverse(index))| index);
    leading_text
        .or(leads_codes)
        .or(leads_groups)
        .or(last.filter(is_worded))
        .or(hinted)
        .or(last.filter(has_few).filter(|_| texts.len() != 1 || only_text != first))
        .or(only_text)
        .or(first.filter(has_few))
}
