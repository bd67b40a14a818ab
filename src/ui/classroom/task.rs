//! Setting a task, and the four ways to hand it out.

use serde_bytes::ByteBuf;
use web_sys::Blob;

use crate::engine::limits::Limit;
use crate::experiment::assignment::Step;
use crate::experiment::document::Document;
use crate::experiment::link;
use crate::experiment::rules::TaskLang;
use crate::experiment::task::{Draft, MOST_INSTRUCTIONS};
use crate::experiment::view::Tab;
use crate::files::hand_out::Pack;
use crate::platform::{assets, browser, transfer};
use crate::text::{Lang, checklist, presets};
use crate::ui::prelude::*;
use crate::ui::shell::navigation::SECTIONS;

/// What students will open. It takes nothing from the teacher's experiment but its table and settings.
fn task_document(lab: Lab) -> Document {
    let (cover, settings) = (lab.session.read_untracked().cover.clone(), lab.settings.get_untracked());
    let draft: Draft = cover.sections.get();
    let mut start = Document::new(&cover.name, crate::engine::table::Table::clone(&lab.table.read_untracked()));
    start.cover.preset = cover.preset;
    if draft.blank {
        start = presets::blank(draft.rules.lang.map_or(lang(), Lang::from));
    }
    draft.document(Document { settings, ..start })
}

pub async fn package(lab: Lab, as_scorm: bool) -> Outcome<Blob> {
    let (_working, document) = (lab.begin(say::WRITING)?, task_document(lab));
    let json = document.to_json();
    Limit::Bytes.check(json.len())?;
    let mut files: Vec<(String, ByteBuf)> = Vec::new();
    for name in browser::asset_names() {
        let bytes = js_sys::Uint8Array::new(&assets::buffer(&name).await.ok_or(say::OFFLINE)?.into()).to_vec();
        files.push((name, ByteBuf::from(bytes)));
    }
    let job = Pack {
        as_scorm,
        template: browser::page_template(),
        assets: files,
        task: link::pack(json.as_bytes()),
        title: document.cover.name,
        home: browser::home(),
    };
    Ok(transfer::blob_of(&lab.work(job).await??, if as_scorm { "application/zip" } else { "text/html" }))
}

pub fn tab(lab: Lab) -> AnyView {
    let draft = lab.section::<Draft>();
    page(
        lab,
        say::TASK_INTRO,
        &[],
        vec![group("cards", vec![form(lab, draft), limits(lab, draft), hand_out(lab, draft)]), preview(lab, draft)],
    )
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T, present: bool) {
    list.retain(|own| *own != item);
    list.extend(present.then_some(item));
}

fn form(lab: Lab, draft: Memo<Draft>) -> AnyView {
    let title = Field::new(say::TASK_TITLE).bind(
        lab,
        move || draft.read().task.title.clone(),
        move |title| {
            Limit::NameLength.check(title.chars().count())?;
            lab.keep(|draft: &mut Draft| draft.task.title = title.trim().into());
            Ok(())
        },
    );
    let count = |label, most: f64, part: fn(&mut Draft) -> &mut usize| {
        number_field(
            lab,
            label,
            1.0..=most,
            move || *part(&mut draft.get()) as f64,
            move |count| lab.keep(|draft: &mut Draft| *part(draft) = count as usize),
        )
    };
    let start = phrase_choice(
        say::STARTING_TABLE,
        &[say::THE_OPEN_TABLE, say::AN_EMPTY_TABLE],
        draft.read_untracked().blank.into(),
        move |at| lab.keep(|draft: &mut Draft| draft.blank = at == 1),
    );
    let languages = [None, Some(TaskLang::En), Some(TaskLang::Ru)];
    let names = languages
        .map(|own| String::from(own.map_or(tr(say::BROWSERS_LANGUAGE), |own| say::LANGUAGE_NAME.of(own.into()))))
        .into();
    let current = languages.iter().position(|own| *own == draft.read_untracked().rules.lang).unwrap_or(0);
    let set_instructions = Arc::new(move |words| lab.keep(|draft: &mut Draft| draft.task.instructions = words));
    card(
        say::THE_TASK,
        vec![
            group(
                "form",
                vec![
                    labelled(tr(say::TASK_TITLE), title),
                    start,
                    count(say::LEAST_CLASSES, 64.0, |draft| &mut draft.task.classes),
                    count(say::LEAST_FEATURES, 256.0, |draft| &mut draft.task.features),
                    count(say::LEAST_BY_HAND, 100.0, |draft| &mut draft.task.by_hand),
                    labelled(
                        tr(say::LANGUAGE),
                        choice(tr(say::LANGUAGE), names, current, move |at| {
                            lab.keep(|draft: &mut Draft| draft.rules.lang = languages[at])
                        }),
                    ),
                ],
            ),
            text("", tr(say::INSTRUCTIONS)),
            text_area(
                say::INSTRUCTIONS,
                MOST_INSTRUCTIONS,
                Arc::new(move || draft.read().task.instructions.clone()),
                set_instructions,
            ),
        ],
    )
}

