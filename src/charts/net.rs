//! A diagram of neurons in layers, with the weights between them.

use super::figure::{Anchor, Figure, Pixel, fitted, text_width};
use super::palette::Palette;
use crate::text::{Lang, numbers, say};

/// A larger layer shows its first neurons, and says how many more it has.
pub const MOST_SHOWN: usize = 14;

/// Up to this many links between two layers, their weights are written on them.
const FEW_LINKS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Neuron {
    /// Beside the first and the last layer, and above a neuron between them.
    pub name: String,
    /// Written in it.
    pub sign: String,
    /// From 0 to 1; it shades the neuron.
    pub activity: f64,
    /// From each neuron of the layer before.
    pub weights: Vec<f64>,
}

impl Neuron {
    pub fn named(name: impl Into<String>) -> Neuron {
        Neuron { name: name.into(), ..Neuron::default() }
    }
}

/// `weighted` is false for logic gates, whose links have no weights to show.
pub fn figure(layers: &[Vec<Neuron>], weighted: bool, size: Pixel, palette: Palette, lang: Lang) -> Figure {
    let mut figure = Figure::new(size, palette);
    let room = |layer: Option<&Vec<Neuron>>| {
        layer
            .into_iter()
            .flatten()
            .take(MOST_SHOWN)
            .map(|own| text_width(&own.name))
            .fold(0.0, f64::max)
            .min(size[0] * 0.3)
    };
    let (left, right) = (room(layers.first()) + 24.0, size[0] - room(layers.last()) - 24.0);
    let height = size[1] - 26.0;
    let pitch = |layer: usize| height / layers[layer].len().clamp(1, MOST_SHOWN) as f64;
    let at = |layer: usize, neuron: usize| {
        [
            left + (right - left) * layer as f64 / (layers.len() - 1).max(1) as f64,
            6.0 + pitch(layer) * (neuron as f64 + 0.5),
        ]
    };
    for (layer, neurons) in layers.iter().enumerate().skip(1) {
        let links = neurons.iter().take(MOST_SHOWN).enumerate().flat_map(|(to, own)| {
            own.weights.iter().take(MOST_SHOWN).enumerate().map(move |(from, &weight)| (from, to, weight))
        });
        let links: Vec<(usize, usize, f64)> = links.filter(|(.., weight)| weight.abs() > 1e-9).collect();
        let largest = links.iter().map(|(.., weight)| weight.abs()).fold(0.0, f64::max);
        for &(from, to, weight) in &links {
            let (share, hue) = (
                weight.abs() / largest,
                if !weighted {
                    palette.muted
                } else if weight > 0.0 {
                    palette.plus
                } else {
                    palette.minus
                },
            );
            let (ends, colour, width) =
                ([at(layer - 1, from), at(layer, to)], palette.paper.mixed(hue, 0.25 + 0.6 * share), 0.6 + 1.4 * share);
            // Negative weights are dashed too, so that they can be told in greyscale.
            if weight < 0.0 && links.len() <= 60 {
                figure.dashes(ends, colour, width)
            } else {
                figure.line(ends.to_vec(), colour, width)
            }
        }
        for &(from, to, weight) in links.iter().filter(|_| weighted && links.len() <= FEW_LINKS) {
            let [x, y] = [0, 1].map(|axis| {
                at(layer - 1, from)[axis]
                    + (at(layer, to)[axis] - at(layer - 1, from)[axis]) * (0.22 + 0.13 * (to % 3) as f64)
            });
            figure.label([x, y - 7.0], numbers::rounded(weight, 2, lang), Anchor::Middle, palette.ink);
        }
    }
    for (layer, neurons) in layers.iter().enumerate() {
        let radius = (pitch(layer) * 0.42).min(if neurons.iter().any(|own| !own.sign.is_empty()) { 17.0 } else { 8.0 });
        for (index, neuron) in neurons.iter().take(MOST_SHOWN).enumerate() {
            let [x, y] = at(layer, index);
            figure.disc([x, y], radius, palette.paper.mixed(palette.muted, 0.45 * neuron.activity.clamp(0.0, 1.0)));
            figure.ring([x, y], radius, palette.muted, 1.2);
            if radius >= 12.0 {
                figure.label([x, y], &neuron.sign, Anchor::Middle, palette.ink);
            }
            let name = fitted(&neuron.name, size[0] * 0.3);
            match layer {
                0 => figure.label([x - radius - 4.0, y], name, Anchor::End, palette.ink),
                _ if layer + 1 == layers.len() => figure.label([x + radius + 4.0, y], name, Anchor::Start, palette.ink),
                _ if pitch(layer) > 56.0 => figure.label([x, y - radius - 8.0], name, Anchor::Middle, palette.ink),
                _ => figure.label([x + radius + 4.0, y], fitted(&name, 90.0), Anchor::Start, palette.ink),
            }
        }
        if neurons.len() > MOST_SHOWN {
            figure.label(
                [at(layer, 0)[0], size[1] - 12.0],
                say::AND_MORE.with(lang, &[&"…", &(neurons.len() - MOST_SHOWN)]),
                Anchor::Middle,
                palette.muted,
            );
        }
    }
    figure
}
