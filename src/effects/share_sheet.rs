//! The device's own way to pass a link to another app.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use tictactoe_controller::JobResult;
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

pub(super) async fn offer_link(link: &str) -> JobResult {
    offer("url", link).await
}

pub(super) async fn offer_text(text: &str) -> JobResult {
    offer("text", text).await
}

async fn offer(kind: &str, content: &str) -> JobResult {
    let data = Object::new();
    let Ok(sheet) = Reflect::set(&data, &kind.into(), &content.into()).and_then(|_| share(&data)) else {
        return JobResult::Failed;
    };
    match JsFuture::from(sheet).await.map_err(|fault| Reflect::get(&fault, &"name".into())) {
        Ok(_) => JobResult::Done,
        Err(Ok(name)) if name == "AbortError" => JobResult::Cancelled,
        Err(_) => JobResult::Failed,
    }
}
