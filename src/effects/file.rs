//! Reading a file that the player has chosen, and handing them one.

use std::time::Duration;

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FileReader, HtmlElement};

use super::timer::{alarm, deferred};

/// Long enough for a browser that first asks where to save it.
const TIME_TO_DOWNLOAD: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    fn create_address(blob: &Blob) -> String;

    #[wasm_bindgen(js_namespace = URL, js_name = revokeObjectURL)]
    fn revoke_address(address: &str);
}

/// It reads no more than `most_bytes`, so that a huge file is refused at once. A byte-order mark overrides `encoding`.
pub(crate) async fn text_of(file: &File, most_bytes: usize, encoding: &str) -> Option<String> {
    let (reader, (ended, on_end)) = (FileReader::new().ok()?, deferred());
    reader.set_onloadend(Some(&on_end));
    reader
        .read_as_text_with_label(&file.slice_with_i32_and_i32(0, most_bytes.try_into().ok()?).ok()?, encoding)
        .ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// Downloads a text.
pub(super) fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    // With no type, some browsers add `.txt` to the name.
    save_blob(name, &blob.slice_with_f64_and_f64_and_content_type(0.0, blob.size(), media_type)?)
}

pub(super) fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = create_address(blob);
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    spawn_local(async move {
        alarm(TIME_TO_DOWNLOAD).await;
        revoke_address(&address);
    });
    Ok(())
}
