//! Stepping through work that is already done. The place is kept in the view, so it travels in links.

use std::pin::Pin;

use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Steps {
    lab: Lab,
    pub at: Memo<u32>,
    pub end: Memo<u32>,
}

struct Captioned(Steps, Box<dyn Fn(u32, u32) -> String + Send + Sync>);

impl Steps {
    /// It stands at the end until the student moves it, so that a page opens on its result.
    pub fn new(lab: Lab, end: impl Fn() -> usize + Send + Sync + 'static) -> Steps {
        Steps::boxed(lab, Box::new(end))
    }

    fn boxed(lab: Lab, end: Box<dyn Fn() -> usize + Send + Sync>) -> Steps {
        let end = Memo::new(move |_| end() as u32);
        Steps { lab, at: Memo::new(move |_| lab.view.read().step.unwrap_or(u32::MAX).min(end.get())), end }
    }

    pub fn is_at_end(self) -> bool {
        self.at.get() == self.end.get()
    }

    pub fn seek(self, position: u32) {
        let step = self.end.try_get().and_then(|end| (position < end).then_some(position));
        self.lab.look(|view| view.step = step);
    }

    /// `caption` puts the place and the end into words.
    pub fn bar(self, caption: impl Fn(u32, u32) -> String + Send + Sync + 'static, extras: Vec<AnyView>) -> AnyView {
        transport(self.lab, Arc::new(Captioned(self, Box::new(caption))), say::TO_THE_END, extras)
    }
}

impl Stepper for Captioned {
    fn position(&self) -> u32 {
        self.0.at.try_get().unwrap_or(0)
    }

    fn end(&self) -> u32 {
        self.0.end.try_get().unwrap_or(0)
    }

    fn caption(&self) -> String {
        self.1(self.position(), self.end())
    }

    fn seek(&self, position: u32) {
        self.0.seek(position);
    }

    /// From the end it begins again.
    fn step(&self, _: Option<u32>) -> Pin<Box<dyn Future<Output = Outcome<bool>>>> {
        let next = if self.position() < self.end() { self.position() + 1 } else { 0 };
        self.seek(next);
        Box::pin(std::future::ready(Ok(next < self.end())))
    }

    fn finish(&self) {
        self.seek(u32::MAX);
    }

    fn reset(&self) {
        self.seek(0);
    }
}
