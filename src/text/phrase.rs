//! A phrase in both languages, with places for values.

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use crate::experiment::rules::TaskLang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lang {
    En,
    Ru,
}

impl From<TaskLang> for Lang {
    fn from(lang: TaskLang) -> Lang {
        if lang == TaskLang::Ru { Lang::Ru } else { Lang::En }
    }
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ru];

    /// From a tag such as `ru-RU`; `None` for a language that we do not speak.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let primary = tag.split('-').next()?;
        Lang::ALL.into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.tag()))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Ru => "ru",
        }
    }

    pub fn other(self) -> Lang {
        match self {
            Lang::En => Lang::Ru,
            Lang::Ru => Lang::En,
        }
    }

    /// Which of a word's forms goes with this count: English has two, Russian three.
    fn plural_form(self, count: u64) -> usize {
        match (self, count % 100, count % 10) {
            (Lang::En, ..) => usize::from(count != 1),
            (Lang::Ru, 11..=14, _) => 2,
            (Lang::Ru, _, 1) => 0,
            (Lang::Ru, _, 2..=4) => 1,
            (Lang::Ru, ..) => 2,
        }
    }
}

/// English, a NUL, then Russian. `{0}` stands for a value, and `{0|pass|passes}` for the form of a word that goes
/// with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub &'static str);

impl Phrase {
    pub fn of(self, lang: Lang) -> &'static str {
        self.0.split('\0').nth(lang as usize).unwrap_or_default()
    }

    pub fn with(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut pieces = self.of(lang).split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (place, after) = piece.split_once('}').unwrap_or((piece, ""));
            let mut forms = place.split('|');
            let value = forms.next().and_then(|index| values.get(index.parse::<usize>().ok()?));
            let value = value.map(ToString::to_string).unwrap_or_default();
            // A power of ten counts as the round number that it is.
            let digits = value.chars().filter_map(|c| c.to_digit(10)).filter(|_| !value.contains('^'));
            let count = digits.fold(0, |n: u64, d| (n * 10 + u64::from(d)) % 1_000_000_000);
            let _ = write!(text, "{}{after}", forms.nth(lang.plural_form(count)).unwrap_or(&value));
        }
        text
    }
}

#[macro_export]
macro_rules! phrase {
    ($en:literal, $ru:literal) => {
        $crate::text::Phrase(concat!($en, "\0", $ru))
    };
}

/// Declares phrases. Both languages stand side by side, so a missing translation does not compile.
#[macro_export]
macro_rules! phrases {
    ($($name:ident: $en:literal, $ru:literal;)*) => {
        $(pub const $name: $crate::text::Phrase = $crate::phrase!($en, $ru);)*
    };
}
