//! The decision regions, with what the picture gets wrong said under it.

use super::{Examined, plane};
use crate::charts::figure::{Figure, Pixel};
use crate::charts::frame::Frame;
use crate::charts::map::Map;
use crate::charts::scatter::{Scatter, Spot};
use crate::engine::cell::Cell;
use crate::engine::coding::Input;
use crate::engine::demons::Classifier;
use crate::engine::plane::Place;
use crate::engine::plane::choice::PlaneChoice;
use crate::experiment::moment::Moment;
use crate::experiment::view::Subject;
use crate::text::Phrase;
use crate::ui::prelude::*;

/// How near, in pixels, the pointer must be to a point to mean it.
const REACH: f64 = 11.0;

/// Draws more over a map.
pub type Overlay = Arc<dyn Fn(&Map, &mut Figure, &Frame) + Send + Sync>;

/// Makes the map, given the rows on the chosen plane.
pub type Cartographer = Arc<dyn Fn(Arc<Scatter>) -> Option<Map> + Send + Sync>;

impl Examined {
    /// A learner's regions, with this row or object marked.
    pub fn on_map(&self, scatter: Arc<Scatter>, classifier: Arc<dyn Classifier>) -> Map {
        Map::new(scatter, classifier, Some((&self.inputs, self.row.is_none().then(|| self.name.clone()))))
    }
}

pub fn panel(lab: Lab, examined: Memo<(Arc<Moment>, Examined)>) -> AnyView {
    let regions =
        move |scatter| Some(examined.with(|(moment, examined)| examined.on_map(scatter, moment.classifier())));
    panel_for(lab, say::REGIONS, Arc::new(regions), Arc::new(|_, _, _| ()))
}

