//! Training on the transport bar, with the step h and Normalise beside it.

use std::pin::Pin;

use crate::engine::refusal::Refusal;
use crate::engine::run::DETAILED_ROWS;
use crate::experiment::history::History;
use crate::ui::prelude::*;

/// On a large table one correction shows nothing, so Play takes a correction for every so many rows at a time.
const ROWS_PER_PLAYED_CORRECTION: usize = 20;

struct Training(Lab);

impl Stepper for Training {
    fn position(&self) -> u32 {
        self.0.moment.read().position
    }

    fn end(&self) -> u32 {
        self.0.end()
    }

    fn caption(&self) -> String {
        let (moment, log) = (self.0.moment.get(), self.0.log.get());
        let total = log.line(log.attempt(moment.position).end - 1).map_or(0, |line| line.totals.corrections);
        let [done, total] = [moment.corrections, total].map(|count| numbers::count(count as usize, lang()));
        fill(say::CORRECTION_OF, &[&done, &total])
    }

    fn seek(&self, position: u32) {
        self.0.seek(position);
    }

    fn step(&self, played: Option<u32>) -> Pin<Box<dyn Future<Output = Outcome<bool>>>> {
        let (lab, position, end) = untrack(|| (self.0, self.position(), self.end()));
        let rows = lab.table.read_untracked().rows.len();
        let stride =
            if played.is_some() && rows > DETAILED_ROWS { (rows / ROWS_PER_PLAYED_CORRECTION) as u32 } else { 1 };
        Box::pin(async move {
            if position < end {
                lab.seek(position.saturating_add(stride));
                return Ok(position + stride < end || !has_ended(&untrack(|| lab.history())));
            }
            let is_running = untrack(|| lab.history()).last().trace().is_some_and(|trace| trace.outcome.is_none());
            if !lab.train(Some(stride), played > Some(0) && is_running).await? {
                lab.tell(tr(say::NOTHING_TO_CORRECT));
            }
            Ok(!has_ended(&untrack(|| lab.history())))
        })
    }

    fn finish(&self) {
        let lab = self.0;
        // From the past of a finished run, this only goes to its end.
        if untrack(|| self.position() < self.end() && has_ended(&lab.history())) {
            return lab.seek(u32::MAX);
        }
        lab.spawn(async move {
            if !lab.train(None, false).await? {
                lab.tell(tr(say::NOTHING_TO_CORRECT));
            }
            Ok(())
        });
    }

    fn reset(&self) {
        self.0.report(self.0.act(History::reset));
    }
}

fn has_ended(history: &History) -> bool {
    history.last().trace().map_or(history.stage().verdicts.errors == 0, |trace| trace.outcome.is_some())
}

pub fn bar(lab: Lab) -> AnyView {
    let step = Field::new(say::STEP_H).numeric().bind(
        lab,
        move || numbers::exact(lab.settings.get().step, lang()),
        move |text| {
            let step = numbers::parse(text).ok_or(Refusal::StepOutOfRange)?;
            lab.set(|settings| settings.step = step)
        },
    );
    let extras = vec![
        labelled("h", step),
        Button::new(say::NORMALISE)
            .key('N')
            .title(tr(say::NORMALISE_HINT).into())
            .on(move || lab.report(lab.act(History::normalise))),
        Button::new(say::SETTINGS).with(Icon::SETTINGS).class("wordless").on(move || lab.show(Dialog::Settings)),
    ];
    transport(lab, Arc::new(Training(lab)), say::TRAIN_TO_END, extras)
}

/// For views that mean nothing without a trained matrix.
pub fn untrained_banner(lab: Lab) -> AnyView {
    let is_taught = Memo::new(move |_| lab.moment.read().chapter.stage.is_taught());
    let train = move || Button::new(say::TRAIN_TO_END).class("small primary").on(move || Training(lab).finish());
    live(move || when(!is_taught.get(), || group("banner", vec![text("", tr(say::UNTRAINED)), train()])))
}
