//! Diagnosis, the step study, influence, consultation and merging.

use fastrand::Rng;
use pandemonium::engine::analysis::consultation::Questions;
use pandemonium::engine::analysis::diagnosis::{CauseKind, Diagnosis, Remedy};
use pandemonium::engine::analysis::merge::{System, merge};
use pandemonium::engine::analysis::separability::{Separability, decide};
use pandemonium::engine::analysis::study::{Plan, study};
use pandemonium::engine::cell::Cell;
use pandemonium::engine::influence::{Redundancy, influence, redundant_features};
use pandemonium::engine::settings::{Correct, Punish, Settings};
use pandemonium::engine::table::Table;
use pandemonium::experiment::history::History;
use pandemonium::jobs::Job;
use pandemonium::jobs::analysis::Diagnose;
use pandemonium::text::Lang;

use crate::support::*;

/// Also applies every cure as the page does, and checks that it learns as promised.
fn diagnosis(table: Table, settings: Settings) -> Diagnosis {
    let history = trained(table, settings);
    let diagnosis = Diagnose::new(&history, Lang::En).run(&mut drop);
    for cure in &diagnosis.cures {
        let mut cured = history.clone();
        cured.reset().unwrap();
        cure.table.iter().for_each(|table| cured.edit(Table::clone(table)).unwrap());
        cured.set(cure.settings).unwrap();
        train(&mut cured, None);
        assert_eq!(
            (cured.stage().verdicts.errors, cured.last().trace().unwrap().run.pass),
            (0, cure.passes),
            "{:?}",
            cure.remedy
        );
    }
    diagnosis
}

fn kinds(diagnosis: &Diagnosis) -> Vec<CauseKind> {
    diagnosis.causes.iter().map(|cause| cause.kind).collect()
}

fn separability(table: Table, rows: Option<&[usize]>) -> Separability {
    let examples = start(table, Settings { constant: Some(true), ..Settings::default() }).stage().lesson.examples();
    decide(&examples, rows.unwrap_or(&(0..examples.rows()).collect::<Vec<_>>()))
}

#[test]
fn xor_is_inseparable_and_each_remedy_cures_it() {
    let found = diagnosis(preset("xor"), Settings::default());
    assert_eq!((found.separable, kinds(&found)), (Some(false), vec![CauseKind::Zero, CauseKind::Inseparable]));
    assert_eq!((&found.causes[0].rows, &found.causes[1].rows), (&vec![0], &vec![0, 1, 2, 3]));
    let remedies: Vec<&Remedy> = found.cures.iter().map(|cure| &cure.remedy).collect();
    assert!(matches!(remedies[..], [Remedy::AddFeatures(_), Remedy::Split { parts: 2, .. }, Remedy::Products]));
    assert!(found.cures.iter().all(|cure| cure.settings.constant == Some(true)));
    let split = found.cures[1].table.as_ref().unwrap();
    assert!((0..4).all(|row| split.parent_of(split.class_of(row).unwrap()) == ["same", "different", "different", "same"][row]));
}

#[test]
fn the_presets_show_their_remedies() {
    assert!(
        diagnosis(preset("storks"), Settings::default())
            .cures
            .iter()
            .any(|cure| cure.remedy == Remedy::Split { class: 0, parts: 2 })
    );
    assert!(diagnosis(preset("ring"), Settings::default()).cures.iter().any(|cure| cure.remedy == Remedy::Products));
}

#[test]
fn each_cause_is_told_apart_and_cured() {
    let default = Settings::default();
    let cases = [
        (ticks(STALLING), default, true, CauseKind::Stall),
        (random_square(1, 8), Settings { correct: Correct::Always, ..default }, true, CauseKind::Always),
        (random_square(1, 8), Settings { clip: true, ..default }, true, CauseKind::Clipping),
        (random_square(1, 8), Settings { passes: Some(1), ..default }, true, CauseKind::Passes),
        (preset("wine"), Settings { scale: false, ..default }, true, CauseKind::Raw),
        (ticks("00:0 01:1 10:2"), default, false, CauseKind::Zero),
        (ticks("110:0 011:1 110:1 101:2"), default, false, CauseKind::Identical),
    ];
    for (table, settings, separable, kind) in cases {
        let found = diagnosis(table, settings);
        assert_eq!((found.separable, kinds(&found)), (Some(separable), vec![kind]));
        assert!(!found.cures.is_empty() && !found.causes[0].rows.is_empty(), "{kind:?}");
    }
    assert_eq!(diagnosis(ticks(STALLING), default).cures[0].settings.punish, Punish::Rivals);
}

#[test]
fn wine_is_separable_and_iris_has_a_small_conflict_with_no_row_to_spare() {
    assert_eq!(separability(preset("wine"), None), Separability::Separable);
    let Separability::Conflict(rows) = separability(preset("iris"), None) else { panic!() };
    assert!(rows.len() <= 6);
    for spare in 0..rows.len() {
        assert_eq!(
            separability(preset("iris"), Some(&[&rows[..spare], &rows[spare + 1..]].concat())),
            Separability::Separable
        );
    }
    assert_eq!(diagnosis(preset("iris"), Settings::default()).separable, Some(false));
}

