//! Tic-tac-toe in the browser. It draws what the controller says, and runs the effects that it asks for.

mod board;
mod components;
mod effects;
mod focus;
mod keyed;
mod page;
mod text;

use leptos::prelude::*;

use crate::components::App;

/// A fraction of the download of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        effects::frame::show_failure();
    }));
    mount_to_body(App);
}
