//! The training log in plain sentences.

use super::{Lang, Phrase, labels, numbers, say};
use crate::engine::settings::{Correct, Punish, Settings, Start};
use crate::engine::table::Table;
use crate::engine::trace::{Detail, Outcome, Trace};
use crate::experiment::history::Event;
use crate::experiment::log::{Entry, Line};
use crate::experiment::patch::Patch;
use crate::experiment::stage::Stage;

pub fn sentence(line: &Line, lang: Lang) -> String {
    let (stage, previous) = (&line.chapter.stage, &line.previous.stage);
    let what: String = match (&line.entry, &line.chapter.event) {
        (Entry::End(trace, outcome), _) => return ending(trace, *outcome, lang),
        (Entry::Correction { detail, by_hand }, _) => {
            correction(stage.table(), detail, line.totals.corrections, *by_hand, lang)
        }
        (Entry::Pass { corrections }, _) => say::LOG_PASS.with(lang, &[&line.totals.passes, corrections]),
        _ if line.totals.position == 0 => match stage.settings.start {
            Start::Zero => say::LOG_START_ZERO.of(lang).into(),
            Start::Random => say::LOG_START_RANDOM.with(lang, &[&stage.settings.seed]),
        },
        (_, Event::Edited(patch)) => edit(patch, previous.table(), stage.table(), lang),
        (_, Event::Set) => say::LOG_SET.with(lang, &[&changed_settings(&previous.settings, &stage.settings, lang)]),
        (_, Event::Normalised) => say::LOG_NORMALISED.of(lang).into(),
        _ => say::LOG_RESET.of(lang).into(),
    };
    format!("{what} {}", errors(line.errors, lang))
}

fn errors(count: u32, lang: Lang) -> String {
    if count == 0 { say::LOG_NO_ERRORS.of(lang).into() } else { say::LOG_ERRORS.with(lang, &[&count]) }
}

fn correction(table: &Table, detail: &Detail, number: u32, by_hand: bool, lang: Lang) -> String {
    let row = detail.correction.row as usize;
    let (class, taken_for) = (table.class_of(row), detail.correction.taken_for.map(usize::from));
    let phrase = match taken_for {
        None => say::LOG_WAS_TIE,
        _ if taken_for == class => say::LOG_WAS_RIGHT,
        _ => say::LOG_WAS_MISTAKEN,
    };
    let names =
        [labels::row(table, row, lang), labels::verdict(table, taken_for, lang), labels::verdict(table, class, lang)];
    let heading = if by_hand { say::LOG_BY_HAND } else { say::LOG_CORRECTION }.with(lang, &[&number]);
    let mut text = format!("{heading} {}", phrase.with(lang, &[&names[0], &names[1], &names[2]]));
    if detail.forgotten_count > 0 {
        let rows = detail.forgotten.iter().map(|&row| row as usize);
        text += " ";
        text += &say::FORGOT.with(lang, &[&labels::rows(table, rows, detail.forgotten_count as usize, lang)]);
    }
    text
}

/// Why a run ended, and what it left.
pub fn ending(trace: &Trace, outcome: Outcome, lang: Lang) -> String {
    let passes = numbers::count(trace.run.pass as usize, lang);
    let reason = match outcome {
        Outcome::Learned => {
            return say::LEARNED.with(lang, &[&passes, &numbers::count(trace.run.corrections as usize, lang)]);
        }
        Outcome::Cycle => say::ENDED_IN_CYCLE,
        Outcome::Limit => say::ENDED_AT_LIMIT,
    };
    let kept = if trace.best.pass == 0 { say::KEPT_EARLIER } else { say::KEPT_BEST };
    format!("{} {}", reason.with(lang, &[&passes]), kept.with(lang, &[&trace.best.verdicts.errors, &trace.best.pass]))
}

