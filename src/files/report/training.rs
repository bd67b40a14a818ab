//! The report's account of the table and of the training.

use super::Writer;
use crate::engine::matrix::Matrix;
use crate::experiment::assignment::answered;
use crate::experiment::history::{Event, History};
use crate::experiment::log::{Entry, Log};
use crate::experiment::moment::Moment;
use crate::text::numbers::Figures;
use crate::text::sums::{self, Sum};
use crate::text::{Lang, labels, log, say, values};

const CORRECTIONS_IN_FULL: usize = 3;
const MOST_SUMS: usize = 12;

pub fn figures(moment: &Moment, lang: Lang) -> Figures {
    Figures::for_matrix(&moment.matrix, moment.chapter.stage.settings.step, lang)
}

pub fn setting(writer: &mut Writer, history: &History) {
    let (table, lang) = (history.table(), writer.lang);
    writer.heading(say::REPORT_CLASSES);
    let [classes, features] = [
        table.classes.iter().map(|class| class.name.as_str()).collect::<Vec<&str>>(),
        table.used_features().map(|(_, feature)| feature.name.as_str()).collect(),
    ];
    writer.say(say::REPORT_CLASSES_TEXT, &[&classes.len(), &classes.join(", "), &features.len(), &features.join(", ")]);
    let head = writer
        .words(&[say::EXAMPLE, say::CLASS])
        .into_iter()
        .chain(features.iter().map(|name| String::from(*name)))
        .collect();
    let row = |row: usize| {
        let class = table.class_of(row).map_or(say::NO_CLASS.of(lang), |class| &table.classes[class].name);
        let cells =
            table.used_features().map(|(index, feature)| values::text(feature, table.rows[row].cells[index], lang));
        [labels::row(table, row, lang), class.into()].into_iter().chain(cells).collect()
    };
    writer.table(say::REPORT_EXAMPLES.of(lang).into(), head, (0..table.rows.len()).map(row));
    writer.heading(say::SETTINGS);
    let (stage, rule) = (history.stage(), history.rule());
    let settled = crate::engine::settings::Settings {
        constant: Some(stage.settings.has_constant(table)),
        shuffle: Some(rule.shuffle),
        passes: Some(rule.pass_limit),
        ..stage.settings
    };
    let rows = log::settings(&settled, lang).into_iter().map(|(name, value)| vec![name.of(lang).into(), value]);
    writer.table(say::REPORT_SETTINGS.of(lang).into(), writer.words(&[say::SETTING, say::VALUE]), rows);
}

pub fn matrix_table(writer: &mut Writer, title: String, moment: &Moment, before: Option<&Matrix>) {
    let (lang, figures, inputs) = (writer.lang, figures(moment, writer.lang), &moment.lesson.coding.inputs);
    let cell = |input: usize, class: usize| {
        let (new, old) = (
            figures.round(moment.matrix.weight(input, class)),
            before.map(|before| figures.round(before.weight(input, class))),
        );
        let working = old
            .filter(|old| *old != new)
            .map(|old| format!("{}{}=", figures.text(old), figures.signed(new - old).replace(' ', "")));
        working.unwrap_or_default() + &figures.text(new)
    };
    let row = |input: usize| {
        let name = format!("{} {}", sums::symbol(input), labels::input(&moment.lesson, inputs[input], lang));
        [name].into_iter().chain((0..moment.matrix.classes()).map(|class| cell(input, class))).collect()
    };
    let head = writer
        .words(&[say::INPUT])
        .into_iter()
        .chain(moment.table().classes.iter().map(|class| class.name.clone()))
        .collect();
    writer.table(title, head, (0..inputs.len()).map(row));
}

/// Each demon's sum for these inputs, and the verdict.
pub fn demons(writer: &mut Writer, moment: &Moment, name: &str, inputs: &[f64]) {
    let (demons, figures, table) = (moment.matrix.examine(inputs), figures(moment, writer.lang), moment.table());
    for class in demons.ranking().into_iter().take(MOST_SUMS) {
        let sum = Sum::new(&moment.matrix, inputs, class, figures);
        let terms: Vec<&str> =
            sum.terms.iter().map(|term| term.factors.as_str()).chain(sum.rest.map(|_| "…")).collect();
        let (symbol, sign) = (sums::demon_symbol(class), if sum.plain { '=' } else { '≈' });
        writer.formula(format!(
            "{symbol} ({}) = {} {sign} {}",
            table.classes[class].name,
            terms.join(" + "),
            figures.text(sum.score)
        ));
    }
    match demons.winner() {
        Some(winner) => {
            writer.say(say::REPORT_VERDICT, &[&name, &table.classes[winner].name, &figures.text(demons.lead())])
        }
        None => writer.say(say::REPORT_TIE, &[&name]),
    }
}

