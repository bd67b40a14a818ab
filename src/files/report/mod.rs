//! The report, as a list of blocks that the DOCX and the print layout both show.

mod findings;
pub mod methods;
mod training;
mod writer;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::hand_in::Student;
use crate::charts::figure::{Figure, Pixel};
use crate::engine::analysis::diagnosis::Diagnosis;
use crate::engine::analysis::study::Study;
use crate::experiment::assignment::Conclusions;
use crate::experiment::session::Session;
use crate::experiment::task::{Task, Variant};
use crate::experiment::view::View;
use crate::text::{Lang, say};
use writer::Writer;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Heading(String),
    Text(String),
    Formula(String),
    /// The first row is the head.
    Table {
        caption: String,
        rows: Vec<Vec<String>>,
    },
    Figure {
        caption: String,
        png: ByteBuf,
        size: Pixel,
    },
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TitlePage {
    pub institution: String,
    pub title: String,
    pub subtitles: Vec<String>,
    pub people: Vec<String>,
    pub year: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub lang: Lang,
    pub cover: TitlePage,
    pub blocks: Vec<Block>,
}

/// What a report is made from.
pub struct Material<'a> {
    pub session: &'a Session,
    pub view: &'a View,
    pub student: &'a Student,
    pub year: u32,
    /// `None` if the experiment is too big for one.
    pub link: Option<String>,
    pub diagnosis: Option<Diagnosis>,
    pub study: Option<Study>,
    pub methods: Vec<methods::Finding>,
}

/// `picture` turns a figure into a PNG. That takes time, so `rest` is awaited after each section that has any.
pub async fn write(
    material: &Material<'_>,
    picture: &dyn Fn(&Figure) -> Vec<u8>,
    rest: impl AsyncFn(),
    lang: Lang,
) -> Report {
    let (mut writer, history, cover) =
        (Writer::new(picture, lang), material.session.history(), &material.session.cover);
    let task: Task = cover.sections.get();
    writer.heading(say::REPORT_AIM);
    writer.say(say::REPORT_AIM_TEXT, &[]);
    writer.paragraphs(&task.instructions);
    training::setting(&mut writer, history);
    if history.end() > 0 {
        training::first_corrections(&mut writer, history);
        training::examination_and_retraining(&mut writer, history);
        rest().await;
        findings::predictions(&mut writer, history);
        findings::model(&mut writer, history);
        findings::geometry(&mut writer, history, material.view);
        rest().await;
        findings::errors(&mut writer, history, &cover.sections, material.diagnosis.as_ref());
        rest().await;
    }
    material.study.iter().for_each(|study| findings::study(&mut writer, study));
    rest().await;
    methods::write(&mut writer, material, rest).await;
    writer.heading(say::CONCLUSIONS);
    writer.paragraphs(&cover.sections.get::<Conclusions>().0);
    writer.heading(say::REPORT_REPLAY);
    writer.say(if material.link.is_some() { say::REPORT_REPLAY_LINK } else { say::REPORT_REPLAY_FILE }, &[]);
    writer.blocks.extend(material.link.clone().map(Block::Link));

    let Student { name, group, teacher, institution } = material.student;
    let variant = cover.sections.get::<Variant>().seed.map(|seed| say::VARIANT_N.with(lang, &[&seed]));
    let people = [(say::REPORT_BY, name), (say::REPORT_GROUP, group), (say::REPORT_FOR, teacher)]
        .into_iter()
        .filter(|(_, value)| !value.is_empty());
    let cover = TitlePage {
        institution: institution.clone(),
        title: say::REPORT_TITLE.of(lang).into(),
        subtitles: [say::REPORT_SUBJECT.of(lang).into(), say::REPORT_TOPIC.with(lang, &[&cover.name])]
            .into_iter()
            .chain(variant)
            .collect(),
        people: people.map(|(role, value)| role.with(lang, &[value])).collect(),
        year: material.year.to_string(),
    };
    Report { lang, cover, blocks: writer.blocks }
}
