//! Distances, regression, many dimensions, and the other languages. The figures are worked by hand.

use pandemonium::engine::analysis::logic::formulas;
use pandemonium::engine::analysis::neurons::{ThresholdNet, relu_pair};
use pandemonium::engine::analysis::regression::{Regression, fit, lead_over};
use pandemonium::engine::geometry::camera::{Camera, Turn, edge_on_turns, project};
use pandemonium::engine::geometry::distances::{Layout, class_means};
use pandemonium::engine::geometry::scene::Scene;
use pandemonium::engine::plane::choice::PlaneChoice;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::table::Table;
use pandemonium::experiment::pages::RegressionSetup;
use pandemonium::text::{Lang, findings, hyperplane};

use crate::support::*;

const ROCKET: [f64; 6] = [0., 1., 0., 1., 0., 0.];

fn assert_all_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(actual.len(), expected.len());
    actual.iter().zip(expected).for_each(|(actual, expected)| assert_near(*actual, *expected, tolerance));
}

#[test]
fn the_world_is_a_line_and_the_mind_a_triangle() {
    let (world, mind) = (
        Layout::of_vectors(&class_means(&lecture().stage().lesson.examples())),
        Layout::of_vectors(&columns(&lecture())),
    );
    let sides = |layout: &Layout| [layout.distances[0][1], layout.distances[0][2], layout.distances[1][2]];
    assert_eq!((sides(&world), world.dimensions, sides(&mind), mind.dimensions), ([4., 2., 2.], 1, [8., 6., 6.], 2));
    assert_all_near(world.places.as_flattened(), &[-2., 0., 2., 0., 0., 0.], 1e-9);
    let ([u, v], residual) = world.locate(&[4., 2., 2.]);
    assert_all_near(&[u, v.abs(), residual], &[1.352, 1.785, 0.190], 1e-3);
    assert!(mind.locate(&[0., 8., 6.]).1 < 1e-4);
    assert!(!Layout::of_vectors(&[vec![0., 0.], vec![0., 1.], vec![1., 0.], vec![1., 1.]]).is_euclidean);
}

fn regression(table: Table, codes: &[f64], keep_constant: bool) -> Regression {
    let lesson = start(table, Settings::default()).stage().lesson.clone();
    fit(&lesson.examples(), lesson.coding.free_inputs(), codes, None, keep_constant)
}

fn coefficients(regression: &Regression) -> Vec<f64> {
    regression.terms.iter().map(|(_, coefficient)| *coefficient).collect()
}

#[test]
fn the_lectures_regressions() {
    let codes = RegressionSetup::default().codes(&preset("birds"), &lecture().stage().lesson.examples());
    assert_eq!(codes, [0., 8., 4.]);
    let unique = regression(preset("birds"), &codes, false);
    assert_eq!(
        (unique.terms.iter().map(|(factors, _)| factors.clone()).collect::<Vec<_>>(), unique.rank),
        (vec![vec![2], vec![3], vec![]], 3)
    );
    assert_all_near(&[coefficients(&unique), vec![unique.value(&ROCKET)]].concat(), &[-4., 4., 4., 8.], 1e-9);
    assert_all_near(&relu_pair(&unique, &ROCKET), &[8., 0.], 1e-9);

    let open = regression(preset("birds"), &codes, true);
    assert_eq!(open.rank, 3);
    assert_all_near(&[coefficients(&open), vec![open.value(&ROCKET)]].concat(), &[2., -4., 4., 2., 6.], 1e-9);
    assert_all_near(&coefficients(&regression(preset("birds"), &[8., 4., 0.], false)), &[8., 4., 0.], 1e-9);
}

#[test]
fn a_poor_coding_raises_the_degree() {
    let line = || imported("x,class\n0.5,a\n1.5,b\n2.5,c\n").unwrap();
    assert_eq!(regression(line(), &[0., 4., 8.], false).degree, 1);
    let poor = regression(line(), &[0., 8., 4.], false);
    // Through (0, 0), (½, 8) and (1, 4).
    assert_all_near(&coefficients(&poor), &[28., -24., 0.], 1e-8);
}

#[test]
fn the_bird_wins_where_beak_exceeds_engine_and_a_half() {
    let history = lecture();
    let lead = |rival| lead_over(&history.stage().matrix, &history.stage().lesson.examples(), [0, rival]);
    assert_eq!(lead(1), (vec![0., 0., 4., -4., 0., 0.], 0.0));
    assert_eq!(lead(2), (vec![0., 0., 4., 0., 0., 0.], -2.0));
}

