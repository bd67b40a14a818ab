//! Text fields, lists to choose from, check boxes and the file picker.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::{Button, Icon, Live, unsubscribe_when_gone};
use crate::platform::transfer;
use crate::text::{Phrase, say};
use crate::ui::lab::{Lab, Outcome};
use crate::ui::words::tr;

type Commit = Arc<dyn Fn(&str) -> Outcome + Send + Sync>;

/// A text field that hands over its text on Enter or on leaving. Refused text stays in it, marked, to be mended.
pub struct Field {
    label: Live<String>,
    class: &'static str,
    placeholder: &'static str,
    numeric: bool,
    /// The id of a list of suggestions.
    list: Option<String>,
    /// Its row and column in a grid.
    place: Option<String>,
}

impl Field {
    pub fn new(label: Phrase) -> Field {
        Field::named(move || tr(label).into())
    }

    pub fn named(label: impl Fn() -> String + Send + Sync + 'static) -> Field {
        Field { label: Arc::new(label), class: "", placeholder: "", numeric: false, list: None, place: None }
    }

    pub fn class(self, class: &'static str) -> Field {
        Field { class, ..self }
    }

    pub fn placeholder(self, placeholder: &'static str) -> Field {
        Field { placeholder, ..self }
    }

    /// Asks a phone for digits. That keyboard may have no minus, so this is for positive numbers.
    pub fn numeric(self) -> Field {
        Field { numeric: true, class: "number", ..self }
    }

    pub fn list(self, list: String) -> Field {
        Field { list: Some(list), ..self }
    }

    pub fn at(self, place: Option<String>) -> Field {
        Field { place, ..self }
    }

    pub fn bind(
        self,
        lab: Lab,
        value: impl Fn() -> String + Send + Sync + 'static,
        commit: impl Fn(&str) -> Outcome + Send + Sync + 'static,
    ) -> AnyView {
        self.view(lab, Arc::new(value), Arc::new(commit))
    }

    fn view(self, lab: Lab, value: Live<String>, commit: Commit) -> AnyView {
        let Field { label, class, placeholder, numeric, list, place } = self;
        // The text is set only when the value really changes, so that what is being typed survives other changes.
        let shown = ArcMemo::new(move |_| {
            unsubscribe_when_gone();
            value()
        });
        let label = move || {
            unsubscribe_when_gone();
            label()
        };
        let (committed, original) = (shown.clone(), shown.clone());
        let on_change = move |event: Event| {
            let input = input_of(&event);
            let _ = input.remove_attribute("data-typing");
            if input.has_attribute("aria-invalid") {
                lab.notice.set(None);
            }
            match commit(&input.value()) {
                Ok(()) => restore(&input, &committed.get_untracked()),
                Err(complaint) => {
                    let _ = input.set_attribute("aria-invalid", "true");
                    lab.report(Err(complaint));
                }
            }
        };
        let on_key = move |event: KeyboardEvent| {
            let input = input_of(&event);
            if event.key() == "Escape" && input.value() != original.get_untracked() {
                event.prevent_default();
                restore(&input, &original.get_untracked());
            }
        };
        // As in a spreadsheet, the first click on a cell selects its text, and only a second places the caret.
        let is_in_grid = place.is_some();
        let on_click = move |event: web_sys::MouseEvent| {
            if is_in_grid && event.detail() == 1 && !input_of(&event).has_attribute("data-clicked") {
                input_of(&event).select();
            }
            let _ = input_of(&event).set_attribute("data-clicked", "");
        };
        let tab_index = place.as_ref().map(|_| "-1");
        view! {
            <input type="text" class=class autocomplete="off" spellcheck="false" placeholder=placeholder list=list
                inputmode=numeric.then_some("decimal") data-place=place tabindex=tab_index aria-label=label
                prop:value=move || shown.get()
                on:focus=|event| input_of(&event).select() on:click=on_click
                on:input=|event| drop(input_of(&event).set_attribute("data-typing", ""))
                on:blur=|event| drop(input_of(&event).remove_attribute("data-clicked"))
                on:change=on_change on:keydown=on_key />
        }
        .into_any()
    }
}

