//! The frame around the tabs: the header, notices, progress, and events that concern the whole page.

mod events;
pub mod navigation;
pub mod status;

pub use events::listen;

use super::prelude::*;
use super::{dialogs, parts, train};
use crate::experiment::view::Tab;
use crate::jobs::files::Output;
use crate::platform::{browser, store};

pub fn page(lab: Lab) -> AnyView {
    Effect::new(move || {
        let Some(root) = document().document_element() else { return };
        let _ = root.set_attribute("lang", lab.lang.get().tag());
        let _ = root.set_attribute("data-theme", if lab.dark.get() { "dark" } else { "light" });
    });
    let name = Memo::new(move |_| (lab.session.read().cover.name.clone(), lab.lang.get()));
    Effect::new(move || document().set_title(&format!("{} · {}", name.read().0, tr(say::APP))));
    document().document_element().map(|root| root.set_attribute("data-state", "running"));
    remount(move || lab.lang.get() as u64, move || app(lab))
}

fn app(lab: Lab) -> AnyView {
    let tab = lab.watch(|view| view.tab);
    let content = move || match tab.get_untracked() {
        _ if lab.opened.get_untracked() == 0 => ().into_any(),
        Tab::Train => train::tab(lab),
        other => parts::deferred(lab, move || Box::pin(parts::tab(other))),
    };
    let has_strip = lab.watch(|view| view.checklist && !matches!(view.tab, Tab::Assignment | Tab::SetTask | Tab::Desk));
    let strip = move || {
        when(has_strip.get_untracked(), || {
            group("strip-frame", vec![parts::deferred(lab, || Box::pin(parts::checklist_strip()))])
        })
    };
    view! {
        <div class="app">
            <header>
                <h1>{tr(say::APP)}</h1>
                {experiment_menu(lab)}
                {tools(lab)}
                <nav aria-label=tr(say::SECTIONS)>{navigation::tabs(lab, tab)}{undo_buttons(lab)}</nav>
            </header>
            <main>
                {unsaved_warning(lab)}
                {remount(move || has_strip.get().into(), strip)}
                {navigation::pages(lab, tab)}
                {remount(move || u64::from(lab.opened.get()) << 8 | tab.get() as u64, content)}
                {live(move || when(lab.dialog.read().is_none(), || status::view(lab)))}
            </main>
            {dialogs::view(lab)}
        </div>
    }
    .into_any()
}

fn experiment_menu(lab: Lab) -> AnyView {
    let shown = Memo::new(move |_| (lab.session.read().cover.name.clone(), lab.saved.get()));
    live(move || {
        let (name, saved) = shown.get();
        let menu = Button::named(name.clone())
            .with(Icon::DOWN)
            .class("menu")
            .title(format!("{}: {name}", tr(say::EXPERIMENTS)));
        let (word, warning) = saved.words();
        group(
            "experiment",
            vec![
                menu.on(move || lab.show(Dialog::Library)),
                text(if warning.is_some() { "saved bad" } else { "saved" }, word),
            ],
        )
    })
}

fn tools(lab: Lab) -> AnyView {
    let other = lang().other();
    let switch_language = move || {
        lab.spawn(async move {
            lab.switch_language();
            browser::pause(0).await;
            browser::focus("button.language");
            parts::translate_preset(lab).await?.await
        });
    };
    let switch_theme = move || {
        lab.dark.update(|dark| *dark = !*dark);
        let _ = store::set("theme", if lab.dark.get_untracked() { "dark" } else { "light" });
    };
    // A frame's storage is not the browser's own, so the work has to travel in the address.
    let new_tab = move || lab.spawn(async move { parts::open_in_new_tab(lab).await });
    let tag = other.tag().to_ascii_uppercase();
    group(
        "tools",
        vec![
            when(browser::is_framed(), || Button::new(say::NEW_TAB).with(Icon::NEW_TAB).class("wordless").on(new_tab)),
            Button::new(say::SHARE).with(Icon::SHARE).class("wordless").on(move || lab.show(Dialog::Share)),
            Button::new(say::EXPORT).with(Icon::DOWNLOAD).class("wordless").on(move || lab.show(Dialog::Export)),
            Button::named(tag.clone())
                .title(format!("{tag}: {}", say::LANGUAGE_NAME.of(other)))
                .class("quiet language")
                .on(switch_language),
            Button::icon(Icon::THEME, tr(say::SWITCH_THEME)).on(switch_theme),
        ],
    )
}

fn undo_buttons(lab: Lab) -> AnyView {
    group(
        "undo",
        vec![
            Button::icon(Icon::UNDO, tr(say::UNDO))
                .enabled(move || lab.session.read().can_undo())
                .on(move || lab.report(lab.undo())),
            Button::icon(Icon::REDO, tr(say::REDO))
                .enabled(move || lab.session.read().can_redo())
                .on(move || lab.report(lab.redo())),
        ],
    )
}

fn unsaved_warning(lab: Lab) -> AnyView {
    let saved = Memo::new(move |_| lab.saved.get());
    live(move || {
        let Some(warning) = saved.get().words().1 else { return ().into_any() };
        let download = Button::new(say::DOWNLOAD_FILE)
            .class("small")
            .on(move || lab.spawn(async move { parts::download(lab, Output::Experiment).await?.await }));
        view! { <div class="banner bad" role="status"><span>{warning}</span>{download}</div> }.into_any()
    })
}
