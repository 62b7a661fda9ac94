//! Web Locks, by which the site's tabs agree on things such as which of them moves for the computer.

use std::cell::RefCell;

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::timer::{deferred, first_of};

const COMPUTER: &str = "tictactoe.computer";

thread_local! {
    /// The `held` of the lock that this tab was last granted.
    static HELD: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, while_held: &JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> Result<Promise, JsValue>;
}

/// Dropping it lets the next tab in.
pub(super) struct Lock {
    granted: Promise,
    /// Fails if the browser refuses the lock, or another tab takes it over.
    held: Promise,
    release: Function,
}

/// The lock of the tab that moves for the computer. `None` where there are no locks, as on plain HTTP.
pub(super) async fn acquire(takes_over: bool) -> Option<Lock> {
    HELD.set(None);
    let lock = Lock::request(COMPUTER, "steal", takes_over.into()).ok()?;
    JsFuture::from(first_of([&lock.granted, &lock.held])).await.ok()?;
    HELD.set(Some(lock.held.clone()));
    Some(lock)
}

pub(super) async fn was_taken_over() -> bool {
    let (Some(held), Ok(query)) = (HELD.with_borrow(Clone::clone), query_locks()) else { return false };
    // A tab that has just woken may not have heard yet, so it waits for a word from the browser.
    JsFuture::from(first_of([&held, &query])).await.is_err()
}

/// Holds a lock that any number of tabs may hold at once.
pub(super) fn share(name: &str) -> Option<Lock> {
    Lock::request(name, "mode", "shared".into()).ok()
}

/// Whether any tab holds the lock with this name.
pub(super) async fn is_held(name: &str) -> bool {
    let Ok(query) = query_locks() else { return false };
    let held = JsFuture::from(query).await.and_then(|state| Reflect::get(&state, &"held".into()));
    let has_name = |lock: JsValue| Reflect::get(&lock, &"name".into()).is_ok_and(|found| found == name);
    held.is_ok_and(|held| Array::from(&held).iter().any(has_name))
}

impl Lock {
    fn request(name: &str, option: &str, value: JsValue) -> Result<Self, JsValue> {
        let (granted, grant) = deferred();
        let (released, release) = deferred();
        let while_held = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            released
        });
        let options = Object::new();
        Reflect::set(&options, &option.into(), &value)?;
        Ok(Self { granted, held: request_lock(name, &options, &while_held)?, release })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}
