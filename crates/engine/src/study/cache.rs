//! The reports on positions, kept in agreement: what is proved about one holds for those on either side.

use std::collections::HashMap;

use tictactoe_game::{Cell, Game, Rules};

use super::{Effort, ReportRequest};
use crate::{Analysis, Report, Value};

/// A few megabytes, and several times what the review of the longest game needs.
const MOST_NOTES: usize = 4000;

/// What has been found out about each position so far.
#[derive(Clone, Debug, Default)]
pub struct AnalysisCache {
    notes: HashMap<(Rules, Vec<Cell>), Note>,
}

#[derive(Clone, Debug)]
struct Note {
    report: Report,
    effort: Effort,
    /// A proof from further on has overturned its advice, so nobody sees it until it is made again.
    is_overturned: bool,
}

impl AnalysisCache {
    /// The report on the position after `moves`, if there is one that stands.
    pub fn report(&self, rules: Rules, moves: &[Cell]) -> Option<&Report> {
        self.find(rules, moves).filter(|note| !note.is_overturned).map(|note| &note.report)
    }

    /// Keeps the answer to a question about `game`.
    pub fn store(&mut self, game: &Game, effort: Effort, report: Report) {
        if self.notes.len() >= MOST_NOTES {
            self.notes.clear();
        }
        let (rules, mut moves) = (game.rules(), game.moves());
        let mut value = report.analysis().value();
        self.notes.insert((rules, moves.to_vec()), Note { report, effort, is_overturned: false });
        self.pass_wins_on(rules, moves);
        self.pass_wins_on(rules, &moves[..moves.len().saturating_sub(1)]);
        while let Some((&cell, earlier)) = moves.split_last()
            && let Some(proved) = value.filter(|&value| value != Value::Unknown)
            && let Some(note) = self.notes.get_mut(&(rules, earlier.to_vec()))
        {
            note.is_overturned |= !note.report.learn(cell, proved.for_previous_move());
            (moves, value) = (earlier, note.report.analysis().value());
        }
    }

    /// The next step towards a report on `game` that has had `effort`, unless it has one or is over.
    pub fn request(&self, game: &Game, effort: Effort) -> Option<ReportRequest> {
        let effort = self.next_effort(game.rules(), game.moves(), effort)?;
        let (rules, position) = (game.rules(), game.position());
        position.to_move()?;
        let mut proved =
            self.proofs(rules, game.moves()).cloned().unwrap_or_else(|| Analysis::new(&position));
        for cell in position.legal_moves() {
            let next = self.proofs(rules, &[game.moves(), &[cell]].concat()).and_then(Analysis::value);
            proved.learn(cell, next.map_or(Value::Unknown, Value::for_previous_move));
        }
        let known = proved.moves().iter().copied().filter(|&(_, value)| value != Value::Unknown).collect();
        Some(ReportRequest { game: game.up_to(usize::MAX), effort, known })
    }

    pub(super) fn next_effort(&self, rules: Rules, moves: &[Cell], wanted: Effort) -> Option<Effort> {
        match self.find(rules, moves) {
            None => Some(Effort::Shallow),
            Some(note) if note.is_overturned => Some(note.effort.min(Effort::Medium)),
            Some(note) if note.effort >= wanted => None,
            Some(note) if note.effort == Effort::Shallow => Some(Effort::Medium),
            Some(_) => Some(Effort::Full),
        }
    }

    /// Proofs outlast the advice that came with them.
    pub(super) fn proofs(&self, rules: Rules, moves: &[Cell]) -> Option<&Analysis> {
        self.find(rules, moves).map(|note| note.report.analysis())
    }

    /// After a move that is proved to win, every reply loses, even one that its own search left open.
    fn pass_wins_on(&mut self, rules: Rules, moves: &[Cell]) {
        for (cell, value) in
            self.proofs(rules, moves).map(|proofs| proofs.moves().to_vec()).unwrap_or_default()
        {
            let Value::Win { plies } = value else { continue };
            let Some(next) = self.notes.get_mut(&(rules, [moves, &[cell]].concat())) else { continue };
            for (reply, known) in next.report.analysis().moves().to_vec() {
                let loss = Value::Loss { plies: plies.saturating_sub(1) };
                next.is_overturned |= known == Value::Unknown && !next.report.learn(reply, loss);
            }
        }
    }

    fn find(&self, rules: Rules, moves: &[Cell]) -> Option<&Note> {
        self.notes.get(&(rules, moves.to_vec()))
    }
}
