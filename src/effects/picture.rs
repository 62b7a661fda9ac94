//! Showing a picture in SVG, and downloading it as PNG.

use js_sys::encode_uri_component;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::file;
use super::timer::deferred;

/// Pixels for each of the picture's own, so that it stays sharp in print and on a fine screen.
const SCALE: u32 = 2;

pub(crate) fn address_of(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(encode_uri_component(svg)))
}

pub(super) async fn save_png(name: String, svg: String) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of(&svg));
    JsFuture::from(image.decode()).await?;
    let (width, height) = (image.natural_width() * SCALE, image.natural_height() * SCALE);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let (blob, on_blob) = deferred();
    canvas.to_blob(&on_blob)?;
    file::save_blob(&name, &JsFuture::from(blob).await?.dyn_into()?)
}
