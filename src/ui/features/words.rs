//! Coding words: three codes side by side, what noise does to them, and what they do to accuracy.

use super::scale;
use crate::charts::features as charts;
use crate::engine::coding::words::{Code, Codebook, Tally, nearest};
use crate::engine::learners::code_trial::{CodeTrial, OUTPUTS};
use crate::engine::learners::network::course;
use crate::engine::table::{Feature, Kind};
use crate::experiment::features::WordsSetup;
use crate::jobs::features::TryCodes;
use crate::text::presets::Preset;
use crate::text::{Grid, Phrase, values};
use crate::ui::methods::all_plans;
use crate::ui::methods::subject::Asked;
use crate::ui::prelude::*;

fn is_scale(feature: &Feature) -> bool {
    feature.used && feature.kind.has_values() && (2..=Codebook::MOST_VALUES).contains(&feature.values.len())
}

pub fn tab(lab: Lab) -> AnyView {
    let setup = lab.section::<WordsSetup>();
    let stand_in = Preset::find("ages").map(|preset| preset.document(lang(), "").table.features[0].clone());
    let Some(stand_in) = stand_in.map(RwSignal::new) else { return ().into_any() };
    // The chosen feature, or else the first ordered one, or else the first category; and whether it is the table's.
    let scale: Memo<(Feature, bool)> = Memo::new(move |_| {
        let table = lab.table.get();
        let scales = table.features.iter().filter(|feature| is_scale(feature));
        let own =
            scales.min_by_key(|feature| (Some(feature.id) != setup.read().feature, feature.kind != Kind::Ordered));
        own.map_or_else(|| (stand_in.get(), false), |feature| (feature.clone(), true))
    });
    let from = Memo::new(move |_| setup.read().value.min(scale.read().0.values.len() - 1));
    let set_code = move |code: Code| {
        let (feature, is_own) = scale.get();
        if !is_own {
            return stand_in.update(|feature| feature.code = code);
        }
        lab.report(lab.edit(|table| {
            table
                .features
                .iter_mut()
                .filter(|own| own.id == feature.id)
                .for_each(|own| (own.kind, own.code) = (Kind::Ordered, code));
            Ok(())
        }));
    };
    let draw = move |sheet: Sheet| {
        Some(charts::distances(&scale.get().0, from.get(), lang()).figure(sheet.size, sheet.palette, lang()))
    };
    let set_noise = move |noise: f64| lab.keep(|setup: &mut WordsSetup| setup.noise = noise as u8);
    let noise = Memo::new(move |_| setup.read().noise);
    let rates = vec![
        number_field(lab, say::BIT_NOISE, 0.0..=50.0, move || noise.get().into(), set_noise),
        live(move || error_rates(scale.read().0.values.len(), noise.get(), lab.settings.read().seed)),
    ];
    let is_trainable = Memo::new(move |_| lab.moment.read().chapter.stage.check_trainable().is_ok());
    let content = vec![
        live(move || controls(lab, &scale.get(), set_code)),
        group(
            "split",
            vec![
                card(say::SEMANTIC_SCALE, vec![scale::view(lab, scale, from), note(tr(say::SCALE_HINT))]),
                card(
                    say::HAMMING_AND_MEANING,
                    vec![Chart::still("hamming", tr(say::HAMMING_AND_MEANING).into(), draw).view(lab)],
                ),
            ],
        ),
        group(
            "split reversed",
            vec![
                card(
                    say::FLIP_BITS,
                    vec![live(move || flipping(lab, &scale.get().0, from.get(), setup.get().flipped))],
                ),
                card(say::ERROR_RATES, rates),
            ],
        ),
        remount(
            move || is_trainable.get().into(),
            move || when(is_trainable.get_untracked(), || learning(lab, scale, set_code)),
        ),
    ];
    page(lab, say::WORDS_INTRO, &["ages", "furniture"], content)
}

