use std::sync::Arc;

use fastrand::Rng;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::settings::Settings;
use pandemonium::engine::table::{Kind, Table};
use pandemonium::experiment::document::Cover;
use pandemonium::experiment::history::History;
use pandemonium::experiment::session::Session;
use pandemonium::files::read::read;
use pandemonium::files::reading::{Choices, Preview, Reading, Source};
use pandemonium::text::Lang;
use pandemonium::text::presets::Preset;

pub fn preset_in(key: &str, lang: Lang) -> Table {
    let preset = Preset::find(key).unwrap();
    let asset = preset.asset().map(|name| std::fs::read_to_string(format!("public/presets/{name}")).unwrap());
    Table::clone(&preset.document(lang, &asset.unwrap_or_default()).table)
}

pub fn preset(key: &str) -> Table {
    preset_in(key, Lang::En)
}

/// From rows such as "0101:2": a digit for each feature, then the class.
pub fn ticks(rows: &str) -> Table {
    let rows: Vec<_> = rows.split_whitespace().map(|row| row.split_once(':').unwrap()).collect();
    let mut table = Table::default();
    for feature in 0..rows[0].0.len() {
        table.add_feature(&format!("f{feature}"), Kind::YesNo);
    }
    for class in 0..=rows.iter().map(|row| row.1.parse::<usize>().unwrap()).max().unwrap() {
        table.ensure_class(&format!("c{class}"));
    }
    for (digits, class) in rows {
        table.add_row("", class.parse().ok(), digits.bytes().map(|digit| Cell::of(f64::from(digit - b'0'))).collect());
    }
    table
}

/// Separable, but punishing all other classes never learns it.
pub const STALLING: &str = "001011:2 101001:0 100001:0 011100:2 110000:1 101100:0 011111:2 111111:2 100101:0 \
    110111:2 111001:2 010010:1 000010:1 100011:1 001111:2 101000:0 111101:2 011110:2 001000:2 010100:2 111110:1 \
    001110:0 010101:2 100111:0";

/// One example for each class, all distinct and none all zeros.
pub fn random_square(seed: u64, classes: usize) -> Table {
    let mut patterns: Vec<u8> = (1..=255).collect();
    Rng::with_seed(seed).shuffle(&mut patterns);
    ticks(&(0..classes).map(|class| format!("{:08b}:{class} ", patterns[class])).collect::<String>())
}

const AWKWARD: [&str; 14] = [
    "=1+1",
    "a,b",
    "x;y",
    "it's",
    "\"quoted\"",
    "-5",
    "+",
    "@cmd",
    "два слова",
    "7",
    "1,5",
    "'tick'",
    "<b>&amp;",
    "back\\slash",
];

/// Every kind of feature, unknown values, rows with no class and awkward names.
pub fn random_mixed(rng: &mut Rng) -> Table {
    let mut table = Table::default();
    let names = |rng: &mut Rng, count: usize| rng.choose_multiple(AWKWARD, count);
    let count = rng.usize(1..6);
    for name in names(rng, count) {
        let index = table.add_feature(name, Kind::ALL[rng.usize(..4)]);
        let count = rng.usize(1..5);
        if table.features[index].kind.has_values() {
            table.features[index].values = names(rng, count).into_iter().map(String::from).collect();
        }
        table.features[index].used = index == 0 || rng.usize(..6) > 0;
    }
    let classes = rng.usize(2..5);
    for name in names(rng, classes) {
        table.ensure_class(name);
    }
    let named = rng.bool();
    for row in 0..rng.usize(classes..14) {
        let cells = (0..table.features.len()).map(|feature| random_cell(rng, &table, feature)).collect();
        let class = if row < classes { Some(row) } else { (rng.usize(..8) > 0).then(|| rng.usize(..classes)) };
        table.add_row(if named { rng.choice(AWKWARD).unwrap() } else { "" }, class, cells);
    }
    table
}

pub fn random_cell(rng: &mut Rng, table: &Table, feature: usize) -> Cell {
    match table.features[feature].kind {
        _ if rng.usize(..10) == 0 => Cell::UNKNOWN,
        Kind::YesNo => Cell::of([0.0, 1.0, 0.0, 1.0, 0.3][rng.usize(..5)]),
        Kind::Number => Cell::of([rng.f64() * 200.0 - 100.0, f64::from(rng.i8(..)), 1.125][rng.usize(..3)]),
        _ => Cell::of_index(rng.usize(..table.features[feature].values.len())),
    }
}

