//! The classroom: the student's checklist, exercises and report; the teacher's task and desk; and the LMS.

pub mod checklist;
pub mod desk;
pub mod exercise;
pub mod lms;
pub mod report;
pub mod task;