fn input_of(event: &Event) -> HtmlInputElement {
    event_target(event)
}

fn restore(input: &HtmlInputElement, value: &str) {
    input.set_value(value);
    let _ = (input.remove_attribute("aria-invalid"), input.remove_attribute("data-typing"));
}

/// A control with its name beside it.
pub fn labelled(label: impl Into<String>, control: AnyView) -> AnyView {
    fn pair(label: AnyView, control: AnyView) -> AnyView {
        view! { <label class="labelled">{label}{control}</label> }.into_any()
    }
    pair(super::text("name", label), control)
}

pub fn choice(
    label: &str,
    options: Vec<String>,
    chosen: usize,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn select(label: String, options: Vec<String>, chosen: usize, choose: Arc<dyn Fn(usize) + Send + Sync>) -> AnyView {
        let option =
            |(index, name): (usize, String)| view! { <option prop:selected=index == chosen>{name}</option> }.into_any();
        let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
        let on_change = move |event: Event| {
            let select: web_sys::HtmlSelectElement = event_target(&event);
            choose(select.selected_index().max(0) as usize);
        };
        view! { <select aria-label=label on:change=on_change>{options}</select> }.into_any()
    }
    select(label.into(), options, chosen, Arc::new(choose))
}

/// A labelled list of phrases.
pub fn phrase_choice(
    label: Phrase,
    options: &[Phrase],
    chosen: usize,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    labelled(tr(label), choice(tr(label), options.iter().map(|option| tr(*option).into()).collect(), chosen, choose))
}

pub fn check(label: impl Into<String>, on: bool, set: impl Fn(bool) + Send + Sync + 'static) -> AnyView {
    fn check_box(label: String, on: bool, set: Arc<dyn Fn(bool) + Send + Sync>) -> AnyView {
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
                {label}
            </label>
        }
        .into_any()
    }
    check_box(label.into(), on, Arc::new(set))
}

pub fn file_button(lab: Lab) -> AnyView {
    files_button(
        say::OPEN_FILE,
        false,
        Arc::new(move |files| files.into_iter().take(1).for_each(|file| lab.spawn(lab.import_file(file)))),
    )
}

pub fn files_button(label: Phrase, several: bool, take: Arc<dyn Fn(Vec<web_sys::File>) + Send + Sync>) -> AnyView {
    let on_change = move |event: Event| {
        let input = input_of(&event);
        take(input.files().map(|files| transfer::listed(&files)).unwrap_or_default());
        // Otherwise choosing the same file again would not count as a change.
        input.set_value("");
    };
    view! { <label class="button">{Icon::OPEN.view()}{tr(label)}<input type="file" class="unseen" multiple=several on:change=on_change /></label> }.into_any()
}

/// Several lines of text, handed over as they are typed.
pub fn text_area(label: Phrase, most: usize, value: Live<String>, set: Arc<dyn Fn(String) + Send + Sync>) -> AnyView {
    view! {
        <textarea rows="6" aria-label=tr(label) maxlength=most.to_string() prop:value=move || value() on:input=move |event| set(event_target_value(&event)) />
    }
    .into_any()
}

/// Text to take away, with a button that copies it.
pub fn copyable(lab: Lab, label: Phrase, text: String) -> AnyView {
    let field = NodeRef::<leptos::html::Input>::new();
    let copy = move || {
        let Some(field) = field.get_untracked() else { return };
        leptos::task::spawn_local(async move {
            lab.tell(tr(if transfer::copy_from(&field).await { say::COPIED } else { say::COPY_BY_HAND }))
        });
    };
    let field = view! { <input type="text" readonly node_ref=field aria-label=tr(label) prop:value=text /> }.into_any();
    let button =
        Button::new(say::COPY).with(Icon::COPY).title(format!("{}: {}", tr(say::COPY), tr(label))).class("primary");
    super::group("actions nowrap", vec![field, button.on(copy)])
}
