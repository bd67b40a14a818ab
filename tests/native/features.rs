//! Compactness, feature selection, codes for words, and the distance between knowledge.

use fastrand::Rng;
use pandemonium::engine::coding::Coding;
use pandemonium::engine::coding::words::{Code, hamming};
use pandemonium::engine::knowledge::Rule;
use pandemonium::engine::knowledge::parse;
use pandemonium::engine::learners::network::outputs::Outputs;
use pandemonium::engine::learners::tree;
use pandemonium::engine::selection::compactness::{self, ENDLESS, Spread};
use pandemonium::engine::selection::search::{self, Method, Search};
use pandemonium::engine::selection::{Criterion, Plan};
use pandemonium::engine::settings::Settings;
use pandemonium::engine::slip::Fault;
use pandemonium::engine::table::Table;
use pandemonium::experiment::document::{Document, to_json};
use pandemonium::jobs;
use pandemonium::text::{Lang, knowledge};

use crate::support::*;

#[test]
fn compactness_matches_the_hand_calculation() {
    let spread = compactness::together(
        &numeric([(0., 0), (1., 0), (2., 0), (5., 1), (7., 1)].map(|(x, class)| (vec![x], class))),
        1,
    );
    for (found, expected) in
        [(spread.0[0][0], 4.0 / 3.0), (spread.0[1][1], 2.0), (spread.0[0][1], 5.0), (spread.criterion(), 1.5)]
    {
        assert_near(found, expected, 1e-6);
    }
    for (summary, expected) in
        compactness::one_by_one(&preset("iris"), 1, &mut |_| ()).iter().zip([1.0113, 0.7091, 3.3447, 2.9515])
    {
        assert_near(summary[2], expected, 6e-5);
    }
    let singles = compactness::one_by_one(&ticks("01:0 11:1"), 1, &mut |_| ());
    assert!(singles[0][2] > ENDLESS && singles[1][2] == 0.0);
}

fn selected(table: &Table, method: Method, count: usize, criterion: Criterion) -> Search {
    Plan { count: Some(count), criterion: Some(criterion), ..Plan::default() }.task(table, Settings::default()).run(
        table,
        method,
        &mut |_| (),
    )
}

#[test]
fn five_of_wines_thirteen() {
    let expected = [
        (Method::Exhaustive, 4.0, [0, 2, 3, 6, 10], 1287),
        (Method::Add, 5.0, [0, 6, 9, 10, 12], 55),
        (Method::Del, 8.0, [1, 8, 9, 11, 12], 76),
    ];
    for (method, errors, features, evaluations) in expected {
        let search = selected(&preset("wine"), method, 5, Criterion::Neighbours);
        assert_eq!(
            (search.best.cost, &search.best.features[..], search.evaluations),
            (errors, &features[..], evaluations)
        );
    }
}

#[test]
fn searches_make_the_evaluations_that_they_promise() {
    let run =
        |method, g, n| search::search(method, g, n, 1, &|subset| subset.iter().sum::<usize>() as f64, &mut |_| ());
    assert_eq!(run(Method::Del, 50, 25).evaluations, 950);
    assert_eq!(Method::Exhaustive.evaluations(50, 25), 126_410_606_437_752.0);
    for (method, (g, n)) in
        Method::ALL.into_iter().flat_map(|method| [(1, 1), (6, 6), (6, 1), (7, 3)].map(|sizes| (method, sizes)))
    {
        let search = run(method, g, n);
        assert_eq!((search.evaluations as f64, search.best.features), (method.evaluations(g, n), (0..n).collect()));
    }
}

#[test]
fn one_pair_of_classes_with_no_spread_does_not_make_compactness_endless() {
    let spread = Spread(vec![vec![0.0, 4.0, 1.0], vec![4.0, 0.0, 1.0], vec![1.0, 1.0, 2.0]]);
    assert_near(spread.criterion(), (4.0 + 1.0 + 1.0) / (0.0 + 2.0 + 2.0), 1e-12);
}

#[test]
fn add_misses_the_hidden_pair_and_each_criterion_finds_the_petals() {
    let table = preset("pair");
    assert_ne!(selected(&table, Method::Add, 2, Criterion::Neighbours).best.features, [1, 4]);
    for method in [Method::Del, Method::Spa, Method::Exhaustive] {
        assert_eq!(selected(&table, method, 2, Criterion::Neighbours).best.features, [1, 4]);
    }
    for criterion in Criterion::ALL {
        assert!(selected(&preset("iris"), Method::Add, 1, criterion).best.features[0] >= 2);
    }
}

