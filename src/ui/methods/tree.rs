//! The inductive tree, split by split.

use super::reported_page;
use super::subject::Asked;
use crate::charts::tree::{Drawing, Marks};
use crate::engine::learners::Learner;
use crate::engine::learners::tree::{Choice, MOST_DEPTH, Plan, Tree};
use crate::jobs::methods::GrowTree;
use crate::text::methods::tree as words;
use crate::ui::methods::if_fit;
use crate::ui::prelude::*;

/// The tree as it stands at the transport bar's place, and what the student has done to its picture.
#[derive(Clone, Copy)]
struct Shown {
    lab: Lab,
    tree: Latest<Arc<Tree>>,
    drawing: Latest<Drawing>,
    node: Memo<usize>,
    clicked: RwSignal<Option<usize>>,
    switched: RwSignal<Vec<(usize, bool)>>,
}

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || {
        let (plan, asked) = (lab.section::<Plan>(), Asked::new(lab));
        let (grown, status) =
            Latest::of(lab, move |lesson| Some(GrowTree { table: lesson.table.clone(), plan: plan.get() }));
        let steps = Steps::new(lab, move || grown.get().map_or(0, |tree| tree.splits().count()));
        let shown = Shown::new(lab, grown, steps, asked);
        let tree = shown.tree;
        let picture = vec![
            tree.view(|tree| text("", words::summary(&tree, lang()))),
            shown.picture(asked),
            note(tr(say::TREE_HINT)),
        ];
        let rules = tree.view(|tree| {
            let count = tree.leaves().count();
            let rules = grid(say::RULES, words::rules(&tree, tree.table(), lang()));
            vec![rules, when(count > words::MOST_RULES, || note(fill(say::SAMPLED, &[&words::MOST_RULES, &count])))]
                .into_any()
        });
        let verdict = tree.view(move |tree| {
            let (cells, table) = (asked.get().cells, tree.table());
            let turns: Vec<AnyView> = words::path(&tree, &cells, table, lang())
                .into_iter()
                .map(|turn| view! { <li>{turn}</li> }.into_any())
                .collect();
            vec![asked.headline(class_tag(table, tree.verdict(&cells))), view! { <ol>{turns}</ol> }.into_any()]
                .into_any()
        });
        let content = vec![
            steps.bar(|at, end| fill(say::SPLIT_OF, &[&at, &end]), controls(lab, plan)),
            status,
            group(
                "split",
                vec![card(say::TREE, picture), card(say::GAINS, vec![tree.view(move |tree| shown.gains(&tree))])],
            ),
            group(
                "cards",
                vec![
                    card(say::RULES, vec![rules]),
                    card(say::EXAMINE_TAB, vec![asked.controls(false), verdict]),
                    asked.map(tree, |tree| Arc::<Tree>::clone(tree), Arc::new(|_, _, _| ())),
                ],
            ),
        ];
        reported_page(lab, say::TREE_INTRO, &["price", "weather", "iris"], content)
    })
}

fn controls(lab: Lab, plan: Memo<Plan>) -> Vec<AnyView> {
    let choice = move || {
        let choose =
            move |at: usize| lab.keep(|plan: &mut Plan| (plan.choice, plan.picks) = (Choice::ALL[at], Vec::new()));
        phrase_choice(
            say::CHOOSE_BY,
            &[say::BY_GAIN, say::BY_LIST, say::BY_BRANCHES, say::BY_STUDENT],
            plan.read().choice as usize,
            choose,
        )
    };
    let set_depth = move |depth: f64| lab.keep(|plan: &mut Plan| plan.depth = depth as usize);
    let forget = move || {
        Button::new(say::FORGET_PICKS).class("small").on(move || lab.keep(|plan: &mut Plan| plan.picks.clear()))
    };
    vec![
        live(choice),
        number_field(lab, say::DEPTH_LIMIT, 1.0..=MOST_DEPTH as f64, move || plan.read().depth as f64, set_depth),
        live(move || when(!plan.read().picks.is_empty(), forget)),
    ]
}

impl Shown {
    fn new(lab: Lab, grown: Latest<Tree>, steps: Steps, asked: Asked) -> Shown {
        let tree = grown.then(move |tree| Some(Arc::new(tree.after(steps.at.get() as usize))));
        let clicked: RwSignal<Option<usize>> = RwSignal::new(None);
        let switched: RwSignal<Vec<(usize, bool)>> = RwSignal::new(Vec::new());
        Effect::new(move || drop((tree.get(), clicked.set(None))));
        Effect::new(move || drop((grown.get(), switched.set(Vec::new()))));
        // The node just split; or at the end one that waits for the student's choice, or else the root.
        let node = Memo::new(move |_| {
            let tree = tree.get()?;
            let waiting = || tree.leaves().find(|&leaf| !tree.nodes[leaf].candidates.is_empty());
            clicked
                .get()
                .filter(|&node| node < tree.nodes.len())
                .or_else(|| if steps.is_at_end() { waiting() } else { tree.splits().last() })
        });
        let node = Memo::new(move |_| node.get().unwrap_or(0));
        let drawing = tree.then(move |tree| {
            let opened = tree.nodes[node.get()].children.clone().next().filter(|_| clicked.get().is_none());
            let wanted: Vec<usize> =
                tree.path(&asked.get().cells).last().into_iter().chain([node.get()]).chain(opened).collect();
            Some(Drawing::new(tree, &wanted, &switched.read()))
        });
        Shown { lab, tree, drawing, node, clicked, switched }
    }

