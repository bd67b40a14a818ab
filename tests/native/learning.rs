//! What training does on whole families of tables.

use fastrand::Rng;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::coding::Coding;
use pandemonium::engine::examination::Verdicts;
use pandemonium::engine::refusal::Refusal;
use pandemonium::engine::settings::{Correct, Punish, Settings, Start};
use pandemonium::engine::table::{Kind, Table};
use pandemonium::engine::trace::Detail;
use pandemonium::engine::trace::Outcome;
use pandemonium::experiment::history::History;
use pandemonium::text::{Lang, presets};

use crate::support::*;

fn outcome(history: &History) -> Outcome {
    history.last().trace().unwrap().outcome.unwrap()
}

fn learned_of_hundred(settings: Settings) -> usize {
    (0..100).filter(|&seed| outcome(&trained(random_square(seed, 8), settings)) == Outcome::Learned).count()
}

#[test]
fn each_point_of_a_run_has_the_errors_of_a_whole_examination() {
    let clipped = Settings { clip: true, step: 0.1, start: Start::Random, ..Settings::default() };
    let rivals = Settings { punish: Punish::Rivals, ..Settings::default() };
    for (key, settings) in ["iris", "wine", "xor", "pair", "animals", "weather"]
        .into_iter()
        .flat_map(|key| [clipped, rivals].map(|own| (key, own)))
    {
        let history = trained(preset(key), Settings { passes: Some(60), ..settings });
        let (trace, examples) = (history.last().trace().unwrap(), history.stage().lesson.examples());
        for point in &trace.points {
            let (before, run, correction) = trace.revisit(&examples, point.corrections).unwrap();
            let [before, after] = [&before, &run.matrix].map(|matrix| Verdicts::of(matrix, &examples));
            assert_eq!(
                (point.errors, &point.detail),
                (after.errors, &Some(Detail::new(correction, &before, &after, &examples))),
                "{key}"
            );
        }
    }
}

#[test]
fn the_defaults_learn_a_hundred_random_tables() {
    assert_eq!(learned_of_hundred(Settings::default()), 100);
}

#[test]
fn correcting_always_or_clipping_a_bold_step_seldom_learns() {
    let brief = Settings { passes: Some(100), ..Settings::default() };
    assert!(learned_of_hundred(Settings { correct: Correct::Always, ..brief }) <= 8);
    assert!(learned_of_hundred(Settings { clip: true, ..brief }) <= 8);
}

/// The rule again, in whole numbers and with nothing shared with the engine.
fn plain_run(rows: &[Vec<i64>], rivals_only: bool, passes: u32) -> Vec<Vec<f64>> {
    let mut columns = vec![vec![0; rows[0].len()]; rows.len()];
    for (class, x) in (0..passes).flat_map(|_| rows.iter().enumerate()) {
        let scores: Vec<i64> = columns.iter().map(|column| column.iter().zip(x).map(|(w, x)| w * x).sum()).collect();
        let is_rival = |other: usize| other != class && scores[other] >= scores[class];
        if (0..rows.len()).any(is_rival) {
            for (other, column) in columns.iter_mut().enumerate() {
                let sign = if other == class { 1 } else { -i64::from(!rivals_only || is_rival(other)) };
                column.iter_mut().zip(x).for_each(|(w, x)| *w += sign * x);
            }
        }
    }
    columns.iter().map(|column| column.iter().map(|&w| w as f64).collect()).collect()
}

#[test]
fn any_number_of_classes_gives_what_a_plain_implementation_gives() {
    let mut compared = 0;
    for classes in 2..=30 {
        for punish in [Punish::Others, Punish::Rivals] {
            let history = trained(random_square(classes as u64, classes), Settings { punish, ..Settings::default() });
            let rows: Vec<Vec<i64>> = history
                .table()
                .rows
                .iter()
                .map(|row| row.cells.iter().map(|c| c.index().unwrap() as i64).collect())
                .collect();
            let run = &history.last().trace().unwrap().run;
            let actual: Vec<_> = (0..classes).map(|class| run.matrix.column(class)).collect();
            assert_eq!(actual, plain_run(&rows, punish == Punish::Rivals, run.pass), "{classes} classes");
            compared += run.corrections;
        }
    }
    assert!(compared > 1_000);
}

#[test]
fn from_zero_every_step_makes_the_same_corrections() {
    for (table, least) in [(random_square(3, 8), 8), (ticks(STALLING), 1), (preset("iris"), 5_000)] {
        let points = |step| {
            trained(table.clone(), Settings { step, ..Settings::default() }).last().trace().unwrap().points.clone()
        };
        let reference = points(1.0);
        assert!(reference.len() >= least);
        for step in [0.1, 0.3, 0.7, 13.0] {
            assert!(points(step) == reference, "h = {step}");
        }
    }
}

#[test]
fn ties_hold_after_ten_thousand_corrections() {
    let mut history = start(preset("birds"), Settings { step: 0.3, ..Settings::default() });
    // Each round teaches all three once, which leaves the glider's three scores equal.
    (0..9_999).for_each(|nth| teach(&mut history, nth % 3));
    assert_eq!(history.stage().matrix.examine(&[1., 1., 0., 0., 0., 0.]).leaders(), [0, 1, 2]);
}

