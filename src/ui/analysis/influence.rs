//! Which features matter, and compressing the table.

use crate::engine::demons::order_by;
use crate::engine::influence::{Redundancy, influence, redundant_features};
use crate::engine::settings::Settings;
use crate::engine::table::Table;
use crate::ui::prelude::*;
use crate::ui::train::{controls, untrainable};

/// Deviations are measured on this many rows.
const SAMPLE: usize = 2_000;

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let lesson = lab.lesson();
        let redundancies = Memo::new(move |_| redundant_features(&lesson.read().table));
        let ranking = move || {
            let (moment, redundancies) = (lab.moment.get(), redundancies.get());
            let (own, rows) = (moment.table(), moment.examples.sample(SAMPLE));
            let by_input = influence(&moment.matrix, &moment.examples, &rows);
            let by_feature: Vec<f64> = redundancies
                .iter()
                .map(|(feature, _)| by_input[moment.lesson.coding.inputs_of(own.features[*feature].id)].iter().sum())
                .collect();
            let top = by_feature.iter().copied().fold(1e-9, f64::max);
            let row = |at: usize| {
                let remark = match redundancies[at].1 {
                    Some(Redundancy::Constant) => tr(say::SAME_EVERYWHERE).into(),
                    Some(Redundancy::Twin(twin)) => fill(say::REPEATS, &[&own.features[twin].name]),
                    None => String::new(),
                };
                vec![
                    text("", &own.features[redundancies[at].0].name),
                    bar(by_feature[at] / top, numbers::rounded(by_feature[at], 3, lang())),
                    text("note", remark),
                ]
            };
            let rows_shown = order_by(&by_feature, |influence| -influence).into_iter().map(row).collect();
            let sampled = when(rows.len() < moment.examples.labelled.len(), || {
                note(fill(say::SAMPLED, &[&rows.len(), &numbers::count(own.rows.len(), lang())]))
            });
            vec![
                table("plain", tr(say::INFLUENCE), titles(&[say::FEATURE, say::INFLUENCE, say::REMARK]), rows_shown),
                sampled,
            ]
            .into_any()
        };
        let compression = move || {
            let table = lab.table.get();
            let spare: Vec<usize> = redundant_features(&table)
                .into_iter()
                .filter_map(|(feature, redundancy)| redundancy.map(|_| feature))
                .collect();
            if spare.is_empty() || spare.len() == table.used_features().count() {
                return note(tr(say::NOTHING_TO_COMPRESS));
            }
            let names = labels::list(
                spare.iter().take(12).map(|&feature| table.features[feature].name.clone()).collect(),
                spare.len(),
                lang(),
            );
            let compress = move || {
                let mut compressed = Table::clone(&table);
                spare.iter().rev().for_each(|&feature| compressed.remove_feature(feature));
                lab.spawn(
                    lab.retrain(Some(compressed), Settings { constant: Some(true), ..lab.settings.get_untracked() }),
                );
            };
            group(
                "stack",
                vec![
                    text("", fill(say::CAN_GO, &[&names])),
                    Button::new(say::COMPRESS).class("primary").on(compress),
                    note(tr(say::COMPRESS_HINT)),
                ],
            )
        };
        let cards = vec![
            card(say::INFLUENCE, vec![live(ranking), note(tr(say::INFLUENCE_HINT))]),
            card(say::COMPRESSION, vec![live(compression)]),
        ];
        page(lab, say::INFLUENCE_INTRO, &["birds", "wine"], vec![controls::bar(lab), group("split", cards)])
    })
}
