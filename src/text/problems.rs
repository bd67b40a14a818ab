//! Refusals as sentences.

use super::{Lang, numbers, say};
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;
use crate::engine::settings::STEPS;
use crate::engine::table::Kind;
use crate::experiment::document::FormatError;

pub fn refusal(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::PastLimit(limit) => past_limit(*limit, lang),
        Refusal::StepOutOfRange => say::STEP_OUT_OF_RANGE
            .with(lang, &[&numbers::exact(*STEPS.start(), lang), &numbers::count(*STEPS.end() as usize, lang)]),
        Refusal::NoPasses => say::NO_PASSES.of(lang).into(),
        Refusal::BadValue { feature, kind } => say::BAD_VALUE.with(lang, &[feature, &expected(*kind, lang)]),
        Refusal::WrongValueCount { expected } => say::WRONG_VALUE_COUNT.with(lang, &[expected]),
        Refusal::NameTaken(name) => say::NAME_TAKEN.with(lang, &[name]),
        Refusal::EmptyName => say::EMPTY_NAME.of(lang).into(),
        Refusal::NoSuchRow => say::NO_SUCH_ROW.of(lang).into(),
        Refusal::RowHasNoClass => say::ROW_HAS_NO_CLASS.of(lang).into(),
        Refusal::TooFewClasses => say::TOO_FEW_CLASSES.of(lang).into(),
        Refusal::NoFeatures => say::NO_FEATURES.of(lang).into(),
        Refusal::KindsDiffer(name) => say::KINDS_DIFFER.with(lang, &[name]),
        Refusal::HasProducts => say::HAS_PRODUCTS.of(lang).into(),
        Refusal::Inconsistent => say::DAMAGED.of(lang).into(),
    }
}

/// What a feature of this kind takes.
pub fn expected(kind: Kind, lang: Lang) -> &'static str {
    match kind {
        Kind::YesNo => say::TAKES_YES_NO,
        Kind::Number => say::TAKES_NUMBER,
        Kind::Category | Kind::Ordered => say::TAKES_VALUE,
    }
    .of(lang)
}

fn past_limit(limit: Limit, lang: Lang) -> String {
    let unit = match limit {
        Limit::Rows => say::LIMIT_ROWS,
        Limit::Features => say::LIMIT_FEATURES,
        Limit::Inputs => say::LIMIT_INPUTS,
        Limit::Classes => say::LIMIT_CLASSES,
        Limit::Cells => say::LIMIT_CELLS,
        Limit::CodedValues => say::LIMIT_CODED_VALUES,
        Limit::Bytes => say::LIMIT_BYTES,
        Limit::NameLength => say::LIMIT_NAME,
        Limit::Passes => say::LIMIT_PASSES,
        Limit::JournalEntries => say::LIMIT_JOURNAL,
    };
    let most = if limit == Limit::Bytes { limit.most() >> 20 } else { limit.most() };
    say::PAST_LIMIT.with(lang, &[&numbers::count(most, lang), &unit.of(lang)])
}

pub fn format_error(error: &FormatError, lang: Lang) -> String {
    match error {
        FormatError::CutOff => say::LINK_CUT_OFF.of(lang).into(),
        FormatError::Damaged => say::DAMAGED.of(lang).into(),
        FormatError::Newer => say::NEWER_VERSION.of(lang).into(),
        FormatError::Refused(reason) => refusal(reason, lang),
    }
}
