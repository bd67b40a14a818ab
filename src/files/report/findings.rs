//! The report's account of what training gave: predictions, the model, its geometry and its errors.

use std::sync::Arc;

use super::Writer;
use super::training::{demons, figures, matrix_table};
use crate::charts::curve::Curve;
use crate::charts::map::Map;
use crate::charts::palette::Palette;
use crate::charts::scatter::Scatter;
use crate::charts::studies;
use crate::engine::analysis::diagnosis::Diagnosis;
use crate::engine::analysis::study::{PASS_LIMIT, Study};
use crate::experiment::assignment;
use crate::experiment::history::History;
use crate::experiment::log::{Entry, Log};
use crate::experiment::pages::Pins;
use crate::experiment::sections::Sections;
use crate::experiment::view::View;
use crate::text::{findings, labels, numbers, say, sums, values};

const MOST_PREDICTIONS: usize = 3;
const MOST_IN_EQUATIONS: usize = 60;

pub fn predictions(writer: &mut Writer, history: &History) {
    let lang = writer.lang;
    writer.heading(say::REPORT_PREDICTION);
    if assignment::predictions(history).next().is_none() {
        writer.say(say::REPORT_NO_PREDICTION, &[]);
    }
    for (position, object) in assignment::predictions(history)
        .rev()
        .take(MOST_PREDICTIONS)
        .filter_map(|own| Some((own.position, own.object.as_ref()?)))
    {
        let moment = history.moment(position);
        let (table, name) =
            (moment.table(), if object.name.is_empty() { say::NEW_OBJECT.of(lang) } else { &object.name });
        let described = table
            .used_features()
            .map(|(_, feature)| format!("{} – {}", feature.name, values::text(feature, object.cell(feature), lang)));
        writer.say(
            say::REPORT_OBJECT,
            &[&name, &labels::list(described.take(40).collect(), table.used_features().count(), lang)],
        );
        demons(writer, &moment, name, &moment.lesson.coding.dense(&object.cells(table)));
        if let Some(guess) = object.guess.and_then(|id| table.class_index(id)) {
            writer.say(say::REPORT_GUESS, &[&table.classes[guess].name]);
        }
    }
}

pub fn model(writer: &mut Writer, history: &History) {
    let (lang, moment) = (writer.lang, history.moment(u32::MAX));
    let (inputs, figures) = (&moment.lesson.coding.inputs, figures(&moment, lang));
    writer.heading(say::REPORT_MODEL);
    matrix_table(writer, say::REPORT_FINAL_MATRIX.of(lang).into(), &moment, None);
    writer.say(say::REPORT_EQUATIONS, &[]);
    let shown = inputs.len().min(MOST_IN_EQUATIONS);
    for (index, class) in moment.table().classes.iter().enumerate() {
        let terms = sums::equation(&moment.matrix.column(index)[..shown], inputs, figures);
        writer.formula(format!(
            "{} ({}) = {terms}{}",
            sums::demon_symbol(index),
            class.name,
            if shown < inputs.len() { " + …" } else { "" }
        ));
    }
    let key = (0..shown.min(moment.lesson.coding.free_inputs()))
        .map(|input| format!("{} – {}", sums::symbol(input), sums::definition(&moment.lesson, inputs[input], lang)));
    writer.formula(format!("{} {}.", say::WHERE.of(lang), key.collect::<Vec<String>>().join("; ")));
}

impl Writer<'_> {
    pub fn map(&mut self, title: String, map: &Map) {
        let mut figure = map.figure(Writer::FIGURE, Palette::LIGHT, self.lang);
        figure.add_legend(map.table().classes.iter().map(|class| class.name.as_str()));
        self.figure(title, &figure);
    }
}