fn controls(lab: Lab, (feature, is_own): &(Feature, bool), set_code: impl Fn(Code) + Send + Sync + 'static) -> AnyView {
    let (ids, names): (Vec<_>, Vec<String>) =
        lab.table.read().features.iter().filter(|own| is_scale(own)).map(|own| (own.id, own.name.clone())).unzip();
    let current = ids.iter().position(|id| *id == feature.id).unwrap_or(0);
    let choose = move |at: usize| {
        lab.keep(|setup: &mut WordsSetup| (setup.feature, setup.flipped) = (Some(ids[at]), Vec::new()))
    };
    let which = match is_own {
        true => labelled(tr(say::FEATURE), choice(tr(say::FEATURE), names, current, choose)),
        false => text("banner", fill(say::NO_SCALE, &[&Codebook::MOST_VALUES])),
    };
    let code = match feature.kind {
        Kind::Ordered => phrase_choice(say::CODE, &Code::ALL.map(labels::code), feature.code as usize, move |at| {
            set_code(Code::ALL[at])
        }),
        _ => group(
            "actions",
            vec![
                text("note", fill(say::NOT_A_SCALE, &[&feature.name])),
                Button::new(say::MAKE_SCALE).class("small").on(move || set_code(Code::default())),
            ],
        ),
    };
    group("actions wide", vec![which, code])
}

fn flipping(lab: Lab, feature: &Feature, rank: usize, flipped: Vec<u8>) -> AnyView {
    let (book, is_flipped) = (feature.codebook(), |bit: usize| flipped.contains(&(bit as u8)));
    let received = (0..book.bits).filter(|&bit| is_flipped(bit)).fold(book.word(rank), |word, bit| word ^ 1 << bit);
    let button = |bit: usize| {
        let (digit, was_flipped) = (received >> bit & 1, is_flipped(bit));
        Button::named(digit.to_string())
            .title(format!("{}: {digit}", fill(say::BIT_N, &[&(bit + 1)])))
            .current(was_flipped)
            .on(move || {
                lab.keep(|setup: &mut WordsSetup| {
                    if was_flipped {
                        setup.flipped.retain(|own| usize::from(*own) != bit)
                    } else {
                        setup.flipped.push(bit as u8)
                    }
                })
            })
    };
    let (distance, ranks) = nearest(&book.words(), received);
    let names = ranks.iter().map(|&rank| feature.values[rank].as_str()).collect::<Vec<&str>>().join(", ");
    let strict = if distance == 0 { names.clone() } else { tr(say::NO_ANSWER).into() };
    let near = if ranks.len() == 1 { names } else { fill(say::EQUALLY_NEAR, &[&names]) };
    let decoded = Grid::new(
        &[say::DECODING, say::RESULT],
        lang(),
        [vec![tr(say::STRICTLY).into(), strict], vec![tr(say::TO_NEAREST).into(), near]],
    );
    vec![
        note(fill(say::FLIP_HINT, &[&feature.values[rank]])),
        group("segments bit-buttons", (0..book.bits).rev().map(button).collect()),
        grid(say::DECODING, decoded),
    ]
    .into_any()
}

fn error_rates(values: usize, noise: u8, seed: u32) -> AnyView {
    let books = Code::ALL.map(|code| code.for_values(values));
    let (single, noisy) =
        (books.map(Codebook::every_single_slip), books.map(|book| book.through_noise(f64::from(noise) / 100.0, seed)));
    let row = |title: Phrase, cells: [String; 3]| [tr(title).into()].into_iter().chain(cells).collect();
    let shares = |tally: Tally, counts: [usize; 2]| {
        counts.map(|count| numbers::percent(count as f64 / tally.words as f64, lang())).join(" / ")
    };
    let rows = [
        row(say::BITS, books.map(|book| book.bits.to_string())),
        row(say::ONE_SLIP_REJECTED, single.map(|own| fill(say::N_OF, &[&own.rejected, &own.words]))),
        row(say::ONE_SLIP_WORST, single.map(|own| own.worst.to_string())),
        row(say::NOISE_STRICT, noisy.map(|own| shares(own, [own.mistaken, own.rejected]))),
        row(say::NOISE_NEAREST, noisy.map(|own| shares(own, [own.misread, own.tied]))),
    ];
    grid(say::ERROR_RATES, Grid::new(&[&[say::CODE][..], &Code::ALL.map(labels::code)].concat(), lang(), rows))
}

