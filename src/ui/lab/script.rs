//! The calls of `window.lab`: a thin door to the same commands as the buttons.

use js_sys::Array;
use leptos::prelude::*;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{Lab, Outcome};
use crate::engine::cell::Cell;
use crate::engine::refusal::Refusal;
use crate::engine::settings::{Correct, Punish, Settings, Start};
use crate::engine::table::Feature;
use crate::engine::trace;
use crate::experiment::document::{from_json, to_json};
use crate::experiment::history::History;
use crate::experiment::sections::Section;
use crate::experiment::view::{Object, Subject};
use crate::files::reading::Choices;
use crate::jobs::files::Output;
use crate::platform::script::{self, Arguments, reply};
use crate::text::{say, values};
use crate::ui::parts::{self, Handout};
use crate::ui::words::{Complaint, fill};

const CALLS: &[&str] = &[
    "load",
    "set",
    "teach",
    "normalise",
    "undo",
    "train",
    "examine",
    "state",
    "link",
    "export",
    "diagnose",
    "compare",
    "decisionVector",
    "learn",
    "selectFeatures",
    "robot",
];

pub fn bad_argument(name: &str, expected: &str) -> Complaint {
    fill(say::BAD_ARGUMENT, &[&name, &expected]).into()
}

/// The option whose name a script gave.
pub fn one_of<T: Copy>(name: &str, value: &JsValue, options: &[(&str, T)]) -> Outcome<T> {
    let given = value.as_string().unwrap_or_default();
    let names = || options.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<String>>().join(" | ");
    options
        .iter()
        .find(|(name, _)| *name == given)
        .map(|(_, option)| *option)
        .ok_or_else(|| bad_argument(name, &names()))
}

/// Changes a page's section as its controls would, by the fields of a script's object.
pub fn keep_options<S: Section>(lab: Lab, options: &JsValue) -> Outcome<S> {
    let own = js_sys::JSON::parse(&to_json(&lab.kept::<S>())).unwrap_or_default();
    let names = js_sys::Object::keys(own.unchecked_ref::<js_sys::Object>());
    let refusal = |name: &str| bad_argument(name, &format!("{{{}}}", String::from(names.join(", "))));
    for (name, value) in script::entries(options).ok_or_else(|| refusal("options"))? {
        if !names.includes(&name.as_str().into(), 0) {
            return Err(refusal(&name));
        }
        let _ = js_sys::Reflect::set(&own, &name.into(), &value);
    }
    let json = js_sys::JSON::stringify(&own).map(String::from).unwrap_or_default();
    let section: S = from_json(json.as_bytes()).ok().filter(S::is_valid).ok_or(say::BAD_OPTIONS)?;
    lab.keep(|kept: &mut S| *kept = section.clone());
    Ok(section)
}

impl Lab {
    pub(super) fn install_script(self) {
        script::install(CALLS, move |name, arguments| {
            let answer = async move { parts::script_call(self, name, arguments).await?.await };
            Box::pin(async { answer.await.map_err(|complaint| complaint.0) })
        });
    }

    pub async fn call(self, name: &'static str, Arguments(first, second): Arguments) -> Outcome<JsValue> {
        match name {
            "load" => self.load(first, second).await?,
            "set" => self.set_settings(changed_settings(self.settings.get_untracked(), &first)?)?,
            "teach" => {
                let row =
                    script::whole(&first).and_then(|row| Some(self.table.read_untracked().rows.get(row as usize)?.id));
                self.teach(row.ok_or(Refusal::NoSuchRow)?)?;
            }
            "normalise" => self.act(History::normalise)?,
            "undo" => self.undo()?,
            "train" => return self.train_for_script().await,
            "examine" => return self.examine_for_script(&first),
            "diagnose" => return parts::diagnose_for_script(self).await?.await,
            "compare" | "decisionVector" | "learn" => {
                return parts::methods_for_script(self, name, Arguments(first, second)).await?.await;
            }
            "selectFeatures" => return parts::select_for_script(self, Arguments(first, second)).await?.await,
            "robot" => return parts::robot_for_script(self, Arguments(first, second)).await?.await,
            "link" => return Ok(self.link()?.into()),
            "export" => return Ok(self.export_for_script(&first).await?.into()),
            _ => return Ok(self.state_for_script()),
        }
        Ok(JsValue::NULL)
    }

    async fn load(self, file: JsValue, options: JsValue) -> Outcome {
        let file: web_sys::File = file.dyn_into().map_err(|_| bad_argument("file", "File"))?;
        let mut choices = Choices::default();
        for (name, value) in script::entries(&options).ok_or_else(|| bad_argument("options", "{classColumn}"))? {
            if name != "classColumn" {
                return Err(bad_argument(&name, "classColumn"));
            }
            choices.class_column = script::typed(&value).filter(|_| !value.is_null());
        }
        self.accept(self.read(self.source_of(&file).await?, choices).await?).await
    }

