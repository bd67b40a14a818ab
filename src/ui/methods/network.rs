//! The neural network, epoch by epoch.

use super::subject::Asked;
use super::{if_fit, reported_page, target_choice};
use crate::charts::{methods as charts, net};
use crate::engine::coding::words::Code;
use crate::engine::learners::Learner;
use crate::engine::learners::network::course::{Course, MOST_EPOCHS, MOST_LAYERS, MOST_NEURONS, Plan, RATES, Trained};
use crate::engine::learners::network::outputs::Outputs;
use crate::jobs::methods::TrainNetwork;
use crate::text::methods::network::{self as words, Working};
use crate::ui::prelude::*;

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || content(lab))
}

fn content(lab: Lab) -> AnyView {
    let (plan, seed, asked) = (lab.section::<Plan>(), lab.seed(), Asked::new(lab));
    let (course, status) = Latest::of(lab, move |lesson| {
        Some(TrainNetwork { table: lesson.table.clone(), plan: plan.get(), seed: seed.get() })
    });
    let steps = Steps::new(lab, move || course.get().map_or(0, |course| course.snapshots.len() - 1));
    let at = move || steps.at.get() as usize;
    let trained = course.then(move |course| Some(Arc::new(course.at(at()))));
    let caption = move |at: u32, _| {
        let [epoch, last] =
            course.get().map_or([0; 2], |course| [course.snapshots[at as usize].epoch, course.end().epoch]);
        fill(say::EPOCH_OF, &[&epoch, &last])
    };
    let diagram = trained.chart(lab, "network", say::DIAGRAM, move |trained, sheet| {
        net::figure(
            &charts::diagram(trained, &asked.get().cells, trained.table(), lang()),
            true,
            sheet.size,
            sheet.palette,
            lang(),
        )
    });
    let curves = course.chart(lab, "curves", say::LEARNING_CURVE, move |course, sheet| {
        let epoch = (!steps.is_at_end()).then(|| course.snapshots[at()].epoch);
        charts::curves(course, epoch, lang()).figure(sheet.size, sheet.palette, lang())
    });
    let summary = course.view(move |course| text("", words::summary(&course, &course.snapshots[at()], lang())));
    let content = vec![
        steps.bar(caption, Vec::new()),
        group("actions wide", controls(lab, plan, course)),
        status,
        group(
            "cards",
            vec![
                card(say::DIAGRAM, vec![diagram, note(tr(say::DIAGRAM_HINT))]),
                card(say::LEARNING_CURVE, vec![curves, summary]),
                answers(lab, plan, trained, asked),
            ],
        ),
        neuron_maps(lab, trained),
        group(
            "cards",
            [card(
                say::EXAMINE_TAB,
                vec![asked.controls(false), trained.view(move |trained| verdict(&trained, asked))],
            )]
            .into_iter()
            .chain(arithmetic(course, trained, asked))
            .collect(),
        ),
    ];
    reported_page(lab, say::NETWORK_INTRO, &["xor", "ring", "iris"], content)
}

fn controls(lab: Lab, plan: Memo<Plan>, course: Latest<Course>) -> Vec<AnyView> {
    let shown_layers = move || {
        let used =
            || Some(course.get()?.last.network.layers.split_last()?.1.iter().map(|layer| layer.neurons).collect());
        let sizes: Vec<String> =
            plan.get().layers.or_else(used).unwrap_or_default().iter().map(usize::to_string).collect();
        if sizes.is_empty() && plan.read().layers.is_some() { "0".into() } else { sizes.join(" ") }
    };
    let set_layers = move |typed: &str| {
        let sizes =
            typed.split([' ', ',', ';', '-', '–', '×', 'x']).filter(|size| !size.is_empty() && typed.trim() != "0");
        let layers: Option<Vec<usize>> = sizes.map(|size| size.parse().ok()).collect();
        let changed =
            layers.map(|layers| Plan { layers: (!typed.trim().is_empty()).then_some(layers), ..plan.get_untracked() });
        let changed =
            changed.filter(Plan::is_sound).ok_or_else(|| fill(say::BAD_LAYERS, &[&MOST_LAYERS, &MOST_NEURONS]))?;
        lab.keep(|plan: &mut Plan| *plan = changed);
        Ok(())
    };
    let epochs = move || plan.read().epochs.or_else(|| Some(course.get()?.end().epoch)).unwrap_or(1).into();
    let hold_out = move || {
        check(tr(say::HOLD_OUT), plan.read().hold_out, move |on| lab.keep(|plan: &mut Plan| plan.hold_out = on))
    };
    vec![
        labelled(
            tr(say::HIDDEN_LAYERS),
            Field::new(say::HIDDEN_LAYERS).class("number").bind(lab, shown_layers, set_layers),
        ),
        number_field(
            lab,
            say::RATE,
            RATES,
            move || plan.read().rate,
            move |rate| lab.keep(|plan: &mut Plan| plan.rate = rate),
        ),
        number_field(lab, say::EPOCHS, 1.0..=MOST_EPOCHS.into(), epochs, move |epochs| {
            lab.keep(|plan: &mut Plan| plan.epochs = Some(epochs as u32))
        }),
        seed_field(lab),
        target_choice(lab, Memo::new(move |_| plan.read().target), |lab, target| {
            lab.keep(|plan: &mut Plan| plan.target = target)
        }),
        live(move || when(lab.table.read().target(plan.read().target).is_none(), || output_coding(lab, &plan.get()))),
        live(hold_out),
        super::restore_defaults(lab, plan),
    ]
}

