//! A decision tree, drawn tidily: each subtree is pushed as close to its left neighbour as its outline allows.

use super::figure::{Anchor, Figure, Pixel, fitted, rectangle, text_width};
use super::palette::Palette;
use crate::engine::learners::tree::Tree;
use crate::engine::table::Table;
use crate::text::Lang;
use crate::text::methods::tree::branch;

const BOX: Pixel = [104.0, 38.0];
const PITCH: Pixel = [112.0, 82.0];

/// A tree is unfolded from the top for as long as it has no more ends than this.
const OPEN_ENDS: usize = 10;

/// A node's further branches are not drawn, and no more nodes than this, so that the picture fits a canvas.
const MOST_BRANCHES: usize = 16;
const MOST_NODES: usize = 110;

pub struct Drawing {
    /// The middle of each node that is drawn, from the middle of the picture's top edge.
    places: Vec<(usize, Pixel)>,
    pub size: Pixel,
}

#[derive(Default)]
pub struct Marks {
    /// An object's path.
    pub lit: Vec<usize>,
    pub chosen: Option<usize>,
}

/// For each level of a subtree, how far left and right of its root it reaches.
type Outline = Vec<[f64; 2]>;

impl Drawing {
    /// The way to each node in `wanted` is unfolded too. `switched` nodes are folded or unfolded, as the student said.
    pub fn new(tree: &Tree, wanted: &[usize], switched: &[(usize, bool)]) -> Drawing {
        let is_wanted = |node: usize| wanted.iter().any(|&end| tree.ancestry(end).any(|own| own == node));
        let mut shown: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
        let (mut next, mut ends): (usize, usize) = (0, 1);
        while let Some(&(node, _)) = shown.get(next) {
            let all = tree.nodes[node].children.clone();
            let children: Vec<usize> =
                all.clone().filter(|&child| child < all.start + MOST_BRANCHES || is_wanted(child)).collect();
            let by_itself =
                node == 0 || ends + children.len() <= OPEN_ENDS + 1 || children.iter().any(|&child| is_wanted(child));
            let is_open = switched.iter().rfind(|(own, _)| *own == node).map_or(by_itself, |(_, is_open)| *is_open);
            if is_open && !children.is_empty() && shown.len() + children.len() <= MOST_NODES {
                ends += children.len() - 1;
                shown[next].1 = (shown.len()..shown.len() + children.len()).collect();
                shown.extend(children.into_iter().map(|child| (child, Vec::new())));
            }
            next += 1;
        }
        let (mut outlines, mut offsets): (Vec<Outline>, Vec<f64>) =
            (vec![Vec::new(); shown.len()], vec![0.0; shown.len()]);
        for (at, (_, children)) in shown.iter().enumerate().rev() {
            outlines[at] = side_by_side(children, &outlines, &mut offsets);
        }
        let [left, right] = outlines[0]
            .iter()
            .fold([0.0; 2], |[left, right]: [f64; 2], level| [left.min(level[0]), right.max(level[1])]);
        let mut places: Vec<(usize, Pixel)> =
            shown.iter().map(|(node, _)| (*node, [-(left + right) / 2.0, BOX[1] / 2.0 + 6.0])).collect();
        for (at, (_, children)) in shown.iter().enumerate() {
            let [x, y] = places[at].1;
            children.iter().for_each(|&child| places[child].1 = [x + offsets[child], y + PITCH[1]]);
        }
        Drawing { places, size: [right - left + PITCH[0], (outlines[0].len() - 1) as f64 * PITCH[1] + BOX[1] + 36.0] }
    }

    pub fn place(&self, node: usize, width: f64) -> Option<Pixel> {
        self.places.iter().find(|(own, _)| *own == node).map(|(_, [x, y])| [x + width.max(self.size[0]) / 2.0, *y])
    }

    pub fn is_open(&self, tree: &Tree, node: usize) -> bool {
        tree.nodes[node].children.clone().next().is_some_and(|child| self.place(child, 0.0).is_some())
    }

