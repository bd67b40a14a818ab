//! The examination of every row at once, and its confusion matrix.

use crate::experiment::view::Object;
use crate::platform::browser;
use crate::ui::prelude::*;
use crate::ui::train::figures;

pub fn verdicts(lab: Lab) -> AnyView {
    let cells = move |row: usize| {
        let moment = lab.moment.get();
        let (table, demons) = (moment.table(), moment.matrix.examine(&moment.examples.dense(row)));
        let (name, class) = (labels::row(table, row, lang()), table.class_of(row));
        let object = Object::new(&name, &table.rows[row].cells, table);
        let examine = Button::named(name.clone()).class("link").title(fill(say::EXAMINE_ROW, &[&name])).on(move || {
            lab.report(lab.examine(Some(object.clone())));
            browser::focus(".object-panel button.primary");
        });
        let true_class = if class.is_some() { class_tag(table, class) } else { text("note", tr(say::NO_CLASS)) };
        let mark = when(class.is_some(), || right_or_wrong(!moment.verdicts.is_wrong(&moment.examples, row)));
        vec![
            examine,
            true_class,
            class_tag(table, demons.winner()),
            text("", figures(&moment).text(demons.lead())),
            mark,
        ]
    };
    let headings = titles(&[say::EXAMPLE, say::CLASS, say::VERDICT, say::LEAD, say::RESULT]);
    let rows = Rows::plain(
        tr(say::ALL_EXAMPLES),
        headings,
        Arc::new(move || lab.moment.read().examples.rows()),
        Arc::new(cells),
    );
    let examine_all = move || {
        let (errors, rows) =
            lab.moment.with_untracked(|moment| (moment.verdicts.errors, moment.examples.labelled.len()));
        lab.report(lab.examine(None).map(|()| lab.tell(fill(say::EXAMINED_ALL, &[&rows, &errors]))));
    };
    let errors = move || text("aside", fill(say::LOG_ERRORS, &[&lab.moment.read().verdicts.errors]));
    panel(
        "verdicts-panel",
        say::ALL_EXAMPLES,
        vec![live(errors), Button::new(say::EXAMINE_ALL).class("small").on(examine_all)],
        vec![rows],
    )
}

pub fn confusion(lab: Lab) -> AnyView {
    let matrix = move || {
        let moment = lab.moment.get();
        confusion_table(moment.table(), &moment.verdicts.confusion(&moment.examples))
    };
    panel("confusion-panel", say::CONFUSION, Vec::new(), vec![note(tr(say::CONFUSION_HINT)), live(matrix)])
}
