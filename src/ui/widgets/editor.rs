//! Text in a small language, with a message that points at the first slip.

use std::ops::Range;

use super::Live;
use crate::text::Phrase;
use crate::ui::prelude::*;

/// What is wrong, on which line from 0, and at which of its bytes.
pub type Pointed = (String, usize, Range<usize>);

pub fn code_editor(
    label: Phrase,
    most: usize,
    value: Live<String>,
    set: Arc<dyn Fn(String) + Send + Sync>,
    slip: Live<Option<Pointed>>,
) -> AnyView {
    let typed = value.clone();
    let message = move || {
        let (Some((reason, line, span)), typed) = (slip(), typed()) else { return ().into_any() };
        let words = typed.lines().nth(line).unwrap_or_default();
        let [before, at, after] = [0..span.start, span.clone(), span.end..words.len()]
            .map(|part| words.get(part).unwrap_or_default().to_string());
        let pointed = view! { <p class="bits">{before}<mark>{at}</mark>{after}</p> }.into_any();
        group("slip-message", vec![text("bad", fill(say::AT_LINE, &[&(line + 1), &reason])), pointed])
    };
    view! { <div class="editor" spellcheck="false" autocapitalize="off">{text_area(label, most, value, set)}<div role="status">{live(message)}</div></div> }.into_any()
}
