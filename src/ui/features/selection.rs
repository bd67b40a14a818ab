//! DEL, ADD and SPA round by round, and the race between them.

use serde_json::json;
use wasm_bindgen::JsValue;

use super::keep_features;
use crate::charts::features as charts;
use crate::engine::selection::search::{DRAWS, Method, Round};
use crate::engine::selection::{Criterion, MATRIX_PASSES, Plan, Race, Runner, SAMPLE, Task};
use crate::engine::table::{Feature, Table};
use crate::experiment::stage::Lesson;
use crate::jobs::features::{RunRace, SelectFeatures};
use crate::platform::script::{Arguments, reply, whole};
use crate::text::selection::{self as words, CRITERIA, METHODS};
use crate::ui::lab::script::{bad_argument, one_of};
use crate::ui::methods::if_fit;
use crate::ui::methods::reported_page;
use crate::ui::prelude::*;

pub fn tab(lab: Lab) -> AnyView {
    if_fit(lab, move || {
        let (plan, lesson) = (lab.section::<Plan>(), lab.lesson());
        let task = Memo::new(move |_| plan.get().task(&lesson.read().table, lab.settings.get()));
        // Asking for a slow search holds only for the task at hand, and while the page is open.
        let asked: RwSignal<Vec<(Task, Method)>> = RwSignal::new(Vec::new());
        let entrants = Memo::new(move |_| {
            let is_in = |own: &Method| task.get().quick().contains(own) || asked.read().contains(&(task.get(), *own));
            Method::ALL.into_iter().filter(is_in).collect::<Vec<Method>>()
        });
        let (race, status) = race(lab, task, asked);
        let shown = Memo::new(move |_| plan.read().shown);
        let runner: Latest<(Runner, Task)> = race
            .then(move |race| Some((race.runners.iter().find(|own| own.method == shown.get())?.clone(), race.task)));
        let steps = Steps::new(lab, move || runner.get().map_or(0, |runner| runner.0.search.rounds.len()));
        let start = move |method: Method| {
            offer(task.get(), method, move || asked.update(|asked| asked.push((task.get_untracked(), method))))
        };
        let methods = move || {
            let button = |method: Method| {
                Button::new(METHODS[method as usize]).current(method == shown.get()).on(move || {
                    lab.keep(|plan: &mut Plan| plan.shown = method);
                    lab.look(|view| view.step = None);
                })
            };
            group("segments", Method::ALL.map(button).into())
        };
        let rounds = vec![
            live(methods),
            live(move || note(hint(shown.get()))),
            live(move || when(!entrants.read().contains(&shown.get()), || start(shown.get()))),
            runner.view(move |runner| round(lab, &runner, steps)),
        ];
        let waiting = move || {
            group("actions", Method::ALL.into_iter().filter(|own| !entrants.read().contains(own)).map(start).collect())
        };
        let chart = race.chart(lab, "race", say::THE_RACE, |race, sheet| {
            charts::race(race, lang()).figure(sheet.size, sheet.palette, lang())
        });
        let standings = vec![race.view(|race| standings(&race)), live(waiting), chart, note(tr(say::RACE_HINT))];
        let content = vec![
            steps.bar(|at, end| fill(say::STEP_OF, &[&at, &end]), Vec::new()),
            group("actions wide", controls(lab, plan, task)),
            super::if_one_example_each(lab, say::ONE_EACH_SELECTION),
            status,
            group("split reversed", vec![card(say::STEP_BY_STEP_OF, rounds), card(say::THE_RACE, standings)]),
        ];
        reported_page(lab, say::SELECTION_INTRO, &["pair", "wine"], content)
    })
}

