//! Asking the worker about the position on show: the coach's values, and a hint.

use leptos::prelude::*;
use tictactoe_engine::Value;
use tictactoe_game::{Cell, Game};
use tictactoe_worker::{Task, read_advice, read_values};

use super::Table;
use super::search::consult;
use super::words::place;
use crate::browser::tasks::{effect, spawn_scoped};

/// What is proved about each move on show. It is empty while the coach is off or still thinking.
pub(crate) fn values(table: &'static Table) -> impl Fn() -> Vec<(Cell, Value)> + Copy + Send + Sync {
    let question = Memo::new(move |_| {
        let is_wanted =
            table.series.read().settings().coach && (table.is_persons_turn() || table.is_looking_back());
        is_wanted.then(|| table.shown.get())
    });
    let answer = RwSignal::new(None::<(Game, String)>);
    effect(move || {
        let Some(game) = question.get() else { return };
        table.late_search.track();
        spawn_scoped(async move {
            let reply = consult(table, Task::Analyze, &game).await;
            answer.set(reply.map(|reply| (game, reply)));
        });
    });
    move || match &*answer.read() {
        Some((game, reply)) if question.read().as_ref() == Some(game) => read_values(reply),
        _ => Vec::new(),
    }
}

/// Returns the function that asks for a hint. A hint still being sought ends when the board changes.
pub(crate) fn hints(table: &'static Table) -> impl Fn() + Copy {
    let asked_about = RwSignal::new(None::<Game>);
    effect(move || {
        let Some(game) = asked_about.get() else { return };
        if game != table.shown.get() {
            return asked_about.set(None);
        }
        table.remark.set(Some("Looking for a good move…".to_owned()));
        spawn_scoped(async move {
            let hint = consult(table, Task::Hint, &game).await.as_deref().and_then(read_advice);
            table.advised.set(hint.as_ref().map(|hint| hint.cell));
            table.remark.set(hint.map(|hint| format!("Hint: {}. {}", place(hint.cell), hint.words)));
        });
    });
    move || asked_about.set(Some(table.shown.get_untracked()))
}
