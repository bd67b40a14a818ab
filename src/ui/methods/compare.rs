//! The classifiers side by side.

use super::reported_page;
use crate::charts::map::Map;
use crate::charts::scatter::Scatter;
use crate::engine::demons::Classifier;
use crate::engine::learners::compare::{Comparison, accuracy};
use crate::engine::learners::damage::Damage;
use crate::engine::learners::model::Model;
use crate::jobs::methods::Compare;
use crate::platform::browser;
use crate::text::Phrase;
use crate::text::methods::compare::{self as words, METHODS};
use crate::ui::methods::all_plans;
use crate::ui::methods::if_fit;
use crate::ui::prelude::*;
use crate::ui::train::plane;

const SHARES: [u8; 7] = [0, 5, 10, 20, 40, 60, Damage::MOST];

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || {
        let damage = lab.section::<Damage>();
        let plans = all_plans(lab);
        let (clean, cleaning) = Latest::of(lab, move |lesson| {
            Some(Compare { table: lesson.table.clone(), plans: plans.get(), damage: Damage::default() })
        });
        let (spoiled, spoiling) = Latest::of(lab, move |lesson| {
            (damage.get() != Damage::default()).then(|| Compare {
                table: lesson.table.clone(),
                plans: plans.get(),
                damage: damage.get(),
            })
        });
        let shown = clean.then(move |clean| Some(spoiled.get().unwrap_or_else(|| clean.clone())));
        let standings = shown.view(move |shown| {
            let undamaged = clean.get().filter(|_| shown.damage != Damage::default());
            let with_bar = |at: usize, cells: &mut Vec<AnyView>| {
                let share = accuracy(&shown.standings[at].confusion);
                cells[1] = bar(share, numbers::percent(share, lang()));
            };
            let standings = grid_with(say::COMPARE, words::standings(&shown, undamaged.as_deref(), lang()), &with_bar);
            vec![standings, note(words::method(&shown, shown.table(), lang())), note(tr(say::VECTOR_NOT_COMPARED))]
                .into_any()
        });
        let (best, scatter) = plane::memos(lab);
        let method = |at: usize| {
            let confusion = shown.view(move |shown| confusion_table(shown.table(), &shown.standings[at].confusion));
            card(METHODS[at], vec![regions(lab, shown, scatter, at), confusion])
        };
        let content = vec![
            cleaning,
            spoiling,
            group("split", vec![card(say::COMPARE, vec![standings]), card(say::WEAKNESSES, controls(lab, damage))]),
            group("cards quarters", (0..METHODS.len()).map(method).collect()),
            group("", vec![note(tr(say::CONFUSION_HINT)), plane::controls(lab, best, scatter)]),
            card(
                say::DISPUTES,
                vec![shown.view(|shown| note(fill(say::DISPUTES_COUNT, &[&shown.disputed]))), disputes(shown)],
            ),
        ];
        reported_page(lab, say::COMPARE_INTRO, &["iris", "ring", "vehicles"], content)
    })
}

fn controls(lab: Lab, damage: Memo<Damage>) -> Vec<AnyView> {
    let control = |label: Phrase, part: fn(&mut Damage) -> &mut u8| {
        live(move || {
            let (names, share) = (
                SHARES.map(|share| numbers::percent(f64::from(share) / 100.0, lang())).into(),
                *part(&mut damage.get()),
            );
            let current = SHARES.iter().position(|own| *own >= share).unwrap_or(0);
            labelled(
                tr(label),
                choice(tr(label), names, current, move |at| lab.keep(|own: &mut Damage| *part(own) = SHARES[at])),
            )
        })
    };
    let fields = vec![
        control(say::NOISE_SHARE, |damage| &mut damage.noise),
        control(say::GAPS_SHARE, |damage| &mut damage.gaps),
        control(say::LOST_SHARE, |damage| &mut damage.lost_rows),
        seed_field(lab),
    ];
    vec![group("actions wide", fields), note(tr(say::WEAKNESSES_HINT))]
}

fn regions(lab: Lab, shown: Latest<Found<Comparison>>, scatter: Memo<Option<Same<Scatter>>>, at: usize) -> AnyView {
    let map: RwSignal<Option<Arc<Map>>> = RwSignal::new(None);
    Effect::new(move || {
        let Some((shown, scatter)) = shown.get().zip(scatter.get()) else { return map.set(None) };
        let classifier: Arc<dyn Classifier> = shown.lesson().decoded(match &shown.standings[at].model {
            Model::Cases(cases) => Arc::new(cases.for_map()),
            model => model.learner(),
        });
        // The four maps take turns, so that the page answers between them.
        leptos::task::spawn_local(async move {
            browser::pause(20 * at as i32).await;
            map.try_update(|map| {
                *map = Some(Arc::new(Map { misplaced: Vec::new(), ..Map::new(scatter.0, classifier, None) }))
            });
        });
    });
    let title = format!("{}: {}", tr(METHODS[at]), tr(say::REGIONS));
    Chart::still("regions", title, move |sheet| Some(map.get()?.figure(sheet.size, sheet.palette, lang()))).view(lab)
}

fn disputes(shown: Latest<Found<Comparison>>) -> AnyView {
    let cells = move |at: usize| {
        let Some(shown) = shown.get() else { return Vec::new() };
        let (table, (probe, verdicts)) = (shown.table(), &shown.disputes[at]);
        let class = table.class_of(probe.row);
        let verdict =
            |verdict: &Option<usize>| if *verdict == class { text("note", "✓") } else { class_tag(table, *verdict) };
        [text("", words::probe(probe, table, lang())), class_tag(table, class)]
            .into_iter()
            .chain(verdicts.iter().map(verdict))
            .collect()
    };
    let headings = titles(&[&[say::EXAMPLE, say::CLASS][..], &METHODS].concat());
    Rows::plain(
        tr(say::DISPUTES),
        headings,
        Arc::new(move || shown.get().map_or(0, |shown| shown.disputes.len())),
        Arc::new(cells),
    )
}
