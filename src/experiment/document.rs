//! The experiment as it is stored and sent: JSON, the same in a file, in a link and in the browser's storage.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::patch::Patch;
use super::rules::Rules;
use super::sections::Sections;
use super::view::{Object, View};
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::settings::Settings;
use crate::engine::table::{Id, Table};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Edit(Arc<Patch>),
    Set(Settings),
    /// One correction with this row, right or wrong.
    Teach(Id),
    /// A whole run, or its first `corrections`. It keeps what the table decided, so that a later change of default
    /// cannot alter it.
    Run {
        shuffle: bool,
        passes: u32,
        corrections: Option<u32>,
    },
    Normalise,
    Reset,
}

/// A question that the student put to the system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Examination {
    /// The moment of the history whose matrix answered.
    pub position: u32,
    /// `None` stands for all the examples at once.
    pub object: Option<Object>,
}

/// What goes with an experiment without being part of its history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cover {
    pub name: String,
    /// The preset that the table came from, for its note and credit.
    pub preset: Option<String>,
    /// How many cells were missing in the columns of a file that became the examples' names.
    pub blank_names: usize,
    pub rules: Rules,
    pub sections: Sections,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub version: u32,
    pub cover: Cover,
    /// The table and settings before the journal's first command.
    pub table: Arc<Table>,
    pub settings: Settings,
    pub journal: Vec<Command>,
    pub examinations: Vec<Examination>,
    #[serde(with = "always_json")]
    pub view: View,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FormatError {
    /// A link has lost its end.
    CutOff,
    Damaged,
    /// Made by a later version of the app.
    Newer,
    Refused(Refusal),
}

impl From<Refusal> for FormatError {
    fn from(refusal: Refusal) -> Self {
        FormatError::Refused(refusal)
    }
}

impl Document {
    pub fn new(name: &str, table: Table) -> Document {
        Document {
            version: VERSION,
            cover: Cover { name: name.into(), ..Cover::default() },
            table: Arc::new(table),
            settings: Settings::default(),
            journal: Vec::new(),
            examinations: Vec::new(),
            view: View::default(),
        }
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// The table and the journal are checked when they are replayed.
    pub fn from_json(json: &[u8]) -> Result<Document, FormatError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        Limit::Bytes.check(json.len())?;
        let document: Result<Document, FormatError> = from_json(json);
        let version = match &document {
            Ok(document) => document.version,
            Err(_) => from_json::<Versioned>(json)?.version,
        };
        if version > VERSION {
            return Err(FormatError::Newer);
        }
        let document = document?;
        Limit::NameLength.check(document.cover.name.chars().count())?;
        Limit::JournalEntries.check(document.journal.len().max(document.examinations.len()))?;
        Ok(document)
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // Writing fails only for maps with keys that are not text, and there are none.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn from_json<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, FormatError> {
    serde_json::from_slice(json).map_err(|_| FormatError::Damaged)
}

/// A view leaves its empty fields out, which only JSON can read back. So it crosses to a worker as JSON too.
mod always_json {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{View, from_json, to_json};

    pub fn serialize<S: Serializer>(view: &View, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { view.serialize(serializer) } else { to_json(view).serialize(serializer) }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<View, D::Error> {
        if deserializer.is_human_readable() {
            View::deserialize(deserializer)
        } else {
            Ok(from_json(String::deserialize(deserializer)?.as_bytes()).unwrap_or_default())
        }
    }
}
