//! The journal: replay, undo, folding, and editing during training.

use fastrand::Rng;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::limits::Limit;
use pandemonium::engine::refusal::Refusal;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::table::{Kind, Table};
use pandemonium::experiment::document::{Cover, Document, to_json};
use pandemonium::experiment::record;
use pandemonium::experiment::session::Session;
use pandemonium::experiment::view::View;
use pandemonium::text::paste::paste;
use pandemonium::text::{Lang, presets, values};

use crate::support::*;

#[test]
fn stepping_rewinding_and_running_agree() {
    let whole = trained(preset("animals"), Settings::default());
    let mut stepped = start(preset("animals"), Settings::default());
    for position in 1..=whole.end() {
        train(&mut stepped, Some(1));
        assert_eq!(stepped.stage().matrix, whole.moment(position).matrix);
        assert_eq!(stepped.stage().verdicts, whole.moment(position).verdicts);
    }
    assert_eq!(stepped.journal_after(0), whole.journal_after(0));
    assert_eq!(whole.journal_after(0).len(), 1);
}

#[test]
fn undo_restores_the_state_and_redo_the_action() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut session = random_session(&mut rng);
        let state = |session: &Session| (session.stored_document(), columns(session.history()));
        let (before, history) = (state(&session), session.history().clone());
        random_action(&mut rng, &mut session);
        if !session.history().is_same(&history) {
            let after = state(&session);
            session.undo();
            assert_eq!(state(&session), before, "seed {seed}");
            session.redo();
            assert_eq!(state(&session), after, "seed {seed}");
        }
    }
}

#[test]
fn a_stored_record_replays_to_the_same_history() {
    for seed in 0..200 {
        let session = random_session(&mut Rng::with_seed(seed));
        let document = session.stored_document();
        let text = record::without_table(&document);
        let (before, after) = record::around_table(&text).unwrap();
        let file = format!("{before}{}{after}", to_json(&document.table));
        let replayed = Document::from_json(file.as_bytes()).unwrap().replay().unwrap();
        assert_eq!(replayed.history().end(), session.history().end(), "seed {seed}");
        assert_eq!(replayed.history().table().rows, session.history().table().rows, "seed {seed}");
        assert_eq!(columns(replayed.history()), columns(session.history()), "seed {seed}");
    }
}

#[test]
fn edits_fold_and_leave_no_deleted_text() {
    let mut history = start(preset("birds"), Settings::default());
    edit(&mut history, |table| table.rename_feature(0, "renamed").unwrap());
    teach(&mut history, 0);
    edit(&mut history, |table| _ = table.add_row("secret", Some(0), vec![Cell::YES; 6]));
    history.set(Settings { step: 0.5, ..Settings::default() }).unwrap();
    edit(&mut history, |table| table.row_mut(3).name = "ostrich".into());
    let document = Session::new(Cover::default(), history).document(View::default());
    assert_eq!(document.journal.len(), 3);
    let json = document.to_json();
    assert!(json.contains("ostrich") && !json.contains("secret") && !json.contains("wings"));
}

#[test]
fn the_matrix_carries_on_through_edits() {
    let mut history = lecture();
    edit(&mut history, |table| {
        table.remove_feature(0);
        table.add_feature("fins", Kind::YesNo);
        table.remove_row(0);
        let class = table.ensure_class("rocket");
        table.add_blank_row(Some(class));
    });
    assert_eq!(columns(&history), [[-1., -1., 1., -1., 1., 0.], [0., -1., -1., -1., -1., 0.], [0.; 6]]);
}

#[test]
fn scaling_is_fixed_from_training_until_a_reset() {
    let mut history = trained(preset("clouds"), Settings::default());
    let (coding, verdicts) = (history.stage().lesson.coding.clone(), history.stage().verdicts.clone());
    edit(&mut history, |table| _ = table.add_row("", Some(0), vec![Cell::of(-500.0); 2]));
    assert_eq!(history.stage().lesson.coding, coding);
    assert!((0..48).all(|row| history.stage().verdicts.winner(row) == verdicts.winner(row)));
    history.reset().unwrap();
    assert_eq!(history.stage().lesson.coding.inputs[0].scale().least, -500.0);
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let mut table = preset("birds");
    (0..62).for_each(|class| _ = table.ensure_class(&class.to_string()));
    assert_eq!(start(preset("birds"), Settings::default()).edit(table), Err(Refusal::PastLimit(Limit::Classes)));
}

fn range(text: &str) -> Vec<Vec<String>> {
    text.lines().map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
fn a_pasted_range_fills_the_editor_and_sets_kinds() {
    let mut table = Table::clone(&presets::blank(Lang::En).table);
    paste(&mut table, [8, 0], &range("cat\tда\t4,5\tgrey\ndog\t\t12\tred"), Lang::En).unwrap();
    assert_eq!((table.rows.len(), table.classes[7].name.as_str(), table.classes[8].name.as_str()), (9, "cat", "dog"));
    assert_eq!(
        table.features[..3].iter().map(|f| f.kind).collect::<Vec<_>>(),
        [Kind::YesNo, Kind::Number, Kind::Category]
    );
    assert_eq!(table.rows[7].cells[..3], [1.0, 4.5, 0.0].map(Cell::of));
    assert_eq!(table.rows[8].cells[..3], [0.0, 12.0, 1.0].map(Cell::of));
    assert!(paste(&mut table, [1, 2], &range("seven"), Lang::En).is_err());
}

#[test]
fn changing_a_kind_keeps_the_values_or_refuses() {
    let mut table = preset("clouds");
    let original = table.clone();
    assert!(values::retype(&mut table.clone(), 0, Kind::YesNo, Lang::Ru).is_err());
    values::retype(&mut table, 0, Kind::Ordered, Lang::Ru).unwrap();
    assert_ne!(table.rows, original.rows);
    values::retype(&mut table, 0, Kind::Number, Lang::Ru).unwrap();
    assert_eq!(table, original);
}
