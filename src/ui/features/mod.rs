//! The Features tab, and the distance between knowledge.

pub mod compactness;
pub mod knowledge;
mod scale;
pub mod selection;
pub mod words;

use super::prelude::*;
use crate::engine::table::{Id, Table};
use crate::text::Phrase;

fn if_one_example_each(lab: Lab, remark: Phrase) -> AnyView {
    live(move || when(lab.table.read().has_one_example_each(), || group("banner", vec![text("", tr(remark))])))
}

/// Puts only these features in use, and retrains the matrix.
fn keep_features(lab: Lab, kept: Vec<Id>) -> AnyView {
    let retrain = move |table: Table| {
        lab.spawn(async move {
            let count = table.used_features().count();
            lab.retrain(Some(table), lab.settings.get_untracked()).await?;
            lab.tell(fill(say::FEATURES_KEPT, &[&count, &lab.moment.read_untracked().verdicts.errors]));
            Ok(())
        })
    };
    let keep = move || {
        let table = lab.table.get();
        retrain(table.using(&kept.iter().filter_map(|&id| table.feature_index(id)).collect::<Vec<usize>>()))
    };
    let restore =
        move || retrain(lab.table.with(|table| table.using(&(0..table.features.len()).collect::<Vec<usize>>())));
    let has_unused = lab.table.read().features.iter().any(|feature| !feature.used);
    group(
        "actions",
        vec![
            Button::new(say::KEEP_FEATURES).on(keep),
            when(has_unused, || Button::new(say::USE_ALL_AGAIN).on(restore)),
        ],
    )
}
