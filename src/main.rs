//! Tic-tac-toe in the browser. It draws what the controller says, and runs the effects that it asks for.

mod analysis;
mod app;
mod backup;
mod board;
mod effects;
mod game;
mod library;
mod live;
mod opened;
mod play;
mod puzzles;
mod settings;
mod ui;
mod view;

use leptos::prelude::*;

use crate::app::App;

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
