//! Distances between the classes in the data and in the matrix, side by side.

use crate::charts::distances::{self, Newcomer};
use crate::engine::geometry::distances::{Layout, class_means, distance};
use crate::engine::table::Table;
use crate::experiment::view::Tab;
use crate::text::Phrase;
use crate::ui::prelude::*;
use crate::ui::train::{Examined, controls, untrainable};

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let (lesson, examined, with_object) = (lab.lesson(), Examined::memo(lab, true), RwSignal::new(true));
        let means = Memo::new(move |_| class_means(&lesson.get().0.linear().examples()));
        let world = Memo::new(move |_| Layout::of_vectors(&means.read()));
        let mind = Memo::new(move |_| {
            let matrix = &lab.moment.read().matrix;
            Layout::of_vectors(&(0..matrix.classes()).map(|class| matrix.column(class)).collect::<Vec<Vec<f64>>>())
        });
        let object = Memo::new(move |_| with_object.get().then(|| examined.get().1));
        let placed = Memo::new(move |_| {
            let object = object.get()?;
            let radii: Vec<f64> = means.read().iter().map(|mean| distance(mean, &object.inputs)).collect();
            let (place, residual) = world.read().locate(&radii);
            Some(Same(Arc::new((Newcomer { name: object.name, radii, place }, residual))))
        });
        let about_object = move || {
            let words = placed.get().map(|placed| {
                let ((newcomer, residual), table) = (&*placed.0, lesson.read().table.clone());
                let radii = newcomer
                    .radii
                    .iter()
                    .zip(&table.classes)
                    .map(|(radius, class)| format!("{} {}", class.name, numbers::brief(*radius, lang())));
                let radii = labels::list(radii.take(12).collect(), table.classes.len(), lang());
                let [u, v, residual_text] =
                    [newcomer.place[0], newcomer.place[1], *residual].map(|value| numbers::rounded(value, 3, lang()));
                let ending = if *residual < 1e-4 {
                    tr(say::CIRCLES_MEET).into()
                } else {
                    fill(say::CIRCLES_MISS, &[&u, &v, &residual_text])
                };
                note(format!("{} {ending}", fill(say::OBJECT_DISTANCES, &[&newcomer.name, &radii])))
            });
            let change = Button::new(say::CHANGE_OBJECT).class("small").on(move || lab.go(Tab::Examine));
            vec![
                group(
                    "actions",
                    vec![check(tr(say::PLACE_OBJECT), with_object.get(), move |on| with_object.set(on)), change],
                ),
                words.into_any(),
            ]
            .into_any()
        };
        let side = |name: &'static str, title: Phrase, layout: Memo<Layout>, has_object: bool, remark: AnyView| {
            let draw = move |sheet: Sheet| {
                let names: Vec<String> = lesson.read().table.classes.iter().map(|class| class.name.clone()).collect();
                let placed = placed.get().filter(|_| has_object);
                Some(distances::figure(
                    &layout.read(),
                    &names,
                    placed.as_ref().map(|placed| &placed.0.0),
                    sheet.size,
                    sheet.palette,
                    lang(),
                ))
            };
            let chart = Chart::still(name, fill(say::DISTANCE_MAP, &[&tr(title)]), draw).view(lab);
            card(
                title,
                vec![
                    chart,
                    live(move || dimensions(&layout.read())),
                    remark,
                    live(move || distance_table(title, &lesson.read().table, &layout.read())),
                ],
            )
        };
        let cards = vec![
            side("world", say::THE_WORLD, world, true, live(about_object)),
            side("mind", say::THE_MIND, mind, false, note(tr(say::NOT_SIMILAR))),
        ];
        page(lab, say::WORLD_INTRO, &["birds"], vec![controls::bar(lab), group("cards", cards)])
    })
}

fn dimensions(layout: &Layout) -> AnyView {
    let remarks = [(layout.dimensions > 2, say::MAP_IS_FLATTENED), (!layout.is_euclidean, say::NOT_EUCLIDEAN)];
    let remarks = remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| String::from(tr(remark)));
    text(
        "strong",
        [fill(say::NEEDS_DIMENSIONS, &[&layout.dimensions])]
            .into_iter()
            .chain(remarks)
            .collect::<Vec<String>>()
            .join(" "),
    )
}

fn distance_table(title: Phrase, classes: &Table, layout: &Layout) -> AnyView {
    let tags = || (0..layout.distances.len()).map(|class| class_tag(classes, Some(class)));
    let row = |(tag, distances): (AnyView, &Vec<f64>)| {
        [tag].into_iter().chain(distances.iter().map(|&own| text("", numbers::brief(own, lang())))).collect()
    };
    table(
        "square",
        tr(title),
        [text("unseen", tr(say::CLASS))].into_iter().chain(tags()).collect(),
        tags().zip(&layout.distances).map(row).collect(),
    )
}
