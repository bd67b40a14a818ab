//! The Methods tab: a page for each of the other learners, and one to compare them.

pub mod cases;
pub mod clusters;
pub mod compare;
pub mod network;
pub mod script;
pub mod subject;
pub mod tree;
pub mod vector;

use super::prelude::*;
use super::train::{past_banner, untrainable};
use crate::engine::learners::model::Plans;
use crate::engine::table::{Id, Kind};
use crate::experiment::methods::{check_fit, plans};
use crate::experiment::sections::Section;
use crate::text::Phrase;

/// A page whose work goes into the report. Like every view, it shows the table of the moment on screen.
pub fn reported_page(lab: Lab, intro: Phrase, presets: &[&str], content: Vec<AnyView>) -> AnyView {
    let tab = lab.view.read_untracked().tab;
    Effect::new(move || {
        lab.look(|view| {
            if !view.reported.contains(&tab) {
                view.reported.push(tab)
            }
        })
    });
    let is_past = Memo::new(move |_| !Arc::ptr_eq(&lab.moment.read().lesson.table, &lab.table.read().0));
    let past = live(move || when(is_past.get(), || past_banner(lab)));
    page(lab, intro, presets, [past].into_iter().chain(content).collect())
}

/// The class, or one of the numeric features. Nothing if the table has none.
fn target_choice(lab: Lab, chosen: Memo<Option<Id>>, choose: fn(Lab, Option<Id>)) -> AnyView {
    live(move || {
        let table = lab.table.get();
        let numeric = table.features.iter().filter(|feature| feature.kind == Kind::Number && table.features.len() > 1);
        let (ids, names): (Vec<Option<Id>>, Vec<String>) = (table.classes.len() > 1)
            .then(|| (None, tr(say::THE_CLASS).into()))
            .into_iter()
            .chain(numeric.map(|own| (Some(own.id), own.name.clone())))
            .unzip();
        let target = table.target(chosen.get()).map(|feature| table.features[feature].id);
        let current = ids.iter().position(|id| *id == target).unwrap_or(0);
        when(ids.len() > 1, || {
            labelled(tr(say::TO_PREDICT), choice(tr(say::TO_PREDICT), names, current, move |at| choose(lab, ids[at])))
        })
    })
}

/// The page, if its method can work on the table: the latest one, and the one on screen.
pub fn if_fit(lab: Lab, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let tab = lab.view.read_untracked().tab;
    let obstacles = Memo::new(move |_| {
        [check_fit(tab, lab.session.read().history().stage()), check_fit(tab, &lab.moment.read().chapter.stage)]
            .map(|own| own.is_err())
    });
    let content = move || match obstacles.get_untracked() {
        [true, _] => untrainable(lab, || ().into_any()),
        [_, true] => group("page", vec![past_banner(lab)]),
        _ => view(),
    };
    remount(move || obstacles.get().into_iter().fold(0, |key, own| 2 * key + u64::from(own)), content)
}

fn restore_defaults<S: Section>(lab: Lab, section: Memo<S>) -> AnyView {
    let restore = move || lab.keep(|own: &mut S| *own = S::default());
    live(move || {
        when(*section.read() != S::default(), || Button::new(say::RESTORE_DEFAULTS).class("small").on(restore))
    })
}

/// How the pages have set up each method.
pub fn all_plans(lab: Lab) -> Memo<Plans> {
    Memo::new(move |_| plans(&lab.session.read().cover.sections, lab.settings.get()))
}
