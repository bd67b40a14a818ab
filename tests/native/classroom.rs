//! The checklist, variants, the desk, and the report's and the package's files.

use std::io::{Cursor, Read};
use std::sync::Arc;

use std::task::{Context, Poll, Waker};

use fastrand::Rng;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::table::{Row, Table};
use pandemonium::experiment::assignment::{Checklist, Conclusions, Step};
use pandemonium::experiment::document::{Cover, Document, Examination};
use pandemonium::experiment::rules::Rules;
use pandemonium::experiment::session::Session;
use pandemonium::experiment::task::{self, Draft, shape};
use pandemonium::experiment::view::{Object, View};
use pandemonium::files::desk;
use pandemonium::files::hand_in::{self, Checked, Student, flags};
use pandemonium::files::hand_out::Pack;
use pandemonium::files::report::{self, Block, Material};
use pandemonium::files::write::docx;
use pandemonium::text::{Lang, presets, say, slips};

use crate::support::*;

const HOSTILE: &str = "<img src=x onerror=alert(1)> ]]>& \u{1}=1+1";

fn done(session: &Session, view: &View) -> Vec<Step> {
    Checklist::new(session.history(), &session.cover.sections, view)
        .0
        .iter()
        .filter(|item| item.is_done())
        .map(|item| item.step)
        .collect()
}

fn ask(session: &mut Session, cells: Option<Vec<Cell>>) {
    let object = cells.map(|cells| Object::new(HOSTILE, &cells, session.history().table()));
    session.record(Examination { position: session.history().end(), object });
}

fn act(session: &mut Session, action: impl FnOnce(&mut pandemonium::experiment::history::History)) {
    let mut history = session.history().clone();
    action(&mut history);
    session.commit(history);
}

#[test]
fn the_checklist_ticks_only_what_was_really_done() {
    assert_eq!(done(&presets::blank(Lang::En).replay().unwrap(), &View::default()), []);
    let (mut session, view) =
        (Session::new(Cover::default(), start(preset("vehicles"), Settings::default())), View::default());
    ask(&mut session, None);
    ask(&mut session, Some(vec![Cell::YES; 8]));
    assert_eq!(done(&session, &view), [Step::Describe], "an untaught matrix's answers do not count");
    act(&mut session, |history| (0..3).for_each(|row| teach(history, row)));
    for row in 0..7 {
        let cells = session.history().table().rows[row].cells.clone();
        ask(&mut session, Some(cells));
    }
    assert_eq!(
        done(&session, &view),
        [Step::Describe, Step::ByHand],
        "a class is left, and a known row is no prediction"
    );
    ask(&mut session, None);
    act(&mut session, |history| train(history, None));
    ask(&mut session, Some(vec![Cell::YES; 8]));
    act(&mut session, |history| edit(history, |table| _ = table.add_row("", Some(6), vec![Cell::YES; 8])));
    act(&mut session, |history| train(history, None));
    assert_eq!(done(&session, &view), Step::ALL[..5]);
    assert_eq!(Checklist::new(session.history(), &session.cover.sections, &view).score(), 71);
    session.cover.sections.set(&Conclusions("word ".repeat(10)));
    assert_eq!(done(&session, &View { seen: [true; 2], ..view }), Step::ALL[..7]);
}

#[test]
fn slips_are_named() {
    let matrix = lecture().stage().matrix.clone();
    let bird = [1., 1., 1., 0., 1., 0.];
    assert_eq!(
        [-4., 4., -2., -3., 17.].map(|typed| slips::of_demon(typed, &matrix, &bird, 1, 0.005)),
        [
            None,
            Some(say::SLIP_SIGN),
            Some(say::SLIP_WHOLE_COLUMN),
            Some(say::SLIP_TERM_LOST),
            Some(say::SLIP_ARITHMETIC)
        ]
    );
    assert_eq!(
        [2.5, 2., 3., 0.5].map(|typed| slips::of_weight(typed, [2., 2.5], 1., 0.5, 0.005)),
        [None, Some(say::SLIP_REWARD), Some(say::SLIP_STEP), Some(say::SLIP_OLD)]
    );
}

fn disguised(table: &Table, rng: &mut Rng) -> Table {
    let (mut rows, mut features): (Vec<usize>, Vec<usize>) =
        ((0..table.rows.len()).collect(), (0..table.features.len()).collect());
    rng.shuffle(&mut rows);
    rng.shuffle(&mut features);
    let moved = |(&row, place): (&usize, &Arc<Row>)| {
        Arc::new(Row {
            id: place.id,
            name: "other".into(),
            class: table.rows[row].class,
            cells: features.iter().map(|&own| table.rows[row].cells[own]).collect(),
        })
    };
    let mut copy = Table {
        rows: rows.iter().zip(&table.rows).map(moved).collect(),
        features: features.iter().map(|&own| table.features[own].clone()).collect(),
        ..table.clone()
    };
    copy.classes.reverse();
    copy.classes.iter_mut().for_each(|class| class.name += "!");
    for feature in 0..copy.features.len() {
        let reversed: Vec<usize> = (0..copy.features[feature].values.len()).rev().collect();
        if !reversed.is_empty() {
            copy.arrange_values(feature, &reversed);
        }
    }
    copy
}

#[test]
fn a_renamed_and_reordered_table_has_the_same_shape_and_another_has_not() {
    let mut shapes = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let table = if seed % 2 == 0 { random_square(seed, 8) } else { random_mixed(&mut rng) };
        assert_eq!(shape(&disguised(&table, &mut rng)), shape(&table), "seed {seed}");
        assert!(seed % 2 == 1 || shapes.insert(shape(&table)));
    }
}

