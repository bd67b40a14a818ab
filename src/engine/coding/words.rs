//! Codes for the values of an ordered scale, and what they make of a slipped bit.

use serde::{Deserialize, Serialize};

use crate::engine::random::{Random, Stream};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The rank as a binary number: short, but neighbours can differ in every bit.
    Binary,
    /// As many ones as the rank, so that Hamming distance is the difference of ranks.
    #[default]
    Thermometer,
    /// Ones fill it from the right, and then leave it from the right: half as long, and right for near values.
    Reduced,
}

impl Code {
    pub const ALL: [Code; 3] = [Code::Binary, Code::Thermometer, Code::Reduced];

    pub fn for_values(self, values: usize) -> Codebook {
        let longest = values.saturating_sub(1);
        let bits = match self {
            Code::Binary => (usize::BITS - longest.leading_zeros()) as usize,
            Code::Thermometer => longest,
            Code::Reduced => (values / 2 + 1).min(longest),
        };
        Codebook { code: self, values, bits }
    }
}

/// A code's words for the ranks `0..values`. Bits count from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codebook {
    pub code: Code,
    pub values: usize,
    pub bits: usize,
}

/// How many times each value is sent through noise.
const SENDINGS: usize = 400;

/// What became of a number of received words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub words: usize,
    /// Decoded strictly: those that are no word of the code, and those that are another value's.
    pub rejected: usize,
    pub mistaken: usize,
    /// Decoded to the nearest word: those equally near to several, and those nearest to another value's.
    pub tied: usize,
    pub misread: usize,
    /// The furthest that any nearest word is from the one sent, in ranks.
    pub worst: usize,
}

impl Codebook {
    /// A word must fit a `u64` for all that follows `is_set`.
    pub const MOST_VALUES: usize = 64;

    pub fn is_set(self, rank: usize, bit: usize) -> bool {
        match self.code {
            Code::Binary => rank >> bit & 1 == 1,
            Code::Thermometer | Code::Reduced => bit < rank && rank <= self.bits + bit,
        }
    }

    pub fn word(self, rank: usize) -> u64 {
        (0..self.bits).map(|bit| u64::from(self.is_set(rank, bit)) << bit).sum()
    }

    pub fn words(self) -> Vec<u64> {
        (0..self.values).map(|rank| self.word(rank)).collect()
    }

    pub fn every_single_slip(self) -> Tally {
        self.tally(self.bits, |nth| 1 << nth)
    }

    /// Each bit slips with this chance.
    pub fn through_noise(self, chance: f64, seed: u32) -> Tally {
        let mut random = Random::new(seed, Stream::Slips);
        self.tally(SENDINGS * 8 / self.values.max(8), |_| {
            (0..self.bits).map(|bit| u64::from(random.fraction() < chance) << bit).sum()
        })
    }

    /// Sends every value `times` times, with the bits of `slips` flipped.
    fn tally(self, times: usize, mut slips: impl FnMut(usize) -> u64) -> Tally {
        let (words, mut tally) = (self.words(), Tally::default());
        for (rank, nth) in (0..self.values).flat_map(|rank| (0..times).map(move |nth| (rank, nth))) {
            let received = words[rank] ^ slips(nth);
            let (distance, ranks) = nearest(&words, received);
            tally.words += 1;
            tally.rejected += usize::from(distance > 0);
            tally.mistaken += usize::from(distance == 0 && ranks != [rank]);
            tally.tied += usize::from(ranks.len() > 1);
            tally.misread += usize::from(ranks.len() == 1 && ranks != [rank]);
            tally.worst = ranks.iter().map(|other| other.abs_diff(rank)).fold(tally.worst, usize::max);
        }
        tally
    }
}

pub fn hamming(a: u64, b: u64) -> u32 {
    (a ^ b).count_ones()
}

/// How far the nearest words are, and their ranks. At a distance of 0 it is the strict decoding too.
pub fn nearest(words: &[u64], received: u64) -> (u32, Vec<usize>) {
    let least = words.iter().map(|&word| hamming(word, received)).min().unwrap_or(0);
    (least, (0..words.len()).filter(|&rank| hamming(words[rank], received) == least).collect())
}
