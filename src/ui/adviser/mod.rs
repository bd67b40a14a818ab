//! The career adviser: choosing a task, and the dialogue up to its advice.

mod advice;

use super::prelude::*;
use super::rules::dialogue::{self, Grounds, Replies};
use super::rules::shelf::Shelved;
use crate::engine::adviser::careers::Careers;
use crate::engine::adviser::{Consultation, Goal, Task};
use crate::engine::rules::inference::Answers;
use crate::experiment::document::{from_json, to_json};
use crate::experiment::hybrids::{Bases, Request, Subject};
use crate::experiment::view::Tab;
use crate::jobs::hybrids::LearnCareers;
use crate::platform::{browser, store};
use crate::text::adviser::{self as words, name, title};

const ANSWERS: &str = "answers";

/// A browser brings a closed tab back with its storage, and the next person at the computer could do that.
const FRESH_MINUTES: f64 = 10.0;

/// The user's own answers, which outlast a look at another page and a prompt reload, but not the tab.
fn own_replies(lab: Lab) -> Replies {
    let read = |json: Option<String>| from_json::<(f64, Vec<Answers>)>(json?.as_bytes()).ok();
    let reloaded =
        || read(store::get_for_tab(ANSWERS)).filter(|(time, _)| browser::now() - time < FRESH_MINUTES * 60_000.0);
    let replies = Replies::new(lab, read(store::get(ANSWERS)).or_else(reloaded).unwrap_or_default().1);
    Effect::new(move || store::set_for_this_tab(ANSWERS, &to_json(&(browser::now(), &*replies.moves.read()))));
    replies
}

pub fn tab(lab: Lab) -> AnyView {
    let (careers, request, replies) = (Arc::new(words::careers()), lab.section::<Request>(), own_replies(lab));
    let task = Memo::new(move |_| {
        request.with(|own| own.task.filter(|&task| task == Task::Choose || !chosen(&words::careers(), own).is_empty()))
    });
    let content = move || match task.get_untracked() {
        None => tasks(lab, &careers, request),
        Some(task) => consultation(lab, task, careers.clone(), request, replies),
    };
    // It asks first, since an Undo would keep the answers for the next person at the computer.
    let forget =
        Button::new(say::FORGET_ANSWERS).with(Icon::DELETE).class("small").enabled(move || !replies.is_empty());
    let confirm = move || {
        lab.offer(tr(say::FORGET_FOR_GOOD), say::DELETE, move || {
            replies.moves.try_set(Vec::new());
            store::set_for_this_tab(ANSWERS, "");
        })
    };
    let privacy = vec![note(fill(say::ANSWERS_STAY, &[&FRESH_MINUTES])), forget.on(confirm)];
    let parts = vec![
        group("banner", vec![text("", tr(say::NOT_VALIDATED))]),
        remount(move || task.get().map_or(0, |task| 1 + task as u64), content),
        group("actions", privacy),
    ];
    page(lab, say::ADVISER_INTRO, &[], parts)
}

fn chosen(careers: &Careers, request: &Request) -> Vec<usize> {
    (0..careers.professions.len())
        .filter(|&at| request.professions.contains(&careers.professions[at].name.0[0]))
        .collect()
}

fn ask(lab: Lab, task: Option<Task>, client: Option<usize>) {
    lab.keep(|own: &mut Request| (own.task, own.client) = (task, client));
    browser::catch_focus(".dialogue button");
}

