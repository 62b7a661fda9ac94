//! What has happened in a game, found by comparing two copies. So it is noticed however it came: by the relay, from
//! another tab or from the player.

use tictactoe_game::{Seat, Series};

use super::game::LiveGame;
use super::table::Player;

#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub(super) before: &'a LiveGame,
    pub(super) after: &'a LiveGame,
}

impl Change<'_> {
    /// Whether anybody has joined, played or asked for something.
    pub(super) fn has_activity(self) -> bool {
        self.is_new_round() || [Seat::Left, Seat::Right].into_iter().any(|seat| self.has_acted(seat))
    }

    /// Whether the player should be told, even if they are on another screen.
    pub(super) fn wants_attention(self) -> bool {
        let Some(own) = self.after.seat() else { return self.has_lost_seat() };
        let is_called_on = self.after.is_waiting() && (self.is_new_round() || self.has_acted(!own));
        is_called_on || self.has_news() || self.finished_round().is_some() && self.has_acted(!own)
    }

    /// Whether the friend has joined or has a new question, or this browser has been given a seat.
    pub(super) fn has_news(self) -> bool {
        let question = self.after.question();
        self.before.awaits_guest() && self.after.has_guest()
            || self.before.is_watched() && self.after.seat().is_some()
            || question.is_some_and(|question| {
                // A new name does not make a new question.
                self.before.question().is_none_or(|old| {
                    std::mem::discriminant(&old) != std::mem::discriminant(&question) || self.has_activity()
                })
            })
    }

    pub(super) fn has_lost_seat(self) -> bool {
        self.before.seat().is_some() && self.after.lost_seat().is_some()
    }

    /// Whether a move of this player's has given way to one that their seat made elsewhere.
    pub(super) fn has_lost_move(self) -> bool {
        let players = self.after.player().zip(self.before.player());
        !self.is_new_round() && players.is_some_and(|(after, before)| after.has_lost_a_move_of(before))
    }

    /// The player's round, if it has just ended. A move that crossed a resignation can change how it did.
    pub(super) fn finished_round(self) -> Option<Series> {
        let round = self.after.round().filter(|_| self.after.seat().is_some())?;
        let is_new = self.before.series() != Some(round.series());
        (is_new && round.series().outcome().is_some()).then(|| round.named_series())
    }

    /// The number of a round that ended on this device alone, and is now known to have gone otherwise.
    pub(super) fn overturned_round(self) -> Option<u64> {
        let (before, after) =
            (self.before.series().filter(|it| it.outcome().is_some())?, self.after.round()?);
        let is_overturned = match after.series().round().saturating_sub(before.round()) {
            0 => after.series().outcome().is_none(),
            1 => after.table().start.score() != before.score(),
            _ => self.before.player().is_some_and(Player::has_unsent_play),
        };
        is_overturned.then(|| before.round())
    }

    fn is_new_round(self) -> bool {
        self.before.series().map(Series::round) != self.after.series().map(Series::round)
    }

    fn has_acted(self, seat: Seat) -> bool {
        let [before, after] =
            [self.before, self.after].map(|game| game.table()?.player(seat).map(Player::log));
        before != after
    }
}
