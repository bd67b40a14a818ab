//! The editor's grid: its header, its rows, the keys and pasting. Or the same rows as coded inputs.

use std::hash::{DefaultHasher, Hash, Hasher};

use web_sys::{ClipboardEvent, Element};

use super::{Editor, cells};
use crate::jobs::files::SplitPaste;
use crate::text::paste::{self, CLASS_COLUMN, FIRST_FEATURE, NAME_COLUMN};
use crate::ui::prelude::*;

/// A longer paste opens as a table of its own, with a preview.
const MOST_PASTED_LINES: usize = 500;

/// A category suggests this many of its values.
const MOST_SUGGESTIONS: usize = 100;

const ROW_HEIGHT: f64 = 34.0;

fn place_of(element: &Element) -> Option<[usize; 2]> {
    let place = element.get_attribute("data-place")?;
    let (row, column) = place.split_once(',')?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

pub fn view(editor: Editor) -> AnyView {
    let lab = editor.lab;
    // Cells follow their values by themselves; the grid is built anew only when its columns change.
    let shape = move || {
        let (table, mut hasher) = (lab.table.get(), DefaultHasher::new());
        (editor.coded.get(), editor.page.get(), editor.page_width()).hash(&mut hasher);
        table.features.iter().for_each(|feature| (feature.id, feature.kind as u8).hash(&mut hasher));
        hasher.finish()
    };
    let on_focus = move |event: web_sys::FocusEvent| {
        place_of(&event_target(&event)).map(|place| editor.place.try_set(place));
    };
    view! {
        <div class="fill editor" on:keydown=|event| move_in_grid(&event) on:focusin=on_focus on:paste=move |event| on_paste(lab, &event)>
            {remount(shape, move || untrack(|| if editor.coded.get() { coded(editor) } else { editable(editor) }))}
        </div>
    }
    .into_any()
}

fn on_paste(lab: Lab, event: &ClipboardEvent) {
    let target: Element = event_target(event);
    let focused = document().active_element().and_then(|element| place_of(&element));
    let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
    let is_range = text.trim().contains(['\t', '\n']);
    let Some(place) = place_of(&target).or(focused).filter(|_| is_range || target.tag_name() != "INPUT") else {
        return;
    };
    event.prevent_default();
    lab.spawn(async move {
        let is_csv = !text.contains('\t')
            && text.lines().count() > 1
            && text.lines().all(|line| line.matches([',', ';']).count() > 1);
        if is_csv || text.lines().nth(MOST_PASTED_LINES).is_some() {
            return lab.import_text(text).await;
        }
        let cells = lab.work(SplitPaste { text: text.clone(), lang: lang() }).await??;
        if place[0] > 0 && paste::has_header(&cells) {
            return lab.import_text(text).await;
        }
        lab.edit(|table| paste::paste(table, place, &cells, lang()))
    });
}

fn rows(
    editor: Editor,
    class: &'static str,
    headings: AnyView,
    row: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    let rows = Rows {
        class,
        label: tr(say::TABLE),
        height: ROW_HEIGHT,
        head: view! { <thead><tr>{headings}</tr></thead> }.into_any(),
        count: Arc::new(move || editor.lab.table.read().rows.len()),
        follow: Arc::new(move || editor.place.get()[0].checked_sub(1)),
        row,
    };
    rows.view()
}

fn heading(content: AnyView) -> AnyView {
    view! { <th scope="col">{content}</th> }.into_any()
}

fn editable(editor: Editor) -> AnyView {
    let (lab, table) = (editor.lab, editor.lab.table.get());
    let shown = editor.shown(table.features.len());
    let mut headings = vec![
        heading(text("", tr(say::EXAMPLE))),
        heading(vec![text("", tr(say::CLASS)), suggestions(lab, None)].into_any()),
    ];
    headings.extend(shown.clone().map(|feature| heading(feature_heading(lab, feature))));
    headings.push(heading(text("unseen", tr(say::DELETE))));
    let kinds: Vec<_> = shown.clone().map(|feature| (feature, table.features[feature].kind)).collect();
    let row = move |row: usize| {
        let place = |column: usize| Some(format!("{},{column}", row + 1));
        let mut parts = vec![cells::name(lab, row, place(NAME_COLUMN)), cells::class(lab, row, place(CLASS_COLUMN))];
        parts.extend(
            kinds.iter().map(|&(feature, kind)| cells::value(lab, row, feature, kind, place(FIRST_FEATURE + feature))),
        );
        parts.push(cells::delete(lab, row, place(FIRST_FEATURE + shown.end)));
        parts.into_iter().map(|part| view! { <td>{part}</td> }.into_any()).collect::<Vec<AnyView>>().into_any()
    };
    rows(editor, "grid", headings.into_any(), Arc::new(row))
}

fn feature_heading(lab: Lab, index: usize) -> AnyView {
    let feature = Memo::new(move |_| lab.table.read().features.get(index).cloned());
    let name = move || lab.table.read().features.get(index).map(|feature| feature.name.clone()).unwrap_or_default();
    let rename = move |name: &str| {
        lab.edit(|table| if index < table.features.len() { table.rename_feature(index, name) } else { Ok(()) })
    };
    let kind = move || {
        let Some(feature) = feature.get() else { return ().into_any() };
        let label = tr(if feature.used { labels::kind(feature.kind) } else { say::UNUSED });
        let button = Button::named(label.into())
            .with(Icon::DOWN)
            .class("kind")
            .title(fill(say::FEATURE_OPTIONS, &[&feature.name, &label]));
        button.on(move || lab.show(Dialog::Feature(feature.id)))
    };
    let field = Field::named(move || fill(say::NAME_OF_FEATURE, &[&(index + 1)]))
        .at(Some(format!("0,{}", FIRST_FEATURE + index)));
    // The hidden copy of the name widens the column to fit it.
    let ruler = view! { <span class="ruler" aria-hidden="true">{name}</span> }.into_any();
    vec![ruler, field.bind(lab, name, rename), live(kind), suggestions(lab, Some(index))].into_any()
}

/// The values of a category, or else the classes, for its fields to suggest.
fn suggestions(lab: Lab, feature: Option<usize>) -> AnyView {
    let names: Memo<Vec<String>> = Memo::new(move |_| match (lab.table.get(), feature) {
        (table, None) => table.classes.iter().map(|class| class.name.clone()).collect(),
        (table, Some(index)) => table
            .features
            .get(index)
            .iter()
            .flat_map(|feature| feature.values.iter().take(MOST_SUGGESTIONS).cloned())
            .collect(),
    });
    let options = move || {
        names
            .get()
            .into_iter()
            .map(|name| view! { <option value=name /> }.into_any())
            .collect::<Vec<AnyView>>()
            .into_any()
    };
    view! { <datalist id=cells::list_id(feature)>{live(options)}</datalist> }.into_any()
}

fn coded(editor: Editor) -> AnyView {
    let lesson = Memo::new(move |_| Same(editor.lab.history().stage().lesson.clone()));
    let headings = move || {
        let lesson = lesson.get();
        let inputs = lesson.coding.inputs[editor.shown(lesson.coding.inputs.len())]
            .iter()
            .map(|&input| labels::input(&lesson, input, lang()));
        [tr(say::EXAMPLE).into()]
            .into_iter()
            .chain(inputs)
            .map(|name: String| heading(text("", name)))
            .collect::<Vec<AnyView>>()
            .into_any()
    };
    let row = move |row: usize| {
        live(move || {
            let lesson = lesson.get();
            let Some(inputs) = lesson.table.rows.get(row).map(|row| lesson.coding.dense(&row.cells)) else {
                return ().into_any();
            };
            let values = inputs[editor.shown(inputs.len())].iter().map(|&value| numbers::brief(value, lang()));
            let texts = [labels::row(&lesson.table, row, lang())].into_iter().chain(values);
            texts.map(|words| view! { <td>{words}</td> }.into_any()).collect::<Vec<AnyView>>().into_any()
        })
    };
    rows(editor, "coded", live(headings), Arc::new(row))
}
