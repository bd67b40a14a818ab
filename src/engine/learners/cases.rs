//! Case-based reasoning: keep the examples as they are, and answer as the most similar one does.
//!
//! The formulas are reconstructed. Two values are alike by 1 − |difference| / range, or by equality for a category,
//! and a case's confidence is the weighted mean of that over the features known of the new object.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::neighbours::{BLOCK, Block, Blocks, Neighbours};
use super::{Learner, Progress};
use crate::engine::cell::Cell;
use crate::engine::coding::{Range, ranges_of};
use crate::engine::demons::{Demons, order_by};
use crate::engine::kernels::fourfold;
use crate::engine::random::spread;
use crate::engine::table::{Id, Kind, Table};

pub const MOST_WEIGHT: f64 = 10.0;

/// How many of the best alternatives a number is adapted from.
pub const ADAPTED_FROM: usize = 5;

/// How unlike any value a case's unknown one is.
const UNKNOWN_GAP: f32 = 0.5;

/// Less than single precision can tell, and yet enough to put the earlier of two equal cases first.
const SENIORITY: f64 = 2e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// The weights other than 1.
    pub weights: Vec<(Id, f64)>,
    /// The least confidence of an alternative, in per cent.
    pub threshold: u8,
    /// The numeric feature to estimate, instead of the class.
    pub target: Option<Id>,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { weights: Vec::new(), threshold: 30, target: None }
    }
}

impl Plan {
    pub fn weight(&self, feature: Id) -> f64 {
        self.weights.iter().find(|(id, _)| *id == feature).map_or(1.0, |(_, weight)| *weight)
    }
}

/// How one feature is compared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub feature: usize,
    pub weight: f64,
    /// A category's is 1, so that any two of its values are as unlike as can be.
    pub range: Range,
}

impl Gauge {
    /// `None` if the new object's value is unknown.
    pub fn likeness(self, object: &[Cell], case: &[Cell]) -> Option<f64> {
        let value = object[self.feature].known()?;
        let gap = case[self.feature].known().map_or(UNKNOWN_GAP.into(), |own| (own - value).abs() / self.range.span);
        Some(1.0 - gap.min(1.0))
    }

