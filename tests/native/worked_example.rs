//! The bird, the plane and the glider. Every figure here was worked out by hand from the lecture's rules.

use pandemonium::engine::examination::deciding_inputs;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::trace::Outcome;
use pandemonium::experiment::log::Log;
use pandemonium::text::{Lang, log, walk};

use crate::support::*;

type Stage = ([[i8; 6]; 3], [[i8; 3]; 3]);

/// After each command: the three columns, and the scores of the bird, the plane and the glider.
const STAGES: [Stage; 5] = [
    ([[1, 1, 1, 0, 1, 0], [-1, -1, -1, 0, -1, 0], [-1, -1, -1, 0, -1, 0]], [[4, -4, -4], [2, -2, -2], [2, -2, -2]]),
    ([[0, 0, 1, -1, 1, -1], [0, 0, -1, 1, -1, 1], [-2, -2, -1, -1, -1, -1]], [[2, -2, -6], [-2, 2, -6], [0, 0, -4]]),
    ([[-1, -1, 1, -1, 1, -1], [-1, -1, -1, 1, -1, 1], [-1; 6]], [[0, -4, -4], [-4, 0, -4], [-2, -2, -2]]),
    (
        [[-2, -2, 1, -1, 1, -1], [-2, -2, -1, 1, -1, 1], [0, 0, -1, -1, -1, -1]],
        [[-2, -6, -2], [-6, -2, -2], [-4, -4, 0]],
    ),
    ([[-1, -1, 1, -1, 1, -1], [-1, -1, -1, 1, -1, 1], [0, 0, -1, -1, -1, -1]], [[0, -4, -2], [-4, 0, -2], [-2, -2, 0]]),
];

#[test]
fn teaching_by_hand_gives_every_matrix_and_score() {
    let history = lecture();
    for (position, (columns, scores)) in (1..).zip(STAGES) {
        let moment = history.moment(position);
        for index in 0..3 {
            assert_eq!(moment.matrix.column(index), columns[index].map(f64::from), "position {position}");
            assert_eq!(moment.matrix.examine(&moment.examples.dense(index)).scores, scores[index].map(f64::from));
        }
    }
    let winners = |position| (0..3).map(|row| history.moment(position).verdicts.winner(row)).collect::<Vec<_>>();
    assert_eq!(winners(3), [Some(0), Some(1), None]);
    assert_eq!(winners(4), [None, None, Some(2)]);
    assert_eq!(winners(5), [Some(0), Some(1), Some(2)]);
    assert_eq!(history.moment(4).forgotten, [0, 1]);
}

#[test]
fn the_rocket_is_a_plane_by_one() {
    let (history, rocket) = (lecture(), [0.0, 1.0, 0.0, 1.0, 0.0, 0.0]);
    let demons = history.stage().matrix.examine(&rocket);
    assert_eq!((demons.scores.clone(), demons.winner(), demons.lead()), (vec![-2.0, 0.0, -1.0], Some(1), 1.0));
    // Against the glider, the engine gives 1 − (−1) and the tail −1 − 0.
    assert_eq!(deciding_inputs(&history.stage().matrix, &rocket, 1, 2), [(3, 2.0), (1, -1.0)]);
}

#[test]
fn an_automatic_run_takes_three_passes_and_seven_corrections() {
    let history = trained(preset("birds"), Settings::default());
    let trace = history.last().trace().unwrap();
    assert_eq!((trace.outcome, trace.run.pass, trace.run.corrections), (Some(Outcome::Learned), 3, 7));
    assert_eq!(trace.points.iter().map(|point| point.errors).collect::<Vec<_>>(), [2, 1, 1, 2, 2, 1, 0]);
    assert_eq!(
        columns(&history),
        [[-3., -3., 2., -2., 2., -2.], [-3., -3., -2., 2., -2., 2.], [-1., -1., -2., -2., -2., -2.]]
    );
}

#[test]
fn the_gliders_tie_is_a_tie_at_every_step() {
    for step in [0.1, 0.3, 0.7, 1e-6, 1e6] {
        let mut history = start(preset("birds"), Settings { step, ..Settings::default() });
        (0..3).for_each(|row| teach(&mut history, row));
        assert_eq!(history.stage().verdicts.winner(2), None, "h = {step}");
        assert_eq!(history.stage().matrix.examine(&[1., 1., 0., 0., 0., 0.]).leaders(), [0, 1, 2]);
    }
}

#[test]
fn a_tie_survives_a_change_of_step() {
    // The bird is taught by 0.1 + 0.2 and the plane by 0.3, which floating point tells apart.
    let mut history = start(preset("birds"), Settings::default());
    for (step, row) in [(0.1, 0), (0.2, 0), (0.3, 1)] {
        history.set(Settings { step, ..Settings::default() }).unwrap();
        teach(&mut history, row);
    }
    assert_eq!(history.stage().matrix.examine(&[1., 1., 0., 0., 0., 0.]).leaders(), [0, 1]);
}

#[test]
fn the_log_names_what_was_corrected_and_forgotten() {
    let log = Log::new(&trained(preset("birds"), Settings::default()));
    let sentence = |index, lang| log::sentence(&log.line(index).unwrap(), lang);
    assert_eq!(log.count(), 9);
    assert_eq!(sentence(2, Lang::En), "2. “plane” was taken for bird; rewarded plane. 1 error.");
    assert_eq!(
        sentence(4, Lang::En),
        "4. “glider” was not recognised; rewarded glider. Forgot: bird, plane. 2 errors."
    );
    assert_eq!(sentence(8, Lang::Ru), "Система обучилась за 3 прохода и 7 коррекций.");
}

#[test]
fn the_walk_quotes_the_lectures_figures() {
    let session = walk::document(Lang::En).replay().unwrap();
    let words = |step| walk::words(step, |position| session.history().moment(position), Lang::En).unwrap();
    assert!(words(1).contains("(4, −4, −4)"));
    assert!(words(5).contains("(−2, −2, −2)") && words(5).contains("not recognised"));
    assert!(words(walk::LENGTH - 1).contains("(−2, 0, −1), “plane”, with a smaller lead of 1"));
}