    async fn export_for_script(self, kind: &JsValue) -> Outcome<web_sys::Blob> {
        #[derive(Clone, Copy)]
        enum Kind {
            Own(Output),
            Classroom(Handout),
        }
        let kinds = [
            ("json", Kind::Own(Output::Experiment)),
            ("csv", Kind::Own(Output::Table)),
            ("xlsx", Kind::Own(Output::Workbook)),
            ("docx", Kind::Classroom(Handout::Report)),
            ("scorm", Kind::Classroom(Handout::Scorm)),
            ("html", Kind::Classroom(Handout::Page)),
        ];
        match one_of("kind", kind, &kinds)? {
            Kind::Own(output) => self.export(output).await,
            Kind::Classroom(handout) => parts::handout(self, handout).await?.await,
        }
    }

    async fn train_for_script(self) -> Outcome<JsValue> {
        let corrected = self.train(None, false).await?;
        let history = untrack(|| self.history());
        let run = history.last().trace().filter(|_| corrected);
        Ok(reply(&json!({
            "outcome": run.and_then(|trace| trace.outcome).unwrap_or(trace::Outcome::Learned),
            "errors": history.stage().verdicts.errors,
            "passes": run.map_or(0, |trace| trace.run.pass),
            "corrections": run.map_or(0, |trace| trace.run.corrections),
        })))
    }

    fn examine_for_script(self, given: &JsValue) -> Outcome<JsValue> {
        let moment = self.moment.get_untracked();
        let (table, expected) = (moment.table(), moment.table().used_features().count());
        let given: Vec<JsValue> = given.dyn_ref::<Array>().map(Array::to_vec).unwrap_or_default();
        if given.len() != expected {
            return Err(Refusal::WrongValueCount { expected }.into());
        }
        let read = |feature: &Feature, value: &JsValue| match value.as_f64() {
            Some(number) if !number.is_finite() => None,
            _ => values::parse(feature, &script::typed(value)?),
        };
        let mut cells = vec![Cell::UNKNOWN; table.features.len()];
        for ((index, feature), value) in table.used_features().zip(&given) {
            cells[index] = read(feature, value).ok_or_else(|| feature.refusal())?;
        }
        self.examine(Some(Object::new("", &cells, table)))?;
        self.look(|view| view.subject = Subject::Object);
        let demons = moment.matrix.examine(&moment.lesson.coding.dense(&cells));
        Ok(reply(&json!({ "scores": demons.scores, "winner": demons.winner().map(|class| table.parent_of(class)) })))
    }

    fn state_for_script(self) -> JsValue {
        let moment = self.moment.get_untracked();
        let table = moment.table();
        let classes = table
            .classes
            .iter()
            .zip(table.class_sizes())
            .map(|(class, count)| json!({ "name": class.name, "count": count }));
        let unlabelled = if table.classes.is_empty() { 0 } else { table.rows.len() - moment.examples.labelled.len() };
        reply(&json!({
            "rows": table.rows.len(),
            "features": table.used_features().map(|(_, feature)| &feature.name).collect::<Vec<_>>(),
            "classes": classes.collect::<Vec<_>>(),
            "missingCells": (table.unknown_cells() + unlabelled).saturating_add(self.session.read_untracked().cover.blank_names),
            "weights": (0..table.classes.len()).map(|class| moment.matrix.column(class)).collect::<Vec<_>>(),
        }))
    }
}

fn changed_settings(mut settings: Settings, changes: &JsValue) -> Outcome<Settings> {
    const NAMES: &str = "{step, correct, punish, start, clip, seed, scale, products, constant, shuffle, passes}";
    for (name, value) in script::entries(changes).ok_or_else(|| bad_argument("settings", NAMES))? {
        let flag = || value.as_bool().ok_or_else(|| bad_argument(&name, "true | false"));
        let whole = || script::whole(&value).ok_or_else(|| bad_argument(&name, "0, 1, 2…"));
        let is_set = !value.is_null();
        match name.as_str() {
            "step" => settings.step = value.as_f64().ok_or(Refusal::StepOutOfRange)?,
            "correct" => {
                settings.correct =
                    one_of(&name, &value, &[("mistakes", Correct::Mistakes), ("always", Correct::Always)])?
            }
            "punish" => {
                settings.punish = one_of(&name, &value, &[("others", Punish::Others), ("rivals", Punish::Rivals)])?
            }
            "start" => settings.start = one_of(&name, &value, &[("zero", Start::Zero), ("random", Start::Random)])?,
            "clip" => settings.clip = flag()?,
            "scale" => settings.scale = flag()?,
            "products" => settings.products = flag()?,
            "seed" => settings.seed = whole()?,
            "constant" => settings.constant = is_set.then(flag).transpose()?,
            "shuffle" => settings.shuffle = is_set.then(flag).transpose()?,
            "passes" => settings.passes = is_set.then(whole).transpose()?,
            _ => return Err(bad_argument(&name, NAMES)),
        }
    }
    Ok(settings)
}