pub fn panel_for(lab: Lab, title: Phrase, regions: Cartographer, overlay: Overlay) -> AnyView {
    let (best, scatter) = plane::memos(lab);
    let zero_lines = lab.watch(|view| view.zero_lines);
    let map: Memo<Option<Same<Map>>> =
        Memo::new(move |_| Some(Same(Arc::new(Map { zero_lines: zero_lines.get(), ..regions(scatter.get()?.0)? }))));
    let (hovered, new_class): (RwSignal<String>, RwSignal<usize>) = (RwSignal::new(String::new()), RwSignal::new(0));
    let draw = move |sheet: Sheet| {
        let map = map.get()?;
        let mut figure = map.figure(sheet.size, sheet.palette, lang());
        overlay(&map, &mut figure, &map.frame(sheet.size, lang()));
        if sheet.export {
            figure.add_legend(map.table().classes.iter().map(|class| class.name.as_str()));
        }
        Some(figure)
    };
    let point = move |pointer: Pointer, sheet: Sheet| {
        let Some(map) = map.try_get().flatten() else { return };
        let frame = map.frame(sheet.size, lang());
        let spot_at = |[x, y]: Pixel| {
            let distance = |spot: &Spot| (frame.pixel(spot.place)[0] - x).hypot(frame.pixel(spot.place)[1] - y);
            map.scatter
                .spots
                .iter()
                .filter(|spot| distance(spot) < REACH)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let table = map.table();
        match pointer {
            Pointer::Press(_) | Pointer::Leave => hovered.set(String::new()),
            Pointer::Move(pixel) => hovered.set(match (spot_at(pixel), frame.place(pixel)) {
                (Some(spot), _) => labels::rows(table, spot.rows.iter().copied(), spot.rows.len(), lang()),
                (None, Some(place)) => labels::verdict(table, map.slice.winner_at(place), lang()),
                (None, None) => String::new(),
            }),
            Pointer::Click(pixel) => match (spot_at(pixel), frame.place(pixel)) {
                (Some(spot), _) => lab.look(|view| view.subject = Subject::Row(table.rows[spot.rows[0]].id)),
                (None, Some(place)) if takes_points(&map) => {
                    lab.report(add_point(lab, &map, place, new_class.get_untracked()))
                }
                (None, _) => {}
            },
        }
    };
    let describe = move || map.get().map(|map| description(&map)).unwrap_or_default();
    let chart = Chart { name: "regions", draw: Arc::new(draw), describe: Arc::new(describe), point: Arc::new(point) };
    let caveats = Memo::new(move |_| map.get().map(|map| caveats(&map)).unwrap_or_default());
    let addable = Memo::new(move |_| {
        map.get().filter(|map| takes_points(map)).map(|_| lab.table.get()).filter(|table| !table.classes.is_empty())
    });
    let adding = move || {
        let Some(table) = addable.get() else { return ().into_any() };
        let names = table.classes.iter().map(|class| class.name.clone()).collect();
        labelled(
            tr(say::CLICK_ADDS),
            choice(tr(say::CLICK_ADDS), names, new_class.get_untracked(), move |class| new_class.set(class)),
        )
    };
    let below = vec![live(adding), live(move || note(caveats.get())), plane::controls(lab, best, scatter)];
    crate::ui::widgets::panel(
        "map-panel",
        title,
        vec![live(move || text("aside", hovered.get()))],
        vec![chart.view(lab), group("below", below)],
    )
}

/// Whether the picture shows the table's only two features, so that a place on it is a whole row.
fn takes_points(map: &Map) -> bool {
    let inputs = &map.scatter.lesson.coding.inputs;
    let is_measured = |input: &usize| matches!(inputs[*input], Input::Number { .. } | Input::Degree { .. });
    map.scatter.lesson.coding.free_inputs() == 2
        && matches!(&map.scatter.choice, PlaneChoice::Inputs { axes, .. } if axes[0] != axes[1] && axes.iter().all(is_measured))
}

fn add_point(lab: Lab, map: &Map, place: Place, class: usize) -> Outcome {
    let (shown, inputs) = (map.table(), map.scatter.plane.inputs_at(place));
    lab.edit(|table| {
        let row = table.add_blank_row((class < table.classes.len()).then_some(class));
        for (&input, &value) in map.scatter.lesson.coding.inputs.iter().zip(&inputs) {
            let Some(feature) = input.feature().and_then(|feature| table.feature_index(shown.features[feature].id))
            else {
                continue;
            };
            let value = if matches!(input, Input::Degree { .. }) {
                value.clamp(0.0, 1.0)
            } else {
                input.scale().original(value)
            };
            table.set_cell(row, feature, Cell::of(numbers::to_hundredth_of(input.scale().span, value)));
        }
        Ok(())
    })
}

/// Where the picture departs from the truth.
fn caveats(map: &Map) -> String {
    let (table, scatter): (_, &Scatter) = (map.table(), &map.scatter);
    let mut sentences: Vec<String> = Vec::new();
    if scatter.shown < table.rows.len() {
        sentences.push(fill(say::SAMPLED, &[&scatter.shown, &numbers::count(table.rows.len(), lang())]));
    }
    let misplaced = &map.misplaced;
    let object = map.focus.as_ref().filter(|focus| focus.misplaced).and_then(|focus| focus.name.clone());
    let total = misplaced.len() + usize::from(object.is_some());
    if total > 0 {
        let names =
            object.into_iter().chain(misplaced.iter().map(|&row| labels::row(table, row, lang()))).take(2).collect();
        sentences.push(fill(say::MISPLACED, &[&labels::list(names, total, lang())]));
    }
    let absent = map.absent();
    if map.regions.pieces.iter().any(|region| region.class.is_none()) {
        sentences.push(tr(say::HATCHED).into());
    }
    if !absent.is_empty() && absent.len() < table.classes.len() {
        let names = absent.iter().take(12).map(|&class| table.classes[class].name.clone()).collect();
        sentences.push(fill(say::ABSENT, &[&labels::list(names, absent.len(), lang())]));
    }
    sentences.join(" ")
}

fn description(map: &Map) -> String {
    let table = map.table();
    let is_present = |class: &Option<usize>| map.regions.pieces.iter().any(|piece| piece.class == *class);
    let regions: Vec<String> = (0..table.classes.len())
        .map(Some)
        .chain([None])
        .filter(is_present)
        .map(|class| labels::verdict(table, class, lang()))
        .collect();
    fill(say::MAP_DESCRIPTION, &[&map.scatter.axes[0].title, &map.scatter.axes[1].title, &regions.join(", ")])
}
