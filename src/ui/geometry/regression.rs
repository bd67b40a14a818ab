//! One equation for all classes: its codes, its check, its level lines and its surface. And the regions as
//! inequalities.

use crate::charts::map::Map;
use crate::charts::relief;
use crate::engine::analysis::regression::{Regression, lead_over, nearest_class};
use crate::experiment::pages::RegressionSetup;
use crate::experiment::stage::Lesson;
use crate::jobs::analysis::Regress;
use crate::text::numbers::Figures;
use crate::text::sums;
use crate::ui::prelude::*;
use crate::ui::train::{controls, figures, map, plane, untrainable};

/// The equation with the number of examples that it gets right, and the lesson and codes that it is for.
type Fit = ((Regression, usize), (Arc<Lesson>, Vec<f64>));

pub fn fitted(lab: Lab) -> (Background<Fit>, Memo<Vec<f64>>) {
    let (lesson, setup) = (lab.lesson(), lab.section::<RegressionSetup>());
    let codes = Memo::new(move |_| setup.read().codes(&lesson.read().table, &lesson.get().0.linear().examples()));
    let fitted = Background::new(move || {
        let (lesson, RegressionSetup { degree, keep_constant, .. }) = (lesson.get().0.linear(), setup.get());
        let job = Regress {
            table: lesson.table.clone(),
            coding: lesson.coding.clone(),
            codes: codes.get(),
            degree,
            keep_constant,
        };
        (!lesson.examples().labelled.is_empty()).then(|| (job, (lesson, codes.get())))
    });
    (fitted, codes)
}

pub fn equation(regression: &Regression) -> String {
    let terms = regression.terms.iter().map(|(factors, coefficient)| (sums::monomial(factors), *coefficient));
    format!("Y = {}", sums::polynomial(terms, Figures { decimals: 3, lang: lang() }))
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let ((fitted, codes), (_, scatter), turn) = (fitted(lab), plane::memos(lab), RwSignal::new(30.0));
        // A result is drawn only over the lesson that it was fitted to.
        let current = move || {
            fitted.get().filter(|done| {
                Arc::ptr_eq(&done.1.0.table, &lab.moment.read().lesson.table)
                    && done.1.0.coding.inputs.len() == lab.moment.read().lesson.coding.linear_inputs()
            })
        };
        let levels: map::Overlay = Arc::new(move |map, figure, frame| {
            drop(current().inspect(|done| relief::draw_levels(figure, frame, map, &done.0.0, &done.1.1, lang())))
        });
        let surface = move |sheet: Sheet| {
            let done = current()?;
            Some(relief::surface(
                &scatter.get()?.0,
                &done.0.0,
                &done.1.1,
                f64::to_radians(turn.get()),
                sheet.size,
                sheet.palette,
                lang(),
            ))
        };
        let surface = vec![
            Chart::still("surface", tr(say::SURFACE_DESCRIPTION).into(), surface).view(lab),
            slider(say::TURN, [-180, 180], Arc::new(move || turn.get()), Arc::new(move |angle| turn.set(angle))),
        ];
        let regions = map::panel_for(
            lab,
            say::REGIONS,
            Arc::new(move |scatter| Some(Map::new(scatter, lab.moment.read().classifier(), None))),
            levels,
        );
        page(
            lab,
            say::REGRESSION_INTRO,
            &["birds", "iris"],
            vec![
                group(
                    "cards",
                    vec![
                        card(say::EQUATION, vec![setup(lab, codes), fitted.view(|done| summary(&done.0.0, &done.1.0))]),
                        regions,
                        card(say::SURFACE, surface),
                    ],
                ),
                group(
                    "cards",
                    vec![
                        card(say::CHECK, vec![live(move || fitted.get().map_or(().into_any(), check_rows))]),
                        inequalities(lab),
                    ],
                ),
            ],
        )
    })
}

