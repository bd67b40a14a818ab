//! A job that a view needs, run in a worker whenever what it depends on changes. The lab stays free meanwhile.

use crate::jobs::Addressed;
use crate::platform::browser;
use crate::platform::workers::{self, Ticket};
use crate::ui::prelude::*;
use crate::ui::words::Complaint;

#[derive(Clone, PartialEq)]
enum Stage {
    Idle,
    Running(Option<f64>),
    Failed(Complaint),
}

pub struct Background<T> {
    result: RwSignal<Option<Arc<T>>>,
    controls: Controls,
}

#[derive(Clone, Copy)]
struct Controls {
    stage: RwSignal<Stage>,
    ticket: StoredValue<Ticket, LocalStorage>,
    again: Trigger,
}

impl<T> Clone for Background<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Background<T> {}

impl<O: Send + Sync + 'static, C: Send + Sync + 'static> Background<(O, C)> {
    /// `request` gives the job and whatever its output must be read with, such as its table: by the time the output
    /// comes, the open table may be another.
    pub fn new<J: Addressed<Output = O> + 'static>(request: impl Fn() -> Option<(J, C)> + 'static) -> Self {
        let controls = Controls {
            stage: RwSignal::new(Stage::Idle),
            ticket: StoredValue::new_local(Ticket::default()),
            again: Trigger::new(),
        };
        let (result, runs) = (RwSignal::new(None), StoredValue::new(0_u32));
        Effect::new(move || {
            controls.again.track();
            let (ticket, run) = (controls.renew(), runs.get_value() + 1);
            runs.set_value(run);
            result.set(None);
            let Some((job, context)) = request() else { return controls.stage.set(Stage::Idle) };
            controls.stage.set(Stage::Running(None));
            leptos::task::spawn_local(async move {
                // Sending a large table takes time, so the page is drawn first; by then the job may be outdated.
                browser::pause(0).await;
                if runs.try_get_value() != Some(run) {
                    return;
                }
                let output =
                    workers::run(job, ticket, move |share| drop(controls.stage.try_set(Stage::Running(Some(share)))))
                        .await;
                // So does reading a large answer, which should not share a frame with drawing it.
                browser::pause(0).await;
                if runs.try_get_value() == Some(run) {
                    controls
                        .stage
                        .set(output.as_ref().map_or_else(|failure| Stage::Failed((*failure).into()), |_| Stage::Idle));
                    result.set(output.ok().map(|output| Arc::new((output, context))));
                }
            });
        });
        on_cleanup(move || _ = controls.ticket.try_with_value(Ticket::cancel));
        Background { result, controls }
    }
}

impl<T: Send + Sync + 'static> Background<T> {
    pub fn get(self) -> Option<Arc<T>> {
        self.result.try_get().flatten()
    }

    pub fn is_running(self) -> bool {
        matches!(self.controls.stage.try_get(), Some(Stage::Running(_)))
    }

    /// Progress and Cancel while it runs, and then the view of its result.
    pub fn view(self, view: impl Fn(Arc<T>) -> AnyView + Send + Sync + 'static) -> AnyView {
        vec![self.status(), live(move || self.get().map_or(().into_any(), &view))].into_any()
    }

    pub fn status(self) -> AnyView {
        self.controls.view()
    }
}

impl Controls {
    /// Cancels the job under way, and gives a ticket for the next.
    fn renew(self) -> Ticket {
        self.ticket.read_value().cancel();
        self.ticket.set_value(Ticket::default());
        self.ticket.get_value()
    }

    fn view(self) -> AnyView {
        live(move || match self.stage.get() {
            Stage::Idle => ().into_any(),
            Stage::Running(share) => {
                let progress = view! { <progress aria-label=tr(say::COMPUTING) value=share /> }.into_any();
                group(
                    "actions loading",
                    vec![
                        text("note", tr(say::COMPUTING)),
                        progress,
                        Button::new(say::CANCEL).class("small").on(move || self.ticket.read_value().cancel()),
                    ],
                )
            }
            Stage::Failed(complaint) => group(
                "actions",
                vec![
                    text("note", complaint.0),
                    Button::new(say::TRY_AGAIN).class("small").on(move || self.again.notify()),
                ],
            ),
        })
    }
}
