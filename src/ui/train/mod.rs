//! The Train tab, laid out from cause to effect: examples, matrix, demons, regions; then the log and the curve.

pub mod controls;
pub mod curve;
pub mod demons;
mod examples;
mod intro;
mod log;
pub mod map;
mod matrix;
pub mod plane;

pub use intro::{past_banner, untrainable};

use super::prelude::*;
use crate::engine::cell::Cell;
use crate::experiment::moment::Moment;
use crate::experiment::stage::Lesson;
use crate::experiment::view::Object;
use crate::text::numbers::Figures;

/// The row or object whose demons are shown.
#[derive(Clone, PartialEq)]
pub struct Examined {
    pub row: Option<usize>,
    pub name: String,
    pub cells: Vec<Cell>,
    pub inputs: Vec<f64>,
}

impl Examined {
    /// This row, or else the object.
    pub fn new(lesson: &Lesson, row: Option<usize>, object: &Object) -> Examined {
        let table = &lesson.table;
        let (name, cells) = match row {
            Some(row) => (labels::row(table, row, lang()), table.rows[row].cells.clone()),
            None => (labels::object(object, lang()), object.cells(table)),
        };
        Examined { row, name, inputs: lesson.coding.dense(&cells), cells }
    }

    /// `object` examines the Examine tab's object, whatever the view's subject is.
    pub fn memo(lab: Lab, object: bool) -> Memo<(Arc<Moment>, Examined)> {
        Memo::new(move |_| {
            let (moment, view) = (lab.moment.get(), lab.view.read());
            let examined =
                Examined::new(&moment.lesson, moment.subject_row(view.subject).filter(|_| !object), &view.object);
            (moment, examined)
        })
    }
}

pub fn figures(moment: &Moment) -> Figures {
    Figures::for_matrix(&moment.matrix, moment.chapter.stage.settings.step, lang())
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let examined = Examined::memo(lab, false);
        let panels = vec![
            examples::panel(lab, examined),
            group("middle", vec![matrix::panel(lab), demons::panel(lab, examined)]),
            map::panel(lab, examined),
            log::panel(lab),
            curve::panel(lab),
        ];
        group("train", vec![controls::bar(lab), intro::view(lab), group("panels", panels)])
    })
}
