//! The guided walk: the lecture's example, taught by hand and replayed with a few words at each step.

use super::numbers::Figures;
use super::presets::BIRDS;
use super::{Lang, Phrase, labels, say};
use crate::experiment::document::{Command, Document};
use crate::experiment::moment::Moment;
use crate::experiment::view::{Subject, Tab, View};

/// The rows taught, in order; the matrix is normalised after them.
const TAUGHT: [usize; 4] = [0, 1, 2, 2];

struct Stop {
    position: u32,
    /// The row examined, or `None` for the rocket.
    row: Option<usize>,
    /// `{0}` is the demons, `{1}` the verdict and `{2}` the lead, all as the matrix gives them.
    words: Phrase,
}

const STOPS: [Stop; 11] = [
    Stop { position: 0, row: Some(0), words: say::WALK_START },
    Stop { position: 1, row: Some(0), words: say::WALK_BIRD },
    Stop { position: 1, row: Some(1), words: say::WALK_UNTAUGHT },
    Stop { position: 2, row: Some(1), words: say::WALK_PLANE },
    Stop { position: 2, row: Some(0), words: say::WALK_BIRD_KEPT },
    Stop { position: 3, row: Some(2), words: say::WALK_TIE },
    Stop { position: 4, row: Some(2), words: say::WALK_REPEAT },
    Stop { position: 4, row: Some(0), words: say::WALK_FORGOTTEN },
    Stop { position: 5, row: Some(0), words: say::WALK_NORMALISED },
    Stop { position: 5, row: Some(2), words: say::WALK_LEARNED },
    Stop { position: 5, row: None, words: say::WALK_ROCKET },
];

pub const LENGTH: usize = STOPS.len();

pub fn document(lang: Lang) -> Document {
    let mut document = BIRDS.document(lang, "");
    document.cover.name = say::WALK.of(lang).into();
    document.journal = TAUGHT.iter().map(|&row| Command::Teach(document.table.rows[row].id)).collect();
    document.journal.push(Command::Normalise);
    document
}

/// Turns the view to a step of the walk.
pub fn go_to(step: usize, view: &mut View, moment: &Moment, lang: Lang) {
    let Some(stop) = STOPS.get(step) else { return };
    (view.tab, view.walk, view.position, view.equations) = (Tab::Train, Some(step), Some(stop.position), false);
    view.subject =
        stop.row.and_then(|row| moment.table().rows.get(row)).map_or(Subject::Object, |row| Subject::Row(row.id));
    if stop.row.is_none() {
        view.object = BIRDS.unknown_object(moment.table(), lang).unwrap_or_default();
    }
}

/// The words for a step, with the figures of that step's own moment.
pub fn words(step: usize, moment_at: impl FnOnce(u32) -> Moment, lang: Lang) -> Option<String> {
    let stop = STOPS.get(step)?;
    let moment = moment_at(stop.position);
    let table = moment.table();
    let cells = match stop.row {
        Some(row) => table.rows.get(row)?.cells.clone(),
        None => BIRDS.unknown_object(table, lang)?.cells(table),
    };
    let demons = moment.matrix.examine(&moment.lesson.coding.dense(&cells));
    let figures = Figures { decimals: 2, lang };
    let scores: Vec<String> = demons.scores.iter().map(|&score| figures.text(score)).collect();
    let verdict = labels::verdict(table, demons.winner(), lang);
    Some(stop.words.with(lang, &[&format!("({})", scores.join(", ")), &verdict, &figures.text(demons.lead())]))
}
