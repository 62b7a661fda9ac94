//! The search worker's WebAssembly module. `web/worker.js` loads it and passes it each request.

use std::time::Duration;

use tictactoe_worker::RequestHandler;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds. `std::time` panics in a browser.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A [`RequestHandler`] that speaks JSON.
#[wasm_bindgen]
#[derive(Default)]
pub struct Search(RequestHandler);

#[wasm_bindgen]
impl Search {
    /// A handler with no request and empty tables.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// # Errors
    /// If the request cannot be read.
    pub fn begin(&mut self, request: &str) -> Result<(), JsError> {
        self.0.begin(serde_json::from_str(request)?);
        Ok(())
    }

    /// The reply, or nothing if there is more to do.
    ///
    /// # Errors
    /// If the reply cannot be written.
    pub fn work(&mut self) -> Result<Option<String>, JsError> {
        let clock = || Duration::from_micros((now() * 1000.0) as u64);
        Ok(self.0.work(&clock).as_ref().map(serde_json::to_string).transpose()?)
    }
}

fn main() {}
