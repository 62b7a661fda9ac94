//! Fetching the files that the page does not always need.

use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::timer::within;

const TIMEOUT: Duration = Duration::from_secs(15);

pub(super) async fn text_at(address: &str) -> Option<String> {
    let response: Response = within(TIMEOUT, &window().fetch_with_str(address)).await?.ok()?.unchecked_into();
    within(TIMEOUT, &response.ok().then(|| response.text())?.ok()?).await?.ok()?.as_string()
}
