//! A network's sums, deltas and weight changes in numbers.

use crate::engine::cell::Cell;
use crate::engine::examples::terms_of;
use crate::engine::learners::network::course::{Course, Score, Snapshot, Trained};
use crate::engine::learners::network::outputs::Outputs;
use crate::engine::learners::network::{Network, Signals};
use crate::engine::table::Table;
use crate::text::{Grid, Lang, labels, numbers, say};

/// The names of the inputs, then of each layer's neurons.
pub fn names(trained: &Trained, table: &Table, lang: Lang) -> Vec<Vec<String>> {
    let layers = &trained.network.layers;
    let hidden = layers[..layers.len() - 1].iter().enumerate().map(|(layer, own)| {
        let prefix = if layers.len() > 2 { format!("{}.", layer + 1) } else { String::new() };
        (1..=own.neurons).map(|neuron| format!("h{prefix}{neuron}")).collect()
    });
    let outputs: Vec<String> = match trained.outputs {
        Outputs::Classes(_) => table.classes.iter().map(|class| class.name.clone()).collect(),
        Outputs::Coded { book, .. } => (1..=book.bits).map(|bit| say::BIT_N.with(lang, &[&bit])).collect(),
        Outputs::Number { feature, .. } => vec![table.features[feature].name.clone()],
    };
    [labels::inputs(table, &trained.coding, lang)].into_iter().chain(hidden).chain([outputs]).collect()
}

pub fn summary(course: &Course, snapshot: &Snapshot, lang: Lang) -> String {
    let is_number = matches!(course.last.outputs, Outputs::Number { .. });
    let miss =
        |score: Score| if is_number { numbers::brief(score.miss, lang) } else { numbers::percent(score.miss, lang) };
    let layers = &snapshot.network.layers;
    let sizes: Vec<String> = [layers[0].sources]
        .into_iter()
        .chain(layers.iter().map(|own| own.neurons))
        .map(|size| size.to_string())
        .collect();
    let [learned, held] = course.examples;
    let sentences = [
        say::NETWORK_SHAPE.with(lang, &[&sizes.join("–"), &snapshot.network.weights(), &snapshot.epoch]),
        if is_number { say::OFF_BY } else { say::WRONG_ON }.with(lang, &[&miss(snapshot.training), &learned]),
        snapshot.held_out.map_or(if course.is_too_small { say::NONE_HELD_OUT.of(lang) } else { "" }.into(), |score| {
            say::ON_HELD_OUT.with(lang, &[&miss(score), &held])
        }),
    ];
    sentences.join(" ").trim_end().into()
}

/// One object's forward pass, and for an example the step of learning that it would cause.
pub struct Working {
    names: Vec<Vec<String>>,
    inputs: Vec<f64>,
    before: Network,
    signals: Signals,
    /// The targets, and the network after the step.
    taught: Option<(Vec<f32>, Network)>,
    lang: Lang,
}

impl Working {
    pub fn new(trained: &Trained, rate: f64, table: &Table, row: Option<usize>, cells: &[Cell], lang: Lang) -> Working {
        let (inputs, mut signals) = (trained.inputs(cells), trained.listen(cells));
        let taught = row.and_then(|row| trained.outputs.targets(table, row)).map(|targets| {
            let mut after = trained.network.clone();
            after.learn(&terms_of(&inputs), &targets, rate as f32, &mut signals);
            (bytemuck::pod_collect_to_vec(&targets), after)
        });
        Working { names: names(trained, table, lang), inputs, before: trained.network.clone(), signals, taught, lang }
    }

    pub fn is_taught(&self) -> bool {
        self.taught.is_some()
    }

    fn figure(&self, value: impl Into<f64>) -> String {
        numbers::rounded(value.into(), 6, self.lang)
    }

    /// What reaches a layer, with the bias's 1 last.
    fn sources(&self, layer: usize) -> Vec<f64> {
        let earlier = |layer: usize| self.signals.outputs(layer).iter().copied().map(f64::from).collect();
        [layer.checked_sub(1).map_or_else(|| self.inputs.clone(), earlier), vec![1.0]].concat()
    }

    /// Each neuron as its layer, its place in it and its name.
    pub fn listed(&self) -> Vec<(usize, usize, String)> {
        let layers = self.names[1..].iter().enumerate();
        layers
            .flat_map(|(layer, names)| {
                names.iter().enumerate().map(move |(neuron, name)| (layer, neuron, name.clone()))
            })
            .collect()
    }

    pub fn neurons(&self) -> Grid {
        let sources: Vec<Vec<f64>> = (0..self.before.layers.len()).map(|layer| self.sources(layer)).collect();
        let row = |(layer, neuron, name): (usize, usize, String)| {
            let sum: f64 = sources[layer]
                .iter()
                .enumerate()
                .map(|(from, x)| x * self.before.layers[layer].weight(from, neuron))
                .sum();
            let mut row = vec![name, self.figure(sum), self.figure(self.signals.outputs(layer)[neuron])];
            if let Some((targets, _)) = &self.taught {
                row.push(if layer + 1 == sources.len() { self.figure(targets[neuron]) } else { String::new() });
                row.push(self.figure(self.signals.deltas(layer)[neuron]));
            }
            row
        };
        let head = ["u = Σ w·x", "y", "T", "δ"].into_iter().take(if self.is_taught() { 4 } else { 2 });
        Grid::new(&[say::NEURON], self.lang, self.listed().into_iter().map(row)).and(head)
    }

    /// One neuron's sum term by term, and each weight's change.
    pub fn weights(&self, layer: usize, neuron: usize) -> Grid {
        let names = self.names[layer].iter().map(String::as_str).chain([say::BIAS.of(self.lang)]);
        let row = |(from, (name, x)): (usize, (&str, f64))| {
            let weight = self.before.layers[layer].weight(from, neuron);
            let new = self.taught.iter().map(|(_, after)| after.layers[layer].weight(from, neuron));
            let figures = [x, weight, x * weight].into_iter().chain(new.flat_map(|new| [new - weight, new]));
            [name.into()].into_iter().chain(figures.map(|value| self.figure(value))).collect()
        };
        let sources = names.zip(self.sources(layer)).enumerate();
        // A wide table's inputs are mostly zeros, which add nothing and change nothing.
        let shown = sources.filter(|(_, (_, x))| *x != 0.0 || self.names[layer].len() <= 40);
        let head = ["x", "w", "w·x", "η·δ·x", say::NEW_WEIGHT.of(self.lang)].into_iter().take(if self.is_taught() {
            5
        } else {
            3
        });
        Grid::new(&[say::FROM_SOURCE], self.lang, shown.map(row)).and(head)
    }
}
