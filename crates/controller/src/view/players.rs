//! The two cards and the score.

use tictactoe_game::{Level, Mark, PerSeat, Seat, Series};

use crate::games::Games;
use crate::live::Live;
use crate::sitting::{Control, Turn};
use crate::{Delivery, DialogKind, Ending, Event, LiveEvent, PlayerName};

/// A player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardView {
    /// Who sits there.
    pub name: PlayerName,
    /// What they draw.
    pub mark: Mark,
    /// What they are doing, if anything.
    pub state: Option<CardState>,
    /// In a live game, who they are to this screen.
    pub tag: Option<CardTag>,
    /// The level of the computer that sits there.
    pub level: Option<Level>,
    /// "Level".
    pub can_change_level: bool,
    /// "Rename".
    pub can_rename: bool,
    /// "Play the computer".
    pub offers_computer: bool,
    /// That offer stands out, because the game waits for a seat that has never played.
    pub urges_computer: bool,
    /// "Invite a friend".
    pub offers_invitation: bool,
}

/// The line on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardState {
    /// A person is to move.
    YourTurn,
    /// The computer is to move.
    Thinking,
    /// Someone at another screen is to move.
    TheirTurn,
    /// They have made a move in a live game, which has come this far.
    Moved(Delivery),
    /// They have won the round.
    Winner,
    /// They have tied it.
    Tied,
}

/// The label on a card in a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardTag {
    /// This screen's player.
    You,
    /// The seat is free for whoever opens the link.
    Invited,
    /// The friend is connected.
    Here,
    /// They are not.
    Away,
}

/// The score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreView {
    /// The round in play, from 1.
    pub round: u64,
    /// Each seat's wins.
    pub tallies: PerSeat<Tally>,
    /// Rounds tied.
    pub ties: u32,
}

/// One player's wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Whose.
    pub name: PlayerName,
    /// Their mark.
    pub mark: Mark,
    /// How many.
    pub wins: u32,
}

impl CardView {
    /// Whether the game is waiting for this player.
    pub const fn is_to_move(&self) -> bool {
        matches!(self.state, Some(CardState::YourTurn | CardState::Thinking | CardState::TheirTurn))
    }

    pub(super) fn of(games: &Games, seat: Seat) -> Self {
        let (sitting, series) = (games.on_show(), games.on_show().series());
        let live = games.live_on_show();
        let has_moved = live.filter(|live| live.seat() == Some(seat) && !series.game().moves().is_empty());
        let state = match sitting.turn() {
            _ if live.is_some_and(|live| live.seat().is_none()) => None,
            Turn::Of(mover, _) if mover != seat => has_moved.map(|live| CardState::Moved(live.delivery())),
            Turn::Of(_, Control::Friend) => Some(CardState::TheirTurn),
            Turn::Of(_, Control::Person) if games.allows(&Event::SendMove) => Some(CardState::TheirTurn),
            Turn::Of(_, Control::Person) => Some(CardState::YourTurn),
            Turn::Of(_, Control::Computer(_)) => Some(CardState::Thinking),
            Turn::Over => match Ending::of(sitting).and_then(Ending::winner) {
                Some(winner) => (winner == seat).then_some(CardState::Winner),
                None => Some(CardState::Tied),
            },
            Turn::LookingBack => None,
        };
        // A puzzle's defence has no level.
        let level = series.computer_at(seat).filter(|_| games.daily().is_none());
        let offers_computer = seat == Seat::Right && games.allows(&Event::PlayTheComputer);
        Self {
            name: PlayerName::of(series, seat),
            mark: series.mark(seat),
            state,
            tag: live.and_then(|live| CardTag::of(live, seat)),
            level,
            can_change_level: level.is_some() && games.allows(&Event::SetOpponent(level)),
            can_rename: games.allows(&Event::Open(DialogKind::Rename(seat))),
            offers_computer,
            urges_computer: offers_computer
                && state.is_some()
                && series.round() == 1
                && games.mode.permits().arranging,
            offers_invitation: offers_computer
                && games.mode.permits().arranging
                && games.allows(&Event::Live(LiveEvent::Invite)),
        }
    }
}

impl CardTag {
    fn of(live: &Live, seat: Seat) -> Option<Self> {
        Some(match live.friend() {
            _ if live.seat()? == seat => Self::You,
            None => Self::Invited,
            Some(friend) if live.connection.is_present(friend)? => Self::Here,
            Some(_) => Self::Away,
        })
    }
}

impl ScoreView {
    pub(super) fn of(series: &Series) -> Self {
        let score = series.score();
        let tally = |seat: Seat| Tally {
            name: PlayerName::of(series, seat),
            mark: series.mark(seat),
            wins: score.wins(seat),
        };
        Self {
            round: series.round(),
            tallies: PerSeat::new(tally(Seat::Left), tally(Seat::Right)),
            ties: score.ties(),
        }
    }
}