    fn switch(self, node: usize) {
        if let Some((tree, drawing)) = self.tree.get().zip(self.drawing.get()) {
            self.clicked.set(Some(node));
            self.switched.update(|switched| switched.push((node, !drawing.is_open(&tree, node))));
        }
    }

    fn picture(self, asked: Asked) -> AnyView {
        let draw = move |sheet: Sheet| {
            let (tree, drawing) = self.tree.get().zip(self.drawing.get())?;
            let marks = Marks {
                lit: tree.path(&asked.get().cells).collect(),
                chosen: (!sheet.export).then(|| self.node.get()),
            };
            Some(drawing.figure(&tree, tree.table(), &marks, sheet.size[0], sheet.palette, lang()))
        };
        let point = move |pointer: Pointer, sheet: Sheet| {
            let Pointer::Click(pixel) = pointer else { return };
            match self.drawing.get().and_then(|drawing| drawing.hit(pixel, sheet.size[0])) {
                Some((node, true)) => self.switch(node),
                Some((node, false)) => self.clicked.set(Some(node)),
                None => {}
            }
        };
        let describe = move || self.tree.get().map(|tree| words::summary(&tree, lang())).unwrap_or_default();
        let chart = Chart { name: "tree", draw: Arc::new(draw), describe: Arc::new(describe), point: Arc::new(point) }
            .view(self.lab);
        let size =
            move || self.drawing.get().map(|own| format!("--width:{}px;--height:{}px", own.size[0], own.size[1]));
        // A wide tree opens with its root in sight.
        let (frame, root) =
            (NodeRef::<leptos::html::Div>::new(), Memo::new(move |_| Some(self.drawing.get()?.place(0, 0.0)?[0])));
        Effect::new(move || {
            if let (Some(frame), Some(root), None) = (frame.get(), root.get(), self.clicked.get_untracked()) {
                request_animation_frame(move || frame.set_scroll_left(root as i32 - frame.client_width() / 2));
            }
        });
        view! { <div class="scroller canvas" node_ref=frame tabindex="0" role="group" aria-label=tr(say::TREE) style=size>{chart}</div> }.into_any()
    }

    fn gains(self, tree: &Found<Arc<Tree>>) -> AnyView {
        let (Some(drawing), node, table) = (self.drawing.get(), self.node.get(), tree.table()) else {
            return ().into_any();
        };
        let (own, nodes): (_, Vec<usize>) = (&tree.nodes[node], drawing.nodes().collect());
        let names = nodes.iter().map(|&node| words::place(tree, node, table, lang())).collect();
        let current = nodes.iter().position(|own| *own == node).unwrap_or(0);
        let list = choice(tr(say::NODE), names, current, move |at| self.clicked.set(Some(nodes[at])));
        let fold = || {
            Button::new(if drawing.is_open(tree, node) { say::FOLD } else { say::UNFOLD })
                .class("small")
                .on(move || self.switch(node))
        };
        let counts = own.counts.iter().enumerate().filter(|(_, count)| **count > 0);
        let counts = counts.map(|(class, count)| {
            group("tag", vec![class_tag(table, Some(class)), text("strong", format!("×{count}"))])
        });
        let gains = words::gains(own, table, lang());
        let pick = |at: usize, cells: &mut Vec<AnyView>| {
            let (feature, address) = (&table.features[own.candidates[at].feature], tree.address(node));
            let id = feature.id;
            let choose = move || {
                self.lab.keep(|plan: &mut Plan| {
                    // What was picked further down belonged to the old branches.
                    plan.picks.retain(|(other, _)| !other.starts_with(&address));
                    plan.picks.push((address.clone(), id));
                })
            };
            let is_chosen = tree.question(node).is_some_and(|question| question.feature == own.candidates[at].feature);
            cells.push(chooser(is_chosen, &feature.name, choose));
        };
        let arithmetic = match (own.candidates.is_empty(), own.is_leaf(), own.errors()) {
            (_, _, 0) => note(tr(say::PURE_LEAF)),
            (true, true, _) => note(tr(say::MIXED_LEAF)),
            (true, false, _) => note(tr(say::GAINS_NOT_KEPT)),
            _ => vec![
                text("formula", words::entropy(own, lang())),
                grid_with(say::GAINS, gains, &pick),
                note(tr(say::GAIN_HINT)),
            ]
            .into_any(),
        };
        vec![
            group("actions", vec![labelled(tr(say::NODE), list), when(!own.is_leaf(), fold)]),
            group("actions wide", counts.collect()),
            arithmetic,
        ]
        .into_any()
    }
}
