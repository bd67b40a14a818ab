//! The files worker's jobs for the classroom: reports, packages and hand-ins.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Job;
use crate::experiment::document::{Document, FormatError};
use crate::files::hand_in::{Checked, Student};
use crate::files::hand_out::Pack;
use crate::files::report::Report;
use crate::text::Lang;

#[derive(Serialize, Deserialize)]
pub struct WriteReport {
    /// `None` asks only for the hand-in file.
    pub report: Option<Report>,
    pub student: Student,
    pub document: Document,
}

impl Job for WriteReport {
    type Output = Result<ByteBuf, String>;

    #[cfg(feature = "jobs")]
    fn run(self, _: super::Progress) -> Self::Output {
        let hand_in = crate::files::hand_in::to_file(&self.student, &self.document);
        match self.report {
            Some(report) => crate::files::write::docx::write(&report, &hand_in).map(ByteBuf::from),
            None => Ok(ByteBuf::from(hand_in)),
        }
    }
}

impl Job for Pack {
    type Output = Result<ByteBuf, String>;

    #[cfg(feature = "jobs")]
    fn run(self, _: super::Progress) -> Self::Output {
        Ok(ByteBuf::from(if self.as_scorm {
            self.scorm().map_err(|error| error.to_string())?
        } else {
            self.single_file()
        }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct CheckHandIn(pub ByteBuf);

impl Job for CheckHandIn {
    /// `None` if it holds no experiment.
    type Output = Option<Result<Checked, FormatError>>;

    #[cfg(feature = "jobs")]
    fn run(self, _: super::Progress) -> Self::Output {
        crate::files::desk::check(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteCsv(pub Vec<Vec<String>>, pub Lang);

impl Job for WriteCsv {
    type Output = ByteBuf;

    #[cfg(feature = "jobs")]
    fn run(self, _: super::Progress) -> ByteBuf {
        ByteBuf::from(crate::files::write::csv::write(
            self.0.into_iter().map(|row| row.into_iter().map(Into::into).collect()),
            self.1,
        ))
    }
}
