use fastrand::Rng;
use pandemonium::engine::limits::Limit;
use pandemonium::engine::refusal::Refusal;
use pandemonium::engine::settings::Settings;
use pandemonium::experiment::document::{Cover, Document, FormatError};
use pandemonium::experiment::link;
use pandemonium::experiment::session::Session;
use pandemonium::experiment::view::View;
use pandemonium::text::Lang;

use crate::support::*;

fn sample() -> String {
    link::encode(&Session::new(Cover::default(), lecture()).document(View::default())).unwrap()
}

#[test]
fn a_link_restores_everything_and_training_goes_on_identically() {
    for seed in 0..200 {
        let session = random_session(&mut Rng::with_seed(seed));
        let document = session.document(View { position: Some(2), ..View::default() });
        let fragment = link::encode(&document).unwrap();
        assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let decoded = link::decode(&fragment).unwrap();
        assert_eq!(decoded, document, "seed {seed}");

        let mut histories = [session.history().clone(), decoded.replay().unwrap().history().clone()];
        for history in histories.iter_mut().filter(|history| history.stage().check_trainable().is_ok()) {
            train(history, None);
        }
        assert_eq!(histories[0].end(), histories[1].end(), "seed {seed}");
        assert_eq!(columns(&histories[0]), columns(&histories[1]), "seed {seed}");
    }
}

#[test]
fn trained_russian_tables_fit_a_short_link() {
    for key in ["animals", "instruments", "vehicles"] {
        let mut history = start(preset_in(key, Lang::Ru), Settings::default());
        (0..5).for_each(|row| teach(&mut history, row));
        train(&mut history, None);
        let cover = Cover { name: "Моя классификация".into(), ..Cover::default() };
        let length = link::encode(&Session::new(cover, history).document(View::default())).unwrap().len();
        assert!(length < 1_400, "{key}: {length}");
    }
}

#[test]
fn every_cut_is_reported_as_one() {
    let fragment = sample();
    for length in 1..fragment.len() {
        assert!(link::is_link(&fragment[..length]));
        assert_eq!(link::decode(&fragment[..length]), Err(FormatError::CutOff), "at {length}");
    }
}

#[test]
fn a_changed_character_never_gives_another_experiment() {
    let (fragment, original) = (sample(), link::decode(&sample()).unwrap());
    for at in 0..fragment.len() {
        let mut changed = fragment.clone();
        changed.replace_range(at..=at, if &fragment[at..=at] == "7" { "8" } else { "7" });
        assert!(link::decode(&changed).ok().is_none_or(|document| document == original), "at {at}");
    }
}

#[test]
fn what_an_lms_appends_is_ignored() {
    assert_eq!(link::decode(&format!("{}?lang=ru&id=7", sample())).unwrap(), link::decode(&sample()).unwrap());
}

#[test]
fn a_newer_version_is_named_as_such() {
    assert_eq!(link::decode(&sample().replacen("P1", "P2", 1)), Err(FormatError::Newer));
    assert_eq!(Document::from_json(br#"{"version": 99, "table": "of another shape"}"#), Err(FormatError::Newer));
}

#[test]
fn a_small_link_that_unpacks_to_something_huge_is_refused() {
    let fragment = link::pack(&vec![b' '; Limit::Bytes.most() + 1]);
    assert_eq!(link::decode(&fragment), Err(Refusal::PastLimit(Limit::Bytes).into()));
}

#[test]
fn a_link_passes_the_same_checks_as_typed_input() {
    let json = Session::new(Cover::default(), lecture()).document(View::default()).to_json();
    let replayed =
        |from: &str, to: &str| link::decode(&link::pack(json.replacen(from, to, 1).as_bytes())).unwrap().replay().err();
    assert!(matches!(replayed("[1,1,1,0,1,0]", "[7,1,1,0,1,0]"), Some(Refusal::BadValue { .. })));
    assert_eq!(replayed("[1,1,1,0,1,0]", "[1]"), Some(Refusal::WrongValueCount { expected: 6 }));
    assert_eq!(replayed(r#""step":1.0"#, r#""step":1e300"#), Some(Refusal::StepOutOfRange));
    assert_eq!(replayed(r#""teach":9"#, r#""teach":999"#), Some(Refusal::NoSuchRow));
}
