//! The search worker's WebAssembly module. `web/worker.js` loads it and passes it each request.

use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds. `std::time` panics in a browser.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The reply to a request, or nothing if it cannot be read.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let clock = || Duration::from_micros((now() * 1000.0) as u64);
    serde_json::to_string(&tictactoe_worker::answer(&serde_json::from_str(request).ok()?, &clock)).ok()
}

fn main() {}
