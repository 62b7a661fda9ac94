//! Asking the worker, with a notice for as long as it is failing.

use leptos::prelude::*;
use tictactoe_game::Game;
use tictactoe_worker::Task;

use super::Table;
use super::notice::{Notice, Notices};
use crate::browser::worker;

pub(super) async fn ask(table: &'static Table, task: Task, seed: u32, game: &Game) -> Option<String> {
    let is_back = move || table.notices.update(Notices::search_is_back);
    let on_late_start = move || {
        is_back();
        table.late_search.notify();
    };
    let reply = worker::ask(task, seed, game, on_late_start).await;
    match (&reply, task) {
        (Some(_), _) => is_back(),
        (None, Task::Move) => table.notify(Notice::NoSearchForMove),
        (None, _) => table.notify(Notice::NoSearchForAdvice),
    }
    reply
}

/// Asks with a fixed seed, so that advice is steady.
pub(super) async fn consult(table: &'static Table, task: Task, game: &Game) -> Option<String> {
    ask(table, task, 0, game).await
}
