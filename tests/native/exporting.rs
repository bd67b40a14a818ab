//! Exported files: they read back unchanged, and LibreOffice recalculates the workbook to the engine's figures.

use std::io::{Cursor, Read, Write};
use std::process::Command;

use calamine::{Data, DataType, Range, Reader, Xlsx};
use fastrand::Rng;
use pandemonium::engine::cell::Cell;
use pandemonium::engine::settings::{Punish, Settings, Start};
use pandemonium::experiment::history::History;
use pandemonium::files::write::sheet::{TableSheet, same_content};
use pandemonium::files::write::{csv, workbook};
use pandemonium::text::{Lang, labels};

use crate::support::*;

#[test]
fn an_exported_table_imports_back_unchanged() {
    for seed in 0..400 {
        let (table, lang) = (random_mixed(&mut Rng::with_seed(seed)), Lang::ALL[seed as usize % 2]);
        let file = csv::write(TableSheet::new(&table, lang).rows(), lang);
        let shown = String::from_utf8_lossy(&file).into_owned();
        assert!(
            same_content(&imported(file).unwrap_or_else(|problem| panic!("{problem}\n{shown}")), &table),
            "seed {seed}\n{shown}"
        );
        if seed < 100 {
            let book = workbook::write(&start(table.clone(), Settings::default()), lang).unwrap();
            assert!(same_content(&imported(book).unwrap(), &table), "workbook, seed {seed}\n{shown}");
        }
    }
}

#[test]
fn an_ordinary_table_is_plain_csv_and_text_cannot_run() {
    let mut table = preset("xor");
    table.rename_class(0, "=1+1").unwrap();
    let file = String::from_utf8(csv::write(TableSheet::new(&table, Lang::En).rows(), Lang::En)).unwrap();
    assert!(file.starts_with("\u{feff}Example,Class,A,B\n0 0,\"'=1+1\",0,0\n"), "{file}");
}

/// Rewrites a workbook's parts.
pub fn rewritten(book: &[u8], change: impl Fn(&str, String) -> String) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(book)).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let (mut part, mut text) = (old.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        let name = String::from_utf8(part.name_raw().to_vec()).unwrap();
        new.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        new.write_all(change(&name, text).as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

/// Converts files with LibreOffice, which also computes whatever has no stored result.
pub fn through_libreoffice(job: &str, extension: &str, files: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(job);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let names: Vec<String> = (0..files.len()).map(|index| format!("{index}.{extension}")).collect();
    names.iter().zip(files).for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
    let profile = format!("-env:UserInstallation=file://{}/profile", folder.display());
    let mut command = Command::new("soffice");
    command
        .current_dir(&folder)
        .args([&profile, "--headless", "--convert-to", extension, "--outdir", "out"])
        .args(&names);
    assert!(command.env_remove("LD_LIBRARY_PATH").output().expect("LibreOffice is needed").status.success());
    names.iter().map(|name| std::fs::read(folder.join("out").join(name)).unwrap()).collect()
}

pub fn without_results(book: &[u8]) -> Vec<u8> {
    rewritten(book, |_, xml| {
        let mut pieces = xml.split("</f><v>");
        let first = pieces.next().unwrap().to_string();
        pieces.fold(first, |xml, piece| xml + "</f>" + piece.split_once("</v>").unwrap().1)
    })
}

pub fn sheet(book: &[u8], name: &str) -> Range<Data> {
    Xlsx::new(Cursor::new(book)).unwrap().worksheet_range(name).unwrap()
}

fn assert_computes(book: &[u8], history: &History) {
    let (matrix, examination, stage) = (sheet(book, "Matrix"), sheet(book, "Examination"), history.stage());
    for (class, column) in columns(history).iter().enumerate() {
        for (input, weight) in column.iter().enumerate() {
            assert_near(matrix[(input + 1, class + 1)].as_f64().unwrap(), *weight, 1e-7);
        }
    }
    for row in 0..stage.table().rows.len() {
        assert_eq!(
            examination[(row + 2, 1)].to_string(),
            labels::verdict(stage.table(), stage.verdicts.winner(row), Lang::En)
        );
    }
    assert_eq!(examination[(0, 2)].as_f64(), Some(stage.verdicts.errors.into()));
}

#[test]
fn libreoffice_recalculates_the_workbook_to_the_engines_figures() {
    let mut tie = start(preset("birds"), Settings { step: 0.3, ..Settings::default() });
    (0..3).for_each(|row| teach(&mut tie, row));
    let mut exotic = lecture();
    edit(&mut exotic, |table| _ = table.add_row("=1+1", Some(0), [0., 1., 1., 1., 0., 1.].map(Cell::of).to_vec()));
    train(&mut exotic, None);
    let mut histories = vec![
        lecture(),
        tie,
        exotic,
        trained(preset("xor"), Settings::default()),
        trained(preset("wine"), Settings::default()),
        trained(
            preset("vehicles"),
            Settings { step: 0.1, punish: Punish::Rivals, start: Start::Random, clip: true, ..Settings::default() },
        ),
    ];
    let sessions = (0..12).map(|seed| random_session(&mut Rng::with_seed(seed)).history().clone());
    histories.extend(sessions.filter(|history| history.stage().check_trainable().is_ok()));
    let books: Vec<Vec<u8>> = histories.iter().map(|history| workbook::write(history, Lang::En).unwrap()).collect();
    let mut files: Vec<Vec<u8>> = books.iter().map(|book| without_results(book)).collect();
    assert!(
        sheet(&files[0], "Matrix")[(1, 0)].is_string()
            && sheet(&files[0], "Matrix").get((1, 1)).is_none_or(Data::is_empty)
    );

    // In one more, the glider gets an engine: cell E4 of the table.
    let birds = workbook::write(&trained(preset("birds"), Settings::default()), Lang::En).unwrap();
    let motorised = |name: &str, xml: String| {
        if name.ends_with("sheet1.xml") { xml.replace(r#""E4"><v>0"#, r#""E4"><v>1"#) } else { xml }
    };
    files.push(rewritten(&without_results(&birds), motorised));
    let mut changed = preset("birds");
    changed.set_cell(2, 3, Cell::YES);
    histories.push(trained(changed, Settings::default()));

    let recalculated = through_libreoffice("workbooks", "xlsx", &files);
    recalculated.iter().zip(&histories).for_each(|(book, history)| assert_computes(book, history));
    // Every step's demons, verdict and weights too, against the results that the engine stored.
    for (stored, computed) in books.iter().zip(&recalculated) {
        for (own, theirs) in
            sheet(stored, "Training").used_cells().map(|(row, column, own)| (own, (row, column))).map({
                let computed = sheet(computed, "Training");
                move |(own, place)| (own, computed[place].clone())
            })
        {
            match own.as_f64() {
                Some(number) => assert_near(theirs.as_f64().unwrap(), number, 1e-7),
                None => assert_eq!(own.to_string(), theirs.to_string()),
            }
        }
    }
    assert_eq!(sheet(&recalculated[2], "Table")[(4, 0)], Data::String("=1+1".into()));
}
