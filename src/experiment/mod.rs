//! The experiment: a table, settings and a journal of commands. Everything on screen comes from replaying it.

pub mod assignment;
pub mod document;
pub mod features;
pub mod history;
pub mod hybrids;
pub mod link;
pub mod log;
pub mod methods;
pub mod moment;
pub mod outlook;
pub mod pages;
pub mod patch;
pub mod record;
pub mod rules;
pub mod sections;
pub mod session;
pub mod stage;
pub mod task;
pub mod view;
