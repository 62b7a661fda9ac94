//! Searching off the page's thread.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Promise;
use tictactoe_controller::{JobResult, Patience};
use tictactoe_worker::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};

use super::frame::worker_url;
use super::timer::{deferred, within};

thread_local! {
    static IDLE: Cell<Option<Running>> = const { Cell::new(None) };
    /// A worker that was given up on, and left to load in case it ever does.
    static LATE: Cell<Option<Running>> = const { Cell::new(None) };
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

/// The first call loads the worker, and dropping the future cancels the search. If the worker loads too
/// late for this call, `on_late_start` says so.
pub(super) async fn search(
    request: &Request,
    patience: Patience,
    on_late_start: impl FnOnce() + 'static,
) -> JobResult {
    let worker = match IDLE.take() {
        Some(worker) => Ok(worker),
        None => start(patience.to_load, on_late_start).await,
    };
    match worker {
        Ok(worker) => {
            ask(worker, request, patience.to_reply).await.map_or(JobResult::Failed, JobResult::Replied)
        }
        Err(failure) => failure,
    }
}

async fn ask(worker: Running, request: &Request, limit: Duration) -> Option<Reply> {
    let event = worker.next_event();
    worker.0.post_message(&serde_json::to_string(request).ok()?.into()).ok()?;
    let reply = text_of(within(limit, &event).await?.ok()?)?;
    IDLE.set(Some(worker));
    serde_json::from_str(&reply).ok()
}

async fn start(limit: Duration, on_late_start: impl FnOnce() + 'static) -> Result<Running, JobResult> {
    // Its connection may be dead, and would make the new one queue behind it.
    drop(LATE.take());
    let worker = Running(worker_url().and_then(|url| Worker::new(&url).ok()).ok_or(JobResult::Failed)?);
    let ready = worker.next_event();
    if let Some(event) = within(limit, &ready).await {
        return event.ok().and_then(text_of).map(|_| worker).ok_or(JobResult::Failed);
    }

    LATE.set(Some(worker));
    spawn_local(async move {
        if JsFuture::from(ready).await.ok().and_then(text_of).is_some() {
            IDLE.set(LATE.take());
            on_late_start();
        }
    });
    Err(JobResult::Stalled)
}

fn text_of(event: JsValue) -> Option<String> {
    event.dyn_ref::<MessageEvent>()?.data().as_string()
}
