//! The row or new object that a method is asked about.

use crate::charts::scatter::Scatter;
use crate::engine::learners::Learner;
use crate::experiment::view::{Object, Subject};
use crate::text::values;
use crate::ui::examine::form;
use crate::ui::prelude::*;
use crate::ui::train::plane::listed_rows;
use crate::ui::train::{Examined, map};

#[derive(Clone, Copy)]
pub struct Asked {
    lab: Lab,
    examined: Memo<Examined>,
}

impl Asked {
    /// Until the student chooses, it is the object if it is described, or else the first row.
    pub fn new(lab: Lab) -> Asked {
        let (lesson, chosen) = (lab.lesson(), lab.watch(|view| (view.subject, view.object.clone())));
        let examined = Memo::new(move |_| {
            let (lesson, (subject, object)) = (lesson.get(), chosen.get());
            let row = match subject {
                Subject::Row(id) => lesson.table.row_index(id),
                Subject::Corrected if object.values.is_empty() => (!lesson.table.rows.is_empty()).then_some(0),
                _ => None,
            };
            Examined::new(&lesson, row, &object)
        });
        Asked { lab, examined }
    }

    pub fn get(self) -> Examined {
        self.examined.get()
    }

    /// Its first values, in a line.
    fn values(self) -> String {
        let (moment, cells) = (self.lab.moment.get(), self.get().cells);
        let features = || moment.table().used_features().filter_map(|(at, feature)| Some((feature, *cells.get(at)?)));
        let shown = features()
            .take(8)
            .map(|(feature, cell)| format!("{}: {}", feature.name, values::text(feature, cell, lang())));
        labels::list(shown.collect(), features().count(), lang())
    }

    /// The choice of what to ask about, and the new object's form.
    pub fn controls(self, is_unfolded: bool) -> AnyView {
        let (lab, lesson) = (self.lab, self.lab.lesson());
        let row = Memo::new(move |_| self.examined.read().row);
        let list = move || {
            let lesson = lesson.get();
            let (rows, names) = listed_rows(&lesson, row.get());
            let current = row.get().and_then(|row| rows.binary_search(&row).ok()).map_or(0, |at| at + 1);
            let choose = move |at: usize| {
                let subject =
                    at.checked_sub(1).map_or(Subject::Object, |at| Subject::Row(lesson.table.rows[rows[at]].id));
                lab.look(|view| view.subject = subject);
            };
            let options = [tr(say::A_NEW_OBJECT).into()].into_iter().chain(names).collect();
            labelled(tr(say::ASK_ABOUT), choice(tr(say::ASK_ABOUT), options, current, choose))
        };
        let is_unfolded = StoredValue::new(is_unfolded);
        let copy = move || {
            let object = Object::new("", &self.get().cells, &lesson.read().table);
            is_unfolded.set_value(true);
            lab.look(|view| (view.subject, view.object) = (Subject::Object, object));
        };
        let description = move || {
            match row.get_untracked() {
            Some(_) => vec![live(move || note(self.values())), group("actions", vec![Button::new(say::COPY_TO_OBJECT).class("small").on(copy)])].into_any(),
            None => view! {
                <details open=is_unfolded.get_value()><summary>{tr(say::DESCRIPTION)}</summary>{group("form", vec![form::fields(lab)])}</details>
            }
            .into_any(),
        }
        };
        vec![live(list), remount(move || row.get().is_some().into(), description)].into_any()
    }

    /// "rocket → plane"
    pub fn headline(self, answer: AnyView) -> AnyView {
        group("headline verdict-line", vec![text("", format!("{} →", self.get().name)), answer])
    }

    /// A learner's regions, on the same plane as the matrix's.
    pub fn map<T: Send + Sync + 'static>(
        self,
        latest: Latest<T>,
        learner: fn(&Found<T>) -> Arc<dyn Learner>,
        overlay: map::Overlay,
    ) -> AnyView {
        let regions = move |scatter: Arc<Scatter>| {
            let found = latest.get()?;
            Some(self.get().on_map(scatter, found.lesson().decoded(learner(&found))))
        };
        map::panel_for(self.lab, say::REGIONS, Arc::new(regions), overlay)
    }
}