#[test]
fn punishing_rivals_learns_where_punishing_all_stalls() {
    assert_ne!(
        outcome(&trained(ticks(STALLING), Settings { passes: Some(5_000), ..Settings::default() })),
        Outcome::Learned
    );
    let history = trained(ticks(STALLING), Settings { punish: Punish::Rivals, ..Settings::default() });
    let run = &history.last().trace().unwrap().run;
    assert_eq!((outcome(&history), run.pass, run.corrections), (Outcome::Learned, 13, 56));
}

#[test]
fn xor_stops_in_a_cycle_and_keeps_its_best_matrix() {
    for constant in [None, Some(true)] {
        let history = trained(preset("xor"), Settings { constant, ..Settings::default() });
        let trace = history.last().trace().unwrap();
        assert_eq!(trace.outcome, Some(Outcome::Cycle));
        assert!(trace.run.pass < 20);
        assert_eq!(history.stage().matrix, trace.best.matrix);
    }
}

#[test]
fn wine_is_learned_scaled_but_not_raw_and_iris_nearly() {
    assert_eq!(trained(preset("wine"), Settings::default()).stage().verdicts.errors, 0);
    assert!(
        trained(preset("wine"), Settings { scale: false, passes: Some(200), ..Settings::default() })
            .stage()
            .verdicts
            .errors
            > 20
    );
    let iris = trained(preset("iris"), Settings::default());
    assert_eq!(outcome(&iris), Outcome::Limit);
    assert!((1..=5).contains(&iris.stage().verdicts.errors));
}

#[test]
fn presets_are_whole_in_both_languages() {
    for own in presets::ALL {
        let (english, russian) = (preset_in(own.key, Lang::En), preset_in(own.key, Lang::Ru));
        assert_eq!((english.check(), russian.check()), (Ok(()), Ok(())), "{}", own.key);
        assert_eq!((english.classes.len(), english.next_id), (russian.classes.len(), russian.next_id), "{}", own.key);
        assert!(english.rows.iter().zip(&russian.rows).all(|(a, b)| a.name.is_empty() == b.name.is_empty()));
    }
    for key in ["animals", "instruments", "vehicles"] {
        let table = preset(key);
        assert!(table.classes.len() >= 8 && table.features.len() >= 8 && table.rows.len() > table.classes.len());
        let unknown = presets::Preset::find(key).unwrap().unknown_object(&table, Lang::En).unwrap();
        assert_eq!(table.twin_of(&unknown.cells(&table)), None);
        assert_eq!(outcome(&trained(table, Settings::default())), Outcome::Learned, "{key}");
    }
    assert_eq!(outcome(&trained(preset("clouds"), Settings::default())), Outcome::Learned);
    assert_eq!(outcome(&trained(preset("overlap"), Settings::default())), Outcome::Limit);
}

#[test]
fn each_kind_of_feature_is_coded_as_documented() {
    let mut table = Table::default();
    for (kind, values) in [
        (Kind::YesNo, ""),
        (Kind::Number, ""),
        (Kind::Category, "a b"),
        (Kind::Category, "a b c"),
        (Kind::Ordered, "s m l"),
    ] {
        let index = table.add_feature("", kind);
        table.features[index].values = values.split_whitespace().map(String::from).collect();
    }
    let rows = [[0.25, 10.0, 0.0, 0.0, 0.0], [1.0, 30.0, 1.0, 2.0, 2.0], [0.0, 15.0, 0.0, 1.0, 1.0]]
        .map(|row| row.map(Cell::of));
    rows.iter().for_each(|row| _ = table.add_row("", None, row.to_vec()));
    let coding = Coding::fit(&table, &Settings::default(), None);
    assert_eq!(coding.dense(&rows[0]), [0.25, 0., 0., 1., 0., 0., 0., 0., 1.]);
    assert_eq!(coding.dense(&rows[1]), [1., 1., 1., 0., 0., 1., 1., 1., 1.]);
    assert_eq!(coding.dense(&rows[2]), [0., 0.25, 0., 0., 1., 0., 1., 0., 1.]);
    assert_eq!(coding.dense(&[Cell::UNKNOWN; 5]), [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.]);
}

#[test]
fn a_random_start_depends_on_the_seed_alone() {
    let weights = |seed| {
        columns(&start(preset("birds"), Settings { start: Start::Random, seed, ..Settings::default() })).concat()
    };
    assert_eq!(weights(5), weights(5));
    assert_ne!(weights(5), weights(6));
    assert!(weights(5).iter().all(|weight| weight.abs() <= 1.0) && weights(5).iter().any(|weight| *weight < 0.0));
}

#[test]
fn an_extreme_step_is_refused() {
    for step in [0.0, -1.0, 1e300, f64::NAN, f64::INFINITY] {
        assert_eq!(
            start(preset("birds"), Settings::default()).set(Settings { step, ..Settings::default() }),
            Err(Refusal::StepOutOfRange)
        );
    }
}

#[test]
fn a_large_table_has_a_point_per_pass_and_any_correction_on_demand() {
    let mut rng = Rng::with_seed(1);
    let table = ticks(&(0..700).map(|_| format!("{:08b}:{} ", rng.u8(..), rng.usize(..3))).collect::<String>());
    let settings = Settings { passes: Some(30), ..Settings::default() };
    let whole = trained(table.clone(), settings);
    assert_eq!(whole.last().trace().unwrap().points.len(), 30);

    let mut stepped = start(table, settings);
    for _ in 0..7 {
        train(&mut stepped, Some(1_111));
    }
    assert_eq!(stepped.stage().matrix, whole.moment(7_777).matrix);
    train(&mut stepped, None);
    assert_eq!(stepped.last().trace(), whole.last().trace());
}
