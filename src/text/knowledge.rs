//! Knowledge as it is typed: the sample, and a tree's rules.

use super::{Lang, numbers, say};
use crate::engine::analysis::logic::{Condition, Test};
use crate::engine::knowledge::parse::MOST_LINES;
use crate::engine::learners::tree::Tree;
use crate::engine::table::{Kind, Table};
use crate::engine::tokens::quoted;
use crate::experiment::features::KnowledgeText;

pub fn sample(lang: Lang) -> KnowledgeText {
    let rules = [
        "X1 = 2..5 & X2 = 7",
        "X1 = 4..7",
        "X1 = 7 & X2 = 2..6 & X3 > 0",
        "X1 = 10 & X5 = a|b|c",
        "X2 < 3 & X3 ≤ 0 & X5 = d",
    ];
    let named =
        rules.iter().zip(1..).map(|(rule, number)| format!("{}: {rule}\n", say::EXPERT_N.with(lang, &[&number])));
    KnowledgeText {
        variables: "X1 = 1..10\nX2 = 1..10\nX3 = -5..5\nX5 = a|b|c|d\n".into(),
        rules: named.collect(),
        newcomer: "X1 = 6..8 & X2 = 3 & X3 > 1".into(),
    }
}

/// The tree's uppermost rules, over the ranges that the table gives their features. `None` if it has none to offer.
pub fn of_tree(tree: &Tree, table: &Table, lang: Lang) -> Option<KnowledgeText> {
    let values = |feature: usize| table.rows.iter().filter_map(move |row| row.cells[feature].known());
    let words = |feature: usize| -> Option<Vec<String>> {
        match table.features[feature].kind {
            Kind::YesNo if values(feature).all(|value| value.fract() == 0.0) => {
                Some(vec![say::NO.of(lang).into(), say::YES.of(lang).into()])
            }
            Kind::YesNo | Kind::Number => None,
            Kind::Category | Kind::Ordered => {
                Some(table.features[feature].values.iter().map(|value| quoted(value)).collect())
            }
        }
    };
    let mut features: Vec<(usize, Option<Vec<String>>)> = Vec::new();
    let mut text = KnowledgeText::default();
    for (leaf, number) in tree.leaves().filter(|&leaf| leaf > 0).take(MOST_LINES).zip(1..) {
        let mut predicate = |Condition { feature, test }: Condition| {
            if features.iter().all(|(own, _)| *own != feature) {
                features.push((feature, words(feature)));
            }
            let words = features.iter().find(|(own, _)| *own == feature).and_then(|(_, words)| words.as_ref());
            let (sign, value) = match (test, words.map(Vec::len)) {
                (Test::AtMost(_), Some(2)) => ("=", 0.0),
                (Test::Above(_), Some(2)) => ("=", 1.0),
                (Test::AtMost(threshold), _) => ("≤", threshold),
                (Test::Above(threshold), _) => (">", threshold),
                (Test::Is(value), _) => ("=", value as f64),
                (Test::IsNot(value), _) => ("≠", value as f64),
            };
            let value = words.map_or_else(|| numbers::rounded(value, 10, lang), |words| words[value as usize].clone());
            format!("{} {sign} {value}", quoted(&table.features[feature].name))
        };
        let premise = tree.conditions(leaf).into_iter().map(&mut predicate).collect::<Vec<String>>().join(" & ");
        text.rules += &format!(
            "{}: {premise}\n",
            quoted(&format!("{} #{number}", table.classes[tree.nodes[leaf].majority()].name))
        );
        if number == 1 {
            text.newcomer = premise;
        }
    }
    for (feature, words) in features {
        let is_whole = values(feature).all(|value| value.fract() == 0.0);
        let end = |pick: fn(f64, f64) -> f64| {
            let end = values(feature).reduce(pick).unwrap_or(0.0);
            // A decimal mark tells that the range has numbers between the whole ones.
            if is_whole || end.fract() != 0.0 { numbers::exact(end, lang) } else { format!("{end:.1}") }
        };
        let range = words.map_or_else(|| format!("{}..{}", end(f64::min), end(f64::max)), |words| words.join("|"));
        text.variables += &format!("{} = {range}\n", quoted(&table.features[feature].name));
    }
    (!text.rules.is_empty()).then_some(text)
}