pub fn first_corrections(writer: &mut Writer, history: &History) {
    let (lang, log) = (writer.lang, Log::new(history));
    // After a Reset with no training since, there is only the earlier work to show.
    let attempt = log.attempt(if history.last().totals.corrections == 0 { 0 } else { history.end() });
    let start = log.line(attempt.start).map_or(0, |line| line.totals.position);
    // If a cure has retrained from the start, the student's own corrections came before it.
    let by_hand =
        history.chapters().iter().find(|chapter| matches!(chapter.event, crate::experiment::history::Event::Taught(_)));
    let first = by_hand.map_or(start, |chapter| start.min(chapter.totals.position - 1));
    let moments = (first + 1..=history.end()).take(50).map(|position| history.moment(position));
    let mut corrections =
        moments.filter_map(|moment| moment.correction.map(|correction| (moment, correction))).peekable();
    if corrections.peek().is_some() {
        writer.heading(say::REPORT_FIRST);
        writer.say(say::REPORT_FIRST_TEXT, &[]);
    }
    for (moment, correction) in corrections.take(CORRECTIONS_IN_FULL) {
        let (row, name) = (correction.row as usize, labels::row(moment.table(), correction.row as usize, lang));
        let class = labels::verdict(moment.table(), moment.table().class_of(row), lang);
        writer.say(say::REPORT_CORRECTION, &[&moment.corrections, &name, &class]);
        matrix_table(
            writer,
            say::REPORT_MATRIX_AFTER.with(lang, &[&moment.corrections]),
            &moment,
            moment.before.as_ref(),
        );
        demons(writer, &moment, &name, &moment.examples.dense(row));
    }
}

fn examination(writer: &mut Writer, title: String, moment: &Moment) {
    let (lang, table, figures) = (writer.lang, moment.table(), figures(moment, writer.lang));
    let row = |&row: &u32| {
        let (row, demons) = (row as usize, moment.matrix.examine(&moment.examples.dense(row as usize)));
        let result = if moment.verdicts.is_wrong(&moment.examples, row) { say::WRONG } else { say::RIGHT }.of(lang);
        let [class, verdict] = [table.class_of(row), demons.winner()].map(|class| labels::verdict(table, class, lang));
        vec![labels::row(table, row, lang), class, verdict, figures.text(demons.lead()), result.into()]
    };
    writer.table(
        title,
        writer.words(&[say::EXAMPLE, say::CLASS, say::VERDICT, say::LEAD, say::RESULT]),
        moment.examples.labelled.iter().map(row),
    );
    writer.say(say::REPORT_ERRORS_OF, &[&moment.verdicts.errors, &moment.examples.labelled.len()]);
}

pub fn examination_and_retraining(writer: &mut Writer, history: &History) {
    let (lang, log) = (writer.lang, Log::new(history));
    let was_reset_after = |position: u32| {
        history.chapters()[history.chapter_at(position) + 1..]
            .iter()
            .any(|chapter| matches!(chapter.event, Event::Reset))
    };
    let asked = answered(history)
        .find(|(examination, _)| examination.object.is_none() && !was_reset_after(examination.position));
    let examined = history.moment(asked.map_or(u32::MAX, |(examination, _)| examination.position));
    writer.heading(say::REPORT_EXAMINATION);
    examination(writer, say::REPORT_EXAMINATION_AFTER.with(lang, &[&examined.corrections]), &examined);
    writer.heading(say::REPORT_RETRAINING);
    let is_last = examined.position == history.end();
    writer.say(if is_last { say::REPORT_NO_RETRAINING } else { say::REPORT_RETRAINING_TEXT }, &[]);
    let first = if is_last { 0 } else { log.index_at(examined.position + 1) };
    let line = |index: usize| {
        log.line(index).map_or(vec![String::new(); 2], |line| vec![log::sentence(&line, lang), line.errors.to_string()])
    };
    writer.table(
        say::TRAINING_LOG.of(lang).into(),
        writer.words(&[say::REPORT_EVENT, say::REPORT_ERRORS_COLUMN]),
        (first..log.count()).map(line),
    );
    if let Some(line) = log.line(log.count() - 1).filter(|line| matches!(line.entry, Entry::End(..))) {
        writer.paragraphs(&log::sentence(&line, lang));
    }
    if !is_last {
        examination(writer, say::REPORT_FINAL_EXAMINATION.of(lang).into(), &history.moment(u32::MAX));
    }
}
