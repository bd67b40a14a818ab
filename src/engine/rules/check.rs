//! Finds faults in a base without running it.

use std::collections::BTreeMap;

use super::{Base, Conclusion, Condition, Rule, Statement, TOP_SCORE, Term, Value, key};
use crate::engine::table::same_name;
use crate::engine::tokens::Relation;

/// One mistake can clash with very many rules, and a longer list would help nobody.
pub const MOST_FLAWS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// The base is expected to conclude this, and has no rule for it.
    Missing(String),
    /// No value that this fact can take lets the rule fire.
    NeverFires {
        rule: usize,
        fact: String,
    },
    /// Both can fire at once, and they give one fact different values.
    Contradiction([usize; 2]),
    Cycle(Vec<usize>),
}

/// The values that a fact can take.
#[derive(Clone, Default)]
struct Reach {
    values: Vec<Value>,
    /// Any number from the first to the second.
    span: Option<[f64; 2]>,
}

impl Reach {
    fn ends(&self) -> Option<[f64; 2]> {
        let numbers = || self.values.iter().filter_map(|value| value.number).chain(self.span.into_iter().flatten());
        Some([numbers().reduce(f64::min)?, numbers().reduce(f64::max)?])
    }

    /// Whether one value can meet all the conditions. Of a span, it is enough to try the conditions' own numbers and
    /// one between each two.
    fn allows(&self, conditions: &[&Condition], base: &Base) -> bool {
        let meets = |value: &Value| conditions.iter().all(|condition| base.holds(condition, value));
        let in_span = |[least, most]: [f64; 2]| {
            let named = conditions.iter().filter_map(|condition| condition.value.number);
            let mut marks: Vec<f64> = named.filter(|mark| (least..=most).contains(mark)).chain([least, most]).collect();
            marks.sort_by(f64::total_cmp);
            let mut trials = marks.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1]), pair[1]]);
            trials.any(|number| meets(&Value::of_number(number)))
        };
        self.values.iter().any(meets) || self.span.is_some_and(in_span)
    }
}

/// Rules, each with a fact that it reads.
type Needs<'a> = Vec<(usize, &'a str)>;

struct Survey<'a> {
    base: &'a Base,
    reaches: BTreeMap<String, Reach>,
    flaws: Vec<Flaw>,
}

/// `expected` are the facts that the base's user will ask it for.
pub fn check(base: &Base, expected: &[&str]) -> Vec<Flaw> {
    let missing = expected.iter().filter(|fact| base.sources(fact).is_empty());
    let flaws = missing.map(|fact| Flaw::Missing(fact.to_string())).collect();
    let mut survey = Survey { base, reaches: BTreeMap::new(), flaws };
    for fact in base.entries.iter().filter_map(|entry| entry.statement.fact()) {
        survey.descend(fact);
    }
    survey.flaws.truncate(MOST_FLAWS);
    survey.flaws
}

