//! What the page says about its own work: notices, and the progress of a long job.

use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;

use super::{Lab, Outcome};
use crate::jobs::Addressed;
use crate::platform::workers::{self, Ticket};
use crate::text::{Phrase, say};

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub action: Option<(Phrase, Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Busy {
    pub doing: Phrase,
    /// `None` while there is no telling.
    pub share: Option<f64>,
    pub cancelled: bool,
}

/// While this lives, the experiment takes no other command.
pub struct Working(Lab);

impl Drop for Working {
    fn drop(&mut self) {
        self.0.busy.set(None);
    }
}

impl Lab {
    pub fn tell(self, text: impl Into<String>) {
        self.notice.set(Some(Notice { text: text.into(), is_error: false, action: None }));
    }

    pub fn offer(self, text: impl Into<String>, label: Phrase, action: impl Fn() + Send + Sync + 'static) {
        self.notice.set(Some(Notice { text: text.into(), is_error: false, action: Some((label, Arc::new(action))) }));
    }

    /// Shows an action's complaint, if it has one.
    pub fn report(self, outcome: Outcome) {
        if let Err(complaint) = outcome {
            self.notice.set(Some(Notice { text: complaint.0, is_error: true, action: None }));
        }
    }

    pub fn spawn(self, action: impl Future<Output = Outcome> + 'static) {
        self.spawn_boxed(Box::pin(action));
    }

    fn spawn_boxed(self, action: Pin<Box<dyn Future<Output = Outcome>>>) {
        leptos::task::spawn_local(async move { self.report(action.await) });
    }

    pub fn check_idle(self) -> Outcome {
        if self.busy.read_untracked().is_some() { Err(say::BUSY.into()) } else { Ok(()) }
    }

    pub fn begin(self, doing: Phrase) -> Outcome<Working> {
        self.check_idle()?;
        self.busy.set(Some(Busy { doing, share: None, cancelled: false }));
        Ok(Working(self))
    }

    pub fn cancel(self) {
        self.playing.set(false);
        self.busy.update(|busy| busy.iter_mut().for_each(|busy| busy.cancelled = true));
        self.ticket.read_value().cancel();
    }

    pub fn check_not_cancelled(self) -> Outcome {
        if self.busy.get_untracked().is_some_and(|busy| busy.cancelled) { Err(say::CANCELLED.into()) } else { Ok(()) }
    }

    pub fn show_progress(self, share: f64) {
        self.busy.update(|busy| busy.iter_mut().for_each(|busy| busy.share = Some(share)));
    }

    /// Runs a job in its worker, showing its progress.
    pub async fn work<J: Addressed>(self, job: J) -> Outcome<J::Output> {
        self.check_not_cancelled()?;

        self.ticket.set_value(Ticket::default());
        Ok(workers::run(job, self.ticket.get_value(), move |share| self.show_progress(share)).await?)
    }
}
