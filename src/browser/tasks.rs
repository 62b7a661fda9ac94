//! Work that finishes later, and stops when whatever wanted it goes away.

use futures::future::{LocalBoxFuture, abortable};
use js_sys::{Function, Promise};
use leptos::prelude::{Effect, on_cleanup, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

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
    JsFuture::from(timeout(millis))
}

pub(super) fn timeout(millis: i32) -> Promise {
    let (promise, resolve) = deferred();
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis);
    promise
}

/// A promise, and the function that resolves it.
pub(super) fn deferred() -> (Promise, Function) {
    let mut resolver = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| resolver = resolve.into());
    (promise, resolver.unchecked_into())
}

/// The value of whichever promise settles first, or nothing if that one fails.
pub(super) async fn first_of(promises: &[Promise]) -> Option<JsValue> {
    JsFuture::from(Promise::race(&promises.iter().collect::<js_sys::Array>())).await.ok()
}
