//! The career adviser's professions, and its tests in words.

use super::{Lang, Phrase, say};
use crate::engine::adviser::careers::{Careers, Name};
use crate::engine::adviser::trials::Trial;
use crate::experiment::document::from_json;

pub fn careers() -> Careers {
    from_json(include_bytes!("bases/professions.json")).unwrap_or_default()
}

pub fn name(name: &Name, lang: Lang) -> &str {
    &name.0[lang as usize]
}

/// With a capital, to stand alone.
pub fn title(own: &Name, lang: Lang) -> String {
    let mut letters = name(own, lang).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A test's title and its instructions.
pub fn trial(trial: Trial) -> [Phrase; 2] {
    match trial {
        Trial::Memory => [say::TRIAL_MEMORY, say::TRIAL_MEMORY_HOW],
        Trial::Concentration => [say::TRIAL_CONCENTRATION, say::TRIAL_CONCENTRATION_HOW],
        Trial::Switching => [say::TRIAL_SWITCHING, say::TRIAL_SWITCHING_HOW],
        Trial::Span => [say::TRIAL_SPAN, say::TRIAL_SPAN_HOW],
        Trial::Coordination => [say::TRIAL_COORDINATION, say::TRIAL_COORDINATION_HOW],
        Trial::Drawing => [say::TRIAL_DRAWING, say::TRIAL_DRAWING_HOW],
    }
}
