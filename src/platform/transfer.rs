//! Moving data in and out of the page: files and the clipboard.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlDocument, Url};

/// Parts are strings, buffers or blobs.
pub fn blob(parts: &[JsValue], media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&parts.iter().collect::<Array>(), &options).unwrap_throw()
}

pub fn blob_of(bytes: &[u8], media_type: &str) -> Blob {
    blob(&[Uint8Array::from(bytes).into()], media_type)
}

pub async fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}

pub fn download(blob: &Blob, name: &str) {
    let (Ok(address), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), std::time::Duration::from_secs(60));
}

/// Copies a field's text. An embedded page may be denied the clipboard, so the old command is tried first; if both
/// fail, the text is at least left selected.
pub async fn copy_from(field: &web_sys::HtmlInputElement) -> bool {
    field.select();
    let clipboard = window().navigator().clipboard();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
        || (!clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&field.value())).await.is_ok())
}

pub fn listed(files: &web_sys::FileList) -> Vec<web_sys::File> {
    (0..files.length()).filter_map(|index| files.get(index)).collect()
}
