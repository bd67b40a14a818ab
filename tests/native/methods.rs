//! The tree, the network, cases, k-means, the decision vector and their comparison.

use std::sync::Arc;

use calamine::DataType;
use fastrand::Rng;
use pandemonium::charts::map::Map;
use pandemonium::charts::scatter::Scatter;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::coding::Coding;
use pandemonium::engine::examples::Examples;
use pandemonium::engine::examples::terms_of;
use pandemonium::engine::learners::cases::{self, Cases};
use pandemonium::engine::learners::compare;
use pandemonium::engine::learners::damage::Damage;
use pandemonium::engine::learners::decision_vector::{self, Ending, Entities, Obstacle, Search};
use pandemonium::engine::learners::model::{Method, Plans};
use pandemonium::engine::learners::network::{Network, course};
use pandemonium::engine::learners::points::Points;
use pandemonium::engine::learners::tree::{self, Choice, Tree};
use pandemonium::engine::learners::{Learner, clusters, folds, kmeans};
use pandemonium::engine::plane::choice::PlaneChoice;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::table::{Kind, Table};
use pandemonium::files::write::workbook;
use pandemonium::text::Lang;
use pandemonium::text::methods as words;
use wide::f32x4;

use crate::exporting::{sheet, through_libreoffice, without_results};
use crate::support::*;

fn grown(table: &Table, plan: tree::Plan) -> Tree {
    tree::grow(table, &plan, &mut |_| ())
}

fn rules(tree: &Tree, table: &Table) -> Vec<String> {
    tree.leaves().map(|leaf| words::tree::rule(tree, leaf, table, Lang::En)).collect()
}

#[test]
fn the_price_table_gives_the_textbooks_three_rules() {
    let table = preset("price");
    let tree = grown(&table, tree::Plan::default());
    assert_near(tree.nodes[0].entropy(), 0.8113, 1e-4);
    tree.nodes[0].candidates.iter().for_each(|candidate| assert_near(candidate.gain, 0.3113, 1e-4));
    assert_eq!(
        rules(&tree, &table),
        [
            "IF demand = high THEN high price",
            "IF demand = low AND costs = large THEN high price",
            "IF demand = low AND costs = small THEN low price",
        ]
    );
}

#[test]
fn the_weather_tree_is_quinlans_and_can_be_grown_other_ways() {
    let table = preset("weather");
    let tree = grown(&table, tree::Plan::default());
    for (candidate, gain) in tree.nodes[0].candidates.iter().zip([0.247, 0.029, 0.152, 0.048]) {
        assert_near(candidate.gain, gain, 0.0005);
    }
    assert_eq!(tree.splits().map(|node| tree.question(node).unwrap().feature).collect::<Vec<_>>(), [0, 2, 3]);
    assert_eq!([0, 1, 2, 3].map(|splits| tree.after(splits).errors()), [5, 4, 2, 0]);
    assert_eq!(grown(&table, tree::Plan { depth: 1, ..Default::default() }).errors(), 4);
    let listed = grown(&table, tree::Plan { choice: Choice::Listed, ..Default::default() });
    assert_eq!(listed.question(1).unwrap().feature, 1);
    let picks = vec![(vec![], table.features[3].id)];
    let picked = grown(&table, tree::Plan { choice: Choice::Student, picks: picks.clone(), ..Default::default() });
    assert_eq!(rules(&picked, &table), ["IF wind = weak THEN play", "IF wind = strong THEN play"]);
    let widest = grown(&table, tree::Plan { choice: Choice::Branches, picks, ..Default::default() });
    assert_eq!(widest.nodes[1].children.len(), 3);
}

#[test]
fn a_tree_says_when_a_value_is_unknown_or_unseen() {
    let mut table = preset("weather");
    table.features[0].values.push("foggy".into());
    let tree = grown(&table, tree::Plan::default());
    let path = |values: &[f64]| words::tree::path(&tree, &cells(values), &table, Lang::En);
    assert!(path(&[3., 0., 0., 0.])[0].contains("majority"));
    assert_eq!(tree.verdict(&cells(&[3., 0., 0., 0.])), Some(0));
    assert_eq!(
        path(&[f64::NAN, 0., 0., 0.])[..2],
        ["“outlook” is unknown, so it takes the largest branch: sunny.", "humidity = high"]
    );
}