fn setup(lab: Lab, codes: Memo<Vec<f64>>) -> AnyView {
    let (lesson, setup) = (lab.lesson(), lab.section::<RegressionSetup>());
    let fields = move || {
        let table = lesson.read().table.clone();
        let field = |(index, class): (usize, &crate::engine::table::Class)| {
            let (id, label) = (class.id, fill(say::CODE_OF, &[&class.name]));
            let value = move || codes.read().get(index).map(|code| numbers::exact(*code, lang())).unwrap_or_default();
            let field = Field::named(move || label.clone()).class("number").bind(lab, value, move |typed| {
                let code = numbers::parse(typed).ok_or(say::NEEDS_NUMBER)?;
                lab.keep(|setup: &mut RegressionSetup| {
                    setup.codes =
                        setup.codes.iter().copied().filter(|(other, _)| *other != id).chain([(id, code)]).collect()
                });
                Ok(())
            });
            group("tag", vec![class_tag(&table, Some(index)), field])
        };
        group("codes", table.classes.iter().enumerate().map(field).collect())
    };
    let options = move || {
        let degrees = [tr(say::AUTO), "1", "2", "3"].map(String::from).into();
        let set_degree = move |at: usize| lab.keep(|setup: &mut RegressionSetup| setup.degree = (at > 0).then_some(at));
        group(
            "actions",
            vec![
                Button::new(say::SUGGESTED_CODES)
                    .class("small")
                    .on(move || lab.keep(|setup: &mut RegressionSetup| setup.codes.clear())),
                labelled(
                    tr(say::DEGREE),
                    choice(tr(say::DEGREE), degrees, setup.read().degree.unwrap_or(0), set_degree),
                ),
                check(tr(say::KEEP_CONSTANT), setup.read().keep_constant, move |keep| {
                    lab.keep(|setup: &mut RegressionSetup| setup.keep_constant = keep)
                }),
            ],
        )
    };
    vec![live(fields), live(options)].into_any()
}

fn summary(regression: &Regression, lesson: &Lesson) -> AnyView {
    let is_used = |input: &usize| regression.terms.iter().any(|(factors, _)| factors.contains(input));
    let key = (0..lesson.coding.free_inputs()).filter(is_used).map(|input| {
        format!("{}: {}", sums::symbol(input), sums::definition(lesson, lesson.coding.inputs[input], lang()))
    });
    let remarks = [
        (!regression.is_exact(), fill(say::INEXACT, &[&numbers::brief(regression.miss, lang())])),
        (regression.degree > 1, fill(say::DEGREE_RAISED, &[&regression.degree])),
        (
            regression.rank < regression.terms.len(),
            fill(say::UNDERDETERMINED, &[&regression.terms.len(), &regression.rank]),
        ),
        (regression.cut, tr(say::TERMS_CUT).into()),
        (regression.rows < lesson.examples().labelled.len(), fill(say::FITTED_ON, &[&regression.rows])),
    ];
    let remarks = remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| text("cause", remark));
    group(
        "stack",
        [text("formula strong", equation(regression)), note(key.collect::<Vec<String>>().join("; "))]
            .into_iter()
            .chain(remarks)
            .collect(),
    )
}

fn check_rows(done: Arc<Fit>) -> AnyView {
    let (examples, shown) = (done.1.0.examples(), done.clone());
    let (rows, score) = (examples.rows(), fill(say::RIGHT_OF, &[&done.0.1, &examples.labelled.len()]));
    let cells = move |row: usize| {
        let ((regression, _), (lesson, codes)) = &*shown;
        let (value, class) = (regression.value(&examples.dense(row)), examples.class(row));
        let code = class.map_or(String::new(), |class| numbers::exact(codes[class], lang()));
        let nearest = nearest_class(value, codes);
        let mark = when(class.is_some(), || right_or_wrong(nearest == class));
        vec![
            text("", labels::row(&lesson.table, row, lang())),
            text("", code),
            text("", numbers::rounded(value, 3, lang())),
            class_tag(&lesson.table, nearest),
            mark,
        ]
    };
    let headings = titles(&[say::EXAMPLE, say::CODE, say::EQUATION_GIVES, say::NEAREST_CODE, say::RESULT]);
    vec![note(score), Rows::plain(tr(say::CHECK), headings, Arc::new(move || rows), Arc::new(cells))].into_any()
}

fn inequalities(lab: Lab) -> AnyView {
    let (lesson, chosen) = (lab.lesson(), RwSignal::new(0));
    let list = move || {
        let moment = lab.moment.get();
        let (own, class) = (moment.table(), usize::min(chosen.get(), moment.matrix.classes().saturating_sub(1)));
        let row = |rival: usize| {
            let (mut weights, constant) = lead_over(&moment.matrix, &moment.examples, [class, rival]);
            let constant =
                constant + moment.lesson.coding.constant().map_or(0.0, |input| std::mem::take(&mut weights[input]));
            let left = sums::equation(&weights, &moment.lesson.coding.inputs, figures(&moment));
            vec![class_tag(own, Some(rival)), text("formula", format!("{left} > {}", figures(&moment).text(-constant)))]
        };
        table(
            "plain equations",
            tr(say::INEQUALITIES),
            titles(&[say::BEATS, say::WHERE]),
            (0..own.classes.len()).filter(|&rival| rival != class).map(row).collect(),
        )
    };
    let picker =
        move || class_choice(say::CLASS, &lesson.read().table, chosen.get_untracked(), move |class| chosen.set(class));
    card(
        say::INEQUALITIES,
        vec![controls::untrained_banner(lab), live(picker), live(list), note(tr(say::INEQUALITIES_HINT))],
    )
}
