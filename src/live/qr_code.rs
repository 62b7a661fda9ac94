use leptos::prelude::*;
use qrcodegen::QrCodeEcc;
use tictactoe_text::Caption;

use crate::ui::caption;

/// The blank modules that a camera needs on each side.
const MARGIN: i32 = 4;

/// `text` as a QR code.
#[component]
pub(super) fn QrCode(text: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;

    Some(view! {
        <svg class="qr" role="img" aria-label=caption(Caption::QrCode) viewBox=format!("-{MARGIN} -{MARGIN} {side} {side}")>
            <path d=path />
        </svg>
    })
}
