//! Checks on the source itself: the catalogue, and the direction of imports.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { sources(path) } else { vec![(path.clone(), std::fs::read_to_string(path).unwrap())] }
        })
        .collect()
}

/// Each phrase's name, English and Russian.
fn phrases() -> Vec<[String; 3]> {
    let mut phrases = Vec::new();
    for (_, source) in sources("src/text/catalogue") {
        let pieces: Vec<&str> = source.split('"').collect();
        for own in pieces.chunks_exact(4) {
            let name = own[0].trim_end().trim_end_matches(':').rsplit(char::is_whitespace).next().unwrap();
            phrases.push([name, own[1], own[3]].map(String::from));
        }
    }
    assert!(phrases.len() > 300);
    phrases
}

#[test]
fn both_languages_use_the_same_values_with_the_right_number_of_plurals() {
    for [name, english, russian] in phrases() {
        let values = |text: &str, plurals: usize| -> BTreeSet<String> {
            let places =
                text.split('{').skip(1).map(|piece| piece.split('}').next().unwrap().split('|').collect::<Vec<_>>());
            places
                .inspect(|forms| assert!([1, plurals + 1].contains(&forms.len()), "{name}"))
                .map(|forms| forms[0].into())
                .collect()
        };
        assert_eq!(values(&english, 2), values(&russian, 3), "{name}");
    }
}

#[test]
fn every_phrase_is_used() {
    let code: String = sources("src").into_iter().map(|(_, source)| source).collect();
    let used: BTreeSet<&str> = code
        .split("say::")
        .map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap())
        .collect();
    let unused: Vec<String> =
        phrases().into_iter().map(|[name, ..]| name).filter(|name| !used.contains(name.as_str())).collect();
    assert_eq!(unused, Vec::<String>::new());
}

#[test]
fn imports_point_one_way() {
    let layers = ["engine", "experiment", "text", "charts", "files", "jobs", "platform", "ui"];
    for (depth, layer) in layers.iter().enumerate() {
        let mut forbidden: Vec<String> = layers[depth + 1..].iter().map(|lower| format!("crate::{lower}")).collect();
        if depth < 6 {
            forbidden.extend(["leptos::", "web_sys::", "js_sys::", "wasm_bindgen::"].map(String::from));
        }
        for (path, source) in sources(format!("src/{layer}")) {
            assert_eq!(forbidden.iter().find(|name| source.contains(*name)), None, "{}", path.display());
        }
    }
}