/// Any action that a student might take. One that is refused changes nothing.
pub fn random_action(rng: &mut Rng, session: &mut Session) {
    let mut history = session.history().clone();
    let mut table = Table::clone(history.table());
    let (row, feature) = (rng.usize(..table.rows.len()), rng.usize(..table.features.len()));
    let done = match rng.usize(..12) {
        0 => history.teach(table.rows[row].id),
        1 | 2 => history.train(Some(rng.u32(1..4))).and_then(|training| history.finish(training.complete())),
        3 => history.train(None).and_then(|training| history.finish(training.complete())),
        4 => history.normalise(),
        5 => history.reset(),
        6 => history.set(Settings {
            step: [0.1, 0.3, 2.0][rng.usize(..3)],
            clip: rng.bool(),
            passes: Some(9),
            ..history.stage().settings
        }),
        change => {
            match change {
                7 => _ = table.add_blank_row(Some(0)),
                8 if table.rows.len() > 3 => table.remove_row(row),
                9 => _ = table.add_feature(&format!("new {}", table.next_id), Kind::YesNo),
                10 if table.features.len() > 2 => table.remove_feature(feature),
                _ => table.set_cell(row, feature, random_cell(rng, &table, feature)),
            }
            history.edit(table)
        }
    };
    if done.is_ok() {
        session.commit(history);
    }
}

pub fn random_session(rng: &mut Rng) -> Session {
    let mut session =
        Session::new(Cover::default(), start(random_mixed(rng), Settings { passes: Some(12), ..Settings::default() }));
    for _ in 0..rng.usize(..14) {
        random_action(rng, &mut session);
    }
    session
}

pub fn start(table: Table, settings: Settings) -> History {
    History::start(Arc::new(table), settings).unwrap()
}

pub fn train(history: &mut History, corrections: Option<u32>) {
    let training = history.train(corrections).unwrap();
    history.finish(training.complete()).unwrap();
}

pub fn trained(table: Table, settings: Settings) -> History {
    let mut history = start(table, settings);
    train(&mut history, None);
    history
}

pub fn teach(history: &mut History, row: usize) {
    history.teach(history.table().rows[row].id).unwrap();
}

pub fn edit(history: &mut History, change: impl FnOnce(&mut Table)) {
    let mut table = Table::clone(history.table());
    change(&mut table);
    history.edit(table).unwrap();
}

/// The lecture's own sequence: bird, plane, glider, glider, normalise.
pub fn lecture() -> History {
    let mut history = start(preset("birds"), Settings::default());
    [0, 1, 2, 2].into_iter().for_each(|row| teach(&mut history, row));
    history.normalise().unwrap();
    history
}

pub fn columns(history: &History) -> Vec<Vec<f64>> {
    let matrix = &history.stage().matrix;
    (0..matrix.classes()).map(|class| matrix.column(class)).collect()
}

pub fn preview_with(bytes: impl AsRef<[u8]>, choices: &Choices) -> Result<Preview, String> {
    match read(&Source { name: "sample.csv".into(), bytes: bytes.as_ref().to_vec() }, choices, Lang::En)? {
        Reading::Table(preview) => Ok(*preview),
        Reading::Experiments(_) => Err("not a table".into()),
    }
}

pub fn imported(bytes: impl AsRef<[u8]>) -> Result<Table, String> {
    Ok(Table::clone(&preview_with(bytes, &Choices::default())?.result?.table))
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Numeric features, with a class for each row.
pub fn numeric(rows: impl IntoIterator<Item = (Vec<f64>, usize)>) -> Table {
    let mut table = Table::default();
    for (values, class) in rows {
        (table.features.len()..values.len()).for_each(|at| _ = table.add_feature(&format!("f{at}"), Kind::Number));
        (table.classes.len()..=class).for_each(|at| _ = table.ensure_class(&format!("c{at}")));
        table.add_row("", Some(class), values.into_iter().map(Cell::of).collect());
    }
    table
}

pub fn cells(values: &[f64]) -> Vec<Cell> {
    values.iter().copied().map(Cell::of).collect()
}