#[test]
fn the_right_turns_bring_a_hyperplane_edge_on() {
    let turned = |turns: &[Turn]| {
        let mut normal = vec![0.5; 4];
        turns.iter().for_each(|turn| turn.apply(&mut normal));
        normal
    };
    let turn = |axes, degrees: f64| Turn { axes, angle: degrees.to_radians() };
    assert_all_near(&turned(&[turn([0, 3], 225.), turn([1, 2], -45.), turn([1, 3], 45.)]), &[0., 1., 0., 0.], 1e-12);
    assert_all_near(&turned(&[turn([0, 3], -45.)]), &[0.5_f64.sqrt(), 0.5, 0.5, 0.], 1e-12);
    assert_all_near(&turned(&edge_on_turns(&[0.5; 4])), &[0.5, 0.75_f64.sqrt(), 0., 0.], 1e-12);

    let (scene, mut camera) =
        (Scene::of_hyperplane(hyperplane::parse("-x + y + z − w + k - 2,5*x6 = 1").unwrap()), Camera::new(6));
    camera.turn(turn([1, 4], 33.));
    camera.drag(2, [0.3, -0.9]);
    assert_all_near(&camera.axes()[2], &[0.3, -0.9], 1e-12);
    let thickness = |camera: &Camera| {
        let places: Vec<_> = scene.marked.iter().map(|x| project(&camera.axes(), x)).collect();
        let side = |[u, v]: &[f64; 2]| {
            ((places[1][0] - places[0][0]) * (v - places[0][1]) - (places[1][1] - places[0][1]) * (u - places[0][0]))
                .abs()
        };
        places.iter().map(side).fold(0.0, f64::max)
    };
    assert!(thickness(&camera) > 0.1);
    assert!(thickness(&camera.towards_edge_on(&scene.hyperplanes[0].normal, 1.0)) < 1e-9);
}

#[test]
fn the_gallery_and_typed_equations() {
    assert_eq!([4, 7].map(|dimensions| Scene::cube(dimensions).edges.len()), [32, 448]);
    let plane = hyperplane::parse("X1 + X2 + 2*X3 - 2 = 0").unwrap();
    assert_eq!((plane.normal, plane.offset), (vec![1., 1., 2.], -2.));
    assert_eq!(hyperplane::parse("x + 3q = 0"), Err("3q".into()));
    assert_eq!(hyperplane::parse("x = x"), Err(String::new()));
}

#[test]
fn logic_and_threshold_neurons_agree_with_the_examples() {
    let written = |table: Table| {
        let found = formulas(&table, &(0..table.rows.len()).collect::<Vec<_>>());
        assert!(found.iter().all(|formula| formula.errors == 0));
        found.iter().map(|formula| findings::formula(formula, &table, Lang::En)).collect::<Vec<_>>()
    };
    assert_eq!(written(preset("birds")), ["beak", "engine", "NOT beak AND NOT engine"]);
    assert_eq!(written(preset("xor"))[1], "(NOT A AND B) OR (A AND NOT B)");
    assert_eq!(written(random_square(5, 12)).len(), 12);

    let history = trained(preset("animals"), Settings::default());
    let examples = history.stage().lesson.examples();
    for (row, class) in (0..13).flat_map(|row| (0..9).map(move |class| (row, class))) {
        assert_eq!(
            ThresholdNet::new(&history.stage().matrix, class).fires(&examples.dense(row)),
            examples.class(row) == Some(class)
        );
    }
}

#[test]
fn curved_regions_fill_the_map_and_agree_with_the_matrix() {
    let history = trained(preset("ring"), Settings { products: true, ..Settings::default() });
    let map = crate::charts::map(&history, PlaneChoice::of_inputs([0, 1]));
    assert!(map.slice.lines().is_none() && map.misplaced.is_empty() && !map.regions.borders.is_empty());
    let middle = |corners: &[[f64; 2]]| {
        [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64)
    };
    let truth = |place| history.moment(u32::MAX).classifier().examine(&map.scatter.plane.inputs_at(place)).winner();
    let agreeing = map.regions.pieces.iter().filter(|piece| truth(middle(&piece.corners)) == piece.class).count();
    assert!(agreeing * 100 >= map.regions.pieces.len() * 93);
}
