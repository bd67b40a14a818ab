//! Every example with its present verdict, and a button to teach it.

use super::Examined;
use crate::experiment::moment::Moment;
use crate::experiment::view::Subject;
use crate::platform::browser;
use crate::ui::prelude::*;

/// What one line shows. A line is redrawn only when this changes.
#[derive(Clone, PartialEq)]
struct Line {
    table: Same<crate::engine::table::Table>,
    winner: Option<usize>,
    selected: bool,
    forgotten: bool,
}

pub fn panel(lab: Lab, examined: Memo<(Arc<Moment>, Examined)>) -> AnyView {
    let row = move |index: usize| {
        let line = Memo::new(move |_| {
            unsubscribe_when_gone();
            let (moment, examined) = &*examined.read();
            (index < moment.examples.rows()).then(|| Line {
                table: Same(moment.lesson.table.clone()),
                winner: moment.verdicts.winner(index),
                selected: examined.row == Some(index),
                forgotten: moment.forgotten.contains(&index),
            })
        });
        live(move || line.get().map_or(().into_any(), |line| cells(lab, index, &line)))
    };
    let rows = Rows {
        class: "examples",
        label: tr(say::EXAMPLES),
        height: 30.0,
        head: ().into_any(),
        count: Arc::new(move || lab.moment.read().examples.rows()),
        follow: Arc::new(move || examined.read().1.row),
        row: Arc::new(row),
    };
    let score = move || {
        let moment = lab.moment.get();
        let total = moment.examples.labelled.len();
        text(
            "aside",
            fill(
                say::RIGHT_OF,
                &[&numbers::count(total - moment.verdicts.errors as usize, lang()), &numbers::count(total, lang())],
            ),
        )
    };
    crate::ui::widgets::panel("examples-panel", say::EXAMPLES, vec![live(score)], vec![rows.view()])
}

fn cells(lab: Lab, index: usize, line: &Line) -> AnyView {
    let (table, class) = (&line.table, line.table.class_of(index));
    let (id, name) = (table.rows[index].id, labels::row(table, index, lang()));
    let (style, sign, meaning) = match line.winner {
        _ if class.is_none() => ("verdict", "→", say::VERDICT),
        winner if winner == class => ("verdict good", "✓", say::RIGHT),
        _ if line.forgotten => ("verdict bad forgotten", "✗", say::FORGOTTEN),
        None => ("verdict", "?", say::VERDICT),
        Some(_) => ("verdict bad", "✗", say::WRONG),
    };
    let verdict = labels::verdict(table, line.winner, lang());
    let select =
        Button::named(name.clone()).title(fill(say::SHOW_DEMONS_OF, &[&name])).class("link").current(line.selected);
    let teach = Button::new(say::TEACH).title(fill(say::TEACH_THIS, &[&name])).class("small");
    view! {
        <th scope="row">{group("tag", vec![marker(class), select.on(move || lab.look(|view| view.subject = Subject::Row(id)))])}</th>
        <td class=style title=format!("{}: {verdict}", tr(meaning))>{format!("{sign} {verdict}")}</td>
        <td>{when(class.is_some(), || teach.on(move || {
            browser::reveal_picture();
            lab.report(lab.teach(id));
        }))}</td>
    }
    .into_any()
}
