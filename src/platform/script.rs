//! `window.lab`: turns JavaScript calls into Rust ones, and their results into promises.

use std::pin::Pin;

use js_sys::{Array, Error, JSON, Object, Reflect};
use leptos::prelude::window;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

/// A call's two arguments; a missing one is undefined.
pub struct Arguments(pub JsValue, pub JsValue);

/// The reply, or the message that a user would see.
pub type Answer = Pin<Box<dyn Future<Output = Result<JsValue, String>>>>;

pub fn install(names: &'static [&'static str], call: impl Fn(&'static str, Arguments) -> Answer + Copy + 'static) {
    let lab = Object::new();
    for &name in names {
        let method = move |first: JsValue, second: JsValue| {
            let answer = call(name, Arguments(first, second));
            future_to_promise(async move { answer.await.map_err(|message| refusal(&message)) })
        };
        let _ = Reflect::set(
            &lab,
            &name.into(),
            &Closure::<dyn Fn(JsValue, JsValue) -> js_sys::Promise>::new(method).into_js_value(),
        );
    }
    let _ = Reflect::set(&window(), &"lab".into(), &lab);
}

/// Marked, so that the page does not take one that nobody catches for a failure of its own.
fn refusal(message: &str) -> JsValue {
    let error = Error::new(message);
    let _ = Reflect::set(&error, &"refused".into(), &JsValue::TRUE);
    error.into()
}

pub fn reply(value: &Value) -> JsValue {
    JSON::parse(&crate::experiment::document::to_json(value)).unwrap_or_default()
}

/// The names and values of a plain object. An argument that was left out has none.
pub fn entries(object: &JsValue) -> Option<Vec<(String, JsValue)>> {
    if object.is_undefined() {
        return Some(Vec::new());
    }
    let entry = |pair: JsValue| (Array::from(&pair).get(0).as_string().unwrap_or_default(), Array::from(&pair).get(1));
    let is_plain = object.is_object() && !Array::is_array(object);
    is_plain.then(|| {
        Object::entries(object.unchecked_ref()).iter().map(entry).filter(|(_, value)| !value.is_undefined()).collect()
    })
}

/// A whole number that is not negative.
pub fn whole(value: &JsValue) -> Option<u32> {
    value.as_f64().filter(|number| f64::from(*number as u32) == *number).map(|number| number as u32)
}

/// A string, number or boolean as it would be typed; null as "?".
pub fn typed(value: &JsValue) -> Option<String> {
    let number = value.as_f64().or(value.as_bool().map(f64::from)).map(|number| number.to_string());
    value.as_string().or(number).or(value.is_null_or_undefined().then(|| "?".into()))
}
