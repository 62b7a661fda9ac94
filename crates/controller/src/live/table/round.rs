//! The round in play, as a pure function of the two logs. An entry that the rules refuse counts for nothing.
//!
//! Two players can act on the same position before either hears of the other. A move then always stands:
//! it beats an Undo that was being allowed, and comes before a resignation.

use tictactoe_game::{PerSeat, Rules, Seat, Series};

use super::Table;
use super::act::{Act, LogEntry};
use super::player::{MOST_ENTRIES, Player};
use crate::common::give_names;

/// No Undo can be asked for once a log has room only to fill the board, and for this many entries besides.
const SPARE_ENTRIES: usize = 38;

/// Where a player's request for Undo stands, in the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoRequest {
    Open,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    table: Table,
    series: Series,
    /// How many times the board has changed, by a move or by Undo.
    step: u16,
    /// Whose move the last of those changes took back.
    undone: Option<Seat>,
}

impl Round {
    pub(crate) fn of(table: &Table) -> Self {
        let mut round = Self { table: table.clone(), series: table.start.clone(), step: 0, undone: None };
        while let Some(mover) = round.series.to_move() {
            if round.make_move(mover) || round.take_back(mover) {
                round.step += 1;
                continue;
            }
            if let Some(loser) = [mover, !mover].into_iter().find(|&seat| round.has_ever(seat, Act::Resign)) {
                round.series.resign(loser);
            }
            break;
        }
        round
    }

    pub(crate) const fn table(&self) -> &Table {
        &self.table
    }

    /// It has no names.
    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    /// With the players' names. If the two are alike, the guest's is marked.
    pub(crate) fn named_series(&self) -> Series {
        let mut series = self.series.clone();
        let name = |seat: Seat| self.table.player(seat).and_then(Player::name).map(|name| name.to_string());
        give_names(&mut series, &PerSeat::new(name(Seat::Left), name(Seat::Right)));
        series
    }

    pub(crate) fn undo_request(&self, asker: Seat) -> Option<UndoRequest> {
        let state = if self.has_here(!asker, Act::Refuse) { UndoRequest::Refused } else { UndoRequest::Open };
        (self.has_here(asker, Act::Ask) && self.plies_to_take_back(asker).is_some()).then_some(state)
    }

    pub(crate) fn undone(&self) -> Option<Seat> {
        self.undone.filter(|_| self.series.outcome().is_none())
    }

    /// What `seat` would add to their log, if they may do `act` now.
    pub(crate) fn entry(&self, seat: Seat, act: Act) -> Option<LogEntry> {
        let (own, other) = (self.table.player(seat)?, self.table.player(!seat));
        let (position, mut step) = (self.series.game().position(), self.step);
        let is_allowed = match act {
            Act::Move(cell) => self.series.to_move() == Some(seat) && position.check(cell).is_ok(),
            Act::Ask => {
                // A game of Vanishing has more moves than cells, but far fewer than one of Gomoku.
                let needed =
                    position.rules().cell_count().max(Rules::GOMOKU.cell_count()) / 2 + SPARE_ENTRIES;
                other.is_some_and(|other| other.log().len().max(own.log().len()) + needed < MOST_ENTRIES)
                    && self.plies_to_take_back(seat).is_some()
                    && self.undo_request(seat).is_none()
            }
            Act::Allow | Act::Refuse => self.undo_request(!seat) == Some(UndoRequest::Open),
            Act::Resign => {
                other.is_some() && self.series.plies_played() > 0 && self.series.outcome().is_none()
            }
            Act::Again | Act::Propose(_) => {
                let rules = if let Act::Propose(rules) = act { rules } else { position.rules() };
                step = self.step_for_offer(seat, rules, step)?;
                true
            }
        };
        (is_allowed && own.log().len() < self.table.most_entries(seat)).then_some(LogEntry(step, act))
    }

    fn make_move(&mut self, mover: Seat) -> bool {
        let mut acts = self.table.player(mover).into_iter().flat_map(|player| player.acts_at(self.step));
        let has_moved = acts.any(|act| matches!(act, Act::Move(cell) if self.series.play(cell).is_ok()));
        self.undone.take_if(|_| has_moved);
        has_moved
    }

    /// If each has allowed the other's, the one that goes further back holds both.
    fn take_back(&mut self, mover: Seat) -> bool {
        let is_allowed = |&asker: &Seat| self.has_here(asker, Act::Ask) && self.has_here(!asker, Act::Allow);
        let mut allowed = [mover, !mover].into_iter().filter(is_allowed);
        let Some((asker, plies)) = allowed.find_map(|asker| Some((asker, self.plies_to_take_back(asker)?)))
        else {
            return false;
        };
        (0..plies).for_each(|_| self.series.undo());
        self.undone = Some(asker);
        true
    }

    /// Their last move, and any reply to it.
    fn plies_to_take_back(&self, asker: Seat) -> Option<usize> {
        let plies = if self.series.to_move()? == asker { 2 } else { 1 };
        (plies <= self.series.plies_played()).then_some(plies)
    }

    fn has_here(&self, seat: Seat, wanted: Act) -> bool {
        self.table.player(seat).is_some_and(|player| player.acts_at(self.step).any(|act| act == wanted))
    }

    fn has_ever(&self, seat: Seat, wanted: Act) -> bool {
        self.table.player(seat).into_iter().flat_map(Player::acts).any(|act| act == wanted)
    }
}
