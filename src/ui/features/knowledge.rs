//! The distance between pieces of knowledge: rules as typed, two of them in detail, and all of them as a map.

use crate::charts::{distances, features as charts};
use crate::engine::demons::order_by;
use crate::engine::geometry::distances::Layout;
use crate::engine::knowledge::parse;
use crate::engine::knowledge::{Gap, Rule, Variable, pairwise};
use crate::engine::slip::Slip;
use crate::experiment::features::{Knowledge, KnowledgeText};
use crate::experiment::sections::Section;
use crate::jobs::methods::GrowTree;
use crate::text::{Grid, Phrase, knowledge as words, syntax};
use crate::ui::prelude::*;

#[derive(Default, PartialEq)]
struct Base {
    variables: Vec<Variable>,
    rules: Vec<Rule>,
}

/// A slip, and whether it is among the variables or among the rules.
type Reading = Result<Arc<Base>, (Phrase, Slip)>;

fn read(variables: &str, rules: &str) -> Reading {
    let variables = parse::variables(variables).map_err(|slip| (say::VARIABLES, slip))?;
    let mut rules = parse::rules(rules, &variables).map_err(|slip| (say::RULES, slip))?;
    for (rule, number) in rules.iter_mut().zip(1..).filter(|(rule, _)| rule.name.is_empty()) {
        rule.name = fill(say::RULE_N, &[&number]);
    }
    Ok(Arc::new(Base { variables, rules }))
}

pub fn tab(lab: Lab) -> AnyView {
    let stored = lab.section::<Knowledge>();
    let typed = Memo::new(move |_| stored.get().text.unwrap_or_else(|| words::sample(lang())));
    let reading: Memo<Reading> = Memo::new(move |_| typed.with(|typed| read(&typed.variables, &typed.rules)));
    // While a line is half typed, the last whole reading stays on show.
    let base = Memo::new(move |earlier: Option<&Arc<Base>>| {
        reading.get().ok().or_else(|| earlier.cloned()).unwrap_or_default()
    });
    let newcomer = Memo::new(move |_| {
        parse::rules(&typed.read().newcomer, &base.read().variables).map(|rules| rules.into_iter().next())
    });
    let editor = |label: Phrase, part: fn(&mut KnowledgeText) -> &mut String| {
        let set = move |text: String| {
            lab.keep(|own: &mut Knowledge| *part(own.text.get_or_insert_with(|| words::sample(lang()))) = text)
        };
        let slip = move || match label {
            say::NEW_RULE => newcomer.get().err(),
            _ => reading.get().err().filter(|(place, _)| *place == label).map(|(_, slip)| slip),
        };
        let message = move || slip().map(|slip| (syntax::fault(slip.fault, lang()), slip.line, slip.span));
        code_editor(
            label,
            Knowledge::MOST_CHARACTERS,
            Arc::new(move || part(&mut typed.get()).clone()),
            Arc::new(set),
            Arc::new(message),
        )
    };
    let writing = vec![
        text("strong", tr(say::VARIABLES)),
        editor(say::VARIABLES, |text| &mut text.variables),
        text("strong", tr(say::RULES)),
        editor(say::RULES, |text| &mut text.rules),
        note(tr(say::KNOWLEDGE_SYNTAX)),
        group(
            "actions",
            vec![
                Button::new(say::BRING_TREE).on(move || lab.spawn(bring_tree(lab))),
                Button::new(say::BRING_SAMPLE).on(move || replace(lab, None)),
            ],
        ),
    ];
    let layout = Memo::new(move |_| base.with(|base| Layout::new(pairwise(&base.rules, &base.variables))));
    let names = move || base.read().rules.iter().map(|rule| rule.name.clone()).collect::<Vec<String>>();
    let draw = move |sheet: Sheet| {
        (!names().is_empty())
            .then(|| distances::figure(&layout.read(), &names(), None, sheet.size, sheet.palette, lang()))
    };
    let all = move || {
        let row = |(name, row): (String, &Vec<f64>)| {
            [name].into_iter().chain(row.iter().map(|own| numbers::rounded(*own, 3, lang()))).collect()
        };
        grid(
            say::ALL_DISTANCES,
            Grid::new(&[say::RULE], lang(), names().into_iter().zip(&layout.read().distances).map(row)).and(names()),
        )
    };
    let nearest = move || newcomer.get().ok().flatten().map_or(().into_any(), |rule| nearest(&rule, &base.get()));
    let content = vec![
        group(
            "cards",
            vec![
                card(say::RULES, writing),
                card(say::TWO_RULES, two_rules(lab, base, Memo::new(move |_| stored.read().pair))),
            ],
        ),
        group(
            "cards",
            vec![
                card(
                    say::NEAREST_RULE,
                    vec![group("one-line", vec![editor(say::NEW_RULE, |text| &mut text.newcomer)]), live(nearest)],
                ),
                card(say::ALL_DISTANCES, vec![live(all)]),
                card(
                    say::RULES_MAP,
                    vec![Chart::still("rules", tr(say::RULES_MAP).into(), draw).view(lab), note(tr(say::NOT_A_METRIC))],
                ),
            ],
        ),
    ];
    page(lab, say::KNOWLEDGE_INTRO, &[], content)
}

