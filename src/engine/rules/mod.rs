//! A shell for rule-based expert systems. It knows no subject: all that it knows comes from a base.

pub mod check;
pub mod inference;
pub mod parse;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::table::same_name;
use super::tokens::Relation;

/// A part of a base, as typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Module {
    pub name: String,
    pub text: String,
}

/// A value. An answer is both: its words, and its place among the options from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub word: Option<String>,
    pub number: Option<f64>,
}

impl Value {
    pub fn of_number(number: f64) -> Value {
        Value { word: None, number: Some(number) }
    }

    pub fn of_word(word: &str) -> Value {
        Value { word: Some(word.into()), number: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub fact: String,
    pub relation: Relation,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(f64),
    Fact(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    Is(Value),
    /// Terms, each with its sign.
    Sum(Vec<(f64, Term)>),
    /// Every such rule that fires adds to a total that starts at 0.
    Adds(Vec<(f64, Term)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub conditions: Vec<Condition>,
    pub fact: String,
    pub conclusion: Conclusion,
}

impl Rule {
    pub fn terms(&self) -> &[(f64, Term)] {
        match &self.conclusion {
            Conclusion::Is(_) => &[],
            Conclusion::Sum(terms) | Conclusion::Adds(terms) => terms,
        }
    }

    /// The facts that it reads.
    pub fn needs(&self) -> impl Iterator<Item = &str> {
        let summed =
            self.terms().iter().filter_map(|(_, term)| if let Term::Fact(fact) = term { Some(fact) } else { None });
        self.conditions.iter().map(|condition| &condition.fact).chain(summed).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Rule(Rule),
    Question {
        fact: String,
        prompt: String,
        options: Vec<String>,
    },
    /// The fact is a score from 0 to [`TOP_SCORE`], from a procedure outside the base.
    Test {
        fact: String,
        procedure: String,
    },
    /// Words from least to most, so that < and > apply to them.
    Scale(Vec<String>),
}

pub const TOP_SCORE: f64 = 100.0;

impl Statement {
    /// The fact that it can give a value to.
    pub fn fact(&self) -> Option<&str> {
        match self {
            Statement::Rule(Rule { fact, .. }) | Statement::Question { fact, .. } | Statement::Test { fact, .. } => {
                Some(fact)
            }
            Statement::Scale(_) => None,
        }
    }
}

/// A statement, and where it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub module: usize,
    pub line: usize,
    pub statement: Statement,
}

/// Names that differ only in letter case are one fact.
pub fn key(fact: &str) -> String {
    fact.trim().to_lowercase()
}

/// The modules that are switched on, read as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Base {
    pub entries: Vec<Entry>,
    /// For each fact, the entries that can give it.
    sources: BTreeMap<String, Vec<usize>>,
    /// The scales, and then each different list of options.
    orders: Vec<Vec<String>>,
}

impl Base {
    pub fn new(entries: Vec<Entry>) -> Base {
        let mut base = Base::default();
        for (index, entry) in entries.iter().enumerate() {
            match &entry.statement {
                Statement::Scale(words) => base.orders.insert(0, words.clone()),
                Statement::Question { options, .. } if base.orders.last() != Some(options) => {
                    base.orders.push(options.clone())
                }
                _ => {}
            }
            entry.statement.fact().inspect(|fact| base.sources.entry(key(fact)).or_default().push(index));
        }
        Base { entries, ..base }
    }

    pub fn sources(&self, fact: &str) -> &[usize] {
        self.sources.get(&key(fact)).map_or(&[], Vec::as_slice)
    }

    pub fn rule(&self, entry: usize) -> Option<&Rule> {
        if let Statement::Rule(rule) = &self.entries[entry].statement { Some(rule) } else { None }
    }

    pub fn rules(&self) -> impl Iterator<Item = (usize, &Rule)> {
        (0..self.entries.len()).filter_map(|entry| Some((entry, self.rule(entry)?)))
    }

    /// What the base is for: the facts that rules conclude and no rule reads.
    pub fn goals(&self) -> Vec<&str> {
        let read: BTreeMap<String, ()> =
            self.rules().flat_map(|(_, rule)| rule.needs()).map(|fact| (key(fact), ())).collect();
        let firsts = self.rules().filter(|(entry, rule)| self.sources(&rule.fact)[0] == *entry);
        firsts.map(|(_, rule)| rule.fact.as_str()).filter(|fact| !read.contains_key(&key(fact))).collect()
    }

    /// The places of two words on the first scale that has both.
    pub fn ranks(&self, words: [&str; 2]) -> Option<[usize; 2]> {
        let rank = |order: &[String], word: &str| order.iter().position(|own| same_name(own, word));
        self.orders.iter().find_map(|order| Some([rank(order, words[0])?, rank(order, words[1])?]))
    }

    pub fn holds(&self, Condition { relation, value: wanted, .. }: &Condition, value: &Value) -> bool {
        match (value, wanted) {
            (Value { number: Some(own), .. }, Value { number: Some(wanted), .. }) => relation.holds(*own, *wanted),
            (Value { word: Some(own), .. }, Value { word: Some(wanted), .. }) => match relation {
                Relation::Equal => same_name(own, wanted),
                Relation::Unequal => !same_name(own, wanted),
                _ => self.ranks([own, wanted]).is_some_and(|[own, wanted]| relation.holds(own as f64, wanted as f64)),
            },
            _ => *relation == Relation::Unequal,
        }
    }
}
