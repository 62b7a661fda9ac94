//! The lock that picks which of the site's tabs moves for the computer.

use std::cell::RefCell;

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::timer::{deferred, first_of};

const NAME: &str = "tictactoe.computer";

thread_local! {
    /// The `held` of the lock that this tab was last granted.
    static HELD: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, while_held: &JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> Promise;
}

/// Dropping it lets the next tab in.
pub(super) struct Lock {
    granted: Promise,
    /// Fails if the browser refuses the lock, or another tab takes it over.
    held: Promise,
    release: Function,
}

/// `None` where there are no locks, as on plain HTTP.
pub(super) async fn acquire(takes_over: bool) -> Option<Lock> {
    HELD.set(None);
    let lock = Lock::request(takes_over).ok()?;
    JsFuture::from(first_of([&lock.granted, &lock.held])).await.ok()?;
    HELD.set(Some(lock.held.clone()));
    Some(lock)
}

pub(super) async fn was_taken_over() -> bool {
    let Some(held) = HELD.with_borrow(Clone::clone) else { return false };
    // A tab that has just woken may not have heard yet, so it waits for a word from the browser.
    JsFuture::from(first_of([&held, &query_locks()])).await.is_err()
}

impl Lock {
    fn request(takes_over: bool) -> Result<Self, JsValue> {
        let (granted, grant) = deferred();
        let (released, release) = deferred();
        let while_held = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            released
        });
        let options = Object::new();
        Reflect::set(&options, &"steal".into(), &takes_over.into())?;
        Ok(Self { granted, held: request_lock(NAME, &options, &while_held)?, release })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}
