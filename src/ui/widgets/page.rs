//! The parts that the pages of every tab are made of.

use std::ops::RangeInclusive;

use crate::engine::table::Table;
use crate::experiment::view::Tab;
use crate::text::presets::Preset;
use crate::text::{Grid, Phrase};
use crate::ui::prelude::*;

/// A page: what it shows, presets that show it well, and its content.
pub fn page(lab: Lab, intro: Phrase, presets: &[&str], content: Vec<AnyView>) -> AnyView {
    let button = |preset: &'static Preset| {
        Button::named(tr(preset.title).into()).class("small").on(move || lab.spawn(lab.try_preset(preset)))
    };
    let buttons = presets.iter().filter_map(|key| Preset::find(key)).map(button);
    // Opening a preset would leave a teacher's task.
    let offer = when(!presets.is_empty() && !lab.session.read_untracked().cover.rules.is_task, || {
        group("actions", [text("note", tr(say::TRY_ON))].into_iter().chain(buttons).collect())
    });
    let home = move || text("note", fill(say::KEPT_WITH, &[&lab.session.read().cover.name]));
    let home = when([Tab::Knowledge, Tab::Rules].contains(&lab.view.read_untracked().tab), || live(home));
    group("page", [group("lead", vec![text("", tr(intro)), offer, home])].into_iter().chain(content).collect())
}

pub fn card(title: Phrase, body: Vec<AnyView>) -> AnyView {
    panel("card", title, Vec::new(), body)
}

pub fn titles(phrases: &[Phrase]) -> Vec<AnyView> {
    phrases.iter().map(|phrase| text("", tr(*phrase))).collect()
}

pub fn grid(label: Phrase, grid: Grid) -> AnyView {
    grid_with(label, grid, &|_, _| ())
}

/// `amend` may replace a row's cells, or add one.
pub fn grid_with(label: Phrase, Grid { head, rows }: Grid, amend: &dyn Fn(usize, &mut Vec<AnyView>)) -> AnyView {
    let cells = |words: Vec<String>| words.into_iter().map(|own| text("", own)).collect::<Vec<AnyView>>();
    let (mut head, mut rows): (Vec<AnyView>, Vec<Vec<AnyView>>) = (cells(head), rows.into_iter().map(cells).collect());
    rows.iter_mut().enumerate().for_each(|(row, cells)| amend(row, cells));
    if rows.first().is_some_and(|row| row.len() > head.len()) {
        head.push(text("unseen", tr(say::RESULT)));
    }
    table("plain", tr(label), head, rows)
}

/// The experiment's one seed.
pub fn seed_field(lab: Lab) -> AnyView {
    let set = move |seed: f64| lab.report(lab.set(|settings| settings.seed = seed as u32));
    number_field(lab, say::SEED, 0.0..=u32::MAX.into(), move || lab.settings.get().seed.into(), set)
}

/// A bar of this share of its full length, with its value.
pub fn bar(share: f64, value: String) -> AnyView {
    view! { <span class="bar" style=format!("--share:{}%", (share.clamp(0.0, 1.0) * 100.0) as u32)>{value}</span> }
        .into_any()
}

/// A mark if it is the chosen one, and otherwise a button that chooses it.
pub fn chooser(is_chosen: bool, name: &str, choose: impl Fn() + Send + Sync + 'static) -> AnyView {
    match is_chosen {
        true => text("good strong", tr(say::CHOSEN)),
        false => Button::new(say::CHOOSE).title(fill(say::SPLIT_BY, &[&name])).class("small").on(choose),
    }
}

/// Buttons that move an item of a list up and down. `shift` gets its new place.
pub fn movers(name: &str, at: usize, count: usize, shift: impl Fn(usize) + Copy + Send + Sync + 'static) -> AnyView {
    let mover = |(icon, title, place): (Icon, Phrase, usize)| {
        Button::icon(icon, fill(title, &[&name]))
            .class("small quiet")
            .enabled(move || place < count)
            .on(move || shift(place))
    };
    Vec::from([(Icon::UP, say::MOVE_UP, at.wrapping_sub(1)), (Icon::DOWN, say::MOVE_DOWN, at + 1)].map(mover))
        .into_any()
}

pub fn right_or_wrong(is_right: bool) -> AnyView {
    if is_right { text("good", tr(say::RIGHT)) } else { text("bad", tr(say::WRONG)) }
}

pub fn class_choice(
    label: Phrase,
    table: &Table,
    chosen: usize,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    labelled(
        tr(label),
        choice(tr(label), table.classes.iter().map(|class| class.name.clone()).collect(), chosen, choose),
    )
}

/// A labelled field for a number in a range. A range of whole numbers takes only whole ones.
pub fn number_field(
    lab: Lab,
    label: Phrase,
    range: RangeInclusive<f64>,
    value: impl Fn() -> f64 + Send + Sync + 'static,
    set: impl Fn(f64) + Send + Sync + 'static,
) -> AnyView {
    let is_whole = range.start().fract() == 0.0 && *range.end() > 1.0;
    let commit = move |typed: &str| {
        let [least, most] = [range.start(), range.end()].map(|end| numbers::exact(*end, lang()));
        let number =
            numbers::parse(typed).filter(|number| range.contains(number) && (!is_whole || number.fract() == 0.0));
        set(number.ok_or_else(|| {
            fill(if is_whole { say::NEEDS_WHOLE_IN } else { say::NEEDS_NUMBER_IN }, &[&least, &most])
        })?);
        Ok(())
    };
    labelled(tr(label), Field::new(label).numeric().bind(lab, move || numbers::exact(value(), lang()), commit))
}

pub fn slider(
    label: Phrase,
    [least, most]: [i32; 2],
    value: Arc<dyn Fn() -> f64 + Send + Sync>,
    set: Arc<dyn Fn(f64) + Send + Sync>,
) -> AnyView {
    let on_input = move |event: web_sys::Event| set(event_target_value(&event).parse().unwrap_or(0.0));
    labelled(tr(label), view! { <input type="range" min=least.to_string() max=most.to_string() prop:value=move || value().to_string() on:input=on_input /> }.into_any())
}

/// `counts` go by true class, then by verdict, with "not recognised" last.
pub fn confusion_table(classes: &Table, counts: &[Vec<u32>]) -> AnyView {
    let verdicts = (0..counts.len()).map(Some).chain([None]).map(|class| class_tag(classes, class));
    let row = |(class, counts): (usize, &Vec<u32>)| {
        let cell = |(verdict, &count): (usize, &u32)| match count {
            0 => text("note", "·"),
            _ => text(if verdict == class { "count good" } else { "count bad" }, count.to_string()),
        };
        [class_tag(classes, Some(class))].into_iter().chain(counts.iter().enumerate().map(cell)).collect()
    };
    let headings = [text("unseen", tr(say::CLASS))].into_iter().chain(verdicts).collect();
    table("square", tr(say::CONFUSION), headings, counts.iter().enumerate().map(row).collect())
}
