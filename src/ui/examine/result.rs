//! The verdict on a new object, what decided it, and teaching the system better.

use crate::engine::examination::deciding_inputs;
use crate::experiment::moment::Moment;
use crate::text::log;
use crate::ui::prelude::*;
use crate::ui::train::{Examined, demons, figures};

const MOST_DECIDING: usize = 6;

pub fn panel(lab: Lab, examined: Memo<(Arc<Moment>, Examined)>) -> AnyView {
    let (true_class, lesson) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let outcome = move || {
        let (moment, examined) = examined.get();
        let (table, object, demons) =
            (moment.table(), lab.view.read().object.clone(), moment.matrix.examine(&examined.inputs));
        let mut parts = vec![
            group(
                "headline tag",
                vec![
                    when(demons.winner().is_some(), || marker(demons.winner())),
                    text("", demons.winner().map_or(tr(say::NOT_RECOGNISED), |class| table.parent_of(class))),
                ],
            ),
            text("", demons::verdict(&moment, &examined.name, &demons)),
        ];
        parts.extend(object.guess.and_then(|id| table.class_index(id)).map(|guess| {
            note(fill(
                if Some(guess) == demons.winner() { say::GUESS_AGREES } else { say::GUESS_DIFFERS },
                &[&table.classes[guess].name],
            ))
        }));
        parts.extend(
            table
                .twin_of(&object.cells(table))
                .map(|row| note(fill(say::SAME_AS_ROW, &[&labels::row(table, row, lang())]))),
        );
        if let (Some(winner), Some(&second)) = (demons.winner(), demons.ranking().get(1)) {
            parts.push(deciding(&moment, &examined.inputs, winner, second));
        }
        parts.into_any()
    };
    let classes = move || {
        let options: Vec<AnyView> = lab
            .table
            .read()
            .classes
            .iter()
            .map(|class| view! { <option value=class.name.clone() /> }.into_any())
            .collect();
        view! { <datalist id="true-classes">{options}</datalist> }.into_any()
    };
    let class = Field::new(say::TRUE_CLASS).list("true-classes".into()).placeholder(tr(say::CLASS_OR_NEW)).bind(
        lab,
        move || true_class.try_get().unwrap_or_default(),
        move |name| {
            true_class.try_set(name.trim().into());
            Ok(())
        },
    );
    let retrain = move || {
        let class = true_class.get_untracked();
        lab.spawn(async move {
            lesson.try_set(retrain(lab, class).await?);
            Ok(())
        });
    };
    let teaching = group(
        "teaching",
        vec![
            labelled(tr(say::TRUE_CLASS), class),
            live(classes),
            Button::new(say::ADD_AND_RETRAIN).on(retrain),
            view! { <p role="status">{move || lesson.get()}</p> }.into_any(),
        ],
    );
    let outcome = view! { <div class="outcome" tabindex="-1">{live(outcome)}</div> }.into_any();
    crate::ui::widgets::panel("verdict-panel", say::VERDICT, Vec::new(), vec![outcome, teaching])
}

fn deciding(moment: &Moment, inputs: &[f64], winner: usize, second: usize) -> AnyView {
    let (table, figures) = (moment.table(), figures(moment));
    let shares = deciding_inputs(&moment.matrix, inputs, winner, second);
    let row = |&(input, share): &(usize, f64)| {
        let name = labels::input(&moment.lesson, moment.lesson.coding.inputs[input], lang());
        vec![
            text("", name),
            text("", figures.text(share.abs())),
            class_tag(table, Some(if share > 0.0 { winner } else { second })),
        ]
    };
    let headings = [say::DECIDING_FEATURE, say::ADDS, say::IN_FAVOUR_OF].map(|heading| text("", tr(heading)));
    crate::ui::widgets::table(
        "plain",
        tr(say::DECIDING_FEATURE),
        headings.into(),
        shares.iter().take(MOST_DECIDING).map(row).collect(),
    )
}

/// Adds the object to the table and trains, as one action. Returns what came of it.
async fn retrain(lab: Lab, class: String) -> Outcome<String> {
    if class.is_empty() {
        return Err(say::NEEDS_TRUE_CLASS.into());
    }
    let (mut history, object) = (lab.draft()?, lab.view.read_untracked().object.clone());
    let known = history.stage().clone();
    let mut table = crate::engine::table::Table::clone(history.table());
    let class = table.ensure_class(&class);
    table.add_row(&object.name, Some(class), object.cells(&table));
    history.edit(table)?;
    lab.train_draft(&mut history, None).await?;
    lab.commit(history.clone());
    let Some(trace) = history.last().trace() else { return Ok(tr(say::ADDED_NO_TRAINING).into()) };
    Ok(log::retraining(&known, history.stage(), trace, lang()))
}
