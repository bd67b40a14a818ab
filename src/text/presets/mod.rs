//! Ready tables, in both languages.

mod classifications;
mod measurements;

pub use classifications::BIRDS;

use super::{Lang, Phrase, say};
use crate::engine::cell::Cell;
use crate::engine::random::{Random, Stream};
use crate::engine::table::{Kind, Table};
use crate::experiment::document::Document;
use crate::experiment::view::{Object, Tab};

pub const ALL: [&Preset; 17] = [
    &BIRDS,
    &classifications::ANIMALS,
    &classifications::INSTRUMENTS,
    &classifications::VEHICLES,
    &classifications::XOR,
    &classifications::PRICE,
    &classifications::WEATHER,
    &classifications::ENTITIES,
    &classifications::AGES,
    &classifications::FURNITURE,
    &measurements::CLOUDS,
    &measurements::OVERLAP,
    &measurements::STORKS,
    &measurements::RING,
    &measurements::HIDDEN_PAIR,
    &measurements::IRIS,
    &measurements::WINE,
];

pub struct Preset {
    pub key: &'static str,
    pub title: Phrase,
    /// What it shows, and whose data it is.
    pub note: Phrase,
    /// Names, separated by `|`.
    features: Phrase,
    classes: Phrase,
    rows: Rows,
    /// An object that is not in the table: its name and values.
    unknown: Option<(Phrase, &'static [f64])>,
}

enum Rows {
    /// Names separated by `|`, and for each example its class's index and a digit for each feature.
    Ticks(Phrase, &'static [(usize, &'static str)]),
    /// Each feature's values, separated by `|` and the features by `;`, and the examples as for ticks.
    Categories(Phrase, &'static [(usize, &'static str)]),
    /// Two ordered features' values, and every pair of them as an example. A digit gives the class of each value of
    /// the first.
    Scales(Phrase, &'static str),
    /// Seeded numbers, in which the second and the fifth make an exclusive OR.
    HiddenPair,
    /// Seeded points: for each cloud its class's index, centre and radius.
    Clouds(&'static [(usize, [f64; 2], f64)]),
    /// An asset with a line for each example: its numbers, then its class's index.
    Asset(&'static str),
}

const POINTS_IN_CLOUD: usize = 16;

impl Preset {
    pub fn find(key: &str) -> Option<&'static Preset> {
        ALL.into_iter().find(|preset| preset.key == key)
    }

    /// The asset whose text [`Preset::document`] needs, if any.
    pub fn asset(&self) -> Option<&'static str> {
        match self.rows {
            Rows::Asset(name) => Some(name),
            _ => None,
        }
    }

    pub fn document(&self, lang: Lang, asset: &str) -> Document {
        let mut table = Table::default();
        let kind = match self.rows {
            Rows::Ticks(..) => Kind::YesNo,
            Rows::Categories(..) => Kind::Category,
            Rows::Scales(..) => Kind::Ordered,
            Rows::HiddenPair | Rows::Clouds(_) | Rows::Asset(_) => Kind::Number,
        };
        for name in self.features.of(lang).split('|') {
            table.add_feature(name, kind);
        }
        for name in self.classes.of(lang).split('|') {
            table.ensure_class(name);
        }
        match self.rows {
            Rows::Ticks(names, rows) => add_digits(&mut table, names.of(lang), rows),
            Rows::Categories(values, rows) => {
                name_values(&mut table, values.of(lang));
                add_digits(&mut table, "", rows);
            }
            Rows::Scales(values, classes) => {
                name_values(&mut table, values.of(lang));
                for (first, class) in classes.bytes().enumerate() {
                    for second in 0..table.features[1].values.len() {
                        table.add_row(
                            "",
                            Some(usize::from(class - b'0')),
                            vec![Cell::of_index(first), Cell::of_index(second)],
                        );
                    }
                }
            }
            Rows::HiddenPair => add_hidden_pair(&mut table),
            Rows::Clouds(clouds) => add_clouds(&mut table, clouds),
            Rows::Asset(_) => {
                for (numbers, class) in asset.lines().filter_map(|line| line.rsplit_once(',')) {
                    let cells =
                        numbers.split(',').map(|number| number.parse().map_or(Cell::UNKNOWN, Cell::of)).collect();
                    table.add_row("", class.parse().ok().filter(|&class| class < table.classes.len()), cells);
                }
            }
        }
        let object = self.unknown_object(&table, lang).unwrap_or_default();
        let mut document = Document::new(self.title.of(lang), table);
        document.cover.preset = Some(self.key.into());
        document.view.object = object;
        document
    }

    pub fn unknown_object(&self, table: &Table, lang: Lang) -> Option<Object> {
        let (name, values) = self.unknown?;
        let cells: Vec<Cell> = values.iter().copied().map(Cell::of).collect();
        Some(Object::new(name.of(lang), &cells, table))
    }
}

