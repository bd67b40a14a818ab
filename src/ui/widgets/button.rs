//! A button with a label, an icon or both.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, Live};
use crate::text::Phrase;
use crate::ui::words::tr;

pub struct Button {
    label: String,
    icon: Option<Icon>,
    class: &'static str,
    /// What a screen reader says and the tooltip shows, if not just the label.
    title: Option<String>,
    /// The letter that presses it.
    key: Option<char>,
    enabled: Option<Live<bool>>,
    current: bool,
}

impl Button {
    pub fn new(label: Phrase) -> Button {
        Button::named(tr(label).into())
    }

    pub fn named(label: String) -> Button {
        Button { label, icon: None, class: "", title: None, key: None, enabled: None, current: false }
    }

    /// Shows only the icon.
    pub fn icon(icon: Icon, title: impl Into<String>) -> Button {
        Button::named(String::new()).with(icon).title(title.into()).class("quiet")
    }

    pub fn with(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    pub fn title(self, title: String) -> Button {
        Button { title: Some(title), ..self }
    }

    pub fn key(self, key: char) -> Button {
        Button { key: Some(key), ..self }
    }

    /// Marks it as the chosen one of a set.
    pub fn current(self, current: bool) -> Button {
        Button { current, ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn on(self, action: impl Fn() + Send + Sync + 'static) -> AnyView {
        self.view(Arc::new(action))
    }

    /// A button that cannot act is not `disabled`, which would drop the keyboard's focus when it is used up.
    fn view(self, action: Live<()>) -> AnyView {
        let Button { label, icon, class, title, key, enabled, current } = self;
        let is_enabled =
            move || enabled.as_ref().inspect(|_| super::unsubscribe_when_gone()).is_none_or(|enabled| enabled());
        let may_act = is_enabled.clone();
        let tooltip = key.map(|key| format!("{} ({key})", title.as_ref().unwrap_or(&label))).or(title.clone());
        view! {
            <button type="button" class=class title=tooltip aria-label=title aria-keyshortcuts=key.map(String::from)
                aria-current=current.then_some("true") aria-disabled=move || (!is_enabled()).then_some("true")
                on:click=move |_| if may_act() { action() }>
                {icon.map(Icon::view)}
                {(!label.is_empty()).then(|| super::text("label", label))}
            </button>
        }
        .into_any()
    }
}
