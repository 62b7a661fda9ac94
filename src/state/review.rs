//! A review in progress: the worker judges one move at a time, earliest first.

use leptos::prelude::*;
use tictactoe_game::{Cell, Side};
use tictactoe_worker::{Task, read_advice};

use super::Table;
use super::search::consult;
use super::words::place;
use crate::browser::tasks::{effect, spawn_scoped};

#[derive(Clone, PartialEq)]
pub(crate) struct Finding {
    /// How many moves came before the mistake.
    pub(crate) plies: usize,
    pub(crate) name: String,
    /// What they did, as words to follow their name.
    pub(crate) deed: String,
    pub(crate) better: Cell,
}

#[derive(Clone, Default)]
pub(crate) struct Progress {
    pub(crate) findings: Vec<Finding>,
    pub(crate) judged: usize,
    pub(crate) total: usize,
}

/// Reviews the round in play for as long as `is_running` stays true, and clears it at the end.
pub(crate) fn start(table: &'static Table, is_running: RwSignal<bool>) -> RwSignal<Progress> {
    let series = table.series.get_untracked();
    let progress = RwSignal::new(Progress { total: series.game().moves().len(), ..Progress::default() });
    effect(move || {
        if !is_running.get() {
            return;
        }
        let series = series.clone();
        spawn_scoped(async move {
            for (plies, &played) in series.game().moves().iter().enumerate() {
                let Some(reply) = consult(table, Task::Review, &series.game().up_to(plies + 1)).await else {
                    break;
                };
                let finding = read_advice(&reply).map(|advice| Finding {
                    plies,
                    name: series.name(series.seat_of(Side::after(plies))).to_owned(),
                    deed: format!("{} at {}", advice.words, place(played)),
                    better: advice.cell,
                });
                progress.update(|progress| {
                    progress.findings.extend(finding);
                    progress.judged += 1;
                });
            }
            is_running.set(false);
        });
    });
    progress
}
