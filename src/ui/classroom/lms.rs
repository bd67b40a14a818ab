//! Starting from a package, and keeping the LMS told of the work and its score.

use std::time::Duration;

use super::{checklist, report};
use crate::experiment::assignment::Checklist;
use crate::experiment::document::Document;
use crate::experiment::link;
use crate::experiment::sections::Section;
use crate::experiment::task::{self, Task};
use crate::platform::scorm::{Lms, MOST_RESUME_DATA};
use crate::platform::{browser, library, store};
use crate::ui::prelude::*;

const QUIET: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Default, PartialEq)]
struct Standing {
    /// The highest score that the LMS has been given.
    score: u32,
    completed: bool,
    too_big: bool,
    refused: bool,
}

#[derive(Clone)]
struct Link {
    lms: Lms,
    /// The task's section, by which its experiment is told from others that the student opens.
    task: Option<String>,
    standing: ArcRwSignal<Standing>,
    began: f64,
}

thread_local! {
    static LINK: std::cell::RefCell<Option<Link>> = const { std::cell::RefCell::new(None) };
}

pub async fn start(lab: Lab, packed: String) -> Outcome {
    let document = link::decode(&packed)?;
    let Some(lms) = (browser::packaged("kind").as_deref() == Some("scorm")).then(Lms::connect).flatten() else {
        lab.open_new(document, true).await?;
        return if browser::packaged("kind").as_deref() == Some("scorm") { Err(say::NO_LMS.into()) } else { Ok(()) };
    };
    let student = lms.get("core.student_id");
    store::set_scope(&base62::encode(task::hash(student.bytes().chain([0]).chain(packed.bytes()).map(u64::from))));
    if report::student().name.is_empty() {
        report::change_student(|own| own.name = lms.get("core.student_name"));
    }
    let completed = ["completed", "passed"].contains(&lms.get("core.lesson_status").as_str());
    // Left as "not attempted", a mere visit would be recorded as completed.
    if !completed {
        lms.set("core.lesson_status", "incomplete");
    }
    lms.set("core.exit", "suspend");
    lms.commit();
    let score = lms.get("core.score.raw").parse::<f64>().map_or(0, |score| score.ceil() as u32);
    let standing = ArcRwSignal::new(Standing { score, completed, ..Standing::default() });
    let link =
        Link { task: document.cover.sections.text(Task::KEY).map(String::from), lms, standing, began: browser::now() };
    resume(lab, &link, document, &student).await?;
    LINK.set(Some(link));
    keep_told(lab);
    Ok(())
}

/// Opens the later of the LMS's copy and this browser's, or else the task.
async fn resume(lab: Lab, link: &Link, task_document: Document, student: &str) -> Outcome {
    let data = link.lms.get("suspend_data");
    let kept = data
        .split_once('-')
        .and_then(|(time, fragment)| Some((time.parse::<f64>().ok()?, link::decode(fragment).ok()?)));
    let is_this_task = |entry: &library::Entry| {
        library::text(&entry.id).zip(link.task.as_ref()).is_some_and(|(text, task)| text.contains(task))
    };
    let local = library::entries()
        .into_iter()
        .find(is_this_task)
        .and_then(|entry| Some((entry.heading.ok()?.updated, entry.id)));
    if let Some((_, id)) = local.filter(|(updated, _)| kept.as_ref().is_none_or(|(time, _)| updated >= time))
        && lab.open_stored(id, None).await.is_ok()
    {
        return Ok(());
    }
    let document = match kept {
        Some((_, mut work)) => {
            work.cover.sections.set_text(Task::KEY, link.task.clone());
            work
        }
        None if task_document.cover.sections.get::<Task>().variants => {
            task::variant(&task_document, task::seed_of(student))
        }
        None => task_document,
    };
    lab.open_new(document, false).await
}

fn keep_told(lab: Lab) {
    let owner = Owner::new();
    owner.with(|| {
        let list = checklist::memo(lab);
        // A step done is told at once, and anything else after a pause.
        let score = Memo::new(move |_| list.read().score());
        Effect::new(move || score.with(|_| untrack(|| tell(lab, false))));
        Effect::new(move || {
            lab.session.track();
            lab.view.track();
            if let Ok(timer) = set_timeout_with_handle(move || tell(lab, false), QUIET) {
                on_cleanup(move || timer.clear());
            }
        });
    });
    std::mem::forget(owner);
    window_event_listener_untyped("pagehide", move |_| {
        tell(lab, false);
        if let Some(Link { lms, began, .. }) = LINK.take() {
            let seconds = ((browser::now() - began) / 1000.0) as u32;
            lms.set(
                "core.session_time",
                &format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
            );
            lms.finish();
        }
    });
}

fn tell(lab: Lab, hand_in: bool) {
    let Some(Link { lms, task, standing, .. }) = LINK.with_borrow(Clone::clone) else { return };
    let mut document = lab.document();
    if document.cover.sections.text(Task::KEY) != task.as_deref() {
        return;
    }
    let score = Checklist::new(&untrack(|| lab.history()), &document.cover.sections, &document.view).score();
    // The package has the task, so the scarce room is not spent on it.
    document.cover.sections.set_text(Task::KEY, None);
    let data = link::encode(&document)
        .map(|fragment| format!("{}-{fragment}", lab.saved_at() as u64))
        .filter(|data| data.len() <= MOST_RESUME_DATA);
    let before = standing.get_untracked();
    let mut now = Standing {
        score: before.score.max(score),
        completed: before.completed || hand_in || score == 100,
        too_big: data.is_none(),
        refused: false,
    };
    let mut fields: Vec<(&str, String)> = data.map(|data| ("suspend_data", data)).into_iter().collect();
    fields.extend(
        [("core.score.min", 0), ("core.score.max", 100), ("core.score.raw", now.score)]
            .map(|(field, value)| (field, value.to_string())),
    );
    fields.extend(now.completed.then(|| ("core.lesson_status", "completed".into())));
    now.refused = fields.iter().filter(|(field, value)| !lms.set(field, value)).count() > 0 || !lms.commit();
    if (now.too_big && !before.too_big) || (now.refused && !before.refused) {
        lab.report(Err(if now.refused { say::LMS_REFUSED } else { say::LMS_TOO_BIG }.into()));
    }
    if now != before {
        standing.set(now);
    }
}

/// What the LMS has, and the button that finishes the attempt. Nothing outside an LMS.
pub fn card(lab: Lab) -> AnyView {
    let Some(Link { standing, .. }) = LINK.with_borrow(Clone::clone) else { return ().into_any() };
    let content = move || {
        let standing = standing.get();
        let trouble = [(standing.too_big, say::LMS_TOO_BIG), (standing.refused, say::LMS_REFUSED)]
            .into_iter()
            .filter(|(applies, _)| *applies);
        let state = text(
            "strong",
            fill(if standing.completed { say::LMS_COMPLETED } else { say::LMS_IN_PROGRESS }, &[&standing.score]),
        );
        let finish = Button::new(say::LMS_FINISH)
            .class("primary")
            .enabled(move || !standing.completed)
            .on(move || tell(lab, true));
        group(
            "stack",
            [state]
                .into_iter()
                .chain(trouble.map(|(_, words)| text("bad", tr(words))))
                .chain([finish, note(tr(say::LMS_HINT))])
                .collect(),
        )
    };
    crate::ui::widgets::card(say::LMS, vec![live(content)])
}
