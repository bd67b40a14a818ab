//! Short tests of memory, attention, coordination and reading a drawing. Each is a few rounds of picking cells.

use crate::engine::random::{Random, Stream};
use crate::engine::rules::TOP_SCORE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    /// Repeat a row of digits.
    Memory,
    /// Find one sign among look-alikes, three times over.
    Concentration,
    /// Count in numbers and letters by turns.
    Switching,
    /// Recall where marks flashed: first of one kind, then one kind out of two.
    Span,
    /// Hit a mark before it jumps away.
    Coordination,
    /// Choose the front view of stacks of cubes, given their plan.
    Drawing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub columns: usize,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    /// Shown first, for so many milliseconds.
    pub glimpse: Option<(Board, u32)>,
    /// Stays beside the board.
    pub beside: Option<Board>,
    pub board: Board,
    /// The round ends after this many picks.
    pub wanted: Vec<usize>,
    pub in_order: bool,
    /// In milliseconds.
    pub limit: Option<u32>,
}

impl Round {
    /// The share of right picks. Where order counts, a pick is right in its place or after its predecessor, so one
    /// omission does not spoil the rest.
    pub fn share(&self, picks: &[usize]) -> f64 {
        let is_right = |at: usize| match self.in_order {
            true => {
                self.wanted.get(at) == Some(&picks[at])
                    || (at > 0 && self.wanted.windows(2).any(|pair| *pair == picks[at - 1..=at]))
            }
            false => self.wanted.contains(&picks[at]),
        };
        (0..picks.len()).filter(|&at| !picks[..at].contains(&picks[at]) && is_right(at)).count() as f64
            / self.wanted.len() as f64
    }
}

pub const TARGET: &str = "↗";
pub const MARKS: [&str; 2] = ["●", "○"];

impl Trial {
    pub const ALL: [Trial; 6] =
        [Trial::Memory, Trial::Concentration, Trial::Switching, Trial::Span, Trial::Coordination, Trial::Drawing];

    /// What a base calls its scores.
    pub fn procedures(self) -> &'static [&'static str] {
        match self {
            Trial::Memory => &["memory"],
            Trial::Concentration => &["concentration", "steadiness"],
            Trial::Switching => &["switching"],
            Trial::Span => &["span", "division"],
            Trial::Coordination => &["coordination"],
            Trial::Drawing => &["drawing"],
        }
    }

    pub fn giving(procedure: &str) -> Option<Trial> {
        Trial::ALL.into_iter().find(|trial| trial.procedures().contains(&procedure))
    }

    /// A score for each procedure, from each round's share of right picks.
    pub fn scores(self, shares: &[f64]) -> Vec<f64> {
        let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len().max(1) as f64;
        let scores = match self {
            // Attention is as steady as its worst round is good.
            Trial::Concentration => vec![mean(shares), shares.iter().copied().fold(1.0, f64::min)],
            Trial::Span => shares.chunks(3).map(mean).collect(),
            _ => vec![mean(shares)],
        };
        scores.into_iter().map(|share| (share * TOP_SCORE).round()).collect()
    }

    /// `letters` are the first eight of the client's alphabet.
    pub fn rounds(self, seed: u32, letters: &str) -> Vec<Round> {
        let random = &mut Random::new(seed, Stream::Trials);
        match self {
            Trial::Memory => (4..=8).map(|length| digits(length, random)).collect(),
            Trial::Concentration => (0..3).map(|_| look_alikes(random)).collect(),
            Trial::Switching => {
                let path = letters
                    .chars()
                    .zip(1..)
                    .flat_map(|(letter, number): (char, u8)| [number.to_string(), letter.into()]);
                let (board, wanted) = scattered(4, path.collect(), random);
                vec![Round { board, wanted, in_order: true, limit: Some(25_000), ..Round::default() }]
            }
            Trial::Span => [[4, 0], [5, 0], [6, 0], [3, 3], [3, 3], [4, 4]].map(|counts| flash(counts, random)).into(),
            Trial::Coordination => {
                let jump = |round: u32| {
                    let (board, wanted) = scattered(6, vec![MARKS[0].into()], random);
                    Round { board, wanted, limit: Some(1_500 - 70 * round), ..Round::default() }
                };
                (0..12).map(jump).collect()
            }
            Trial::Drawing => (0..5).map(|_| cubes(random)).collect(),
        }
    }
}

