//! The preview of a file: how it was read, with every guess open to change.

use crate::engine::table::Kind;
use crate::files::reading::{Choices, ColumnPreview, DecimalMark, Header, Preview, Reading, Role};
use crate::ui::prelude::*;

const ENCODINGS: [&str; 6] = ["UTF-8", "windows-1251", "windows-1252", "KOI8-R", "IBM866", "UTF-16LE"];
const ROLES: [Role; 4] = [Role::Feature, Role::Class, Role::Name, Role::Unused];

/// Reads the file again with a changed choice.
fn choose(lab: Lab, change: &dyn Fn(&mut Choices)) {
    let Some(import) = lab.import.get_untracked() else { return };
    let mut choices = import.choices;
    change(&mut choices);
    lab.spawn(async move {
        // After a failure the controls go back to the last reading that worked.
        lab.preview(import.source, choices).await.inspect_err(|_| lab.import.notify())
    });
}

/// The same, for a choice after which the columns are other columns.
fn reshape(lab: Lab, change: &dyn Fn(&mut Choices)) {
    choose(lab, &|choices| {
        (choices.roles, choices.kinds) = (Vec::new(), Vec::new());
        change(choices);
    });
}

pub fn view(lab: Lab) -> AnyView {
    live(move || {
        let Some(import) = lab.import.get() else { return ().into_any() };
        let preview = import.preview;
        let verdict = match &preview.result {
            Ok(document) => {
                let table = &document.table;
                let size = fill(
                    say::TABLE_SIZE,
                    &[&numbers::count(table.rows.len(), lang()), &table.used_features().count(), &table.classes.len()],
                );
                text("strong", format!("{}: {size}", import.source.name))
            }
            Err(problem) => view! { <p class="banner bad" role="alert">{problem.clone()}</p> }.into_any(),
        };
        let (accepted, is_ready) = (preview.clone(), preview.result.is_ok());
        let accept = Button::new(say::OPEN_TABLE).class("primary").enabled(move || is_ready);
        group(
            "stack",
            vec![
                verdict,
                group("actions", layout_controls(lab, &preview, &import.choices)),
                columns(lab, &preview.columns),
                group("", preview.notes.iter().map(note).collect()),
                group(
                    "actions accept",
                    vec![
                        accept.on(move || lab.spawn(lab.accept(Reading::Table(Box::new(Preview::clone(&accepted)))))),
                        text("note", tr(say::OPENS_AS_NEW)),
                    ],
                ),
            ],
        )
    })
}

fn layout_controls(lab: Lab, preview: &Preview, choices: &Choices) -> Vec<AnyView> {
    let named = |label, options: Vec<String>, chosen: usize, choose: Arc<dyn Fn(usize) + Send + Sync>| {
        labelled(tr(label), choice(tr(label), options, chosen, move |at| choose(at)))
    };
    let mut controls: Vec<AnyView> = Vec::new();
    if preview.sheets.len() > 1 {
        let open =
            move |sheet: usize| choose(lab, &|choices| *choices = Choices { sheet: Some(sheet), ..Choices::default() });
        controls.push(named(say::SHEET, preview.sheets.clone(), preview.sheet, Arc::new(open)));
    }
    let headers: Vec<Header> =
        [Header::Absent].into_iter().chain(preview.lines.iter().map(|(line, _)| Header::Line(*line))).collect();
    let lines = preview.lines.iter().map(|(line, beginning)| format!("{line}: {beginning}"));
    let current = headers.iter().position(|header| *header == preview.header).unwrap_or(0);
    let set_header = move |at: usize| reshape(lab, &|choices| choices.header = Some(headers[at]));
    controls.push(named(
        say::HEADER_ROW,
        [tr(say::NONE).into()].into_iter().chain(lines).collect(),
        current,
        Arc::new(set_header),
    ));

    let class = preview.columns.iter().position(|column| column.role == Role::Class);
    let names =
        [tr(say::NONE).into()].into_iter().chain(preview.columns.iter().map(|column| column.name.clone())).collect();
    let set_class = move |at: usize| {
        choose(lab, &|choices| {
            choices.roles.retain(|(_, role)| *role != Role::Class);
            at.checked_sub(1)
                .map(|column| (column, Role::Class))
                .or(class.map(|class| (class, Role::Feature)))
                .inspect(|&(column, role)| set_role(choices, column, role));
        });
    };
    controls.push(named(say::CLASS_COLUMN, names, class.map_or(0, |class| class + 1), Arc::new(set_class)));

    if let Some(encoding) = &preview.encoding {
        let others = ENCODINGS.into_iter().filter(|other| other != encoding).map(String::from);
        let names: Vec<String> = [encoding.clone()].into_iter().chain(others).collect();
        controls.push(named(
            say::ENCODING,
            names.clone(),
            0,
            Arc::new(move |at| choose(lab, &|choices| choices.encoding = Some(names[at].clone()))),
        ));
    }
    let marks = [None, Some(DecimalMark::Point), Some(DecimalMark::Comma)];
    let current = marks.iter().position(|mark| *mark == choices.decimal).unwrap_or(0);
    controls.push(phrase_choice(say::DECIMAL_MARK, &[say::AUTO, say::POINT, say::COMMA], current, move |at| {
        choose(lab, &|choices| choices.decimal = marks[at])
    }));
    controls.push(check(tr(say::TRANSPOSE), preview.transposed, move |on| {
        reshape(lab, &|choices| choices.transpose = Some(on))
    }));
    controls
}

fn set_role(choices: &mut Choices, column: usize, role: Role) {
    choices.roles.retain(|(other, _)| *other != column);
    choices.roles.push((column, role));
}

/// A line for each column, so that a wide file needs no sideways scrolling.
fn columns(lab: Lab, columns: &[ColumnPreview]) -> AnyView {
    let words = |phrases: &[crate::text::Phrase]| {
        phrases.iter().map(|phrase| String::from(tr(*phrase))).collect::<Vec<String>>()
    };
    let row = |(index, column): (usize, &ColumnPreview)| {
        let label = |what| format!("{}: {}", column.name, tr(what));
        let roles = words(&[say::ROLE_FEATURE, say::ROLE_CLASS, say::ROLE_NAME, say::UNUSED]);
        let role = choice(&label(say::USE), roles, column.role as usize, move |at| {
            choose(lab, &|choices| set_role(choices, index, ROLES[at]))
        });
        let set_kind = move |at: usize| choose(lab, &|choices| choices.kinds.push((index, Kind::ALL[at])));
        let has_kind = matches!(column.role, Role::Feature | Role::Unused);
        let distinct = (column.role == Role::Class || (has_kind && column.kind.has_values()))
            .then(|| fill(say::DISTINCT_VALUES, &[&column.distinct]));
        let missing = (column.missing > 0).then(|| fill(say::MISSING_CELLS, &[&column.missing]));
        vec![
            text("", &column.name),
            role,
            when(has_kind, || {
                choice(&label(say::KIND), words(&Kind::ALL.map(labels::kind)), column.kind as usize, set_kind)
            }),
            text("sample", column.sample.join(" · ")),
            text("note", distinct.into_iter().chain(missing).collect::<Vec<String>>().join(", ")),
        ]
    };
    let headings =
        [say::COLUMN, say::USE, say::KIND, say::FIRST_VALUES, say::FOUND].map(|heading| text("", tr(heading)));
    table("plain columns", tr(say::COLUMNS), headings.into(), columns.iter().enumerate().map(row).collect())
}
