//! The cache of reports. A proof about one position is passed to the positions before and after it.

use std::collections::HashMap;

use tictactoe_game::{Cell, Game, Setup};

use super::request::{Effort, ReportRequest};
use crate::{Analysis, Report, Value};

/// A few megabytes, and several times what the review of the longest game needs.
const MAX_ENTRIES: usize = 4000;

/// The latest report on each position that has been analysed.
#[derive(Clone, Debug, Default)]
pub struct AnalysisCache {
    entries: HashMap<(Setup, Vec<Cell>), CachedReport>,
}

#[derive(Clone, Debug)]
struct CachedReport {
    report: Report,
    effort: Effort,
    /// A later proof has shown its best move to be wrong, so it is hidden until the position is searched
    /// again.
    is_stale: bool,
}

impl AnalysisCache {
    /// The report on the position after `moves` from `setup`, unless there is none or it is stale.
    pub fn report(&self, setup: &Setup, moves: &[Cell]) -> Option<&Report> {
        self.find(setup, moves).filter(|entry| !entry.is_stale).map(|entry| &entry.report)
    }

    /// Stores a report on the last position of `game`, and passes its proofs to the neighbouring positions.
    pub fn store(&mut self, game: &Game, effort: Effort, mut report: Report) {
        if self.entries.len() >= MAX_ENTRIES {
            self.entries.clear();
        }
        let (setup, mut moves) = (game.setup(), game.moves());
        // Other reports may have been stored since this one was asked for.
        if self.find(setup, moves).is_some_and(|entry| entry.effort > effort && !entry.is_stale) {
            return;
        }
        let mut is_stale = false;
        for (cell, proved) in self.known(game) {
            is_stale |= !report.merge(cell, proved);
        }
        let mut value = report.analysis().value();
        self.entries.insert((setup.clone(), moves.to_vec()), CachedReport { report, effort, is_stale });
        self.propagate_wins(setup, moves);
        self.propagate_wins(setup, &moves[..moves.len().saturating_sub(1)]);
        while let Some((&cell, earlier)) = moves.split_last()
            && let Some(proved) = value.filter(|&value| value != Value::Unknown)
            && let Some(entry) = self.entries.get_mut(&(setup.clone(), earlier.to_vec()))
        {
            entry.is_stale |= !entry.report.merge(cell, proved.for_previous_move());
            (moves, value) = (earlier, entry.report.analysis().value());
        }
    }

    /// The next search needed for `game` to have a report of `effort`. `None` if it has one, or the game is
    /// over.
    pub fn request(&self, game: &Game, effort: Effort) -> Option<ReportRequest> {
        let effort = self.next_effort(game.setup(), game.moves(), effort)?;
        game.position().to_move()?;
        Some(ReportRequest { game: game.up_to(usize::MAX), effort, known: self.known(game) })
    }

    /// Whether `game` has a report of at least `effort`.
    pub fn has_effort(&self, game: &Game, effort: Effort) -> bool {
        self.next_effort(game.setup(), game.moves(), effort).is_none()
    }

    /// What is proved about the moves of the last position of `game`, by its own report or by the next ones.
    fn known(&self, game: &Game) -> Vec<(Cell, Value)> {
        let (setup, position) = (game.setup(), game.position());
        let mut proved =
            self.proofs(setup, game.moves()).cloned().unwrap_or_else(|| Analysis::new(&position));
        for cell in position.legal_moves() {
            let next = self.proofs(setup, &[game.moves(), &[cell]].concat()).and_then(Analysis::value);
            proved.merge(cell, next.map_or(Value::Unknown, Value::for_previous_move));
        }
        proved.moves().iter().copied().filter(|&(_, value)| value != Value::Unknown).collect()
    }

    pub(super) fn next_effort(&self, setup: &Setup, moves: &[Cell], wanted: Effort) -> Option<Effort> {
        match self.find(setup, moves) {
            None => Some(Effort::Shallow),
            Some(entry) if entry.is_stale => Some(entry.effort.min(Effort::Medium)),
            Some(entry) if entry.effort >= wanted => None,
            Some(entry) if entry.effort == Effort::Shallow => Some(Effort::Medium),
            Some(CachedReport { effort: Effort::Longer(rounds), .. }) => Some(Effort::Longer(rounds + 1)),
            Some(_) => Some(wanted.min(Effort::Longer(0))),
        }
    }

    /// What is proved about the position after `moves`. Proofs stay true even when their report is stale.
    pub(super) fn proofs(&self, setup: &Setup, moves: &[Cell]) -> Option<&Analysis> {
        self.find(setup, moves).map(|entry| entry.report.analysis())
    }

    /// After a move that is proved to win, every reply loses, even one that its own search left open.
    fn propagate_wins(&mut self, setup: &Setup, moves: &[Cell]) {
        for (cell, value) in
            self.proofs(setup, moves).map(|proofs| proofs.moves().to_vec()).unwrap_or_default()
        {
            let Value::Win { plies } = value else { continue };
            let Some(next) = self.entries.get_mut(&(setup.clone(), [moves, &[cell]].concat())) else {
                continue;
            };
            for (reply, known) in next.report.analysis().moves().to_vec() {
                let loss = Value::Loss { plies: plies.saturating_sub(1) };
                next.is_stale |= known == Value::Unknown && !next.report.merge(reply, loss);
            }
        }
    }

    fn find(&self, setup: &Setup, moves: &[Cell]) -> Option<&CachedReport> {
        self.entries.get(&(setup.clone(), moves.to_vec()))
    }
}