#[test]
fn spa_beats_del_and_add_on_average_and_selection_errors_flatter() {
    let mut totals = [0.0; 3];
    for mut rng in (0..30).map(Rng::with_seed) {
        let mut value = |shift: f64| (0..12).map(|_| rng.f64()).sum::<f64>() + shift;
        let table = numeric((0..80).map(|row| {
            ((0..14).map(|at| value(if at < 7 { (row % 2) as f64 * 0.7 } else { 0.0 })).collect(), row % 2)
        }));
        (0..3).for_each(|at| totals[at] += selected(&table, Method::ALL[at], 5, Criterion::Neighbours).best.cost);
    }
    assert!(totals[2] < 0.9 * totals[0].min(totals[1]), "{totals:?}");

    let mut rng = Rng::with_seed(1);
    let noise = numeric((0..120).map(|row| ((0..20).map(|_| rng.f64()).collect(), row % 2)));
    let runner =
        &Plan::default().task(&noise, Settings::default()).race(&noise, &[Method::Spa], &mut |_| ()).runners[0];
    assert!(1.0 - runner.search.best.cost / 120.0 > 0.62 && runner.held_out.unwrap() < 0.6);
}

#[test]
fn codes_for_eight_values() {
    let reduced = Code::Reduced.for_values(8).words();
    assert_eq!(reduced, [0b00000, 0b00001, 0b00011, 0b00111, 0b01111, 0b11111, 0b11110, 0b11100]);
    assert_eq!(reduced.iter().map(|&word| hamming(word, 0)).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 4, 3]);
    let tallies = Code::ALL.map(|code| code.for_values(8).every_single_slip());
    assert_eq!(tallies.map(|tally| (tally.rejected, tally.words, tally.worst)), [(0, 24, 4), (42, 56, 2), (26, 40, 2)]);
    let furniture = Code::Thermometer.for_values(10).words();
    assert_eq!([1, 3, 6].map(|rank| hamming(furniture[0], furniture[rank])), [1, 3, 6]);
    let noisy = Code::Binary.for_values(8).through_noise(0.1, 1);
    assert_near(noisy.mistaken as f64 / noisy.words as f64, 1.0 - 0.9_f64.powi(3), 0.02);
}

#[test]
fn the_chosen_code_feeds_the_matrix_and_survives_every_format() {
    let coded = |code: Code| {
        let mut table = preset("ages");
        table.features[0].code = code;
        table
    };
    let errors = Code::ALL.map(|code| trained(coded(code), Settings::default()).stage().verdicts.errors);
    // 011 + 100 = 000 + 111, so no weights can put the first two on one side and the last two on the other.
    assert!(errors[0] > 0 && errors[1..] == [0, 0]);
    let table = coded(Code::Reduced);
    let coding = Coding::fit(&table, &Settings::default(), None);
    assert_eq!(coding.dense(&cells(&[6.0, 1.0])), [0., 1., 1., 1., 1., 1., 0., 1.]);
    assert!(table.rows.iter().all(|row| coding.decode(&table, &coding.dense(&row.cells)) == row.cells));
    let document = Document::new("", table);
    assert_eq!(Document::from_json(document.to_json().as_bytes()), Ok(document.clone()));
    assert_eq!(jobs::unpack(&jobs::pack(&document)), Some(document));
    assert!(!to_json(&coded(Code::Thermometer)).contains("code"));
}

#[test]
fn coded_outputs_can_give_no_answer() {
    let winner = |strict, answer: [f32; 3]| {
        Outputs::Coded { book: Code::Thermometer.for_values(4), strict }.demons(&answer).winner()
    };
    assert_eq!(
        [
            winner(true, [0.9, 0.8, 0.1]),
            winner(true, [0.1, 0.2, 0.9]),
            winner(false, [0.1, 0.2, 0.9]),
            winner(false, [0.9, 0.2, 0.9])
        ],
        [Some(2), None, Some(0), None]
    );
}

const VARIABLES: &str = "X1 = 1..10\nX2: 1..10\n# a remark\nразмер = малый|средний|большой\npetal length = 0,0..2";

fn rule(text: &str) -> Rule {
    parse::rules(text, &parse::variables(VARIABLES).unwrap()).unwrap().remove(0)
}

