//! What a teacher hands out: the app with a task in it.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub struct Pack {
    pub as_scorm: bool,
    pub template: String,
    pub assets: Vec<(String, ByteBuf)>,
    pub title: String,
    /// The task, packed as for a link.
    pub task: String,
    /// The hosted app's address, for links made inside the package.
    pub home: String,
}