/// A slow search waits to be asked for, and is a job of its own, so that it never holds up or repeats the others.
fn race(lab: Lab, task: Memo<Task>, asked: RwSignal<Vec<(Task, Method)>>) -> (Latest<Race>, AnyView) {
    let job =
        move |lesson: &Lesson, methods: Vec<Method>| RunRace { table: lesson.table.clone(), task: task.get(), methods };
    let (quick, status) = Latest::of(lab, move |lesson| Some(job(lesson, task.get().quick())));
    let slow_job = |method: Method| {
        let is_asked = Memo::new(move |_| asked.read().contains(&(task.get(), method)));
        let (race, status) = Latest::of(lab, move |lesson| is_asked.get().then(|| job(lesson, vec![method])));
        Effect::new(move || {
            if race.get().is_some() {
                lab.keep(|plan: &mut Plan| plan.finished[method as usize] = true);
            }
        });
        (race, status)
    };
    let (slow, statuses): (Vec<Latest<Race>>, Vec<AnyView>) = Method::ALL.into_iter().map(slow_job).unzip();
    let race = quick.then(move |quick| {
        let mut race = Race::clone(quick);
        let finished = slow.iter().filter_map(|own| own.get()).filter(|own| own.task == quick.task);
        race.runners.extend(finished.flat_map(|own| own.runners.clone()));
        race.runners.sort_by_key(|runner| runner.method as usize);
        Some(race)
    });
    (race, vec![status, statuses.into_any()].into_any())
}

/// Another task may take far longer, so the report must not run its slow searches unasked.
fn change_task(lab: Lab, change: impl FnOnce(&mut Plan)) {
    lab.keep(|plan: &mut Plan| {
        change(plan);
        plan.finished = [false; 4];
    });
}

fn controls(lab: Lab, plan: Memo<Plan>, task: Memo<Task>) -> Vec<AnyView> {
    let features = Memo::new(move |_| task.read().features);
    let count = move || {
        let set = move |count: f64| change_task(lab, |plan| plan.count = Some(count as usize));
        let field = number_field(
            lab,
            say::HOW_MANY,
            1.0..=features.get_untracked() as f64,
            move || task.read().count as f64,
            set,
        );
        group("actions", vec![field, text("note", fill(say::OF_FEATURES, &[&features.get_untracked()]))])
    };
    let criterion = move || {
        phrase_choice(say::CRITERION, &CRITERIA, task.read().criterion as usize, move |at| {
            change_task(lab, |plan| plan.criterion = Some(Criterion::ALL[at]))
        })
    };
    let all_rows = move || {
        check(fill(say::USE_ALL_ROWS, &[&SAMPLE]), plan.read().all_rows, move |on| {
            change_task(lab, |plan| plan.all_rows = on)
        })
    };
    let formula = move || match task.read().criterion {
        Criterion::Neighbours => fill(say::RECONSTRUCTED, &[&tr(say::NEIGHBOURS_HINT)]),
        Criterion::Compactness => fill(say::RECONSTRUCTED, &[&tr(say::COMPACTNESS_FORMULA)]),
        Criterion::Matrix => fill(say::MATRIX_HINT, &[&MATRIX_PASSES]),
    };
    vec![
        remount(move || features.get() as u64, count),
        live(criterion),
        seed_field(lab),
        live(move || when(lab.table.read().examples().len() > SAMPLE, all_rows)),
        live(move || note(formula())),
    ]
}

fn hint(method: Method) -> String {
    match method {
        Method::Del => tr(say::DEL_HINT).into(),
        Method::Add => tr(say::ADD_HINT).into(),
        Method::Spa => fill(say::RECONSTRUCTED, &[&fill(say::SPA_HINT, &[&DRAWS])]),
        Method::Exhaustive => tr(say::EXHAUSTIVE_HINT).into(),
    }
}

fn offer(task: Task, method: Method, run: impl Fn() + Send + Sync + 'static) -> AnyView {
    if !task.is_feasible(method) {
        return text("cause", words::too_long(&task, lang()));
    }
    // Held-out accuracy runs the search again on each fold.
    let label =
        fill(say::RUN_SLOW, &[&tr(METHODS[method as usize]), &words::duration(2.4 * task.seconds(method), lang())]);
    group("actions", vec![Button::named(label).class("small").on(run)])
}

