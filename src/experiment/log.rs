//! The history as a list of lines, for the training log and the learning curve.

use super::history::{Chapter, Event, History, Totals};
use crate::engine::run::DETAILED_ROWS;
use crate::engine::trace::{Detail, Outcome, Trace};

pub enum Entry<'a> {
    /// The chapter's own event: anything but training.
    Command,
    Correction {
        detail: &'a Detail,
        by_hand: bool,
    },
    /// One pass over a large table.
    Pass {
        corrections: u32,
    },
    End(&'a Trace, Outcome),
}

pub struct Line<'a> {
    pub entry: Entry<'a>,
    pub chapter: &'a Chapter,
    pub previous: &'a Chapter,
    pub totals: Totals,
    pub errors: u32,
}

/// Finds any line at once, however many there are.
pub struct Log {
    history: History,
    /// For each chapter from the opening on, how many lines there are up to its end.
    ends: Vec<usize>,
}

impl Log {
    pub fn new(history: &History) -> Log {
        let mut lines: usize = 0;
        let ends = history.chapters()[history.opening()..].iter().map(|chapter| {
            lines += chapter.trace().map_or(1, |trace| trace.points.len() + usize::from(trace.outcome.is_some()));
            lines
        });
        Log { ends: ends.collect(), history: history.clone().shelved() }
    }

    pub fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The index of each chapter's last line.
    pub fn chapter_ends(&self) -> impl Iterator<Item = usize> + '_ {
        self.ends.iter().map(|end| end - 1)
    }

    pub fn line(&self, index: usize) -> Option<Line<'_>> {
        let within = self.ends.partition_point(|&end| end <= index);
        let at = self.history.opening() + within;
        let chapters = self.history.chapters();
        let (chapter, previous) = (&**chapters.get(at)?, &*chapters[at.saturating_sub(1)]);
        let errors = chapter.stage.verdicts.errors;
        let mut line = Line { entry: Entry::Command, chapter, previous, totals: chapter.totals, errors };
        match &chapter.event {
            Event::Taught(detail) => line.entry = Entry::Correction { detail, by_hand: true },
            Event::Ran(trace) => {
                let nth = index - self.ends[within - 1];
                let Some(point) = trace.points.get(nth) else {
                    return Some(Line { entry: Entry::End(trace, trace.outcome?), ..line });
                };
                let earlier = nth.checked_sub(1).map_or(0, |before| trace.points[before].corrections);
                line.entry = match &point.detail {
                    Some(detail) => Entry::Correction { detail, by_hand: false },
                    None => Entry::Pass { corrections: point.corrections - earlier },
                };
                line.errors = point.errors;
                line.totals = Totals {
                    position: previous.totals.position + point.corrections,
                    corrections: previous.totals.corrections + point.corrections,
                    passes: previous.totals.passes + point.pass,
                };
            }
            _ => {}
        }
        Some(line)
    }

    /// The index of the first line that reaches a position.
    pub fn index_at(&self, position: u32) -> usize {
        let (mut low, mut high) = (0, self.count() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if self.line(middle).is_some_and(|line| line.totals.position < position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    /// The indices of the lines from the reset before a position to the reset after it.
    pub fn attempt(&self, position: u32) -> std::ops::Range<usize> {
        let chapters = &self.history.chapters()[self.history.opening()..];
        let at = self.history.chapter_at(position) - self.history.opening();
        let is_reset = |&index: &usize| matches!(chapters[index].event, Event::Reset);
        let first_line = |index: usize| self.ends[index] - 1;
        (0..=at).rfind(is_reset).map_or(0, first_line)
            ..(at + 1..chapters.len()).find(is_reset).map_or(self.count(), first_line)
    }

    /// Whether the curve counts passes instead of corrections.
    pub fn counts_passes(&self) -> bool {
        self.history.table().rows.len() > DETAILED_ROWS
    }
}
