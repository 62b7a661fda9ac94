//! The device's own way to pass a link to another app.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

pub(super) fn exists() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

pub(super) async fn offer_link(link: &str) -> Result<(), JsValue> {
    offer("url", link).await
}

pub(super) async fn offer_text(text: &str) -> Result<(), JsValue> {
    offer("text", text).await
}

/// Closing the sheet is no failure.
async fn offer(kind: &str, content: &str) -> Result<(), JsValue> {
    let data = Object::new();
    Reflect::set(&data, &kind.into(), &content.into())?;
    match JsFuture::from(share(&data)?).await {
        Err(fault) if Reflect::get(&fault, &"name".into())? != "AbortError" => Err(fault),
        _ => Ok(()),
    }
}
