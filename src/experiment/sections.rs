//! What each view keeps in the experiment: its choices and the student's own entries.
//!
//! A section stays JSON text until its view asks for it. So the first screen carries no code for views that it has
//! not loaded, and a section that nobody opens passes through untouched.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::document::{from_json, to_json};

pub trait Section: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static {
    const KEY: &'static str;

    /// Whether its numbers are within what its controls allow. A section that is not is read as the default one.
    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections(BTreeMap<String, Json>);

impl Sections {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|json| json.0.as_str())
    }

    pub fn get<S: Section>(&self) -> S {
        read(self.text(S::KEY))
    }

    pub fn set<S: Section>(&mut self, section: &S) {
        self.set_text(S::KEY, (*section != S::default()).then(|| to_json(section)));
    }

    pub fn set_text(&mut self, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.0.insert(key.into(), Json(text)),
            None => self.0.remove(key),
        };
    }
}

pub fn read<S: Section>(text: Option<&str>) -> S {
    text.and_then(|text| from_json(text.as_bytes()).ok()).filter(S::is_valid).unwrap_or_default()
}

/// JSON within JSON is written as itself, and on the way to a worker as a string.
#[derive(Clone, Debug, PartialEq)]
struct Json(String);

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            from_json::<&RawValue>(self.0.as_bytes()).ok().serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        if deserializer.is_human_readable() {
            // A stored document must stay on one line, and in JSON a line break can only be spacing.
            Ok(Json(<&RawValue>::deserialize(deserializer)?.get().replace('\n', " ")))
        } else {
            String::deserialize(deserializer).map(Json)
        }
    }
}
