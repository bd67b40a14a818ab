//! k-means, half a round at a time: the rows join their centres, then the centres move.

use super::reported_page;
use super::subject::Asked;
use crate::charts::methods as charts;
use crate::charts::scatter::Scatter;
use crate::engine::demons::Classifier;
use crate::engine::learners::clusters::{NearestCentre, Plan, Trial, as_classes, suggested};
use crate::engine::learners::kmeans::Clustering;
use crate::engine::learners::points::Points;
use crate::engine::limits::MAX_CLASSES;
use crate::experiment::stage::Lesson;
use crate::experiment::view::Tab;
use crate::jobs::methods::{Cluster, SurveyClusters};
use crate::text::Grid;
use crate::text::methods::clusters as words;
use crate::ui::prelude::*;
use crate::ui::train::map;

pub fn points(lesson: &Lesson) -> Outcome<Arc<Points>> {
    if lesson.table.rows.len() < 2 { Err(say::TOO_FEW_ROWS.into()) } else { Ok(Arc::new(lesson.points()?)) }
}

pub fn tab(lab: Lab) -> AnyView {
    let lesson = lab.lesson();
    let points: Memo<Outcome<Same<Points>>> = Memo::new(move |_| points(&lesson.get()).map(Same));
    let view = move || match points.get_untracked() {
        Ok(_) => content(lab, points),
        Err(complaint) => group(
            "empty",
            vec![note(complaint.0), Button::new(say::EDIT_TABLE).class("primary").on(move || lab.go(Tab::Data))],
        ),
    };
    remount(move || points.read().is_ok().into(), view)
}

/// The round whose centres are shown at a step, and the round whose centres the rows last joined.
fn rounds_at(step: u32) -> (usize, Option<usize>) {
    (step as usize / 2, step.checked_sub(1).map(|step| step as usize / 2))
}

fn content(lab: Lab, points: Memo<Outcome<Same<Points>>>) -> AnyView {
    let (plan, seed, asked) = (lab.section::<Plan>(), lab.seed(), Asked::new(lab));
    let (clustering, status) =
        Latest::of(lab, move |lesson| Some(Cluster::new(points.get().ok()?.0, &lesson.table, plan.get(), seed.get())));
    let (survey, surveying) =
        Latest::of(lab, move |_| Some(SurveyClusters { points: points.get().ok()?.0, seed: seed.get() }));
    let steps = Steps::new(lab, move || clustering.get().map_or(0, |clustering| 2 * clustering.rounds.len() - 1));
    let k = Memo::new(move |_| plan.get().count(&lab.table.read()));
    let set_k = move |k: usize| lab.keep(|plan: &mut Plan| plan.k = Some(k));
    let controls = vec![
        number_field(
            lab,
            say::CLUSTER_COUNT,
            2.0..=MAX_CLASSES as f64,
            move || k.get() as f64,
            move |k| set_k(k as usize),
        ),
        seed_field(lab),
    ];
    let regions = move |scatter: Arc<Scatter>| {
        let (clustering, (shown, joined)) = (clustering.get()?, rounds_at(steps.at.get()));
        let joined = joined.map(|round| clustering.rounds[round].centres.as_slice());
        let scatter = Arc::new(charts::clustered(&scatter, clustering.count(), joined, lang()));
        Some(asked.get().on_map(scatter, Arc::new(NearestCentre(clustering.rounds[shown].centres.clone()))))
    };
    let overlay: map::Overlay = Arc::new(move |map, figure, frame| {
        let Some(clustering) = clustering.get() else { return };
        let rounds: Vec<&[Vec<f64>]> =
            clustering.rounds[..=rounds_at(steps.at.get()).0].iter().map(|round| round.centres.as_slice()).collect();
        charts::draw_centres(&rounds, map, figure, frame);
    });
    let elbow = survey.chart(lab, "elbow", say::CHOOSING_K, move |trials, sheet| {
        charts::elbow(trials, k.get(), lang()).figure(sheet.size, sheet.palette, lang())
    });
    let content = vec![
        steps.bar(|at, end| fill(say::ROUND_OF, &[&at.div_ceil(2), &end.div_ceil(2)]), controls),
        status,
        group(
            "cards",
            vec![
                map::panel_for(lab, say::CLUSTER_MAP, Arc::new(regions), overlay),
                card(
                    say::CENTRES,
                    vec![
                        clustering.view(move |clustering| centres(&clustering, steps)),
                        note(fill(say::RECONSTRUCTED, &[&tr(say::CLUSTERS_SOURCE)])),
                    ],
                ),
            ],
        ),
        group(
            "cards",
            vec![
                card(say::CHOOSING_K, vec![surveying, elbow, survey.view(move |trials| silhouettes(&trials, set_k))]),
                card(say::AGAINST_CLASSES, vec![clustering.view(move |clustering| agreement(lab, clustering))]),
                card(
                    say::EXAMINE_TAB,
                    vec![
                        asked.controls(false),
                        clustering.view(move |clustering| distances(&clustering, steps, asked)),
                    ],
                ),
            ],
        ),
    ];
    reported_page(lab, say::CLUSTERS_INTRO, &["clouds", "ring", "iris"], content)
}

