//! The examination of every row at once, and its confusion matrix.

use crate::experiment::view::Object;
use crate::platform::browser;
use crate::ui::prelude::*;
use crate::ui::train::figures;

pub fn verdicts(lab: Lab) -> AnyView {
    let row = move |row: usize| {
        live(move || {
            let moment = lab.moment.get();
            let (table, Some(own)) = (moment.table(), moment.table().rows.get(row)) else { return ().into_any() };
            let (demons, name) = (moment.matrix.examine(&moment.examples.dense(row)), labels::row(table, row, lang()));
            let (object, class) = (Object::new(&name, &own.cells, table), table.class_of(row));
            let examine =
                Button::named(name.clone()).class("link").title(fill(say::EXAMINE_ROW, &[&name])).on(move || {
                    lab.report(lab.examine(object.clone()));
                    browser::focus(".object-panel button.primary");
                });
            let (style, mark) = match class {
                None => ("", ""),
                _ if moment.verdicts.is_wrong(&moment.examples, row) => ("bad", tr(say::WRONG)),
                _ => ("good", tr(say::RIGHT)),
            };
            let cells = [
                examine,
                if class.is_some() { class_tag(table, class) } else { text("note", tr(say::NO_CLASS)) },
                class_tag(table, demons.winner()),
                text("", figures(&moment).text(demons.lead())),
                text(style, mark),
            ];
            cells.into_iter().map(|cell| view! { <td>{cell}</td> }.into_any()).collect::<Vec<AnyView>>().into_any()
        })
    };
    let headings = [say::EXAMPLE, say::CLASS, say::VERDICT, say::LEAD, say::RESULT]
        .map(|heading| view! { <th scope="col">{tr(heading)}</th> }.into_any());
    let rows = Rows {
        class: "plain verdicts",
        label: tr(say::ALL_EXAMPLES),
        height: 28.0,
        head: view! { <thead><tr>{Vec::from(headings)}</tr></thead> }.into_any(),
        count: Arc::new(move || lab.moment.read().examples.rows()),
        follow: Arc::new(|| None),
        row: Arc::new(row),
    };
    let errors = move || text("aside", fill(say::LOG_ERRORS, &[&lab.moment.read().verdicts.errors]));
    panel("verdicts-panel", say::ALL_EXAMPLES, vec![live(errors)], vec![rows.view()])
}

pub fn confusion(lab: Lab) -> AnyView {
    let matrix = move || {
        let moment = lab.moment.get();
        confusion_table(moment.table(), &moment.verdicts.confusion(&moment.examples))
    };
    panel("confusion-panel", say::CONFUSION, Vec::new(), vec![note(tr(say::CONFUSION_HINT)), live(matrix)])
}

/// `counts` go by true class, then by verdict, with "not recognised" last.
fn confusion_table(classes: &crate::engine::table::Table, counts: &[Vec<u32>]) -> AnyView {
    let verdicts = (0..counts.len()).map(Some).chain([None]).map(|class| class_tag(classes, class));
    let row = |(class, counts): (usize, &Vec<u32>)| {
        let cell = |(verdict, &count): (usize, &u32)| match count {
            0 => text("note", "·"),
            _ => text(if verdict == class { "count good" } else { "count bad" }, count.to_string()),
        };
        [class_tag(classes, Some(class))].into_iter().chain(counts.iter().enumerate().map(cell)).collect()
    };
    let headings = [text("unseen", tr(say::CLASS))].into_iter().chain(verdicts).collect();
    table("square", tr(say::CONFUSION), headings, counts.iter().enumerate().map(row).collect())
}
