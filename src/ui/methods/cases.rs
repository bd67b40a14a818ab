//! Case-based reasoning: the six stages of its cycle.

use super::subject::Asked;
use super::{if_fit, reported_page, target_choice};
use crate::engine::cell::Cell;
use crate::engine::learners::Learner;
use crate::engine::learners::cases::{Alternative, Cases, MOST_WEIGHT, Plan, adapted};
use crate::engine::table::Feature;
use crate::jobs::methods::{KeepCases, LeaveOneOut};
use crate::text::Phrase;
use crate::text::methods::cases as words;
use crate::ui::prelude::*;

const STAGES: [Phrase; 6] =
    [say::CASE_DESCRIBE, say::CASE_MATCH, say::CASE_SELECT, say::CASE_ADAPT, say::CASE_VERIFY, say::CASE_STORE];

#[derive(Clone, Copy)]
struct Cycle {
    lab: Lab,
    plan: Memo<Plan>,
    asked: Asked,
    target: Memo<Option<usize>>,
    cases: Latest<Arc<Cases>>,
    alternatives: Latest<Vec<Alternative>>,
    /// The student's correction of the answer: a class's index, or a number.
    corrected: RwSignal<Option<f64>>,
}

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || content(lab))
}

fn content(lab: Lab) -> AnyView {
    let (plan, asked, lesson) = (lab.section::<Plan>(), Asked::new(lab), lab.lesson());
    let target = Memo::new(move |_| lesson.read().table.target(plan.read().target));
    let matching = Memo::new(move |_| Plan { threshold: 0, ..plan.get() });
    let (cases, status) =
        Latest::of(lab, move |lesson| Some(KeepCases { table: lesson.table.clone(), plan: matching.get() }));
    let alternatives = cases.then(move |cases| {
        let examined = asked.get();
        let mut alternatives = cases.alternatives(&examined.cells, f64::from(plan.read().threshold) / 100.0);
        alternatives.retain(|own| Some(own.row) != examined.row);
        Some(alternatives)
    });
    let cycle = Cycle { lab, plan, asked, target, cases, alternatives, corrected: RwSignal::new(None) };
    Effect::new(move || drop((alternatives.get(), cycle.corrected.set(None))));
    let steps = Steps::new(lab, || STAGES.len() - 1);
    let stage = |at: usize, body: Vec<AnyView>| {
        view! { <div class="column stage" inert=move || (steps.at.get() as usize).lt(&at)>{card(STAGES[at], body)}</div> }.into_any()
    };
    let for_map = cases.then(move |cases| target.get().is_none().then(|| Arc::new(cases.for_map())));
    let thinned = for_map.view(move |some| {
        when(cases.get().is_some_and(|all| all.size() > some.size()), || {
            note(fill(say::MAP_OF_SOME_CASES, &[&some.size()]))
        })
    });
    let map = move || {
        when(target.get_untracked().is_none(), || {
            asked.map(for_map, |cases| Arc::<Cases>::clone(cases), Arc::new(|_, _, _| ()))
        })
    };
    let set_threshold = move |threshold: f64| lab.keep(|plan: &mut Plan| plan.threshold = threshold as u8);
    let controls = vec![
        number_field(lab, say::LEAST_CONFIDENCE, 0.0..=100.0, move || plan.read().threshold.into(), set_threshold),
        target_choice(lab, Memo::new(move |_| plan.read().target), |lab, target| {
            lab.keep(|plan: &mut Plan| plan.target = target)
        }),
    ];
    let content = vec![
        steps.bar(|at, _| tr(STAGES[at as usize]).into(), controls),
        status,
        group(
            "cards",
            vec![stage(0, vec![asked.controls(true)]), stage(1, cycle.matching()), stage(2, vec![cycle.selection()])],
        ),
        group(
            "cards",
            vec![
                group(
                    "column",
                    vec![
                        stage(3, vec![cycle.adaptation()]),
                        stage(4, vec![cycle.verification()]),
                        stage(5, vec![cycle.storing()]),
                    ],
                ),
                group("column", vec![remount(move || target.get().is_some().into(), map), thinned]),
            ],
        ),
    ];
    reported_page(lab, say::CASES_INTRO, &["birds", "animals", "iris"], content)
}

impl Cycle {
    fn matching(self) -> Vec<AnyView> {
        let Cycle { lab, plan, target, cases, .. } = self;
        let field = move |(_, feature): (usize, &Feature)| {
            let (id, label) = (feature.id, fill(say::WEIGHT_OF, &[&feature.name]));
            let commit = move |typed: &str| {
                let weight = numbers::parse(typed).filter(|weight| (0.0..=MOST_WEIGHT).contains(weight));
                let weight = weight.ok_or_else(|| fill(say::NEEDS_NUMBER_IN, &[&0, &MOST_WEIGHT]))?;
                lab.keep(|plan: &mut Plan| {
                    plan.weights.retain(|(other, _)| *other != id);
                    plan.weights.extend((weight != 1.0).then_some((id, weight)));
                });
                Ok(())
            };
            let field = Field::named(move || label.clone()).numeric().bind(
                lab,
                move || numbers::exact(plan.read().weight(id), lang()),
                commit,
            );
            group("tag", vec![text("", &feature.name), field])
        };
        let weights = move || {
            group(
                "codes",
                lab.table.read().used_features().filter(|(at, _)| Some(*at) != target.get()).map(field).collect(),
            )
        };
        let (errors, status) = Latest::of(lab, move |_| {
            Some(LeaveOneOut { cases: Arc::clone(&*cases.get().filter(|_| target.get().is_none())?) })
        });
        let errors = errors.view(move |errors| match errors.table().has_one_example_each() {
            true => note(tr(say::ONE_EACH_CASES)),
            false => text("", fill(say::LEFT_OUT_ERRORS, &[&*errors, &errors.table().examples().len()])),
        });
        vec![
            text("strong", tr(say::WEIGHTS)),
            live(weights),
            note(fill(say::RECONSTRUCTED, &[&tr(say::LIKENESS_FORMULA)])),
            errors,
            status,
        ]
    }

