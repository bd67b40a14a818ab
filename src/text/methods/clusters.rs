//! Clusters' centres, and how they agree with the classes.

use crate::engine::learners::clusters::{crosstab, purity};
use crate::engine::learners::kmeans::{Clustering, Round};
use crate::engine::table::Table;
use crate::experiment::stage::Lesson;
use crate::text::{Grid, Lang, labels, numbers, say};

const MOST_INPUTS: usize = 40;

pub fn names(count: usize, lang: Lang) -> Vec<String> {
    (1..=count).map(|number| say::CLUSTER_N.with(lang, &[&number])).collect()
}

pub fn summary(clustering: &Clustering, lang: Lang) -> String {
    let has_settled = clustering.rounds.last().is_some_and(|round| round.moved == 0);
    let phrase = if has_settled { say::CLUSTERS_SETTLED } else { say::CLUSTERS_UNSETTLED };
    phrase.with(lang, &[&clustering.count(), &clustering.rounds.len(), &numbers::brief(clustering.spread(), lang)])
}

/// In the features' own units. `sizes` is empty before any row has joined a cluster.
pub fn centres(Round { centres, .. }: &Round, sizes: &[usize], lesson: &Lesson, lang: Lang) -> Grid {
    let counts = [say::ROWS_IN_IT.of(lang).into()].into_iter().chain(sizes.iter().map(usize::to_string));
    let inputs =
        lesson.coding.inputs[..lesson.coding.free_inputs().min(MOST_INPUTS)].iter().enumerate().map(|(at, &input)| {
            let values = centres.iter().map(|centre| numbers::brief(input.scale().original(centre[at]), lang));
            [labels::input(lesson, input, lang)].into_iter().chain(values).collect()
        });
    Grid::new(&[say::CENTRE], lang, (!sizes.is_empty()).then(|| counts.collect()).into_iter().chain(inputs))
        .and(names(centres.len(), lang))
}

/// The counts of each class in each cluster, and a sentence on them.
pub fn agreement(clustering: &Clustering, table: &Table, lang: Lang) -> (Grid, String) {
    let counts = crosstab(table, clustering);
    let row =
        |(name, counts): (String, &Vec<u32>)| [name].into_iter().chain(counts.iter().map(u32::to_string)).collect();
    let grid = Grid::new(&[say::CLUSTER], lang, names(counts.len(), lang).into_iter().zip(&counts).map(row));
    (
        grid.and(table.classes.iter().map(|class| &class.name)),
        say::PURITY.with(lang, &[&numbers::percent(purity(&counts), lang)]),
    )
}
