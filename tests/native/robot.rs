//! The key-threshold robot. The ranges come from an independent simulation of the same definitions.

use pandemonium::engine::random::{Random, Stream};
use pandemonium::engine::robot::batch::{Batch, Spread, Summary};
use pandemonium::engine::robot::brain::{Brain, Neuron, Punishment};
use pandemonium::engine::robot::{Life, Model, Record, Scene, Setup, Snapshot, offset};

use crate::support::*;

#[test]
fn the_frequency_leaves_out_the_intervals_with_no_collision() {
    let record = Record { ticks: 300, collisions: vec![5, 0, 11], ..Record::default() };
    assert_eq!(record.frequency(), Some(0.08));
    assert_eq!(Record { ticks: 260, ..record.clone() }.frequency(), Some(0.1));
    assert_near(record.per_tick(), 16.0 / 300.0, 1e-12);
    assert_eq!(Record { collisions: vec![0, 0], ..record }.frequency(), None);
}

#[test]
fn the_field_wraps_round() {
    assert_eq!([offset([0, 0], [7, 4]), offset([7, 1], [0, 6])], [[-1, 4], [1, -3]]);
    let collides = |object| Scene { robot: [0, 0], object }.is_collision();
    assert_eq!([[0, 0], [0, 7], [7, 7], [2, 0]].map(collides), [true, true, false, false]);
}

#[test]
fn the_motor_furthest_above_its_threshold_wins_and_the_first_wins_a_tie() {
    let mut brain = Brain::random([4, 4, 4], 0, &mut Random::new(1, Stream::Robot));
    let mut wins = |motors: [(u8, u8); 4]| {
        for (index, (key, threshold)) in motors.into_iter().enumerate() {
            brain.neurons[8 + index] = Neuron { sources: [0, 1, 2, 3], key, threshold, punisher: None };
        }
        brain.think(|sense| sense < 2)
    };
    // The input is 0011. Margins: 3 − 3, 4 − 2, 3 − 1, and 0 matches.
    assert_eq!(wins([(0b0111, 3), (0b0011, 2), (0b0001, 1), (0b1100, 1)]), Some(1));
    assert_eq!(wins([(0b0111, 4); 4]), None);
}

#[test]
fn pain_moves_each_neuron_one_match_away_from_what_it_did() {
    let setup = Setup { seed: 5, ..Setup::default() };
    let ticks = Snapshot::new(setup, 1_000).collisions();
    assert_eq!(ticks.len() as u32, Life::new(setup).to_the_end().total());
    let Snapshot { life, before, .. } = Snapshot::new(setup, ticks[0]);
    for signal in 4..24 {
        let (old, new) = (before.neuron(signal), life.brain.neuron(signal));
        let input = old.input(&before.signals);
        let change = i32::from(new.matches(input)) - i32::from(old.matches(input));
        assert_eq!(change, if before.signals[signal] { -1 } else { 1 });
    }
    let calm = Snapshot::new(setup, (1..).find(|tick| !ticks.contains(tick)).unwrap());
    assert!((4..24).all(|signal| !calm.is_changed(signal)));
}

#[test]
fn over_200_seeds_the_robots_do_as_the_independent_simulation_does() {
    let usual = Setup::default();
    for (setup, per_tick, adaptations) in [
        (usual, 0.0..0.025, 6.5..10.0),
        (Setup { model: Model::Blind, ..usual }, 0.07..0.09, 0.0..1.0),
        (Setup { punishment: Punishment::None, ..usual }, 0.11..0.21, 1.4..3.4),
        (Setup { punishment: Punishment::Random, ..usual }, 0.012..0.032, 6.5..8.1),
        (Setup { share: 25, ..usual }, 0.035..0.06, 2.9..4.9),
        (Setup { share: 100, ..usual }, 0.07..0.09, 0.0..1.0),
        (Setup { model: Model::Global, ..usual }, 0.09..0.16, 0.8..2.6),
        (Setup { model: Model::Relative, ..usual }, 0.02..0.07, 5.9..7.9),
    ] {
        let own = Summary::of(setup, 200, &mut |_| ());
        assert!(per_tick.contains(&own.per_tick.mean) && adaptations.contains(&own.adaptations.mean), "{own:?}");
    }
}

#[test]
fn the_conclusions_follow_the_figures() {
    let spread = Spread::of([2.0, 4.0, 6.0].into_iter());
    assert_eq!((spread.mean, spread.deviation), (4.0, 2.0));
    let mut batch = Batch::run(Setup { hidden: 5, ..Setup::default() }, 30, &mut |_| ());
    assert_eq!((batch.0.len(), batch.conclusions()), (12, [true, false, true]));
    batch.0.swap(0, 3);
    assert_eq!(batch.conclusions(), [false, true, true]);
}
