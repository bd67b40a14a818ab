//! The decision vector, identifier by identifier.

use super::reported_page;
use super::subject::Asked;
use crate::charts::methods as charts;
use crate::engine::learners::decision_vector::{Ending, MOST_ENTITIES, Obstacle, Plan, Register, Search, identifier};
use crate::engine::table::Id;
use crate::jobs::files::{Output, WriteVectorBook};
use crate::jobs::methods::FindVector;
use crate::platform::transfer;
use crate::text::methods::vector as words;
use crate::ui::methods::if_fit;
use crate::ui::prelude::*;
use crate::ui::train::map;

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || {
        let plan = lab.section::<Plan>();
        let (outcome, status) =
            Latest::of(lab, move |lesson| Some(FindVector { table: lesson.table.clone(), plan: plan.get() }));
        let obstacle: Latest<Obstacle> = outcome.then(|outcome| outcome.as_ref().err().copied());
        let search: Latest<Search> = outcome.then(|outcome| outcome.as_ref().ok().cloned());
        let refusal = obstacle.view(move |obstacle| {
            let is_long = obstacle.table().rows.len() > MOST_ENTITIES;
            let thin =
                Button::named(fill(if is_long { say::THIN_ENTITIES } else { say::SKIP_TWINS }, &[&MOST_ENTITIES]))
                    .class("small primary")
                    .on(move || lab.keep(|plan: &mut Plan| plan.thin = true));
            group("banner bad", vec![text("", words::obstacle(*obstacle, obstacle.table(), lang())), thin])
        });
        let is_refused = Memo::new(move |_| obstacle.get().is_some());
        let work = remount(
            move || is_refused.get().into(),
            move || when(!is_refused.get_untracked(), || content(lab, plan, search)),
        );
        reported_page(lab, say::VECTOR_INTRO, &["entities", "vehicles"], vec![status, refusal, work])
    })
}

fn content(lab: Lab, plan: Memo<Plan>, search: Latest<Search>) -> AnyView {
    let (asked, steps) =
        (Asked::new(lab), Steps::new(lab, move || search.get().map_or(0, |search| search.events.len())));
    let r = search.then(move |search| Some(search.r_after(steps.at.get() as usize)));
    let register = r.then(move |r| Some(Arc::new(Register::new(&*search.get()?, r.to_vec(), r.table()))));
    let overlay: map::Overlay = Arc::new(move |map, figure, frame| {
        search.get().zip(r.get()).inspect(|(search, r)| charts::draw_identifiers(search, r, map, figure, frame));
    });
    let recognition = r.view(move |r| {
        let Some(search) = search.get() else { return ().into_any() };
        let (class, reason) = words::recognition(&search, &r, &asked.get().cells, r.table(), lang());
        vec![asked.headline(class_tag(r.table(), class)), text("", reason)].into_any()
    });
    let download = move || {
        lab.spawn(async move {
            let (Some(search), _working) = (search.get(), lab.begin(say::WRITING)?) else { return Ok(()) };
            let book = lab
                .work(WriteVectorBook {
                    table: search.lesson().table.clone(),
                    search: Search::clone(&search),
                    lang: lang(),
                })
                .await??;
            transfer::download(&transfer::blob_of(&book, Output::Workbook.format().1), &lab.file_name("-vector.xlsx"));
            Ok(())
        })
    };
    let extras =
        vec![Button::new(say::FILE_WORKBOOK).with(Icon::DOWNLOAD).on(download), super::restore_defaults(lab, plan)];
    let reverse = move || reorder(lab, search, &|order| order.reverse());
    let examples = vec![
        entities(lab, search, r, steps),
        group("actions", vec![note(tr(say::ORDER_HINT)), Button::new(say::REVERSE_ORDER).class("small").on(reverse)]),
    ];
    group(
        "column",
        vec![
            steps.bar(|at, end| fill(say::STEP_OF, &[&at, &end]), extras),
            search.view(move |found| banner(lab, search, &found, steps)),
            group(
                "cards",
                vec![
                    card(say::EXAMPLES, examples),
                    card(
                        say::TRAINING_LOG,
                        vec![trace(search, steps), note(fill(say::RECONSTRUCTED, &[&tr(say::VECTOR_SOURCE)]))],
                    ),
                ],
            ),
            group(
                "cards",
                vec![
                    card(say::EXAMINE_TAB, vec![asked.controls(true), recognition, note(tr(say::VECTOR_MAP_HINT))]),
                    asked.map(register, |register| Arc::<Register>::clone(register), overlay),
                ],
            ),
        ],
    )
}

