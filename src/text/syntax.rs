//! What is wrong with a typed line of knowledge or of rules.

use super::{Lang, Phrase, say};
use crate::engine::knowledge::parse::MOST_GRADES;
use crate::engine::slip::Fault;

pub fn fault(fault: Fault, lang: Lang) -> String {
    let phrase: Phrase = match fault {
        Fault::OpenQuote => say::SLIP_QUOTE,
        Fault::NeedsName => say::SLIP_NAME,
        Fault::NeedsRelation => say::SLIP_RELATION,
        Fault::NeedsValue => say::SLIP_VALUE,
        Fault::NeedsNumber => say::SLIP_NUMBER,
        Fault::BadRange => return say::SLIP_RANGE.with(lang, &[&MOST_GRADES]),
        Fault::Declared => say::SLIP_DECLARED,
        Fault::Undeclared => say::SLIP_UNDECLARED,
        Fault::UnknownWord => say::SLIP_WORD,
        Fault::Impossible => say::SLIP_IMPOSSIBLE,
        Fault::Surplus => say::SLIP_SURPLUS,
        Fault::TooManyLines(most) => return say::SLIP_LINES.with(lang, &[&most]),
        Fault::TooManyParts(most) => return say::SLIP_PARTS.with(lang, &[&most]),
        Fault::NeedsThen => say::SLIP_THEN,
        Fault::NeedsEquals => say::SLIP_EQUALS,
        Fault::NeedsOptions => say::SLIP_OPTIONS,
    };
    phrase.of(lang).into()
}