#[test]
fn distances_between_predicates_and_between_rules() {
    let variables = parse::variables(VARIABLES).unwrap();
    for (a, b, expected) in [
        ("X1 = 1", "X1 = 10", [1.0, 1.0, 0.9, 0.9]),
        ("X1 = 2..5", "X1 = 4..7", [2.0 / 9.0, 0.5, 0.6, 0.066667]),
        ("X1 = 7", "X1 = 2..6", [1.0 / 3.0, 1.0, 0.7, 0.233333]),
        ("X1 = 7", "X2 = 1", [0.3, 0.9, 0.45, 0.1215]),
    ] {
        let gap = rule(a).gaps(&rule(b), &variables)[0].1;
        [gap.r, gap.w, gap.h, gap.distance()]
            .into_iter()
            .zip(expected)
            .for_each(|(found, expected)| assert_near(found, expected, 1e-6));
    }
    assert_near(rule("X1 = 2..5 & X2 = 7").distance(&rule("X1 = 4..7"), &variables), 0.138588, 1e-6);
}

#[test]
fn a_rule_can_be_typed_in_many_ways() {
    let plain = rule("X1 = 2..5 & размер = средний|большой").predicates;
    for text in [
        "x1=(2,3,4,5), Размер>малый",
        "IF X1 > 1 AND X1 <= 5 and размер != малый THEN price = high",
        "мой: ЕСЛИ (X1 = 2 или 3..5) И «размер» ≥ средний",
    ] {
        assert_eq!(rule(text).predicates, plain, "{text}");
    }
    assert_eq!(rule("petal  length = 0,5…1").predicates, rule("petal length >= 0.5; petal length <= 1").predicates);
}

#[test]
fn a_slip_is_pointed_at() {
    let variables = parse::variables(VARIABLES).unwrap();
    for (text, fault, pointed) in [
        ("X1 = 7 & X9 = 1", Fault::Undeclared, "X9"),
        ("X1 = 2-6", Fault::NeedsNumber, "2-6"),
        ("размер = огромный", Fault::UnknownWord, "огромный"),
        ("X1 > 5 & X1 < 3", Fault::Impossible, "X1 < 3"),
        ("X1 = 11", Fault::Impossible, "X1 = 11"),
        ("X1 & X2 = 1", Fault::NeedsRelation, "&"),
        ("X1 = 2..", Fault::NeedsValue, ""),
        ("X1 > 2 | 3", Fault::Surplus, "|"),
        ("X1 = \"2", Fault::OpenQuote, "\"2"),
    ] {
        let slip = parse::rules(&format!("X1 = 1\n\n{text}"), &variables).unwrap_err();
        assert_eq!((slip.line, slip.fault, &text[slip.span]), (2, fault, pointed));
    }
    assert_eq!(
        ["X = 5..1", "X = a|A", "X = 1..2\nx = 1..3"].map(|text| parse::variables(text).unwrap_err().fault),
        [Fault::BadRange, Fault::BadRange, Fault::Declared]
    );
    let pieces = [
        "X1",
        "размер",
        "малый",
        "=",
        ">",
        "..",
        "|",
        "&",
        ",",
        "(",
        ")",
        "«",
        "»",
        ":",
        "7",
        "1e30",
        "-",
        " ",
        "\n",
        "то",
    ];
    for mut rng in (0..5000).map(Rng::with_seed) {
        let text: String = (0..rng.usize(..9)).map(|_| rng.choice(pieces).unwrap()).collect();
        for slip in [parse::rules(&text, &variables).err(), parse::variables(&text).err()].into_iter().flatten() {
            assert!(text.lines().nth(slip.line).unwrap().get(slip.span).is_some(), "{text}");
        }
    }
}

#[test]
fn any_trees_rules_can_be_brought_in() {
    let tables = ["iris", "weather", "animals", "furniture", "wine"]
        .map(preset)
        .into_iter()
        .chain((0..200).map(|seed| random_mixed(&mut Rng::with_seed(seed))));
    for (table, lang) in tables.zip(Lang::ALL.into_iter().cycle()) {
        let tree = tree::grow(&table, &Default::default(), &mut |_| ());
        let Some(text) = knowledge::of_tree(&tree, &table, lang) else { continue };
        let rules = parse::variables(&text.variables).and_then(|variables| parse::rules(&text.rules, &variables));
        assert_eq!(rules.map(|rules| rules.len()), Ok(tree.leaves().count()), "{text:?}");
    }
}
