//! Do it yourself: the student fills in the next matrix or the demons, and each cell is checked.

use std::cell::Cell;

use crate::engine::matrix::Matrix;
use crate::engine::run::teach;
use crate::experiment::stage::Stage;
use crate::text::numbers::Figures;
use crate::text::{Phrase, slips};
use crate::ui::prelude::*;
use crate::ui::train::untrainable;

/// More cells than this are no exercise to do by hand.
const MOST_CELLS: usize = 200;
const MOST_LISTED: usize = 200;

thread_local! {
    /// What is typed outlasts a look at another page or language. The matrix before and after tells whose it is.
    static DRAFT: Cell<Option<([Matrix; 2], Vec<String>)>> = const { Cell::new(None) };
}

/// One sheet: a matrix, an example, and what the student has typed for each cell.
#[derive(Clone)]
struct Exercise {
    stage: Stage,
    row: usize,
    x: Vec<f64>,
    after: Matrix,
    figures: Figures,
    /// The weights row by row, then the demons.
    typed: RwSignal<Vec<String>>,
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let (chosen, is_matrix): (RwSignal<Option<usize>>, RwSignal<bool>) = (RwSignal::new(None), RwSignal::new(true));
        let sheet = move || {
            lab.log.with(|_| ());
            let (stage, examples) =
                untrack(|| (lab.history().stage().clone(), lab.history().stage().lesson.examples()));
            if examples.inputs * examples.classes > MOST_CELLS || examples.labelled.is_empty() {
                return note(fill(say::TOO_BIG_BY_HAND, &[&MOST_CELLS]));
            }
            let rows: Vec<usize> = examples.labelled.iter().take(MOST_LISTED).map(|&row| row as usize).collect();
            let wrong = || rows.iter().copied().find(|&row| stage.verdicts.is_wrong(&examples, row));
            let row = chosen.get().filter(|row| rows.contains(row)).or_else(wrong).unwrap_or(rows[0]);
            let (names, current) = (
                rows.iter().map(|&row| labels::row(stage.table(), row, lang())).collect(),
                rows.binary_search(&row).unwrap_or(0),
            );
            let mode =
                |label, own: bool| Button::new(label).current(is_matrix.get() == own).on(move || is_matrix.set(own));
            let (mut after, figures) =
                (stage.matrix.clone(), Figures::for_matrix(&stage.matrix, stage.settings.step, lang()));
            teach(&mut after, &examples, row, &stage.settings);
            let old = (0..examples.inputs * examples.classes)
                .map(|at| figures.text(stage.matrix.weight(at / examples.classes, at % examples.classes)));
            let sheet = [stage.matrix.clone(), after.clone()];
            let draft = DRAFT.take().filter(|(own, _)| *own == sheet).map(|(_, typed)| typed);
            let typed =
                RwSignal::new(draft.unwrap_or_else(|| old.chain(vec![String::new(); examples.classes]).collect()));
            Effect::new(move || DRAFT.set(Some((sheet.clone(), typed.get()))));
            let exercise = Exercise { x: examples.dense(row), stage: stage.clone(), row, after, figures, typed };
            let controls = vec![
                group("segments", vec![mode(say::NEXT_MATRIX, true), mode(say::DEMONS, false)]),
                labelled(
                    tr(say::EXAMPLE),
                    choice(tr(say::EXAMPLE), names, current, move |at| chosen.set(Some(rows[at]))),
                ),
            ];
            group("stack", vec![group("actions wide", controls), Arc::new(exercise).view(lab, is_matrix.get())])
        };
        page(lab, say::EXERCISE_INTRO, &[], vec![card(say::DO_IT_YOURSELF, vec![live(sheet)])])
    })
}

impl Exercise {
    fn classes(&self) -> usize {
        self.after.classes()
    }

    /// The demons are the row after the last input's.
    fn place(&self, at: usize) -> String {
        let (input, class) = (
            self.stage.lesson.coding.inputs.get(at / self.classes()),
            &self.stage.table().classes[at % self.classes()].name,
        );
        format!(
            "{}, {class}",
            input.map_or(tr(say::SCORE).into(), |&input| labels::input(&self.stage.lesson, input, lang()))
        )
    }

