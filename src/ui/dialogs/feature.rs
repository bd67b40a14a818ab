//! One feature: its kind, its values and the inputs that it becomes.

use crate::engine::refusal::Refusal;
use crate::engine::table::{Id, Kind, Table};
use crate::text::{sums, values};
use crate::ui::prelude::*;

/// A longer list of values or inputs is cut here.
const MOST_LISTED: usize = 60;

fn edit(lab: Lab, id: Id, change: &dyn Fn(&mut Table, usize) -> Result<(), Refusal>) -> Outcome {
    lab.edit(|table| table.feature_index(id).map_or(Ok(()), |index| change(table, index)))
}

pub fn view(lab: Lab, id: Id) -> AnyView {
    // A refused choice must be put back, though nothing has changed.
    let refused = Trigger::new();
    let feature = move || lab.table.read().features.iter().find(|feature| feature.id == id).cloned();
    let name = Field::new(say::NAME).bind(
        lab,
        move || feature().map(|feature| feature.name).unwrap_or_default(),
        move |name| edit(lab, id, &|table, index| table.rename_feature(index, name)),
    );
    let body = move || {
        refused.track();
        let Some(feature) = feature() else { return ().into_any() };
        let retype = move |at: usize| {
            let retyped = edit(lab, id, &|table, index| values::retype(table, index, Kind::ALL[at], lang()));
            lab.report(retyped.map_err(|complaint| fill(say::CANNOT_RETYPE, &[&complaint.0]).into()));
            refused.notify();
        };
        let set_used = move |used: bool| {
            lab.report(edit(lab, id, &|table, index| {
                table.features[index].used = used;
                Ok(())
            }));
            refused.notify();
        };
        let hints = [say::HINT_YES_NO, say::HINT_NUMBER, say::HINT_CATEGORY, say::HINT_ORDERED];
        let count = feature.values.len();
        group(
            "stack",
            vec![
                phrase_choice(say::KIND, &Kind::ALL.map(labels::kind), feature.kind as usize, retype),
                note(tr(hints[feature.kind as usize])),
                group(
                    "values",
                    feature
                        .values
                        .iter()
                        .take(MOST_LISTED)
                        .enumerate()
                        .map(|(at, value)| value_row(lab, id, at, count, value.clone()))
                        .collect(),
                ),
                check(tr(say::USE_FEATURE), feature.used, set_used),
                inputs(lab, id),
            ],
        )
    };
    let delete = move || {
        let deleted = edit(lab, id, &|table, index| {
            table.remove_feature(index);
            Ok(())
        });
        lab.report(deleted.map(|()| lab.dialog.set(None)));
    };
    group(
        "stack form",
        vec![labelled(tr(say::NAME), name), live(body), Button::new(say::DELETE_FEATURE).with(Icon::DELETE).on(delete)],
    )
}

fn value_row(lab: Lab, id: Id, at: usize, count: usize, value: String) -> AnyView {
    let arrange = move |change: fn(&mut Vec<usize>, usize)| {
        move || {
            let mut order: Vec<usize> = (0..count).collect();
            change(&mut order, at);
            lab.report(edit(lab, id, &|table, index| {
                table.arrange_values(index, &order);
                Ok(())
            }));
        }
    };
    let title = |phrase| fill(phrase, &[&value]);
    let buttons = [
        Button::icon(Icon::UP, title(say::MOVE_UP))
            .enabled(move || at > 0)
            .on(arrange(|order, at| order.swap(at, at - 1))),
        Button::icon(Icon::DOWN, title(say::MOVE_DOWN))
            .enabled(move || at + 1 < count)
            .on(arrange(|order, at| order.swap(at, at + 1))),
        Button::icon(Icon::DELETE, title(say::DELETE_NAMED))
            .on(arrange(|order, at| order.retain(|&other| other != at))),
    ];
    let field = Field::named(move || fill(say::VALUE_N, &[&(at + 1)])).bind(
        lab,
        move || value.clone(),
        move |name| edit(lab, id, &|table, index| table.rename_value(index, at, name)),
    );
    group("actions nowrap", [field].into_iter().chain(buttons).collect())
}

fn inputs(lab: Lab, id: Id) -> AnyView {
    let lesson = lab.history().stage().lesson.clone();
    let own = lesson
        .coding
        .inputs
        .iter()
        .enumerate()
        .filter(|(_, input)| input.feature().is_some() && input.feature() == lesson.table.feature_index(id));
    let lines: Vec<String> = own
        .map(|(index, &input)| format!("{}: {}", sums::symbol(index), sums::definition(&lesson, input, lang())))
        .collect();
    let shown = lines.iter().take(MOST_LISTED).cloned().collect();
    when(!lines.is_empty(), || note(fill(say::CODED_AS, &[&labels::list(shown, lines.len(), lang())])))
}
