//! A lock shared by all the tabs of this site.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::tasks::{deferred, first_of, within};

/// A tab that holds the lock this long has been suspended.
const PATIENCE_MILLIS: i32 = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, while_held: &JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> Promise;
}

/// Dropping it lets the next tab in.
pub(crate) struct Lock {
    granted: Promise,
    /// Fails if the browser refuses the lock, or another tab takes it over.
    held: Promise,
    release: Function,
}

/// Waits for the lock, and takes it over from a tab that keeps it too long. `None` where there are
/// no locks, as on plain HTTP.
pub(crate) async fn acquire(name: &str) -> Option<Lock> {
    for takes_over in [false, true] {
        let lock = Lock::request(name, takes_over).ok()?;
        if let Some(answer) = within(PATIENCE_MILLIS, &first_of([&lock.granted, &lock.held])).await {
            return answer.is_ok().then_some(lock);
        }
    }
    None
}

impl Lock {
    fn request(name: &str, takes_over: bool) -> Result<Self, JsValue> {
        let (granted, grant) = deferred();
        let (released, release) = deferred();
        let while_held = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            released
        });
        let options = Object::new();
        Reflect::set(&options, &"steal".into(), &takes_over.into())?;
        Ok(Self { granted, held: request_lock(name, &options, &while_held)?, release })
    }

    pub(crate) async fn was_taken_over(&self) -> bool {
        // A tab that has just woken may not have heard yet, so it waits for a word from the browser.
        JsFuture::from(first_of([&self.held, &query_locks()])).await.is_err()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}
