//! The tabs, and the pages of those that have several.

use crate::experiment::view::Tab;
use crate::text::Phrase;
use crate::ui::prelude::*;

type Pages = &'static [(Tab, Phrase)];

const SECTIONS: &[(Phrase, Pages)] = &[
    (say::DATA, &[(Tab::Data, say::DATA)]),
    (say::TRAIN, &[(Tab::Train, say::TRAIN)]),
    (say::EXAMINE_TAB, &[(Tab::Examine, say::EXAMINE_TAB)]),
    (
        say::ANALYSIS,
        &[
            (Tab::Diagnosis, say::DIAGNOSIS),
            (Tab::StepStudy, say::STEP_STUDY),
            (Tab::Influence, say::WHAT_MATTERS),
            (Tab::Consultation, say::CONSULTATION),
            (Tab::Merge, say::MERGE),
        ],
    ),
    (
        say::GEOMETRY,
        &[
            (Tab::World, say::WORLD_AND_MIND),
            (Tab::Regression, say::REGRESSION),
            (Tab::Space, say::MANY_DIMENSIONS),
            (Tab::Languages, say::OTHER_LANGUAGES),
        ],
    ),
    (say::MORE, &[(Tab::Theory, say::THEORY)]),
];

fn holds(pages: Pages, tab: Tab) -> bool {
    pages.iter().any(|(own, _)| *own == tab)
}

pub fn tabs(lab: Lab, tab: Memo<Tab>) -> AnyView {
    live(move || {
        let button = |&(title, pages): &(Phrase, Pages)| {
            let is_current = holds(pages, tab.get());
            Button::new(title)
                .class("tab")
                .current(is_current)
                .on(move || lab.go(if is_current { tab.get_untracked() } else { pages[0].0 }))
        };
        group("tabs", SECTIONS.iter().map(button).collect())
    })
}

pub fn pages(lab: Lab, tab: Memo<Tab>) -> AnyView {
    live(move || {
        let Some((_, pages)) = SECTIONS.iter().find(|(_, pages)| holds(pages, tab.get()) && pages.len() > 1) else {
            return ().into_any();
        };
        let buttons: Vec<AnyView> = pages
            .iter()
            .map(|&(own, title)| Button::new(title).current(own == tab.get()).on(move || lab.go(own)))
            .collect();
        view! { <div class="pages" role="group" aria-label=tr(say::PAGES)>{buttons}</div> }.into_any()
    })
}
