//! The dialogue that any base holds: its next question, why it asks, and how it came to a conclusion.

use super::trial;
use crate::engine::adviser::trials::Trial;
use crate::engine::rules::inference::{Answers, Halt, Memory, answer_key};
use crate::engine::rules::{Entry, Statement};
use crate::platform::browser;
use crate::text::rules::{self as words, Written};
use crate::ui::prelude::*;

/// The answers given, move by move. One move can answer several questions.
#[derive(Clone, Copy)]
pub struct Replies {
    pub lab: Lab,
    pub moves: RwSignal<Vec<Answers>>,
}

impl Replies {
    pub fn new(lab: Lab, moves: Vec<Answers>) -> Replies {
        Replies { lab, moves: RwSignal::new(moves) }
    }

    pub fn answers(self) -> Answers {
        self.moves.read().iter().flatten().map(|(key, answer)| (key.clone(), *answer)).collect()
    }

    pub fn is_empty(self) -> bool {
        self.moves.read().is_empty()
    }

    pub fn give(self, answers: impl IntoIterator<Item = (String, Option<f64>)>) {
        self.moves.try_update(|moves| moves.push(answers.into_iter().collect()));
        browser::catch_focus(".dialogue button");
    }

    pub fn back_button(self) -> AnyView {
        let button = Button::new(say::TAKE_BACK_ANSWER).with(Icon::BACK).enabled(move || !self.is_empty());
        button.on(move || self.moves.update(|moves| _ = moves.pop()))
    }
}

pub fn rule_list(written: &Written, rules: &[usize]) -> AnyView {
    let item = |&rule: &usize| view! { <li class="rule">{written.lines[rule].clone()}</li> }.into_any();
    view! { <ol>{rules.iter().map(item).collect::<Vec<AnyView>>()}</ol> }.into_any()
}

/// What inference stopped at. `purpose` says what the goal is wanted for.
pub fn halt(written: &Same<Written>, halt: &Halt, purpose: String, replies: Replies) -> AnyView {
    let Halt::Asks { entry, chain } = halt else {
        let (reason, rules) = Written::stop(halt, lang()).unwrap_or_default();
        return view! { <div class="stack" role="alert">{text("bad strong", reason)}{rule_list(written, rules)}</div> }
            .into_any();
    };
    let reasons =
        vec![text("", purpose), when(!chain.is_empty(), || note(tr(say::WHY_CHAIN))), rule_list(written, chain)];
    group(
        "dialogue",
        vec![question(written, *entry, replies), disclosure(tr(say::WHY_ASK), vec![group("column", reasons)])],
    )
}

fn question(written: &Written, entry: usize, replies: Replies) -> AnyView {
    let (asked, answers) = (&written.base.entries[entry], replies.answers());
    let key = answer_key(&asked.statement);
    let answer = |label: Button, answer: Option<f64>| {
        let key = key.clone();
        label.on(move || replies.give([(key.clone(), answer)]))
    };
    let (prompt, options) = match &asked.statement {
        Statement::Question { prompt, options, .. } => (prompt.clone(), options.as_slice()),
        Statement::Test { procedure, .. } => match Trial::giving(procedure) {
            Some(own) => return remount(move || own as u64, move || trial::view(own, replies)),
            None => (fill(say::NO_SUCH_TEST, &[procedure]), &[][..]),
        },
        _ => Default::default(),
    };
    let is_sibling = |own: &&Entry| own.module == asked.module && matches!(own.statement, Statement::Question { .. });
    let siblings = written.base.entries.iter().filter(is_sibling).map(|own| answer_key(&own.statement));
    let (done, left): (Vec<String>, Vec<String>) = siblings.partition(|key| answers.contains_key(key));
    let place =
        fill(say::QUESTION_OF, &[&written.module_of(entry), &(done.len() + 1), &(done.len() + left.len().max(1))]);
    let buttons =
        options.iter().zip(1_u32..).map(|(option, place)| answer(Button::named(option.clone()), Some(place.into())));
    let skips = vec![
        answer(Button::new(say::SKIP_QUESTION).class("small"), None),
        when(left.len() > 1, || {
            Button::new(say::SKIP_MODULE)
                .class("small")
                .on(move || replies.give(left.iter().map(|key| (key.clone(), None))))
        }),
    ];
    view! {
        <div class="column" aria-live="polite">
            {note(place)}
            {text("prompt", prompt)}
            {group("actions answers", buttons.collect())}
            {group("actions", skips)}
        </div>
    }
    .into_any()
}

/// What was concluded, and from what base.
#[derive(Clone)]
pub struct Grounds {
    pub written: Same<Written>,
    pub memory: Arc<Memory>,
}

impl Grounds {
    /// A fact with its value, which opens onto its reasons. They are built only then, since a fact can be a reason
    /// for many others.
    pub fn fact(&self, fact: &str, remark: AnyView) -> AnyView {
        let (grounds, name, is_open) = (self.clone(), fact.to_string(), RwSignal::new(false));
        let summary = format!("{fact} = {} ", words::value(self.memory.value(fact), lang()));
        let toggle = move |event: web_sys::Event| {
            _ = is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"))
        };
        let body = move || when(is_open.try_get() == Some(true), || grounds.reasons(&name));
        view! { <details class="fact" on:toggle=toggle><summary>{summary}{remark}</summary>{live(body)}</details> }
            .into_any()
    }

    /// The rules or the answer that gave a fact, each followed by the facts that it read.
    pub fn reasons(&self, fact: &str) -> AnyView {
        let (base, finding) = (&self.written.base, self.memory.finding(fact).cloned().unwrap_or_default());
        let facts = |facts: Vec<&str>| {
            facts.into_iter().map(|fact| self.fact(fact, ().into_any())).collect::<Vec<AnyView>>().into_any()
        };
        if finding.value.is_none() {
            let missing = facts(finding.missing.iter().map(String::as_str).collect());
            return group("reasons", vec![note(words::unknown(base, fact, &finding, lang())), missing]);
        }
        let reason = |&entry: &usize| {
            let mut needs: Vec<&str> = base.rule(entry).into_iter().flat_map(|rule| rule.needs()).collect();
            needs.dedup();
            vec![text("rule", self.written.source(entry, lang())), facts(needs)].into_any()
        };
        group(
            "reasons",
            finding
                .because
                .iter()
                .map(reason)
                .chain([when(finding.because.is_empty(), || note(tr(say::NO_RULE_FIRED)))])
                .collect(),
        )
    }
}
