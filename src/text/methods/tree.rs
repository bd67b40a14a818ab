//! A tree's gains, rules and paths in words.

use crate::engine::analysis::logic::{Condition, Test};
use crate::engine::cell::Cell;
use crate::engine::learners::tree::{Candidate, Node, Tree};
use crate::engine::table::{Kind, Table};
use crate::text::{Grid, Lang, findings, numbers, say};

pub const MOST_RULES: usize = 100;

pub fn summary(tree: &Tree, lang: Lang) -> String {
    say::TREE_SUMMARY.with(lang, &[&tree.leaves().count(), &tree.depth(), &tree.errors(), &tree.nodes[0].examples()])
}

/// A condition without its feature's name, for a branch under the node that names it.
pub fn branch(condition: Condition, table: &Table, lang: Lang) -> String {
    let feature = &table.features[condition.feature];
    match (condition.test, feature.kind) {
        (Test::AtMost(0.5), Kind::YesNo) => say::NO.of(lang).into(),
        (Test::Above(0.5), Kind::YesNo) => say::YES.of(lang).into(),
        (Test::Is(value), _) => feature.values[value].clone(),
        _ => findings::condition(condition, table, lang)[feature.name.len()..].trim_start().into(),
    }
}

pub fn place(tree: &Tree, node: usize, table: &Table, lang: Lang) -> String {
    if node == 0 { say::ROOT.of(lang).into() } else { findings::conjunction(&tree.conditions(node), table, lang) }
}

/// "H = −9/14·log₂(9/14) − 5/14·log₂(5/14) = 0.94"
pub fn entropy(node: &Node, lang: Lang) -> String {
    let term = |count: &u32| format!("{count}/{0}·log₂({count}/{0})", node.examples());
    let terms: Vec<String> = node.counts.iter().filter(|&&count| count > 0).map(term).collect();
    format!("H = −{} = {}", terms.join(" − "), numbers::rounded(node.entropy(), 3, lang))
}

pub fn gains(node: &Node, table: &Table, lang: Lang) -> Grid {
    let row = |&Candidate { feature, threshold, branches, gain }: &Candidate| {
        let cut = threshold.filter(|&threshold| threshold != 0.5 || table.features[feature].kind != Kind::YesNo);
        let asked =
            cut.map(|threshold| findings::condition(Condition { feature, test: Test::AtMost(threshold) }, table, lang));
        let [left, gain] = [node.entropy() - gain, gain].map(|bits| numbers::rounded(bits, 3, lang));
        vec![asked.unwrap_or_else(|| table.features[feature].name.clone()), branches.to_string(), left, gain]
    };
    Grid::new(&[say::FEATURE, say::BRANCHES, say::ENTROPY_LEFT, say::GAIN], lang, node.candidates.iter().map(row))
}

/// The premise and the class.
pub fn rule(tree: &Tree, leaf: usize, table: &Table, lang: Lang) -> String {
    let class = &table.classes[tree.nodes[leaf].majority()].name;
    match leaf {
        0 => say::RULE_ALWAYS.with(lang, &[class]),
        _ => say::RULE_IF_THEN.with(lang, &[&place(tree, leaf, table, lang), class]),
    }
}

pub fn rules(tree: &Tree, table: &Table, lang: Lang) -> Grid {
    let row = |leaf: usize| {
        let node = &tree.nodes[leaf];
        vec![rule(tree, leaf, table, lang), node.examples().to_string(), node.errors().to_string()]
    };
    Grid::new(&[say::RULE, say::EXAMPLES, say::DESK_ERRORS], lang, tree.leaves().take(MOST_RULES).map(row))
}

/// A sentence for each turn of an object's path, and one for its end.
pub fn path(tree: &Tree, cells: &[Cell], table: &Table, lang: Lang) -> Vec<String> {
    let sentence = |node: usize| {
        let own = &tree.nodes[node];
        let Some(feature) = tree.question(node).map(|question| question.feature) else {
            return say::AT_LEAF.with(lang, &[&(own.examples() - own.errors()), &own.examples()]);
        };
        let (name, turn) =
            (&table.features[feature].name, tree.turn(node, cells[feature]).and_then(|child| tree.nodes[child].origin));
        match (turn, cells[feature].known()) {
            (None, _) => say::UNSEEN_VALUE.with(lang, &[name]),
            (Some((_, taken)), None) => say::UNKNOWN_TURN.with(lang, &[name, &branch(taken, table, lang)]),
            (Some((_, taken)), Some(_)) => findings::condition(taken, table, lang),
        }
    };
    tree.path(cells).map(sentence).collect()
}
