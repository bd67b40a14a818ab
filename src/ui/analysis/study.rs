//! The step study, and the pinned runs.

use crate::charts::studies;
use crate::engine::analysis::study::{PASS_LIMIT, Plan, Study, Trial, settings_for};
use crate::engine::settings::{Punish, STEPS, Settings};
use crate::experiment::pages::{Pin, Pins, StudyPlan};
use crate::experiment::view::Tab;
use crate::jobs::analysis::StudySteps;
use crate::ui::prelude::*;
use crate::ui::train::curve::add_pin;
use crate::ui::train::untrainable;

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let stored = lab.section::<StudyPlan>();
        let plan = Memo::new(move |_| stored.get().0.unwrap_or_default());
        let change = move |change: &dyn Fn(&mut Plan)| {
            let mut changed = plan.get_untracked();
            change(&mut changed);
            if changed.is_sound() {
                lab.keep(|own: &mut StudyPlan| own.0 = Some(changed))
            } else {
                lab.report(Err(say::LEAST_BELOW_MOST.into()))
            }
        };
        // The study sets these itself, so changing them must not start it again.
        let base = Memo::new(move |_| settings_for(lab.settings.get(), 0, 1.0));
        let study = Background::new(move || {
            Some((
                StudySteps { table: lab.table.get().0, settings: base.get(), plan: plan.get() },
                (base.get(), lab.table.read().rows.len()),
            ))
        });
        // A study that has been seen is recorded, for the assignment and its report.
        Effect::new(move || study.get().into_iter().for_each(|_| change(&|_| ())));
        let punish = move || {
            let set =
                move |at: usize| lab.report(lab.set(|settings| settings.punish = [Punish::Others, Punish::Rivals][at]));
            phrase_choice(say::PUNISH, &[say::ALL_OTHERS, say::RIVALS_ONLY], base.get().punish as usize, set)
        };
        let controls = vec![
            number_field(
                lab,
                say::STEP_FROM,
                STEPS,
                move || plan.get().least,
                move |least| change(&|plan| plan.least = least),
            ),
            number_field(
                lab,
                say::STEP_TO,
                STEPS,
                move || plan.get().most,
                move |most| change(&|plan| plan.most = most),
            ),
            number_field(
                lab,
                say::STEP_COUNT,
                2.0..=12.0,
                move || plan.get().steps as f64,
                move |steps| change(&|plan| plan.steps = steps as usize),
            ),
            number_field(
                lab,
                say::SEED_COUNT,
                1.0..=50.0,
                move || plan.get().seeds.into(),
                move |seeds| change(&|plan| plan.seeds = seeds as u32),
            ),
            live(punish),
        ];
        let pins = lab.section::<Pins>();
        let content = vec![
            group("actions wide", controls),
            study.view(move |done| results(lab, &done.0, done.1.0, done.1.1)),
            live(move || pinned(lab, pins.get().0)),
        ];
        page(lab, say::STUDY_INTRO, &["instruments"], content)
    })
}

fn results(lab: Lab, study: &Study, base: Settings, rows: usize) -> AnyView {
    let explanations = [say::ZERO_START_HINT, say::RANDOM_START_HINT, say::CLIPPED_HINT];
    let condition = |(index, &title): (usize, &_)| {
        card(
            title,
            vec![
                Chart::of_lines("study", tr(title), studies::curves(&study.conditions[index], lang())).view(lab),
                note(tr(explanations[index])),
            ],
        )
    };
    let cell = |condition: usize, trial: &Trial| {
        let (step, label) =
            (trial.step, format!("h = {}, {}", numbers::exact(trial.step, lang()), tr(studies::CONDITIONS[condition])));
        let pin = Pin { label: label.clone(), by_pass: true, points: studies::points(trial) };
        let run = move || {
            lab.spawn(async move {
                lab.retrain(None, settings_for(base, condition, step)).await.map(|()| lab.go(Tab::Train))
            })
        };
        group(
            "tag",
            vec![
                text("figure", studies::outcome(trial, study.seeds, lang())),
                Button::icon(Icon::PLAY, fill(say::RUN_THIS, &[&label])).class("small quiet").on(run),
                Button::new(say::PIN)
                    .title(format!("{}: {label}", tr(say::PIN)))
                    .class("small")
                    .on(move || lab.report(add_pin(lab, pin.clone()))),
            ],
        )
    };
    let row = |(at, trial): (usize, &Trial)| {
        [text("", numbers::exact(trial.step, lang()))]
            .into_iter()
            .chain((0..3).map(|condition| cell(condition, &study.conditions[condition][at])))
            .collect()
    };
    let figures = table(
        "plain",
        tr(say::PASSES_AGAINST_STEP),
        titles(&[&[say::STEP_H][..], &studies::CONDITIONS].concat()),
        study.conditions[0].iter().enumerate().map(row).collect(),
    );
    let passes = Chart::of_lines("passes", tr(say::PASSES_AGAINST_STEP), studies::passes(study, lang())).view(lab);
    group(
        "column",
        vec![
            when(study.rows < rows, || note(fill(say::SAMPLED, &[&study.rows, &numbers::count(rows, lang())]))),
            group("cards", studies::CONDITIONS.iter().enumerate().map(condition).collect()),
            card(
                say::PASSES_AGAINST_STEP,
                vec![group("split", vec![figures, passes]), note(fill(say::PASSES_HINT, &[&study.seeds, &PASS_LIMIT]))],
            ),
        ],
    )
}

fn pinned(lab: Lab, pins: Vec<Pin>) -> AnyView {
    let chart = |by_pass: bool| {
        let lines = studies::pins(&pins, by_pass, lang());
        when(!lines.series.is_empty(), || Chart::of_lines("pins", tr(say::PINNED), lines).view(lab))
    };
    let remove = |(index, pin): (usize, &Pin)| {
        Button::named(pin.label.clone())
            .with(Icon::CLOSE)
            .title(fill(say::DELETE_NAMED, &[&pin.label]))
            .class("small")
            .on(move || lab.keep(|pins: &mut Pins| drop(pins.0.remove(index))))
    };
    when(!pins.is_empty(), || {
        card(
            say::PINNED,
            vec![
                group("cards", vec![chart(true), chart(false)]),
                group("actions", pins.iter().enumerate().map(remove).collect()),
            ],
        )
    })
}
