//! The calls of `window.lab` that run the other learners.

use serde_json::json;
use wasm_bindgen::JsValue;

use crate::engine::learners::compare::accuracy;
use crate::engine::learners::decision_vector::Ending;
use crate::engine::learners::network::Layer;
use crate::experiment::methods::{check_fit, plans};
use crate::experiment::view::Tab;
use crate::jobs::methods::{Cluster, Compare, FindVector, GrowTree, KeepCases, LeaveOneOut, TrainNetwork};
use crate::platform::script::{Arguments, reply};
use crate::text::methods::vector;
use crate::ui::lab::script::{keep_options, one_of};
use crate::ui::prelude::*;

const LEARNERS: [(&str, Tab); 4] =
    [("tree", Tab::Tree), ("network", Tab::Network), ("cases", Tab::Cases), ("clusters", Tab::Clusters)];

pub async fn call(lab: Lab, name: &str, Arguments(method, options): Arguments) -> Outcome<JsValue> {
    let tab = match name {
        "compare" => Tab::Compare,
        "decisionVector" => Tab::Vector,
        _ => one_of("method", &method, &LEARNERS)?,
    };
    let (stage, _working) = (untrack(|| lab.history()).stage().clone(), lab.begin(say::COMPUTING)?);
    let (table, seed) = (stage.table().clone(), stage.settings.seed);
    check_fit(tab, &stage)?;
    Ok(reply(&match tab {
        Tab::Tree => {
            let tree = lab.work(GrowTree { table, plan: keep_options(lab, &options)? }).await?;
            json!({ "nodes": tree.nodes.len(), "depth": tree.depth(), "errors": tree.errors() })
        }
        Tab::Network => {
            let course = lab.work(TrainNetwork { table, plan: keep_options(lab, &options)?, seed }).await?;
            let end = course.end();
            let of_layer = |layer: &Layer| {
                (0..layer.neurons).map(|to| (0..=layer.sources).map(|from| layer.weight(from, to)).collect()).collect()
            };
            let weights: Vec<Vec<Vec<f64>>> = end.network.layers.iter().map(of_layer).collect();
            json!({ "epochs": end.epoch, "examples": course.examples[0], "training": end.training, "heldOut": end.held_out, "weights": weights })
        }
        Tab::Cases => {
            let cases = lab.work(KeepCases { table, plan: keep_options(lab, &options)? }).await?;
            json!({ "errors": lab.work(LeaveOneOut { cases }).await? })
        }
        Tab::Clusters => {
            let job = Cluster::new(super::clusters::points(&stage.lesson)?, &table, keep_options(lab, &options)?, seed);
            let rounds = lab.work(job).await?.rounds;
            let (first, last) = (&rounds[0], &rounds[rounds.len() - 1]);
            json!({ "rounds": rounds.len(), "start": first.centres, "centres": last.centres, "sizes": last.sizes, "spread": last.spread })
        }
        Tab::Vector => {
            let outcome = lab.work(FindVector { table: table.clone(), plan: lab.kept() }).await?;
            let search = outcome.map_err(|obstacle| vector::obstacle(obstacle, &table, lang()))?;
            if search.ending != Ending::Learned {
                return Err(vector::ending(&search, &table, lang()).into());
            }
            json!({ "vector": search.r, "ids": search.ids(&search.r) })
        }
        _ => {
            let plans = plans(&lab.session.read_untracked().cover.sections, stage.settings);
            let standings = lab.work(Compare { table, plans, damage: lab.kept() }).await?.standings;
            let [matrix, tree, network, cases] = std::array::from_fn(|at| accuracy(&standings[at].confusion));
            json!({ "matrix": matrix, "tree": tree, "network": network, "cases": cases })
        }
    }))
}