    fn selection(self) -> AnyView {
        let compared: RwSignal<usize> = RwSignal::new(0);
        self.alternatives.view(move |alternatives| {
            let (Some(cases), table, cells) = (self.cases.get(), alternatives.table(), self.asked.get().cells) else {
                return ().into_any();
            };
            let at = if compared.get() < alternatives.len() { compared.get() } else { 0 };
            let Some(row) = alternatives.get(at).map(|own| own.row) else { return note(tr(say::NO_CASE)) };
            let amend = |nth: usize, cells: &mut Vec<AnyView>| {
                let Alternative { row, confidence } = alternatives[nth];
                cells[0] = Button::named(labels::row(table, row, lang()))
                    .class("link")
                    .current(nth == at)
                    .on(move || compared.set(nth));
                cells[2] = bar(confidence, numbers::percent(confidence, lang()));
            };
            vec![
                note(fill(say::ALTERNATIVES, &[&numbers::count(alternatives.len(), lang())])),
                group(
                    "short",
                    vec![grid_with(
                        say::CASES,
                        words::alternatives(&alternatives, table, self.target.get(), lang()),
                        &amend,
                    )],
                ),
                text("strong", format!("{} ↔ {}", self.asked.get().name, labels::row(table, row, lang()))),
                group("short", vec![grid(say::LIKENESS, words::comparison(&cases, &cells, row, table, lang()))]),
                text("formula", words::confidence(&cases, &cells, &table.rows[row].cells, lang())),
            ]
            .into_any()
        })
    }

    /// A class's index, or a number.
    fn proposed(self) -> Option<f64> {
        let alternatives = self.alternatives.get()?;
        match self.target.get() {
            Some(feature) => {
                numbers::parse(&numbers::brief(adapted(alternatives.table(), &alternatives, feature)?, lang()))
            }
            None => alternatives.table().class_of(alternatives.first()?.row).map(|class| class as f64),
        }
    }

    fn verified(self) -> f64 {
        self.corrected.get().or_else(|| self.proposed()).unwrap_or(0.0)
    }

    fn adaptation(self) -> AnyView {
        self.alternatives.view(move |alternatives| {
            let (table, target) = (alternatives.table(), self.target.get());
            let answer = match (target, self.proposed()) {
                (Some(_), Some(value)) => text("", numbers::exact(value, lang())),
                (_, class) => class_tag(table, class.map(|class| class as usize)),
            };
            vec![self.asked.headline(answer), text("", words::adaptation(&alternatives, table, target, lang()))]
                .into_any()
        })
    }

    fn verification(self) -> AnyView {
        let correct = move |answer: f64| self.corrected.set(Some(answer));
        let control = self.cases.view(move |cases| match self.target.get() {
            None => class_choice(say::RIGHT_ANSWER, cases.table(), self.verified() as usize, move |class| {
                correct(class as f64)
            }),
            Some(_) => {
                let commit = move |typed: &str| Ok(numbers::parse(typed).map(correct).ok_or(say::NEEDS_NUMBER)?);
                labelled(
                    tr(say::RIGHT_ANSWER),
                    Field::new(say::RIGHT_ANSWER).class("number wide").bind(
                        self.lab,
                        move || numbers::exact(self.verified(), lang()),
                        commit,
                    ),
                )
            }
        });
        vec![control, note(tr(say::VERIFY_HINT))].into_any()
    }

    fn storing(self) -> AnyView {
        let lab = self.lab;
        let store = move || {
            let (mut cells, name, answer) =
                (self.asked.get().cells, lab.view.read().object.name.clone(), self.verified());
            let class = self.target.get().is_none().then_some(answer as usize);
            self.target.get().into_iter().for_each(|feature| cells[feature] = Cell::of(answer));
            let added = lab.edit(|table| {
                table.add_row(&name, class, cells);
                Ok(())
            });
            lab.report(added.map(|()| lab.tell(tr(say::CASE_STORED))));
        };
        let is_latest = move || Arc::ptr_eq(&lab.moment.read().lesson.table, &lab.table.read().0);
        live(move || match self.asked.get().row {
            Some(_) => note(tr(say::ALREADY_A_CASE)),
            None => group(
                "actions",
                vec![
                    Button::new(say::STORE_CASE).class("primary").enabled(is_latest).on(store),
                    note(tr(say::STORE_HINT)),
                ],
            ),
        })
    }
}
