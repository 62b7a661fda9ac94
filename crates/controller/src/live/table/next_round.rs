//! Agreeing on the next round. It begins when the two players' latest offers are for the same board.

use tictactoe_game::{Rules, Seat, Series};

use super::act::{Act, LogEntry};
use super::round::Round;

/// After so many a player can only agree, which keeps a whole game within one message.
const MOST_OFFERS: usize = 10;

/// A press of "Play again", or a proposal.
#[derive(Clone, Copy)]
struct RematchOffer {
    /// It is above that of any offer that it answers.
    step: u16,
    rules: Rules,
}

impl Round {
    /// The start of the next round, once both have asked for it.
    pub(crate) fn next(&self) -> Option<Series> {
        let rules = self.offer(Seat::Left)?.rules;
        self.offer(Seat::Right).filter(|offer| offer.rules == rules)?;
        let (mut series, mut settings) = (self.series().clone(), self.series().settings());
        settings.rules = rules;
        series.restart();
        series.configure(settings);
        Some(series)
    }

    /// The board that `seat` has asked for, unless the other has since asked for a different one.
    pub(crate) fn open_offer(&self, seat: Seat) -> Option<Rules> {
        let offer = self.offer(seat)?;
        self.offer(!seat).is_none_or(|other| other.step <= offer.step).then_some(offer.rules)
    }

    /// Whether the last board that `seat` asked for is another one.
    pub(crate) fn has_proposed(&self, seat: Seat) -> bool {
        self.offer(seat).is_some_and(|offer| offer.rules != self.series().settings().rules)
    }

    /// The step at which `seat` would ask for a round on this board, if they may.
    pub(super) fn step_for_offer(&self, seat: Seat, rules: Rules, board_step: u16) -> Option<u16> {
        let other = self.offer(!seat);
        let agrees = other.is_some_and(|other| other.rules == rules);
        let is_new = self.open_offer(seat) != Some(rules) && self.offers(seat).count() < MOST_OFFERS;
        (self.series().outcome().is_some() && (agrees || is_new))
            .then(|| other.map_or(board_step, |other| other.step.saturating_add(1).max(board_step)))
    }

    fn offer(&self, seat: Seat) -> Option<RematchOffer> {
        self.offers(seat).last().filter(|_| self.series().outcome().is_some())
    }

    fn offers(&self, seat: Seat) -> impl Iterator<Item = RematchOffer> {
        let log = self.table().player(seat).into_iter().flat_map(|player| player.log());
        log.filter_map(|&LogEntry(step, act)| match act {
            Act::Again => Some(RematchOffer { step, rules: self.series().settings().rules }),
            Act::Propose(rules) => Some(RematchOffer { step, rules }),
            Act::Move(_) | Act::Ask | Act::Allow | Act::Refuse | Act::Resign => None,
        })
    }
}
