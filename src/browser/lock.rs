//! A lock shared by all the tabs of this site.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use super::tasks::{deferred, first_of, timeout};

/// A tab that holds the lock this long has been suspended.
const PATIENCE_MILLIS: i32 = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
}

/// Dropping it lets the next tab in.
pub(crate) struct Lock {
    release: Function,
}

/// Waits for the lock. Where there are no locks, as on plain HTTP, it returns at once.
pub(crate) async fn acquire(name: &str) -> Lock {
    let (granted, grant) = deferred();
    let (released, release) = deferred();
    let lock = Lock { release };
    let while_held = Closure::once_into_js(move || {
        let _ = grant.call0(&JsValue::NULL);
        released
    });
    if let Ok(refused) = request(name, &while_held) {
        first_of(&[granted, refused, timeout(PATIENCE_MILLIS)]).await;
    }
    lock
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}
