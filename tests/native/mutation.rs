//! Mutated links and files must be refused or read, never panic. `FUZZ_SECONDS` turns each test into a long fuzzing
//! run from a fresh seed; inputs that get a new kind of answer join the corpus.

use std::collections::HashSet;
use std::panic::catch_unwind;
use std::time::{Duration, Instant};

use fastrand::Rng;
use pandemonium::charts::curve::Curve;
use pandemonium::charts::palette::Palette;
use pandemonium::engine::settings::Settings;
use pandemonium::experiment::document::Document;
use pandemonium::experiment::history::History;
use pandemonium::experiment::link;
use pandemonium::experiment::log::Log;
use pandemonium::experiment::view::View;
use pandemonium::files::reading::{Choices, Header, Role};
use pandemonium::files::write::csv;
use pandemonium::files::write::sheet::TableSheet;
use pandemonium::text::{Lang, log};

use crate::support::*;

const TOKENS: [&str; 30] = [
    "0",
    "1",
    "2",
    "9",
    "-1",
    "1e30",
    "-1e30",
    "1e-300",
    "4294967295",
    "null",
    "true",
    "\"",
    "'",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "{",
    "}",
    "[]",
    "?",
    "\\",
    "%",
    "#",
    "я",
    "class",
    "sep=",
    "@attribute x ",
];

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let at = rng.usize(..=bytes.len());
    let span = at..bytes.len().min(at + rng.usize(..12));
    let token = rng.choice(TOKENS).unwrap().bytes();
    match rng.usize(..8) {
        0 => drop(bytes.drain(span)),
        1 => drop(bytes.splice(at..at, token)),
        2 => drop(bytes.splice(at..bytes.len().min(at + 1), [rng.u8(..)])),
        3 => {
            let (copy, to) = (bytes[span].to_vec(), rng.usize(..=bytes.len()));
            bytes.splice(to..to, copy);
        }
        4 if rng.usize(..4) == 0 => bytes.truncate(at),
        // Swapping one number for another keeps the syntax, and so reaches the checks behind it.
        _ => {
            let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
            bytes.splice(start..end, TOKENS[rng.usize(..10)].bytes());
        }
    }
}

/// `target` returns a summary of the answer, which starts with "ok" if the input was accepted.
fn fuzz(mut corpus: Vec<Vec<u8>>, rounds: usize, target: fn(&[u8]) -> String) {
    let seconds = std::env::var("FUZZ_SECONDS").ok().map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let (mut rng, began) = (if seconds.is_some() { Rng::new() } else { Rng::with_seed(1) }, Instant::now());
    let (mut answers, mut tried, mut accepted) = (HashSet::new(), 0, 0);
    while seconds.map_or(tried < rounds, |seconds| began.elapsed() < seconds) {
        let mut bytes = rng.choice(&corpus).unwrap().clone();
        (0..rng.usize(1..4)).for_each(|_| mutate(&mut rng, &mut bytes));
        let answer =
            catch_unwind(|| target(&bytes)).unwrap_or_else(|_| panic!("on {:?}", String::from_utf8_lossy(&bytes)));
        (tried, accepted) = (tried + 1, accepted + usize::from(answer.starts_with("ok")));
        if corpus.len() < 3_000 && answers.insert(answer) {
            corpus.push(bytes);
        }
    }
    println!("{tried} inputs, {accepted} accepted, {} kinds of answer", answers.len());
    assert!(0 < accepted && accepted < tried);
}

