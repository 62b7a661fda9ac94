//! Searching off the page's thread.

use std::cell::Cell;

use tictactoe_game::Game;
use tictactoe_worker::{Task, write_request};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::frame::worker_url;
use super::tasks::{deferred, first_of, timeout};

/// Time to download the worker on a slow line and then search.
const PATIENCE_MILLIS: i32 = 15_000;

thread_local! {
    static IDLE: Cell<Option<Running>> = const { Cell::new(None) };
}

/// A busy worker reads no messages, so the only way to cancel its search is to end it.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// The worker's reply, or `None` if it failed. The first call loads the worker, and dropping the
/// future cancels the search.
pub(crate) async fn ask(task: Task, seed: u32, game: &Game) -> Option<String> {
    let worker = match IDLE.take() {
        Some(worker) => worker,
        None => Running(Worker::new(&worker_url()?).ok()?),
    };
    let (event, on_event) = deferred();
    worker.0.set_onmessage(Some(&on_event));
    worker.0.set_onerror(Some(&on_event));
    worker.0.post_message(&write_request(task, seed, game).into()).ok()?;

    let event = first_of(&[event, timeout(PATIENCE_MILLIS)]).await?;
    let reply = event.dyn_ref::<MessageEvent>()?.data().as_string()?;
    IDLE.set(Some(worker));
    Some(reply)
}
