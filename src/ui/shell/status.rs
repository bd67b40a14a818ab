//! The notice and the progress bar that float over the page, or over the open dialog.

use std::time::Duration;

use crate::ui::lab::{Busy, Notice};
use crate::ui::prelude::*;

/// Errors and offers stay until they are dismissed.
const PLAIN_NOTICE: Duration = Duration::from_secs(8);

pub fn view(lab: Lab) -> AnyView {
    Effect::new(move || {
        if lab.notice.read().as_ref().is_some_and(|notice| !notice.is_error && notice.action.is_none())
            && let Ok(timer) = set_timeout_with_handle(move || lab.notice.set(None), PLAIN_NOTICE)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let doing = Memo::new(move |_| lab.busy.get().map(|busy| busy.doing));
    let share = move || lab.busy.get().and_then(|Busy { share, .. }| share);
    let progress = move || {
        let Some(doing) = doing.get() else { return ().into_any() };
        let cancel = Button::new(say::CANCEL).class("small").on(move || lab.cancel());
        view! { <div class="toast busy"><span>{tr(doing)}</span><progress aria-label=tr(doing) value=share />{cancel}</div> }.into_any()
    };
    let notice = move |errors: bool| {
        move || {
            lab.notice
                .get()
                .filter(|notice| notice.is_error == errors)
                .map_or(().into_any(), |notice| toast(lab, notice))
        }
    };
    view! {
        <div class="status">
            <div role="status">{live(progress)}{live(notice(false))}</div>
            <div role="alert">{live(notice(true))}</div>
        </div>
    }
    .into_any()
}

fn toast(lab: Lab, Notice { text: sentence, is_error, action }: Notice) -> AnyView {
    let mut parts = vec![text("", sentence)];
    parts.extend(action.map(|(label, action)| {
        Button::new(label).class("small").on(move || {
            lab.notice.set(None);
            action();
        })
    }));
    parts.push(Button::icon(Icon::CLOSE, tr(say::DISMISS)).on(move || lab.notice.set(None)));
    group(if is_error { "toast bad" } else { "toast" }, parts)
}