/// What retraining on a longer table made the system forget, of all it knew `before`.
pub fn retraining(before: &Stage, after: &Stage, trace: &Trace, lang: Lang) -> String {
    let (table, examples) = (after.table(), after.lesson.examples());
    let was_known =
        |row: &usize| *row < before.table().rows.len() && before.verdicts.winner(*row) == before.table().class_of(*row);
    let lost: Vec<usize> = after.verdicts.wrong_rows(&examples).filter(was_known).collect();
    let details = trace.points.iter().filter_map(|point| point.detail.as_ref());
    let slipped =
        details.flat_map(|detail| detail.forgotten.iter().chain([&detail.correction.row])).map(|&row| row as usize);
    let mut relearned: Vec<usize> =
        slipped.filter(|row| was_known(row) && !after.verdicts.is_wrong(&examples, *row)).collect();
    relearned.sort_unstable();
    relearned.dedup();
    let mut sentences: Vec<String> = trace.outcome.map(|outcome| ending(trace, outcome, lang)).into_iter().collect();
    for (phrase, rows) in [(say::RELEARNED, &relearned), (say::STILL_FORGOTTEN, &lost)] {
        sentences.extend(
            (!rows.is_empty())
                .then(|| phrase.with(lang, &[&labels::rows(table, rows.iter().copied(), rows.len(), lang)])),
        );
    }
    sentences.extend((relearned.is_empty() && lost.is_empty()).then(|| say::NOTHING_FORGOTTEN.of(lang).into()));
    sentences.join(" ")
}

fn edit(patch: &Patch, before: &Table, after: &Table, lang: Lang) -> String {
    let mut changes: Vec<String> = Vec::new();
    let mut note = |phrase: Phrase, names: Vec<String>, total: usize| {
        if total > 0 {
            changes.push(phrase.with(lang, &[&labels::list(names, total, lang)]));
        }
    };
    let named = |table: &Table, id: u32| Some(labels::row(table, table.row_index(id)?, lang));
    note(
        say::EDIT_ADDED,
        patch.added.iter().take(3).filter_map(|row| named(after, row.id)).collect(),
        patch.added.len(),
    );
    note(
        say::EDIT_REMOVED,
        patch.removed.iter().take(3).filter_map(|&id| named(before, id)).collect(),
        patch.removed.len(),
    );
    for (phrase, table, other) in [(say::EDIT_ADDED_FEATURE, after, before), (say::EDIT_REMOVED_FEATURE, before, after)]
    {
        let only_here = table.features.iter().filter(|feature| other.feature_index(feature.id).is_none());
        let names: Vec<String> = only_here.map(|feature| feature.name.clone()).collect();
        note(phrase, names.iter().take(3).cloned().collect(), names.len());
    }
    if !patch.cells.is_empty() {
        changes.push(say::EDIT_CELLS.with(lang, &[&patch.cells.len()]));
    }
    if changes.is_empty() {
        say::LOG_EDITED.of(lang).into()
    } else {
        say::LOG_EDITED_HOW.with(lang, &[&changes.join("; ")])
    }
}

/// Each setting's name and value.
pub fn settings(settings: &Settings, lang: Lang) -> [(Phrase, String); 11] {
    let word = |phrase: Phrase| String::from(phrase.of(lang));
    let switch = |on: Option<bool>| word(on.map_or(say::AUTO, |on| if on { say::ON } else { say::OFF }));
    [
        (say::STEP_H, numbers::exact(settings.step, lang)),
        (say::CORRECT, word(if settings.correct == Correct::Always { say::ALWAYS } else { say::ON_MISTAKES })),
        (say::PUNISH, word(if settings.punish == Punish::Rivals { say::RIVALS_ONLY } else { say::ALL_OTHERS })),
        (say::START, word(if settings.start == Start::Random { say::RANDOM_WEIGHTS } else { say::ZEROS })),
        (say::CLIP, switch(Some(settings.clip))),
        (say::SEED, settings.seed.to_string()),
        (say::SCALE, switch(Some(settings.scale))),
        (say::PRODUCTS, switch(Some(settings.products))),
        (say::CONSTANT, switch(settings.constant)),
        (say::SHUFFLE, switch(settings.shuffle)),
        (say::PASS_LIMIT, settings.passes.map_or(word(say::AUTO), |passes| passes.to_string())),
    ]
}

pub fn changed_settings(before: &Settings, after: &Settings, lang: Lang) -> String {
    let pairs = settings(before, lang).into_iter().zip(settings(after, lang));
    let changed = pairs.filter(|(old, new)| old.1 != new.1);
    changed.map(|((name, old), (_, new))| format!("{}: {old} → {new}", name.of(lang))).collect::<Vec<_>>().join("; ")
}
