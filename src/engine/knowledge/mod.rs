//! The distance between pieces of knowledge. A predicate is an expert's belief about a variable: an even distribution
//! over the values that it allows. R = r·w·h is the source's; r, w and h are reconstructed from its prose.

pub mod parse;

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    /// Grades evenly spaced from least to most. Unless `is_whole`, each stands for all the numbers nearest to it.
    Numbers {
        least: f64,
        most: f64,
        grades: usize,
        is_whole: bool,
    },
    Words(Vec<String>),
}

impl Scale {
    pub fn grades(&self) -> usize {
        match self {
            Scale::Numbers { grades, .. } => *grades,
            Scale::Words(words) => words.len(),
        }
    }

    /// A grade's number, or a word's rank.
    pub fn value(&self, grade: usize) -> f64 {
        match *self {
            Scale::Numbers { least, most, grades, .. } => least + (most - least) / (grades - 1) as f64 * grade as f64,
            Scale::Words(_) => grade as f64,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub scale: Scale,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub name: String,
    /// For each variable that it speaks of, which grades it allows; always at least one.
    pub predicates: Vec<(usize, Vec<bool>)>,
}

impl Rule {
    fn allowed(&self, variable: usize) -> Option<&[bool]> {
        self.predicates.iter().find(|(own, _)| *own == variable).map(|(_, allowed)| allowed.as_slice())
    }

    /// A rule that says nothing of a variable allows all of its range.
    pub fn distribution(&self, variable: usize, variables: &[Variable]) -> Vec<f64> {
        let everything = vec![true; variables[variable].scale.grades()];
        let allowed = self.allowed(variable).unwrap_or(&everything);
        let share = 1.0 / allowed.iter().filter(|is| **is).count() as f64;
        allowed.iter().map(|&is| if is { share } else { 0.0 }).collect()
    }

    /// For each variable that either rule speaks of.
    pub fn gaps(&self, other: &Rule, variables: &[Variable]) -> Vec<(usize, Gap)> {
        let spoken =
            (0..variables.len()).filter(|&variable| self.allowed(variable).or(other.allowed(variable)).is_some());
        spoken
            .map(|variable| {
                (
                    variable,
                    Gap::between(&self.distribution(variable, variables), &other.distribution(variable, variables)),
                )
            })
            .collect()
    }

    /// √ΣRᵢ².
    pub fn distance(&self, other: &Rule, variables: &[Variable]) -> f64 {
        (self.gaps(other, variables).iter().map(|(_, gap)| gap.distance() * gap.distance()).sum::<f64>() + 0.0).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// How far the belief must be moved along the range: the area between the two cumulative distributions.
    pub r: f64,
    /// Disagreement: the share of belief that the two do not have in common.
    pub w: f64,
    /// Certainty: how far, on average, the two are from knowing nothing.
    pub h: f64,
}

impl Gap {
    pub fn between(first: &[f64], second: &[f64]) -> Gap {
        let (grades, mut surplus) = (first.len() as f64, 0.0);
        let mut gap = Gap { r: 0.0, w: 0.0, h: 0.0 };
        for (a, b) in first.iter().zip(second) {
            gap.r += f64::abs(surplus) / (grades - 1.0);
            surplus += a - b;
            gap.w += (a - b).abs() / 2.0;
            gap.h += ((a - 1.0 / grades).abs() + (b - 1.0 / grades).abs()) / 4.0;
        }
        gap
    }

    pub fn distance(self) -> f64 {
        self.r * self.w * self.h
    }
}

/// The distance between every two rules.
pub fn pairwise(rules: &[Rule], variables: &[Variable]) -> Vec<Vec<f64>> {
    let mut distances = vec![vec![0.0; rules.len()]; rules.len()];
    for (a, b) in (0..rules.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        distances[a][b] = rules[a].distance(&rules[b], variables);
        distances[b][a] = distances[a][b];
    }
    distances
}
