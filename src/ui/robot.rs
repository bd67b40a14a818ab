//! The key-threshold robot: one life, tick by tick, and the batch experiment.

use serde_json::json;
use wasm_bindgen::JsValue;

use crate::charts::robot as charts;
use crate::engine::robot::batch::{Batch, RUNS};
use crate::engine::robot::{LAYER_SIZES, Life, Model, Setup, Snapshot, TICKS};
use crate::experiment::hybrids::BatchRuns;
use crate::jobs::hybrids::{RunBatch, RunRobots};
use crate::platform::script::{Arguments, reply, whole};
use crate::text::{Phrase, robot as words};
use crate::ui::lab::script::{bad_argument, keep_options};
use crate::ui::prelude::*;

/// The table lists this many neurons of a layer.
const MOST_LISTED: usize = 16;

pub fn tab(lab: Lab) -> AnyView {
    let (setup, steps) = (lab.section::<Setup>(), Steps::new(lab, || TICKS));
    let now = Memo::new(move |_| Same(Arc::new(Snapshot::new(setup.get(), steps.at.get() as usize))));
    let collisions = Memo::new(move |_| Snapshot::new(setup.get(), TICKS).collisions());
    let next = move || {
        collisions.with(|all| all.iter().find(|&&tick| tick > steps.at.get() as usize).or(all.first()).copied())
    };
    let to_collision = Button::new(say::NEXT_COLLISION)
        .key('N')
        .enabled(move || next().is_some())
        .on(move || steps.seek(next().unwrap_or(0) as u32));
    let chart = move |name: &'static str, draw: fn(&Snapshot, _, _, _) -> _| {
        let chart =
            Chart::still(name, String::new(), move |sheet| Some(draw(&now.get(), sheet.size, sheet.palette, lang())));
        Chart { describe: Arc::new(move || words::event(&now.get(), lang())), ..chart }.view(lab)
    };
    let event = move || {
        let is_hurt = now.read().life.scene.is_collision() && steps.at.get() > 0;
        text(if is_hurt { "event bad" } else { "event" }, words::event(&now.get(), lang()))
    };
    let curve = Chart::still("collisions", tr(say::COLLISIONS_SO_FAR).into(), move |sheet| {
        let lines = charts::collisions(&collisions.read(), steps.at.get() as usize, lang());
        Some(lines.figure(sheet.size, sheet.palette, lang()))
    });
    let record = live(move || grid(say::RESULT, words::record(&now.read().life.record, lang())));
    let is_blind = Memo::new(move |_| setup.read().model == Model::Blind);
    let network = move || match is_blind.get_untracked() {
        true => group("empty", vec![note(tr(say::BLIND_HAS_NO_BRAIN))]),
        false => vec![chart("brain", charts::brain), note(tr(say::BRAIN_HINT))].into_any(),
    };
    let neurons = move || {
        let body = vec![live(move || neurons(&now.get())), note(fill(say::RECONSTRUCTED, &[&tr(say::ROBOT_RULES)]))];
        when(!is_blind.get_untracked(), || card(say::NEURONS_NOW, body))
    };
    let cards = vec![
        card(say::THE_FIELD, vec![chart("field", charts::field), live(event), note(tr(say::FIELD_HINT))]),
        card(say::ROBOT_NETWORK, vec![remount(move || is_blind.get().into(), network)]),
        card(say::COLLISIONS_SO_FAR, vec![curve.view(lab), record, note(tr(say::MEASURES_HINT))]),
    ];
    let content = vec![
        steps.bar(|at, end| fill(say::TICK_OF, &[&at, &end]), vec![to_collision]),
        controls(lab, setup),
        group("cards robot", cards),
        remount(move || is_blind.get().into(), neurons),
        batch(lab, setup),
    ];
    page(lab, say::ROBOT_INTRO, &[], content)
}

fn controls(lab: Lab, setup: Memo<Setup>) -> AnyView {
    let count = |label: Phrase, range: std::ops::RangeInclusive<usize>, part: fn(&mut Setup) -> &mut usize| {
        let set = move |count: f64| lab.keep(|own: &mut Setup| *part(own) = count as usize);
        number_field(
            lab,
            label,
            *range.start() as f64..=*range.end() as f64,
            move || *part(&mut setup.get()) as f64,
            set,
        )
    };
    let choices = move || {
        let (models, punishments, Setup { model, punishment, .. }) = (words::MODELS, words::PUNISHMENTS, setup.get());
        vec![
            phrase_choice(say::ROBOT_MODEL, &models.map(|(_, name)| name), model as usize, move |at| {
                lab.keep(|own: &mut Setup| own.model = models[at].0)
            }),
            phrase_choice(say::PUNISHMENT, &punishments.map(|(_, name)| name), punishment as usize, move |at| {
                lab.keep(|own: &mut Setup| own.punishment = punishments[at].0)
            }),
        ]
        .into_any()
    };
    let set_seed = move |seed: f64| lab.keep(|own: &mut Setup| own.seed = seed as u32);
    let fields = vec![
        live(choices),
        count(say::RECEPTOR_COUNT, LAYER_SIZES, |own| &mut own.receptors),
        count(say::HIDDEN_COUNT, LAYER_SIZES, |own| &mut own.hidden),
        count(say::CRITICS_SHARE, 0..=100, |own| &mut own.share),
        number_field(lab, say::SEED, 0.0..=u32::MAX.into(), move || setup.read().seed.into(), set_seed),
    ];
    group("actions wide", fields)
}

