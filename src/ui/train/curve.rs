//! The learning curve. Pointing at it tells a value, and a click goes there.

use crate::charts::curve::{Curve, CurvePoint};
use crate::ui::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let attempt = Memo::new(move |_| {
        lab.log.read().line(lab.log.read().attempt(lab.moment.read().position).start).map(|line| line.totals.position)
    });
    let curve = Memo::new(move |_| Same(Arc::new(Curve::new(&lab.log.read(), attempt.get().unwrap_or(0), lang()))));
    let hovered: RwSignal<Option<CurvePoint>> = RwSignal::new(None);
    let figure = move |sheet: Sheet| curve.read().figure(lab.moment.read().position, sheet.size, sheet.palette, lang());
    let in_words = move |point: &CurvePoint| {
        let phrase = if curve.read().unit == say::PASSES { say::AT_PASS } else { say::AT_CORRECTION };
        fill(phrase, &[&point.place[0], &point.place[1]])
            + &point.mark.as_ref().map_or(String::new(), |mark| format!(" ({mark})"))
    };
    let point = move |pointer: Pointer, sheet: Sheet| {
        let under = |pixel| curve.read().nearest(figure(sheet).1.place(pixel)?[0]).cloned();
        match pointer {
            Pointer::Move(pixel) => hovered.set(under(pixel)),
            Pointer::Leave => drop(hovered.try_set(None)),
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
    crate::ui::widgets::panel("curve-panel", say::LEARNING_CURVE, vec![live(value)], vec![chart.view(lab)])
}
