//! The tabs, and the pages of those that have several.

use crate::experiment::view::Tab;
use crate::platform::browser;
use crate::text::Phrase;
use crate::ui::prelude::*;

type Pages = &'static [(Tab, Phrase)];

pub const SECTIONS: &[(Phrase, Pages)] = &[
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
    (
        say::METHODS,
        &[
            (Tab::Tree, say::TREE),
            (Tab::Network, say::NETWORK),
            (Tab::Cases, say::CASES),
            (Tab::Clusters, say::CLUSTERS),
            (Tab::Vector, say::VECTOR),
            (Tab::Compare, say::COMPARE),
        ],
    ),
    (
        say::FEATURES,
        &[(Tab::Compactness, say::COMPACTNESS), (Tab::Selection, say::SELECTION), (Tab::Words, say::CODING_WORDS)],
    ),
    (
        say::ASSIGNMENT,
        &[(Tab::Assignment, say::CHECKLIST), (Tab::Exercise, say::DO_IT_YOURSELF), (Tab::Report, say::REPORT)],
    ),
    (
        say::MORE,
        &[
            (Tab::Theory, say::THEORY),
            (Tab::Knowledge, say::KNOWLEDGE),
            (Tab::Robot, say::ROBOT),
            (Tab::Adviser, say::ADVISER),
            (Tab::Rules, say::RULE_EDITOR),
            (Tab::SetTask, say::SET_A_TASK),
            (Tab::Desk, say::DESK),
        ],
    ),
];

fn holds(pages: Pages, tab: Tab) -> bool {
    pages.iter().any(|(own, _)| *own == tab)
}

pub fn title(tab: Tab) -> Phrase {
    SECTIONS.iter().flat_map(|(_, pages)| *pages).find(|(own, _)| *own == tab).map_or(say::MORE, |(_, title)| *title)
}

pub fn is_hidden(tab: Tab, hidden: &[Tab]) -> bool {
    SECTIONS.iter().any(|(_, pages)| holds(pages, tab) && hidden.contains(&pages[0].0))
}

pub fn tabs(lab: Lab, tab: Memo<Tab>) -> AnyView {
    let hidden = Memo::new(move |_| lab.session.read().cover.rules.hidden.clone());
    live(move || {
        let button = |&(title, pages): &(Phrase, Pages)| {
            let is_current = holds(pages, tab.get());
            Button::new(title)
                .class("tab")
                .current(is_current)
                .on(move || lab.go(if is_current { tab.get_untracked() } else { pages[0].0 }))
        };
        group("tabs", SECTIONS.iter().filter(|(_, pages)| !hidden.read().contains(&pages[0].0)).map(button).collect())
    })
}

pub fn pages(lab: Lab, tab: Memo<Tab>) -> AnyView {
    // On a phone they are one row that scrolls.
    Effect::new(move || {
        tab.track();
        request_animation_frame(|| browser::find(".pages [aria-current]").iter().for_each(browser::reveal));
    });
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
