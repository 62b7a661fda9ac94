//! Waiting.

use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, select};
use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

const TICK: Duration = Duration::from_millis(500);

/// Waits until the page has been awake for `time`. A timer counts time spent suspended, so the wait is
/// made of short ones, and a suspension uses up only one of them.
pub(super) async fn sleep(mut time: Duration) {
    while !time.is_zero() {
        alarm(time.min(TICK)).await;
        time = time.saturating_sub(TICK);
    }
}

/// Waits until `time` has passed, awake or not.
pub(super) async fn alarm(time: Duration) {
    let (promise, resolve) = deferred();
    let millis = time.as_millis().try_into().unwrap_or(i32::MAX);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis);
    let _ring = RingOnDrop(resolve);
    let _ = JsFuture::from(promise).await;
}

/// A promise holds its listeners' memory until it settles, so an alarm that is cancelled settles at once.
struct RingOnDrop(Function);

impl Drop for RingOnDrop {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::NULL);
    }
}

/// How `promise` settled, unless the page has been awake for `limit` first.
pub(super) async fn within(limit: Duration, promise: &Promise) -> Option<Result<JsValue, JsValue>> {
    match select(JsFuture::from(promise.clone()), pin!(sleep(limit))).await {
        Either::Left((settled, _)) => Some(settled),
        Either::Right(_) => None,
    }
}

/// A promise, and the function that resolves it.
pub(super) fn deferred() -> (Promise, Function) {
    let mut resolver = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| resolver = resolve.into());
    (promise, resolver.unchecked_into())
}

/// Settles as whichever of the two settles first.
pub(super) fn first_of([one, other]: [&Promise; 2]) -> Promise {
    Promise::race(&js_sys::Array::of2(one, other))
}
