//! Phrases in the page's language. Switching it rebuilds the whole page, so no text has to be reactive.

use std::cell::Cell;
use std::fmt::Display;

use crate::engine::refusal::Refusal;
use crate::experiment::document::FormatError;
use crate::platform::workers::Failure;
use crate::text::{Lang, Phrase, problems, say};

thread_local! {
    static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

pub fn lang() -> Lang {
    LANG.get()
}

pub fn speak(lang: Lang) {
    LANG.set(lang);
}

pub fn tr(phrase: Phrase) -> &'static str {
    phrase.of(lang())
}

pub fn fill(phrase: Phrase, values: &[&dyn Display]) -> String {
    phrase.with(lang(), values)
}

/// Why an action did not happen, as the user is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint(pub String);

impl From<String> for Complaint {
    fn from(sentence: String) -> Self {
        Complaint(sentence)
    }
}

impl From<Phrase> for Complaint {
    fn from(phrase: Phrase) -> Self {
        Complaint(tr(phrase).into())
    }
}

impl From<Refusal> for Complaint {
    fn from(refusal: Refusal) -> Self {
        Complaint(problems::refusal(&refusal, lang()))
    }
}

impl From<FormatError> for Complaint {
    fn from(error: FormatError) -> Self {
        Complaint(problems::format_error(&error, lang()))
    }
}

impl From<Failure> for Complaint {
    fn from(failure: Failure) -> Self {
        Complaint::from(match failure {
            Failure::Cancelled => say::CANCELLED,
            Failure::Offline => say::OFFLINE,
            Failure::Crashed => say::JOB_FAILED,
        })
    }
}
