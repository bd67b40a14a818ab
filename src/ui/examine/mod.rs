//! The Examine tab: a new object and its verdict, then all the examples at once.

pub mod form;
mod result;
mod whole_table;

use super::prelude::*;
use super::train::{Examined, demons, map, past_banner, untrainable};
use crate::experiment::view::Tab;

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let examined = Examined::memo(lab, true);
        // The answer is withheld until it is asked for, so that the student can guess first.
        let is_asked = Memo::new(move |_| {
            let (object, moment) = (lab.view.read().object.clone(), lab.moment.get());
            let cells = object.cells(moment.table());
            let is_this = |other: &crate::experiment::view::Object| {
                other.guess == object.guess && other.cells(moment.table()) == cells
            };
            lab.session
                .read()
                .history()
                .examinations
                .iter()
                .any(|examination| examination.object.as_ref().is_some_and(is_this))
        });
        let answer = move || match is_asked.get_untracked() {
            true => group(
                "answer",
                vec![result::panel(lab, examined), map::panel(lab, examined), demons::panel(lab, examined)],
            ),
            false => group("panel empty", vec![note(tr(say::PRESS_EXAMINE))]),
        };
        group(
            "examine",
            vec![
                live(move || intro(lab)),
                group("question", vec![form::panel(lab), remount(move || is_asked.get().into(), answer)]),
                group("pair", vec![whole_table::verdicts(lab), whole_table::confusion(lab)]),
            ],
        )
    })
}

fn intro(lab: Lab) -> AnyView {
    let moment = lab.moment.get();
    if moment.position < lab.end() {
        past_banner(lab)
    } else if moment.chapter.stage.is_taught() {
        group("banner plain", vec![text("", tr(say::EXAMINE_INTRO))])
    } else {
        group(
            "banner",
            vec![
                text("", tr(say::UNTRAINED)),
                Button::new(say::TRAIN_TO_END)
                    .class("small primary")
                    .on(move || lab.spawn(async move { lab.train(None, false).await.map(drop) })),
                Button::new(say::STEP_BY_STEP).class("small").on(move || lab.go(Tab::Train)),
            ],
        )
    }
}
