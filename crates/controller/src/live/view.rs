//! What live play adds to the page.

use tictactoe_game::{NameError, PerSeat, Seat};

use super::news::LiveNews;
use super::notifier::NotificationView;
use super::relay::Connectivity;
use super::screen::LiveScreen;
use super::table::{Act, Delivery};
use super::{Live, LiveEvent, OnShow};
use crate::common::{Context, GameStatus, Remark, Screen, Turn};

/// What live play shows on every screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveView {
    /// The site has live play.
    pub has_relay: bool,
    /// "Invite a friend".
    pub can_invite: bool,
    /// "Back to the live game", from the player's own.
    pub can_rejoin: bool,
    /// The game that is open waits for this player's move, which the tab's title says.
    pub is_awaited: bool,
    /// How many games wait for a move or an answer of theirs.
    pub waiting: usize,
    /// What the friend in the open game is waiting for.
    pub question: Option<LiveNews>,
    /// They have asked for system notifications.
    pub notifies: bool,
    /// What to tell them by one.
    pub notification: Option<NotificationView>,
    /// The live game, while it is on show.
    pub game: Option<LiveGameView>,
}

/// The live game on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveGameView {
    /// Whether moves can go.
    pub connectivity: Connectivity,
    /// What it adds to each player's card.
    pub cards: PerSeat<LiveCard>,
    /// "Allow" and "Refuse".
    pub must_answer: bool,
    /// "Accept".
    pub can_accept: bool,
    /// "Change game".
    pub can_propose: bool,
    /// The field "Your name".
    pub asks_name: bool,
    /// "Resign" has a place.
    pub has_resign: bool,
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
    /// "Continue as NAME".
    pub offers_seat: bool,
}

/// The label on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardTag {
    /// This screen's player.
    You,
    /// The seat is free for whoever opens the link.
    Invited,
    /// The player has the game on show.
    Here,
    /// They do not.
    Away,
}

/// The line under a live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveStatus {
    /// An invitation is being opened.
    Joining,
    /// The relay has answered, and holds nothing of the game.
    NotAtRelay,
    /// The game's link is on the clipboard.
    LinkCopied,
    /// The clipboard is out of reach, so the link is on show.
    CopyLinkByHand,
    /// The name that was typed is refused.
    BadName(NameError),
    /// "Resign" has had the first of its two presses.
    ConfirmResign,
    /// The usual status, and whatever else there is to say.
    Game(GameStatus, Option<LiveNews>),
}

impl LiveStatus {
    /// Whether it takes the line under the headline for itself.
    pub(crate) const fn has_news(&self) -> bool {
        matches!(self, Self::Game(_, Some(_)))
    }
}

impl Live {
    pub(crate) fn view(&self, on_show: OnShow, cx: &Context) -> LiveView {
        let game = self.shown(on_show).map(|screen| LiveGameView {
            connectivity: self.connection.connectivity(screen.game.key),
            cards: PerSeat::new(self.card(screen, Seat::Left), self.card(screen, Seat::Right)),
            must_answer: screen.must_answer(),
            can_accept: self.allows(&LiveEvent::Accept, on_show),
            can_propose: self.can_propose(on_show),
            asks_name: screen.asks_name(),
            has_resign: screen.game.seat().is_some() && !screen.session().is_over(),
            can_resign: screen.may(Act::Resign),
            is_resigning: cx.feedback.awaits_second_press(),
        });
        LiveView {
            has_relay: self.has_relay,
            can_invite: self.allows(&LiveEvent::Invite, on_show),
            can_rejoin: self.allows(&LiveEvent::Rejoin, on_show) && self.latest_game().is_some(),
            is_awaited: self.current.as_ref().is_some_and(|screen| screen.game.is_to_move()),
            waiting: if self.has_relay { self.tracker.waiting } else { 0 },
            question: self.current.as_ref().and_then(news).filter(LiveNews::is_question),
            notifies: self.notifies(),
            notification: self.notification(cx),
            game,
        }
    }

    /// What a live game says in place of the usual remark.
    pub(crate) fn remark(&self, on_show: OnShow, cx: &Context) -> Option<LiveStatus> {
        let name_fault = self.shown(on_show)?.name_fault.filter(|&(_, id)| id == cx.feedback.request_id());
        match cx.feedback.remark() {
            Some(Remark::LinkCopied) => Some(LiveStatus::LinkCopied),
            Some(Remark::CopyLinkByHand) => Some(LiveStatus::CopyLinkByHand),
            Some(Remark::TapAgain(_) | Remark::TapAgainToAdd) => None,
            None => name_fault.map(|(fault, _)| LiveStatus::BadName(fault)),
        }
    }

    /// `None` unless a live game is on show.
    pub(crate) fn status(&self, on_show: OnShow, usual: &GameStatus, cx: &Context) -> Option<LiveStatus> {
        let screen = self.shown(on_show)?;
        Some(match self.connection.connectivity(screen.game.key) {
            _ if cx.feedback.awaits_second_press() => LiveStatus::ConfirmResign,
            _ if screen.score().is_some() => LiveStatus::Game(usual.clone(), news(screen)),
            Connectivity::Connected => LiveStatus::NotAtRelay,
            _ => LiveStatus::Joining,
        })
    }

    fn card(&self, screen: &LiveScreen, seat: Seat) -> LiveCard {
        let (game, session) = (&screen.game, screen.session());
        let is_own = game.seat() == Some(seat);
        let tag = match game.table().and_then(|table| table.player(seat)) {
            _ if is_own => Some(CardTag::You),
            None => game.awaits_guest().then_some(CardTag::Invited),
            Some(player) => (self.connection.is_present(game.key, player.holder()))
                .map(|is_present| if is_present { CardTag::Here } else { CardTag::Away }),
        };
        let awaits_reply = session.series().plies_played() > 0
            && matches!(session.turn(), Turn::Of(mover, _) if mover != seat);
        let delivery = game.player().filter(|_| is_own && awaits_reply).map(|player| player.delivery());
        LiveCard { tag, delivery, offers_seat: screen.offers(seat) }
    }
}

fn news(screen: &LiveScreen) -> Option<LiveNews> {
    if screen.has_moved_on { Some(LiveNews::NextRoundBegun) } else { screen.game.news() }
}
