//! The training log. A click on a line goes to that moment.

use crate::experiment::log::Entry;
use crate::platform::browser;
use crate::text::log::sentence;
use crate::ui::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let current = Memo::new(move |_| lab.log.read().index_at(lab.moment.read().position));
    // At the end of a run, the line that says how it ended is the one to see.
    let followed =
        move || if lab.moment.read().position == lab.end() { lab.log.read().count() - 1 } else { current.get() };
    let row = move |index: usize| {
        let shown = Memo::new(move |_| {
            unsubscribe_when_gone();
            let log = lab.log.get();
            let line = log.line(index)?;
            let class = if matches!(line.entry, Entry::Correction { .. } | Entry::Pass { .. }) {
                "link"
            } else {
                "link strong"
            };
            Some((sentence(&line, lang()), line.totals.position, class, current.get() == index))
        });
        let button = move || {
            let Some((sentence, position, class, is_current)) = shown.get() else { return ().into_any() };
            Button::named(sentence.clone()).title(sentence).class(class).current(is_current).on(move || {
                lab.playing.set(false);
                lab.seek(position);
            })
        };
        view! { <td>{live(button)}</td> }.into_any()
    };
    let is_narrow = browser::is_narrow();
    let rows = Rows {
        class: if is_narrow { "log wrapped" } else { "log" },
        label: tr(say::TRAINING_LOG),
        height: if is_narrow { 58.0 } else { 24.0 },
        head: ().into_any(),
        count: Arc::new(move || lab.log.read().count()),
        follow: Arc::new(move || Some(followed())),
        row: Arc::new(row),
    };
    crate::ui::widgets::panel("log-panel", say::TRAINING_LOG, Vec::new(), vec![rows.view()])
}
