//! Tables, workbooks and experiments as files. The page knows only `reading`; the rest runs in the files worker.

#[cfg(feature = "jobs")]
pub mod read;
pub mod reading;
#[cfg(feature = "jobs")]
pub mod write;