#[test]
fn every_threshold_is_the_best_by_plain_entropy_and_every_example_reaches_its_leaf() {
    let entropy = |classes: &[usize]| -> f64 {
        let share = |class| classes.iter().filter(|own| **own == class).count() as f64 / classes.len() as f64;
        (0..3).map(share).filter(|share| *share > 0.0).map(|share| -share * share.log2()).sum()
    };
    for mut rng in (0..40).map(Rng::with_seed) {
        let rows: Vec<(Vec<f64>, usize)> = (0..30).map(|row| (vec![f64::from(rng.u8(..12))], row % 3)).collect();
        let left = |cut: u8| {
            let side = |below: bool| {
                rows.iter().filter(|row| (row.0[0] <= f64::from(cut)) == below).map(|row| row.1).collect::<Vec<_>>()
            };
            [side(true), side(false)].iter().map(|side| entropy(side) * side.len() as f64 / 30.0).sum::<f64>()
        };
        let tree = grown(&numeric(rows.clone()), tree::Plan::default());
        assert_near(tree.nodes[0].candidates[0].gain, 3_f64.log2() - (0..12).map(left).fold(9.0, f64::min), 1e-9);

        let table = random_mixed(&mut rng);
        let tree = grown(&table, tree::Plan::default());
        let wrong =
            table.examples().into_iter().filter(|&row| tree.verdict(&table.rows[row].cells) != table.class_of(row));
        assert_eq!(wrong.count() as u32, tree.errors());
    }
}

#[test]
fn a_trees_regions_agree_with_its_verdicts() {
    for key in ["iris", "weather", "animals"] {
        let history = start(preset(key), Settings::default());
        let lesson = &history.stage().lesson;
        let classifier = lesson.decoded(Arc::new(grown(&lesson.table, tree::Plan::default())));
        let map = Map::new(Arc::new(Scatter::new(PlaneChoice::Principal, lesson, Lang::En)), classifier, None);
        assert!(map.regions.pieces.len() > 2);
        for piece in &map.regions.pieces {
            let middle = [0, 1]
                .map(|axis| piece.corners.iter().map(|corner| corner[axis]).sum::<f64>() / piece.corners.len() as f64);
            assert_eq!(map.slice.winner_at(middle), piece.class, "{key}");
        }
    }
}

#[test]
fn one_step_of_backpropagation_matches_the_worked_example() {
    let first = [[0.1, 0.2], [0.3, 0.4], [0.0, 0.0]];
    let mut network =
        Network::new(&[2, 2, 1], |layer, from, to| if layer == 0 { first[from][to] } else { [0.5, -0.5, 0.0][from] });
    let (mut signals, x) = (network.signals(), terms_of(&[1.0, 0.0]));
    network.learn(&x, &[f32x4::from_array([1.0, 0.0, 0.0, 0.0])], 0.5, &mut signals);
    let found = [signals.outputs(0), signals.outputs(1), signals.deltas(1), signals.deltas(0)].concat();
    for (found, expected) in found.into_iter().zip([0.524979, 0.549834, 0.496893, 0.125772, 0.015682, -0.015565]) {
        assert_near(found.into(), expected, 1e-6);
    }
    for ((layer, from, to), expected) in
        [((1, 0, 0), 0.533014), ((1, 1, 0), -0.465423), ((0, 0, 0), 0.107841), ((0, 0, 1), 0.192217)]
    {
        assert_near(network.layers[layer].weight(from, to), expected, 1e-6);
    }
    // The worked example has no biases.
    let unbiased = Network::new(
        &[2, 2, 1],
        |layer, from, to| if from == 2 { 0.0 } else { network.layers[layer].weight(from, to) },
    );
    unbiased.forward(&x, &mut signals);
    assert_near(signals.answer()[0].into(), 0.506463, 1e-6);
}

