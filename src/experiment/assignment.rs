//! The assignment's checklist. It is worked out from what the experiment records, so the desk can work it out anew.

use serde::{Deserialize, Serialize};

use super::document::Examination;
use super::history::{Event, History};
use super::pages::StudyPlan;
use super::sections::{Section, Sections};
use super::stage::Stage;
use super::task::Task;
use super::view::View;
use crate::engine::cell::Cell;
use crate::engine::table::Table;

pub const LEAST_WORDS: usize = 10;
pub const MOST_CONCLUSIONS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Describe,
    ByHand,
    ExamineAll,
    NoErrors,
    Predict,
    Look,
    Conclude,
    Study,
}

impl Step {
    pub const ALL: [Step; 8] = [
        Step::Describe,
        Step::ByHand,
        Step::ExamineAll,
        Step::NoErrors,
        Step::Predict,
        Step::Look,
        Step::Conclude,
        Step::Study,
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conclusions(pub String);

impl Section for Conclusions {
    const KEY: &'static str = "conclusions";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub step: Step,
    pub required: bool,
    /// How much is done, and how much is needed. Describing has two such counts: classes and features.
    pub counts: Vec<[usize; 2]>,
}

impl Item {
    pub fn is_done(&self) -> bool {
        self.counts.iter().all(|[done, needed]| done >= needed)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checklist(pub Vec<Item>);

impl Checklist {
    pub fn new(history: &History, sections: &Sections, view: &View) -> Checklist {
        let (task, stage): (Task, &Stage) = (sections.get(), history.stage());
        let once = |done: bool| vec![[usize::from(done), 1]];
        let counts = |step: Step| match step {
            Step::Describe => described(stage.table())
                .into_iter()
                .zip([task.classes, task.features])
                .map(<[usize; 2]>::from)
                .collect(),
            Step::ByHand => vec![[
                history.chapters().iter().filter(|chapter| matches!(chapter.event, Event::Taught(_))).count(),
                task.by_hand,
            ]],
            Step::ExamineAll => vec![[examined_classes(history), stage.table().classes.len().max(1)]],
            Step::NoErrors => once(stage.is_taught() && stage.verdicts.errors == 0),
            Step::Predict => once(predictions(history).next().is_some()),
            Step::Look => vec![[view.seen.iter().filter(|seen| **seen).count(), view.seen.len()]],
            Step::Conclude => vec![[sections.get::<Conclusions>().0.split_whitespace().count(), LEAST_WORDS]],
            Step::Study => once(sections.get::<StudyPlan>().0.is_some()),
        };
        Checklist(
            Step::ALL.map(|step| Item { step, required: task.required.contains(&step), counts: counts(step) }).into(),
        )
    }

    /// The required steps that are done, and how many there are.
    pub fn tally(&self) -> [usize; 2] {
        [
            self.0.iter().filter(|item| item.required && item.is_done()).count(),
            self.0.iter().filter(|item| item.required).count(),
        ]
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        let [done, required] = self.tally();
        (100 * done).checked_div(required).unwrap_or(100) as u32
    }

    pub fn next(&self) -> Option<&Item> {
        self.0.iter().find(|item| item.required && !item.is_done())
    }
}

/// How many classes and features have something filled in. An empty table's placeholders do not count.
fn described(table: &Table) -> [usize; 2] {
    let is_filled = |cell: Cell, feature: usize| cell.known().is_some() && cell != table.features[feature].blank();
    let mut classes = vec![false; table.classes.len()];
    for (index, row) in table.rows.iter().enumerate() {
        table.class_of(index).into_iter().for_each(|class| {
            classes[class] =
                classes[class] || table.used_features().any(|(feature, _)| is_filled(row.cells[feature], feature))
        });
    }
    let features = table
        .used_features()
        .filter(|(feature, _)| table.rows.iter().any(|row| is_filled(row.cells[*feature], *feature)));
    [classes.into_iter().filter(|filled| *filled).count(), features.count()]
}

/// The examinations that a taught matrix answered, each with the stage that it was made at.
pub fn answered(history: &History) -> impl DoubleEndedIterator<Item = (&Examination, &Stage)> {
    let with_stage = history
        .examinations
        .iter()
        .map(|examination| (examination, &history.chapters()[history.chapter_at(examination.position)].stage));
    with_stage.filter(|(_, stage)| stage.is_taught())
}

/// The examinations of objects that were in no row of the table.
pub fn predictions(history: &History) -> impl DoubleEndedIterator<Item = &Examination> {
    let is_new = |(examination, stage): &(&Examination, &Stage)| {
        examination.object.as_ref().is_some_and(|object| stage.table().twin_of(&object.cells(stage.table())).is_none())
    };
    answered(history).filter(is_new).map(|(examination, _)| examination)
}

fn examined_classes(history: &History) -> usize {
    let mut examined = vec![false; history.table().classes.len()];
    for (examination, stage) in answered(history) {
        let table = stage.table();
        let classes: Vec<u32> = match &examination.object {
            None => table.classes.iter().map(|class| class.id).collect(),
            Some(object) => {
                table.twin_of(&object.cells(table)).and_then(|row| table.rows[row].class).into_iter().collect()
            }
        };
        classes.into_iter().filter_map(|id| history.table().class_index(id)).for_each(|class| examined[class] = true);
    }
    examined.into_iter().filter(|done| *done).count()
}
