//! Tables as people really save them.

use std::io::{Cursor, Write};

use pandemonium::engine::cell::Cell;
use pandemonium::engine::table::Kind::{Category, Number, Ordered, YesNo};
use pandemonium::engine::table::{Kind, Table};
use pandemonium::files::reading::{Choices, DecimalMark, Header, Role};
use pandemonium::files::write::sheet::same_content;
use rust_xlsxwriter::Workbook;

use crate::support::*;

const CLEAN: &str = "название,масса,летает,цвет,класс\nсорока,0.25,да,белый,птица\nстраус,110.5,нет,чёрный,птица\n\
    кошка,4,нет,рыжий,зверь\nушан,?,да,чёрный,зверь\n";

fn kinds(table: &Table) -> Vec<Kind> {
    table.features.iter().map(|feature| feature.kind).collect()
}

fn classes(table: &Table) -> Vec<(&str, usize)> {
    table.classes.iter().map(|class| class.name.as_str()).zip(table.class_sizes()).collect()
}

fn column(table: &Table, feature: usize) -> Vec<Option<f64>> {
    table.rows.iter().map(|row| row.cells[feature].known()).collect()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/{name}")).unwrap()
}

#[test]
fn a_clean_file_is_read_as_meant() {
    let table = imported(CLEAN).unwrap();
    assert_eq!(kinds(&table), [Number, YesNo, Category]);
    assert_eq!(classes(&table), [("птица", 2), ("зверь", 2)]);
    assert_eq!(table.rows[1].name, "страус");
    assert_eq!(column(&table, 0), [Some(0.25), Some(110.5), Some(4.0), None]);
    assert_eq!(column(&table, 1), [1.0, 0.0, 0.0, 1.0].map(Some));
    assert_eq!(table.features[2].values, ["белый", "чёрный", "рыжий"]);
}

#[test]
fn however_it_is_saved_it_is_the_same_table() {
    let russian = CLEAN.replace(',', ";").replace('.', ",");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let each_line = |change: fn(&str) -> String| CLEAN.lines().map(|line| change(line) + "\n").collect::<String>();
    let variants: Vec<(&str, Vec<u8>)> = vec![
        ("windows-1251", encoding_rs::WINDOWS_1251.encode(&russian.replace('\n', "\r\n")).0.into()),
        ("UTF-16", utf16(&CLEAN.replace(',', "\t"))),
        ("BOM", format!("\u{feff}{CLEAN}").into()),
        ("sep=", format!("sep=;\r\n{russian}").into()),
        ("old Mac", CLEAN.replace('\n', "\r").into()),
        ("spaces", CLEAN.replace(',', "   ").into()),
        ("stray spaces", CLEAN.replace(',', " , ").into()),
        ("title", format!("Мои животные\nгруппа 7, весна\n\n{CLEAN}").into()),
        ("padded title", format!("Мои животные,,,,\n,,,,\n{CLEAN},,,,\n").into()),
        ("empty rows and columns", each_line(|line| format!("\n,{},,", line.replacen(',', ",,", 1))).into()),
        ("single quotes", each_line(|line| format!("'{}'", line.replace(',', "','"))).into()),
        ("letter case", CLEAN.replace("да,чёрный,зверь", "ДА,Чёрный,Зверь").into()),
        ("signs", CLEAN.replace(",да,", ",+,").replace(",нет,", ",−,").into()),
        ("digits", CLEAN.replace(",да,", ",1,").replace(",нет,", ",0,").replace('?', "NA").into()),
        ("dash for a gap", CLEAN.replace('?', "-").into()),
        ("quoted decimal comma", CLEAN.replace("0.25", "\"0,25\"").replace("110.5", "\"110,5\"").into()),
        ("total", format!("{CLEAN}Итого,114.75,,,\nИсточник: учебник\n").into()),
        ("full stop", CLEAN.replace("чёрный,зверь", "чёрный,зверь.").into()),
        ("xlsx", fixture("animals.xlsx")),
        ("xls", fixture("animals.xls")),
        ("ods", fixture("animals.ods")),
    ];
    for (name, bytes) in variants {
        let table = imported(bytes).unwrap_or_else(|problem| panic!("{name}: {problem}"));
        assert!(same_content(&table, &imported(CLEAN).unwrap()), "{name}: {table:?}");
    }
}

