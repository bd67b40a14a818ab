//! Tables, workbooks and experiments as files. Whatever needs a large library runs in the files worker.

#[cfg(feature = "jobs")]
pub mod desk;
pub mod hand_in;
pub mod hand_out;
#[cfg(feature = "jobs")]
pub mod read;
pub mod reading;
pub mod report;
#[cfg(feature = "jobs")]
pub mod write;
