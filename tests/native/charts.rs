//! Planes, regions and the curve.

use std::sync::Arc;

use fastrand::Rng;
use pandemonium::charts::curve::Curve;
use pandemonium::charts::map::Map;
use pandemonium::charts::palette::Palette;
use pandemonium::charts::scatter::Scatter;
use pandemonium::engine::plane::choice::PlaneChoice;
use pandemonium::engine::plane::{Place, Plane};
use pandemonium::engine::settings::Settings;
use pandemonium::experiment::history::History;
use pandemonium::experiment::log::Log;
use pandemonium::text::Lang;

use crate::support::*;

pub fn map(history: &History, choice: PlaneChoice) -> Map {
    let moment = history.moment(u32::MAX);
    let scatter = Arc::new(Scatter::new(choice, &moment.lesson, Lang::En));
    Map { zero_lines: true, ..Map::new(scatter, moment.classifier(), Some((&moment.examples.dense(0), None))) }
}

fn contains(corners: &[Place], [u, v]: Place) -> bool {
    let side = |(a, b): (&Place, &Place)| (b[0] - a[0]) * (v - a[1]) - (b[1] - a[1]) * (u - a[0]);
    corners.iter().zip(corners.iter().cycle().skip(1)).all(|edge| side(edge) >= -1e-12)
}

#[test]
fn regions_agree_with_the_matrix_for_twelve_classes() {
    let (history, mut rng) = (trained(random_square(4, 12), Settings::default()), Rng::with_seed(0));
    for choice in [PlaneChoice::of_inputs([1, 5]), PlaneChoice::Through([0, 4, 9]), PlaneChoice::Principal] {
        let map = map(&history, choice);
        for _ in 0..500 {
            let place = [0, 1]
                .map(|axis| map.window.least[axis] + rng.f64() * (map.window.most[axis] - map.window.least[axis]));
            let holding: Vec<_> = map
                .regions
                .pieces
                .iter()
                .filter(|region| contains(&region.corners, place))
                .map(|region| region.class)
                .collect();
            assert_eq!(holding, [history.stage().matrix.examine(&map.scatter.plane.inputs_at(place)).winner()]);
        }
    }
}

#[test]
fn dropping_the_other_terms_loses_the_glider_and_their_means_do_not() {
    let at_means = map(&lecture(), PlaneChoice::of_inputs([2, 3]));
    assert_eq!((at_means.misplaced.clone(), at_means.absent()), (vec![], vec![]));
    let dropped = map(
        &lecture(),
        PlaneChoice::Inputs { axes: [2, 3], like: None, changed: [0, 1, 4, 5].map(|input| (input, 0.0)).to_vec() },
    );
    assert_eq!(dropped.misplaced, [2]);
}

#[test]
fn the_first_plane_places_at_least_as_many_as_any_other() {
    for seed in 0..10 {
        let history = trained(random_square(seed, 8), Settings::default());
        let best = map(&history, history.last().best_planes()[0].clone()).misplaced.len();
        let pairs = (0..8).flat_map(|a| (0..a).map(move |b| PlaneChoice::of_inputs([a, b])));
        let others = pairs.chain([PlaneChoice::Principal, PlaneChoice::Through([1, 3, 6])]);
        assert!(
            others.map(|choice| map(&history, choice).misplaced.len()).all(|misplaced| best <= misplaced),
            "seed {seed}"
        );
    }
}

#[test]
fn the_principal_plane_of_iris_is_scikit_learns() {
    // PCA().fit(iris.data).components_, up to sign.
    let expected = [[0.36139, 0.08452, 0.85667, 0.35829], [0.65659, 0.73016, 0.17337, 0.07548]];
    let plane = Plane::principal(
        &start(preset("iris"), Settings { scale: false, ..Settings::default() }).stage().lesson.examples(),
    );
    for (axis, expected) in plane.axes.iter().zip(expected) {
        axis.iter().zip(expected).for_each(|(actual, expected)| assert_near(actual.abs(), expected, 1e-4));
    }
}

#[test]
fn an_untaught_map_is_one_tie_and_coincident_rows_share_a_spot() {
    let map = map(&start(random_square(1, 8), Settings::default()), PlaneChoice::of_inputs([0, 1]));
    assert_eq!(map.regions.pieces.iter().map(|region| region.class).collect::<Vec<_>>(), [None]);
    assert!(map.scatter.spots.len() <= 4);
    assert_eq!(map.scatter.spots.iter().map(|spot| spot.rows.len()).sum::<usize>(), 8);
}

#[test]
fn the_curve_marks_what_the_student_did_and_starts_again_after_a_reset() {
    let mut history = lecture();
    history.set(Settings { step: 0.5, ..Settings::default() }).unwrap();
    edit(&mut history, |table| table.remove_feature(0));
    history.reset().unwrap();
    teach(&mut history, 0);
    let log = Log::new(&history);
    let first = Curve::new(&log, 0, Lang::En);
    assert_eq!(
        first.points.iter().take(6).map(|point| point.place).collect::<Vec<_>>(),
        [[0., 3.], [1., 2.], [2., 1.], [3., 1.], [4., 2.], [4., 0.]]
    );
    assert_eq!(
        first.points.iter().filter_map(|point| point.mark.as_deref()).collect::<Vec<_>>(),
        ["normalised", "h = 0.5", "edit"]
    );
    assert_eq!(
        Curve::new(&log, history.end(), Lang::En).points.iter().map(|point| point.place).collect::<Vec<_>>(),
        [[0., 3.], [1., 2.]]
    );
}

#[test]
fn names_stay_text_in_an_svg() {
    let mut history = lecture();
    edit(&mut history, |table| table.rename_feature(2, "<script>&").unwrap());
    let svg = map(&history, PlaneChoice::of_inputs([2, 3])).figure([400.0, 300.0], Palette::LIGHT, Lang::En).to_svg();
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script"));
    assert!(svg.starts_with(r#"<svg width="400" height="300""#));
}
