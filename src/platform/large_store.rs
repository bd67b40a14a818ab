//! IndexedDB, for tables too large for localStorage. What it refuses stays in memory.

use js_sys::{Array, Function, Map, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::transfer;

const DATABASE: &str = "pandemonium";
const TABLES: &str = "tables";

thread_local! {
    static MEMORY: Map = Map::new();
}

/// Waits until one of two handlers is called on a request or a transaction. `None` if it is the second.
async fn outcome(target: &JsValue, [success, failure]: [&str; 2]) -> Option<()> {
    let done = Promise::new(&mut |resolve: Function, reject: Function| {
        let _ = (Reflect::set(target, &success.into(), &resolve), Reflect::set(target, &failure.into(), &reject));
    });
    JsFuture::from(done).await.ok().map(drop)
}

/// Makes one request, and returns its result once the whole transaction has gone through.
async fn transact(
    mode: IdbTransactionMode,
    request: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Option<JsValue> {
    let opening = window().indexed_db().ok()??.open_with_u32(DATABASE, 1).ok()?;
    let upgrading = opening.clone();
    let upgrade = Closure::<dyn Fn()>::new(move || {
        let _ = upgrading
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(TABLES));
    });
    opening.set_onupgradeneeded(Some(upgrade.as_ref().unchecked_ref()));
    outcome(&opening, ["onsuccess", "onerror"]).await?;
    let database: IdbDatabase = opening.result().ok()?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(TABLES, mode).ok()?;
    // The database closes once its transaction is over.
    database.close();
    let request = request(&transaction.object_store(TABLES).ok()?).ok()?;
    outcome(&transaction, ["oncomplete", "onabort"]).await?;
    request.result().ok()
}

/// False if the value is in memory only. It is stored as a buffer, since private windows can refuse blobs.
pub async fn put(key: &str, value: &Blob) -> bool {
    let buffer = JsFuture::from(value.array_buffer()).await.unwrap_or_default();
    let stored = !buffer.is_undefined()
        && transact(IdbTransactionMode::Readwrite, &|tables| tables.put_with_key(&buffer, &key.into())).await.is_some();
    if !stored {
        MEMORY.with(|memory| memory.set(&key.into(), value));
    }
    stored
}

pub fn is_in_memory_only(key: &str) -> bool {
    MEMORY.with(|memory| memory.has(&key.into()))
}

pub async fn get(key: &str) -> Option<Blob> {
    if let Ok(remembered) = MEMORY.with(|memory| memory.get(&key.into())).dyn_into() {
        return Some(remembered);
    }
    let buffer = transact(IdbTransactionMode::Readonly, &|tables| tables.get(&key.into())).await?;
    (!buffer.is_undefined()).then(|| transfer::blob(&[buffer], "application/json"))
}

pub async fn keys() -> Vec<String> {
    let keys = transact(IdbTransactionMode::Readonly, &IdbObjectStore::get_all_keys).await;
    keys.map(|keys| keys.unchecked_into::<Array>().iter().filter_map(|key| key.as_string()).collect())
        .unwrap_or_default()
}

pub async fn remove(key: &str) {
    transact(IdbTransactionMode::Readwrite, &|tables| tables.delete(&key.into())).await;
}
