//! The theory in a page.

use super::prelude::*;
use crate::text::Phrase;

const SECTIONS: [(Phrase, &[Phrase]); 5] = [
    (say::THEORY_TWO_WAYS, &[say::THEORY_LOGICAL, say::THEORY_IMITATION]),
    (say::THEORY_DATA_AND_MODEL, &[say::THEORY_MODEL]),
    (say::THEORY_TWO_MODES, &[say::THEORY_TRAINING, say::THEORY_EXAMINATION]),
    (say::THEORY_WORDS, &[say::THEORY_COUNTING, say::THEORY_PICTURE]),
    (say::THEORY_SOURCES, &[say::THEORY_RECONSTRUCTED]),
];

pub fn tab(lab: Lab) -> AnyView {
    let section = |&(title, paragraphs): &(Phrase, &[Phrase])| {
        let paragraphs: Vec<AnyView> =
            paragraphs.iter().map(|paragraph| view! { <p>{tr(*paragraph)}</p> }.into_any()).collect();
        view! { <h2>{tr(title)}</h2>{paragraphs} }.into_any()
    };
    let mut parts: Vec<AnyView> = SECTIONS.iter().map(section).collect();
    parts.push(Button::new(say::START_WALK).class("primary").on(move || lab.spawn(lab.start_walk())));
    group("prose", parts)
}
