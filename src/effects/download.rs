//! Fetching the files that the page does not always need.

use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::timer::within;

/// Beside the page. `index.html` has it copied there.
pub(super) const PUZZLES: &str = "puzzles-v1.txt";
const PATIENCE: Duration = Duration::from_secs(15);

pub(super) async fn text_at(address: &str) -> Option<String> {
    let response: Response =
        within(PATIENCE, &window().fetch_with_str(address)).await?.ok()?.unchecked_into();
    within(PATIENCE, &response.ok().then(|| response.text())?.ok()?).await?.ok()?.as_string()
}
