//! The rule editor: a base's modules and lines, its check, and a trial run.

pub mod dialogue;
mod form;
mod run;
pub mod shelf;
mod trial;

use super::prelude::*;
use crate::engine::adviser::careers::Careers;
use crate::engine::rules::Module;
use crate::engine::rules::check::{Flaw, MOST_FLAWS, check as check_base};
use crate::engine::rules::parse::MOST_CHARACTERS;
use crate::engine::tokens::lines;
use crate::experiment::hybrids::{Bases, Subject};
use crate::platform::browser;
use crate::text::rules::Written;
use crate::text::{adviser, syntax};
use form::Chosen;
use shelf::Shelved;

/// A longer list is cut; the search and the text reach the rest.
const MOST_LISTED: usize = 200;

/// What the editor is looking at.
#[derive(Clone, Copy)]
struct Cursor {
    module: RwSignal<usize>,
    line: Chosen,
    as_text: RwSignal<bool>,
}

impl Cursor {
    fn open(self, place: [usize; 2]) {
        self.module.set(place[0]);
        self.line.set(Some(place));
        leptos::task::spawn_local(browser::focus_soon(".rule-place".into()));
    }
}

pub fn tab(lab: Lab) -> AnyView {
    let bases = lab.section::<Bases>();
    let subject = Memo::new(move |_| bases.read().open);
    let choose = move |at: usize| lab.keep(|own: &mut Bases| own.open = [Subject::Careers, Subject::Plants][at]);
    let subjects = phrase_choice(
        say::KNOWLEDGE_BASE,
        &[say::BASE_CAREERS, say::BASE_PLANTS],
        subject.get_untracked() as usize,
        choose,
    );
    let editor = remount(move || subject.get() as u64, move || editor(Shelved::new(lab, subject.get_untracked())));
    page(lab, say::RULE_EDITOR_INTRO, &[], vec![subjects, editor])
}

fn editor(shelved: Shelved) -> AnyView {
    let careers = Arc::new(if shelved.subject == Subject::Careers { adviser::careers() } else { Careers::default() });
    let last = shelved.modules.read_untracked().len().saturating_sub(1);
    let cursor = Cursor { module: RwSignal::new(last), line: RwSignal::new(None), as_text: RwSignal::new(false) };
    // While a line is half typed, the last whole reading stays on show.
    let written = Memo::new(move |earlier: Option<&Same<Written>>| {
        shelved.reading.get().ok().or_else(|| earlier.cloned()).unwrap_or_else(|| Same(Arc::default()))
    });
    let run = card(say::RUN_RULES, run::view(shelved.lab, written, careers.clients.clone()));
    let findings =
        move || shelved.slip().map_or_else(|| flaws(&written.get(), &careers, cursor), |slip| text("bad", slip));
    let left = vec![card(say::MODULES, modules(shelved, cursor)), card(say::RULES, lines_of(shelved, cursor))];
    let right = vec![
        card(say::CHANGE_RULE, vec![form::view(shelved, cursor.line)]),
        card(say::BASE_CHECK, vec![live(findings)]),
        run,
    ];
    group("split", vec![group("column", left), group("column", right)])
}

fn modules(shelved: Shelved, cursor: Cursor) -> Vec<AnyView> {
    let lab = shelved.lab;
    let list = move || {
        let chip = |(index, module): (usize, &Module)| {
            let is_on = !shelved.shelf.read().off.contains(&index);
            let switch = check(fill(say::MODULE_ON, &[&module.name]), is_on, move |is_on| {
                lab.report(shelved.switch(index, is_on))
            });
            let name = Button::named(format!("{} · {}", module.name, lines(&module.text).count()));
            group(
                "module",
                vec![
                    switch,
                    name.class("link").current(index == cursor.module.get()).on(move || cursor.module.set(index)),
                ],
            )
        };
        group("actions", shelved.modules.read().iter().enumerate().map(chip).collect())
    };
    let add = move || {
        let count = shelved.modules.read_untracked().len();
        let module = Module { name: fill(say::MODULE_N, &[&(count + 1)]), text: String::new() };
        lab.report(shelved.change(None, |modules| modules.push(module)).map(|()| cursor.module.set(count)));
    };
    let import =
        Arc::new(move |files: Vec<web_sys::File>| files.into_iter().for_each(|file| lab.spawn(shelved.import(file))));
    let actions = vec![
        Button::new(say::ADD_MODULE).with(Icon::ADD).on(add),
        files_button(say::IMPORT_BASE, false, import),
        Button::new(say::EXPORT_BASE).with(Icon::DOWNLOAD).on(move || shelved.export()),
        Button::new(say::RESTORE_BASE)
            .enabled(move || *shelved.shelf.read() != Default::default())
            .on(move || lab.report(shelved.replace(None))),
    ];
    vec![live(list), group("actions", actions)]
}

