//! What live play adds to the page.

use tictactoe_game::{Mark, PerSeat, Seat};

use super::game::{Delivery, LiveGame, Seating};
use super::player::Act;
use super::relay::Connectivity;
use super::round::UndoRequest;
use super::{Live, LiveEvent, OnShow};
use crate::common::{Context, GameStatus, PlayerName, Turn};

/// What live play shows on every screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveView {
    /// The site has live play.
    pub has_relay: bool,
    /// "Invite a friend".
    pub can_invite: bool,
    /// "Back to the live game", from the player's own.
    pub can_rejoin: bool,
    /// A live game is waiting for this player's move, which the tab's title says.
    pub is_awaited: bool,
    /// The live game, while it is on show.
    pub game: Option<LiveGameView>,
}

/// The live game on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGameView {
    /// Whether moves can go, unless the game is full and none will.
    pub connectivity: Option<Connectivity>,
    /// What it adds to each player's card.
    pub cards: PerSeat<LiveCard>,
    /// What the friend is waiting for an answer to.
    pub question: Option<LiveNews>,
    /// "Allow" and "Refuse".
    pub must_answer: bool,
    /// "Resign".
    pub can_resign: bool,
    /// It has had the first of its two presses.
    pub is_resigning: bool,
}

/// What a live game adds to a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveCard {
    /// Who the player is to this screen.
    pub tag: Option<CardTag>,
    /// How far their move has come, while they wait for the reply.
    pub delivery: Option<Delivery>,
}

/// The label on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardTag {
    /// This screen's player.
    You,
    /// The seat is free for whoever opens the link.
    Invited,
    /// The friend is connected.
    Here,
    /// The friend is not connected.
    Away,
}

/// The line under a live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveStatus {
    /// An invitation is being opened.
    Joining,
    /// The relay has answered, and holds nothing of the game.
    NotAtRelay,
    /// Two others have the seats.
    Full,
    /// "Resign" has had the first of its two presses.
    ConfirmResign,
    /// The usual status, and whatever else the two have to settle.
    Seated(GameStatus, Option<LiveNews>),
}

/// What the two players have to settle, besides whose move it is. Each name is the friend's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveNews {
    /// Nobody has opened the invitation.
    NoGuestYet,
    /// This player has just joined, and has this mark.
    Seated(Mark),
    /// The friend would like to take a move back.
    AsksToUndo(PlayerName),
    /// This player has asked to, and the friend has yet to answer.
    AskedToUndo(PlayerName),
    /// The friend has allowed this player's Undo.
    AllowedUndo(PlayerName),
    /// The friend has refused it.
    RefusedUndo(PlayerName),
    /// The friend has pressed "Play again".
    WantsNextRound(PlayerName),
    /// This player has pressed "Play again", and the friend has not.
    AskedForNextRound(PlayerName),
}

impl LiveNews {
    /// Whether the friend is waiting for an answer.
    pub const fn is_question(&self) -> bool {
        matches!(self, Self::AsksToUndo(_) | Self::WantsNextRound(_))
    }
}

impl LiveView {
    pub(crate) fn question(&self) -> Option<LiveNews> {
        self.game.as_ref()?.question.clone()
    }
}

impl LiveStatus {
    /// Whether it takes the line under the headline for itself.
    pub(crate) const fn has_news(&self) -> bool {
        matches!(self, Self::Seated(_, Some(_)))
    }
}

impl Live {
    pub(crate) fn view(&self, on_show: OnShow, cx: &Context) -> LiveView {
        let game = self.game().filter(|_| on_show == OnShow::LiveGame).map(|game| LiveGameView {
            connectivity: (game.seating() != Seating::Outside).then(|| game.connection.connectivity()),
            cards: PerSeat::new(card(game, Seat::Left), card(game, Seat::Right)),
            question: question(game),
            must_answer: game.may(Act::Allow),
            can_resign: game.may(Act::Resign),
            is_resigning: cx.feedback.awaits_second_press(),
        });
        LiveView {
            has_relay: self.has_relay,
            can_invite: self.allows(LiveEvent::Invite, on_show),
            can_rejoin: self.allows(LiveEvent::Rejoin, on_show)
                && self.stored.value.offered(cx.clock.time).is_some(),
            is_awaited: self.game().is_some_and(LiveGame::is_to_move),
            game,
        }
    }

    /// `None` unless a live game is on show.
    pub(crate) fn status(&self, on_show: OnShow, usual: &GameStatus, cx: &Context) -> Option<LiveStatus> {
        let game = self.game().filter(|_| on_show == OnShow::LiveGame)?;
        Some(match (game.seating(), game.connection.connectivity()) {
            _ if cx.feedback.awaits_second_press() => LiveStatus::ConfirmResign,
            (Seating::Seated(_), _) => LiveStatus::Seated(usual.clone(), news(game)),
            (Seating::Outside, _) => LiveStatus::Full,
            (Seating::Joining, Connectivity::Connected) => LiveStatus::NotAtRelay,
            (Seating::Joining, _) => LiveStatus::Joining,
        })
    }
}

fn card(game: &LiveGame, seat: Seat) -> LiveCard {
    let tag = game.seat().and_then(|own| match game.friend() {
        _ if own == seat => Some(CardTag::You),
        None => Some(CardTag::Invited),
        Some(friend) => Some(if game.connection.is_present(friend)? { CardTag::Here } else { CardTag::Away }),
    });
    let awaits_reply =
        game.session.plies() > 0 && matches!(game.session.turn(), Turn::Of(mover, _) if mover != seat);
    LiveCard { tag, delivery: (game.seat() == Some(seat) && awaits_reply).then(|| game.delivery()) }
}

pub(super) fn question(game: &LiveGame) -> Option<LiveNews> {
    news(game).filter(LiveNews::is_question)
}

fn news(game: &LiveGame) -> Option<LiveNews> {
    let (round, own, series) = (game.round()?, game.seat()?, game.session.series());
    let friend = PlayerName::of(series, !own);
    let has_just_joined =
        own == Seat::Right && series.round() == 1 && !game.session.is_over() && game.session.plies() < 2;
    Some(match (round.undo_request(!own), round.undo_request(own)) {
        (Some(UndoRequest::Open), _) => LiveNews::AsksToUndo(friend),
        (_, Some(UndoRequest::Open)) => LiveNews::AskedToUndo(friend),
        (_, Some(UndoRequest::Refused)) => LiveNews::RefusedUndo(friend),
        _ if round.undone() == Some(own) => LiveNews::AllowedUndo(friend),
        _ if round.is_ready(!own) => LiveNews::WantsNextRound(friend),
        _ if round.is_ready(own) => LiveNews::AskedForNextRound(friend),
        _ if game.awaits_guest() => LiveNews::NoGuestYet,
        _ if has_just_joined => LiveNews::Seated(series.mark(own)),
        _ => return None,
    })
}
