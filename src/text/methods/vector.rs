//! The search for a decision vector in words.

use crate::engine::cell::Cell;
use crate::engine::learners::decision_vector::{
    Ending, Event, MOST_CYCLES, MOST_ENTITIES, Obstacle, Search, identifier,
};
use crate::engine::table::Table;
use crate::text::{Grid, Lang, labels, numbers, say};

/// Of the entities, and of their attributes.
pub fn names(table: &Table, search: &Search, lang: Lang) -> (Vec<String>, Vec<String>) {
    (
        search.entities.rows.iter().map(|&row| labels::row(table, row, lang)).collect(),
        labels::inputs(table, &search.entities.coding, lang),
    )
}

fn name(entity: usize, search: &Search, table: &Table, lang: Lang) -> String {
    labels::row(table, search.entities.rows[entity], lang)
}

pub fn obstacle(obstacle: Obstacle, table: &Table, lang: Lang) -> String {
    match obstacle {
        Obstacle::TooMany => say::TOO_MANY_ENTITIES.with(lang, &[&MOST_ENTITIES]),
        Obstacle::Twins(a, b) => {
            say::TWIN_ENTITIES.with(lang, &[&labels::row(table, a, lang), &labels::row(table, b, lang)])
        }
    }
}

pub fn ending(search: &Search, table: &Table, lang: Lang) -> String {
    let (phrase, event) = match search.ending {
        Ending::Learned => return say::VECTOR_LEARNED.with(lang, &[&search.cycles, &numbers::tuple(&search.r, lang)]),
        Ending::Endless(event) => (say::VECTOR_ENDLESS, event),
        Ending::ZeroRow(event) => (say::VECTOR_ZERO_ROW, event),
    };
    let [own, other] = [event.entity, event.clash.unwrap_or(0)].map(|entity| name(entity, search, table, lang));
    phrase.with(lang, &[&own, &other, &MOST_CYCLES])
}

/// R·V term by term, without the zeros.
pub fn product(r: &[f64], vector: &[f64], lang: Lang) -> String {
    let term = |(r, v): (&f64, &f64)| format!("{}·{}", numbers::rounded(*r, 3, lang), numbers::rounded(*v, 3, lang));
    let terms: Vec<String> = r.iter().zip(vector).filter(|(_, value)| **value != 0.0).map(term).collect();
    let id = numbers::exact(identifier(r, vector), lang);
    if terms.is_empty() || terms.len() > 24 {
        format!("R·V = {id}")
    } else {
        format!("R·V = {} = {id}", terms.join(" + "))
    }
}

/// The cycle, the example, its identifier and what came of it.
pub fn event(at: usize, search: &Search, table: &Table, lang: Lang) -> Vec<String> {
    let Event { cycle, entity, id, clash } = search.events[at];
    let outcome = clash.map_or(say::ID_IS_NEW.of(lang).into(), |other| {
        say::ID_CLASHES.with(lang, &[&name(other, search, table, lang), &numbers::tuple(&search.r_after(at + 1), lang)])
    });
    vec![cycle.to_string(), name(entity, search, table, lang), numbers::exact(id, lang), outcome]
}

/// A trace longer than `most` keeps only its first clashes.
pub fn trace(search: &Search, most: usize, table: &Table, lang: Lang) -> Grid {
    let kept = (0..search.events.len()).filter(|&at| search.events.len() <= most || search.events[at].clash.is_some());
    let events = kept.take(most).map(|at| event(at, search, table, lang));
    Grid::new(&[say::CYCLE, say::EXAMPLE, say::IDENTIFIER, say::RESULT], lang, events)
}

/// The class of the example with the object's identifier, and why.
pub fn recognition(search: &Search, r: &[f64], cells: &[Cell], table: &Table, lang: Lang) -> (Option<usize>, String) {
    let vector = search.entities.coding.dense(cells);
    let entity = search.recognise(r, &vector);
    let reason = match entity {
        None => say::ID_UNKNOWN.of(lang).into(),
        Some(entity) => {
            let phrase = if search.entities.vectors[entity] == vector { say::ID_FOUND } else { say::ID_BY_CHANCE };
            phrase.with(lang, &[&name(entity, search, table, lang)])
        }
    };
    (
        entity.and_then(|entity| table.class_of(search.entities.rows[entity])),
        format!("{}. {reason}", product(r, &vector, lang)),
    )
}
