//! One line of a base, changed in a form.

use std::collections::BTreeSet;

use super::shelf::Shelved;
use crate::engine::rules::{Conclusion, Rule, Statement, parse};
use crate::engine::tokens::Relation;
use crate::platform::browser;
use crate::text::rule_form::RuleForm;
use crate::ui::prelude::*;

/// A module and a line of it.
pub type Chosen = RwSignal<Option<[usize; 2]>>;

type Change = Arc<dyn Fn(&dyn Fn(&mut RuleForm)) -> Outcome + Send + Sync>;

pub fn new_rule() -> RuleForm {
    RuleForm {
        conditions: vec![new_condition()],
        fact: tr(say::NEW_CONCLUSION).into(),
        adds: false,
        value: tr(say::YES).into(),
    }
}

fn new_condition() -> (String, Relation, String) {
    (tr(say::NEW_FACT).into(), Relation::Equal, tr(say::YES).into())
}

pub fn view(shelved: Shelved, chosen: Chosen) -> AnyView {
    let line = Memo::new(move |_| {
        let [module, line] = chosen.get()?;
        shelved.modules.read().get(module)?.text.lines().nth(line).map(String::from)
    });
    let form = Memo::new(move |_| line.get().and_then(|line| parse::single_rule(&line)).as_ref().map(RuleForm::of));
    let write =
        move |words: Option<&str>| chosen.get_untracked().map_or(Ok(()), |place| shelved.set_line(place, words));
    let delete = move || {
        shelved.lab.report(write(None));
        chosen.set(None);
        browser::catch_focus(".lines button");
    };
    let change: Change = Arc::new(move |change| {
        let mut form = form.get_untracked().unwrap_or_default();
        change(&mut form);
        let line = form.line(lang());
        parse::single_rule(&line).ok_or(say::EMPTY_NAME)?;
        write(Some(&line))
    });
    // The fields are built anew only when there are more or fewer of them, so that the focus stays where it is.
    let shape = move || line.get().map_or(0, |_| form.get().map_or(1, |form| 2 + form.conditions.len() as u64));
    let content = move || {
        let fields = match (line.get_untracked(), form.get_untracked()) {
            (None, _) => return note(tr(say::PICK_A_RULE)),
            (_, Some(_)) => fields(shelved.lab, Memo::new(move |_| form.get().unwrap_or_default()), &change),
            _ => vec![Field::new(say::THE_LINE).class("whole").bind(
                shelved.lab,
                move || line.get().unwrap_or_default(),
                move |typed| write(Some(typed)),
            )],
        };
        group(
            "stack rule-form",
            fields
                .into_iter()
                .chain([Button::new(say::DELETE_LINE).with(Icon::DELETE).class("small").on(delete)])
                .collect(),
        )
    };
    let suggestions = move |id: &'static str, words: fn(&Statement) -> Vec<&str>| {
        let options = move || {
            let Ok(written) = shelved.reading.get() else { return ().into_any() };
            let words: BTreeSet<&str> = written.base.entries.iter().flat_map(|entry| words(&entry.statement)).collect();
            words
                .into_iter()
                .map(|word| view! { <option value=word.to_string()></option> }.into_any())
                .collect::<Vec<AnyView>>()
                .into_any()
        };
        view! { <datalist id=id>{live(options)}</datalist> }.into_any()
    };
    vec![
        view! { <div class="rule-place" tabindex="-1">{remount(shape, content)}</div> }.into_any(),
        suggestions("facts", |statement| statement.fact().into_iter().collect()),
        suggestions("values", values_of),
    ]
    .into_any()
}

/// The words that a statement offers for conditions. A whole sentence is better named by its place.
fn values_of(statement: &Statement) -> Vec<&str> {
    let words: &[String] = match statement {
        Statement::Scale(words) | Statement::Question { options: words, .. } => words,
        Statement::Rule(Rule { conclusion: Conclusion::Is(value), .. }) => value.word.as_slice(),
        _ => &[],
    };
    words.iter().map(String::as_str).filter(|word| word.split(' ').count() < 3).collect()
}

fn fields(lab: Lab, form: Memo<RuleForm>, change: &Change) -> Vec<AnyView> {
    type Part = fn(&mut RuleForm, usize) -> Option<&mut String>;
    let keywords: Vec<&str> = tr(say::RULE_KEYWORDS).split(' ').collect();
    let field = |field: Field, at: usize, part: Part| {
        let change = change.clone();
        let commit = move |typed: &str| match typed.trim() {
            "" => Err(say::EMPTY_NAME.into()),
            typed => change(&|form| part(form, at).into_iter().for_each(|own| *own = typed.into())),
        };
        field.bind(lab, move || part(&mut form.get(), at).cloned().unwrap_or_default(), commit)
    };
    let sign = |label: String,
                signs: Vec<&'static str>,
                at: usize,
                get: fn(&RuleForm, usize) -> usize,
                set: fn(&mut RuleForm, usize, usize)| {
        let change = change.clone();
        live(move || {
            let (change, signs) = (change.clone(), signs.iter().map(|sign| sign.to_string()).collect());
            choice(&label, signs, get(&form.read(), at), move |sign| lab.report(change(&|form| set(form, at, sign))))
        })
    };
    let button = |button: Button, at: usize, action: fn(&mut RuleForm, usize)| {
        let change = change.clone();
        button.on(move || {
            lab.report(change(&|form| action(form, at)));
            browser::catch_focus(".rule-form .clause:nth-last-child(4) input");
        })
    };
    let condition = |at: usize| {
        let named = |label| Field::named(move || fill(label, &[&(at + 1)]));
        let parts = vec![
            text("keyword", keywords[at.min(1)]),
            field(named(say::CONDITION_FACT).list("facts".into()), at, |form, at| {
                Some(&mut form.conditions.get_mut(at)?.0)
            }),
            sign(
                fill(say::CONDITION_SIGN, &[&(at + 1)]),
                Relation::ALL.map(Relation::sign).into(),
                at,
                |form, at| form.conditions.get(at).map_or(0, |own| own.1 as usize),
                |form, at, sign| form.conditions[at].1 = Relation::ALL[sign],
            ),
            field(named(say::CONDITION_VALUE).list("values".into()), at, |form, at| {
                Some(&mut form.conditions.get_mut(at)?.2)
            }),
            button(Button::icon(Icon::CLOSE, fill(say::DELETE_CONDITION, &[&(at + 1)])), at, |form, at| {
                _ = form.conditions.remove(at)
            }),
        ];
        group("clause", parts)
    };
    let conclusion = vec![
        text("keyword", keywords[2]),
        field(Field::new(say::CONCLUSION_FACT).list("facts".into()), 0, |form, _| Some(&mut form.fact)),
        sign(
            tr(say::CONCLUSION_SIGN).into(),
            vec!["=", "+="],
            0,
            |form, _| form.adds.into(),
            |form, _, sign| form.adds = sign == 1,
        ),
        field(Field::new(say::CONCLUSION_VALUE), 0, |form, _| Some(&mut form.value)),
    ];
    let add = button(Button::new(say::ADD_CONDITION).with(Icon::ADD).class("small"), 0, |form, _| {
        form.conditions.push(new_condition())
    });
    (0..form.read_untracked().conditions.len()).map(condition).chain([group("clause", conclusion), add]).collect()
}