#[test]
fn every_weight_moves_against_the_numerical_gradient() {
    let (sizes, x, targets, mut rng) = ([3, 27, 5, 2], [0.4, 0.0, -1.3], [1.0, 0.0], Rng::with_seed(1));
    let before = Network::new(&sizes, |_, _, _| rng.f64() * 2.0 - 1.0);
    let loss = |nudged: (usize, usize, usize), by: f64| {
        let weight = |layer: usize, from, to| {
            before.layers[layer].weight(from, to) + if (layer, from, to) == nudged { by } else { 0.0 }
        };
        let outputs = (0..3).fold(x.to_vec(), |x, layer| {
            let sum = |to| x.iter().chain(&[1.0]).enumerate().map(|(from, x)| x * weight(layer, from, to)).sum::<f64>();
            (0..sizes[layer + 1]).map(|to| 1.0 / (1.0 + (-sum(to)).exp())).collect()
        });
        outputs.iter().zip(targets).map(|(y, t)| (t - y).powi(2) / 2.0).sum::<f64>()
    };
    let mut after = before.clone();
    after.learn(&terms_of(&x), &[f32x4::from_array([1.0, 0.0, 0.0, 0.0])], 1.0, &mut before.signals());
    for layer in 0..3 {
        for (from, to) in (0..=sizes[layer]).flat_map(|from| (0..sizes[layer + 1]).map(move |to| (from, to))) {
            let gradient = (loss((layer, from, to), 1e-5) - loss((layer, from, to), -1e-5)) / 2e-5;
            assert_near(after.layers[layer].weight(from, to) - before.layers[layer].weight(from, to), -gradient, 3e-7);
        }
    }
}

#[test]
fn the_default_network_learns_the_presets() {
    for preset_key in pandemonium::text::presets::ALL.map(|preset| preset.key) {
        let table = preset(preset_key);
        let allowed = match preset_key {
            "overlap" => 0.2,
            "iris" => 0.03,
            _ => 0.0,
        };
        for seed in 1..=5 {
            let miss = course::course(&table, &course::Plan::default(), seed, &mut |_| ()).end().training.miss;
            assert!(miss <= allowed, "{preset_key}, seed {seed}: {miss}");
        }
    }
}

#[test]
fn the_network_predicts_a_number_that_it_does_not_see() {
    let table = preset("iris");
    let plan = course::Plan { target: Some(table.features[3].id), ..Default::default() };
    let course = course::course(&table, &plan, 1, &mut |_| ());
    assert_eq!(course.last.network.layers[0].sources, 3);
    // Least squares on the other three measurements is off by 0.143 cm on average, and their mean by 0.66.
    assert!(course.end().held_out.unwrap().miss < 0.2);
}

#[test]
fn cases_are_ranked_weighed_and_adapted() {
    let (table, rocket) = (preset("birds"), cells(&[0., 1., 0., 1., 0., 0.]));
    let ranked = |plan: &cases::Plan, object: &[Cell]| -> Vec<(usize, f64)> {
        let alternatives = Cases::new(&table, plan, None).alternatives(object, 0.0);
        alternatives.iter().map(|own| (own.row, (own.confidence * 600.0).round())).collect()
    };
    assert_eq!(ranked(&cases::Plan::default(), &rocket), [(1, 400.0), (2, 400.0), (0, 200.0)]);
    let engine_counts = cases::Plan { weights: vec![(table.features[3].id, 5.0)], ..Default::default() };
    assert_eq!(ranked(&engine_counts, &rocket), [(1, 480.0), (2, 240.0), (0, 120.0)]);
    let unknown = f64::NAN;
    assert_eq!(
        ranked(&cases::Plan::default(), &cells(&[unknown, unknown, 1., 0., unknown, unknown])),
        [(0, 600.0), (2, 300.0)]
    );

    let table = numeric([(vec![0.0, 10.0], 0), (vec![2.0, 20.0], 0), (vec![4.0, 60.0], 1)]);
    let alternatives = Cases::new(&table, &cases::Plan::default(), Some(1)).alternatives(&cells(&[1.0, unknown]), 0.0);
    assert_near(cases::adapted(&table, &alternatives, 1).unwrap(), (7.5 + 15.0 + 15.0) / 1.75, 1e-9);
}

#[test]
fn leaving_one_out_finds_what_a_plain_search_does() {
    for mut rng in (0..30).map(Rng::with_seed) {
        let has_gaps = rng.bool();
        let mut value = |row: usize| {
            if has_gaps && row > 1 && rng.u8(..8) == 0 {
                f64::NAN
            } else {
                f64::from(if row < 2 { 4 * row as u8 } else { rng.u8(..5) })
            }
        };
        let rows: Vec<(Vec<f64>, usize)> =
            (0..53).map(|row| ((0..3).map(|_| value(row)).collect(), row * 7 % 3)).collect();
        let gap = |a: usize, b: usize| {
            rows[a]
                .0
                .iter()
                .zip(&rows[b].0)
                .map(|(a, b)| if (a - b).is_nan() { 2.0 } else { (a - b).abs() })
                .sum::<f64>()
        };
        let nearest = |a: usize| (0..53).filter(|&b| b != a).min_by(|&b, &c| gap(a, b).total_cmp(&gap(a, c))).unwrap();
        let expected = (0..53).filter(|&row| rows[nearest(row)].1 != rows[row].1).count();
        assert_eq!(
            Cases::new(&numeric(rows.clone()), &cases::Plan::default(), None).errors_left_out(&mut |_| ()),
            expected
        );
    }
}

