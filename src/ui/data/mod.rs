//! The Data tab: the table editor and its tools.

mod cells;
mod grid;

use super::prelude::*;
use crate::engine::table::{Kind, Table};
use crate::experiment::view::Tab;
use crate::platform::browser;
use crate::text::paste::{self, CLASS_COLUMN, FIRST_FEATURE};
use crate::text::presets::Preset;

#[derive(Clone, Copy)]
struct Editor {
    lab: Lab,
    /// The row and column last in focus. Row 0 names the features.
    place: RwSignal<[usize; 2]>,
    page: RwSignal<usize>,
    /// Show the inputs that learners get, instead of the editor.
    coded: RwSignal<bool>,
}

impl Editor {
    /// A wider table is shown this many features at a time. A long one has less time to spare for drawing fields.
    fn page_width(self) -> usize {
        if self.lab.table.read_untracked().rows.len() > 1_000 { 12 } else { 32 }
    }

    /// The features on this page.
    fn shown(self, count: usize) -> std::ops::Range<usize> {
        let width = self.page_width();
        let first = (self.page.get() * width).min(count.saturating_sub(1) / width * width);
        first..count.min(first + width)
    }

    /// Puts the focus on a cell, once it has been drawn.
    fn go_to(self, [row, column]: [usize; 2]) {
        self.coded.set(false);
        self.place.set([row, column]);
        if column >= FIRST_FEATURE {
            self.page.set((column - FIRST_FEATURE) / self.page_width());
        }
        leptos::task::spawn_local(browser::focus_soon(format!(".editor [data-place='{row},{column}']")));
    }

    fn add(self, add: fn(&mut Table, usize) -> [usize; 2]) {
        let (row, mut place) = (self.place.get_untracked()[0].saturating_sub(1), [0, 0]);
        let added = self.lab.edit(|table| {
            place = add(table, row);
            Ok(())
        });
        self.lab.report(added.map(|()| self.go_to(place)));
    }
}

pub fn tab(lab: Lab) -> AnyView {
    let editor =
        Editor { lab, place: RwSignal::new([1, CLASS_COLUMN]), page: RwSignal::new(0), coded: RwSignal::new(false) };
    let add_class = |table: &mut Table, _| {
        let name =
            labels::unused(say::CLASS_N, table.classes.len() + 1, lang(), |name| table.class_named(name).is_some());
        let class = table.ensure_class(&name);
        [table.add_blank_row(Some(class)) + 1, CLASS_COLUMN]
    };
    let add_example = |table: &mut Table, row: usize| {
        let class = (row < table.rows.len()).then(|| table.class_of(row)).flatten();
        [table.add_blank_row(class) + 1, paste::NAME_COLUMN]
    };
    let tools = vec![
        Button::new(say::CLASS).with(Icon::ADD).title(tr(say::ADD_CLASS).into()).on(move || editor.add(add_class)),
        Button::new(say::EXAMPLE)
            .with(Icon::ADD)
            .title(tr(say::ADD_EXAMPLE).into())
            .on(move || editor.add(add_example)),
        Button::new(say::FEATURE)
            .with(Icon::ADD)
            .title(tr(say::ADD_FEATURE).into())
            .on(move || editor.add(|table, _| [0, FIRST_FEATURE + paste::add_feature(table, lang())])),
        text("gap", ""),
        Button::new(say::NEW_OR_PRESET).on(move || lab.show(Dialog::Library)),
        file_button(lab),
        Button::new(say::GO_TRAIN).with(Icon::NEXT).class("primary").on(move || lab.go(Tab::Train)),
    ];
    let preset = lab.session.read_untracked().cover.preset.as_deref().and_then(Preset::find);
    group(
        "data",
        vec![
            note(tr(say::DATA_INTRO)),
            group("toolbar", tools),
            group(
                "panel sheet",
                vec![grid::view(editor), group("sheet-foot", vec![cell_bar(editor), summary(editor)])],
            ),
            classes(lab),
            preset.map_or(().into_any(), |preset| note(tr(preset.note))),
        ],
    )
}

/// Yes, no, unknown and a degree for the yes/no cell in focus: a phone has no keys for them.
fn cell_bar(editor: Editor) -> AnyView {
    let lab = editor.lab;
    let focused = Memo::new(move |_| {
        let ([row, column], table) = (editor.place.get(), lab.table.get());
        let (row, feature) =
            (row.checked_sub(1).filter(|row| *row < table.rows.len())?, column.checked_sub(FIRST_FEATURE)?);
        let name =
            &table.features.get(feature).filter(|feature| feature.kind == Kind::YesNo && !editor.coded.get())?.name;
        Some((row, feature, format!("{}, {name}", labels::row(&table, row, lang()))))
    });
    live(move || {
        let Some((row, feature, name)) = focused.get() else { return text("note keys", tr(say::EDITOR_KEYS)) };
        let cell = move || cells::cell(&lab.table.read(), row, feature).unwrap_or(crate::engine::cell::Cell::UNKNOWN);
        group(
            "cell-bar",
            vec![
                text("name", &name),
                degree_choice(lab, name, Arc::new(cell), Arc::new(move |cell| cells::set(lab, row, feature, cell))),
            ],
        )
    })
}

fn summary(editor: Editor) -> AnyView {
    live(move || {
        let table = editor.lab.table.get();
        let (count, rows) = (
            if editor.coded.get() {
                editor.lab.history().stage().lesson.coding.inputs.len()
            } else {
                table.features.len()
            },
            table.rows.len(),
        );
        let shown = editor.shown(count);
        let (page, has_more) = (shown.start / editor.page_width(), shown.end < count);
        let pager = || {
            group(
                "actions",
                vec![
                    Button::icon(Icon::BACK, tr(say::EARLIER_COLUMNS))
                        .enabled(move || page > 0)
                        .on(move || editor.page.set(page.saturating_sub(1))),
                    text("", fill(say::COLUMNS_OF, &[&(shown.start + 1), &shown.end, &count])),
                    Button::icon(Icon::NEXT, tr(say::LATER_COLUMNS))
                        .enabled(move || has_more)
                        .on(move || editor.page.set(page + 1)),
                ],
            )
        };
        group(
            "actions",
            vec![
                when(count > editor.page_width(), pager),
                check(tr(say::SHOW_CODED), editor.coded.get(), move |coded| editor.coded.set(coded)),
                text(
                    "note",
                    fill(
                        say::TABLE_SIZE,
                        &[&numbers::count(rows, lang()), &table.features.len(), &table.classes.len()],
                    ),
                ),
            ],
        )
    })
}

/// Renames a class in all its examples at once.
fn classes(lab: Lab) -> AnyView {
    let count = Memo::new(move |_| lab.table.read().classes.len());
    let field = move |class: usize| {
        let name = move || lab.table.read().classes.get(class).map(|class| class.name.clone()).unwrap_or_default();
        let rename = move |name: &str| {
            lab.edit(|table| if class < table.classes.len() { table.rename_class(class, name) } else { Ok(()) })
        };
        group(
            "tag",
            vec![
                marker(Some(class)),
                Field::named(move || fill(say::NAME_OF_CLASS, &[&(class + 1)])).bind(lab, name, rename),
            ],
        )
    };
    disclosure(
        tr(say::RENAME_CLASSES),
        vec![remount(
            move || count.get() as u64,
            move || group("actions", (0..count.get_untracked()).map(field).collect()),
        )],
    )
}
