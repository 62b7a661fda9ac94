//! Work that finishes later, and stops when whatever wanted it goes away.

use std::pin::pin;

use futures::future::{Either, LocalBoxFuture, abortable, select};
use js_sys::{Function, Promise};
use leptos::prelude::{Effect, on_cleanup, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

const TICK_MILLIS: i32 = 500;

/// Runs `work` soon, and again whenever a signal that it read changes.
///
/// Boxing here and below keeps the download to one copy of the machinery, not one for each caller.
pub(crate) fn effect(work: impl Fn() + 'static) {
    let work: Box<dyn Fn()> = Box::new(work);
    Effect::new(work);
}

/// Runs `task` until the current effect runs again or the current component is removed. It is then
/// dropped where it stands, so a late answer can never land.
pub(crate) fn spawn_scoped(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(task: LocalBoxFuture<'static, ()>) {
    let (task, handle) = abortable(task);
    on_cleanup(move || handle.abort());
    spawn_local(async move {
        let _ = task.await;
    });
}

/// The time counts from this call, not from the first `await`.
pub(crate) fn sleep(millis: i32) -> impl Future {
    let (promise, resolve) = deferred();
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis);
    JsFuture::from(promise)
}

/// How `promise` settled, unless the page has been awake for `millis` first. A timer counts time
/// spent suspended, so the wait is made of short ones, and a suspension uses up only one of them.
pub(super) async fn within(millis: i32, promise: &Promise) -> Option<Result<JsValue, JsValue>> {
    let patience = pin!(async {
        for _ in 0..millis / TICK_MILLIS {
            sleep(TICK_MILLIS).await;
        }
    });
    match select(JsFuture::from(promise.clone()), patience).await {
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
