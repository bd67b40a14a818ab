//! The list of experiments, and the ways to begin a new one.

use crate::experiment::document::FormatError;
use crate::platform::browser;
use crate::platform::library::{self, Entry};
use crate::text::presets::{self, Preset};
use crate::ui::prelude::*;

/// Opens something, and closes the dialog if that went well.
fn opening(lab: Lab, open: impl Future<Output = Outcome> + 'static) {
    lab.spawn(async move { open.await.map(|()| lab.dialog.set(None)) });
}

fn section(title: crate::text::Phrase, content: Vec<AnyView>) -> AnyView {
    view! { <div><h3>{tr(title)}</h3>{content}</div> }.into_any()
}

pub fn view(lab: Lab) -> AnyView {
    let preset = |preset: &'static Preset| {
        let open = Button::named(tr(preset.title).into())
            .class("link strong")
            .on(move || opening(lab, lab.open_preset(preset)));
        group("preset", vec![open, note(tr(preset.note))])
    };
    let beginnings = vec![
        Button::new(say::EMPTY_TABLE)
            .with(Icon::ADD)
            .class("primary")
            .on(move || opening(lab, lab.open_new(presets::blank(lang()), false))),
        file_button(lab),
        Button::new(say::WALK).on(move || opening(lab, lab.start_walk())),
    ];
    // Rows keep their order while the dialog is open, or a renamed one would jump from under the pointer.
    let entries: Memo<Vec<Entry>> = Memo::new(move |earlier: Option<&Vec<Entry>>| {
        lab.library.track();
        let entries = library::entries();
        let place = |entry: &Entry| {
            earlier.and_then(|earlier| earlier.iter().position(|old| old.id == entry.id)).map_or(-1.0, |at| at as f64)
        };
        let places: Vec<f64> = entries.iter().map(place).collect();
        crate::engine::demons::order_by(&places, |place| place).into_iter().map(|at| entries[at].clone()).collect()
    });
    let list = move || {
        lab.opened.track();
        group("entries", entries.get().into_iter().map(|entry| stored(lab, entry)).collect())
    };
    let backup = Button::new(say::DOWNLOAD_BACKUP)
        .with(Icon::DOWNLOAD)
        .class("small")
        .on(move || lab.spawn(lab.download_backup()));
    group(
        "library",
        vec![
            section(say::MY_EXPERIMENTS, vec![live(list), note(tr(say::STORED_HERE)), backup]),
            section(
                say::START_NEW,
                vec![
                    group("actions", beginnings),
                    note(tr(say::FILE_KINDS)),
                    group("presets", presets::ALL.into_iter().map(preset).collect()),
                ],
            ),
        ],
    )
}

fn stored(lab: Lab, Entry { id, heading }: Entry) -> AnyView {
    let with_id = |action: fn(Lab, String)| {
        let id = id.clone();
        move || action(lab, id.clone())
    };
    let download = |name: &str| {
        Button::icon(Icon::DOWNLOAD, fill(say::DOWNLOAD_NAMED, &[&name]))
            .on(with_id(|lab, id| lab.spawn(lab.download_stored(id))))
    };
    let heading = match heading {
        Ok(heading) => heading,
        Err(error) => {
            let words = tr(if error == FormatError::Newer { say::ENTRY_NEWER } else { say::ENTRY_DAMAGED });
            return group("entry", vec![group("about", vec![text("bad", words)]), download(words)]);
        }
    };
    let (name, own_id, is_open) = (heading.name.clone(), id.clone(), id == lab.open_id());
    let about = vec![
        Field::new(say::EXPERIMENT_NAME).bind(lab, move || name.clone(), move |name| lab.rename(&own_id, name)),
        text("note", browser::date_text(heading.updated, lang())),
    ];
    let open = Button::new(say::OPEN).title(format!("{}: {}", tr(say::OPEN), heading.name)).class("small");
    group(
        if is_open { "entry open" } else { "entry" },
        vec![
            group("about", about),
            open.on(with_id(|lab, id| {
                if id == lab.open_id() { lab.dialog.set(None) } else { opening(lab, lab.open_stored(id, None)) }
            })),
            Button::icon(Icon::COPY, fill(say::DUPLICATE_NAMED, &[&heading.name]))
                .on(with_id(|lab, id| lab.report(lab.duplicate(&id)))),
            download(&heading.name),
            Button::icon(Icon::DELETE, fill(say::DELETE_NAMED, &[&heading.name]))
                .on(with_id(|lab, id| lab.spawn(lab.delete(id)))),
        ],
    )
}