/// The cards that need the open table.
fn learning(lab: Lab, scale: Memo<(Feature, bool)>, set_code: impl Fn(Code) + Copy + Send + Sync + 'static) -> AnyView {
    let (network, asked) = (lab.section::<course::Plan>(), Asked::new(lab));
    let plans = all_plans(lab);
    let ordered = Memo::new(move |_| {
        scale.with(|(feature, is_own)| (*is_own && feature.kind == Kind::Ordered).then_some(feature.id))
    });
    let (trial, status) = Latest::of(lab, move |lesson| {
        Some(TryCodes {
            table: lesson.table.clone(),
            feature: ordered.get().and_then(|id| lesson.table.feature_index(id)),
            plans: plans.get(),
        })
    });
    let line = |name: String, shares: &[f64; 2]| {
        [name].into_iter().chain(shares.map(|share| numbers::percent(share, lang()))).collect()
    };
    let inputs = trial.view(move |trial: Found<CodeTrial>| {
        let name = |at: usize| String::from(tr(labels::code(Code::ALL[at])));
        let figures = Grid::new(
            &[say::CODE, say::MATRIX, say::NETWORK],
            lang(),
            trial.inputs.iter().enumerate().map(|(at, shares)| line(name(at), shares)),
        );
        let pick = |at: usize, cells: &mut Vec<AnyView>| {
            cells.push(chooser(scale.read().0.code == Code::ALL[at], &name(at), move || set_code(Code::ALL[at])))
        };
        when(!trial.inputs.is_empty(), || {
            card(
                say::CODE_AND_ACCURACY,
                vec![grid_with(say::CODE_AND_ACCURACY, figures, &pick), note(tr(say::CODE_ACCURACY_HINT))],
            )
        })
    });
    let outputs = trial.view(move |trial| {
        let name = |at: usize| match OUTPUTS[at] {
            (None, _) => tr(say::ONE_PER_CLASS).into(),
            (Some(code), strict) => {
                format!("{}, {}", tr(labels::code(code)), tr(if strict { say::STRICTLY } else { say::TO_NEAREST }))
            }
        };
        let figures = Grid::new(
            &[say::OUTPUTS, say::RIGHT, say::NO_ANSWER],
            lang(),
            trial.outputs.iter().enumerate().map(|(at, shares)| line(name(at), shares)),
        );
        let pick = |at: usize, cells: &mut Vec<AnyView>| {
            let is_chosen = network.with(|plan| (plan.code, plan.strict || plan.code.is_none()) == OUTPUTS[at]);
            cells.push(chooser(is_chosen, &name(at), move || {
                lab.keep(|plan: &mut course::Plan| (plan.code, plan.strict) = OUTPUTS[at])
            }))
        };
        grid_with(say::CODED_OUTPUTS, figures, &pick)
    });
    let vector = vec![asked.controls(true), live(move || sub_vectors(lab, asked)), note(tr(say::SUB_VECTORS_HINT))];
    group(
        "cards",
        vec![
            card(say::SUB_VECTORS, vector),
            inputs,
            card(say::CODED_OUTPUTS, vec![outputs, note(tr(say::CODED_OUTPUTS_HINT))]),
            status,
        ],
    )
}

fn sub_vectors(lab: Lab, asked: Asked) -> AnyView {
    let (lesson, examined) = (lab.moment.read().lesson.clone(), asked.get());
    let part = |(index, feature): (usize, &Feature)| {
        let own = &examined.inputs[lesson.coding.inputs_of(feature.id)];
        let mut digits: Vec<String> =
            own.iter().take(Codebook::MOST_VALUES).map(|&input| numbers::rounded(input, 2, lang())).collect();
        if feature.kind == Kind::Ordered {
            digits.reverse();
        }
        let value = format!("{}: {}", feature.name, values::text(feature, examined.cells[index], lang()));
        group("sub-vector", vec![text("bits", digits.join(" ")), text("note", value)])
    };
    group("sub-vectors", lesson.table.used_features().take(24).map(part).collect())
}