#[test]
fn whatever_is_skipped_or_reinterpreted_is_noted() {
    let file = format!("Зоопарк\n{}дрозд,0.1,да,Чёрный,\n", CLEAN);
    let preview = preview_with(file, &Choices::default()).unwrap();
    let notes = preview.notes.join("\n");
    assert!(
        ["1 (Зоопарк)", "название", "“Чёрный” and “чёрный”", "objects to examine: 1"]
            .iter()
            .all(|part| notes.contains(part)),
        "{notes}"
    );
    assert_eq!(preview.result.unwrap().table.rows[4].class, None);
}

#[test]
fn a_bad_file_names_the_line_and_the_cause() {
    let problem = |text: String| imported(text).unwrap_err();
    assert!(problem(CLEAN.replace("кошка,4", "\n\nкошка,4,5")).starts_with("Line 6 has 6 values instead of 5"));
    assert!(problem(CLEAN.replace("кошка,4,", "кошка,").replace('\n', "\r\n")).starts_with("Line 4 has 4 values"));
    assert!(problem(CLEAN.replace("рыжий,зверь", "рыжий,\"зверь")).starts_with("Line 4: a quotation mark"));
    assert!(problem(CLEAN.replace(",4,", ",04.май,")).starts_with("Line 4, column “масса”: found “04.май”"));
    assert!(problem(String::new()).contains("no rows"));
    assert!(problem("a,b,c\n".into()).contains("no rows"));
    assert!(imported(b"\x89PNG\r\n\x1a\n\0\0\0").unwrap_err().contains("binary"));
    assert!(imported(&fixture("animals.xlsx")[..900]).unwrap_err().contains("workbook"));
}

#[test]
fn a_comma_that_reads_both_ways_is_asked_about() {
    let file = "price,class\n\"1,250\",a\n\"3,500\",b\n";
    assert!(imported(file).unwrap_err().contains("“1,250”"));
    for (mark, first) in [(DecimalMark::Point, 1250.0), (DecimalMark::Comma, 1.25)] {
        let table =
            preview_with(file, &Choices { decimal: Some(mark), ..Choices::default() }).unwrap().result.unwrap().table;
        assert_eq!(table.rows[0].cells[0], Cell::of(first));
    }
    assert_eq!(
        column(&imported("w,price,class\n0.5,\"1,250\",a\n2.5,\"3,500.5\",b\n").unwrap(), 1),
        [Some(1250.0), Some(3500.5)]
    );
}

#[test]
fn codes_ranges_and_mixed_columns_are_categories() {
    let table =
        imported("cap,bruises,age,doors,class\nf,t,10-14,2,e\nn,f,5-9,4,p\ny,t,10-14,more,e\nf,f,5-9,2,p\n").unwrap();
    assert_eq!(kinds(&table), [Category, YesNo, Category, Category]);
    assert_eq!(table.features[3].values, ["2", "4", "more"]);
}

#[test]
fn row_numbers_are_names_with_or_without_a_header() {
    let rows: String =
        (1..=12).map(|row| format!("{row}  {} {}  {}\n", row % 3 + 1, row % 2 + 1, row / 5 + 1)).collect();
    let table = imported(&rows).unwrap();
    assert_eq!((table.rows.len(), table.rows[11].name.as_str(), kinds(&table)), (12, "12", vec![Category, Category]));
    assert_eq!(classes(&table), [("1", 4), ("2", 5), ("3", 3)]);
    let from_r = imported("\"len\",\"kind\"\n\"1\",2.5,\"a\"\n\"2\",3.5,\"b\"\n\"3\",1.5,\"a\"\n").unwrap();
    assert_eq!(
        (from_r.features.len(), from_r.features[0].name.as_str(), from_r.rows[2].name.as_str()),
        (1, "len", "3")
    );
}

