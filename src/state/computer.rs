//! The computer moves because the series says that it is its turn, never because of a click.

use leptos::prelude::*;
use tictactoe_engine::quick_move;
use tictactoe_game::{Cell, Game, Level};
use tictactoe_worker::{Task, read_advice};

use super::{Table, search};
use crate::browser::tasks::{effect, sleep, spawn_scoped};
use crate::browser::{lock, random_seed};

/// Long enough to see one's own move land first.
const PAUSE_MILLIS: i32 = 400;
const LOCK: &str = "tictactoe.computer";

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
            let mut turn_lock = if is_saved { lock::acquire(LOCK).await } else { None };
            let pause = sleep(PAUSE_MILLIS);
            let choice = choose(table, &game).await;
            pause.await;
            // A tab that was suspended meanwhile has missed moves, and must hear of them too.
            while let Some(held) = &turn_lock
                && held.was_taken_over().await
            {
                turn_lock = lock::acquire(LOCK).await;
                sleep(PAUSE_MILLIS).await;
            }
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
    let advice = search::ask(table, Task::Move, seed, game).await.as_deref().and_then(read_advice);
    advice.map(|advice| advice.cell).or_else(|| without_search(Level::Normal))
}
