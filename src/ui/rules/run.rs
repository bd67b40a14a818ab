//! Runs a base for one goal, and shows every rule that it tries.

use super::dialogue::{self, Grounds, Replies};
use crate::engine::adviser::careers::Client;
use crate::engine::rules::inference::{Inference, Verdict};
use crate::text::adviser::name;
use crate::text::rules::{self as words, Written};
use crate::ui::prelude::*;

/// `clients` can answer in the user's place.
pub fn view(lab: Lab, written: Memo<Same<Written>>, clients: Vec<Client>) -> Vec<AnyView> {
    let (replies, wanted, client) =
        (Replies::new(lab, Vec::new()), RwSignal::new(String::new()), RwSignal::new(0_usize));
    // A base's last rules are usually the ones that it exists for.
    let goals =
        Memo::new(move |_| written.read().base.goals().into_iter().rev().map(String::from).collect::<Vec<String>>());
    let place = move || goals.read().iter().position(|goal| *goal == *wanted.read()).unwrap_or(0);
    let answerers: Vec<String> = [tr(say::MYSELF)]
        .into_iter()
        .chain(clients.iter().map(|own| name(&own.name, lang())))
        .map(String::from)
        .collect();
    let controls = move || {
        let who = || {
            labelled(
                tr(say::ANSWERED_BY),
                choice(tr(say::ANSWERED_BY), answerers.clone(), client.get(), move |at| client.set(at)),
            )
        };
        let goal =
            choice(tr(say::GOAL), goals.get(), place(), move |at| wanted.set(goals.read_untracked()[at].clone()));
        group(
            "actions wide",
            vec![labelled(tr(say::GOAL), goal), when(answerers.len() > 1, who), replies.back_button()],
        )
    };
    let outcome = move || {
        let (written, mut answers) = (written.get(), replies.answers());
        // In a base that is all one cycle, every fact is read by some rule.
        let first = || written.base.rules().next().map(|(_, rule)| rule.fact.clone());
        let Some(goal) = goals.read().get(place()).cloned().or_else(first) else { return note(tr(say::NOTHING_FOUND)) };
        answers.extend(client.get().checked_sub(1).map(|at| clients[at].answers_in(&written.base)).unwrap_or_default());
        let mut inference = Inference::new(&written.base, &answers);
        let found = inference.find(&goal);
        let grounds = Grounds { written: written.clone(), memory: Arc::new(inference.memory) };
        let top = match found {
            Err(halt) => dialogue::halt(&written, &halt, fill(say::FINDING_OUT, &[&goal]), replies),
            Ok(value) => vec![
                text("prompt", format!("{goal} = {}", words::value(value.as_ref(), lang()))),
                disclosure(tr(say::HOW_CONCLUDED), vec![grounds.reasons(&goal)]),
            ]
            .into_any(),
        };
        vec![top, when(!grounds.memory.trace.is_empty(), || trace(&grounds))].into_any()
    };
    vec![live(controls), live(outcome)]
}

fn trace(Grounds { written, memory }: &Grounds) -> AnyView {
    let step = |(depth, entry, verdict): &(usize, usize, Verdict)| {
        let (statement, is_rule) = (&written.base.entries[*entry].statement, written.base.rule(*entry).is_some());
        let fact = statement.fact().unwrap_or_default();
        let line = if is_rule {
            written.lines[*entry].clone()
        } else {
            format!("{fact} = {}", words::value(memory.value(fact), lang()))
        };
        let verdict =
            text(if *verdict == Verdict::Fired { "good" } else { "note" }, written.verdict(*entry, verdict, lang()));
        view! { <li style=format!("--depth:{}", depth.min(&8))>{text("rule", line)}" "{verdict}</li> }.into_any()
    };
    let steps: Vec<AnyView> = memory.trace.iter().map(step).collect();
    view! {
        {text("strong", tr(say::THE_TRACE))}
        <div class="scroller" tabindex="0" role="group" aria-label=tr(say::THE_TRACE)><ol class="trace">{steps}</ol></div>
    }
    .into_any()
}