pub fn geometry(writer: &mut Writer, history: &History, view: &View) {
    let (lang, log) = (writer.lang, Log::new(history));
    writer.heading(say::GEOMETRY);
    writer.say(say::REPORT_GEOMETRY_TEXT, &[]);
    let (start, end) =
        (log.line(log.attempt(history.end()).start).map_or(0, |line| line.totals.position), history.end());
    let mut positions = vec![(start + 1).min(end), (start + 1 + end) / 2, end];
    positions.dedup();
    for moment in positions.into_iter().map(|position| history.moment(position)) {
        let chosen = view.plane.clone().filter(|plane| plane.fits(&moment.lesson.coding, moment.examples.rows()));
        let Some(plane) = chosen.or_else(|| history.plane_basis(&moment).best_planes().into_iter().next()) else {
            continue;
        };
        let map = Map::new(Arc::new(Scatter::new(plane, &moment.lesson, lang)), moment.classifier(), None);
        writer.map(say::REPORT_REGIONS_AFTER.with(lang, &[&moment.corrections, &moment.verdicts.errors]), &map);
    }
}

pub fn errors(writer: &mut Writer, history: &History, sections: &Sections, diagnosis: Option<&Diagnosis>) {
    let (lang, log, table) = (writer.lang, Log::new(history), history.table());
    writer.heading(say::LEARNING_CURVE);
    let curve = Curve::new(&log, history.end(), lang).figure(
        history.end(),
        &sections.get::<Pins>().0,
        [Writer::FIGURE[0], 220.0],
        Palette::LIGHT,
        lang,
    );
    writer.figure(say::LEARNING_CURVE.of(lang).into(), &curve.0);

    writer.heading(say::REPORT_ERRORS);
    let (mut ties, mut confusions, mut forgettings, mut forgotten): (usize, usize, usize, Vec<String>) =
        (0, 0, 0, Vec::new());
    for line in log.attempt(history.end()).filter_map(|index| log.line(index)) {
        let (Entry::Correction { detail, .. }, then) = (&line.entry, line.chapter.stage.table()) else { continue };
        let taken_for = detail.correction.taken_for.map(usize::from);
        ties += usize::from(taken_for.is_none());
        confusions += usize::from(taken_for.is_some() && taken_for != then.class_of(detail.correction.row as usize));
        forgettings += usize::from(detail.forgotten_count > 0);
        let names: Vec<String> = detail
            .forgotten
            .iter()
            .filter(|_| forgotten.len() < 8)
            .map(|&row| labels::row(then, row as usize, lang))
            .collect();
        forgotten.extend(names.into_iter().filter(|name| !forgotten.contains(name)).collect::<Vec<String>>());
    }
    if ties + confusions > 0 {
        writer.say(say::REPORT_KINDS_OF_ERROR, &[&ties, &confusions]);
    }
    if forgettings > 0 {
        writer.say(say::REPORT_FORGETTING, &[&forgettings, &forgotten.join(", ")]);
    }
    writer.say(say::REPORT_ERRORS_LEFT, &[&history.stage().verdicts.errors]);
    diagnosis
        .into_iter()
        .flat_map(|found| &found.causes)
        .for_each(|cause| writer.paragraphs(&findings::cause(cause, table, lang)));
}

pub fn study(writer: &mut Writer, study: &Study) {
    let lang = writer.lang;
    writer.heading(say::STEP_STUDY);
    writer.say(say::PASSES_HINT, &[&study.seeds, &PASS_LIMIT]);
    let row = |at: usize| {
        [numbers::exact(study.conditions[0][at].step, lang)]
            .into_iter()
            .chain(study.conditions.iter().map(|trials| studies::outcome(&trials[at], study.seeds, lang)))
            .collect()
    };
    writer.table(
        say::PASSES_AGAINST_STEP.of(lang).into(),
        writer.words(&[&[say::STEP_H][..], &studies::CONDITIONS].concat()),
        (0..study.conditions[0].len()).map(row),
    );
    writer.lines(say::PASSES_AGAINST_STEP.of(lang).into(), &studies::passes(study, lang));
    for (trials, title) in study.conditions.iter().zip(studies::CONDITIONS) {
        writer.lines(title.of(lang).into(), &studies::curves(trials, lang));
    }
}
