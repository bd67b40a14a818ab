//! What a worker has found out about the table on screen.

use std::ops::Deref;

use crate::charts::figure::Figure;
use crate::engine::table::Table;
use crate::experiment::stage::Lesson;
use crate::jobs::Addressed;
use crate::text::Phrase;
use crate::ui::prelude::*;

/// A result, with the lesson whose rows and features it refers to.
pub struct Found<T>(Arc<(T, Arc<Lesson>)>);

impl<T> Found<T> {
    pub fn new(result: T, lesson: Arc<Lesson>) -> Found<T> {
        Found(Arc::new((result, lesson)))
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.0.1
    }

    pub fn table(&self) -> &Table {
        &self.0.1.table
    }
}

impl<T> Clone for Found<T> {
    fn clone(&self) -> Self {
        Found(self.0.clone())
    }
}

impl<T> PartialEq for Found<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Found<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.0
    }
}

/// The last result for the table on screen. It stays while the next is computed, so the page does not blink.
pub struct Latest<T: Send + Sync + 'static>(Memo<Option<Found<T>>>);

impl<T: Send + Sync> Clone for Latest<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Latest<T> {}

impl<T: Send + Sync + 'static> Latest<T> {
    /// With the view of the job's progress.
    pub fn of<J: Addressed<Output = T> + 'static>(
        lab: Lab,
        request: impl Fn(&Lesson) -> Option<J> + 'static,
    ) -> (Latest<T>, AnyView) {
        let lesson = lab.lesson();
        let job = Background::new(move || Some((request(&lesson.get())?, lesson.get().0)));
        let is_running = Memo::new(move |_| job.is_running());
        let latest = Memo::new(move |earlier: Option<&Option<Found<T>>>| {
            let (now, is_running) = (lesson.get().0, is_running.get());
            let found = job.get().map(Found).or_else(|| earlier.cloned().flatten().filter(|_| is_running));
            found.filter(|found| Arc::ptr_eq(found.lesson(), &now))
        });
        (Latest(latest), group("computing", vec![job.status()]))
    }

    pub fn get(self) -> Option<Found<T>> {
        self.0.try_get().flatten()
    }

    /// Something that follows from it.
    pub fn then<U: Send + Sync + 'static>(
        self,
        derive: impl Fn(&Found<T>) -> Option<U> + Send + Sync + 'static,
    ) -> Latest<U> {
        Latest(Memo::new(move |_| {
            self.get().and_then(|found| Some(Found::new(derive(&found)?, found.lesson().clone())))
        }))
    }

    pub fn view(self, view: impl Fn(Found<T>) -> AnyView + Send + Sync + 'static) -> AnyView {
        live(move || self.get().map_or(().into_any(), &view))
    }

    /// A chart that is drawn again whenever the result, or anything else that `draw` reads, changes.
    pub fn chart(
        self,
        lab: Lab,
        name: &'static str,
        title: Phrase,
        draw: impl Fn(&Found<T>, Sheet) -> Figure + Send + Sync + 'static,
    ) -> AnyView {
        Chart::still(name, tr(title).into(), move |sheet| Some(draw(&self.get()?, sheet))).view(lab)
    }
}