/// A square board with these signs in random cells, and where each of them went.
fn scattered(side: usize, signs: Vec<String>, random: &mut Random) -> (Board, Vec<usize>) {
    let (mut cells, mut places): (Vec<String>, Vec<usize>) =
        (vec![String::new(); side * side], (0..side * side).collect());
    random.shuffle(&mut places);
    places.truncate(signs.len());
    places.iter().zip(signs).for_each(|(&place, sign)| cells[place] = sign);
    (Board { columns: side, cells }, places)
}

fn digits(length: usize, random: &mut Random) -> Round {
    let board = Board { columns: 3, cells: (1..=9).map(|digit: u8| digit.to_string()).collect() };
    let (_, wanted) = scattered(3, vec![String::new(); length], random);
    let row = Board { columns: length, cells: wanted.iter().map(|&cell| board.cells[cell].clone()).collect() };
    Round { glimpse: Some((row, 500 * length as u32)), board, wanted, in_order: true, ..Round::default() }
}

fn look_alikes(random: &mut Random) -> Round {
    let (mut board, wanted) = scattered(7, vec![TARGET.into(); 8], random);
    for cell in board.cells.iter_mut().filter(|cell| cell.is_empty()) {
        *cell = ["↖", "↘", "↙"][random.below(3)].into();
    }
    Round { board, wanted, limit: Some(12_000), ..Round::default() }
}

/// With two kinds of mark, the client learns only afterwards which is wanted, and so must watch both.
fn flash(counts: [usize; 2], random: &mut Random) -> Round {
    let asked = if counts[1] > 0 { random.below(2) } else { 0 };
    let signs = [asked, 1 - asked].into_iter().flat_map(|kind| vec![MARKS[kind].to_string(); counts[kind]]);
    let (shown, mut wanted) = scattered(4, signs.collect(), random);
    wanted.truncate(counts[asked]);
    Round {
        glimpse: Some((shown, 1_000 + 300 * counts[1] as u32)),
        beside: Some(Board { columns: 1, cells: vec![MARKS[asked].into()] }),
        board: scattered(4, Vec::new(), random).0,
        wanted,
        ..Round::default()
    }
}

/// Seen from the front, each column of the plan is as tall as its tallest stack.
fn cubes(random: &mut Random) -> Round {
    let plan: [usize; 9] = std::array::from_fn(|_| [0, 0, 1, 1, 1, 2, 2, 3][random.below(8)]);
    let front: [usize; 3] = [0, 1, 2].map(|column| plan.iter().skip(column).step_by(3).copied().fold(0, usize::max));
    let side: [usize; 3] = [0, 1, 2].map(|row| plan[3 * row..][..3].iter().copied().fold(0, usize::max));
    let mut views = vec![front];
    let mut decoy = side;
    while views.len() < 4 {
        if !views.contains(&decoy) {
            views.push(decoy);
        }
        decoy = front;
        decoy[random.below(3)] = 1 + random.below(3);
    }
    random.shuffle(&mut views);
    let drawn = |view: &[usize; 3]| {
        [3, 2, 1]
            .map(|level| view.iter().map(|&height| if height >= level { '■' } else { '·' }).collect::<String>())
            .join("\n")
    };
    Round {
        beside: Some(Board { columns: 3, cells: plan.iter().map(usize::to_string).collect() }),
        wanted: views.iter().position(|view| *view == front).into_iter().collect(),
        board: Board { columns: 4, cells: views.iter().map(drawn).collect() },
        ..Round::default()
    }
}
