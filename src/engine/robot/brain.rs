//! A network of key-threshold neurons, which learns by punishment alone.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::engine::random::Random;

/// How many inputs a neuron has, and so how many bits its key has.
pub const INPUTS: usize = 4;
pub const MOTORS: usize = 4;

/// What a punished neuron does to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Punishment {
    /// Flips a key bit so as to be less likely to do the same again.
    Directed,
    /// Flips any key bit, or moves its threshold by one.
    Random,
    /// Raises its threshold if it fired.
    Raise,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neuron {
    /// The signals that it reads. The first is the lowest bit of its input and of its key.
    pub sources: [usize; INPUTS],
    pub key: u8,
    /// h: it fires when at least this many input bits equal the key's.
    pub threshold: u8,
    /// The signal that punishes it. `None` is pain.
    pub punisher: Option<usize>,
}

impl Neuron {
    pub fn input(&self, signals: &[bool]) -> u8 {
        self.sources.iter().enumerate().map(|(bit, &source)| u8::from(signals[source]) << bit).sum()
    }

    pub fn matches(&self, input: u8) -> u8 {
        INPUTS as u8 - (input ^ self.key).count_ones() as u8
    }

    fn punish(&mut self, input: u8, punishment: Punishment, random: &mut Random) {
        let fired = self.matches(input) >= self.threshold;
        match punishment {
            Punishment::Directed => {
                // If it fired, a matching bit is spoiled; if it was silent, a differing bit is mended.
                let blamed = if fired { !(input ^ self.key) & 0b1111 } else { input ^ self.key };
                let nth = random.below(blamed.count_ones() as usize);
                self.key ^= (0..INPUTS).map(|bit| 1 << bit).filter(|bit| blamed & bit != 0).nth(nth).unwrap_or(0);
            }
            Punishment::Random => match random.below(2 * INPUTS) {
                bit @ ..INPUTS => self.key ^= 1 << bit,
                toss => self.threshold = (self.threshold + 2 * (toss % 2) as u8 - 1).clamp(1, INPUTS as u8),
            },
            Punishment::Raise => self.threshold = (self.threshold + u8::from(fired)).min(INPUTS as u8),
            Punishment::None => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    /// Which signals are the senses, and the outputs of the receptor, hidden and motor neurons.
    pub layers: [Range<usize>; 4],
    /// One for each signal after the senses.
    pub neurons: Vec<Neuron>,
    pub signals: Vec<bool>,
    /// Whether some neuron is punished by another.
    has_critics: bool,
}

impl Brain {
    /// `sizes` counts the senses, the receptor neurons and the hidden ones. `share` per cent of the neurons take
    /// their punishment from another neuron instead of pain.
    pub fn random(sizes: [usize; 3], share: usize, random: &mut Random) -> Brain {
        let mut end: usize = 0;
        let layers = [sizes[0], sizes[1], sizes[2], MOTORS].map(|size| {
            end += size;
            end - size..end
        });
        let mut neurons: Vec<Neuron> = Vec::new();
        for pair in layers.windows(2) {
            let mut earlier: Vec<usize> = pair[0].clone().collect();
            neurons.extend(pair[1].clone().map(|_| Neuron {
                sources: std::array::from_fn(|at| {
                    let drawn = at + random.below(earlier.len() - at);
                    earlier.swap(at, drawn);
                    earlier[at]
                }),
                key: random.below(1 << INPUTS) as u8,
                threshold: 1 + random.below(INPUTS) as u8,
                punisher: None,
            }));
        }
        let (count, mut order): (usize, Vec<usize>) = (neurons.len(), (0..neurons.len()).collect());
        random.shuffle(&mut order);
        for &own in &order[..(count * share + 50) / 100] {
            neurons[own].punisher = Some(sizes[0] + (own + 1 + random.below(count - 1)) % count);
        }
        Brain { layers, neurons, signals: vec![false; end], has_critics: share > 0 }
    }

    pub fn senses(&self) -> usize {
        self.layers[0].end
    }

    /// The neuron that gives a signal.
    pub fn neuron(&self, signal: usize) -> &Neuron {
        &self.neurons[signal - self.senses()]
    }

    /// Passes the senses through the layers, and gives the motor that fired furthest above its threshold: the first
    /// of equals, and `None` if all are silent.
    pub fn think(&mut self, sense: impl Fn(usize) -> bool) -> Option<usize> {
        let senses = self.senses();
        self.signals[..senses].iter_mut().enumerate().for_each(|(index, signal)| *signal = sense(index));
        for (index, neuron) in self.neurons.iter().enumerate() {
            self.signals[senses + index] = neuron.matches(neuron.input(&self.signals)) >= neuron.threshold;
        }
        let margin = |neuron: &Neuron| neuron.matches(neuron.input(&self.signals)).checked_sub(neuron.threshold);
        let margins = self.neurons[self.neurons.len() - MOTORS..].iter().map(margin).enumerate();
        margins.filter(|(_, margin)| margin.is_some()).rev().max_by_key(|(_, margin)| *margin).map(|(motor, _)| motor)
    }

    pub fn punish(&mut self, pain: bool, punishment: Punishment, random: &mut Random) {
        if pain || self.has_critics {
            for neuron in self.neurons.iter_mut().filter(|own| own.punisher.map_or(pain, |other| self.signals[other])) {
                neuron.punish(neuron.input(&self.signals), punishment, random);
            }
        }
    }
}
