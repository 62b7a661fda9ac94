//! Searching off the page's thread.
//!
//! A worker outlives the search that started it, even one that is cancelled, as it holds the engine's tables.

use std::cell::{Cell, RefCell};
use std::mem::replace;
use std::time::Duration;

use js_sys::Promise;
use tictactoe_controller::{JobResult, SearchTimeouts};
use tictactoe_engine::Network;
use tictactoe_worker::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};

use super::frame::worker_url;
use super::timer::{deferred, within};

/// What `web/worker.js` takes for the end of a request.
const WITHDRAW: &str = "";

thread_local! {
    /// Those that no search is using. The last to be used is taken first, as its tables are the likeliest to help.
    static SPARES: RefCell<Vec<Running>> = const { RefCell::new(Vec::new()) };
    /// One that was given up on, and left to load in case it ever does.
    static LATE: Cell<Option<Running>> = const { Cell::new(None) };
}

/// It is ended when this is dropped.
struct Running {
    worker: Worker,
    /// Its next message or error. It owes one when it starts, and one for each request or network.
    owed: Promise,
    /// Whether it has been told to load each network.
    networks: [bool; Network::ALL.len()],
    /// The network that it may still be downloading.
    loading: Option<Network>,
}

impl Running {
    fn start() -> Option<Self> {
        let worker = Worker::new(&worker_url()?).ok()?;
        Some(Self { owed: next_event(&worker), worker, networks: Default::default(), loading: None })
    }

    fn send(&mut self, message: &str) -> Option<()> {
        self.owed = next_event(&self.worker);
        self.worker.post_message(&message.into()).ok()
    }

    /// Has it load the network that `request` needs. `None` if there is nothing to load.
    fn load_for(&mut self, request: &Request) -> Option<()> {
        let network =
            request.network().filter(|&network| !replace(&mut self.networks[network as usize], true))?;
        self.loading = Some(network);
        self.send(network.name())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A worker that a search is using. Unless it is taken out, it becomes a spare when the search ends.
struct Loan(Option<Running>);

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(running) =
            self.0.take().filter(|running| running.worker.post_message(&WITHDRAW.into()).is_ok())
        {
            SPARES.with_borrow_mut(|spares| spares.push(running));
        }
    }
}

/// It loads a worker if none is spare, and then the network if need be. Dropping the future cancels the search. If
/// either loads too late for this call, `on_late_start` says so.
pub(super) async fn search(
    request: &Request,
    timeouts: SearchTimeouts,
    on_late_start: impl FnOnce() + 'static,
) -> JobResult {
    // The late one's connection may be dead, and would make a new one queue behind it. So may those of the spares.
    if LATE.take().is_some() {
        SPARES.take();
    }
    let mut spare = SPARES.with_borrow_mut(|spares| {
        // A download for another game may have stalled, and must not hold up this one.
        spares.retain(|spare| spare.loading.is_none() || spare.loading == request.network());
        spares.pop()
    });
    let mut is_new = false;
    loop {
        is_new |= spare.is_none();
        let mut loan = Loan(spare.take().or_else(Running::start));
        let Some(running) = &mut loan.0 else { return JobResult::Failed };
        let Some(event) = within(timeouts.to_load, &running.owed).await else {
            if let Some(late) = loan.0.take() {
                leave_to_load(late, on_late_start);
            }
            return JobResult::Stalled;
        };
        running.loading = None;
        let is_sound = text_of(&event).is_some();
        if is_sound && running.load_for(request).is_some() {
            spare = loan.0.take();
            continue;
        }
        if is_sound && let Some(reply) = ask(running, request, timeouts.to_reply).await {
            return JobResult::Replied(reply);
        }
        loan.0 = None;
        // A spare may have failed after its search was cancelled, and a new one may yet work.
        if is_sound || is_new {
            return JobResult::Failed;
        }
    }
}

async fn ask(running: &mut Running, request: &Request, limit: Duration) -> Option<Reply> {
    running.send(&serde_json::to_string(request).ok()?)?;
    serde_json::from_str(&text_of(&within(limit, &running.owed).await?)?).ok()
}

fn leave_to_load(running: Running, on_start: impl FnOnce() + 'static) {
    let ready = JsFuture::from(running.owed.clone());
    LATE.set(Some(running));
    spawn_local(async move {
        if text_of(&ready.await).is_some() {
            SPARES.with_borrow_mut(|spares| spares.extend(LATE.take()));
            on_start();
        }
    });
}

fn next_event(worker: &Worker) -> Promise {
    let (event, on_event) = deferred();
    worker.set_onmessage(Some(&on_event));
    worker.set_onerror(Some(&on_event));
    event
}

fn text_of(event: &Result<JsValue, JsValue>) -> Option<String> {
    event.as_ref().ok()?.dyn_ref::<MessageEvent>()?.data().as_string()
}