fn checked(document: &Document) -> Checked {
    desk::check(hand_in::to_file(&Student::default(), document).as_bytes()).unwrap().unwrap()
}

#[test]
fn the_desk_flags_copies_but_not_the_given_table() {
    let given = Draft { rules: Rules { lock_step: true, ..Rules::default() }, ..Draft::default() }
        .document(Document::new("", preset("vehicles")));
    let with = |table: Table| Document { table: Arc::new(table), ..given.clone() };
    let own = random_square(1, 8);
    let mut cheat = with(own.clone());
    cheat.cover.sections.set(&task::Task {
        classes: 1,
        given: Some((shape(&own), Settings::default())),
        ..task::Task::default()
    });
    cheat.settings.step = 2.0;
    let pile = [
        given.clone(),
        given.clone(),
        with(own.clone()),
        with(disguised(&own, &mut Rng::with_seed(1))),
        with(random_square(2, 8)),
        cheat,
    ]
    .map(|document| checked(&document));
    let found = flags(&pile.each_ref().map(Some));
    assert_eq!(
        found.iter().map(|flags| flags.twins.clone()).collect::<Vec<_>>(),
        [vec![], vec![], vec![3, 5], vec![2, 5], vec![], vec![2, 3]]
    );
    assert_eq!((0..6).filter(|&at| found[at].other_task || pile[at].broke_lock).collect::<Vec<_>>(), [5]);
    assert!(desk::check(b"just some text").is_none());
}

#[test]
fn the_desk_notices_copied_conclusions_and_another_students_variant() {
    let mut work = task::variant(&Document::new("task", random_square(2, 8)), task::seed_of("First Student"));
    work.cover.sections.set(&Conclusions("one two three four five six seven eight nine ten".into()));
    let pile = ["student first", "student first", "Second Student"].map(|name| {
        let student = Student { name: name.into(), ..Student::default() };
        desk::check(pandemonium::files::hand_in::to_file(&student, &work).as_bytes()).unwrap().unwrap()
    });
    let echoes: Vec<_> = flags(&pile.each_ref().map(Some)).into_iter().map(|flags| flags.echoes).collect();
    assert_eq!(echoes, [vec![2], vec![2], vec![0, 1]]);
    assert_eq!(pile.map(|own| own.has_foreign_variant()), [false, false, true]);
}

#[test]
fn variants_differ_between_students_and_not_between_spellings() {
    assert_eq!(task::seed_of("Иванова  Анна"), task::seed_of("анна иванова"));
    let given = Draft::default().document(Document::new("", preset("animals")));
    let variants: Vec<Document> =
        (0..30).map(|student| task::variant(&given, task::seed_of(&format!("student {student}")))).collect();
    assert!(variants.iter().all(|own| own.table.check().is_ok() && own.table.classes.len() == 7));
    assert!(variants.iter().enumerate().all(|(at, own)| variants[..at].iter().all(|other| other.table != own.table)));
}

fn part(archive: &[u8], name: &str) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(Cursor::new(archive)).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn any_experiment_gives_a_report_that_carries_it_and_keeps_names_as_text() {
    let student = Student { name: HOSTILE.into(), ..Student::default() };
    for seed in 0..60 {
        let (mut session, view) = (random_session(&mut Rng::with_seed(seed)), View::default());
        ask(&mut session, Some(Vec::new()));
        let material = Material {
            session: &session,
            view: &view,
            student: &student,
            year: 2027,
            methods: Vec::new(),
            link: Some("https://example.org/?a&b#P1".into()),
            diagnosis: None,
            study: None,
        };
        let mut context = Context::from_waker(Waker::noop());
        let written = std::pin::pin!(report::write(&material, &|_| vec![0], async || (), Lang::Ru)).poll(&mut context);
        let Poll::Ready(report) = written else { panic!("it had nothing to wait for") };
        assert!(
            matches!(&report.blocks[3..], [.., Block::Link(_)])
                && report.blocks.iter().any(
                    |block| matches!(block, Block::Table { caption, .. } if caption == "Таблица 1 – Обучающие примеры")
                )
        );
        let file = docx::write(&report, &hand_in::to_file(&student, &session.document(view.clone()))).unwrap();
        let body = part(&file, "word/document.xml");
        assert!(body.contains("&lt;img src=x onerror=alert(1)&gt; ]]&gt;&amp;  =1+1") && !body.contains("<b>"));
        assert!(body.contains(r#"w:top="1134" w:right="850" w:bottom="1134" w:left="1701""#));
        assert!(part(&file, "word/_rels/document.xml.rels").contains("?a&amp;b#P1"));
        let read = desk::check(&file).unwrap().unwrap();
        assert_eq!((read.student, read.document), (student.clone(), session.document(view)));
    }
}

#[test]
fn a_package_lists_its_files_and_keeps_its_title_as_text() {
    let template = r#"<html lang="en"><script>{}</script>"#.into();
    let pack = Pack {
        as_scorm: true,
        template,
        assets: vec![("a.wasm".into(), vec![1, 2].into())],
        title: HOSTILE.into(),
        task: "P1".into(),
        home: "x\"><script>".into(),
    };
    let archive = pack.scorm().unwrap();
    let manifest = part(&archive, "imsmanifest.xml");
    assert!(manifest.contains("<title>&lt;img src=x onerror=alert(1)&gt; ]]&gt;&amp;  =1+1</title>"));
    let listed: Vec<&str> =
        manifest.split("<file href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!((listed.len(), part(&archive, listed[1]).as_str()), (2, "\u{1}\u{2}"));
    assert!(part(&archive, "index.html").contains(listed[1]));
    assert_eq!(String::from_utf8(pack.single_file()).unwrap().matches("<script>").count(), 1);
}
