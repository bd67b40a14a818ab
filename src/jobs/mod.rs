//! Long work as typed requests. A job crosses to its worker as a tag and its own bytes, and comes back as its output.

pub mod analysis;
pub mod classroom;
pub mod compute;
pub mod features;
pub mod files;
pub mod hybrids;
pub mod methods;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::engine::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Compute,
    Files,
}

pub trait Job: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    #[cfg(feature = "jobs")]
    fn run(self, progress: Progress) -> Self::Output;
}

/// Which worker takes a job, and what it is called there.
pub trait Addressed: Job {
    const WORKER: Worker;
    const TAG: &'static str;
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    // Packing into memory fails only for sequences of unknown length, and there are none.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Assigns jobs to a worker, and writes that worker's `serve`.
macro_rules! worker_takes {
    ($worker:ident: $($job:ident),*) => {
        $(impl $crate::jobs::Addressed for $job {
            const WORKER: $crate::jobs::Worker = $crate::jobs::Worker::$worker;
            const TAG: &'static str = stringify!($job);
        })*

        /// Carries out one request. `None` if it is not this worker's.
        #[cfg(feature = "jobs")]
        pub fn serve(tag: &str, request: Vec<u8>, progress: $crate::jobs::Progress) -> Option<Vec<u8>> {
            match tag {
                $(stringify!($job) => {
                    let job: $job = $crate::jobs::unpack(&request)?;
                    drop(request);
                    Some($crate::jobs::pack(&$crate::jobs::Job::run(job, progress)))
                })*
                _ => None,
            }
        }
    };
}
use worker_takes;

/// Declares jobs, each as `Name { fields } -> Output = |progress| work;`. The work sees the fields by name.
macro_rules! jobs {
    ($($(#[$about:meta])* $name:ident { $($field:ident: $kind:ty),* } -> $output:ty = |$progress:pat_param| $work:expr;)*) => {$(
        $(#[$about])*
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: $kind),*
        }

        impl $crate::jobs::Job for $name {
            type Output = $output;

            #[cfg(feature = "jobs")]
            fn run(self, $progress: $crate::jobs::Progress) -> $output {
                let $name { $($field),* } = self;
                $work
            }
        }
    )*};
}
use jobs;