/// Does with a history what the page would.
fn show(history: &History, view: &View) {
    let (log, moment) = (Log::new(history), history.moment(view.position.unwrap_or(u32::MAX)));
    (0..log.count().min(30)).for_each(|index| drop(log::sentence(&log.line(index).unwrap(), Lang::Ru)));
    Curve::new(&log, moment.position, Lang::En).figure(moment.position, &[], [300.0, 200.0], Palette::DARK, Lang::En);
    let demons = moment.matrix.examine(&moment.lesson.coding.dense(&view.object.cells(moment.table())));
    assert!(demons.scores.iter().all(|score| score.is_finite()));
    let (stage, examples) = (history.stage(), history.stage().lesson.examples());
    let chosen = view.plane.clone().filter(|plane| plane.fits(&stage.lesson.coding, examples.rows()));
    for plane in history.last().best_planes().into_iter().chain(chosen).filter(|_| examples.rows() > 0) {
        crate::charts::map(history, plane).figure([300.0, 200.0], Palette::LIGHT, Lang::En);
    }
}

fn documents() -> impl Iterator<Item = Document> {
    let view = |seed: u64| View {
        position: Some(seed as u32),
        plane: Some(pandemonium::engine::plane::choice::PlaneChoice::Through([0, 1, 2])),
        ..View::default()
    };
    (0..12).map(move |seed| random_session(&mut Rng::with_seed(seed)).document(view(seed)))
}

fn open(document: Result<Document, impl std::fmt::Debug>) -> String {
    match document.map(|document| (document.replay(), document.view)) {
        Ok((Ok(session), view)) => {
            show(session.history(), &view);
            format!("ok {} {}", session.history().chapters().len(), session.history().stage().verdicts.errors)
        }
        Ok((Err(refusal), _)) => format!("{:?}", std::mem::discriminant(&refusal)),
        Err(error) => format!("{error:?}"),
    }
}

/// Both the link's own text, and the JSON inside a link whose checksum is right.
#[test]
fn links_never_panic() {
    let corpus = documents()
        .flat_map(|document| [link::encode(&document).unwrap().into_bytes(), document.to_json().into_bytes()]);
    fuzz(corpus.collect(), 4_000, |bytes| match bytes.first() {
        Some(b'{') => open(link::decode(&link::pack(bytes))),
        _ => open(link::decode(&String::from_utf8_lossy(bytes))),
    });
}

fn import(bytes: &[u8]) -> String {
    let choices = match bytes.len() % 8 {
        0 => Choices { transpose: Some(true), ..Choices::default() },
        1 => Choices { header: Some(Header::Line(2)), roles: vec![(1, Role::Class)], ..Choices::default() },
        2 => Choices { kinds: (0..4).zip(pandemonium::engine::table::Kind::ALL).collect(), ..Choices::default() },
        _ => Choices::default(),
    };
    match preview_with(bytes, &choices).and_then(|preview| preview.result) {
        Ok(document) => {
            let history = History::start(document.table.clone(), Settings::default()).unwrap();
            format!(
                "ok {:?} {}",
                document.table.features.iter().map(|f| f.kind).collect::<Vec<_>>(),
                history.table().classes.len()
            )
        }
        Err(problem) => problem.chars().take(24).collect(),
    }
}

#[test]
fn delimited_and_orange_files_never_panic() {
    let tables =
        (0..12).map(|seed| (random_mixed(&mut Rng::with_seed(seed)), seed % 2 == 0, Lang::ALL[seed as usize / 6]));
    let mut corpus: Vec<Vec<u8>> = tables
        .map(|(table, annotated, lang)| csv::write(TableSheet { table: &table, annotated, lang }.rows(), lang))
        .collect();
    corpus.extend(
        ["sep=;\nTitle\nПризнак;a;b\nx;+;\ny;;1,5\n", "1  1 2\n2  2 1\n3 1 1\n", "mS#n\tcD#c\tC#x\nu\ta\t1\nv\tb\t2\n"]
            .map(Vec::from),
    );
    fuzz(corpus, 6_000, import);
}

#[test]
fn arff_files_never_panic() {
    let file = "@relation r\n@attribute 'a b' real\n@attribute s string\n@attribute c {x,'y z'}\n@data\n1.5,\"t\\\"\",x, {2}\n{0 2, 2 'y z'}\n?,u,x % c\n";
    fuzz(vec![file.into()], 6_000, import);
}
