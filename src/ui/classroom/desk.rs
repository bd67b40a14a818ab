//! The teacher's desk: a pile of hand-ins, each replayed, in one table.

use std::time::Duration;

use serde_bytes::ByteBuf;

use crate::experiment::rules::Rules;
use crate::experiment::task::Variant;
use crate::experiment::view::Tab;
use crate::files::hand_in::{Checked, Flags, flags};
use crate::jobs::classroom::{CheckHandIn, WriteCsv};
use crate::platform::transfer;
use crate::platform::workers::{self, Failure, Ticket};
use crate::text::{Phrase, checklist};
use crate::ui::prelude::*;

/// A hand-in that takes longer than this to replay is set aside, so that it cannot hold up the rest.
const PATIENCE: Duration = Duration::from_secs(20);

const COLUMNS: [Phrase; 8] =
    [say::STUDENT, say::GROUP, say::STEPS, say::SIZE, say::DESK_ERRORS, say::GRADE, say::REMARK, say::HANDED_IN];

#[derive(Clone)]
struct HandIn {
    source: String,
    checked: Outcome<Arc<Checked>>,
}

thread_local! {
    /// The pile outlasts the page, since opening a hand-in leaves it; but it is never stored.
    static PILE: ArcRwSignal<Vec<HandIn>> = ArcRwSignal::default();
}

fn pile() -> ArcRwSignal<Vec<HandIn>> {
    PILE.with(Clone::clone)
}

async fn check(bytes: Vec<u8>) -> Outcome<Arc<Checked>> {
    let ticket = Ticket::default();
    let timed = ticket.clone();
    let timer = set_timeout_with_handle(move || timed.cancel(), PATIENCE);
    let checked = workers::run(CheckHandIn { bytes: ByteBuf::from(bytes) }, ticket, drop).await;
    timer.iter().for_each(TimeoutHandle::clear);
    match checked {
        Err(Failure::Cancelled) => Err(say::TOO_SLOW.into()),
        other => Ok(Arc::new(other?.ok_or(say::NOT_A_HAND_IN)??)),
    }
}

/// Each is a name, and a file or else the text of a link.
async fn add(lab: Lab, sources: Vec<(String, Result<web_sys::File, String>)>) -> Outcome {
    let (_working, count, mut added) = (lab.begin(say::CHECKING)?, sources.len(), Vec::new());
    for (source, content) in sources.into_iter().take_while(|_| lab.check_not_cancelled().is_ok()) {
        let bytes = match content {
            Ok(file) => lab.source_of(&file).await.map(|source| Arc::unwrap_or_clone(source).bytes),
            Err(link) => Ok(link.into_bytes()),
        };
        added.push(HandIn { source, checked: async { check(bytes?).await }.await });
        lab.show_progress(added.len() as f64 / count as f64);
    }
    pile().update(|pile| {
        // Dropping a file again replaces it, rather than making it its own twin.
        let is_same = |a: &HandIn, b: &HandIn| {
            a.source == b.source
                && a.checked.as_ref().ok().map(|own| &own.student) == b.checked.as_ref().ok().map(|own| &own.student)
        };
        pile.retain(|old| !added.iter().any(|new| is_same(old, new)));
        pile.append(&mut added);
    });
    Ok(())
}

pub async fn add_files(lab: Lab, files: Vec<web_sys::File>) -> Outcome {
    add(lab, files.into_iter().map(|file| (file.name(), Ok(file))).collect()).await
}

/// A link to a line; whatever stands before it names the student.
async fn add_links(lab: Lab, text: String) -> Outcome {
    let source = |(line, number): (&str, usize)| {
        let (name, link) = line.rsplit_once(char::is_whitespace).unwrap_or(("", line));
        (
            if name.is_empty() { fill(say::LINK_N, &[&number]) } else { name.trim().trim_end_matches(':').into() },
            Err(link.into()),
        )
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = pile().read_untracked().len() + 1;
    add(lab, lines.zip(first..).map(source).collect()).await
}

fn name(hand_in: &HandIn) -> String {
    hand_in
        .checked
        .as_ref()
        .ok()
        .map(|checked| checked.student.name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| hand_in.source.clone())
}

/// A line of text for each hand-in, in the order of [`COLUMNS`].
fn lines(pile: &[HandIn]) -> Vec<Vec<String>> {
    let checked: Vec<Option<&Checked>> = pile.iter().map(|hand_in| hand_in.checked.as_deref().ok()).collect();
    let line = |(hand_in, Flags { twins, echoes, other_task }): (&HandIn, Flags)| {
        let figures: [String; 6] = match &hand_in.checked {
            Err(complaint) => {
                std::array::from_fn(|column| if column == 5 { complaint.0.clone() } else { String::new() })
            }
            Ok(own) => {
                let ([done, required], [classes, features, _]) = (own.checklist.tally(), own.size);
                let undone: Vec<&str> = own
                    .checklist
                    .0
                    .iter()
                    .filter(|item| item.required && !item.is_done())
                    .map(|item| tr(checklist::title(item.step)))
                    .collect();
                let shared_with = |remark: Phrase, others: &[usize]| {
                    let names = others.iter().take(4).map(|&other| name(&pile[other])).collect();
                    (!others.is_empty(), fill(remark, &[&labels::list(names, others.len(), lang())]))
                };
                let remarks = [
                    shared_with(say::SAME_TABLE_AS, &twins),
                    shared_with(say::SAME_CONCLUSIONS_AS, &echoes),
                    (own.has_foreign_variant(), tr(say::FOREIGN_VARIANT).into()),
                    (other_task, tr(say::OTHER_TASK).into()),
                    (own.broke_lock, tr(say::BROKE_LOCK).into()),
                    (
                        own.task.variants && own.document.cover.sections.get::<Variant>().seed.is_none(),
                        tr(say::NO_VARIANT).into(),
                    ),
                    (
                        own.document.cover.preset.is_some() && !own.document.cover.rules.is_task,
                        tr(say::FROM_SAMPLE).into(),
                    ),
                    (!undone.is_empty(), fill(say::STEPS_LEFT, &[&undone.join(", ").to_lowercase()])),
                ];
                let remarks: Vec<String> =
                    remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark).collect();
                [
                    own.student.group.clone(),
                    fill(say::N_OF, &[&done, &required]),
                    format!("{classes} × {features}"),
                    own.errors.to_string(),
                    own.checklist.score().to_string(),
                    remarks.join(" "),
                ]
            }
        };
        [name(hand_in)].into_iter().chain(figures).chain([hand_in.source.clone()]).collect()
    };
    pile.iter().zip(flags(&checked)).map(line).collect()
}

