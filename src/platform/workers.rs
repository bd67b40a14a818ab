//! Runs jobs in workers, which are loaded on first use. Each job has a worker to itself, so cancelling is just
//! ending that worker.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Url};

use super::{assets, transfer};
use crate::jobs::{self, Addressed, Worker};

/// A worker's memory never shrinks, so one that has handled more than this is not kept.
const REUSABLE_BYTES: u32 = 2_000_000;

/// Follows the generated bindings. The first message is the compiled code, whose `main` takes the later ones.
const STARTER: &str = "\naddEventListener('message', e => wasm_bindgen.initSync({ module: e.data }), { once: true });";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Cancelled,
    /// The worker's code could not be fetched.
    Offline,
    Crashed,
}

#[derive(Default)]
struct Pool {
    /// The address of the script, and the compiled code.
    code: Option<(String, JsValue)>,
    idle: Option<web_sys::Worker>,
}

thread_local! {
    static POOLS: RefCell<[Pool; 2]> = RefCell::default();
}

/// Stands for one job, and can cancel it. Its promise settles with the reply, with null for Cancel, or with the
/// worker's error event.
#[derive(Clone)]
pub struct Ticket {
    settled: Promise,
    settle: Function,
}

impl Default for Ticket {
    fn default() -> Ticket {
        let mut settle: Function = JsValue::NULL.unchecked_into();
        Ticket { settled: Promise::new(&mut |resolve, _| settle = resolve), settle }
    }
}

impl Ticket {
    pub fn cancel(&self) {
        let _ = self.settle.call1(&JsValue::NULL, &JsValue::NULL);
    }
}

pub async fn run<J: Addressed>(job: J, ticket: Ticket, progress: impl Fn(f64) + 'static) -> Result<J::Output, Failure> {
    let request = Uint8Array::from(jobs::pack(&job).as_slice());
    drop(job);
    jobs::unpack(&exchange(J::WORKER, J::TAG, request, ticket, Box::new(progress)).await?).ok_or(Failure::Crashed)
}

async fn exchange(
    kind: Worker,
    tag: &str,
    request: Uint8Array,
    ticket: Ticket,
    progress: Box<dyn Fn(f64)>,
) -> Result<Vec<u8>, Failure> {
    let Ticket { settled, settle } = ticket;
    let worker = hire(kind).await.ok_or(Failure::Offline)?;
    let resolve = settle.clone();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| match event.data().as_f64() {
        Some(share) => progress(share),
        None => drop(resolve.call1(&JsValue::NULL, &event.data())),
    });
    worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
    worker.set_onerror(Some(&settle));
    let sent = request.length();
    let _ = worker.post_message_with_transfer(&Array::of2(&tag.into(), &request), &Array::of1(&request.buffer()));
    let reply = JsFuture::from(settled).await.unwrap_or_default();
    worker.set_onmessage(None);

    let reply = reply
        .dyn_into::<Uint8Array>()
        .map_err(|other| if other.is_null() { Failure::Cancelled } else { Failure::Crashed });
    let reusable = reply.as_ref().is_ok_and(|reply| reply.length().max(sent) < REUSABLE_BYTES);
    let dismissed =
        if reusable { POOLS.with_borrow_mut(|pools| pools[kind as usize].idle.replace(worker)) } else { Some(worker) };
    dismissed.inspect(|worker| worker.terminate());
    Ok(reply?.to_vec())
}

async fn hire(kind: Worker) -> Option<web_sys::Worker> {
    let (idle, code) =
        POOLS.with_borrow_mut(|pools| (pools[kind as usize].idle.take(), pools[kind as usize].code.clone()));
    if idle.is_some() {
        return idle;
    }
    let (script, module) = match code {
        Some(code) => code,
        None => load(kind).await?,
    };
    let worker = web_sys::Worker::new(&script).ok()?;
    worker.post_message(&module).ok()?;
    POOLS.with_borrow_mut(|pools| pools[kind as usize].code = Some((script, module)));
    Some(worker)
}

/// The script starts from a blob, the only kind of address that a sandboxed or local page may start a worker from.
async fn load(kind: Worker) -> Option<(String, JsValue)> {
    let name = if kind == Worker::Compute { "compute" } else { "files" };
    let (bindings, code) =
        (assets::buffer(&format!("{name}.js")).await?, assets::buffer(&format!("{name}_bg.wasm")).await?);
    let script: Blob = transfer::blob(&[bindings.into(), STARTER.into()], "text/javascript");
    let module = JsFuture::from(js_sys::WebAssembly::compile(&code)).await.ok()?;
    Some((Url::create_object_url_with_blob(&script).ok()?, module))
}