impl<'a> Survey<'a> {
    /// Surveys a fact after all that its rules read. The path is kept by hand, since it can be as long as the base.
    fn descend(&mut self, goal: &'a str) {
        let base = self.base;
        let needs = |fact: &str| -> Needs<'a> {
            let rules = base.sources(fact).iter().filter_map(|&entry| Some((entry, base.rule(entry)?)));
            rules.flat_map(|(entry, rule)| rule.needs().map(move |fact| (entry, fact))).collect()
        };
        // Each fact on the way down, what its rules read, and how many of those are done.
        let mut path: Vec<(String, Needs, usize)> = vec![(key(goal), needs(goal), 0)];
        while let Some((fact, own, done)) = path.last_mut() {
            let Some(&(_, next)) = own.get(*done).filter(|_| !self.reaches.contains_key(fact)) else {
                let fact = std::mem::take(fact);
                if !self.reaches.contains_key(&fact) {
                    let reach = self.survey(&fact);
                    self.reaches.insert(fact, reach);
                }
                path.pop();
                continue;
            };
            *done += 1;
            let next = key(next);
            match path.iter().position(|(fact, ..)| *fact == next) {
                Some(first) => {
                    let cycle = Flaw::Cycle(path[first..].iter().map(|(_, own, done)| own[done - 1].0).collect());
                    if self.flaws.len() < MOST_FLAWS && !self.flaws.contains(&cycle) {
                        self.flaws.push(cycle);
                    }
                }
                None if self.reaches.contains_key(&next) => {}
                None => path.push((next.clone(), needs(&next), 0)),
            }
        }
    }

    /// The fact that keeps these conditions from holding together. A fact in a cycle gets the benefit of the doubt.
    fn obstacle(&self, conditions: &[&'a Condition]) -> Option<&'a str> {
        let is_blocked = |fact: &str| {
            let own: Vec<&Condition> =
                conditions.iter().copied().filter(|other| same_name(&other.fact, fact)).collect();
            self.reaches.get(&key(fact)).is_some_and(|reach| !reach.allows(&own, self.base))
        };
        conditions.iter().map(|condition| condition.fact.as_str()).find(|fact| is_blocked(fact))
    }

    /// The least and the most that a rule's terms add up to, or the term that is never a number.
    fn span(&self, rule: &'a Rule) -> Result<[f64; 2], &'a str> {
        rule.terms().iter().try_fold([0.0; 2], |[least, most], (sign, term)| {
            let [a, b] = match term {
                Term::Number(number) => [*number; 2],
                Term::Fact(fact) => {
                    self.reaches.get(&key(fact)).map_or(Some([-1e30, 1e30]), Reach::ends).ok_or(fact.as_str())?
                }
            };
            Ok([least + (sign * a).min(sign * b), most + (sign * a).max(sign * b)])
        })
    }

    fn survey(&mut self, fact: &str) -> Reach {
        let (base, mut reach, mut total): (&'a Base, Reach, Option<[f64; 2]>) = (self.base, Reach::default(), None);
        let mut settled: Vec<(usize, &Rule)> = Vec::new();
        let widen = |reach: &mut Reach, [least, most]: [f64; 2]| {
            reach.span = Some(reach.span.map_or([least, most], |span| [span[0].min(least), span[1].max(most)]));
        };
        for &entry in base.sources(fact) {
            match &base.entries[entry].statement {
                Statement::Question { options, .. } => {
                    let answer =
                        |(word, place): (&String, u32)| Value { word: Some(word.clone()), number: Some(place.into()) };
                    reach.values.extend(options.iter().zip(1..).map(answer));
                }
                Statement::Rule(rule) => {
                    let obstacle = self.obstacle(&rule.conditions.iter().collect::<Vec<&Condition>>());
                    match (obstacle.map_or_else(|| self.span(rule), Err), &rule.conclusion) {
                        (Err(fact), _) => self.flaws.push(Flaw::NeverFires { rule: entry, fact: fact.into() }),
                        (Ok(span), Conclusion::Sum(_)) => widen(&mut reach, span),
                        (Ok([least, most]), Conclusion::Adds(_)) => {
                            let so_far = total.unwrap_or_default();
                            total = Some([so_far[0] + least.min(0.0), so_far[1] + most.max(0.0)]);
                        }
                        (_, Conclusion::Is(value)) => {
                            self.flaws.extend(
                                self.rival(rule, value, &settled).map(|rival| Flaw::Contradiction([rival, entry])),
                            );
                            settled.push((entry, rule));
                            reach.values.push(value.clone());
                        }
                    }
                }
                _ => widen(&mut reach, [0.0, TOP_SCORE]),
            }
        }
        total.inspect(|&total| widen(&mut reach, total));
        reach
    }

    /// The first earlier rule that can fire along with this one, and concludes otherwise.
    fn rival(&self, rule: &'a Rule, value: &Value, earlier: &[(usize, &'a Rule)]) -> Option<usize> {
        let agreement = Condition { fact: String::new(), relation: Relation::Equal, value: value.clone() };
        let clashes = |other: &'a Rule| {
            matches!(&other.conclusion, Conclusion::Is(theirs) if !self.base.holds(&agreement, theirs))
                && self
                    .obstacle(&rule.conditions.iter().chain(&other.conditions).collect::<Vec<&Condition>>())
                    .is_none()
        };
        earlier.iter().find(|(_, other)| clashes(other)).map(|(entry, _)| *entry)
    }
}
