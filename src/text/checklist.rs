//! The assignment's steps in words.

use super::{Lang, Phrase, say};
use crate::experiment::assignment::{Item, Step};

pub fn title(step: Step) -> Phrase {
    [
        say::DO_DESCRIBE,
        say::DO_BY_HAND,
        say::DO_EXAMINE,
        say::DO_RETRAIN,
        say::DO_PREDICT,
        say::DO_LOOK,
        say::DO_CONCLUDE,
        say::DO_STUDY,
    ][step as usize]
}

/// How to do a step, and how far it has got.
pub fn advice(item: &Item, lang: Lang) -> String {
    let phrases = [
        say::HOW_DESCRIBE,
        say::HOW_BY_HAND,
        say::HOW_EXAMINE,
        say::HOW_RETRAIN,
        say::HOW_PREDICT,
        say::HOW_LOOK,
        say::HOW_CONCLUDE,
        say::HOW_STUDY,
    ];
    let counts: Vec<usize> = item.counts.iter().flat_map(|&[done, needed]| [done.min(needed), needed]).collect();
    phrases[item.step as usize]
        .with(lang, &counts.iter().map(|count| count as &dyn std::fmt::Display).collect::<Vec<_>>())
}