fn centres(clustering: &Found<Clustering>, steps: Steps) -> AnyView {
    let (shown, joined) = rounds_at(steps.at.get());
    let sentence = match joined.map(|round| (round == shown, &clustering.rounds[round])) {
        _ if steps.is_at_end() => words::summary(clustering, lang()),
        None => tr(say::CENTRES_PLACED).into(),
        Some((true, round)) => fill(say::ROWS_JOINED, &[&round.moved, &numbers::brief(round.spread, lang())]),
        Some((false, _)) => tr(say::CENTRES_MOVED).into(),
    };
    let sizes = joined.map_or(&[][..], |round| &clustering.rounds[round].sizes);
    vec![
        text("", sentence),
        grid(say::CENTRES, words::centres(&clustering.rounds[shown], sizes, clustering.lesson(), lang())),
    ]
    .into_any()
}

fn silhouettes(trials: &[Trial], set_k: impl Fn(usize) + Send + Sync + 'static) -> AnyView {
    let scored = || trials.iter().filter_map(|trial| Some((trial.k, trial.silhouette?)));
    let row = [tr(say::SILHOUETTE).into()]
        .into_iter()
        .chain(scored().map(|(_, value)| numbers::rounded(value, 2, lang())))
        .collect();
    let figures = Grid::new(&[], lang(), [row]).and(["k"]).and(scored().map(|(k, _)| k.to_string()));
    let take = suggested(trials).map(|k| Button::named(fill(say::TAKE_K, &[&k])).class("small").on(move || set_k(k)));
    vec![grid(say::SILHOUETTE, figures), note(tr(say::ELBOW_HINT)), group("actions", take.into_iter().collect())]
        .into_any()
}

fn agreement(lab: Lab, clustering: Found<Clustering>) -> AnyView {
    let compared = when(clustering.table().classes.len() > 1, || {
        let (counts, purity) = words::agreement(&clustering, clustering.table(), lang());
        let tagged = |cluster: usize, cells: &mut Vec<AnyView>| {
            cells[0] = group("tag", vec![marker(Some(cluster)), text("", fill(say::CLUSTER_N, &[&(cluster + 1)]))]);
        };
        vec![grid_with(say::AGAINST_CLASSES, counts, &tagged), text("", purity)].into_any()
    });
    let table = clustering.lesson().table.clone();
    let adopt = move || {
        let mut relabelled =
            as_classes(clustering.table(), &words::names(clustering.count(), lang()), &clustering.clusters);
        relabelled.drop_empty_classes();
        lab.report(lab.act(|history| history.edit(relabelled)).map(|()| lab.tell(tr(say::CLASSES_MADE))));
    };
    let button = Button::new(say::MAKE_CLASSES).enabled(move || Arc::ptr_eq(&table, &lab.table.read().0)).on(adopt);
    vec![compared, group("actions", vec![button])].into_any()
}

fn distances(clustering: &Found<Clustering>, steps: Steps, asked: Asked) -> AnyView {
    let centres = &clustering.rounds[rounds_at(steps.at.get()).0].centres;
    let inputs = clustering.lesson().coding.clone().sharing_unknowns().dense(&asked.get().cells);
    let (names, nearest) =
        (words::names(centres.len(), lang()), NearestCentre(centres.clone()).examine(&inputs).leaders()[0]);
    let distance =
        |centre: &Vec<f64>| centre.iter().zip(&inputs).map(|(own, x)| (own - x) * (own - x)).sum::<f64>().sqrt();
    let rows = names
        .iter()
        .zip(centres)
        .map(|(name, centre)| vec![name.clone(), numbers::rounded(distance(centre), 3, lang())]);
    let answer = group("tag", vec![marker(Some(nearest)), text("", &names[nearest])]);
    vec![asked.headline(answer), grid(say::DISTANCE, Grid::new(&[say::CENTRE, say::DISTANCE], lang(), rows))].into_any()
}