fn output_coding(lab: Lab, plan: &Plan) -> AnyView {
    let (codes, current) = (
        [&[say::ONE_PER_CLASS][..], &Code::ALL.map(labels::code)].concat(),
        plan.code.map_or(0, |code| code as usize + 1),
    );
    let set_code = move |at: usize| lab.keep(|plan: &mut Plan| plan.code = at.checked_sub(1).map(|at| Code::ALL[at]));
    let set_strict = move |at: usize| lab.keep(|plan: &mut Plan| plan.strict = at == 0);
    let decoding =
        || phrase_choice(say::DECODING, &[say::STRICTLY, say::TO_NEAREST], usize::from(!plan.strict), set_strict);
    vec![phrase_choice(say::OUTPUTS, &codes, current, set_code), when(plan.code.is_some(), decoding)].into_any()
}

/// The regions of the classes, or the predicted numbers.
fn answers(lab: Lab, plan: Memo<Plan>, trained: Latest<Arc<Trained>>, asked: Asked) -> AnyView {
    let lesson = lab.lesson();
    let target = Memo::new(move |_| lesson.read().table.target(plan.read().target));
    let classifier = trained
        .then(|trained| (!matches!(trained.outputs, Outputs::Number { .. })).then(|| Arc::<Trained>::clone(trained)));
    let view = move || match target.get_untracked() {
        None => asked.map(classifier, |trained| Arc::<Trained>::clone(trained), Arc::new(|_, _, _| ())),
        Some(_) => {
            let draw = move |sheet: Sheet| {
                let trained = trained.get()?;
                let Outputs::Number { feature, .. } = trained.outputs else { return None };
                Some(charts::predictions(&trained, feature, trained.table(), sheet.size, sheet.palette, lang()))
            };
            card(
                say::PREDICTED_AND_TRUE,
                vec![Chart::still("predictions", tr(say::PREDICTED_AND_TRUE).into(), draw).view(lab)],
            )
        }
    };
    remount(move || target.get().is_some().into(), view)
}

fn neuron_maps(lab: Lab, trained: Latest<Arc<Trained>>) -> AnyView {
    let lesson = lab.lesson();
    let is_flat = Memo::new(move |_| lesson.read().coding.free_inputs() == 2);
    let flat = trained.then(move |trained| is_flat.get().then(|| Arc::<Trained>::clone(trained)));
    let maps = move || {
        let chart = flat.chart(lab, "neurons", say::NEURON_MAPS, |trained, sheet| {
            charts::neuron_maps(trained, trained.lesson(), sheet.size, sheet.palette, lang())
        });
        card(say::NEURON_MAPS, vec![chart, note(tr(say::NEURON_MAPS_HINT))])
    };
    remount(move || is_flat.get().into(), move || when(is_flat.get_untracked(), maps))
}

fn verdict(trained: &Found<Arc<Trained>>, asked: Asked) -> AnyView {
    let (cells, table) = (asked.get().cells, trained.table());
    let signals = trained.listen(&cells);
    let answer = match trained.outputs.value(signals.answer()) {
        Some(value) => text("", numbers::brief(value, lang())),
        None => class_tag(table, trained.verdict(&cells)),
    };
    let names = words::names(trained, table, lang()).pop().unwrap_or_default();
    let output =
        |(name, &y): (String, &f32)| vec![text("", name), bar(y.into(), numbers::rounded(y.into(), 3, lang()))];
    let outputs = names.into_iter().zip(signals.answer()).map(output).collect();
    vec![
        asked.headline(answer),
        crate::ui::widgets::table("plain", tr(say::OUTPUT), vec![text("", tr(say::OUTPUT)), text("", "y")], outputs),
    ]
    .into_any()
}

fn arithmetic(course: Latest<Course>, trained: Latest<Arc<Trained>>, asked: Asked) -> [AnyView; 2] {
    let working = trained.then(move |trained| {
        let examined = asked.get();
        Some(Working::new(trained, course.get()?.rate, trained.table(), examined.row, &examined.cells, lang()))
    });
    let neurons = working.view(|working| {
        vec![
            grid(say::ONE_EXAMPLE, working.neurons()),
            note(tr(if working.is_taught() { say::DELTA_HINT } else { say::NO_TARGET })),
        ]
        .into_any()
    });
    let chosen: RwSignal<usize> = RwSignal::new(0);
    let weights = working.view(move |working| {
        let listed = working.listed();
        let at = chosen.get().min(listed.len() - 1);
        let weights = grid(say::NEURON_WEIGHTS, working.weights(listed[at].0, listed[at].1));
        let list =
            choice(tr(say::NEURON), listed.into_iter().map(|(.., name)| name).collect(), at, move |at| chosen.set(at));
        vec![labelled(tr(say::NEURON), list), weights].into_any()
    });
    [card(say::ONE_EXAMPLE, vec![neurons]), card(say::NEURON_WEIGHTS, vec![weights])]
}
