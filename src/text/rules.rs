//! Rule bases in words: the built-in ones, and what inference and the check have found.

use super::{Lang, numbers, say, syntax};
use crate::engine::rules::check::Flaw;
use crate::engine::rules::inference::{Finding, Halt, MOST_DEPTH, Verdict};
use crate::engine::rules::{Base, Module, Statement, Value, parse};
use crate::engine::slip::Slip;
use crate::experiment::hybrids::Subject;

pub fn built_in(subject: Subject, lang: Lang) -> Vec<Module> {
    let file = match (subject, lang) {
        (Subject::Careers, Lang::En) => include_str!("bases/careers.en.txt"),
        (Subject::Careers, Lang::Ru) => include_str!("bases/careers.ru.txt"),
        (Subject::Plants, Lang::En) => include_str!("bases/plants.en.txt"),
        (Subject::Plants, Lang::Ru) => include_str!("bases/plants.ru.txt"),
    };
    parse::modules(file, "")
}

/// A base together with its text, so that a rule is always shown as it was written.
#[derive(Debug, Default, PartialEq)]
pub struct Written {
    pub base: Base,
    /// For each entry.
    pub lines: Vec<String>,
    /// The modules' names.
    pub names: Vec<String>,
}

impl Written {
    pub fn read(modules: &[Module], off: &[usize]) -> Result<Written, (usize, Slip)> {
        let base = parse::base(modules, off)?;
        let texts: Vec<Vec<&str>> = modules.iter().map(|module| module.text.lines().collect()).collect();
        let lines = base.entries.iter().map(|entry| texts[entry.module][entry.line].trim().into()).collect();
        Ok(Written { base, lines, names: modules.iter().map(|module| module.name.clone()).collect() })
    }

    pub fn module_of(&self, entry: usize) -> &str {
        &self.names[self.base.entries[entry].module]
    }

    /// A rule's line, or a question's prompt.
    pub fn source(&self, entry: usize, lang: Lang) -> String {
        match &self.base.entries[entry].statement {
            Statement::Question { prompt, .. } => say::ANSWER_TO.with(lang, &[prompt]),
            Statement::Test { .. } => say::SCORE_OF_TEST.of(lang).into(),
            _ => self.lines[entry].clone(),
        }
    }

    /// What became of a rule that was tried, or of a question.
    pub fn verdict(&self, entry: usize, verdict: &Verdict, lang: Lang) -> String {
        match (self.base.rule(entry), verdict) {
            (None, _) => String::new(),
            (_, Verdict::Fired) => say::RULE_FIRED.of(lang).into(),
            (Some(rule), Verdict::Failed(condition)) => {
                say::RULE_FAILED.with(lang, &[&rule.conditions[*condition].fact])
            }
            (_, Verdict::Undecided(fact)) => say::UNKNOWN_FACTS.with(lang, &[fact]),
        }
    }

    /// Why inference cannot go on, and the rules to blame. `None` if it only waits for an answer.
    pub fn stop(halt: &Halt, lang: Lang) -> Option<(String, &[usize])> {
        match halt {
            Halt::Asks { .. } => None,
            Halt::Cycle(rules) => Some((say::STOPPED_BY_CYCLE.of(lang).into(), rules)),
            Halt::TooDeep => Some((say::STOPPED_BY_DEPTH.with(lang, &[&MOST_DEPTH]), &[])),
        }
    }

    /// A sentence, and the rules that it speaks of.
    pub fn flaw(&self, flaw: &Flaw, lang: Lang) -> (String, Vec<usize>) {
        match flaw {
            Flaw::Missing(name) => (say::FLAW_MISSING.with(lang, &[name]), Vec::new()),
            Flaw::NeverFires { rule, fact } => {
                let reason = if self.base.sources(fact).is_empty() { say::FLAW_NO_SOURCE } else { say::FLAW_NO_VALUE };
                (reason.with(lang, &[fact]), vec![*rule])
            }
            Flaw::Contradiction(rules) => (say::FLAW_CONTRADICTION.of(lang).into(), rules.to_vec()),
            Flaw::Cycle(rules) => (say::FLAW_CYCLE.of(lang).into(), rules.clone()),
        }
    }
}

pub fn slip(modules: &[Module], (module, slip): &(usize, Slip), lang: Lang) -> String {
    let reason = say::AT_LINE.with(lang, &[&(slip.line + 1), &syntax::fault(slip.fault, lang)]);
    say::IN_MODULE.with(lang, &[&modules.get(*module).map_or("", |own| &own.name), &reason])
}

pub fn value(value: Option<&Value>, lang: Lang) -> String {
    match value {
        Some(Value { word: Some(word), number: Some(place) }) => format!("{word} ({place})"),
        Some(Value { word: Some(word), .. }) => word.clone(),
        Some(Value { number: Some(number), .. }) => numbers::brief(*number, lang),
        _ => say::FACT_UNKNOWN.of(lang).into(),
    }
}

/// Why a fact stayed unknown.
pub fn unknown(base: &Base, fact: &str, finding: &Finding, lang: Lang) -> String {
    match base.sources(fact) {
        [] => say::NO_SOURCE.of(lang).into(),
        _ if !finding.missing.is_empty() => say::UNKNOWN_FACTS.with(lang, &[&finding.missing.join(", ")]),
        sources if sources.iter().any(|&entry| base.rule(entry).is_none()) => say::WAS_SKIPPED.of(lang).into(),
        _ => say::NO_RULE_FIRED.of(lang).into(),
    }
}
