//! The sections of the Features tab, and of the distance between knowledge.

use serde::{Deserialize, Serialize};

use super::sections::Section;
use crate::engine::selection;
use crate::engine::table::Id;

impl Section for selection::Plan {
    const KEY: &'static str = "selection";

    fn is_valid(&self) -> bool {
        self.count != Some(0)
    }
}

/// The features whose compactness is shown together. `None` is the best two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Subset(pub Option<Vec<Id>>);

impl Section for Subset {
    const KEY: &'static str = "compactness";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordsSetup {
    pub feature: Option<Id>,
    /// The rank of the value that distances are measured from, and whose word is sent.
    pub value: usize,
    /// The bits that the student has flipped.
    pub flipped: Vec<u8>,
    /// The chance that a bit slips, in per cent.
    pub noise: u8,
}

impl Default for WordsSetup {
    fn default() -> WordsSetup {
        WordsSetup { feature: None, value: 0, flipped: Vec::new(), noise: 10 }
    }
}

impl Section for WordsSetup {
    const KEY: &'static str = "words";

    fn is_valid(&self) -> bool {
        self.noise <= 50 && self.flipped.iter().all(|&bit| bit < 64)
    }
}

/// As typed, slips and all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnowledgeText {
    pub variables: String,
    pub rules: String,
    pub newcomer: String,
}

/// `text` is `None` until the student changes the sample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    pub text: Option<KnowledgeText>,
    /// The two rules that are compared.
    pub pair: [usize; 2],
}

impl Knowledge {
    pub const MOST_CHARACTERS: usize = 30_000;
}

impl Default for Knowledge {
    fn default() -> Knowledge {
        Knowledge { text: None, pair: [0, 1] }
    }
}

impl Section for Knowledge {
    const KEY: &'static str = "knowledge";

    fn is_valid(&self) -> bool {
        let texts = self.text.iter().flat_map(|text| [&text.variables, &text.rules, &text.newcomer]);
        texts.map(|text| text.chars().count()).all(|length| length <= Knowledge::MOST_CHARACTERS)
    }
}