fn neurons(now: &Snapshot) -> AnyView {
    let listed: Vec<usize> = now.before.layers[1..].iter().flat_map(|layer| layer.clone().take(MOST_LISTED)).collect();
    let rows = words::neurons(now, &listed, lang());
    let changes: Vec<Vec<String>> = rows.rows.clone();
    let marked = |row: usize, cells: &mut Vec<AnyView>| {
        for column in [2, 3].into_iter().filter(|&column| changes[row][column].contains('→')) {
            cells[column] = text("bad strong", changes[row][column].clone());
        }
    };
    let more = now.before.neurons.len() - listed.len();
    let rest = when(more > 0, || note(fill(say::AND_MORE, &[&"…", &more])));
    group("short nowrap", vec![grid_with(say::NEURONS_NOW, rows, &marked), rest])
}

fn batch(lab: Lab, setup: Memo<Setup>) -> AnyView {
    let runs = lab.section::<BatchRuns>();
    let job = Background::new(move || {
        runs.get().is_on.then(|| (RunBatch { setup: setup.get(), runs: runs.get().count }, ()))
    });
    let set_count = move |count: f64| lab.keep(|own: &mut BatchRuns| own.count = count as u32);
    let start = move || {
        let button = Button::new(say::RUN_BATCH).class("primary");
        when(!runs.get().is_on, || button.on(move || lab.keep(|own: &mut BatchRuns| own.is_on = true)))
    };
    let range = (*RUNS.start()).into()..=(*RUNS.end()).into();
    let count = number_field(lab, say::LIVES, range, move || runs.get().count.into(), set_count);
    let results = job.view(move |found: Arc<(Batch, ())>| {
        let verdict = |((claim, evidence), holds): ((Phrase, String), bool)| {
            let (class, verdict) =
                if holds { ("good strong", say::CLAIM_HOLDS) } else { ("bad strong", say::CLAIM_FAILS) };
            view! { <li>{tr(claim)}" "{text(class, tr(verdict))}{note(evidence)}</li> }.into_any()
        };
        let verdicts: Vec<AnyView> =
            words::evidence(&found.0, lang()).into_iter().zip(found.0.conclusions()).map(verdict).collect();
        let figures = vec![
            grid(say::BATCH, words::batch(&found.0, lang())),
            text("strong", tr(say::SOURCES_CONCLUSIONS)),
            view! { <ol>{verdicts}</ol> }.into_any(),
            note(tr(say::CLEAR_DIFFERENCE)),
        ];
        let draw = move |sheet: Sheet| Some(charts::batch(&found.0, sheet.size, sheet.palette, lang()));
        group("split", vec![group("column", figures), Chart::still("batch", tr(say::PER_TICK).into(), draw).view(lab)])
    });
    card(say::BATCH, vec![note(tr(say::BATCH_HINT)), group("actions", vec![count, live(start)]), results])
}

/// One life; or, given a number of runs, the means over so many seeds.
pub async fn for_script(lab: Lab, Arguments(options, runs): Arguments) -> Outcome<JsValue> {
    let runs = match runs.is_undefined() {
        true => None,
        false => Some(whole(&runs).filter(|runs| RUNS.contains(runs)).ok_or_else(|| bad_argument("runs", "2…1000"))?),
    };
    let setup: Setup = keep_options(lab, &options)?;
    let (per_tick, frequency, adaptations, distance) = if let Some(runs) = runs {
        let (_working, job) = (lab.begin(say::COMPUTING)?, RunRobots { setup, runs });
        let own = lab.work(job).await?;
        (
            own.per_tick.mean,
            (own.frequency.count > 0).then_some(own.frequency.mean),
            own.adaptations.mean,
            own.distance.mean,
        )
    } else {
        let own = Life::new(setup).to_the_end();
        (own.per_tick(), own.frequency(), own.adaptations.into(), own.mean_distance())
    };
    Ok(reply(
        &json!({ "collisionsPerTick": per_tick, "frequency": frequency, "adaptations": adaptations, "meanDistance": distance }),
    ))
}
