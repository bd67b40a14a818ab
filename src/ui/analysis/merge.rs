//! Merging the open experiment's matrix with another's.

use crate::engine::analysis::merge::{System, merge};
use crate::engine::examination::Verdicts;
use crate::engine::matrix::Matrix;
use crate::experiment::record::Record;
use crate::experiment::stage::{Lesson, Stage};
use crate::platform::library;
use crate::text::numbers::Figures;
use crate::text::presets::Preset;
use crate::ui::lab::preset_document;
use crate::ui::prelude::*;
use crate::ui::train::{controls, untrainable};

/// Presets that can be merged in when there is no second experiment. They are trained with the defaults.
const PRESETS: [&str; 3] = ["birds", "vehicles", "animals"];

#[derive(Clone)]
enum Partner {
    Stored(String),
    Preset(&'static Preset),
}

async fn trained(lab: Lab, partner: Partner) -> Outcome<Stage> {
    match partner {
        Partner::Stored(id) => {
            let (_working, text) = (lab.begin(say::OPENING)?, library::text(&id).unwrap_or_default());
            Ok(lab.replay(&lab.read_stored(&Record::parse(&text)?).await?.0).await?.history().stage().clone())
        }
        Partner::Preset(preset) => {
            let mut history = preset_document(preset, lang()).await?.begin()?;
            lab.train_draft(&mut history, None).await?;
            Ok(history.stage().clone())
        }
    }
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let stored = library::entries()
            .into_iter()
            .filter(|entry| entry.id != lab.open_id())
            .filter_map(|entry| Some((entry.heading.ok()?.name, Partner::Stored(entry.id))));
        let own_preset = lab.session.read_untracked().cover.preset.clone();
        let presets = PRESETS.into_iter().filter(|key| own_preset.as_deref() != Some(key)).filter_map(Preset::find);
        let (names, partners): (Vec<String>, Vec<Partner>) = stored
            .chain(presets.map(|preset| (fill(say::PRESET_NAMED, &[&tr(preset.title)]), Partner::Preset(preset))))
            .unzip();
        let other: RwSignal<Option<Stage>> = RwSignal::new(None);
        let choose = move |at: usize| {
            let partner = partners[at].clone();
            lab.spawn(async move { trained(lab, partner).await.map(|stage| drop(other.try_set(Some(stage)))) });
        };
        choose(0);
        let result = move || {
            other.get().map_or(().into_any(), |other| {
                result(lab.history().stage(), &other)
                    .unwrap_or_else(|complaint| group("banner bad", vec![text("", complaint.0)]))
            })
        };
        let picker = labelled(tr(say::MERGE_WITH), choice(tr(say::MERGE_WITH), names, 0, choose));
        page(
            lab,
            say::MERGE_INTRO,
            &["birds"],
            vec![controls::untrained_banner(lab), group("actions", vec![picker]), live(result)],
        )
    })
}

fn result(own: &Stage, other: &Stage) -> Outcome<AnyView> {
    let merged = merge([own, other].map(|stage| System {
        table: stage.table(),
        coding: &stage.lesson.coding,
        matrix: &stage.matrix,
    }))?;
    let (lesson, matrix) = (Arc::new(Lesson::new(Arc::new(merged.table), merged.coding)), merged.matrix);
    let (examples, first_rows) = (lesson.examples(), own.table().rows.len());
    let verdicts = Verdicts::of(&matrix, &examples);
    let wrong_in_first = verdicts.wrong_rows(&examples).filter(|&row| row < first_rows).count();
    let line = |(title, stage, wrong): (_, &Stage, usize)| {
        vec![text("", tr(title)), text("", stage.verdicts.errors.to_string()), text("strong", wrong.to_string())]
    };
    let lines =
        [(say::THIS_TABLE, own, wrong_in_first), (say::OTHER_TABLE, other, verdicts.errors as usize - wrong_in_first)]
            .map(line);
    let shared_features =
        own.table().used_features().count() + other.table().used_features().count() - lesson.table.features.len();
    let shared_classes = own.table().classes.len() + other.table().classes.len() - lesson.table.classes.len();
    let (shown, rows) = (lesson.table.clone(), examples.rows());
    let cells = move |row: usize| {
        let mark = when(shown.class_of(row).is_some(), || right_or_wrong(!verdicts.is_wrong(&examples, row)));
        vec![
            text("", labels::row(&shown, row, lang())),
            text("note", tr(if row < first_rows { say::THIS_TABLE } else { say::OTHER_TABLE })),
            class_tag(&shown, verdicts.winner(row)),
            mark,
        ]
    };
    let examination = vec![
        table("plain", tr(say::ERRORS), titles(&[say::TABLE, say::ERRORS_ALONE, say::ERRORS_MERGED]), lines.into()),
        note(if other.is_taught() {
            fill(say::MATCHED, &[&shared_features, &shared_classes])
        } else {
            tr(say::OTHER_UNTRAINED).into()
        }),
        Rows::plain(
            tr(say::ALL_EXAMPLES),
            titles(&[say::EXAMPLE, say::TABLE, say::VERDICT, say::RESULT]),
            Arc::new(move || rows),
            Arc::new(cells),
        ),
    ];
    Ok(group(
        "cards",
        vec![card(say::EXAMINE_TAB, examination), card(say::MERGED_MATRIX, vec![weights(lesson, matrix)])],
    ))
}

fn weights(lesson: Arc<Lesson>, matrix: Matrix) -> AnyView {
    let (figures, inputs) = (Figures::for_matrix(&matrix, 1.0, lang()), matrix.inputs());
    let headings = titles(&[say::INPUT])
        .into_iter()
        .chain((0..matrix.classes()).map(|class| class_tag(&lesson.table, Some(class))))
        .collect();
    let cells = move |input: usize| {
        let weights = (0..matrix.classes()).map(|class| figures.text(matrix.weight(input, class)));
        [labels::input(&lesson, lesson.coding.inputs[input], lang())]
            .into_iter()
            .chain(weights)
            .map(|words| text("", words))
            .collect()
    };
    Rows::plain(tr(say::MERGED_MATRIX), headings, Arc::new(move || inputs), Arc::new(cells))
}
