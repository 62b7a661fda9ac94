//! Tic-tac-toe in the browser: Leptos signals around the game crate, which owns every rule.

mod browser;
mod components;
mod state;

use leptos::prelude::*;

use crate::components::App;

/// A fraction of the download of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        browser::frame::show_failure();
    }));
    browser::frame::remove_placeholder();
    mount_to_body(App);
}
