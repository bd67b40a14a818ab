//! The decision vector R, which gives every example an identifier R·V of its own. Reconstructed from the article's
//! spreadsheet: whenever an example's identifier repeats an earlier one's, the example is added to R.

use serde::{Deserialize, Serialize};

use super::{Decoded, Learner, Progress};
use crate::engine::cell::Cell;
use crate::engine::coding::Coding;
use crate::engine::demons::Demons;
use crate::engine::plane::regions::Region;
use crate::engine::plane::{Plane, Window, dot};
use crate::engine::settings::Settings;
use crate::engine::table::{Id, Table};

pub const MOST_CYCLES: u32 = 300;
pub const MOST_ENTITIES: usize = 300;

/// A longer trace is cut.
const MOST_EVENTS: usize = 20_000;

/// Identifiers are compared to this many decimals, so that sums equal on paper are equal.
pub const DECIMALS: i32 = 9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// These rows go first, in this order.
    pub order: Vec<Id>,
    /// Leave out the examples that repeat an earlier one, and those past the limit.
    pub thin: bool,
    /// Start from R = (1, 2, 4, …).
    pub powers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    TooMany,
    /// These two rows are the same, and no R can part them.
    Twins(usize, usize),
}

/// The examples in their order, each as its vector V.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entities {
    pub coding: Coding,
    pub rows: Vec<usize>,
    pub vectors: Vec<Vec<f64>>,
}

impl Entities {
    pub fn new(table: &Table, plan: &Plan) -> Result<Entities, Obstacle> {
        let mut rows = table.examples();
        if rows.len() > MOST_ENTITIES && !plan.thin {
            return Err(Obstacle::TooMany);
        }
        let coding = Coding::fit(table, &Settings { constant: Some(false), ..Settings::default() }, None);
        rows.sort_by_cached_key(|&row| {
            plan.order.iter().position(|id| *id == table.rows[row].id).unwrap_or(usize::MAX)
        });
        let mut entities = Entities { coding, rows: Vec::new(), vectors: Vec::new() };
        for row in rows {
            let vector = entities.coding.dense(&table.rows[row].cells);
            match entities.vectors.iter().position(|earlier| *earlier == vector) {
                Some(twin) if !plan.thin => return Err(Obstacle::Twins(entities.rows[twin], row)),
                Some(_) => continue,
                None if entities.rows.len() == MOST_ENTITIES => break,
                None => entities.vectors.push(vector),
            }
            entities.rows.push(row);
        }
        Ok(entities)
    }
}

pub fn identifier(r: &[f64], vector: &[f64]) -> f64 {
    let (id, scale) = (dot(r, vector) + 0.0, 10_u64.pow(DECIMALS as u32) as f64);
    if id.fract() == 0.0 { id } else { (id * scale).round() / scale }
}

/// One identifier worked out. Entities are given by their place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub cycle: u32,
    pub entity: usize,
    pub id: f64,
    /// The earlier entity that has this identifier already. Then this one is added to R.
    pub clash: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Learned,
    /// The last clash of the last cycle allowed.
    Endless(Event),
    /// A row of zeros clashes, and adding it changes nothing.
    ZeroRow(Event),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub entities: Entities,
    /// R before the first event.
    pub start: Vec<f64>,
    pub events: Vec<Event>,
    pub r: Vec<f64>,
    pub cycles: u32,
    pub ending: Ending,
}

pub fn learn(entities: Entities, powers: bool, progress: Progress) -> Search {
    let start: Vec<f64> = match powers {
        // Larger powers would make sums inexact, so they begin again, and learning parts what they do not.
        true => (0..entities.coding.inputs.len()).map(|input| (1_u64 << (input % 44)) as f64).collect(),
        false => entities.vectors.first().cloned().unwrap_or_default(),
    };
    let mut search =
        Search { entities, r: start.clone(), start, events: Vec::new(), cycles: 0, ending: Ending::Learned };
    loop {
        search.ending = search.cycle();
        progress(f64::from(search.cycles) / f64::from(MOST_CYCLES));
        if !matches!(search.ending, Ending::Endless(_)) || search.cycles == MOST_CYCLES {
            return search;
        }
    }
}

pub fn add(r: &mut [f64], vector: &[f64]) {
    r.iter_mut().zip(vector).for_each(|(own, value)| *own += value);
}

impl Search {
    /// One pass over the entities, and how things would stand if it were the last.
    fn cycle(&mut self) -> Ending {
        self.cycles += 1;
        let (mut ids, mut ending): (Vec<f64>, Ending) = (Vec::new(), Ending::Learned);
        while let Some(vector) = self.entities.vectors.get(ids.len()) {
            let id = identifier(&self.r, vector);
            let event =
                Event { cycle: self.cycles, entity: ids.len(), id, clash: ids.iter().position(|own| *own == id) };
            if self.events.len() < MOST_EVENTS {
                self.events.push(event);
            }
            if event.clash.is_none() {
                ids.push(id);
                continue;
            }
            add(&mut self.r, vector);
            if identifier(&self.r, vector) == id {
                return Ending::ZeroRow(event);
            }
            ending = Ending::Endless(event);
        }
        ending
    }

    /// R after this many events; after the last one kept, the final R.
    pub fn r_after(&self, events: usize) -> Vec<f64> {
        if events >= self.events.len() {
            return self.r.clone();
        }
        let mut r = self.start.clone();
        for event in self.events[..events].iter().filter(|event| event.clash.is_some()) {
            add(&mut r, &self.entities.vectors[event.entity]);
        }
        r
    }

    pub fn ids(&self, r: &[f64]) -> Vec<f64> {
        self.entities.vectors.iter().map(|vector| identifier(r, vector)).collect()
    }

    /// The entity whose identifier this vector has. No other identifier is any nearer to it than the rest.
    pub fn recognise(&self, r: &[f64], vector: &[f64]) -> Option<usize> {
        let id = identifier(r, vector);
        self.ids(r).iter().position(|own| *own == id)
    }
}

/// A vector with the identifiers that it gives, and their classes.
pub struct Register {
    coding: Coding,
    r: Vec<f64>,
    ids: Vec<(f64, Option<usize>)>,
    classes: usize,
}

impl Register {
    pub fn new(search: &Search, r: Vec<f64>, table: &Table) -> Register {
        let ids = search.ids(&r).into_iter().zip(search.entities.rows.iter().map(|&row| table.class_of(row))).collect();
        Register { coding: search.entities.coding.clone(), r, ids, classes: table.classes.len() }
    }
}

impl Learner for Register {
    fn examine(&self, cells: &[Cell]) -> Demons {
        let (id, mut demons) = (identifier(&self.r, &self.coding.dense(cells)), Demons::new(self.classes));
        self.ids
            .iter()
            .find(|(own, _)| *own == id)
            .and_then(|(_, class)| *class)
            .inspect(|&class| demons.scores[class] = 1.0);
        demons
    }

    fn size(&self) -> usize {
        self.r.len() + self.ids.len()
    }

    /// Where it recognises anything is a few lines, which cover no area.
    fn pieces(&self, _: &Decoded, _: &Plane, window: &Window) -> Option<Vec<Region>> {
        Some(vec![Region { class: None, corners: window.corners() }])
    }
}
