//! Searching off the page's thread.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Promise;
use tictactoe_worker::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};

use super::frame::worker_url;
use super::timer::{deferred, within};

/// Time to download the worker on a slow line, and then as long again to search.
const PATIENCE: Duration = Duration::from_secs(15);
/// Once a download has stalled, the next tries hold up the game for no longer than a search would.
const RETRY: Duration = Duration::from_secs(1);

thread_local! {
    static IDLE: Cell<Option<Running>> = const { Cell::new(None) };
    /// A worker that was given up on, and left to load in case it ever does.
    static LATE: Cell<Option<Running>> = const { Cell::new(None) };
    static LOADING_PATIENCE: Cell<Duration> = const { Cell::new(PATIENCE) };
}

/// A busy worker reads no messages, so the only way to cancel its search is to end it.
struct Running(Worker);

impl Running {
    /// Resolves to its next message or error.
    fn next_event(&self) -> Promise {
        let (event, on_event) = deferred();
        self.0.set_onmessage(Some(&on_event));
        self.0.set_onerror(Some(&on_event));
        event
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// The worker's reply, or `None` if it failed. The first call loads the worker, and dropping the
/// future cancels the search. If the worker loads too late for this call, `on_late_start` says so.
pub(super) async fn ask(request: &Request, on_late_start: impl FnOnce() + 'static) -> Option<Reply> {
    let worker = match IDLE.take() {
        Some(worker) => worker,
        None => start(on_late_start).await?,
    };
    let event = worker.next_event();
    worker.0.post_message(&serde_json::to_string(request).ok()?.into()).ok()?;
    let reply = text_of(within(PATIENCE, &event).await?.ok()?)?;
    IDLE.set(Some(worker));
    serde_json::from_str(&reply).ok()
}

async fn start(on_late_start: impl FnOnce() + 'static) -> Option<Running> {
    // Its connection may be dead, and would make the new one queue behind it.
    drop(LATE.take());
    let worker = Running(Worker::new(&worker_url()?).ok()?);
    let ready = worker.next_event();
    if let Some(event) = within(LOADING_PATIENCE.get(), &ready).await {
        text_of(event.ok()?)?;
        LOADING_PATIENCE.set(PATIENCE);
        return Some(worker);
    }

    LOADING_PATIENCE.set(RETRY);
    LATE.set(Some(worker));
    spawn_local(async move {
        if JsFuture::from(ready).await.ok().and_then(text_of).is_some() {
            LOADING_PATIENCE.set(PATIENCE);
            IDLE.set(LATE.take());
            on_late_start();
        }
    });
    None
}

fn text_of(event: JsValue) -> Option<String> {
    event.dyn_ref::<MessageEvent>()?.data().as_string()
}
