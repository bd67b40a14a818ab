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
use super::train::past_banner;
use crate::engine::table::{Id, Kind};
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

/// A page that predicts a number needs no classes.
fn unless_measured(lab: Lab, view: fn(Lab) -> AnyView) -> AnyView {
    let is_unlabelled = Memo::new(move |_| {
        let table = lab.table.read();
        table.classes.len() < 2 && table.used_features().count() > 1 && table.target(None).is_some()
    });
    remount(
        move || is_unlabelled.get().into(),
        move || {
            if is_unlabelled.get_untracked() { view(lab) } else { super::train::untrainable(lab, move || view(lab)) }
        },
    )
}
