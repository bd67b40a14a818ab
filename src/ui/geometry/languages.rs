//! The same knowledge as logic formulas, as threshold neurons and as a ReLU network.

use super::regression::{equation, fitted};
use crate::charts::net::{self, Neuron};
use crate::engine::analysis::logic::{Condition, Formula};
use crate::engine::analysis::neurons::{ThresholdNet, relu_pair};
use crate::engine::analysis::regression::{Regression, nearest_class};
use crate::engine::table::Table;
use crate::experiment::moment::Moment;
use crate::experiment::stage::Lesson;
use crate::jobs::analysis::FindFormulas;
use crate::text::{Phrase, findings, sums};
use crate::ui::prelude::*;
use crate::ui::train::{controls, untrainable};

/// Formulas are derived from, and networks checked on, this many rows.
const SAMPLE: usize = 600;

fn diagram(lab: Lab, name: &'static str, title: Phrase, layers: Vec<Vec<Neuron>>, weighted: bool) -> AnyView {
    let sizes: Vec<String> = layers.iter().map(|layer| layer.len().to_string()).collect();
    let draw = move |sheet: Sheet| Some(net::figure(&layers, weighted, sheet.size, sheet.palette, lang()));
    Chart::still(name, fill(say::NET_DESCRIPTION, &[&tr(title), &sizes.join(", ")]), draw).view(lab)
}

fn checked(right: usize, rows: usize) -> AnyView {
    text(if right == rows { "good" } else { "bad" }, fill(say::CHECKED_ON, &[&right, &rows]))
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let (lesson, chosen) = (lab.lesson(), RwSignal::new(0));
        let class = move |table: &Table| usize::min(chosen.get(), table.classes.len().saturating_sub(1));
        let formulas = Background::new(move || {
            Some((
                FindFormulas { table: lesson.read().table.clone(), rows: lesson.read().examples().sample(SAMPLE) },
                lesson.read().table.clone(),
            ))
        });
        let picker = move || {
            class_choice(say::DRAW_FOR, &lesson.read().table, chosen.get_untracked(), move |class| chosen.set(class))
        };
        let sampled = move || when(lesson.read().table.rows.len() > SAMPLE, || note(fill(say::FITTED_ON, &[&SAMPLE])));
        let cards = vec![
            card(
                say::LOGIC,
                vec![
                    formulas
                        .view(move |done| when(!done.0.is_empty(), || logic(lab, &done.0, &done.1, class(&done.1)))),
                ],
            ),
            card(
                say::THRESHOLD_NET,
                vec![live(move || thresholds(lab, &lab.moment.get(), class(lab.moment.read().table())))],
            ),
            card(say::RELU_NET, vec![fitted(lab).0.view(move |done| relu(lab, &done.0.0, &done.1.0, &done.1.1))]),
        ];
        page(
            lab,
            say::LANGUAGES_INTRO,
            &["birds"],
            vec![
                controls::untrained_banner(lab),
                group("actions", vec![live(picker), live(sampled)]),
                group("cards", cards),
            ],
        )
    })
}

fn logic(lab: Lab, formulas: &[Formula], own: &Table, class: usize) -> AnyView {
    let conjunctions = &formulas[class].conjunctions;
    let mut conditions: Vec<Condition> = Vec::new();
    conjunctions
        .iter()
        .flatten()
        .for_each(|condition| conditions.extend((!conditions.contains(condition)).then_some(*condition)));
    let gate =
        |sign: Phrase, name: &str, weights: Vec<f64>| Neuron { sign: tr(sign).into(), weights, ..Neuron::named(name) };
    let layers = vec![
        conditions.iter().map(|&condition| Neuron::named(findings::condition(condition, own, lang()))).collect(),
        conjunctions
            .iter()
            .map(|all| {
                gate(say::AND, "", conditions.iter().map(|condition| f64::from(all.contains(condition))).collect())
            })
            .collect(),
        vec![gate(say::OR, &own.classes[class].name, vec![1.0; conjunctions.len()])],
    ];
    let row = |(class, formula): (usize, &Formula)| {
        vec![
            class_tag(own, Some(class)),
            text("formula", findings::formula(formula, own, lang())),
            text(if formula.errors == 0 { "good" } else { "bad" }, formula.errors.to_string()),
        ]
    };
    let list = table(
        "plain equations",
        tr(say::LOGIC),
        titles(&[say::CLASS, say::FORMULA, say::ERRORS]),
        formulas.iter().enumerate().map(row).collect(),
    );
    vec![diagram(lab, "logic", say::LOGIC, layers, false), list].into_any()
}

fn thresholds(lab: Lab, moment: &Moment, class: usize) -> AnyView {
    let (table, nets) = (
        moment.table(),
        (0..moment.matrix.classes())
            .map(|class| ThresholdNet::new(&moment.matrix, class))
            .collect::<Vec<ThresholdNet>>(),
    );
    let Some(net) = nets.get(class) else { return ().into_any() };
    let hidden = |(rival, weights): &(usize, Vec<f64>)| Neuron {
        sign: ">0".into(),
        weights: weights.clone(),
        ..Neuron::named(&table.classes[*rival].name)
    };
    let layers = vec![
        moment
            .lesson
            .coding
            .inputs
            .iter()
            .map(|&input| Neuron::named(labels::input(&moment.lesson, input, lang())))
            .collect(),
        net.hidden.iter().map(hidden).collect(),
        vec![Neuron {
            sign: format!(">{}", numbers::exact(net.threshold(), lang())),
            weights: vec![1.0; net.hidden.len()],
            ..Neuron::named(&table.classes[class].name)
        }],
    ];
    let rows = moment
        .examples
        .sample((2_000_000 / (nets.len() * nets.len() * moment.matrix.inputs()).max(1)).clamp(1, SAMPLE));
    let is_right = |row: &&usize| {
        let x = moment.examples.dense(**row);
        nets.iter().enumerate().all(|(class, net)| net.fires(&x) == (moment.examples.class(**row) == Some(class)))
    };
    vec![
        diagram(lab, "thresholds", say::THRESHOLD_NET, layers, true),
        note(tr(say::THRESHOLD_HINT)),
        checked(rows.iter().filter(is_right).count(), rows.len()),
    ]
    .into_any()
}

fn relu(lab: Lab, regression: &Regression, lesson: &Lesson, codes: &[f64]) -> AnyView {
    let name = |factors: &[usize]| match factors {
        [] => "1".into(),
        [input] => labels::input(lesson, lesson.coding.inputs[*input], lang()),
        several => sums::monomial(several),
    };
    let hidden = |sign: f64| Neuron {
        sign: "ReLU".into(),
        weights: regression.terms.iter().map(|(_, coefficient)| sign * coefficient).collect(),
        ..Neuron::default()
    };
    let layers = vec![
        regression.terms.iter().map(|(factors, _)| Neuron::named(name(factors))).collect(),
        vec![hidden(1.0), hidden(-1.0)],
        vec![Neuron { sign: "Σ".into(), weights: vec![1.0, -1.0], ..Neuron::named("Y") }],
    ];
    let examples = lesson.examples();
    let rows = examples.sample(SAMPLE);
    let is_right = |row: &&usize| {
        let [positive, negative] = relu_pair(regression, &examples.dense(**row));
        nearest_class(positive - negative, codes) == examples.class(**row)
    };
    vec![
        diagram(lab, "relu", say::RELU_NET, layers, true),
        text("formula", equation(regression)),
        note(tr(say::RELU_HINT)),
        checked(rows.iter().filter(is_right).count(), rows.len()),
    ]
    .into_any()
}
