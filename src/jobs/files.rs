//! The files worker's jobs: reading and writing spreadsheets, with the libraries that the page does not carry.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::classroom::{CheckHandIn, WriteCsv, WriteReport};
use super::{Job, jobs, worker_takes};
use crate::engine::learners::decision_vector::Search;
use crate::engine::table::Table;
use crate::experiment::document::Document;
use crate::files::hand_out::Pack;
use crate::files::reading::{Choices, Reading, Source};
use crate::text::Lang;

worker_takes!(Files: Read, SplitPaste, Export, WriteReport, Pack, CheckHandIn, WriteCsv, WriteVectorBook, ReadText);

jobs! {
    Read { source: Arc<Source>, choices: Choices, lang: Lang } -> Result<Reading, String> = |_| {
        crate::files::read::read(&source, &choices, lang)
    };

    SplitPaste { text: String, lang: Lang } -> Result<Vec<Vec<String>>, String> = |_| {
        crate::files::read::pasted_cells(&text, lang)
    };

    ReadText { bytes: ByteBuf } -> Option<String> = |_| crate::files::read::text(&bytes);

    WriteVectorBook { table: Arc<Table>, search: Search, lang: Lang } -> Result<ByteBuf, String> = |_| {
        let written = crate::files::write::workbook::vector::write(&table, &search, lang);
        written.map(ByteBuf::from).map_err(|error| crate::text::say::WORKBOOK_FAILED.with(lang, &[&error]))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    Experiment,
    Table,
    Matrix,
    Log,
    Workbook,
}

impl Output {
    /// The end of the file's name, and its media type.
    pub fn format(self) -> (&'static str, &'static str) {
        match self {
            Output::Experiment => (".json", "application/json"),
            Output::Table => (".csv", "text/csv"),
            Output::Matrix => ("-matrix.csv", "text/csv"),
            Output::Log => ("-log.csv", "text/csv"),
            Output::Workbook => (".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Export {
    pub document: Document,
    pub output: Output,
    pub lang: Lang,
}

impl Job for Export {
    type Output = Result<ByteBuf, String>;

    #[cfg(feature = "jobs")]
    fn run(mut self, _: super::Progress) -> Self::Output {
        use crate::experiment::document::Command;
        use crate::files::write::{csv, sheet, workbook};
        use crate::text::{problems, say};

        let lang = self.lang;
        if self.output == Output::Experiment {
            return Ok(ByteBuf::from(self.document.to_json()));
        }
        if self.output == Output::Table {
            // Training does not change the table, and can be long.
            self.document.journal.retain(|command| matches!(command, Command::Edit(_)));
        }
        let session = self.document.replay().map_err(|refusal| problems::refusal(&refusal, lang))?;
        let history = session.history();
        Ok(ByteBuf::from(match self.output {
            Output::Experiment | Output::Table => {
                csv::write(sheet::TableSheet::new(history.table(), lang).rows(), lang)
            }
            Output::Matrix => {
                let moment = history.moment(self.document.view.position.unwrap_or(u32::MAX));
                csv::write(sheet::matrix_rows(&moment.lesson, &moment.matrix, lang).into_iter(), lang)
            }
            Output::Log => csv::write(sheet::log_rows(&crate::experiment::log::Log::new(history), lang), lang),
            Output::Workbook => {
                workbook::write(history, lang).map_err(|error| say::WORKBOOK_FAILED.with(lang, &[&error]))?
            }
        }))
    }
}
