//! The system asks, and the student answers.

use crate::engine::analysis::consultation::{Progress, Questions};
use crate::engine::cell::Cell;
use crate::engine::table::{Feature, Kind, Table};
use crate::experiment::pages::Answers;
use crate::text::values;
use crate::ui::prelude::*;
use crate::ui::train::{controls, figures, untrainable};

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let (lesson, answers) = (lab.lesson(), lab.section::<Answers>());
        let questions = Memo::new(move |_| Same(Arc::new(Questions::new(&lesson.read().table))));
        let progress = Memo::new(move |_| {
            let moment = lab.moment.get();
            Same(Arc::new(questions.read().progress(
                moment.table(),
                &moment.lesson.coding,
                &moment.matrix,
                &answers.read().for_table(moment.table()),
            )))
        });
        let said = move |table: &Table, cells: &[(usize, Cell)]| {
            let line = |&(feature, cell): &(usize, Cell)| {
                format!("{}: {}", table.features[feature].name, values::text(&table.features[feature], cell, lang()))
            };
            cells.iter().map(line).collect::<Vec<String>>().join("; ")
        };
        let record = move || {
            let (table, given) = (lesson.read().table.clone(), answers.read().for_table(&lesson.read().table));
            let is_begun = !given.is_empty();
            group(
                "stack",
                vec![
                    when(!questions.read().assumed.is_empty(), || {
                        note(fill(say::ASSUMED, &[&said(&table, &questions.read().assumed)]))
                    }),
                    when(is_begun, || note(fill(say::ANSWERED, &[&said(&table, &given)]))),
                    group(
                        "actions",
                        vec![
                            Button::new(say::TAKE_BACK_ANSWER)
                                .class("small")
                                .enabled(move || is_begun)
                                .on(move || lab.keep(|own: &mut Answers| _ = own.0.pop())),
                            Button::new(say::START_AGAIN)
                                .class("small")
                                .enabled(move || is_begun)
                                .on(move || lab.keep(|own: &mut Answers| own.0.clear())),
                        ],
                    ),
                ],
            )
        };
        let dialogue = view! { <div aria-live="polite">{live(move || question(lab, &lesson.read().table, &progress.read()))}</div> }.into_any();
        let cards = vec![
            card(say::CONSULTATION, vec![dialogue, live(record)]),
            card(say::DEMONS, vec![live(move || demons(lab, &progress.read()))]),
        ];
        page(
            lab,
            say::CONSULTATION_INTRO,
            &["birds", "animals"],
            vec![controls::untrained_banner(lab), group("cards", cards)],
        )
    })
}

fn question(lab: Lab, table: &Table, progress: &Progress) -> AnyView {
    let Some(feature) = progress.next.map(|feature| table.features[feature].clone()) else {
        let winner = progress.demons.winner();
        let reason = if winner.is_some() && progress.unasked > 0 {
            fill(say::NO_NEED_TO_ASK, &[&progress.unasked])
        } else {
            tr(say::NOTHING_LEFT_TO_ASK).into()
        };
        return group("stack", vec![group("headline", vec![class_tag(table, winner)]), text("", reason)]);
    };
    let id = feature.id;
    let answer = move |cell: Cell| lab.keep(|own: &mut Answers| own.0.push((id, cell)));
    let button = |label: String, cell: Cell| Button::named(label).on(move || answer(cell));
    let mut controls: Vec<AnyView> = match feature.kind {
        Kind::YesNo => vec![button(tr(say::YES).into(), Cell::YES), button(tr(say::NO).into(), Cell::NO)],
        Kind::Number => vec![number_answer(lab, feature.clone(), answer)],
        _ => feature
            .values
            .iter()
            .enumerate()
            .map(|(index, value)| button(value.clone(), Cell::of_index(index)))
            .collect(),
    };
    controls.push(button(tr(say::DONT_KNOW).into(), Cell::UNKNOWN));
    group("stack", vec![text("headline", format!("{}?", feature.name)), group("actions answers", controls)])
}

fn number_answer(lab: Lab, feature: Feature, answer: impl Fn(Cell) + Send + Sync + 'static) -> AnyView {
    let name = feature.name.clone();
    let commit = move |typed: &str| Ok(values::parse(&feature, typed).map(&answer).ok_or_else(|| feature.refusal())?);
    Field::named(move || name.clone()).placeholder(tr(say::NUMBER_THEN_ENTER)).bind(lab, String::new, commit)
}

fn demons(lab: Lab, Progress { demons, contenders, .. }: &Progress) -> AnyView {
    let (moment, order) = (lab.moment.get(), demons.ranking());
    let [top, bottom] = [order.first(), order.last()].map(|class| class.map_or(0.0, |&class| demons.scores[class]));
    let row = |&class: &usize| {
        let share = if top > bottom { (demons.scores[class] - bottom) / (top - bottom) } else { 1.0 };
        let standing =
            if contenders.contains(&class) { text("", tr(say::CAN_WIN)) } else { text("note", tr(say::RULED_OUT)) };
        vec![class_tag(moment.table(), Some(class)), bar(share, figures(&moment).text(demons.scores[class])), standing]
    };
    table("plain", tr(say::RANKING), titles(&[say::CLASS, say::SCORE, say::RESULT]), order.iter().map(row).collect())
}
