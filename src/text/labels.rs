//! What to call the parts of a table.

use super::{Lang, Phrase, say};
use crate::engine::coding::words::Code;
use crate::engine::coding::{Coding, Input};
use crate::engine::table::{Kind, Table};
use crate::experiment::stage::Lesson;
use crate::experiment::view::Object;

/// A row's own name; or else its class's, with the row's number if that alone could be mistaken.
pub fn row(table: &Table, index: usize, lang: Lang) -> String {
    let row = &table.rows[index];
    match table.class_of(index) {
        _ if row.name.chars().any(|c| !c.is_ascii_digit()) => row.name.clone(),
        Some(class) if table.rows.iter().filter(|other| other.class == row.class).nth(1).is_none() => {
            table.classes[class].name.clone()
        }
        class => {
            let number = if row.name.is_empty() { (index + 1).to_string() } else { row.name.clone() };
            let noun = class.map_or(say::OBJECT.of(lang), |class| &table.classes[class].name);
            say::NUMBERED.with(lang, &[&noun, &number])
        }
    }
}

pub fn object(object: &Object, lang: Lang) -> String {
    if object.name.is_empty() { say::NEW_OBJECT.of(lang).into() } else { object.name.clone() }
}

/// The first few rows by name, and how many more there are of `total`.
pub fn rows(table: &Table, indices: impl IntoIterator<Item = usize>, total: usize, lang: Lang) -> String {
    list(indices.into_iter().take(6).map(|index| row(table, index, lang)).collect(), total, lang)
}

pub fn list(names: Vec<String>, total: usize, lang: Lang) -> String {
    match total.saturating_sub(names.len()) {
        0 => names.join(", "),
        more => say::AND_MORE.with(lang, &[&names.join(", "), &more]),
    }
}

pub fn verdict(table: &Table, winner: Option<usize>, lang: Lang) -> String {
    winner.map_or(say::NOT_RECOGNISED.of(lang), |class| &table.classes[class].name).into()
}

pub fn input(lesson: &Lesson, input: Input, lang: Lang) -> String {
    coded(&lesson.table, &lesson.coding, input, lang)
}

/// The names of all of a coding's inputs.
pub fn inputs(table: &Table, coding: &Coding, lang: Lang) -> Vec<String> {
    coding.inputs.iter().map(|&input| coded(table, coding, input, lang)).collect()
}

fn coded(table: &Table, coding: &Coding, input: Input, lang: Lang) -> String {
    let valued = |feature: usize, sign: char, value: usize| {
        let feature = &table.features[feature];
        format!("{} {sign} {}", feature.name, feature.values[value])
    };
    match input {
        Input::Degree { feature } | Input::Number { feature, .. } => table.features[feature].name.clone(),
        Input::Is { feature, value } => valued(feature, '=', value),
        Input::AtLeast { feature, value } => valued(feature, '≥', value),
        Input::Bit { feature, bit, .. } => say::BIT_OF.with(lang, &[&table.features[feature].name, &(bit + 1)]),
        Input::Product(a, b) => match [a, b].map(|factor| coded(table, coding, coding.inputs[factor], lang)) {
            [name, _] if a == b => format!("{name}²"),
            [first, second] => format!("{first} × {second}"),
        },
        Input::Constant => say::CONSTANT_INPUT.of(lang).into(),
    }
}

pub fn kind(kind: Kind) -> Phrase {
    match kind {
        Kind::YesNo => say::KIND_YES_NO,
        Kind::Number => say::KIND_NUMBER,
        Kind::Category => say::KIND_CATEGORY,
        Kind::Ordered => say::KIND_ORDERED,
    }
}

pub fn code(code: Code) -> Phrase {
    match code {
        Code::Binary => say::CODE_BINARY,
        Code::Thermometer => say::CODE_THERMOMETER,
        Code::Reduced => say::CODE_REDUCED,
    }
}

/// The first of "Feature 1", "Feature 2"…, counting from `number`, that is not taken.
pub fn unused(pattern: Phrase, number: usize, lang: Lang, is_taken: impl Fn(&str) -> bool) -> String {
    (number..).map(|number| pattern.with(lang, &[&number])).find(|name| !is_taken(name)).unwrap_or_default()
}
