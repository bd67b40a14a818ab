//! Backward chaining: to learn a fact, try the rules that conclude it, and ask only what no rule can tell.
//!
//! A consultation keeps nothing but its answers. It is run anew after each, up to the first question that has none.

use std::collections::BTreeMap;

use super::{Base, Conclusion, Rule, Statement, Term, Value, key};

/// The longest chain of rules from a goal down to a question.
pub const MOST_DEPTH: usize = 100;

/// By question or procedure: an option's place from 1, or a score. `None` is a question skipped.
pub type Answers = BTreeMap<String, Option<f64>>;

/// Why inference went no further.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// It needs the answer to this entry, for the sake of these rules, from the goal's down.
    Asks {
        entry: usize,
        chain: Vec<usize>,
    },
    /// Each of these rules needs the next one's conclusion, and the last needs the first's.
    Cycle(Vec<usize>),
    TooDeep,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Fired,
    /// This condition is false.
    Failed(usize),
    /// This fact is unknown.
    Undecided(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// `None` is unknown.
    pub value: Option<Value>,
    /// The entries that gave the value: a question, a rule, or every rule that added to it.
    pub because: Vec<usize>,
    /// The unknown facts that kept its rules from deciding.
    pub missing: Vec<String>,
}

/// What was found out, and how.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    findings: BTreeMap<String, Finding>,
    /// Each rule tried and each answer used, in order, with how deep it lay.
    pub trace: Vec<(usize, usize, Verdict)>,
}

impl Memory {
    pub fn finding(&self, fact: &str) -> Option<&Finding> {
        self.findings.get(&key(fact))
    }

    pub fn value(&self, fact: &str) -> Option<&Value> {
        self.finding(fact)?.value.as_ref()
    }
}

pub struct Inference<'a> {
    base: &'a Base,
    answers: &'a Answers,
    pub memory: Memory,
    /// The rules being tried.
    chain: Vec<usize>,
}

/// What a question's or a test's answer is kept under.
pub fn answer_key(statement: &Statement) -> String {
    match statement {
        Statement::Test { procedure, .. } => test_key(procedure),
        other => key(other.fact().unwrap_or_default()),
    }
}

pub fn test_key(procedure: &str) -> String {
    format!("test {procedure}")
}

impl<'a> Inference<'a> {
    pub fn new(base: &'a Base, answers: &'a Answers) -> Self {
        Inference { base, answers, memory: Memory::default(), chain: Vec::new() }
    }

    /// The first source that gives a value wins. Failing that, the rules that add make a total.
    pub fn find(&mut self, fact: &str) -> Result<Option<Value>, Halt> {
        if let Some(finding) = self.memory.finding(fact) {
            return Ok(finding.value.clone());
        }
        let (base, mut finding, mut total): (&Base, Finding, Option<f64>) = (self.base, Finding::default(), None);
        let sources = base.sources(fact);
        if let Some(first) = self.chain.iter().position(|entry| sources.contains(entry)) {
            return Err(Halt::Cycle(self.chain[first..].to_vec()));
        }
        if self.chain.len() == MOST_DEPTH {
            return Err(Halt::TooDeep);
        }
        let is_rule = |entry: &&usize| base.rule(**entry).is_some();
        for &entry in sources.iter().filter(is_rule).chain(sources.iter().filter(|entry| !is_rule(entry))) {
            let adds = base.rule(entry).is_some_and(|rule| matches!(rule.conclusion, Conclusion::Adds(_)));
            let (verdict, value) = match base.rule(entry) {
                Some(rule) => self.apply(entry, rule)?,
                None => (Verdict::Fired, self.answer(entry)?),
            };
            if let Verdict::Undecided(unknown) = &verdict
                && !finding.missing.contains(unknown)
            {
                finding.missing.push(unknown.clone());
            }
            self.memory.trace.push((self.chain.len(), entry, verdict));
            if adds {
                *total.get_or_insert(0.0) += value.as_ref().and_then(|value| value.number).unwrap_or(0.0);
                finding.because.extend(value.map(|_| entry));
            } else if value.is_some() {
                (finding, total) = (Finding { value, because: vec![entry], missing: Vec::new() }, None);
                break;
            }
        }
        if let Some(total) = total.filter(|total| finding.missing.is_empty() && total.is_finite()) {
            finding.value = Some(Value::of_number(total));
        }
        let value = finding.value.clone();
        self.memory.findings.insert(key(fact), finding);
        Ok(value)
    }

    fn answer(&self, entry: usize) -> Result<Option<Value>, Halt> {
        let statement = &self.base.entries[entry].statement;
        let asks = || Halt::Asks { entry, chain: self.chain.clone() };
        let Some(number) = *self.answers.get(&answer_key(statement)).ok_or_else(asks)? else { return Ok(None) };
        let Statement::Question { options, .. } = statement else { return Ok(Some(Value::of_number(number))) };
        // An edit may have taken the chosen option away since.
        let word = options.get((number as usize).wrapping_sub(1)).ok_or_else(asks)?;
        Ok(Some(Value { word: Some(word.clone()), number: Some(number) }))
    }

    fn apply(&mut self, entry: usize, rule: &Rule) -> Result<(Verdict, Option<Value>), Halt> {
        self.chain.push(entry);
        let outcome = self.conclude(rule)?;
        self.chain.pop();
        Ok(outcome.map_or_else(|verdict| (verdict, None), |value| (Verdict::Fired, Some(value))))
    }

    /// An unknown condition leaves the rule undecided, unless a later one is false.
    fn conclude(&mut self, rule: &Rule) -> Result<Result<Value, Verdict>, Halt> {
        let mut unknown: Option<&String> = None;
        for (index, condition) in rule.conditions.iter().enumerate() {
            match self.find(&condition.fact)? {
                Some(value) if !self.base.holds(condition, &value) => return Ok(Err(Verdict::Failed(index))),
                Some(_) => {}
                None => unknown = unknown.or(Some(&condition.fact)),
            }
        }
        if let Some(fact) = unknown {
            return Ok(Err(Verdict::Undecided(fact.clone())));
        }
        if let Conclusion::Is(value) = &rule.conclusion {
            return Ok(Ok(value.clone()));
        }
        let mut sum: f64 = 0.0;
        for (sign, term) in rule.terms() {
            sum += sign
                * match term {
                    Term::Number(number) => *number,
                    Term::Fact(fact) => match self.find(fact)?.and_then(|value| value.number) {
                        Some(number) => number,
                        None => return Ok(Err(Verdict::Undecided(fact.clone()))),
                    },
                };
        }
        Ok(Ok(Value::of_number(sum)))
    }
}
