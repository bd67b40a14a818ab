//! The SCORM 1.2 calls of the LMS around the page.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// What every LMS must keep of a student's work between visits.
pub const MOST_RESUME_DATA: usize = 4_096;

#[derive(Clone)]
pub struct Lms(JsValue);

/// A window of another origin throws at every question.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_object)
}

fn api_above(start: JsValue) -> Option<JsValue> {
    std::iter::successors(Some(start), |frame| property(frame, "parent"))
        .take(8)
        .find_map(|frame| property(&frame, "API"))
}

impl Lms {
    /// Finds the LMS in the frames above, or above the window that opened ours, and begins a session.
    pub fn connect() -> Option<Lms> {
        let opened_from = |name: &str| api_above(property(&property(&window(), name)?, "opener")?);
        let lms = Lms(api_above(window().into()).or_else(|| opened_from("self")).or_else(|| opened_from("top"))?);
        (lms.call("LMSInitialize", &[""]) == "true").then_some(lms)
    }

    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().map(|argument| JsValue::from(*argument)).collect();
        let reply = Reflect::get(&self.0, &method.into())
            .and_then(|method| method.dyn_into::<Function>()?.apply(&self.0, &arguments))
            .unwrap_or_default();
        // Some LMSs answer with numbers and booleans.
        reply
            .as_string()
            .or(reply.as_f64().map(|number| number.to_string()))
            .or(reply.as_bool().map(|flag| flag.to_string()))
            .unwrap_or_default()
    }

    pub fn get(&self, field: &str) -> String {
        self.call("LMSGetValue", &[&format!("cmi.{field}")])
    }

    pub fn set(&self, field: &str, value: &str) -> bool {
        self.call("LMSSetValue", &[&format!("cmi.{field}"), value]) == "true"
    }

    pub fn commit(&self) -> bool {
        self.call("LMSCommit", &[""]) == "true"
    }

    pub fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }
}
