//! Seeded randomness that is the same on every machine.

use oorandom::Rand32;

/// What the numbers are for. Each purpose has its own stream, so that one never shifts another.
#[derive(Clone, Copy)]
pub enum Stream {
    StartWeights,
    Pass(u32),
    Points,
    Centres,
    Variant,
    Folds,
    Sample,
    Damage,
    Slips,
    Network,
    Subsets,
    Robot,
    Clients,
    Trials,
}

pub struct Random(Rand32);

impl Random {
    pub fn new(seed: u32, stream: Stream) -> Self {
        let (purpose, index): (u64, u32) = match stream {
            Stream::StartWeights => (0, 0),
            Stream::Pass(pass) => (1, pass),
            Stream::Points => (2, 0),
            Stream::Centres => (3, 0),
            Stream::Variant => (4, 0),
            Stream::Folds => (5, 0),
            Stream::Sample => (6, 0),
            Stream::Damage => (7, 0),
            Stream::Slips => (8, 0),
            Stream::Network => (9, 0),
            Stream::Subsets => (10, 0),
            Stream::Robot => (11, 0),
            Stream::Clients => (12, 0),
            Stream::Trials => (13, 0),
        };
        Random(Rand32::new_inc(u64::from(seed) << 32 | u64::from(index), purpose << 32 | u64::from(index)))
    }

    /// One of `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u32) as usize
    }

    /// Uniform in `[0, 1)`.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.rand_float())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// At most `most` of the indices `0..count`, evenly spread, for views that cannot show them all.
pub fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |i| (i as u64 * count as u64 / taken as u64) as usize)
}
