//! Compactness of each feature, and of the ticked ones together.

use super::keep_features;
use crate::charts::features as charts;
use crate::engine::demons::order_by;
use crate::engine::selection::SAMPLE;
use crate::engine::selection::compactness::{ENDLESS, Spread};
use crate::engine::table::{Feature, Id, Table};
use crate::experiment::features::Subset;
use crate::jobs::features::{MeasureSubset, RankFeatures};
use crate::text::{Grid, selection as words};
use crate::ui::methods::if_fit;
use crate::ui::prelude::*;

const MOST_PAIRS: usize = 28;

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || {
        let (stored, seed) = (lab.section::<Subset>(), lab.seed());
        let (ranking, status) =
            Latest::of(lab, move |lesson| Some(RankFeatures { table: lesson.table.clone(), seed: seed.get() }));
        let ticked: Memo<Vec<Id>> = Memo::new(move |_| {
            let Some(ranking) = ranking.get() else { return Vec::new() };
            let used: Vec<Id> = ranking.table().used_features().map(|(_, feature)| feature.id).collect();
            let best = || {
                order_by(&ranking.iter().map(|own| own[2]).collect::<Vec<f64>>(), |d| -d)
                    .into_iter()
                    .take(2)
                    .map(|at| used[at])
                    .collect()
            };
            stored.get().0.unwrap_or_else(best).into_iter().filter(|id| used.contains(id)).collect()
        });
        let narrowed = move |table: &Table| {
            table.using(&ticked.read().iter().filter_map(|&id| table.feature_index(id)).collect::<Vec<usize>>())
        };
        let (spread, measuring) = Latest::of(lab, move |lesson| {
            (!ticked.read().is_empty()).then(|| MeasureSubset { table: narrowed(&lesson.table), seed: seed.get() })
        });
        let picture = spread.chart(lab, "compactness", say::TICKED_FEATURES, move |spread, sheet| {
            charts::compactness(&untrack(|| narrowed(spread.table())), spread, sheet.size, sheet.palette, lang())
        });
        let each = vec![
            ranking.view(move |ranking| each_feature(lab, &ranking, ticked)),
            note(fill(say::RECONSTRUCTED, &[&tr(say::COMPACTNESS_FORMULA)])),
        ];
        let together = vec![
            live(move || when(ticked.read().is_empty() && ranking.get().is_some(), || note(tr(say::TICK_SOME)))),
            picture,
            note(tr(say::SUBSET_HINT)),
            spread
                .view(move |spread| vec![pairs(&spread, spread.table()), keep_features(lab, ticked.get())].into_any()),
        ];
        let cards = group("cards", vec![card(say::EACH_FEATURE, each), card(say::TICKED_FEATURES, together)]);
        page(
            lab,
            say::COMPACTNESS_INTRO,
            &["iris", "wine", "pair"],
            vec![super::if_one_example_each(lab, say::ONE_EACH_COMPACTNESS), status, measuring, cards],
        )
    })
}

fn each_feature(lab: Lab, ranking: &Found<Vec<[f64; 3]>>, ticked: Memo<Vec<Id>>) -> AnyView {
    let (own, top) = (ranking.table(), ranking.iter().map(|own| own[2]).filter(|d| *d < ENDLESS).fold(1e-9, f64::max));
    let row = |((_, feature), &[within, between, d]): ((usize, &Feature), &[f64; 3])| {
        let id = feature.id;
        let tick = move |on: bool| {
            let others = ticked.get().into_iter().filter(|other| *other != id);
            lab.keep(|subset: &mut Subset| subset.0 = Some(others.chain(on.then_some(id)).collect()))
        };
        let [within, between] = [within, between].map(|distance| text("", numbers::brief(distance, lang())));
        vec![
            check(&feature.name, ticked.read().contains(&id), tick),
            within,
            between,
            bar(d / top, words::compactness(d, lang())),
        ]
    };
    let (headings, rows) = (titles(&[say::FEATURE, say::WITHIN, say::BETWEEN, say::CRITERION_D]), own.examples().len());
    vec![
        table("plain", tr(say::EACH_FEATURE), headings, own.used_features().zip(ranking.iter()).map(row).collect()),
        when(rows > SAMPLE, || note(fill(say::COMPARED_SAMPLE, &[&SAMPLE]))),
    ]
    .into_any()
}

fn pairs(spread: &Spread, table: &Table) -> AnyView {
    let row = |(i, j): (usize, usize)| {
        let [between, first, second] =
            [spread.0[i][j], spread.0[i][i], spread.0[j][j]].map(|distance| numbers::brief(distance, lang()));
        let d = words::compactness(spread.between(i, j), lang());
        vec![
            format!("{} — {}", table.classes[i].name, table.classes[j].name),
            format!("{between} / ({first} + {second}) = {d}"),
        ]
    };
    let sums = Grid::new(&[say::PAIR_OF_CLASSES], lang(), spread.pairs().take(MOST_PAIRS).map(row))
        .and(["W(i, j) / (Wᵢ + Wⱼ)"]);
    let criterion = text("headline verdict-line", format!("D = {}", words::compactness(spread.criterion(), lang())));
    vec![criterion, group("short", vec![grid(say::PAIR_OF_CLASSES, sums)])].into_any()
}
