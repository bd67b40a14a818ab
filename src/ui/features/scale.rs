//! A scale's values with their words in each code, ordered by dragging or by buttons.

use crate::engine::coding::words::{Code, hamming};
use crate::engine::table::Feature;
use crate::experiment::features::WordsSetup;
use crate::ui::prelude::*;

/// `is_own` is false for a scale that is only on show.
pub fn view(lab: Lab, scale: Memo<(Feature, bool)>, from: Memo<usize>) -> AnyView {
    // The value in hand, and the place that it is over.
    let dragged: RwSignal<Option<[usize; 2]>> = RwSignal::new(None);
    let shift = move |[value, place]: [usize; 2]| {
        let (feature, _) = scale.get_untracked();
        let mut order: Vec<usize> = (0..feature.values.len()).filter(|own| *own != value).collect();
        order.insert(place, value);
        lab.report(lab.edit(|table| {
            table.feature_index(feature.id).inspect(|&index| table.arrange_values(index, &order));
            Ok(())
        }));
    };
    let row = move |rank: usize| {
        let (feature, is_own) = scale.get();
        let (name, count) = (&feature.values[rank], feature.values.len());
        let grab = move |event: web_sys::PointerEvent| {
            // A finger's events would otherwise all stay with the handle.
            let _ = event_target::<web_sys::Element>(&event).release_pointer_capture(event.pointer_id());
            event.prevent_default();
            dragged.set(Some([rank; 2]));
        };
        let handles = when(is_own, || {
            let handle = view! { <span class="handle" aria-hidden="true" on:pointerdown=grab>"⠿"</span> }.into_any();
            vec![handle, movers(name, rank, count, move |place| shift([rank, place]))].into_any()
        });
        let choose = move || lab.keep(|setup: &mut WordsSetup| (setup.value, setup.flipped) = (rank, Vec::new()));
        let name = group(
            "tag",
            vec![handles, Button::named(name.clone()).class("link").current(rank == from.get()).on(choose)],
        );
        let coded = |code: Code| {
            let book = code.for_values(count);
            let distance = hamming(book.word(rank), book.word(from.get()));
            let class = if distance as usize == rank.abs_diff(from.get()) { "note" } else { "bad strong" };
            view! { <td>{group("tag", vec![text("bits", numbers::bits(book.word(rank), book.bits)), text(class, distance.to_string())])}</td> }.into_any()
        };
        let class = move || {
            dragged
                .get()
                .and_then(|[value, place]| (value == rank).then_some("dragged").or((place == rank).then_some("target")))
        };
        let enter = move |_| dragged.update(|dragged| dragged.iter_mut().for_each(|[_, place]| *place = rank));
        let cells: Vec<AnyView> = Code::ALL.map(coded).into();
        view! { <tr class=class on:pointerenter=enter><th scope="row">{name}</th><td>{rank.abs_diff(from.get()).to_string()}</td>{cells}</tr> }.into_any()
    };
    let headings = [say::VALUE, say::SEMANTIC_DISTANCE].into_iter().chain(Code::ALL.map(labels::code));
    let headings: Vec<AnyView> = headings.map(|title| view! { <th scope="col">{tr(title)}</th> }.into_any()).collect();
    let drop = move |_| dragged.try_update(Option::take).flatten().into_iter().for_each(shift);
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=tr(say::SEMANTIC_SCALE) on:pointerup=drop on:pointerleave=move |_| dragged.set(None)>
            <table class="plain scale">
                <thead><tr>{headings}</tr></thead>
                <tbody>{live(move || (0..scale.with(|scale| scale.0.values.len())).map(row).collect::<Vec<AnyView>>().into_any())}</tbody>
            </table>
        </div>
    }
    .into_any()
}
