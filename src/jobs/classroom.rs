//! The files worker's jobs for the classroom: reports, packages and hand-ins.

use serde_bytes::ByteBuf;

use super::{Job, jobs};
use crate::experiment::document::{Document, FormatError};
use crate::files::hand_in::{Checked, Student};
use crate::files::hand_out::Pack;
use crate::files::report::Report;
use crate::text::Lang;

jobs! {
    /// `None` asks only for the hand-in file.
    WriteReport { report: Option<Report>, student: Student, document: Document } -> Result<ByteBuf, String> = |_| {
        let hand_in = crate::files::hand_in::to_file(&student, &document);
        match report {
            Some(report) => crate::files::write::docx::write(&report, &hand_in).map(ByteBuf::from),
            None => Ok(ByteBuf::from(hand_in)),
        }
    };

    /// `None` if it holds no experiment.
    CheckHandIn { bytes: ByteBuf } -> Option<Result<Checked, FormatError>> = |_| {
        crate::files::desk::check(&bytes)
    };

    WriteCsv { rows: Vec<Vec<String>>, lang: Lang } -> ByteBuf = |_| {
        ByteBuf::from(crate::files::write::csv::write(
            rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()),
            lang,
        ))
    };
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
