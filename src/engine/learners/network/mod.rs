//! A network of sigmoid neurons, taught by backpropagation of its error ½·Σ(T − Y)².

pub mod course;
mod layer;
pub mod outputs;

use serde::{Deserialize, Serialize};
use wide::f32x4;

pub use layer::Layer;

use crate::engine::examples::Term;
use crate::engine::random::Random;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// The hidden layers, then the output layer.
    pub layers: Vec<Layer>,
}

/// What one example does to each layer, four neurons at a time.
pub struct Signals {
    outputs: Vec<Vec<f32x4>>,
    deltas: Vec<Vec<f32x4>>,
    sizes: Vec<usize>,
}

impl Signals {
    /// Each neuron's y.
    pub fn outputs(&self, layer: usize) -> &[f32] {
        &bytemuck::cast_slice(&self.outputs[layer])[..self.sizes[layer]]
    }

    /// Each neuron's δ, after [`Network::learn`].
    pub fn deltas(&self, layer: usize) -> &[f32] {
        &bytemuck::cast_slice(&self.deltas[layer])[..self.sizes[layer]]
    }

    pub fn answer(&self) -> &[f32] {
        self.outputs(self.sizes.len() - 1)
    }
}

fn coded(x: &[Term]) -> impl Iterator<Item = (usize, f32)> + Clone + '_ {
    x.iter().map(|term| (term.input as usize, term.value as f32))
}

fn listed(values: &[f32x4], count: usize) -> impl Iterator<Item = (usize, f32)> + Clone + '_ {
    bytemuck::cast_slice(values)[..count].iter().copied().enumerate()
}

impl Network {
    /// `sizes` counts the inputs, then each layer's neurons. `weight` is asked by layer, source and neuron; the source
    /// after the last is the bias.
    pub fn new(sizes: &[usize], mut weight: impl FnMut(usize, usize, usize) -> f64) -> Network {
        let layer = |(layer, pair): (usize, &[usize])| Layer::new(pair[0], pair[1], |from, to| weight(layer, from, to));
        Network { layers: sizes.windows(2).enumerate().map(layer).collect() }
    }

    /// Weights within ±0.5 for one hidden layer. Deeper sigmoid networks need larger ones, or no error reaches their
    /// first layer.
    pub fn random(sizes: &[usize], random: &mut Random) -> Network {
        let reach = |layer: usize| match sizes.len() {
            ..=3 => 0.5,
            _ => (4.0 * (6.0 / (sizes[layer] + sizes[layer + 1]) as f64).sqrt()).min(2.0),
        };
        Network::new(sizes, |layer, _, _| reach(layer) * (2.0 * random.fraction() - 1.0))
    }

    pub fn signals(&self) -> Signals {
        let sizes: Vec<usize> = self.layers.iter().map(|layer| layer.neurons).collect();
        let blank: Vec<Vec<f32x4>> = sizes.iter().map(|size| vec![f32x4::ZERO; size.div_ceil(4)]).collect();
        Signals { outputs: blank.clone(), deltas: blank, sizes }
    }

    pub fn weights(&self) -> usize {
        self.layers.iter().map(|layer| (layer.sources + 1) * layer.neurons).sum()
    }

    /// The forward pass: layer by layer, y = 1 / (1 + e^−u), where u = Σ w·x + bias.
    #[inline]
    pub fn forward(&self, x: &[Term], signals: &mut Signals) {
        self.layers[0].fire(coded(x), &mut signals.outputs[0]);
        for (index, layer) in self.layers.iter().enumerate().skip(1) {
            let (earlier, later) = signals.outputs.split_at_mut(index);
            layer.fire(listed(&earlier[index - 1], layer.sources), &mut later[0]);
        }
    }

    /// One example's forward pass, its deltas from the last layer back, and every weight's change η·δ·x.
    #[inline]
    pub fn learn(&mut self, x: &[Term], targets: &[f32x4], rate: f32, signals: &mut Signals) {
        self.forward(x, signals);
        let (Signals { outputs, deltas, .. }, last) = (signals, self.layers.len() - 1);
        for ((delta, &y), &target) in deltas[last].iter_mut().zip(&outputs[last]).zip(targets) {
            *delta = y * (f32x4::ONE - y) * (target - y);
        }
        for (index, layer) in self.layers.iter_mut().enumerate().skip(1).rev() {
            let (earlier, later) = deltas.split_at_mut(index);
            layer.blame(&later[0], &outputs[index - 1], &mut earlier[index - 1]);
            layer.adjust(listed(&outputs[index - 1], layer.sources), &later[0], rate);
        }
        self.layers[0].adjust(coded(x), &deltas[0], rate);
    }
}
