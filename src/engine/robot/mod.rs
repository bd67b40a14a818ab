//! A robot that learns by pain to keep away from a moving object, on a field whose edges are joined.

pub mod batch;
pub mod brain;

use serde::{Deserialize, Serialize};

use super::random::{Random, Stream};
use brain::{Brain, INPUTS, MOTORS, Punishment};

pub const SIDE: usize = 8;
pub const TICKS: usize = 1_000;
/// An interval with no collision is an adaptation, and the object then takes its next course.
pub const INTERVAL: usize = 100;
pub const LAYER_SIZES: std::ops::RangeInclusive<usize> = INPUTS..=500;

/// From the bottom left corner: across, then up.
pub type Spot = [usize; 2];

/// Up, down, left, right. On a torus, one step back is seven steps on.
const MOVES: [Spot; MOTORS] = [[0, 1], [0, SIDE - 1], [SIDE - 1, 0], [1, 0]];
/// The object's: up, right, and both.
pub const COURSES: [Spot; 3] = [[0, 1], [1, 0], [1, 1]];

/// What the robot sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Model {
    /// Whether the object is above it, below, to the left, to the right.
    #[serde(rename = "L")]
    Local,
    /// Which of the 64 cells the object is in.
    #[serde(rename = "G")]
    Global,
    /// The same, counted from the robot's own cell.
    #[serde(rename = "G-relative")]
    Relative,
    /// Nothing: it walks at random.
    #[serde(rename = "R")]
    Blind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub model: Model,
    pub receptors: usize,
    pub hidden: usize,
    /// The per cent of neurons that are punished by another neuron instead of pain.
    pub share: usize,
    pub punishment: Punishment,
    pub seed: u32,
}

impl Default for Setup {
    /// With this seed the robot collides early, which makes a better first look than a lucky start.
    fn default() -> Setup {
        Setup { model: Model::Local, receptors: 8, hidden: 8, share: 0, punishment: Punishment::Directed, seed: 10 }
    }
}

fn moved(spot: Spot, by: Spot) -> Spot {
    [0, 1].map(|axis| (spot[axis] + by[axis]) % SIDE)
}

/// The shortest way from one spot to another along each axis, from −3 to 4.
pub fn offset(from: Spot, to: Spot) -> [i32; 2] {
    [0, 1].map(|axis| ((to[axis] + SIDE + 3 - from[axis]) % SIDE) as i32 - 3)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub robot: Spot,
    pub object: Spot,
}

impl Scene {
    /// In steps.
    pub fn distance(self) -> u32 {
        offset(self.robot, self.object).iter().map(|along| along.unsigned_abs()).sum()
    }

    pub fn is_collision(self) -> bool {
        self.distance() <= 1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub ticks: usize,
    /// K: the collisions in each interval begun.
    pub collisions: Vec<u32>,
    pub adaptations: u32,
    /// The sum over all ticks.
    pub distance: u32,
}

impl Record {
    pub fn total(&self) -> u32 {
        self.collisions.iter().sum()
    }

    pub fn per_tick(&self) -> f64 {
        f64::from(self.total()) / self.ticks.max(1) as f64
    }

    /// P = ΣK / (N·T), over the N intervals that had collisions; one still under way counts as far as it has come.
    /// `None` if none had.
    pub fn frequency(&self) -> Option<f64> {
        let painful = self.collisions.iter().enumerate().filter(|(_, count)| **count > 0);
        let ticks: usize = painful.map(|(interval, _)| INTERVAL.min(self.ticks - interval * INTERVAL)).sum();
        (ticks > 0).then(|| f64::from(self.total()) / ticks as f64)
    }

    pub fn mean_distance(&self) -> f64 {
        f64::from(self.distance) / self.ticks.max(1) as f64
    }
}

pub struct Life {
    pub setup: Setup,
    pub brain: Brain,
    pub scene: Scene,
    /// Which of [`COURSES`] the object is on.
    pub course: usize,
    /// The motor that moved the robot last; `None` if it stayed.
    pub motor: Option<usize>,
    pub record: Record,
    random: Random,
}

impl Life {
    pub fn new(setup: Setup) -> Life {
        let mut random = Random::new(setup.seed, Stream::Robot);
        let robot = random.below(SIDE * SIDE);
        let object = (robot + 1 + random.below(SIDE * SIDE - 1)) % (SIDE * SIDE);
        let [robot, object] = [robot, object].map(|cell| [cell % SIDE, cell / SIDE]);
        let senses = if matches!(setup.model, Model::Global | Model::Relative) { SIDE * SIDE } else { MOVES.len() };
        Life {
            setup,
            scene: Scene { robot, object },
            course: random.below(COURSES.len()),
            brain: Brain::random([senses, setup.receptors, setup.hidden], setup.share, &mut random),
            motor: None,
            record: Record::default(),
            random,
        }
    }

    /// The robot looks and steps, the object steps, and a collision hurts.
    pub fn tick(&mut self) {
        let Scene { robot, object } = self.scene;
        let [across, up] = offset(robot, object);
        let cell = |[x, y]: Spot| y * SIDE + x;
        self.motor = match self.setup.model {
            Model::Local => self.brain.think(|side| [up > 0, up < 0, across < 0, across > 0][side]),
            Model::Global => self.brain.think(|own| own == cell(object)),
            Model::Relative => self.brain.think(|own| own == cell([across, up].map(|along| (along + 3) as usize))),
            Model::Blind => Some(self.random.below(MOVES.len())),
        };
        let step = self.motor.map_or([0, 0], |motor| MOVES[motor]);
        self.scene = Scene { robot: moved(robot, step), object: moved(object, COURSES[self.course]) };
        if self.setup.model != Model::Blind {
            self.brain.punish(self.scene.is_collision(), self.setup.punishment, &mut self.random);
        }

        let record = &mut self.record;
        let interval = record.ticks / INTERVAL;
        record.collisions.resize(interval + 1, 0);
        record.collisions[interval] += u32::from(self.scene.is_collision());
        record.distance += self.scene.distance();
        record.ticks += 1;
        if record.ticks.is_multiple_of(INTERVAL) && record.collisions[interval] == 0 {
            record.adaptations += 1;
            self.course = (self.course + 1) % COURSES.len();
        }
    }

    pub fn to_the_end(mut self) -> Record {
        (self.record.ticks..TICKS).for_each(|_| self.tick());
        self.record
    }
}

/// A life at one of its ticks, with all that a view of it needs.
pub struct Snapshot {
    pub life: Life,
    /// The network that chose the last step: as it was before that step's punishment.
    pub before: Brain,
    /// From the start to this tick.
    pub trail: Vec<Scene>,
}

impl Snapshot {
    pub fn new(setup: Setup, tick: usize) -> Snapshot {
        let mut life = Life::new(setup);
        let (mut before, mut trail): (Brain, Vec<Scene>) = (life.brain.clone(), vec![life.scene]);
        for left in (0..tick).rev() {
            if left == 0 {
                before = life.brain.clone();
            }
            life.tick();
            trail.push(life.scene);
        }
        before.signals.clone_from(&life.brain.signals);
        Snapshot { life, before, trail }
    }

    /// The ticks that ended in a collision.
    pub fn collisions(&self) -> Vec<usize> {
        (1..self.trail.len()).filter(|&tick| self.trail[tick].is_collision()).collect()
    }

    /// Whether the last tick's punishment changed the neuron that gives a signal.
    pub fn is_changed(&self, signal: usize) -> bool {
        self.before.neuron(signal) != self.life.brain.neuron(signal)
    }
}
