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
use crate::experiment::moment::Moment;
use crate::text::numbers::Figures;

/// The row or object whose demons are shown.
#[derive(Clone, PartialEq)]
pub struct Examined {
    pub row: Option<usize>,
    pub name: String,
    pub inputs: Vec<f64>,
}

impl Examined {
    /// `object` examines the Examine tab's object, whatever the view's subject is.
    pub fn memo(lab: Lab, object: bool) -> Memo<(Arc<Moment>, Examined)> {
        Memo::new(move |_| {
            let (moment, view) = (lab.moment.get(), lab.view.read());
            let (table, row) = (moment.table(), moment.subject_row(view.subject).filter(|_| !object));
            let (name, cells) = match row {
                Some(row) => (labels::row(table, row, lang()), table.rows[row].cells.clone()),
                None if view.object.name.is_empty() => (tr(say::NEW_OBJECT).into(), view.object.cells(table)),
                None => (view.object.name.clone(), view.object.cells(table)),
            };
            let examined = Examined { row, name, inputs: moment.lesson.coding.dense(&cells) };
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