    fn reading(self, cells: &[Cell]) -> f32 {
        cells[self.feature]
            .known()
            .map_or(f32::NAN, |value| (self.range.scaled(value).clamp(-1e6, 1e6) * self.weight) as f32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative {
    pub row: usize,
    pub confidence: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cases {
    pub gauges: Vec<Gauge>,
    /// Each case's row, and its class.
    cases: Vec<(usize, Option<u8>)>,
    classes: usize,
    readings: Blocks,
    /// Whether every reading is known and within its range, which makes comparing two cases quicker.
    is_plain: bool,
}

impl Cases {
    /// `target` is the feature to estimate, which is then not compared.
    pub fn new(table: &Table, plan: &Plan, target: Option<usize>) -> Cases {
        let ranges = ranges_of(table);
        let gauges: Vec<Gauge> = table
            .used_features()
            .filter(|(feature, own)| Some(*feature) != target && plan.weight(own.id) > 0.0)
            .map(|(feature, own)| {
                let range = match own.kind {
                    Kind::Number => ranges[feature].unwrap_or(Range::UNIT),
                    Kind::Ordered => Range { least: 0.0, span: (own.values.len().max(2) - 1) as f64 },
                    Kind::YesNo | Kind::Category => Range::UNIT,
                };
                Gauge { feature, weight: plan.weight(own.id), range }
            })
            .collect();
        let rows = table.answered(target);
        let mut is_plain = true;
        let readings = Blocks::new(rows.len(), gauges.len(), |case, at| {
            let reading = gauges[at].reading(&table.rows[rows[case]].cells);
            is_plain &= (0.0..=gauges[at].weight as f32).contains(&reading);
            reading
        });
        let cases = rows.into_iter().map(|row| (row, table.class_of(row).map(|class| class as u8))).collect();
        Cases { gauges, cases, classes: table.classes.len(), readings, is_plain }
    }

    /// As many of the cases, evenly spread, as a map can consult at each of its places within a frame or two.
    pub fn for_map(&self) -> Cases {
        let kept: Vec<usize> = spread(self.cases.len(), (6_000 / (self.gauges.len() + 10)).max(64)).collect();
        Cases {
            gauges: self.gauges.clone(),
            cases: kept.iter().map(|&case| self.cases[case]).collect(),
            readings: Blocks::new(kept.len(), self.gauges.len(), |case, at| self.readings.coordinate(kept[case], at)),
            ..*self
        }
    }

    fn probe(&self, cells: &[Cell]) -> Vec<f32> {
        self.gauges.iter().map(|gauge| gauge.reading(cells)).collect()
    }

    /// The weighted sums of 1 − likeness between an object and a block of cases. A feature that the object lacks
    /// adds the same to all.
    #[inline(always)]
    fn gaps(&self, probe: &[f32], block: &[Block], is_plain: bool) -> Block {
        let mut sums: Block = [f32x4::ZERO; BLOCK / 4];
        for ((&value, readings), gauge) in probe.iter().zip(block).zip(&self.gauges) {
            let (value, weight) = (fourfold(value), gauge.weight as f32);
            let gap = |reading: f32x4| match (reading - value).abs() {
                gap if is_plain => gap,
                gap => gap.is_nan().select(fourfold(UNKNOWN_GAP * weight), gap.fast_min(fourfold(weight))),
            };
            let [a, b, c, d] = *readings;
            sums = [sums[0] + gap(a), sums[1] + gap(b), sums[2] + gap(c), sums[3] + gap(d)];
        }
        sums
    }

    /// Each case's confidence, from 0 to 1.
    fn confidences(&self, cells: &[Cell]) -> Vec<f64> {
        let probe = self.probe(cells);
        let weight = |is_known: bool| -> f64 {
            self.gauges
                .iter()
                .zip(&probe)
                .filter(|(_, value)| value.is_nan() != is_known)
                .map(|(own, _)| own.weight)
                .sum()
        };
        let (known, lacking) = (weight(true), weight(false) * f64::from(UNKNOWN_GAP));
        let gaps: Vec<Block> = self.readings.blocks().map(|block| self.gaps(&probe, block, false)).collect();
        let confidence =
            |&gap: &f32| if known > 0.0 { (1.0 - (f64::from(gap) - lacking) / known).clamp(0.0, 1.0) } else { 0.0 };
        bytemuck::cast_slice(&gaps)[..self.cases.len()].iter().map(confidence).collect()
    }

    /// The cases of at least this confidence, the most confident first, and the earlier of equals.
    pub fn alternatives(&self, cells: &[Cell], threshold: f64) -> Vec<Alternative> {
        let confidences = self.confidences(cells);
        let ranked = order_by(&confidences, |confidence| -confidence).into_iter();
        let alternatives = ranked.map(|case| Alternative { row: self.cases[case].0, confidence: confidences[case] });
        alternatives.take_while(|own| own.confidence > 0.0 && own.confidence >= threshold - 1e-6).collect()
    }

    /// Leave-one-out: how many cases have a most similar other case of another class.
    pub fn errors_left_out(&self, progress: Progress) -> usize {
        let mut neighbours = Neighbours::new(self.cases.len());
        for case in 0..self.cases.len() {
            let probe = self.readings.point(case);
            match self.is_plain {
                true => neighbours.meet(case, &self.readings, |block| self.gaps(&probe, block, true)),
                false => neighbours.meet(case, &self.readings, |block| self.gaps(&probe, block, false)),
            }
            if case % 64 == 0 {
                progress((case as f64 / self.cases.len() as f64).powi(2));
            }
        }
        let class = |case: usize| self.cases[case].1;
        (0..self.cases.len()).filter(|&case| neighbours.of(case).map(class) != Some(class(case))).count()
    }
}

/// The confidence-weighted mean of a feature over the best alternatives.
pub fn adapted(table: &Table, alternatives: &[Alternative], feature: usize) -> Option<f64> {
    let best = &alternatives[..alternatives.len().min(ADAPTED_FROM)];
    let weighted = best.iter().filter_map(|own| Some(own.confidence * table.rows[own.row].cells[feature].known()?));
    (!best.is_empty()).then(|| weighted.sum::<f64>() / best.iter().map(|own| own.confidence).sum::<f64>())
}

impl Learner for Cases {
    /// A class scores as its best case.
    fn examine(&self, cells: &[Cell]) -> Demons {
        let mut demons = Demons::new(self.classes);
        for (case, confidence) in self.confidences(cells).into_iter().enumerate() {
            if let Some(score) = self.cases[case].1.map(|class| &mut demons.scores[usize::from(class)]) {
                *score = score.max(confidence - SENIORITY * case as f64);
            }
        }
        demons
    }

    fn verdict(&self, cells: &[Cell]) -> Option<usize> {
        let probe = self.probe(cells);
        self.cases[self.readings.nearest(self.cases.len(), |block| self.gaps(&probe, block, false))?].1.map(usize::from)
    }

    fn size(&self) -> usize {
        self.cases.len()
    }
}