fn tasks(lab: Lab, careers: &Careers, request: Memo<Request>) -> AnyView {
    let starters = |task: Task| {
        let is_ready = move || task == Task::Choose || !request.read().professions.is_empty();
        let sample = careers.clients.iter().enumerate().map(|(at, client)| {
            Button::named(title(&client.name, lang())).enabled(is_ready).on(move || ask(lab, Some(task), Some(at)))
        });
        let begin = Button::new(say::BEGIN).class("primary").enabled(is_ready).on(move || ask(lab, Some(task), None));
        vec![group("actions", vec![begin]), note(tr(say::SAMPLE_CLIENTS)), group("actions", sample.collect())]
            .into_any()
    };
    let boxes = careers.professions.iter().map(|profession| {
        let key = profession.name.0[0].clone();
        check(title(&profession.name, lang()), request.read_untracked().professions.contains(&key), move |is_on| {
            lab.keep(|own: &mut Request| {
                own.professions.retain(|other| *other != key);
                own.professions.extend(is_on.then(|| key.clone()));
            })
        })
    });
    let cards = vec![
        card(say::TASK_CHOOSE, vec![text("", tr(say::TASK_CHOOSE_HINT)), starters(Task::Choose)]),
        card(
            say::TASK_ASSESS,
            vec![text("", tr(say::TASK_ASSESS_HINT)), group("professions", boxes.collect()), starters(Task::Assess)],
        ),
    ];
    group("split reversed", cards)
}

fn consultation(lab: Lab, task: Task, careers: Arc<Careers>, request: Memo<Request>, replies: Replies) -> AnyView {
    let (shelved, is_paused, taught) = (Shelved::new(lab, Subject::Careers), RwSignal::new(false), careers.clone());
    let network =
        Background::new(move || (task == Task::Choose).then(|| (LearnCareers { careers: (*taught).clone() }, ())));
    let client = request.read_untracked().client.and_then(|at| careers.clients.get(at)).cloned();
    let pause = move || {
        let button = if is_paused.get() {
            Button::new(say::RESUME).with(Icon::PLAY)
        } else {
            Button::new(say::PAUSE).with(Icon::PAUSE)
        };
        button.on(move || is_paused.update(|paused| *paused = !*paused))
    };
    let open_rules = move || {
        lab.keep(|own: &mut Bases| own.open = Subject::Careers);
        lab.go(Tab::Rules);
    };
    let controls = vec![
        text("strong", tr(if task == Task::Choose { say::TASK_CHOOSE } else { say::TASK_ASSESS })),
        match &client {
            Some(client) => text("", fill(say::SAMPLE_CLIENT, &[&name(&client.name, lang())])),
            None => vec![replies.back_button(), live(pause)].into_any(),
        },
        Button::new(say::OTHER_REQUEST).on(move || ask(lab, None, None)),
        Button::new(say::OPEN_RULES).on(open_rules),
    ];
    let stage = move || {
        let Ok(written) = shelved.reading.get() else {
            return group("banner bad", vec![text("", shelved.slip().unwrap_or_default())]);
        };
        let answers = client.as_ref().map_or_else(|| replies.answers(), |client| client.answers_in(&written.base));
        if is_paused.get() {
            return group("empty", vec![note(fill(say::PAUSED, &[&answers.values().flatten().count()]))]);
        }
        let trained = network.get();
        let own = match task {
            Task::Choose => {
                Consultation::choose(&written.base, &careers, trained.as_deref().map(|(own, ())| own), &answers)
            }
            Task::Assess => Consultation::assess(&written.base, &careers, chosen(&careers, &request.read()), &answers),
        };
        match &own.halt {
            Some((goal, halt)) => {
                let purpose = match *goal {
                    Goal::Trait(at) => fill(say::FOR_THE_NETWORK, &[&careers.traits[at].within(&written.base)]),
                    Goal::Profession(at) => {
                        fill(say::FOR_A_PROFESSION, &[&careers.professions[at].name.within(&written.base)])
                    }
                };
                let done = own.grades.len() as f64 / careers.traits.len() as f64;
                let progress = when(task == Task::Choose, || {
                    view! { <progress aria-label=tr(say::TASK_CHOOSE) value=done /> }.into_any()
                });
                group("panel card asking", vec![progress, dialogue::halt(&written, halt, purpose, replies)])
            }
            None if task == Task::Choose && trained.is_none() => group("empty", vec![network.status()]),
            None => advice::view(
                &own,
                &careers,
                &Grounds { written: written.clone(), memory: Arc::new(own.memory.clone()) },
            ),
        }
    };
    vec![group("actions", controls), live(stage)].into_any()
}
