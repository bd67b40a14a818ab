//! Reads a base, one statement to a line:
//!
//! ```text
//! [Watering]                                    a module begins
//! soil: "How is the soil?" = dry | damp | wet   a question; without options it has the last question's
//! reach: TEST coordination                      a score from outside
//! low < medium < high                           a scale
//! IF soil = dry AND age > 2 THEN need = water   a rule; it can also add, with +=
//! total = a + b - 1                             a rule with no conditions
//! ```

use super::{Base, Conclusion, Condition, Entry, Module, Rule, Statement, Term, Value};
use crate::engine::slip::{Fault, Read, Slip, each_line, word};
use crate::engine::tokens::{Reader, Relation, Token, lines, number};

pub const MOST_MODULES: usize = 30;
pub const MOST_STATEMENTS: usize = 1_000;
/// Of a question's options, a scale's words, a rule's conditions or a sum's terms.
pub const MOST_PARTS: usize = 20;
pub const MOST_CHARACTERS: usize = 120_000;

/// Cuts a file at its headings. What comes before the first is a module with this name.
pub fn modules(file: &str, unnamed: &str) -> Vec<Module> {
    let mut modules = vec![Module { name: unnamed.into(), text: String::new() }];
    for line in file.lines() {
        match (line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')), modules.last_mut()) {
            (None, Some(module)) => module.text.extend([line, "\n"]),
            (name, _) => modules.push(Module { name: name.unwrap_or(unnamed).trim().into(), text: String::new() }),
        }
    }
    modules.iter_mut().for_each(|module| module.text = format!("{}\n", module.text.trim()));
    let has_preface = lines(&modules[0].text).next().is_some();
    modules.split_off(usize::from(!has_preface))
}

pub fn file(modules: &[Module]) -> String {
    modules.iter().map(|module| format!("[{}]\n{}\n\n", module.name, module.text.trim())).collect()
}

/// A slip comes with the index of its module.
pub fn base(modules: &[Module], off: &[usize]) -> Result<Base, (usize, Slip)> {
    let mut entries: Vec<Entry> = Vec::new();
    for (module, Module { text, .. }) in modules.iter().enumerate().filter(|(module, _)| !off.contains(module)) {
        let whole_limit = |slip: Slip| match slip.fault {
            Fault::TooManyLines(_) => (module, Slip { fault: Fault::TooManyLines(MOST_STATEMENTS), ..slip }),
            _ => (module, slip),
        };
        let statements = each_line(text, MOST_STATEMENTS - entries.len(), statement).map_err(whole_limit)?;
        entries.extend(lines(text).zip(statements).map(|((line, _), statement)| Entry { module, line, statement }));
    }
    Ok(Base::new(entries))
}

fn statement(reader: &mut Reader, earlier: &[Statement]) -> Read<Statement> {
    let start = reader.span().start;
    let statement = match (reader.ahead(0), reader.ahead(1)) {
        (Some(Token::Word(_)), Some(Token::Colon)) => question(reader, earlier)?,
        (Some(Token::Word(_)), Some(Token::Relation(Relation::Less))) => {
            Statement::Scale(words(reader, &Token::Relation(Relation::Less))?)
        }
        _ => Statement::Rule(rule(reader)?),
    };
    let parts = match &statement {
        Statement::Question { options: words, .. } | Statement::Scale(words) => words.len(),
        Statement::Rule(rule) => rule.conditions.len().max(rule.terms().len()),
        Statement::Test { .. } => 0,
    };
    if parts > MOST_PARTS { Err((Fault::TooManyParts(MOST_PARTS), reader.since(start))) } else { Ok(statement) }
}

fn words(reader: &mut Reader, between: &Token) -> Read<Vec<String>> {
    let mut words = vec![word(reader, Fault::NeedsValue)?.0];
    while reader.skips(between) {
        words.push(word(reader, Fault::NeedsValue)?.0);
    }
    Ok(words)
}

fn question(reader: &mut Reader, earlier: &[Statement]) -> Read<Statement> {
    let (fact, _) = word(reader, Fault::NeedsName)?;
    reader.skips(&Token::Colon);
    let (prompt, _) = word(reader, Fault::NeedsValue)?;
    if reader.skips(&Token::Relation(Relation::Equal)) {
        return Ok(Statement::Question { fact, prompt, options: words(reader, &Token::Or)? });
    }
    if let Some(("test" | "тест", procedure)) = prompt.to_lowercase().split_once(' ')
        && !procedure.contains(' ')
    {
        return Ok(Statement::Test { fact, procedure: procedure.into() });
    }
    let options = earlier
        .iter()
        .rev()
        .find_map(|own| if let Statement::Question { options, .. } = own { Some(options) } else { None });
    Ok(Statement::Question { fact, prompt, options: options.ok_or((Fault::NeedsOptions, reader.span()))?.clone() })
}

fn value(word: &str) -> Value {
    number(word).map_or_else(|| Value::of_word(word), Value::of_number)
}

fn rule(reader: &mut Reader) -> Read<Rule> {
    let mut conditions: Vec<Condition> = Vec::new();
    while reader.skips(if conditions.is_empty() { &Token::If } else { &Token::And }) {
        let (fact, _) = word(reader, Fault::NeedsName)?;
        let relation = reader.relation().ok_or_else(|| (Fault::NeedsRelation, reader.span()))?;
        conditions.push(Condition { fact, relation, value: value(&word(reader, Fault::NeedsValue)?.0) });
    }
    if !conditions.is_empty() && !reader.skips(&Token::Then) {
        return Err((Fault::NeedsThen, reader.span()));
    }
    let (fact, _) = word(reader, Fault::NeedsName)?;
    Ok(Rule { conditions, fact, conclusion: conclusion(reader)? })
}

fn conclusion(reader: &mut Reader) -> Read<Conclusion> {
    let adds = reader.skips(&Token::Adds);
    if !adds && !reader.skips(&Token::Relation(Relation::Equal)) {
        return Err((Fault::NeedsEquals, reader.span()));
    }
    if !adds && reader.ahead(1).is_none() {
        return Ok(Conclusion::Is(value(&word(reader, Fault::NeedsValue)?.0)));
    }
    let mut terms: Vec<(f64, Term)> = Vec::new();
    loop {
        let is_minus = reader.skips(&Token::Minus);
        if !is_minus && !reader.skips(&Token::Plus) && !terms.is_empty() {
            return Ok(if adds { Conclusion::Adds(terms) } else { Conclusion::Sum(terms) });
        }
        let (term, _) = word(reader, Fault::NeedsValue)?;
        terms.push((if is_minus { -1.0 } else { 1.0 }, number(&term).map_or(Term::Fact(term), Term::Number)));
    }
}

/// `None` unless the line is a whole rule.
pub fn single_rule(line: &str) -> Option<Rule> {
    each_line(line, 1, |reader, _| rule(reader)).ok()?.pop()
}