fn name_values(table: &mut Table, lists: &str) {
    for (feature, values) in table.features.iter_mut().zip(lists.split(';')) {
        feature.values = values.split('|').map(String::from).collect();
    }
}

fn add_hidden_pair(table: &mut Table) {
    let mut random = Random::new(1, Stream::Points);
    for row in 0..80 {
        let (class, side) = (row % 2, row / 2 % 2);
        let middles =
            [4.0 * class as f64, 9.0 * side as f64, 0.0, 3.0 * class as f64, 9.0 * (side ^ class) as f64, 0.0];
        table.add_row("", Some(class), middles.map(|middle| Cell::of(middle + random.below(33) as f64 / 4.0)).into());
    }
}

fn add_digits(table: &mut Table, names: &str, rows: &[(usize, &str)]) {
    let mut names = names.split('|');
    for &(class, digits) in rows {
        let cells = digits.bytes().map(|digit| Cell::of(f64::from(digit - b'0'))).collect();
        table.add_row(names.next().unwrap_or_default(), Some(class), cells);
    }
}

fn add_clouds(table: &mut Table, clouds: &[(usize, [f64; 2], f64)]) {
    let mut random = Random::new(1, Stream::Points);
    for &(class, centre, radius) in clouds {
        for _ in 0..POINTS_IN_CLOUD {
            // The difference of two uniform numbers is denser in the middle.
            let mut near =
                |middle: f64| ((middle + radius * (random.fraction() - random.fraction())) * 10.0).round() / 10.0;
            table.add_row("", Some(class), centre.iter().map(|&middle| Cell::of(near(middle))).collect());
        }
    }
}

const BLANK_SIDE: usize = 8;

/// An empty table of the assignment's size, open at the editor.
pub fn blank(lang: Lang) -> Document {
    let mut table = Table::default();
    for number in 1..=BLANK_SIDE {
        table.add_feature(&say::FEATURE_N.with(lang, &[&number]), Kind::YesNo);
        let class = table.ensure_class(&say::CLASS_N.with(lang, &[&number]));
        table.add_blank_row(Some(class));
    }
    let mut document = Document::new(say::MY_TABLE.of(lang), table);
    document.view.tab = Tab::Data;
    document
}

/// The table without the empty table's rows and columns that were neither named nor filled in, and their names. `None`
/// if there are none, or if too little would be left to learn from.
pub fn without_placeholders(table: &Table) -> Option<(Table, Vec<String>)> {
    let is_unnamed = |name: &str, pattern: Phrase| {
        Lang::ALL.into_iter().any(|lang| (1..=BLANK_SIDE).any(|number| pattern.with(lang, &[&number]) == name))
    };
    let is_blank = |row: usize, feature: usize| table.rows[row].cells[feature] == table.features[feature].blank();
    let (rows, features) = (0..table.rows.len(), 0..table.features.len());
    if rows.len() > 4 * BLANK_SIDE {
        return None;
    }
    let (mut tidy, mut names): (Table, Vec<String>) = (table.clone(), Vec::new());
    for feature in features.clone().rev() {
        if rows.clone().all(|row| is_blank(row, feature)) && is_unnamed(&table.features[feature].name, say::FEATURE_N) {
            names.push(table.features[feature].name.clone());
            tidy.remove_feature(feature);
        }
    }
    for (row, class) in rows.rev().filter_map(|row| Some((row, &table.classes[table.class_of(row)?].name))) {
        if table.rows[row].name.is_empty()
            && features.clone().all(|feature| is_blank(row, feature))
            && is_unnamed(class, say::CLASS_N)
        {
            names.push(class.clone());
            tidy.remove_row(row);
        }
    }
    names.reverse();
    (!names.is_empty() && tidy.classes.len() > 1 && !tidy.features.is_empty()).then_some((tidy, names))
}