fn replace(lab: Lab, text: Option<KnowledgeText>) {
    lab.replace(Knowledge { text, ..Knowledge::default() }, say::RULES_REPLACED);
}

async fn bring_tree(lab: Lab) -> Outcome {
    let (stage, _working) = (untrack(|| lab.history()).stage().clone(), lab.begin(say::COMPUTING)?);
    stage.check_trainable()?;
    let tree = lab.work(GrowTree { table: stage.table().clone(), plan: lab.kept() }).await?;
    let brought = Knowledge { text: words::of_tree(&tree, stage.table(), lang()), ..Knowledge::default() };
    replace(lab, Some(Some(brought).filter(Knowledge::is_valid).and_then(|own| own.text).ok_or(say::NO_TREE_RULES)?));
    Ok(())
}

fn two_rules(lab: Lab, base: Memo<Arc<Base>>, stored: Memo<[usize; 2]>) -> Vec<AnyView> {
    let pair = Memo::new(move |_| {
        base.with(|base| (base.rules.len() > 1).then(|| stored.get().map(|at| at.min(base.rules.len() - 1))))
    });
    let gaps = Memo::new(move |_| {
        pair.get()
            .map(|[a, b]| base.with(|base| base.rules[a].gaps(&base.rules[b], &base.variables)))
            .unwrap_or_default()
    });
    let clicked: RwSignal<usize> = RwSignal::new(0);
    let variable =
        Memo::new(move |_| gaps.read().iter().map(|(variable, _)| *variable).min_by_key(|own| *own != clicked.get()));
    let details = move || {
        let (Some(pair), base, gaps) = (pair.get(), base.get(), gaps.get()) else {
            return note(tr(say::NEEDS_TWO_RULES));
        };
        let chooser = |(side, label): (usize, Phrase)| {
            let names = base.rules.iter().map(|rule| rule.name.clone()).collect();
            choice(tr(label), names, pair[side], move |at| lab.keep(|own: &mut Knowledge| own.pair[side] = at))
        };
        let figures = |(_, gap): &(usize, Gap)| {
            [String::new()]
                .into_iter()
                .chain([gap.r, gap.w, gap.h, gap.distance()].map(|own| numbers::rounded(own, 6, lang())))
                .collect()
        };
        let named = |at: usize, cells: &mut Vec<AnyView>| {
            let own = gaps[at].0;
            cells[0] = Button::named(base.variables[own].name.clone())
                .class("link")
                .current(Some(own) == variable.get())
                .on(move || clicked.set(own));
        };
        let distance = numbers::rounded(base.rules[pair[0]].distance(&base.rules[pair[1]], &base.variables), 6, lang());
        vec![
            group(
                "actions",
                [say::FIRST_RULE, say::SECOND_RULE]
                    .into_iter()
                    .enumerate()
                    .map(chooser)
                    .chain([text("headline verdict-line", format!("{} √ΣR² = {distance}", tr(say::DISTANCE)))])
                    .collect(),
            ),
            grid_with(
                say::TWO_RULES,
                Grid::new(&[say::VARIABLE], lang(), gaps.iter().map(figures)).and(["r", "w", "h", "R = r·w·h"]),
                &named,
            ),
        ]
        .into_any()
    };
    let draw = move |sheet: Sheet| {
        let (base, variable) = (base.get(), variable.get()?);
        let rules = pair.get()?.map(|at| &base.rules[at]);
        let [first, second] = rules.map(|rule| rule.distribution(variable, &base.variables));
        Some(charts::beliefs(
            &base.variables[variable],
            [&first, &second],
            rules.map(|rule| rule.name.as_str()),
            sheet.size,
            sheet.palette,
            lang(),
        ))
    };
    vec![
        live(details),
        Chart::still("beliefs", tr(say::TWO_RULES).into(), draw).view(lab),
        note(fill(say::RECONSTRUCTED, &[&tr(say::GAP_FORMULAS)])),
    ]
}

fn nearest(newcomer: &Rule, Base { variables, rules }: &Base) -> AnyView {
    let distances: Vec<f64> = rules.iter().map(|rule| rule.distance(newcomer, variables)).collect();
    let order = order_by(&distances, |distance| distance);
    let row = |&at: &usize| vec![rules[at].name.clone(), numbers::rounded(distances[at], 4, lang())];
    let headline = order.first().map(|&at| text("headline verdict-line", format!("→ {}", rules[at].name)));
    vec![
        headline.into_any(),
        group(
            "short",
            vec![grid(say::NEAREST_RULE, Grid::new(&[say::RULE, say::DISTANCE], lang(), order.iter().map(row)))],
        ),
    ]
    .into_any()
}
