//! Which plane the map shows, and the controls to choose another.

use std::mem::discriminant;

use crate::charts::scatter::Scatter;
use crate::engine::plane::choice::PlaneChoice;
use crate::engine::random::spread;
use crate::experiment::history::Chapter;
use crate::experiment::stage::Lesson;
use crate::ui::prelude::*;

/// Lists of rows and of held values are cut to this length.
const MOST_LISTED: usize = 200;

/// The best plane of each kind, and the rows laid on the chosen plane.
pub fn memos(lab: Lab) -> (Memo<Vec<PlaneChoice>>, Memo<Option<Same<Scatter>>>) {
    let basis: Memo<Same<Chapter>> =
        Memo::new(move |_| Same(lab.session.read().history().plane_basis(&lab.moment.read())));
    let best = Memo::new(move |_| basis.get().best_planes());
    let lesson = lab.lesson();
    let chosen = lab.watch(|view| view.plane.clone());
    let choice = Memo::new(move |_| {
        let lesson = lesson.get();
        chosen
            .get()
            .filter(|choice| choice.fits(&lesson.coding, lesson.table.rows.len()))
            .or_else(|| best.read().first().cloned())
    });
    let scatter = Memo::new(move |_| Some(Same(Arc::new(Scatter::new(choice.get()?, &lesson.get().0, lang())))));
    (best, scatter)
}

pub fn controls(lab: Lab, best: Memo<Vec<PlaneChoice>>, scatter: Memo<Option<Same<Scatter>>>) -> AnyView {
    let zero_lines = lab.watch(|view| view.zero_lines);
    let choose = move |choice: Option<PlaneChoice>| lab.look(|view| view.plane = choice);
    let kind_name = |choice: &PlaneChoice| match choice {
        PlaneChoice::Inputs { .. } => say::TWO_FEATURES,
        PlaneChoice::Through(_) => say::THREE_EXAMPLES,
        PlaneChoice::Principal => say::PRINCIPAL_PLANE,
    };
    let details = move || {
        let (Some(scatter), kinds) = (scatter.get(), best.get()) else { return ().into_any() };
        let lesson = lab.moment.read_untracked().lesson.clone();
        let current = kinds.iter().position(|kind| discriminant(kind) == discriminant(&scatter.choice)).unwrap_or(0);
        let names: Vec<_> = kinds.iter().map(kind_name).collect();
        let mut parts = vec![phrase_choice(say::PLANE, &names, current, move |kind| choose(kinds.get(kind).cloned()))];
        match scatter.choice.clone() {
            PlaneChoice::Inputs { axes, like, changed } => {
                parts.extend(input_controls(lab, &lesson, &scatter, axes, like, changed))
            }
            PlaneChoice::Through(rows) => parts.extend((0..3).map(|nth| {
                let (listed, names) = listed_rows(&lesson, Some(rows[nth]));
                let label = fill(say::EXAMPLE_N, &[&(nth + 1)]);
                let current = listed.binary_search(&rows[nth]).unwrap_or(0);
                let replaced =
                    move |at: usize| std::array::from_fn(|own| if own == nth { listed[at] } else { rows[own] });
                labelled(
                    &label,
                    choice(&label, names, current, move |at| choose(Some(PlaneChoice::Through(replaced(at))))),
                )
            })),
            PlaneChoice::Principal => parts.push(note(tr(say::PRINCIPAL_HINT))),
        }
        parts.push(Button::new(say::BEST_PLANE).class("small").on(move || choose(None)));
        group("form", parts)
    };
    let summary = move || {
        scatter.get().map(|scatter| match &scatter.choice {
            _ if lab.moment.read_untracked().lesson.coding.free_inputs() <= 2 => {
                fill(say::PLANE_IS, &[&tr(say::TWO_FEATURES)])
            }
            PlaneChoice::Inputs { changed, .. } if !changed.is_empty() => tr(say::HELD_AS_SET).into(),
            PlaneChoice::Inputs { like: Some(row), .. } => {
                fill(say::HELD_LIKE, &[&labels::row(lab.moment.read_untracked().table(), *row, lang())])
            }
            PlaneChoice::Inputs { .. } => tr(say::HELD_AT_MEANS).into(),
            other => fill(say::PLANE_IS, &[&tr(kind_name(other))]),
        })
    };
    let lines = move || check(tr(say::ZERO_LINES), zero_lines.get(), move |on| lab.look(|view| view.zero_lines = on));
    // The controls can be many, so they are built only once they are opened.
    let is_open = RwSignal::new(false);
    let on_toggle = move |event: web_sys::Event| {
        is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details on:toggle=on_toggle>
            <summary>{summary}</summary>
            {live(lines)}
            {live(move || when(is_open.get(), details))}
        </details>
    }
    .into_any()
}

