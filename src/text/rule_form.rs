//! A rule as the fields of a form, and back as a line.

use super::{Lang, say};
use crate::engine::rules::{Conclusion, Rule, Term, Value};
use crate::engine::tokens::{Relation, Token, quoted, tokens};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleForm {
    pub conditions: Vec<(String, Relation, String)>,
    pub fact: String,
    pub adds: bool,
    /// A value, or a sum as it is written.
    pub value: String,
}

impl RuleForm {
    pub fn of(rule: &Rule) -> RuleForm {
        let plain =
            |value: &Value| value.word.clone().or(value.number.map(|number| number.to_string())).unwrap_or_default();
        let signed = |(sign, term): &(f64, Term)| {
            let term = match term {
                Term::Number(number) => number.to_string(),
                Term::Fact(fact) => quoted(fact),
            };
            format!("{} {term} ", if *sign < 0.0 { '-' } else { '+' })
        };
        RuleForm {
            conditions: rule.conditions.iter().map(|own| (own.fact.clone(), own.relation, plain(&own.value))).collect(),
            fact: rule.fact.clone(),
            adds: matches!(rule.conclusion, Conclusion::Adds(_)),
            value: match &rule.conclusion {
                Conclusion::Is(value) => quoted(&plain(value)),
                // Without its sign, a lone fact would be read as a word.
                Conclusion::Sum(terms) if terms.len() == 1 => signed(&terms[0]).trim().into(),
                _ => rule.terms().iter().map(signed).collect::<String>().trim_start_matches('+').trim().into(),
            },
        }
    }

    pub fn line(&self, lang: Lang) -> String {
        let words: Vec<&str> = say::RULE_KEYWORDS.of(lang).split(' ').collect();
        let mut line = String::new();
        for (index, (fact, relation, value)) in self.conditions.iter().enumerate() {
            line += &format!("{} {} {} {} ", words[index.min(1)], quoted(fact), relation.sign(), quoted(value));
        }
        if !line.is_empty() {
            line += &format!("{} ", words[2]);
        }
        let is_part = |(token, _): &(Token, _)| matches!(token, Token::Word(_) | Token::Plus | Token::Minus);
        let is_bare = tokens(&self.value).is_ok_and(|tokens| tokens.iter().all(is_part));
        let value = if is_bare { self.value.clone() } else { quoted(&self.value) };
        line + &format!("{} {} {value}", quoted(&self.fact), if self.adds { "+=" } else { "=" })
    }
}