/// The first page of the tab on which a step is done.
fn tab_for(step: Step) -> Tab {
    [Tab::Data, Tab::Train, Tab::Examine, Tab::Train, Tab::Examine, Tab::World, Tab::Assignment, Tab::Diagnosis]
        [step as usize]
}

fn limits(lab: Lab, draft: Memo<Draft>) -> AnyView {
    let content = move || {
        let Draft { task, rules, .. } = draft.get();
        let flag = |label, on: bool, part: fn(&mut Draft) -> &mut bool| {
            check(tr(label), on, move |on| lab.keep(|draft: &mut Draft| *part(draft) = on))
        };
        // A required step needs its tab, so each choice here may undo the other.
        let step = |step: Step| {
            check(tr(checklist::title(step)), task.required.contains(&step), move |on| {
                lab.keep(|draft: &mut Draft| {
                    toggle(&mut draft.task.required, step, on);
                    draft.rules.hidden.retain(|tab| !on || *tab != tab_for(step));
                })
            })
        };
        let shown = |(title, tab): (_, Tab)| {
            check(tr(title), !rules.hidden.contains(&tab), move |on| {
                lab.keep(|draft: &mut Draft| {
                    toggle(&mut draft.rules.hidden, tab, !on);
                    draft.task.required.retain(|&step| on || tab_for(step) != tab);
                })
            })
        };
        let tabs = SECTIONS
            .iter()
            .map(|(title, pages)| (*title, pages[0].0))
            .filter(|(_, tab)| ![Tab::Train, Tab::Assignment].contains(tab));
        group(
            "stack",
            vec![
                text("strong", tr(say::REQUIRED_STEPS)),
                group("form", Step::ALL.map(step).into()),
                text("strong", tr(say::VISIBLE_TABS)),
                group("actions wide", tabs.map(shown).collect()),
                group(
                    "form",
                    vec![
                        flag(say::LOCK_STEP, rules.lock_step, |draft| &mut draft.rules.lock_step),
                        flag(say::LOCK_SETTINGS, rules.lock_settings, |draft| &mut draft.rules.lock_settings),
                        flag(say::GIVE_VARIANTS, task.variants, |draft| &mut draft.task.variants),
                    ],
                ),
                note(tr(say::LOCK_HINT)),
            ],
        )
    };
    card(say::WHAT_STUDENTS_GET, vec![live(content)])
}

fn fragment(lab: Lab, draft: Memo<Draft>) -> Option<String> {
    let _depends_on = (draft.read(), lab.table.read(), lab.settings.read());
    link::encode(&task_document(lab))
}

fn hand_out(lab: Lab, draft: Memo<Draft>) -> AnyView {
    let links = move || {
        let Some(fragment) = fragment(lab, draft) else { return note(tr(say::TOO_BIG_FOR_LINK)) };
        let link = format!("{}#{fragment}", browser::home());
        let snippet = format!(
            r#"<iframe src="{}" title="{}" width="100%" height="780" style="border:0" allow="clipboard-write; fullscreen"></iframe>"#,
            link.replace('"', "%22"),
            tr(say::APP)
        );
        group(
            "stack",
            vec![
                text("strong", tr(say::LINK)),
                copyable(lab, say::LINK, link),
                text("strong", tr(say::EMBED_CODE)),
                copyable(lab, say::EMBED_CODE, snippet),
            ],
        )
    };
    let file = |label, hint, as_scorm: bool, ending: &'static str| {
        let download = move || {
            lab.spawn(async move {
                package(lab, as_scorm).await.map(|file| transfer::download(&file, &lab.file_name(ending)))
            })
        };
        group("cure", vec![Button::new(label).with(Icon::DOWNLOAD).on(download), note(tr(hint))])
    };
    card(
        say::HAND_OUT,
        vec![
            live(links),
            file(say::SCORM_PACKAGE, say::SCORM_HINT, true, "-scorm.zip"),
            file(say::SINGLE_FILE, say::SINGLE_FILE_HINT, false, ".html"),
        ],
    )
}

fn preview(lab: Lab, draft: Memo<Draft>) -> AnyView {
    let (is_open, address) = (RwSignal::new(false), RwSignal::new(String::new()));
    // The preview starts anew at each change, so it waits for a pause in the typing.
    Effect::new(move || {
        let fragment = is_open.get().then(|| fragment(lab, draft)).flatten();
        let show = move || {
            drop(address.try_set(
                fragment.map(|fragment| format!("{}?preview#{fragment}", browser::home())).unwrap_or_default(),
            ))
        };
        if let Ok(timer) = set_timeout_with_handle(show, std::time::Duration::from_millis(400)) {
            on_cleanup(move || timer.clear());
        }
    });
    let frame = move || {
        when(!address.read_untracked().is_empty(), || {
            view! { <iframe class="preview" title=tr(say::PREVIEW) src=address.get_untracked() /> }.into_any()
        })
    };
    let key = move || crate::experiment::task::hash(address.read().bytes().map(u64::from));
    card(say::PREVIEW, vec![check(tr(say::SHOW_PREVIEW), false, move |open| is_open.set(open)), remount(key, frame)])
}
