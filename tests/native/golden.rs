//! The arithmetic is pinned: stored work must give the same bits in every release, natively and in a browser.

use pandemonium::engine::learners::network::{Network, course};
use pandemonium::engine::learners::{kmeans, tree};
use pandemonium::engine::robot::Life;
use pandemonium::engine::settings::{Settings, Start};
use pandemonium::experiment::document::to_json;
use pandemonium::experiment::link;
use pandemonium::experiment::task::hash;
use pandemonium::text::adviser::careers;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_link_replays_natively_to_what_the_browser_gave() {
    let golden: Value = serde_json::from_str(include_str!("../fixtures/format-1-methods.json")).unwrap();
    let (document, answers) = (link::decode(golden["fragment"].as_str().unwrap()).unwrap(), &golden["answers"]);
    let (session, sections) = (document.replay().unwrap(), &document.cover.sections);
    let stage = session.history().stage();
    let matrix: Vec<Vec<f64>> = serde_json::from_value(answers["matrix"].clone()).unwrap();
    assert_eq!([0, 1].map(|class| stage.matrix.column(class)), *matrix);

    let course = course::course(stage.table(), &sections.get(), stage.settings.seed, &mut |_| ());
    let layers: Vec<Vec<Vec<f64>>> = serde_json::from_value(answers["network"].clone()).unwrap();
    assert_eq!(layers.len(), 3);
    for (layer, neurons) in course.end().network.layers.iter().zip(layers) {
        for (to, weights) in neurons.into_iter().enumerate() {
            assert_eq!((0..=layer.sources).map(|from| layer.weight(from, to)).collect::<Vec<_>>(), weights);
        }
    }
    assert_eq!(json!(Life::new(sections.get()).to_the_end().per_tick()), answers["robot"]["collisionsPerTick"]);
}

/// Other tests show that these results are right. This one only shows that they have not changed.
#[test]
fn each_kernel_gives_its_golden_hash() {
    let of = |json: String| format!("{:016x}", hash(json.bytes().map(u64::from)));
    let history =
        trained(preset("wine"), Settings { start: Start::Random, step: 0.3, products: true, ..Settings::default() });
    let (stage, wine) = (history.stage(), preset("wine"));
    let weights = |network: &Network| {
        let all = network
            .layers
            .iter()
            .flat_map(|own| (0..own.sources * own.neurons).map(|at| own.weight(at % own.sources, at / own.sources)));
        to_json(&all.collect::<Vec<f64>>())
    };
    let thresholds =
        |tree: tree::Tree| format!("{:?}", tree.leaves().map(|leaf| tree.conditions(leaf)).collect::<Vec<_>>());
    let hashes = [
        to_json(&[0, 1, 2].map(|class| stage.matrix.column(class))),
        weights(&course::fit(&wine, &course::Plan::default(), 1, &mut |_| ()).network),
        thresholds(tree::grow(&wine, &tree::Plan::default(), &mut |_| ())),
        to_json(&kmeans::best_of_starts(&stage.lesson.points().unwrap(), 3, 1, 50).rounds.last().unwrap().centres),
        weights(&careers().train(&mut |_| ()).network),
    ];
    assert_eq!(
        hashes.map(of),
        ["ac2465f5d61b842c", "d5874f2fdf009c73", "5b75ab6cdadf8f32", "c9a2aeffd67055c5", "3621a6769759e247"]
    );
}