#[test]
fn an_unknown_category_is_shared_among_its_values_for_distances() {
    let table = preset("weather");
    let coding = Coding::standardised(&table);
    assert_eq!(coding.dense(&[Cell::UNKNOWN; 4])[..3], [1.0 / 3.0; 3]);
    assert_eq!(Coding::fit(&table, &Settings::default(), None).dense(&[Cell::UNKNOWN; 4])[..3], [0.5; 3]);
}

#[test]
fn k_means_settles_and_the_silhouette_finds_three_clouds() {
    let mut line = Table::default();
    line.add_feature("x", Kind::Number);
    for x in [0.0, 1.0, 2.0, 5.0, 7.0] {
        line.add_row("", None, vec![Cell::of(x)]);
    }
    let raw = Settings { scale: false, ..Settings::default() };
    let points = Points::of(&Examples::code(&line, &Coding::fit(&line, &raw, None)), &[0, 1, 2, 3, 4], 1);
    let clustering = kmeans::cluster(&points, vec![vec![0.0], vec![7.0]], 100);
    assert_eq!(clustering.rounds.last().unwrap().centres, [[1.0], [6.0]]);
    let by_hand = (4.5 / 6.0 + 4.0 / 5.0 + 2.5 / 4.0 + 2.0 / 4.0 + 4.0 / 6.0) / 5.0;
    assert_near(clusters::silhouette(&points, &clustering.clusters, 2), by_hand, 1e-6);

    let history = start(preset("clouds"), Settings::default());
    let points = history.stage().lesson.points().unwrap();
    assert_eq!(clusters::suggested(&clusters::survey(&points, 1, &mut |_| ())), Some(3));
    assert!(clusters::purity(&clusters::crosstab(history.table(), &kmeans::best_of_starts(&points, 3, 1, 100))) > 0.95);
}

fn searched(rows: &str, powers: bool) -> Search {
    decision_vector::learn(Entities::new(&ticks(rows), &Default::default()).unwrap(), powers, &mut |_| ())
}

#[test]
fn the_decision_vector_follows_the_articles_trace() {
    let search = searched("010001:0 001110:1 100100:2", false);
    let events: Vec<_> = search
        .events
        .iter()
        .map(|event| (event.cycle, event.entity + 1, event.id as u8, event.clash.is_some()))
        .collect();
    let (t, f) = (true, false);
    assert_eq!(
        events,
        [
            (1, 1, 2, f),
            (1, 2, 0, f),
            (1, 3, 0, t),
            (1, 3, 2, t),
            (1, 3, 4, f),
            (2, 1, 2, f),
            (2, 2, 2, t),
            (2, 2, 5, f),
            (2, 3, 5, t),
            (2, 3, 7, f),
            (3, 1, 2, f),
            (3, 2, 6, f),
            (3, 3, 7, f),
        ]
    );
    assert_eq!(
        [3, 4, 7, 9].map(|events| search.r_after(events)),
        [[1., 1., 0., 1., 0., 1.], [2., 1., 0., 2., 0., 1.], [2., 1., 1., 3., 1., 1.], [3., 1., 1., 4., 1., 1.],]
    );
    assert_eq!(
        (search.ids(&search.r), search.recognise(&search.r, &[0., 0., 1., 0., 1., 0.])),
        (vec![2., 6., 7.], Some(0))
    );
    let other_order = searched("100100:0 001110:1 010001:2", false);
    assert_eq!((other_order.cycles, other_order.ids(&other_order.r)), (1, vec![2., 1., 0.]));
}

#[test]
fn endless_searches_are_stopped_and_cured() {
    let triples = (0..343)
        .map(|code| [code / 49 + 1, code / 7 % 7 + 1, code % 7 + 1])
        .filter(|[a, b, c]| a != b && b != c && a != c);
    let tables: Vec<String> = triples.map(|[a, b, c]| format!("{a:03b}:0 {b:03b}:1 {c:03b}:2")).collect();
    assert_eq!(tables.iter().filter(|rows| matches!(searched(rows, false).ending, Ending::Endless(_))).count(), 12);
    assert!(tables.iter().all(|rows| searched(rows, true).cycles == 1));
    assert_eq!(searched("001:0 110:1 010:2", false).r, [0.0, 301.0, 1.0]);
    assert!(matches!(searched("10:0 01:1 00:2", false).ending, Ending::ZeroRow(_)));
    assert_eq!(searched("00:0 10:1 01:2", false).r, [1.0, 2.0]);
    assert_eq!(Entities::new(&ticks("10:0 01:1 10:1"), &Default::default()), Err(Obstacle::Twins(0, 2)));
}

