//! The rarer settings of training.

use crate::engine::refusal::Refusal;
use crate::engine::settings::{Correct, Punish, Settings, Start};
use crate::text::Phrase;
use crate::ui::prelude::*;

fn whole(text: &str) -> Option<u32> {
    numbers::parse(text).filter(|number| f64::from(*number as u32) == *number).map(|number| number as u32)
}

pub fn view(lab: Lab) -> AnyView {
    // A refused choice must be put back, though nothing has changed.
    let refused = Trigger::new();
    let choices = move || {
        refused.track();
        let (settings, table) = (lab.settings.get(), lab.table.get());
        let pick = |label: Phrase, options: &[Phrase], chosen: usize, apply: fn(&mut Settings, usize)| {
            phrase_choice(label, options, chosen, move |at| {
                lab.report(lab.set(|settings| apply(settings, at)).inspect_err(|_| refused.notify()))
            })
        };
        let switch = |label: Phrase, on: bool, apply: fn(&mut Settings, usize)| {
            pick(label, &[say::OFF, say::ON], on.into(), apply)
        };
        let automatic = |label: Phrase, on: Option<bool>, by_table: bool, apply: fn(&mut Settings, usize)| {
            pick(
                label,
                &[say::OFF, say::ON, if by_table { say::AUTO_ON } else { say::AUTO_OFF }],
                on.map_or(2, usize::from),
                apply,
            )
        };
        let default = Settings::default();
        group(
            "form",
            vec![
                pick(say::CORRECT, &[say::ON_MISTAKES, say::ALWAYS], settings.correct as usize, |s, at| {
                    s.correct = [Correct::Mistakes, Correct::Always][at]
                }),
                pick(say::PUNISH, &[say::ALL_OTHERS, say::RIVALS_ONLY], settings.punish as usize, |s, at| {
                    s.punish = [Punish::Others, Punish::Rivals][at]
                }),
                note(tr(say::RIVALS_HINT)),
                switch(say::CLIP, settings.clip, |s, at| s.clip = at == 1),
                switch(say::PRODUCTS, settings.products, |s, at| s.products = at == 1),
                automatic(say::CONSTANT, settings.constant, default.has_constant(&table), |s, at| {
                    s.constant = (at < 2).then_some(at == 1)
                }),
                automatic(say::SHUFFLE, settings.shuffle, default.shuffles(&table), |s, at| {
                    s.shuffle = (at < 2).then_some(at == 1)
                }),
                switch(say::SCALE, settings.scale, |s, at| s.scale = at == 1),
                pick(say::START, &[say::ZEROS, say::RANDOM_WEIGHTS], settings.start as usize, |s, at| {
                    s.start = [Start::Zero, Start::Random][at]
                }),
            ],
        )
    };
    let seed = Field::new(say::SEED).numeric().bind(
        lab,
        move || lab.settings.get().seed.to_string(),
        move |text| {
            let seed = whole(text).ok_or(say::NEEDS_WHOLE)?;
            lab.set(|settings| settings.seed = seed)
        },
    );
    let passes = Field::new(say::PASS_LIMIT).numeric().bind(
        lab,
        move || lab.history().rule().pass_limit.to_string(),
        move |text| {
            let passes = if text.trim().is_empty() { None } else { Some(whole(text).ok_or(Refusal::NoPasses)?) };
            lab.set(|settings| settings.passes = passes)
        },
    );
    group(
        "stack",
        vec![
            live(choices),
            group("form", vec![labelled(tr(say::SEED), seed), labelled(tr(say::PASS_LIMIT), passes)]),
            note(tr(say::SETTINGS_HINT)),
            Button::new(say::RESTORE_DEFAULTS).on(move || lab.report(lab.set_settings(Settings::default()))),
        ],
    )
}
