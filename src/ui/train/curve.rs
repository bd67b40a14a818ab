//! The learning curve. Pointing at it tells a value, and a click goes there.

use crate::charts::curve::{Curve, CurvePoint};
use crate::engine::settings::Settings;
use crate::experiment::pages::{MOST_PINS, Pin, Pins};
use crate::text::log::changed_settings;
use crate::ui::prelude::*;

pub fn add_pin(lab: Lab, pin: Pin) -> Outcome {
    if lab.session.read_untracked().cover.sections.get::<Pins>().0.len() == MOST_PINS {
        return Err(fill(say::TOO_MANY_PINS, &[&MOST_PINS]).into());
    }
    lab.keep(|pins: &mut Pins| pins.0.extend((!pins.0.contains(&pin)).then_some(pin)));
    Ok(())
}

pub fn panel(lab: Lab) -> AnyView {
    let attempt = Memo::new(move |_| {
        lab.log.read().line(lab.log.read().attempt(lab.moment.read().position).start).map(|line| line.totals.position)
    });
    let curve = Memo::new(move |_| Same(Arc::new(Curve::new(&lab.log.read(), attempt.get().unwrap_or(0), lang()))));
    let hovered: RwSignal<Option<CurvePoint>> = RwSignal::new(None);
    let pins = lab.section::<Pins>();
    let figure = move |sheet: Sheet| {
        curve.read().figure(lab.moment.read().position, &pins.read().0, sheet.size, sheet.palette, lang())
    };
    let in_words = move |point: &CurvePoint| {
        let phrase = if curve.read().unit == say::PASSES { say::AT_PASS } else { say::AT_CORRECTION };
        fill(phrase, &[&point.place[0], &point.place[1]])
            + &point.mark.as_ref().map_or(String::new(), |mark| format!(" ({mark})"))
    };
    let point = move |pointer: Pointer, sheet: Sheet| {
        let under = |pixel| curve.read().nearest(figure(sheet).1.place(pixel)?[0]).cloned();
        match pointer {
            Pointer::Move(pixel) => hovered.set(under(pixel)),
            Pointer::Press(_) | Pointer::Leave => drop(hovered.try_set(None)),
            Pointer::Click(pixel) => drop(under(pixel).inspect(|point| lab.seek(point.position))),
        }
    };
    let describe = move || {
        let curve = curve.get();
        let ends: Vec<String> =
            [curve.points.first(), curve.points.last()].into_iter().flatten().map(in_words).collect();
        fill(say::CURVE_DESCRIPTION, &[&ends.join("; ")])
    };
    let chart = Chart {
        name: "curve",
        draw: Arc::new(move |sheet| Some(figure(sheet).0)),
        describe: Arc::new(describe),
        point: Arc::new(point),
    };
    let value = move || text("aside", hovered.get().as_ref().map(in_words).unwrap_or_default());
    let pin = move || {
        let (settings, end) =
            (lab.settings.get_untracked(), curve.read().points.last().map_or(0.0, |point| point.place[0]));
        let changes = changed_settings(&Settings { step: settings.step, ..Settings::default() }, &settings, lang());
        let label = format!(
            "h = {}{}{changes}",
            numbers::exact(settings.step, lang()),
            if changes.is_empty() { "" } else { "; " }
        );
        lab.report(if end > 0.0 { add_pin(lab, curve.read().pinned(label)) } else { Err(say::NOTHING_TO_PIN.into()) });
    };
    let pinning = move || {
        let unpin = || {
            Button::icon(Icon::CLOSE, tr(say::UNPIN_ALL))
                .class("small quiet")
                .on(move || lab.keep(|pins: &mut Pins| pins.0.clear()))
        };
        group(
            "tag",
            vec![
                Button::new(say::PIN).title(tr(say::PIN_HINT).into()).class("small").on(pin),
                when(!pins.read().0.is_empty(), unpin),
            ],
        )
    };
    crate::ui::widgets::panel(
        "curve-panel",
        say::LEARNING_CURVE,
        vec![live(value), live(pinning)],
        vec![chart.view(lab)],
    )
}