/// Rows to choose from, with their names. The list always has the one now chosen.
pub fn listed_rows(lesson: &Lesson, chosen: Option<usize>) -> (Vec<usize>, Vec<String>) {
    let mut rows: Vec<usize> = spread(lesson.table.rows.len(), MOST_LISTED).chain(chosen).collect();
    rows.sort_unstable();
    rows.dedup();
    let names = rows.iter().map(|&row| labels::row(&lesson.table, row, lang())).collect();
    (rows, names)
}

fn input_controls(
    lab: Lab,
    lesson: &Lesson,
    scatter: &Scatter,
    axes: [usize; 2],
    like: Option<usize>,
    changed: Vec<(usize, f64)>,
) -> Vec<AnyView> {
    let choose = move |axes: [usize; 2], like: Option<usize>, changed: Vec<(usize, f64)>| {
        lab.look(|view| view.plane = Some(PlaneChoice::Inputs { axes, like, changed }))
    };
    let inputs = &lesson.coding.inputs[..lesson.coding.free_inputs()];
    let names: Vec<String> = inputs.iter().map(|&input| labels::input(lesson, input, lang())).collect();
    let mut parts: Vec<AnyView> = Vec::new();
    for (axis, label) in [tr(say::ACROSS), tr(say::UP)].into_iter().enumerate() {
        let changed = changed.clone();
        parts.push(labelled(
            label,
            choice(label, names.clone(), axes[axis], move |input| {
                let mut new = if input == axes[1 - axis] { [axes[1], axes[0]] } else { axes };
                new[axis] = input;
                choose(new, like, changed.clone());
            }),
        ));
    }
    if inputs.len() > 2 {
        let (rows, row_names) = listed_rows(lesson, like);
        let options = [tr(say::THEIR_MEANS).into()].into_iter().chain(row_names).collect();
        let current = like.and_then(|row| rows.binary_search(&row).ok()).map_or(0, |at| at + 1);
        parts.push(labelled(
            tr(say::HOLD_OTHERS),
            choice(tr(say::HOLD_OTHERS), options, current, move |at| {
                choose(axes, at.checked_sub(1).map(|at| rows[at]), Vec::new())
            }),
        ));
    }
    for (index, &input) in inputs.iter().enumerate().filter(|(index, _)| !axes.contains(index)).take(MOST_LISTED) {
        let (name, changed, held) =
            (names[index].clone(), changed.clone(), input.scale().original(scatter.plane.origin[index]));
        let field = Field::named(move || name.clone()).class("number").bind(
            lab,
            move || numbers::brief(held, lang()),
            move |typed| {
                let value = input.scale().scaled(numbers::parse(typed).ok_or(say::NEEDS_NUMBER)?);
                choose(
                    axes,
                    like,
                    changed.iter().copied().filter(|(other, _)| *other != index).chain([(index, value)]).collect(),
                );
                Ok(())
            },
        );
        parts.push(labelled(&names[index], field));
    }
    parts
}
