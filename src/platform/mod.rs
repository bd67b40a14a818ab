//! The browser: assets, workers, storage, the address bar, the clipboard and the scripting API.

#[cfg(feature = "worker")]
pub mod worker_loop;

#[cfg(feature = "ui")]
pub mod assets;
#[cfg(feature = "ui")]
pub mod browser;
#[cfg(feature = "ui")]
pub mod large_store;
#[cfg(feature = "ui")]
pub mod library;
#[cfg(feature = "ui")]
pub mod scorm;
#[cfg(feature = "ui")]
pub mod script;
#[cfg(feature = "ui")]
pub mod store;
#[cfg(feature = "ui")]
pub mod transfer;
#[cfg(feature = "ui")]
pub mod workers;
