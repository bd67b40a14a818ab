//! The career adviser: rules grade a client's traits, a network ranks the professions by them, and rules check what
//! each profession requires.

pub mod careers;
pub mod trials;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::learners::Learner;
use super::learners::network::course::Trained;
use super::rules::Base;
use super::rules::inference::{Answers, Halt, Inference, Memory};
use careers::{Careers, Name, place_among};

/// How many of the network's favourites have their requirements checked.
pub const SHORTLIST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Choose,
    Assess,
}

/// What the adviser is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Trait(usize),
    Profession(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Consultation {
    pub memory: Memory,
    /// What stopped it short of the end.
    pub halt: Option<(Goal, Halt)>,
    /// The network's inputs: a grade for each trait.
    pub grades: Vec<Cell>,
    /// Every profession with the network's output, best first. Empty if no trait is known.
    pub ranking: Vec<(usize, f64)>,
    /// The professions whose requirements were checked.
    pub checked: Vec<usize>,
}

impl Consultation {
    /// Without a network, it stops after the traits.
    pub fn choose(base: &Base, careers: &Careers, network: Option<&Trained>, answers: &Answers) -> Consultation {
        let (mut inference, mut own) = (Inference::new(base, answers), Consultation::default());
        for (index, name) in careers.traits.iter().enumerate() {
            match inference.find(name.within(base)) {
                Ok(value) => {
                    own.grades.push(place_among(&careers.grades, value.as_ref()).map_or(Cell::UNKNOWN, Cell::of_index))
                }
                Err(halt) => {
                    return Consultation { memory: inference.memory, halt: Some((Goal::Trait(index), halt)), ..own };
                }
            }
        }
        if let Some(network) = network.filter(|_| own.grades.iter().any(|grade| grade.known().is_some())) {
            let demons = network.examine(&own.grades);
            own.ranking =
                demons.ranking().into_iter().map(|profession| (profession, demons.scores[profession])).collect();
        }
        let shortlist = own.ranking.iter().take(SHORTLIST).map(|(profession, _)| *profession).collect();
        own.check(shortlist, inference, base, careers)
    }

    pub fn assess(base: &Base, careers: &Careers, professions: Vec<usize>, answers: &Answers) -> Consultation {
        Consultation::default().check(professions, Inference::new(base, answers), base, careers)
    }

    fn check(self, checked: Vec<usize>, mut inference: Inference, base: &Base, careers: &Careers) -> Consultation {
        let halt = checked.iter().find_map(|&profession| {
            let name: &Name = &careers.professions[profession].name;
            Some((Goal::Profession(profession), inference.find(name.within(base)).err()?))
        });
        Consultation { memory: inference.memory, halt, checked, ..self }
    }
}
