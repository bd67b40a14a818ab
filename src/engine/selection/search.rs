//! Four ways to look for the best n of g features. Among equally good candidates the first wins.

use serde::{Deserialize, Serialize};

use crate::engine::Progress;
use crate::engine::random::{Random, Stream};

/// SPA's cycles, and the subsets drawn in each.
pub const CYCLES: usize = 30;
pub const DRAWS: usize = 10;

/// In parts of 1/g: SPA's reward, and the least chance that it leaves a feature.
const REWARD: f64 = 0.25;
const FLOOR: f64 = 0.1;

/// How many of its best subsets a full search lists.
const LISTED: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// From all the features, removes the one that is missed least, until n are left.
    Del,
    /// From none, adds the one that helps most, until there are n.
    #[default]
    Add,
    /// Random search with adaptation: features of good subsets become likelier to be drawn.
    Spa,
    Exhaustive,
}

impl Method {
    pub const ALL: [Method; 4] = [Method::Del, Method::Add, Method::Spa, Method::Exhaustive];

    /// How many subsets it judges, to choose n of g.
    pub fn evaluations(self, g: usize, n: usize) -> f64 {
        match self {
            Method::Del => (n + 1..=g).sum::<usize>().max(1) as f64,
            Method::Add => (g + 1 - n..=g).sum::<usize>() as f64,
            Method::Spa => (CYCLES * DRAWS) as f64,
            Method::Exhaustive => {
                (0..n.min(g - n)).fold(1.0, |ways, k| (ways * (g - k) as f64 / (k + 1) as f64).round())
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// In ascending order.
    pub features: Vec<usize>,
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// For DEL and ADD, each names only the feature that would go or come.
    pub candidates: Vec<Trial>,
    pub best: usize,
    /// The candidate that SPA punished.
    pub worst: Option<usize>,
    /// The subset in hand after it.
    pub kept: Trial,
    /// SPA's chance of each feature after it.
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub rounds: Vec<Round>,
    pub best: Trial,
    pub evaluations: u64,
    /// The cost of the subset in hand, after how many evaluations.
    pub race: Vec<[f64; 2]>,
}

struct Searcher<'a> {
    search: Search,
    cost: &'a dyn Fn(&[usize]) -> f64,
    progress: Progress<'a>,
    total: f64,
}

pub fn search(
    method: Method,
    g: usize,
    n: usize,
    seed: u32,
    cost: &dyn Fn(&[usize]) -> f64,
    progress: Progress,
) -> Search {
    let search = Search { best: Trial { features: Vec::new(), cost: f64::INFINITY }, ..Search::default() };
    let mut searcher = Searcher { search, cost, progress, total: method.evaluations(g, n) };
    match method {
        Method::Del if n < g => searcher.greedy((0..g).collect(), g, n),
        Method::Add => searcher.greedy(Vec::new(), g, n),
        Method::Spa => searcher.adaptive(g, n, Random::new(seed, Stream::Subsets)),
        Method::Del | Method::Exhaustive => searcher.exhaustive(g, n),
    }
    searcher.search
}

/// The place of the first trial that no other beats.
fn first(trials: &[Trial], beats: fn(&f64, &f64) -> bool) -> usize {
    (0..trials.len()).fold(0, |best, next| if beats(&trials[next].cost, &trials[best].cost) { next } else { best })
}

/// The subset without the feature if it has it, and otherwise with it.
fn toggled(subset: &[usize], feature: usize) -> Vec<usize> {
    let mut changed = subset.to_vec();
    match changed.binary_search(&feature) {
        Ok(at) => _ = changed.remove(at),
        Err(at) => changed.insert(at, feature),
    }
    changed
}

impl Searcher<'_> {
    fn judge(&mut self, features: Vec<usize>) -> Trial {
        self.search.evaluations += 1;
        (self.progress)(self.search.evaluations as f64 / self.total);
        Trial { cost: (self.cost)(&features), features }
    }

    fn keep(&mut self, trial: Trial) {
        self.search.race.push([self.search.evaluations as f64, trial.cost]);
        self.search.best = trial;
    }

    fn end_round(&mut self, candidates: Vec<Trial>, worst: Option<usize>, chances: Vec<f64>) {
        let (best, kept) = (first(&candidates, f64::lt), self.search.best.clone());
        self.search.rounds.push(Round { candidates, best, worst, kept, chances });
    }

    /// DEL or ADD, as `subset` is larger or smaller than n.
    fn greedy(&mut self, mut subset: Vec<usize>, g: usize, n: usize) {
        while subset.len() != n {
            let movable = (0..g).filter(|feature| subset.contains(feature) == (subset.len() > n));
            let candidates: Vec<Trial> = movable
                .map(|feature| Trial { features: vec![feature], ..self.judge(toggled(&subset, feature)) })
                .collect();
            let best = &candidates[first(&candidates, f64::lt)];
            subset = toggled(&subset, best.features[0]);
            self.keep(Trial { features: subset.clone(), cost: best.cost });
            self.end_round(candidates, None, Vec::new());
        }
    }

    fn adaptive(&mut self, g: usize, n: usize, mut random: Random) {
        let mut chances = vec![1.0 / g as f64; g];
        for _ in 0..CYCLES {
            let drawn: Vec<Trial> = (0..DRAWS).map(|_| self.judge(draw(&chances, n, &mut random))).collect();
            let (best, worst) = (first(&drawn, f64::lt), first(&drawn, f64::gt));
            let is_telling = drawn[best].cost < drawn[worst].cost;
            if is_telling {
                drawn[best].features.iter().for_each(|&feature| chances[feature] += REWARD / g as f64);
                drawn[worst].features.iter().for_each(|&feature| chances[feature] -= REWARD / g as f64);
                chances.iter_mut().for_each(|chance| *chance = chance.max(FLOOR / g as f64));
                let whole: f64 = chances.iter().sum();
                chances.iter_mut().for_each(|chance| *chance /= whole);
            }
            self.keep(if drawn[best].cost < self.search.best.cost {
                drawn[best].clone()
            } else {
                self.search.best.clone()
            });
            self.end_round(drawn, is_telling.then_some(worst), chances.clone());
        }
    }

    fn exhaustive(&mut self, g: usize, n: usize) {
        let (mut subset, mut leaders): (Vec<usize>, Vec<Trial>) = ((0..n).collect(), Vec::new());
        loop {
            let trial = self.judge(subset.clone());
            if trial.cost < self.search.best.cost {
                self.keep(trial.clone());
            }
            leaders.insert(leaders.partition_point(|leader| leader.cost <= trial.cost), trial);
            leaders.truncate(LISTED);
            // The next subset in dictionary order: the last feature that can move on does, and the rest follow it.
            let Some(at) = (0..n).rfind(|&at| subset[at] < g - n + at) else { break };
            let next = subset[at] + 1;
            subset[at..].iter_mut().zip(next..).for_each(|(own, feature)| *own = feature);
        }
        self.keep(self.search.best.clone());
        self.end_round(leaders, None, Vec::new());
    }
}

/// Throws points on the unit segment, of which each feature owns a part. A part that is hit leaves the segment.
fn draw(chances: &[f64], n: usize, random: &mut Random) -> Vec<usize> {
    let mut subset: Vec<usize> = Vec::new();
    for _ in 0..n {
        let free: Vec<usize> = (0..chances.len()).filter(|feature| !subset.contains(feature)).collect();
        let mut point = random.fraction() * free.iter().map(|&feature| chances[feature]).sum::<f64>();
        let hit = free.iter().find(|&&feature| {
            point -= chances[feature];
            point < 0.0
        });
        subset.extend(hit.or(free.last()));
    }
    subset.sort_unstable();
    subset
}