#[test]
fn the_vectors_workbook_runs_the_search_anew_when_its_table_changes() {
    let rows = "010001:0 001110:1 100100:2";
    let book = without_results(&workbook::vector::write(&ticks(rows), &searched(rows, false), Lang::En).unwrap());
    let edited = crate::exporting::rewritten(&book, |name, xml| match name.ends_with("sheet1.xml") {
        true => xml.replace(r#"<c r="B2"><v>0</v>"#, r#"<c r="B2"><v>1</v>"#),
        false => xml,
    });
    let changed = searched("110001:0 001110:1 100100:2", false);
    let expected = [(vec![3., 1., 1., 4., 1., 1.], vec![2., 6., 7.]), (changed.r.clone(), changed.ids(&changed.r))];
    for (book, (r, ids)) in through_libreoffice("vector", "xlsx", &[book, edited]).iter().zip(expected) {
        let result = sheet(book, "Examination");
        assert_eq!((3..9).map(|column| result[(1, column)].as_f64().unwrap()).collect::<Vec<_>>(), r);
        assert_eq!((3..6).map(|row| result[(row, 1)].as_f64().unwrap()).collect::<Vec<_>>(), ids);
        assert_eq!(result[(1, 2)], "learned");
    }
}

fn cross_validated(table: &Table, method: Method, damage: Damage) -> f64 {
    let accuracy = |seed: u32| {
        let plans = Plans { settings: Settings { seed, ..Settings::default() }, ..Plans::default() };
        let tests = compare::tests(table, &table.examples(), damage, seed);
        compare::accuracy(&compare::confusion(table, &tests, &compare::verdicts(method, &tests, &plans, &mut |_| ())))
    };
    (1..=10).map(accuracy).sum::<f64>() / 10.0
}

#[test]
fn accuracy_is_within_three_points_of_scikit_learns_and_damage_lowers_it() {
    // Its tree, network and nearest neighbour, on standardised inputs, in shuffled stratified folds.
    for (key, theirs) in [("iris", [0.946, 0.96, 0.96]), ("wine", [0.919, 0.978, 0.953])] {
        for (method, theirs) in [Method::Tree, Method::Network, Method::Cases].into_iter().zip(theirs) {
            assert!(cross_validated(&preset(key), method, Damage::default()) >= theirs - 0.03, "{key} {method:?}");
        }
    }
    let damages = [
        Damage { noise: 60, ..Default::default() },
        Damage { gaps: 90, ..Default::default() },
        Damage { lost_rows: 90, ..Default::default() },
    ];
    damages
        .into_iter()
        .for_each(|damage| assert!(cross_validated(&preset("wine"), Method::Tree, damage) < 0.85, "{damage:?}"));
}

#[test]
fn folds_are_even_and_nothing_of_a_test_leaks_into_its_training() {
    let table = preset("iris");
    for fold in folds::stratified(&table, &table.examples(), 5, 7) {
        assert_eq!(table.with_rows(&fold.test).class_sizes(), [10, 10, 10]);
        assert!(fold.training.len() == 120 && fold.training.iter().all(|row| !fold.test.contains(row)));
    }
    let mut rng = Rng::with_seed(3);
    let noise = numeric((0..200).map(|row| (vec![rng.f64(), rng.f64()], row % 2)));
    assert_near(cross_validated(&noise, Method::Cases, Damage::default()), 0.5, 0.1);
}

#[test]
fn one_example_per_class_is_compared_on_damaged_copies() {
    let table = ticks("111000:0 000111:1");
    let comparison = compare::compare(&table, &Plans::default(), Damage::default(), &|| 0.0, &mut |_| ());
    // One slip leaves a copy nearest to its own example, but the tree asks about one feature alone.
    assert_eq!(comparison.standings[3].confusion, [[20, 0, 0], [0, 20, 0]]);
    assert!(comparison.disputes.iter().all(|(probe, _)| probe.cells[0] != table.rows[probe.row].cells[0]));
    assert!(comparison.disputed > 0);
}