#[test]
fn the_courses_table_is_read_whichever_way_it_lies() {
    let lying = imported("Признак;птица;самолёт;планер\nкрылья;1;1;1\nклюв;+;-;-\nмотор;0;1;0,5\n").unwrap();
    let standing = imported(";крылья;клюв;мотор\nптица;1;1;0\nсамолёт;1;0;1\nпланер;1;0;0,5\n").unwrap();
    assert!(same_content(&lying, &standing));
    assert_eq!((classes(&lying), kinds(&lying)), (vec![("птица", 1), ("самолёт", 1), ("планер", 1)], vec![YesNo; 3]));
    let ticked = imported(";a;b;c\nfirst;x;;x\nsecond;;x;x\n").unwrap();
    assert_eq!(column(&ticked, 0), [Some(1.0), Some(0.0)]);
}

#[test]
fn a_row_of_units_is_skipped_and_a_slip_does_not_make_a_header() {
    let rows = "2.5,30,a\n3.5,41,b\n1.5,12,a\n";
    assert!(same_content(
        &imported(format!("m,l,class\nkg,cm,\n{rows}")).unwrap(),
        &imported(format!("m,l,class\n{rows}")).unwrap()
    ));
    assert!(imported(format!("about 4,35,b\n{rows}")).unwrap_err().starts_with("Line 1"));
}

#[test]
fn a_table_with_no_class_opens() {
    let table = imported("x,y\n0.5,1.5\n2.5,0.1\n3.25,7\n").unwrap();
    assert_eq!((table.rows.len(), table.features.len(), table.classes.len()), (3, 2, 0));
}

#[test]
fn the_user_can_overrule_every_guess() {
    let choices =
        Choices { roles: vec![(3, Role::Class), (2, Role::Unused)], kinds: vec![(4, Ordered)], ..Choices::default() };
    let table = preview_with(CLEAN, &choices).unwrap().result.unwrap().table;
    assert_eq!((table.classes.len(), table.features[1].used, table.features[2].kind), (3, false, Ordered));
    let headless = preview_with(
        CLEAN,
        &Choices { header: Some(Header::Line(2)), class_column: Some("5".into()), ..Choices::default() },
    );
    assert_eq!(classes(&headless.unwrap().result.unwrap().table), [("птица", 1), ("зверь", 2)]);
    let ordered = Choices { kinds: vec![(0, Ordered)], ..Choices::default() };
    assert_eq!(
        preview_with("size,class\nhigh,a\nlow,b\nmed,a\nlow,a\n", &ordered).unwrap().result.unwrap().table.features[0]
            .values,
        ["low", "med", "high"]
    );
}

#[test]
fn arff_may_be_dense_or_sparse() {
    let head = "% a comment, with 'a quote\n@RELATION r\n@attribute 'wind speed' REAL\n@attribute sky {clear, 'part cloud', rain}\n\
        @attribute wet { 'n', 'y'}\n@attribute go {yes,no}\n@data\n";
    let dense =
        imported(format!("{head}2.5, 'part cloud', y, no\n0,clear,n,yes, {{5}}\n?,rain,n,yes % last\n")).unwrap();
    let sparse = imported(format!("{head}{{0 2.5, 1 \"part cloud\", 2 y, 3 no}}\n{{}}\n{{0 ?, 1 rain}}\n")).unwrap();
    assert!(same_content(&dense, &sparse));
    assert_eq!((kinds(&dense), classes(&dense)), (vec![Number, Category, YesNo], vec![("yes", 2), ("no", 1)]));
    assert!(imported(format!("{head}1,snow,y,no\n")).unwrap_err().starts_with("Line 8, column “sky”"));
    assert!(imported(format!("{head}1,rain,y\n")).unwrap_err().starts_with("Line 8 has 3 values"));
}

#[test]
fn orange_headers_say_kinds_and_roles() {
    let rows = "ant\t6\t0\tbug\t1.5\nelk\t4\t1\tbeast\t2\nemu\t2\t0\tbird\t7\n";
    let three =
        imported(format!("who\tlegs\tfur\tkind\tz\nstring\td\td\td\tc\nmeta\t\t\tclass\tignore\n{rows}")).unwrap();
    assert_eq!(
        (kinds(&three), three.features[2].used, three.rows[1].name.as_str()),
        (vec![Category, YesNo, Number], false, "elk")
    );
    assert!(same_content(&three, &imported(format!("mS#who\tD#legs\tfur\tcD#kind\ti#z\n{rows}")).unwrap()));
}