fn reorder(lab: Lab, search: Latest<Search>, change: &dyn Fn(&mut Vec<Id>)) {
    let Some(search) = search.get() else { return };
    let mut order: Vec<Id> = search.entities.rows.iter().map(|&row| search.table().rows[row].id).collect();
    change(&mut order);
    lab.keep(|plan: &mut Plan| plan.order = order);
}

/// The step just made, or how it all ended, with the cures.
fn banner(lab: Lab, latest: Latest<Search>, search: &Found<Search>, steps: Steps) -> AnyView {
    let table = search.table();
    if !steps.is_at_end() {
        let sentence = (steps.at.get() as usize).checked_sub(1).map_or(
            fill(say::VECTOR_START, &[&numbers::tuple(&search.start, lang())]),
            |at| {
                let (event, line) = (search.events[at], words::event(at, search, table, lang()));
                format!(
                    "{}: {} — {}",
                    line[1],
                    words::product(&search.r_after(at), &search.entities.vectors[event.entity], lang()),
                    line[3]
                )
            },
        );
        return group("banner", vec![text("", sentence)]);
    }
    let powers = || {
        Button::new(say::USE_POWERS).class("small primary").on(move || lab.keep(|plan: &mut Plan| plan.powers = true))
    };
    let (class, cures) = match search.ending {
        Ending::Learned => ("banner good", Vec::new()),
        Ending::Endless(_) => ("banner bad wrapping", vec![powers(), text("", tr(say::POWERS_HINT))]),
        Ending::ZeroRow(event) => {
            let put_first = move || reorder(lab, latest, &|order| order[..=event.entity].rotate_right(1));
            ("banner bad wrapping", vec![Button::new(say::PUT_FIRST).class("small primary").on(put_first), powers()])
        }
    };
    group(class, [text("", words::ending(search, table, lang()))].into_iter().chain(cures).collect())
}

fn entities(lab: Lab, search: Latest<Search>, r: Latest<Vec<f64>>, steps: Steps) -> AnyView {
    let cells = move |entity: usize| {
        let Some((found, r)) = search.get().zip(r.get()) else { return Vec::new() };
        let (name, vector) =
            (labels::row(found.table(), found.entities.rows[entity], lang()), &found.entities.vectors[entity]);
        let is_current = !steps.is_at_end()
            && (steps.at.get() as usize).checked_sub(1).is_some_and(|at| found.events[at].entity == entity);
        let swap = move |other: usize| reorder(lab, search, &|order| order.swap(entity, other));
        vec![
            group(
                "tag",
                vec![
                    movers(&name, entity, found.entities.rows.len(), swap),
                    text(if is_current { "strong" } else { "" }, &name),
                ],
            ),
            text("strong", numbers::exact(identifier(&r, vector), lang())),
            text("", numbers::tuple(vector, lang())),
        ]
    };
    let count = Arc::new(move || search.get().map_or(0, |search| search.entities.rows.len()));
    let headings = vec![text("", tr(say::EXAMPLE)), text("", "R·V"), text("", "V")];
    vec![
        r.view(|r| text("formula strong", format!("R = {}", numbers::tuple(&r, lang())))),
        Rows::plain(tr(say::EXAMPLES), headings, count, Arc::new(cells)),
    ]
    .into_any()
}

fn trace(search: Latest<Search>, steps: Steps) -> AnyView {
    let cells = move |at: usize| {
        let line = search.get().map(|search| words::event(at, &search, search.table(), lang())).unwrap_or_default();
        line.into_iter().map(|words| text("", words)).collect()
    };
    let headings = titles(&[say::CYCLE, say::EXAMPLE, say::IDENTIFIER, say::RESULT]);
    Rows::plain(tr(say::TRAINING_LOG), headings, Arc::new(move || steps.at.get() as usize), Arc::new(cells))
}
