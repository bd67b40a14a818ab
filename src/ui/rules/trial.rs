//! Runs one of the short tests that a rule can call for.

use super::dialogue::Replies;
use crate::engine::adviser::trials::{Board, Round, Trial};
use crate::engine::rules::inference::test_key;
use crate::platform::browser;
use crate::text::adviser as words;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready,
    Glimpse,
    Picking,
}

/// The round under way, if the test has begun.
type Stage = RwSignal<Option<(usize, Phase)>>;

/// Each round's share of right picks. `None` if the test was left.
async fn run(rounds: &[Round], stage: Stage, picks: RwSignal<Vec<usize>>) -> Option<Vec<f64>> {
    let mut shares: Vec<f64> = Vec::new();
    for (index, round) in rounds.iter().enumerate() {
        picks.try_update(Vec::clear)?;
        let glimpse = round.glimpse.iter().flat_map(|(_, time)| [(Phase::Ready, 900), (Phase::Glimpse, *time as i32)]);
        for (phase, time) in glimpse.chain([(Phase::Picking, 0)]) {
            stage.try_set(Some((index, phase)));
            browser::pause(20).await;
            browser::find(".round").iter().for_each(browser::reveal);
            browser::pause(time).await;
        }
        browser::catch_focus(".board button");
        let deadline = browser::now() + round.limit.map_or(f64::INFINITY, f64::from);
        while picks.try_get_untracked()?.len() < round.wanted.len() && browser::now() < deadline {
            browser::pause(20).await;
        }
        shares.push(round.share(&picks.try_get_untracked()?));
    }
    Some(shares)
}

pub fn view(trial: Trial, replies: Replies) -> AnyView {
    let lab = replies.lab;
    let rounds: Arc<Vec<Round>> = Arc::new(trial.rounds(browser::now() as u64 as u32, tr(say::FIRST_LETTERS)));
    let (stage, picks): (Stage, RwSignal<Vec<usize>>) = (RwSignal::new(None), RwSignal::new(Vec::new()));
    let keys = move || trial.procedures().iter().map(|procedure| test_key(procedure));
    let taken = rounds.clone();
    let start = move || {
        let rounds = taken.clone();
        leptos::task::spawn_local(async move {
            let scores = run(&rounds, stage, picks).await.map(|shares| trial.scores(&shares));
            let Some(scores) = scores else { return };
            lab.tell(fill(
                say::TEST_SCORES,
                &[&tr(words::trial(trial)[0]), &scores.iter().map(f64::to_string).collect::<Vec<String>>().join(" / ")],
            ));
            replies.give(keys().zip(scores.into_iter().map(Some)));
        });
    };
    let scene = move || {
        let Some((index, phase)) = stage.get() else {
            return Button::new(say::START_TEST).class("primary").on(start.clone());
        };
        let (round, place) = (&rounds[index], fill(say::TEST_ROUND, &[&(index + 1), &rounds.len()]));
        let Some((glimpse, _)) = round.glimpse.as_ref().filter(|_| phase != Phase::Picking) else {
            let left = fill(say::PICKS_LEFT, &[&round.wanted.len().saturating_sub(picks.read().len())]);
            let timer = round.limit.map(|limit| {
                remount(
                    move || index as u64,
                    move || view! { <div class="timer" style=format!("--time:{limit}ms")></div> }.into_any(),
                )
            });
            let beside = round.beside.as_ref().map(|own| board(own, true, None));
            return group(
                "round",
                vec![
                    note(format!("{place}. {left}")),
                    beside.into_any(),
                    timer.into_any(),
                    board(&round.board, true, Some(picks)),
                ],
            );
        };
        group(
            "round",
            vec![note(format!("{place}. {}", tr(say::WATCH))), board(glimpse, phase == Phase::Glimpse, None)],
        )
    };
    let [title, how] = words::trial(trial).map(tr);
    let skip = Button::new(say::SKIP_TEST).class("small").on(move || replies.give(keys().map(|key| (key, None))));
    group("stack", vec![text("prompt", title), text("", how), live(scene), skip])
}

/// With `picks`, its cells are buttons; pressing one again takes the pick back.
fn board(Board { columns, cells }: &Board, is_shown: bool, picks: Option<RwSignal<Vec<usize>>>) -> AnyView {
    let cell = |(index, sign): (usize, &String)| {
        let Some(picks) = picks else { return text("", if is_shown { sign.as_str() } else { "" }) };
        let is_picked = picks.read().contains(&index);
        let name = fill(say::BOARD_CELL, &[sign, &(index / columns + 1), &(index % columns + 1)]);
        Button::named(sign.clone()).title(name.trim_start_matches(", ").into()).current(is_picked).on(move || {
            picks.update(|picks| if is_picked { picks.retain(|&other| other != index) } else { picks.push(index) })
        })
    };
    let cells: Vec<AnyView> = cells.iter().enumerate().map(cell).collect();
    view! { <div class="board" style=format!("--columns:{columns}")>{cells}</div> }.into_any()
}
