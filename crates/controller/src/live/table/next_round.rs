//! Agreeing on the next round. It begins when the two players' latest wishes are for the same board.

use tictactoe_game::{Rules, Seat, Series};

use super::act::{Act, LogEntry};
use super::round::Round;

/// After so many a player can only agree, which keeps a whole game within one message.
const MOST_WISHES: usize = 10;

/// A press of "Play again", or a proposal.
#[derive(Clone, Copy)]
struct Wish {
    /// It is above that of any wish that it answers.
    step: u16,
    rules: Rules,
}

impl Round {
    /// The start of the next round, once both have asked for it.
    pub(crate) fn next(&self) -> Option<Series> {
        let rules = self.wish(Seat::Left)?.rules;
        self.wish(Seat::Right).filter(|wish| wish.rules == rules)?;
        let (mut series, mut settings) = (self.series().clone(), self.series().settings());
        settings.rules = rules;
        series.restart();
        series.configure(settings);
        Some(series)
    }

    /// The board that `seat` has asked for, unless the other has since asked for a different one.
    pub(crate) fn open_wish(&self, seat: Seat) -> Option<Rules> {
        let wish = self.wish(seat)?;
        self.wish(!seat).is_none_or(|other| other.step <= wish.step).then_some(wish.rules)
    }

    /// The step at which `seat` would ask for a round on this board, if they may.
    pub(super) fn step_for_wish(&self, seat: Seat, rules: Rules, board_step: u16) -> Option<u16> {
        let other = self.wish(!seat);
        let agrees = other.is_some_and(|other| other.rules == rules);
        let is_new = self.open_wish(seat) != Some(rules) && self.wishes(seat).count() < MOST_WISHES;
        (self.series().outcome().is_some() && (agrees || is_new))
            .then(|| other.map_or(board_step, |other| other.step.saturating_add(1).max(board_step)))
    }

    fn wish(&self, seat: Seat) -> Option<Wish> {
        self.wishes(seat).last().filter(|_| self.series().outcome().is_some())
    }

    fn wishes(&self, seat: Seat) -> impl Iterator<Item = Wish> {
        let log = self.table().player(seat).into_iter().flat_map(|player| player.log());
        log.filter_map(|&LogEntry(step, act)| match act {
            Act::Again => Some(Wish { step, rules: self.series().settings().rules }),
            Act::Propose(rules) => Some(Wish { step, rules }),
            Act::Move(_) | Act::Ask | Act::Allow | Act::Refuse | Act::Resign => None,
        })
    }
}