    fn slip(&self, at: usize, typed: &str) -> Option<Phrase> {
        let (input, class, Some(typed)) = (at / self.classes(), at % self.classes(), numbers::parse(typed)) else {
            return Some(say::NEEDS_NUMBER);
        };
        // The student works from rounded figures, so each of them may be off by half a last digit.
        let digit = if self.x.iter().all(|value| value.fract() == 0.0) { 0.51 } else { self.x.len() as f64 }
            / 10_f64.powi(self.figures.decimals as i32);
        match self.x.get(input) {
            Some(&x) => slips::of_weight(
                typed,
                [&self.stage.matrix, &self.after].map(|matrix| matrix.weight(input, class)),
                x,
                self.stage.settings.step,
                digit,
            ),
            None => slips::of_demon(typed, &self.stage.matrix, &self.x, class, digit),
        }
    }

    fn view(self: Arc<Self>, lab: Lab, is_matrix: bool) -> AnyView {
        let (own, typed, weights) = (self.stage.table(), self.typed, self.x.len() * self.classes());
        let found: RwSignal<Option<Vec<(usize, Phrase)>>> = RwSignal::new(None);
        let field = |at: usize| {
            let (label, place) = (self.place(at), format!("{},{}", at / self.classes(), at % self.classes()));
            let field = Field::named(move || label.clone()).class("number").at(Some(place)).bind(
                lab,
                move || typed.try_with(|typed| typed[at].clone()).unwrap_or_default(),
                move |words| {
                    typed.try_update(|typed| typed[at] = words.into());
                    Ok(())
                },
            );
            let is_slip = move || found.read().iter().flatten().any(|(own, _)| *own == at);
            view! { <span class:slip=is_slip>{field}</span> }.into_any()
        };
        let row = |input: usize| {
            let cells = (input * self.classes()..(input + 1) * self.classes())
                .map(|at| if is_matrix { field(at) } else { text("", typed.read_untracked()[at].clone()) });
            let name = labels::input(&self.stage.lesson, self.stage.lesson.coding.inputs[input], lang());
            [text("", name), text("strong", numbers::brief(self.x[input], lang()))].into_iter().chain(cells).collect()
        };
        let mut rows: Vec<Vec<AnyView>> = (0..self.x.len()).map(row).collect();
        rows.extend((!is_matrix).then(|| {
            [text("strong", tr(say::SCORE)), ().into_any()]
                .into_iter()
                .chain((weights..weights + self.classes()).map(field))
                .collect()
        }));
        let headings = [text("", tr(say::INPUT)), text("", "x")]
            .into_iter()
            .chain((0..self.classes()).map(|class| class_tag(own, Some(class))))
            .collect();
        let grid = table("plain exercise", tr(say::MATRIX), headings, rows);
        let (checker, teller, id) = (self.clone(), self.clone(), own.rows[self.row].id);
        let cells = if is_matrix { 0..weights } else { weights..weights + self.classes() };
        let check = move || {
            found.set(Some(cells.clone().filter_map(|at| Some((at, checker.slip(at, &typed.read()[at])?))).collect()))
        };
        let result = move || match found.get() {
            None => ().into_any(),
            Some(slips) if slips.is_empty() => {
                let apply = || Button::new(say::MAKE_CORRECTION).class("primary").on(move || lab.report(lab.teach(id)));
                group("actions", vec![text("good strong", tr(say::ALL_CELLS_RIGHT)), when(is_matrix, apply)])
            }
            Some(slips) => {
                let lines = slips
                    .iter()
                    .take(6)
                    .map(|(at, slip)| text("cause", format!("{}: {}", teller.place(*at), tr(*slip))));
                group(
                    "stack",
                    [text("bad strong", fill(say::CELLS_WRONG, &[&slips.len()]))].into_iter().chain(lines).collect(),
                )
            }
        };
        let (name, class) = (labels::row(own, self.row, lang()), labels::verdict(own, own.class_of(self.row), lang()));
        let task = if is_matrix {
            fill(say::FILL_MATRIX, &[&name, &class, &numbers::exact(self.stage.settings.step, lang())])
        } else {
            fill(say::FILL_DEMONS, &[&name])
        };
        group(
            "stack",
            vec![
                text("", task),
                view! { <div on:keydown=|event| move_in_grid(&event)>{grid}</div> }.into_any(),
                Button::new(say::CHECK_CELLS).on(check),
                view! { <div role="status">{live(result)}</div> }.into_any(),
            ],
        )
    }
}