pub fn tab(lab: Lab) -> AnyView {
    let (links, order): (RwSignal<String>, RwSignal<(usize, bool)>) =
        (RwSignal::new(String::new()), RwSignal::new((0, true)));
    let export = move || {
        let rows =
            [COLUMNS.map(|title| tr(title).into()).into()].into_iter().chain(lines(&pile().read_untracked())).collect();
        lab.spawn(async move {
            lab.work(WriteCsv { rows, lang: lang() })
                .await
                .map(|csv| transfer::download(&transfer::blob_of(&csv, "text/csv"), "pandemonium-desk.csv"))
        });
    };
    let has_any = || !pile().read().is_empty();
    let tools = vec![
        files_button(say::ADD_HAND_INS, true, Arc::new(move |files| lab.spawn(add_files(lab, files)))),
        Button::new(say::DESK_CSV).with(Icon::DOWNLOAD).enabled(has_any).on(export),
        Button::new(say::CLEAR_DESK).enabled(has_any).on(|| pile().set(Vec::new())),
    ];
    let pasting = vec![
        text_area(say::PASTE_LINKS, 5_000_000, Arc::new(move || links.get()), Arc::new(move |typed| links.set(typed))),
        Button::new(say::CHECK_LINKS)
            .on(move || lab.spawn(add_links(lab, links.try_update(std::mem::take).unwrap_or_default()))),
    ];
    let list = move || {
        if has_any() {
            listing(lab, &pile().read(), order)
        } else {
            group("empty drop", vec![note(tr(say::DESK_EMPTY))])
        }
    };
    page(
        lab,
        say::DESK_INTRO,
        &[],
        vec![
            group("actions", tools),
            disclosure(tr(say::PASTE_LINKS), vec![group("stack", pasting)]),
            panel("card desk", say::HAND_INS, Vec::new(), vec![live(list)]),
        ],
    )
}

fn listing(lab: Lab, pile: &[HandIn], order: RwSignal<(usize, bool)>) -> AnyView {
    let ((column, ascending), mut rows) =
        (order.get(), lines(pile).into_iter().zip(pile).collect::<Vec<(Vec<String>, &HandIn)>>());
    // Cells that begin with a number go by that number.
    rows.sort_by_cached_key(|(cells, _)| {
        (cells[column].split(' ').next().and_then(|first| first.parse::<u32>().ok()), cells[column].to_lowercase())
    });
    if !ascending {
        rows.reverse();
    }
    let heading = |(own, title): (usize, Phrase)| {
        let button = Button::new(title).class("link").title(fill(say::SORT_BY, &[&tr(title)])).current(own == column);
        if own == column { button.with(if ascending { Icon::UP } else { Icon::DOWN }) } else { button }
            .on(move || order.set((own, own != column || !ascending)))
    };
    let row = |(cells, hand_in): (Vec<String>, &HandIn)| {
        let mut views: Vec<AnyView> =
            cells.iter().map(|cell| text(if hand_in.checked.is_ok() { "" } else { "bad" }, cell)).collect();
        if let Ok(checked) = hand_in.checked.clone() {
            views[0] = Button::named(cells[0].clone())
                .title(format!("{}: {}", tr(say::OPEN), cells[0]))
                .class("link strong")
                .on(move || {
                    let mut document = checked.document.clone();
                    (document.cover.rules, document.view.tab, document.view.position) =
                        (Rules::default(), Tab::Assignment, None);
                    lab.spawn(async move {
                        lab.open_guest(document)
                            .await
                            .map(|()| lab.offer(tr(say::GUEST_HINT), say::BACK_TO_DESK, move || lab.go(Tab::Desk)))
                    });
                });
        }
        views
    };
    table(
        "plain",
        tr(say::HAND_INS),
        COLUMNS.into_iter().enumerate().map(heading).collect(),
        rows.into_iter().map(row).collect(),
    )
}
