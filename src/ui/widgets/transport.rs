//! The transport bar, for everything that goes step by step: reset, back, step, play, to the end, and a scrubber.

use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;

use super::{Button, Icon, choice, group, live, text};
use crate::platform::browser;
use crate::text::{Phrase, say};
use crate::ui::lab::{Lab, Outcome};
use crate::ui::words::{fill, tr};

/// Steps a second.
const SPEEDS: [i32; 4] = [1, 3, 10, 60];

pub trait Stepper: Send + Sync {
    fn position(&self) -> u32;
    fn end(&self) -> u32;
    /// The position in words.
    fn caption(&self) -> String;
    fn seek(&self, position: u32);
    /// Goes one step on, and tells whether there are more. `played` counts the steps of this Play before it.
    fn step(&self, played: Option<u32>) -> Pin<Box<dyn Future<Output = Outcome<bool>>>>;
    fn finish(&self);
    fn reset(&self);
}

async fn play(lab: Lab, stepper: Arc<dyn Stepper>, is_current: impl Fn() -> bool) -> Outcome {
    let mut played: u32 = 0;
    while is_current() {
        let began = browser::now();
        let more = stepper.step(Some(played)).await;
        if more != Ok(true) {
            lab.playing.set(false);
            return more.map(drop);
        }
        played += 1;
        // A slow step still leaves the page as much time again to answer in.
        let spent = (browser::now() - began) as i32;
        browser::pause((1000 / SPEEDS[lab.speed.get_untracked()] - spent).max(spent)).await;
    }
    Ok(())
}

pub fn transport(lab: Lab, stepper: Arc<dyn Stepper>, finish: Phrase, extras: Vec<AnyView>) -> AnyView {
    // Each Play has a number, so that a quick Pause and Play does not leave two running.
    let plays = StoredValue::new(0_u32);
    on_cleanup(move || lab.playing.set(false));
    let pausing = |action: fn(Lab, &Arc<dyn Stepper>)| {
        let stepper = stepper.clone();
        move || {
            lab.playing.set(false);
            action(lab, &stepper);
        }
    };
    let played = stepper.clone();
    let play_button = move || {
        let (stepper, playing) = (played.clone(), lab.playing.get());
        let button =
            if playing { Button::new(say::PAUSE).with(Icon::PAUSE) } else { Button::new(say::PLAY).with(Icon::PLAY) };
        button.class("play").key('P').on(move || {
            let Some(number) = plays.try_update_value(|plays| std::mem::replace(plays, *plays + 1) + 1) else { return };
            lab.playing.set(!playing);
            browser::reveal_picture();
            lab.spawn(play(lab, stepper.clone(), move || {
                lab.playing.get_untracked() && plays.try_get_value() == Some(number)
            }));
        })
    };
    let speeds = SPEEDS.iter().map(|speed| fill(say::PER_SECOND, &[speed])).collect();
    let [at, end, caption, spoken, seek] = std::array::from_fn(|_| stepper.clone());
    let range = NodeRef::<leptos::html::Input>::new();
    let scrubber = view! {
        <input type="range" node_ref=range min="0" aria-label=tr(say::HISTORY) aria-valuetext=move || spoken.caption()
            on:input=move |event| {
                lab.playing.set(false);
                seek.seek(event_target_value(&event).parse().unwrap_or(0));
            } />
    };
    // The range must know its end before its value, or it would clamp the value; so one effect sets both.
    Effect::new(move || {
        if let Some(range) = range.get() {
            range.set_max(&end.end().to_string());
            range.set_value_as_number(f64::from(end.position()));
        }
    });
    let controls = vec![
        Button::icon(Icon::RESET, tr(say::RESET)).key('R').on(pausing(|_, stepper| stepper.reset())),
        Button::icon(Icon::BACK, tr(say::BACK))
            .key('B')
            .enabled(move || at.position() > 0)
            .on(pausing(|_, stepper| stepper.seek(stepper.position().saturating_sub(1)))),
        Button::new(say::STEP).with(Icon::NEXT).class("primary").key('S').on(pausing(|lab, stepper| {
            browser::reveal_picture();
            let step = stepper.step(None);
            lab.spawn(async { step.await.map(drop) });
        })),
        live(play_button),
        choice(tr(say::SPEED), speeds, lab.speed.get_untracked(), move |speed| lab.speed.set(speed)),
        Button::new(finish).with(Icon::END).class("finish").key('T').on(pausing(|_, stepper| stepper.finish())),
    ];
    let scrubber = vec![scrubber.into_any(), live(move || text("caption", caption.caption()))];
    view! {
        <div class="transport" role="group" aria-label=tr(say::TRANSPORT)>
            {group("drive", vec![group("buttons", controls), group("scrubber", scrubber)])}
            {group("extras", extras)}
        </div>
    }
    .into_any()
}