#[test]
fn a_workbook_opens_at_its_table_and_any_sheet_can_be_chosen() {
    let preview = preview_with(fixture("animals.xlsx"), &Choices::default()).unwrap();
    assert_eq!((preview.sheets.len(), preview.sheet), (3, 1));
    let other = preview_with(fixture("animals.xlsx"), &Choices { sheet: Some(2), ..Choices::default() }).unwrap();
    assert_eq!(classes(&other.result.unwrap().table), [("a", 2), ("b", 1)]);
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn each_limit_is_named() {
    let problem = |bytes: &[u8]| imported(bytes).unwrap_err();
    assert!(problem(format!("a,class\n{}", "1,x\n".repeat(50_001)).as_bytes()).contains("50,000 rows"));
    assert!(problem(format!("{}x\n", "1.5,".repeat(257)).repeat(3).as_bytes()).contains("256 features"));
    assert!(
        problem(
            format!("a,class\n{}", (0..200).map(|row| format!("1.5,c{}\n", row % 65)).collect::<String>()).as_bytes()
        )
        .contains("64 classes")
    );
    assert!(problem(&zipped("xl/worksheets/sheet1.xml", &vec![b' '; 26 << 20])).contains("25 MB"));
    let repeated = r#"<table:table ><table:table-row table:number-rows-repeated="90000"><table:table-cell table:number-columns-repeated="999" office:value-type="float"/>"#;
    assert!(problem(&zipped("content.xml", repeated.as_bytes())).contains("5,000,000 cells"));
}

#[test]
fn a_stray_cell_far_down_a_sheet_costs_nothing() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["size", "class"], ["1.5", "a"], ["2.5", "b"]]).unwrap();
    sheet.write(1_000_000, 16_000, "note").unwrap();
    assert_eq!(imported(workbook.save_to_buffer().unwrap()).unwrap().rows.len(), 2);
}

#[test]
fn merged_cells_give_headers_and_classes_to_all_that_they_span() {
    let (mut workbook, plain) = (Workbook::new(), rust_xlsxwriter::Format::new());
    let sheet = workbook.add_worksheet();
    for (rows, columns, text) in
        [([0, 1], [0, 0], "class"), ([0, 0], [1, 2], "Features"), ([2, 3], [0, 0], "bird"), ([4, 5], [0, 0], "plane")]
    {
        sheet.merge_range(rows[0], columns[0], rows[1], columns[1], text, &plain).unwrap();
    }
    sheet
        .write_row(1, 1, ["beak", "engine"])
        .unwrap()
        .write_row_matrix(2, 1, [[1, 0], [1, 1], [0, 1], [0, 0]])
        .unwrap();
    let expected = imported("class,beak,engine\nbird,1,0\nbird,1,1\nplane,0,1\nplane,0,0\n").unwrap();
    assert!(same_content(&imported(workbook.save_to_buffer().unwrap()).unwrap(), &expected));
}

#[test]
fn the_class_is_found_at_the_left_too() {
    let names =
        |file: &str| imported(file).unwrap().classes.into_iter().map(|class| class.name).collect::<Vec<_>>().join(" ");
    assert_eq!(
        names(
            "фрукт;цвет;масса;сладкий\nяблоко;красный;150;да\nяблоко;зелёный;140;нет\nслива;синий;30;да\nслива;красный;35;нет\n"
        ),
        "яблоко слива"
    );
    assert_eq!(names("p,b,y,g\ne,x,y,d\np,x,s,u\ne,b,s,g\n"), "p e");
    assert_eq!(names(";bird;plane\nwings;1;1\nbeak;1;0\nengine;0;1\n"), "bird plane");
    assert_eq!(names("№;Feature;bird;plane\n1;beak;1;0\n2;engine;0;1\n"), "bird plane");
}