fn lines_of(shelved: Shelved, cursor: Cursor) -> Vec<AnyView> {
    let (lab, sought) = (shelved.lab, RwSignal::new(String::new()));
    let index = Memo::new(move |_| cursor.module.get().min(shelved.modules.read().len().saturating_sub(1)));
    let module = move || shelved.modules.read().get(index.get()).cloned().unwrap_or_default();
    let list = move || {
        let (sought, modules) = (sought.read().trim().to_lowercase(), shelved.modules.get());
        let all = modules
            .iter()
            .enumerate()
            .flat_map(|(at, own)| lines(&own.text).map(move |(line, words)| ([at, line], words)));
        let is_listed = |([at, _], words): &([usize; 2], &str)| {
            if sought.is_empty() { *at == index.get() } else { words.to_lowercase().contains(&sought) }
        };
        let found: Vec<([usize; 2], &str)> = all.filter(is_listed).collect();
        let button = |&(place, words): &([usize; 2], &str)| {
            Button::named(words.into())
                .class("rule")
                .current(cursor.line.get() == Some(place))
                .on(move || cursor.open(place))
        };
        let rest = match found.len() {
            0 => note(tr(say::NOTHING_FOUND)),
            count => when(count > MOST_LISTED, || note(fill(say::AND_MORE, &[&"…", &(count - MOST_LISTED)]))),
        };
        group("scroller lines", found.iter().take(MOST_LISTED).map(button).chain([rest]).collect())
    };
    let add = move || {
        let place = [index.get_untracked(), untrack(module).text.lines().count()];
        lab.report(shelved.set_line(place, Some(&form::new_rule().line(lang()))).map(|()| cursor.open(place)));
    };
    let edit = move |change: &dyn Fn(&mut Module)| {
        shelved.change(None, |modules| modules.get_mut(index.get_untracked()).into_iter().for_each(change))
    };
    let content = move || {
        if !cursor.as_text.get_untracked() {
            let search = view! {
                <input type="text" class="whole" aria-label=tr(say::SEARCH_RULES) placeholder=tr(say::SEARCH_RULES)
                    prop:value=move || sought.get() on:input=move |event| sought.set(event_target_value(&event)) />
            };
            return vec![
                group("actions nowrap", vec![search.into_any(), Button::new(say::ADD_RULE).on(add)]),
                live(list),
            ]
            .into_any();
        }
        let rename = move |name: &str| edit(&|module| module.name = name.replace(['[', ']'], " ").trim().into());
        let slip = move || {
            let (_, slip) = shelved.reading.get().err().filter(|(module, _)| *module == index.get())?;
            Some((syntax::fault(slip.fault, lang()), slip.line, slip.span))
        };
        let set = move |text: String| {
            cursor.line.set(None);
            lab.report(edit(&|module| module.text.clone_from(&text)));
        };
        let editor = code_editor(
            say::MODULE_TEXT,
            MOST_CHARACTERS,
            Arc::new(move || module().text),
            Arc::new(set),
            Arc::new(slip),
        );
        let name =
            labelled(tr(say::MODULE_NAME), Field::new(say::MODULE_NAME).bind(lab, move || module().name, rename));
        vec![name, group("tall", vec![editor]), note(tr(say::RULES_SYNTAX))].into_any()
    };
    let modes = move || {
        let mode = |(label, as_text)| {
            Button::new(label).current(cursor.as_text.get() == as_text).on(move || cursor.as_text.set(as_text))
        };
        group("segments", [(say::AS_LIST, false), (say::AS_TEXT, true)].map(mode).into())
    };
    vec![live(modes), remount(move || cursor.as_text.get().into(), content)]
}

fn flaws(written: &Written, careers: &Careers, cursor: Cursor) -> AnyView {
    let spelled = careers.professions.iter().map(|own| &own.name).chain(&careers.traits).map(|name| {
        match name.within(&written.base) {
            own if written.base.sources(own).is_empty() => adviser::name(name, lang()),
            own => own,
        }
    });
    let flaws = check_base(&written.base, &spelled.collect::<Vec<&str>>());
    if flaws.is_empty() {
        let covered = when(!careers.professions.is_empty(), || {
            note(fill(say::ALL_PROFESSIONS_COVERED, &[&careers.professions.len()]))
        });
        return vec![text("good", tr(say::NO_FLAWS)), covered].into_any();
    }
    let item = |flaw: &Flaw| {
        let (sentence, rules) = written.flaw(flaw, lang());
        let rule = |&rule: &usize| {
            let place = [written.base.entries[rule].module, written.base.entries[rule].line];
            Button::named(written.lines[rule].clone()).class("rule").on(move || cursor.open(place))
        };
        group("cause", [text("bad", sentence)].into_iter().chain(rules.iter().take(10).map(rule)).collect())
    };
    let items: Vec<AnyView> =
        flaws.iter().map(item).chain([when(flaws.len() == MOST_FLAWS, || note(tr(say::MORE_FLAWS)))]).collect();
    view! { <div class="short"><div class="scroller flaws" tabindex="0" role="group" aria-label=tr(say::BASE_CHECK)>{items}</div></div> }.into_any()
}
