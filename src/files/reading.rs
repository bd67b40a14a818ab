//! What the user may choose about how a file is read, and the preview of the result.

use serde::{Deserialize, Serialize};

use crate::engine::table::Kind;
use crate::experiment::document::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Feature,
    Class,
    /// Names the examples. Learners never see it, since a name or a row number gives the class away.
    Name,
    /// Kept in the table, but not used.
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Header {
    Absent,
    /// The line of the file, from 1.
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DecimalMark {
    Point,
    Comma,
}

/// Whatever is `None` or not listed is guessed. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub sheet: Option<usize>,
    /// A label such as "windows-1251".
    pub encoding: Option<String>,
    pub decimal: Option<DecimalMark>,
    pub transpose: Option<bool>,
    pub header: Option<Header>,
    /// A column's name or its number from 1, as a script gives it.
    pub class_column: Option<String>,
    pub roles: Vec<(usize, Role)>,
    pub kinds: Vec<(usize, Kind)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnPreview {
    pub name: String,
    pub role: Role,
    pub kind: Kind,
    pub missing: usize,
    /// How many different values a column of text has.
    pub distinct: usize,
    /// The first few cells as they stand in the file.
    pub sample: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// Of a text file.
    pub encoding: Option<String>,
    pub transposed: bool,
    pub header: Header,
    /// The first lines, to choose the header from: each one's number and beginning.
    pub lines: Vec<(usize, String)>,
    pub columns: Vec<ColumnPreview>,
    /// Everything that was skipped or reinterpreted.
    pub notes: Vec<String>,
    /// The experiment, or what must be settled first.
    pub result: Result<Document, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Table(Box<Preview>),
    /// An experiment file, or a backup of several.
    Experiments(Vec<Result<Document, String>>),
}
