//! A worker's side of the conversation. It gets `[tag, bytes]`, and posts numbers for progress and then bytes.

use js_sys::{Array, Date, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::jobs::Progress;

const PROGRESS_INTERVAL_MS: f64 = 50.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: &JsValue, transfer: &Array);

    #[wasm_bindgen(js_name = addEventListener)]
    fn listen(event: &str, listener: &Function);
}

pub fn start(serve: fn(&str, Vec<u8>, Progress) -> Option<Vec<u8>>) {
    let on_message = move |event: JsValue| {
        let request: Array = Reflect::get(&event, &"data".into()).unwrap_or_default().unchecked_into();
        let mut reported = Date::now();
        let mut progress = |share: f64| {
            if Date::now() - reported >= PROGRESS_INTERVAL_MS {
                reported = Date::now();
                post(&share.into(), &Array::new());
            }
        };
        let (tag, bytes) =
            (request.get(0).as_string().unwrap_or_default(), request.get(1).unchecked_into::<Uint8Array>());
        let reply = Uint8Array::from(serve(&tag, bytes.to_vec(), &mut progress).unwrap_or_default().as_slice());
        post(&reply, &Array::of1(&reply.buffer()));
    };
    listen("message", Closure::<dyn Fn(JsValue)>::new(on_message).into_js_value().unchecked_ref());
}
