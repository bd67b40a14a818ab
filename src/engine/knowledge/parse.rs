//! Reads variables (`X1 = 1..10`, `X5 = a|b|c`) and rules (`name: X1 = 7 & X2 = 2..6 & X3 > 0`), one to a line.

use super::{Rule, Scale, Variable};
use crate::engine::slip::{Fault, Read, Slip, each_line, word};
use crate::engine::table::same_name;
use crate::engine::tokens::{Reader, Relation, Token, number};

pub const MOST_LINES: usize = 60;

/// A range of whole numbers has a grade for each, up to this many. Any other has exactly this many.
pub const MOST_GRADES: usize = 201;

pub fn variables(text: &str) -> Result<Vec<Variable>, Slip> {
    each_line(text, MOST_LINES, |reader, earlier: &[Variable]| {
        let (name, span) = word(reader, Fault::NeedsName)?;
        if earlier.iter().any(|other| same_name(&other.name, &name)) {
            return Err((Fault::Declared, span));
        }
        if !reader.skips(&Token::Colon) && !reader.skips(&Token::Relation(Relation::Equal)) {
            return Err((Fault::NeedsRelation, reader.span()));
        }
        let start = reader.span().start;
        Ok(Variable { name, scale: scale(reader)?.ok_or((Fault::BadRange, reader.since(start)))? })
    })
}

fn scale(reader: &mut Reader) -> Read<Option<Scale>> {
    let first = word(reader, Fault::NeedsValue)?;
    if reader.skips(&Token::Dots) {
        let last = word(reader, Fault::NeedsValue)?;
        let [least, most] = [&first, &last].map(|(word, span)| number(word).ok_or((Fault::NeedsNumber, span.clone())));
        let (least, most) = (least?, most?);
        let is_whole = ![first.0, last.0].concat().contains(['.', ',', 'e', 'E']) && most - least < MOST_GRADES as f64;
        let grades = if is_whole { (most - least) as usize + 1 } else { MOST_GRADES };
        return Ok((least < most).then_some(Scale::Numbers { least, most, grades, is_whole }));
    }
    let mut words = vec![first.0];
    while reader.skips(&Token::Or) || reader.skips(&Token::And) {
        let (next, _) = word(reader, Fault::NeedsValue)?;
        if words.len() == MOST_GRADES || words.iter().any(|own| same_name(own, &next)) {
            return Ok(None);
        }
        words.push(next);
    }
    Ok((words.len() > 1).then_some(Scale::Words(words)))
}

/// A rule is named before a colon, or else by what follows THEN, or else not at all.
pub fn rules(text: &str, variables: &[Variable]) -> Result<Vec<Rule>, Slip> {
    each_line(text, MOST_LINES, |reader, _: &[Rule]| {
        let mut rule = Rule::default();
        if reader.ahead(1) == Some(&Token::Colon) {
            rule.name = word(reader, Fault::NeedsName)?.0;
            reader.skips(&Token::Colon);
        }
        reader.skips(&Token::If);
        predicate(reader, variables, &mut rule)?;
        while reader.skips(&Token::And) {
            predicate(reader, variables, &mut rule)?;
        }
        if reader.skips(&Token::Then) {
            let mut conclusion = word(reader, Fault::NeedsName)?.0;
            if let Some(relation) = reader.relation() {
                conclusion = format!("{conclusion} {} {}", relation.sign(), word(reader, Fault::NeedsValue)?.0);
            }
            rule.name = if rule.name.is_empty() { conclusion } else { format!("{}: {conclusion}", rule.name) };
        }
        Ok(rule)
    })
}

/// Narrows what the rule allows of one variable.
fn predicate(reader: &mut Reader, variables: &[Variable], rule: &mut Rule) -> Read<()> {
    let (name, span) = word(reader, Fault::NeedsName)?;
    let variable =
        variables.iter().position(|own| same_name(&own.name, &name)).ok_or((Fault::Undeclared, span.clone()))?;
    let (scale, relation) =
        (&variables[variable].scale, reader.relation().ok_or((Fault::NeedsRelation, reader.span()))?);
    let is_list = matches!(relation, Relation::Equal | Relation::Unequal);
    let mut stretches: Vec<[f64; 2]> = Vec::new();
    while stretches.is_empty() || (is_list && reader.skips(&Token::Or)) {
        let from = value(reader, scale)?;
        stretches.push([from, if is_list && reader.skips(&Token::Dots) { value(reader, scale)? } else { from }]);
    }
    let half = if matches!(scale, Scale::Numbers { is_whole: false, .. }) {
        (scale.value(1) - scale.value(0)) / 2.0
    } else {
        0.0
    };
    let allows = |grade: usize| {
        let [low, high] = [scale.value(grade) - half, scale.value(grade) + half];
        match relation {
            Relation::Less | Relation::AtMost => relation.holds(low, stretches[0][0]),
            Relation::Greater | Relation::AtLeast => relation.holds(high, stretches[0][0]),
            _ => stretches.iter().any(|[from, to]| high >= *from && low <= *to) == (relation == Relation::Equal),
        }
    };
    let earlier = rule.predicates.iter().position(|(own, _)| *own == variable).map(|at| rule.predicates.remove(at).1);
    let allowed: Vec<bool> =
        (0..scale.grades()).map(|grade| allows(grade) && earlier.as_ref().is_none_or(|was| was[grade])).collect();
    if !allowed.contains(&true) {
        return Err((Fault::Impossible, reader.since(span.start)));
    }
    rule.predicates.push((variable, allowed));
    Ok(())
}

fn value(reader: &mut Reader, scale: &Scale) -> Read<f64> {
    let (typed, span) = word(reader, Fault::NeedsValue)?;
    match scale {
        Scale::Numbers { .. } => number(&typed).ok_or((Fault::NeedsNumber, span)),
        Scale::Words(words) => words
            .iter()
            .position(|own| same_name(own, &typed))
            .map(|rank| rank as f64)
            .ok_or((Fault::UnknownWord, span)),
    }
}