    pub fn nodes(&self) -> impl Iterator<Item = usize> + '_ {
        self.places.iter().map(|(node, _)| *node)
    }

    /// The node at a pixel of a picture this wide, and whether it is the sign under it that is meant.
    pub fn hit(&self, [x, y]: Pixel, width: f64) -> Option<(usize, bool)> {
        self.nodes().find_map(|node| {
            let [dx, dy] = self.place(node, width).map(|at| [(x - at[0]).abs(), y - at[1]])?;
            let is_sign = dx < 14.0 && (dy - BOX[1] / 2.0 - 7.0).abs() < 11.0;
            (is_sign || (dx < BOX[0] / 2.0 && dy.abs() < BOX[1] / 2.0)).then_some((node, is_sign))
        })
    }

    pub fn figure(
        &self,
        tree: &Tree,
        table: &Table,
        Marks { lit, chosen }: &Marks,
        width: f64,
        palette: Palette,
        lang: Lang,
    ) -> Figure {
        let mut figure = Figure::new([width.max(self.size[0]), self.size[1]], palette);
        let placed = || self.nodes().filter_map(|node| Some((node, self.place(node, width)?)));
        for (node, [x, y]) in placed() {
            let Some((Some(above), condition)) =
                tree.nodes[node].origin.map(|(parent, own)| (self.place(parent, width), own))
            else {
                continue;
            };
            let (bar, top) = (above[1] + BOX[1] / 2.0 + 19.0, y - BOX[1] / 2.0);
            let (colour, thickness) =
                if lit.contains(&node) { (palette.ink, 2.6) } else { (palette.paper.mixed(palette.muted, 0.6), 1.0) };
            figure.line(vec![[above[0], bar - 19.0], [above[0], bar], [x, bar], [x, top]], colour, thickness);
            let label = fitted(&branch(condition, table, lang), BOX[0]);
            let half = text_width(&label) / 2.0 + 2.0;
            figure.area(rectangle([x - half, top - 19.0], [x + half, top - 5.0]), palette.paper);
            figure.label([x, top - 12.0], label, Anchor::Middle, palette.ink);
        }
        for (node, at) in placed() {
            let edge = match (Some(node) == *chosen, lit.contains(&node)) {
                (true, _) => (palette.accent, 2.6),
                (_, true) => (palette.ink, 2.0),
                _ => (palette.muted, 1.0),
            };
            self.draw_node(&mut figure, tree, table, node, at);
            figure.outline(
                rectangle([at[0] - BOX[0] / 2.0, at[1] - BOX[1] / 2.0], [at[0] + BOX[0] / 2.0, at[1] + BOX[1] / 2.0]),
                edge.0,
                edge.1,
            );
        }
        figure
    }

    fn draw_node(&self, figure: &mut Figure, tree: &Tree, table: &Table, node: usize, [x, y]: Pixel) {
        let (own, palette, [left, top]) = (&tree.nodes[node], figure.palette, [x - BOX[0] / 2.0, y - BOX[1] / 2.0]);
        let is_pure = own.errors() == 0;
        figure.area(
            rectangle([left, top], [left + BOX[0], top + BOX[1]]),
            if is_pure { palette.region(own.majority()) } else { palette.paper },
        );
        if let Some(question) = tree.question(node) {
            figure.label(
                [x, y - 7.0],
                fitted(&table.features[question.feature].name, BOX[0]),
                Anchor::Middle,
                palette.ink,
            );
            let sign = [x, top + BOX[1] + 7.0];
            figure.disc(sign, 7.0, palette.rule);
            figure.label(sign, if self.is_open(tree, node) { "−" } else { "+" }, Anchor::Middle, palette.ink);
        } else {
            figure.marker([left + 10.0, y - 7.0], Some(own.majority()), 4.5);
            figure.label(
                [left + 19.0, y - 7.0],
                fitted(&table.classes[own.majority()].name, BOX[0] - 18.0),
                Anchor::Start,
                palette.ink,
            );
        }
        let count = own.examples().to_string();
        let (mut from, length) = (left + 6.0, BOX[0] - 16.0 - text_width(&count));
        for (class, &count) in own.counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let to = from + length * f64::from(count) / f64::from(own.examples());
            figure.area(rectangle([from, y + 6.0], [to, y + 12.0]), palette.class(Some(class)));
            from = to;
        }
        figure.label([left + BOX[0] - 5.0, y + 9.0], count, Anchor::End, palette.ink);
    }
}

/// Sets each child's offset from its parent, and gives the parent's outline.
fn side_by_side(children: &[usize], outlines: &[Outline], offsets: &mut [f64]) -> Outline {
    let mut together: Outline = Vec::new();
    for &child in children {
        let clear = together.iter().zip(&outlines[child]).map(|(taken, own)| taken[1] - own[0] + PITCH[0]);
        offsets[child] = clear.fold(0.0, f64::max);
        for (level, reach) in outlines[child].iter().map(|reach| reach.map(|end| end + offsets[child])).enumerate() {
            match together.get_mut(level) {
                Some(taken) => taken[1] = reach[1],
                None => together.push(reach),
            }
        }
    }
    let middle = children.last().map_or(0.0, |&last| offsets[last] / 2.0);
    children.iter().for_each(|&child| offsets[child] -= middle);
    [[0.0; 2]].into_iter().chain(together.into_iter().map(|reach| reach.map(|end| end - middle))).collect()
}