fn standings(race: &Found<Race>) -> AnyView {
    let Task { features, count, .. } = race.task;
    let full = fill(
        say::FULL_COUNT,
        &[&features, &count, &words::many(Method::Exhaustive.evaluations(features, count), lang())],
    );
    vec![grid(say::THE_RACE, words::standings(race, race.table(), lang())), text("", full)].into_any()
}

fn round(lab: Lab, found: &Found<(Runner, Task)>, steps: Steps) -> AnyView {
    let ((Runner { method, search, .. }, task), table) = (&**found, found.table());
    let round: Option<&Round> = (steps.at.get() as usize).checked_sub(1).map(|at| &search.rounds[at]);
    let even = vec![1.0 / task.features as f64; task.features];
    let segment = when(*method == Method::Spa, || segment(round.map_or(&even, |round| &round.chances), table));
    let Some(round) = round else { return vec![segment, text("", tr(say::BEFORE_FIRST_ROUND))].into_any() };
    let top = round.candidates.iter().map(|own| own.cost.abs()).fold(1e-9, f64::max);
    let marked = |at: usize, cells: &mut Vec<AnyView>| {
        let cost = round.candidates[at].cost;
        cells[1] = bar(cost.abs() / top, words::cost(cost, task, lang()));
        cells.push(if at == round.best {
            text("good strong", tr(say::BEST))
        } else {
            when(Some(at) == round.worst, || text("bad", tr(say::WORST)))
        });
    };
    let kept = &round.kept;
    let in_hand = fill(
        say::IN_HAND,
        &[
            &words::subset(&kept.features, table, lang()),
            &tr(words::measure(task)),
            &words::cost(kept.cost, task, lang()),
        ],
    );
    let ids = table
        .used_features()
        .enumerate()
        .filter(|(at, _)| kept.features.contains(at))
        .map(|(_, (_, own))| own.id)
        .collect();
    vec![
        segment,
        grid_with(say::STEP_BY_STEP_OF, words::candidates(round, *method, task, table, lang()), &marked),
        text("strong", in_hand),
        keep_features(lab, ids),
    ]
    .into_any()
}

fn segment(chances: &[f64], table: &Table) -> AnyView {
    let part = |((_, feature), &chance): ((usize, &Feature), &f64)| {
        let title = format!("{}: {}", feature.name, numbers::rounded(chance, 3, lang()));
        view! { <li style=format!("flex-grow:{}", (chance * 1e5) as u32) title=title.clone()><span>{title.clone()}</span></li> }.into_any()
    };
    let parts: Vec<AnyView> = table.used_features().zip(chances).map(part).collect();
    view! { <ol class="unit-segment" aria-label=tr(say::UNIT_SEGMENT)>{parts}</ol> }.into_any()
}

/// On all the rows, by the criterion chosen on the page.
pub async fn for_script(lab: Lab, Arguments(method, count): Arguments) -> Outcome<JsValue> {
    let names = [("del", Method::Del), ("add", Method::Add), ("spa", Method::Spa), ("exhaustive", Method::Exhaustive)];
    let (method, stage) = (one_of("method", &method, &names)?, untrack(|| lab.history()).stage().clone());
    stage.check_trainable()?;
    let (table, features) = (stage.table().clone(), stage.table().used_features().count());
    let count = whole(&count).map(|count| count as usize).filter(|count| (1..=features).contains(count));
    let count = Some(count.ok_or_else(|| bad_argument("n", &format!("1…{features}")))?);
    let task = Plan { count, all_rows: true, ..lab.kept() }.task(&table, stage.settings);
    if !task.is_feasible(method) {
        return Err(words::too_long(&task, lang()).into());
    }
    let _working = lab.begin(say::COMPUTING)?;
    let search = lab.work(SelectFeatures { table, task, method }).await?;
    change_task(lab, |plan| (plan.count, plan.shown) = (count, method));
    let errors = (task.criterion != Criterion::Compactness).then_some(search.best.cost);
    Ok(reply(&json!({ "features": search.best.features, "errors": errors, "evaluations": search.evaluations })))
}
