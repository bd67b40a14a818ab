//! A table as rows of spreadsheet cells, laid out so that it is read back unchanged.

use crate::engine::matrix::Matrix;
use crate::engine::table::{Feature, Kind, Row, Table};
use crate::experiment::log::Log;
use crate::experiment::stage::Lesson;
use crate::files::read::read;
use crate::files::reading::{Choices, Reading, Source};
use crate::text::{Lang, labels, log, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Empty,
    Text(String),
    Number(f64),
}

impl<T: AsRef<str>> From<T> for Field {
    fn from(text: T) -> Field {
        if text.as_ref().is_empty() { Field::Empty } else { Field::Text(text.as_ref().into()) }
    }
}

/// The attribute, in Orange's row of flags, that gives a column's exact kind.
pub fn kind_flag(kind: Kind) -> &'static str {
    match kind {
        Kind::YesNo => "kind=yes_no",
        Kind::Number => "kind=number",
        Kind::Category => "kind=category",
        Kind::Ordered => "kind=ordered",
    }
}

/// The columns are the name, if any row has one; the class, if there are classes; and the features.
pub struct TableSheet<'a> {
    pub table: &'a Table,
    /// Kinds and roles are written under the header, in Orange's manner.
    pub annotated: bool,
    pub lang: Lang,
}

impl<'a> TableSheet<'a> {
    /// Annotates the sheet only if a plain one would be guessed wrongly.
    pub fn new(table: &'a Table, lang: Lang) -> Self {
        let plain = TableSheet { table, annotated: false, lang };
        let source = Source { name: String::new(), bytes: super::csv::write(plain.rows(), lang) };
        let read_back = match read(&source, &Choices::default(), lang) {
            Ok(Reading::Table(preview)) => preview.result.ok(),
            _ => None,
        };
        TableSheet { annotated: read_back.is_none_or(|document| !same_content(&document.table, table)), ..plain }
    }

    fn has_names(&self) -> bool {
        self.table.rows.iter().any(|row| !row.name.is_empty())
    }

    pub fn header_rows(&self) -> usize {
        if self.annotated { 3 } else { 1 }
    }

    /// The column of the first feature. The class is just before it.
    pub fn first_feature(&self) -> usize {
        usize::from(self.has_names()) + usize::from(!self.table.classes.is_empty())
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<Field>> + use<'a> {
        let (table, lang, named) = (self.table, self.lang, self.has_names());
        let line = move |name: Field, class: Field, cells: Vec<Field>| -> Vec<Field> {
            named.then_some(name).into_iter().chain((!table.classes.is_empty()).then_some(class)).chain(cells).collect()
        };
        let across = |field: fn(&Feature) -> Field| table.features.iter().map(field).collect::<Vec<Field>>();
        // The two extra headings must not take a feature's name.
        let heading = |name: &str| {
            if table.features.iter().any(|f| crate::engine::table::same_name(&f.name, name)) {
                format!("[{name}]")
            } else {
                name.into()
            }
        };
        let header = [
            line(
                heading(say::EXAMPLE.of(lang)).into(),
                heading(say::CLASS.of(lang)).into(),
                across(|feature| (&feature.name).into()),
            ),
            line("string".into(), value_list(table.classes.iter().map(|class| &class.name)), across(orange_type)),
            line("meta".into(), "class kind=category".into(), across(orange_flags)),
        ];
        let data = (0..table.rows.len()).map(move |index| {
            let class = table.class_of(index).map_or(Field::Empty, |class| (&table.classes[class].name).into());
            line((&table.rows[index].name).into(), class, fields(table, &table.rows[index]))
        });
        header.into_iter().take(self.header_rows()).chain(data)
    }
}

fn fields(table: &Table, row: &Row) -> Vec<Field> {
    let field = |(feature, cell): (&Feature, &crate::engine::cell::Cell)| match cell.known() {
        None => "?".into(),
        Some(index) if feature.kind.has_values() => (&feature.values[index as usize]).into(),
        Some(number) => Field::Number(number),
    };
    table.features.iter().zip(&row.cells).map(field).collect()
}

fn value_list<'a>(values: impl Iterator<Item = &'a String>) -> Field {
    let escaped: Vec<String> = values.map(|value| value.replace('\\', "\\\\").replace(' ', "\\ ")).collect();
    // A single value could be taken for the name of a type; the backslash prevents that and is dropped on reading.
    match escaped.as_slice() {
        [] => "discrete".into(),
        [only] if !only.starts_with('\\') => format!("\\{only}").into(),
        several => several.join(" ").into(),
    }
}

fn orange_type(feature: &Feature) -> Field {
    if feature.kind.has_values() { value_list(feature.values.iter()) } else { "continuous".into() }
}

fn orange_flags(feature: &Feature) -> Field {
    format!("{}{}", if feature.used { "" } else { "ignore " }, kind_flag(feature.kind)).into()
}

/// Whether two tables differ in nothing but their ids.
pub fn same_content(a: &Table, b: &Table) -> bool {
    let features = |table: &Table| -> Vec<Feature> {
        table.features.iter().map(|f| Feature { id: 0, code: Default::default(), ..f.clone() }).collect()
    };
    let same_row = |row: usize| {
        (&a.rows[row].name, &a.rows[row].cells, a.class_of(row))
            == (&b.rows[row].name, &b.rows[row].cells, b.class_of(row))
    };
    features(a) == features(b)
        && a.classes.iter().map(|class| &class.name).eq(b.classes.iter().map(|class| &class.name))
        && a.rows.len() == b.rows.len()
        && (0..a.rows.len()).all(same_row)
}

/// A row for each input and a column for each class.
pub fn matrix_rows(lesson: &Lesson, matrix: &Matrix, lang: Lang) -> Vec<Vec<Field>> {
    let classes = lesson.table.classes.iter().map(|class| (&class.name).into());
    let mut rows: Vec<Vec<Field>> = vec![[say::INPUT.of(lang).into()].into_iter().chain(classes).collect()];
    for (index, &input) in lesson.coding.inputs.iter().enumerate() {
        let weights = (0..matrix.classes()).map(|class| Field::Number(matrix.weight(index, class)));
        rows.push([labels::input(lesson, input, lang).into()].into_iter().chain(weights).collect());
    }
    rows
}

pub fn log_rows(log: &Log, lang: Lang) -> impl Iterator<Item = Vec<Field>> + '_ {
    let header = [say::CORRECTIONS, say::PASSES, say::ERRORS, say::TRAINING_LOG].map(|title| title.of(lang).into());
    let lines = (0..log.count()).filter_map(|index| log.line(index)).map(move |line| {
        let counts =
            [line.totals.corrections, line.totals.passes, line.errors].map(|count| Field::Number(count.into()));
        counts.into_iter().chain([log::sentence(&line, lang).into()]).collect()
    });
    [header.to_vec()].into_iter().chain(lines)
}
