//! The diagnosis with its cures, and the lecture's three remedies to use by hand.

use serde_json::json;

use crate::engine::analysis::diagnosis::{Cure, Diagnosis};
use crate::engine::analysis::remedies;
use crate::engine::influence::{NEEDLESS_SHARE, reach};
use crate::engine::settings::Settings;
use crate::engine::table::Table;
use crate::experiment::history::History;
use crate::experiment::view::Tab;
use crate::jobs::analysis::Diagnose;
use crate::platform::script;
use crate::text::{findings, log, paste};
use crate::ui::prelude::*;
use crate::ui::train::{Examined, map, untrainable};

fn diagnosed(lab: Lab) -> Background<(Diagnosis, History)> {
    Background::new(move || {
        lab.log.with(|_| ());
        let history = untrack(|| lab.history());
        history.stage().check_trainable().ok().map(|()| (Diagnose::new(&history, lang()), history))
    })
}

/// The cures that a task's locks leave open.
fn open_cures<'a>(lab: Lab, diagnosis: &'a Diagnosis, history: &History) -> Vec<&'a Cure> {
    let rules = &lab.session.read_untracked().cover.rules;
    diagnosis.cures.iter().filter(|cure| rules.allow(&history.stage().settings, &cure.settings)).collect()
}

fn cure_button(lab: Lab, cure: &Cure, history: &History, class: &'static str) -> AnyView {
    let (cure, (name, _)) = (cure.clone(), findings::cure(cure, history.table(), &history.stage().settings, lang()));
    Button::named(name).class(class).on(move || {
        let retrained = lab.retrain(cure.table.as_deref().cloned(), cure.settings);
        lab.spawn(async move { retrained.await.map(|()| lab.tell(tr(say::CURED))) });
    })
}

/// The first cause and the first cure, for the Train tab's banner.
pub fn brief(lab: Lab) -> AnyView {
    let found = diagnosed(lab);
    live(move || {
        let Some((diagnosis, history)) = found.get().as_deref().cloned() else { return ().into_any() };
        let cause = diagnosis.causes.last().map(|cause| text("", findings::cause(cause, history.table(), lang())));
        cause
            .into_iter()
            .chain(
                open_cures(lab, &diagnosis, &history)
                    .first()
                    .map(|cure| cure_button(lab, cure, &history, "small primary")),
            )
            .collect::<Vec<AnyView>>()
            .into_any()
    })
}

pub async fn for_script(lab: Lab) -> Outcome<wasm_bindgen::JsValue> {
    let history = lab.draft()?;
    history.stage().check_trainable()?;
    let _working = lab.begin(say::COMPUTING)?;
    let Diagnosis { separable, causes, .. } = lab.work(Diagnose::new(&history, lang())).await?;
    Ok(script::reply(&json!({ "separable": separable, "causes": causes })))
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let findings = diagnosed(lab).view(move |found| report(lab, &found.0, &found.1));
        let left = group("column", vec![card(say::DIAGNOSIS, vec![findings]), by_hand(lab)]);
        page(
            lab,
            say::DIAGNOSIS_INTRO,
            &["xor", "storks", "ring"],
            vec![group("split", vec![left, map::panel(lab, Examined::memo(lab, false))])],
        )
    })
}

fn report(lab: Lab, diagnosis: &Diagnosis, history: &History) -> AnyView {
    let (table, settings) = (history.table(), history.stage().settings);
    let verdict = match diagnosis.separable {
        _ if history.stage().verdicts.errors == 0 => say::ALL_RECOGNISED,
        Some(true) if diagnosis.causes.is_empty() => say::WILL_LEARN,
        Some(true) => say::SEPARABLE,
        Some(false) => say::INSEPARABLE,
        None => say::UNDECIDED,
    };
    let ending = history.last().trace().and_then(|trace| Some(note(log::ending(trace, trace.outcome?, lang()))));
    let mut parts: Vec<AnyView> = [text("strong", tr(verdict))].into_iter().chain(ending).collect();
    parts.extend(diagnosis.causes.iter().map(|cause| text("cause", findings::cause(cause, table, lang()))));
    let cure = |cure: &Cure| {
        group("cure", vec![cure_button(lab, cure, history, ""), note(findings::cure(cure, table, &settings, lang()).1)])
    };
    let open = open_cures(lab, diagnosis, history);
    parts.push(when(open.len() < diagnosis.cures.len(), || note(tr(say::CURES_LOCKED))));
    parts.extend(open.into_iter().map(cure));
    parts.push(when(!diagnosis.causes.is_empty(), || {
        note(tr(if diagnosis.cures.is_empty() { say::NO_CURE } else { say::CURES_HINT }))
    }));
    group("stack", parts)
}

fn by_hand(lab: Lab) -> AnyView {
    let (class, parts): (RwSignal<usize>, RwSignal<usize>) = (RwSignal::new(0), RwSignal::new(2));
    let with_constant = move || lab.settings.get_untracked().with_constant(&lab.table.read_untracked());
    let add_feature = move || {
        let added = lab.edit(|table| {
            paste::add_feature(table, lang());
            Ok(())
        });
        lab.report(added.map(|()| lab.go(Tab::Data)));
    };
    let split = move || {
        let mut table = Table::clone(&lab.table.get_untracked());
        let class = class.get_untracked().min(table.classes.len().saturating_sub(1));
        match remedies::split_class(&mut table, class, parts.get_untracked()) {
            true => lab.spawn(lab.retrain(Some(table), with_constant())),
            false => lab.report(Err(say::CANNOT_SPLIT.into())),
        }
    };
    let products = move || {
        let (on, moment) = (lab.settings.get().products, lab.moment.get());
        let toggle = move || lab.spawn(lab.retrain(None, Settings { products: !on, ..with_constant() }));
        let (coding, reach) = (&moment.lesson.coding, |input: usize| reach(&moment.matrix, input));
        let widest = (0..coding.inputs.len()).map(reach).fold(0.0, f64::max);
        let needless: Vec<usize> = (coding.linear_inputs()..coding.inputs.len())
            .filter(|&input| reach(input) < NEEDLESS_SHARE * widest)
            .collect();
        let names =
            needless.iter().take(8).map(|&input| labels::input(&moment.lesson, coding.inputs[input], lang())).collect();
        let hint = if needless.is_empty() {
            tr(say::PRODUCTS_HINT).into()
        } else {
            fill(say::NEEDLESS_TERMS, &[&labels::list(names, needless.len(), lang())])
        };
        group(
            "cure",
            vec![Button::new(if on { say::REMOVE_PRODUCTS } else { say::CURE_PRODUCTS }).on(toggle), note(hint)],
        )
    };
    let split_controls = vec![
        Button::new(say::SPLIT).on(split),
        live(move || {
            class_choice(say::CLASS, &lab.table.get(), class.get_untracked(), move |chosen| class.set(chosen))
        }),
        number_field(
            lab,
            say::SUBCLASSES,
            2.0..=6.0,
            move || parts.get() as f64,
            move |count| parts.set(count as usize),
        ),
    ];
    card(
        say::REMEDIES,
        vec![
            group("cure", vec![Button::new(say::ADD_FEATURE).on(add_feature), note(tr(say::FEATURE_HINT))]),
            group("cure", vec![group("actions", split_controls), note(tr(say::SPLIT_HINT))]),
            live(products),
        ],
    )
}
