//! The computer moves because the series says that it is its turn, never because of a click.

use leptos::prelude::*;
use tictactoe_engine::quick_move;
use tictactoe_game::{Cell, Game, Level};
use tictactoe_worker::{Task, read_advice};

use super::Table;
use crate::browser::tasks::{effect, sleep, spawn_scoped};
use crate::browser::{lock, random_seed, worker};

/// Long enough to see one's own move land first.
const PAUSE_MILLIS: i32 = 400;
const WORKER_FAILED: &str =
    "The computer's search could not run, so it played at the Normal level. Reload the page to try again.";

pub(crate) fn play_its_turns(table: &'static Table) {
    let turn = Memo::new(move |_| {
        let is_due = table.series.read().computer_to_move().is_some() && !table.is_looking_back();
        is_due.then(|| table.shown.get())
    });
    effect(move || {
        let Some(game) = turn.get() else { return };
        let is_saved = table.purpose().is_none();
        spawn_scoped(async move {
            // Other tabs see this turn too. By the time that one of them has the lock and has
            // paused, it has heard of this tab's move.
            let _lock = if is_saved { Some(lock::acquire("tictactoe.computer").await) } else { None };
            let pause = sleep(PAUSE_MILLIS);
            let choice = choose(table, &game).await;
            pause.await;
            if let Some(cell) = choice {
                // It is refused only if another tab has changed the game, which starts a new turn.
                let _ = table.change(|series| series.play_computer(&game, cell));
            }
        });
    });
}

async fn choose(table: &'static Table, game: &Game) -> Option<Cell> {
    let (level, seed) = (table.series.read_untracked().computer_to_move()?, random_seed());
    let without_search = |level| quick_move(&game.position(), level, seed.into());
    if let Some(cell) = without_search(level) {
        return Some(cell);
    }
    let advice = worker::ask(Task::Move, seed, game).await.as_deref().and_then(read_advice);
    advice.map(|advice| advice.cell).or_else(|| {
        table.notice.set(Some(WORKER_FAILED.to_owned()));
        without_search(Level::Normal)
    })
}
