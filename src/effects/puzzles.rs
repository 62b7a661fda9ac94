//! Fetching the book of daily puzzles.

use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::timer::within;

/// Beside the page. `index.html` has it copied there.
const FILE: &str = "puzzles-v1.txt";
const PATIENCE: Duration = Duration::from_secs(15);

pub(super) async fn load() -> Option<String> {
    let response: Response = within(PATIENCE, &window().fetch_with_str(FILE)).await?.ok()?.unchecked_into();
    within(PATIENCE, &response.text().ok()?).await?.ok()?.as_string()
}
