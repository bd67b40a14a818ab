//! The checklist, as a page and as a strip above the other tabs. It ticks itself and leads to the next step.

use super::{lms, report};
use crate::experiment::assignment::{Checklist, Conclusions, Item, MOST_CONCLUSIONS, Step};
use crate::experiment::document::Document;
use crate::experiment::record::Record;
use crate::experiment::task::{self, Task, Variant};
use crate::experiment::view::{Tab, View};
use crate::platform::{browser, library};
use crate::text::{checklist, presets};
use crate::ui::prelude::*;

pub fn memo(lab: Lab) -> Memo<Checklist> {
    let seen = lab.watch(|view| view.seen);
    Memo::new(move |_| {
        seen.with(|_| ());
        lab.session
            .with(|session| Checklist::new(session.history(), &session.cover.sections, &lab.view.read_untracked()))
    })
}

fn go_to(lab: Lab, step: Step) {
    let has_seen_equations = lab.view.read_untracked().seen[0];
    let (tab, control) = match step {
        Step::Describe => (Tab::Data, ".editor .scroller"),
        Step::ByHand => (Tab::Train, ".examples td button"),
        Step::ExamineAll => (Tab::Examine, ".verdicts-panel .panel-head button"),
        Step::NoErrors => (Tab::Train, "button.finish"),
        Step::Predict => (Tab::Examine, ".object-panel input"),
        Step::Look if has_seen_equations => (Tab::World, ".pages button"),
        Step::Look => (Tab::Train, ".matrix-panel .scroller"),
        Step::Conclude => (Tab::Assignment, "textarea"),
        Step::Study => (Tab::StepStudy, ".page input"),
    };
    lab.look(|view| (view.checklist, view.equations) = (true, step == Step::Look));
    lab.go(tab);
    leptos::task::spawn_local(browser::focus_soon(control.into()));
}

fn mark(item: &Item, number: usize) -> AnyView {
    let state = tr(if item.is_done() { say::DONE } else { say::NOT_DONE });
    let (class, sign) =
        if item.is_done() { ("step-mark done", "✓".into()) } else { ("step-mark", number.to_string()) };
    view! { <span class=class role="img" aria-label=format!("{}: {state}", tr(checklist::title(item.step))) title=tr(checklist::title(item.step))>{sign}</span> }.into_any()
}

pub fn strip(lab: Lab) -> AnyView {
    let list = memo(lab);
    live(move || {
        let list = list.get();
        let marks =
            list.0.iter().filter(|item| item.required).zip(1..).map(|(item, number)| mark(item, number)).collect();
        let (words, button) = match list.next().cloned() {
            Some(item) => (
                checklist::advice(&item, lang()),
                Button::new(say::TAKE_ME_THERE).class("small").on(move || go_to(lab, item.step)),
            ),
            None => (
                tr(say::ALL_STEPS_DONE).into(),
                Button::new(say::REPORT).class("small primary").on(move || lab.go(Tab::Report)),
            ),
        };
        let close = Button::icon(Icon::CLOSE, tr(say::HIDE_CHECKLIST))
            .class("small quiet")
            .on(move || lab.look(|view| view.checklist = false));
        group("banner strip", vec![group("marks", marks), text("", words), group("actions", vec![button, close])])
    })
}

pub fn tab(lab: Lab) -> AnyView {
    let (list, task, variant, conclusions) =
        (memo(lab), lab.section::<Task>(), lab.section::<Variant>(), lab.section::<Conclusions>());
    let steps = move || {
        let list = list.get();
        let next = list.next().map(|item| item.step);
        let line = |(item, number): (&Item, usize)| {
            let (step, title) = (item.step, tr(checklist::title(item.step)));
            let title = if item.required { title.into() } else { fill(say::OPTIONAL, &[&title]) };
            let go = Button::new(say::GO).title(format!("{}: {title}", tr(say::GO))).class(if next == Some(step) {
                "small primary"
            } else {
                "small"
            });
            group(
                "step",
                vec![
                    mark(item, number),
                    group("about", vec![text("strong", title), note(checklist::advice(item, lang()))]),
                    go.on(move || go_to(lab, step)),
                ],
            )
        };
        let ordered = list.0.iter().filter(|item| item.required).chain(list.0.iter().filter(|item| !item.required));
        group("column", ordered.zip(1..).map(line).collect())
    };
    let score = move || {
        list.with(|list| {
            text("aside strong", fill(say::STEPS_DONE, &[&list.tally()[0], &list.tally()[1], &list.score()]))
        })
    };
    let instructions = move || {
        task.with(|task| {
            when(!task.instructions.is_empty(), || card(say::INSTRUCTIONS, vec![text("verbatim", &task.instructions)]))
        })
    };
    let own_table = move || {
        let start = move || {
            let mut blank = presets::blank(lang());
            blank.view.checklist = true;
            lab.spawn(lab.open_new(blank, false));
        };
        let is_sample = lab.session.with(|session| session.cover.preset.is_some() && !session.cover.rules.is_task);
        when(is_sample, || {
            let back = latest_own_table().map(|(id, name)| {
                Button::named(fill(say::BACK_TO_OWN, &[&name])).class("small primary").on(move || {
                    let view = View { tab: Tab::Assignment, ..library::view(&id) };
                    lab.spawn(lab.open_stored(id.clone(), Some(view)))
                })
            });
            let blank = Button::new(say::EMPTY_TABLE).class(if back.is_some() { "small" } else { "small primary" });
            group("banner wrapping", vec![text("", tr(say::USE_OWN_TABLE)), back.into_any(), blank.on(start)])
        })
    };
    let write = text_area(
        say::CONCLUSIONS,
        MOST_CONCLUSIONS,
        Arc::new(move || conclusions.get().0),
        Arc::new(move |words| lab.keep(|own: &mut Conclusions| own.0 = words)),
    );
    let to_report = Button::new(say::MAKE_REPORT).on(move || lab.go(Tab::Report));
    let right = vec![
        live(instructions),
        card(say::CONCLUSIONS, vec![note(tr(say::CONCLUSIONS_HINT)), write, group("actions", vec![to_report])]),
        lms::card(lab),
    ];
    page(
        lab,
        say::ASSIGNMENT_INTRO,
        &[],
        vec![
            live(own_table),
            live(move || {
                when(task.read().variants && variant.read().seed.is_none() && lab.end() == 0, || variant_prompt(lab))
            }),
            group(
                "split",
                vec![panel("card", say::CHECKLIST, vec![live(score)], vec![live(steps)]), group("column", right)],
            ),
        ],
    )
}

/// The id and name of the last experiment worked on that did not begin as a sample.
fn latest_own_table() -> Option<(String, String)> {
    library::entries().into_iter().find_map(|entry| {
        let cover =
            Document::from_json(Record::parse(&library::text(&entry.id)?).ok()?.document.as_bytes()).ok()?.cover;
        (cover.preset.is_none() || cover.rules.is_task).then_some((entry.id, cover.name))
    })
}

fn variant_prompt(lab: Lab) -> AnyView {
    let take = move |name: &str| {
        if name.trim().is_empty() {
            return Ok(());
        }
        report::change_student(|student| student.name = name.trim().into());
        let document = task::variant(&lab.document(), task::seed_of(name));
        lab.spawn(lab.open_successor(document));
        Ok(())
    };
    group("banner", vec![labelled(tr(say::VARIANT_PROMPT), Field::new(say::YOUR_NAME).bind(lab, String::new, take))])
}
