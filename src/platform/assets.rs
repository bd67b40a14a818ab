//! The one way to load what the first screen does not need.
//!
//! The page holds a manifest from each asset's name to its URL: a content-hashed file, so that a cache can never
//! mix two builds, or a `data:` URL where everything is inlined.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = pandemonium)]
extern "C" {
    /// Defined by the page's start-up script, which loads the page's own code the same way.
    #[wasm_bindgen(js_name = fetchAsset)]
    fn fetch_asset(name: &str) -> js_sys::Promise;
}

/// `None` if it cannot be fetched.
pub async fn buffer(name: &str) -> Option<ArrayBuffer> {
    let response: web_sys::Response = JsFuture::from(fetch_asset(name)).await.ok()?.unchecked_into();
    Some(JsFuture::from(response.array_buffer().ok()?).await.ok()?.unchecked_into())
}

pub async fn text(name: &str) -> Option<String> {
    String::from_utf8(Uint8Array::new(&buffer(name).await?.into()).to_vec()).ok()
}
