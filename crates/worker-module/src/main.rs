//! The search worker's WebAssembly module. `web/worker.js` loads it and passes it each request.

use std::time::Duration;

use tictactoe_engine::Networks;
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
pub struct Search(RequestHandler);

#[wasm_bindgen]
impl Search {
    /// A handler with no networks.
    pub fn start() -> Self {
        Self(RequestHandler::new(Networks::NONE))
    }

    /// # Errors
    /// If `file` does not hold the weights of the network with this name.
    #[wasm_bindgen(js_name = addNetwork)]
    pub fn add_network(&mut self, name: &str, file: Vec<u8>) -> Result<(), JsError> {
        self.0.add_network(name, file.leak()).ok_or_else(|| JsError::new("that file is not the network"))
    }

    /// # Errors
    /// If the request cannot be read.
    pub fn begin(&mut self, request: &str) -> Result<(), JsError> {
        Ok(self.0.begin_json(request)?)
    }

    /// The reply, or nothing if there is more to do.
    ///
    /// # Errors
    /// If the reply cannot be written.
    pub fn work(&mut self) -> Result<Option<String>, JsError> {
        let clock = || Duration::from_micros((now() * 1000.0) as u64);
        Ok(self.0.work_json(&clock)?)
    }
}

fn main() {}