#[test]
fn the_solver_counts_the_known_number_of_threshold_functions() {
    // 104 of the 256 functions of three variables are linearly separable; two of them are constant.
    let table =
        |function: u32| ticks(&(0..8).map(|row| format!("{row:03b}:{} ", function >> row & 1)).collect::<String>());
    assert_eq!(
        (1..255).filter(|&function| separability(table(function), None) == Separability::Separable).count(),
        102
    );
}

#[test]
fn the_step_matters_only_from_a_random_start() {
    let found = study(
        &random_square(2, 8),
        Settings { punish: Punish::Rivals, ..Settings::default() },
        Plan::default(),
        &mut drop,
    );
    assert!(found.conditions[0].iter().all(|trial| trial.curve == found.conditions[0][0].curve));
    let passes =
        |condition: usize| found.conditions[condition].iter().map(|trial| trial.median_passes).collect::<Vec<_>>();
    assert_eq!(Plan::default().values(), [0.001, 0.01, 0.1, 1.0, 10.0]);
    assert!(passes(1)[0] > 5.0 * passes(1)[2] && passes(1)[4] < 20.0);
    assert!(matches!(passes(2)[..], [timid, 20.0..100.0, 2.0..20.0, 300.0, 300.0] if timid > 200.0), "{:?}", passes(2));
}

#[test]
fn wings_and_tail_say_nothing_and_two_features_are_twins() {
    let redundancies: Vec<_> =
        redundant_features(&preset("birds")).into_iter().map(|(_, redundancy)| redundancy).collect();
    let (constant, twin) = (Some(Redundancy::Constant), |of| Some(Redundancy::Twin(of)));
    assert_eq!(redundancies, [constant, constant, None, None, twin(2), twin(3)]);
    let history = lecture();
    let influence = influence(&history.stage().matrix, &history.stage().lesson.examples(), &[0, 1, 2]);
    // The beak's weights are 2 apart, and it deviates from its mean of ⅓ by 4/9.
    assert_eq!(influence[0], 0.0);
    assert_near(influence[2], 8.0 / 9.0, 1e-9);
}

/// The features asked about, and the winner.
fn consult(history: &History, cells: &[Cell]) -> (Vec<usize>, Option<usize>) {
    let (stage, questions, mut answers) = (history.stage(), Questions::new(history.table()), Vec::new());
    loop {
        let progress = questions.progress(stage.table(), &stage.lesson.coding, &stage.matrix, &answers);
        match progress.next {
            Some(feature) => answers.push((feature, cells[feature])),
            None => return (answers.iter().map(|(feature, _)| *feature).collect(), progress.demons.winner()),
        }
    }
}

#[test]
fn a_consultation_never_asks_about_wings_or_tail() {
    for history in [lecture(), trained(preset("birds"), Settings::default())] {
        for answers in 0..81_usize {
            let cells: Vec<Cell> =
                (0..6).map(|at| [Cell::YES, Cell::NO, Cell::UNKNOWN][answers * 9 / 3_usize.pow(at) % 3]).collect();
            assert!(consult(&history, &cells).0.iter().all(|&feature| feature > 1));
        }
        assert!((0..3).all(|row| consult(&history, &history.table().rows[row].cells).1 == Some(row)));
    }
}

#[test]
fn a_consultation_stops_early_only_with_the_verdict_that_all_answers_would_give() {
    let (mut rng, mut spared) = (Rng::with_seed(0), 0);
    for products in [false, true] {
        let history = trained(preset("instruments"), Settings { products, ..Settings::default() });
        for _ in 0..200 {
            let cells: Vec<Cell> = (0..8).map(|_| Cell::of(f64::from(rng.bool()))).collect();
            let (asked, winner) = consult(&history, &cells);
            assert_eq!(winner, history.stage().matrix.examine(&history.stage().lesson.coding.dense(&cells)).winner());
            spared += 8 - asked.len();
        }
    }
    assert!(spared > 200);
}

#[test]
fn merged_scores_are_the_sums_of_both_systems_scores() {
    let first = trained(imported("size,colour,class\n1.5,red,a\n4,blue,b\n2,red,a\n").unwrap(), Settings::default());
    let second = trained(
        imported("Colour,SIZE,class\ngreen,10.5,c\nblue,3,B\nred,7,c\nblue,1,B\n").unwrap(),
        Settings::default(),
    );
    let merged = merge([&first, &second].map(|own| System {
        table: own.table(),
        coding: &own.stage().lesson.coding,
        matrix: &own.stage().matrix,
    }))
    .unwrap();
    assert_eq!((merged.table.rows.len(), merged.table.features.len(), merged.table.classes.len()), (7, 2, 3));
    let scores = |history: &History, cells: [f64; 2]| {
        history.stage().matrix.examine(&history.stage().lesson.coding.dense(&cells.map(Cell::of))).scores
    };
    // A blue object of size 6.
    let (own, other) = (scores(&first, [6.0, 1.0]), scores(&second, [1.0, 6.0]));
    let both = merged.matrix.examine(&merged.coding.dense(&[6.0, 1.0].map(Cell::of))).scores;
    both.iter()
        .zip([own[0], own[1] + other[1], other[0]])
        .for_each(|(actual, expected)| assert_near(*actual, expected, 1e-9));
}
