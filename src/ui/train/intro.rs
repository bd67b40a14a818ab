//! The line above the panels: what to do next, how the run ended, or the guided walk's words.

use crate::engine::refusal::Refusal;
use crate::engine::run::DETAILED_ROWS;
use crate::engine::trace::Outcome as Ending;
use crate::experiment::history::Event;
use crate::experiment::view::Tab;
use crate::text::presets::{BIRDS, without_placeholders};
use crate::text::{log, problems, walk};
use crate::ui::parts;
use crate::ui::prelude::*;

/// The view, or else what the table lacks for training.
pub fn untrainable(lab: Lab, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let obstacle: Memo<Option<Refusal>> =
        Memo::new(move |_| lab.session.read().history().stage().check_trainable().err());
    let content = move || match obstacle.get_untracked() {
        None => view(),
        Some(refusal) => group(
            "empty",
            vec![
                note(problems::refusal(&refusal, lang())),
                group(
                    "actions",
                    vec![
                        Button::new(say::EDIT_TABLE).class("primary").on(move || lab.go(Tab::Data)),
                        Button::named(tr(BIRDS.title).into()).on(move || lab.spawn(lab.open_preset(&BIRDS))),
                    ],
                ),
            ],
        ),
    };
    remount(move || obstacle.get().map_or(0, |refusal| 1 + u64::from(refusal == Refusal::NoFeatures)), content)
}

pub fn past_banner(lab: Lab) -> AnyView {
    group(
        "banner",
        vec![text("", tr(say::IN_THE_PAST)), Button::new(say::TO_LATEST).class("small").on(move || lab.seek(u32::MAX))],
    )
}

pub fn view(lab: Lab) -> AnyView {
    let step = lab.watch(|view| view.walk);
    view! { <div class="intro" aria-live="polite">{live(move || step.get().and_then(|step| walk_banner(lab, step)).unwrap_or_else(|| hint(lab)))}</div> }.into_any()
}

fn hint(lab: Lab) -> AnyView {
    let moment = lab.moment.get();
    if moment.position < lab.end() {
        return past_banner(lab);
    }
    if let Some((tidy, names)) = without_placeholders(moment.table()) {
        let remove = move || lab.report(lab.act(|history| history.edit(tidy.clone())));
        let sentence = fill(say::PLACEHOLDERS_LEFT, &[&names.join(", ")]);
        return group(
            "banner",
            vec![text("", sentence), Button::new(say::REMOVE_PLACEHOLDERS).class("small primary").on(remove)],
        );
    }
    let examine = || Button::new(say::EXAMINE_NEW).class("small").on(move || lab.go(Tab::Examine));
    let (class, sentence, action) =
        match (moment.chapter.trace().and_then(|trace| Some((trace, trace.outcome?))), &moment.chapter.event) {
            (Some((trace, Ending::Learned)), _) => {
                ("banner good", log::ending(trace, Ending::Learned, lang()), examine())
            }
            (Some((trace, ending)), _) => ("banner bad", log::ending(trace, ending, lang()), diagnosis(lab)),
            _ if moment.verdicts.errors == 0 => ("banner good", tr(say::ALL_RECOGNISED).into(), examine()),
            (_, Event::Edited(_)) if moment.position > 0 => {
                ("banner plain", tr(say::TABLE_CHANGED).into(), ().into_any())
            }
            _ => (
                "banner plain",
                tr(say::TRAIN_INTRO).into(),
                Button::new(say::WALK).class("small").on(move || lab.spawn(lab.start_walk())),
            ),
        };
    group(class, vec![text("", sentence), action])
}

/// The cause and the cure. A large table takes long to diagnose, so there it waits to be asked.
fn diagnosis(lab: Lab) -> AnyView {
    let brief = || parts::deferred(lab, || Box::pin(parts::brief_diagnosis()));
    let is_small = lab.table.read().rows.len() <= DETAILED_ROWS;
    group(
        "finding",
        vec![when(is_small, brief), Button::new(say::WHY).class("small").on(move || lab.go(Tab::Diagnosis))],
    )
}

fn walk_banner(lab: Lab, step: usize) -> Option<AnyView> {
    let words = walk::words(step, |position| lab.history().moment(position), lang())?;
    let leave = move || lab.look(|view| (view.walk, view.position) = (None, None));
    let is_last = step + 1 == walk::LENGTH;
    Some(group(
        "banner walk",
        vec![
            text("count", format!("{}/{}", step + 1, walk::LENGTH)),
            text("", words),
            group(
                "actions",
                vec![
                    Button::new(say::PREVIOUS)
                        .class("small")
                        .enabled(move || step > 0)
                        .on(move || lab.walk_to(step.saturating_sub(1))),
                    Button::new(if is_last { say::FINISH } else { say::NEXT })
                        .class("small primary")
                        .on(move || if is_last { leave() } else { lab.walk_to(step + 1) }),
                    Button::icon(Icon::CLOSE, tr(say::LEAVE_WALK)).on(leave),
                ],
            ),
        ],
    ))
}
