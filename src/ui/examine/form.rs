//! The form that describes a new object.

use crate::engine::cell::Cell;
use crate::engine::limits::Limit;
use crate::engine::table::{Feature, Kind, Table};
use crate::experiment::view::Object;
use crate::platform::browser;
use crate::text::values;
use crate::ui::prelude::*;

/// This many of the earlier objects are offered again.
const MOST_EARLIER: usize = 12;

fn shown_table(lab: Lab) -> Memo<Same<Table>> {
    Memo::new(move |_| Same(lab.moment.read().lesson.table.clone()))
}

/// The object's name and values.
pub fn fields(lab: Lab) -> AnyView {
    let table = shown_table(lab);
    let name = Field::new(say::NAME).placeholder(tr(say::NEW_OBJECT)).bind(
        lab,
        move || lab.view.read().object.name.clone(),
        move |name| {
            Limit::NameLength.check(name.chars().count())?;
            lab.look(|view| view.object.name = name.trim().into());
            Ok(())
        },
    );
    let features = move || {
        let table = table.get();
        let control = |(index, feature): (usize, &Feature)| {
            group("labelled", vec![text("name", &feature.name), control(lab, table.clone(), index)])
        };
        group("form features", table.used_features().map(control).collect())
    };
    vec![labelled(tr(say::NAME), name), live(features)].into_any()
}

pub fn panel(lab: Lab) -> AnyView {
    let table = shown_table(lab);
    let guessed = lab.watch(|view| view.object.guess);
    let guess = move || {
        let table = table.get();
        let names = [tr(say::NO_GUESS).into()]
            .into_iter()
            .chain(table.classes.iter().map(|class| class.name.clone()))
            .collect();
        let current = guessed.get().and_then(|id| table.class_index(id)).map_or(0, |class| class + 1);
        let choose = move |at: usize| {
            lab.look(|view| view.object.guess = at.checked_sub(1).map(|class| table.classes[class].id))
        };
        labelled(tr(say::YOUR_GUESS), choice(tr(say::YOUR_GUESS), names, current, choose))
    };
    let examine =
        move || {
            let (table, object) = (table.get(), lab.view.read().object.clone());
            lab.report(lab.examine(Some(Object {
                guess: object.guess,
                ..Object::new(&object.name, &object.cells(&table), &table)
            })));
            leptos::task::spawn_local(browser::focus_soon(".outcome".into()));
        };
    let clear = Button::new(say::CLEAR).class("small").on(move || lab.look(|view| view.object = Object::default()));
    let body = vec![
        fields(lab),
        live(guess),
        Button::new(say::EXAMINE).class("primary").on(examine),
        live(move || earlier(lab)),
    ];
    crate::ui::widgets::panel("object-panel", say::NEW_OBJECT_TITLE, vec![text("aside", ""), clear], body)
}

fn control(lab: Lab, table: Same<Table>, index: usize) -> AnyView {
    let feature = table.features[index].clone();
    let (id, own) = (feature.id, feature.clone());
    let cell = move || lab.view.read().object.cell(&own);
    let set = move |cell: Cell| {
        lab.look(|view| {
            view.object.values.retain(|(other, _)| *other != id);
            view.object.values.push((id, cell));
        });
        Ok(())
    };
    match feature.kind {
        Kind::YesNo => degree_choice(lab, feature.name, Arc::new(cell), Arc::new(set)),
        Kind::Number => {
            let (name, shown) = (feature.name.clone(), feature.clone());
            let commit = move |typed: &str| set(values::parse(&feature, typed).ok_or_else(|| feature.refusal())?);
            Field::named(move || name.clone()).class("number wide").placeholder("?").bind(
                lab,
                move || typed_text(&shown, cell()),
                commit,
            )
        }
        Kind::Category | Kind::Ordered => {
            let chosen = Memo::new(move |_| cell().index().map_or(0, |value| value + 1));
            live(move || {
                let options = [tr(say::UNKNOWN).into()].into_iter().chain(feature.values.iter().cloned()).collect();
                choice(&feature.name, options, chosen.get(), move |at| {
                    lab.report(set(at.checked_sub(1).map_or(Cell::UNKNOWN, Cell::of_index)))
                })
            })
        }
    }
}

/// The objects asked about before, the latest first.
fn earlier(lab: Lab) -> AnyView {
    let examinations = lab.session.read().history().examinations.clone();
    let mut objects: Vec<&Object> = Vec::new();
    for object in examinations
        .iter()
        .rev()
        .filter_map(|examination| examination.object.as_ref())
        .filter(|object| !object.name.is_empty())
    {
        if objects.len() < MOST_EARLIER && objects.iter().all(|listed| listed.name != object.name) {
            objects.push(object);
        }
    }
    let button = |object: &&Object| {
        let object = Object::clone(object);
        Button::named(object.name.clone()).class("small").on(move || lab.look(|view| view.object = object.clone()))
    };
    when(!objects.is_empty(), || {
        group("actions", [text("note", tr(say::ASKED_BEFORE))].into_iter().chain(objects.iter().map(button)).collect())
    })
}
