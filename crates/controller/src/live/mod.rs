//! Games with a distant friend.
//!
//! A [`Table`](table::Table) is all that the two devices share, and a [`Round`](round::Round) is what its logs come
//! to. The [`relay`] carries tables, and knows nothing of the game.

mod game;
mod invitation;
mod link;
mod player;
mod record;
mod relay;
mod round;
mod screen;
mod secrets;
mod table;
mod view;

use tictactoe_game::{Rules, Series};

pub use self::game::Delivery;
use self::game::LiveGame;
pub(crate) use self::invitation::InvitationDialog;
pub use self::invitation::{InvitationEvent, InvitationView};
pub use self::link::InvitationFault;
pub(crate) use self::link::location;
use self::player::Act;
use self::record::LiveGames;
pub use self::relay::{Connectivity, Refusal};
pub(crate) use self::screen::LiveRequest;
use self::screen::LiveScreen;
use self::secrets::Entropy;
pub(crate) use self::secrets::Key;
pub use self::view::{CardTag, LiveCard, LiveGameView, LiveNews, LiveStatus, LiveView};
use crate::common::storage::{Slot, WriteFault};
use crate::common::{Context, Job, PageEffect, Scope, Screen, Storage, Timestamp, WantedJob};

#[derive(Clone, Debug)]
pub(crate) struct Live {
    /// The game that the player is in. It goes on while they practise on it.
    current: Option<LiveScreen>,
    /// A game that they have left, until the last thing that they did in it has reached the relay.
    unsent: Option<LiveScreen>,
    /// The page has just opened or a game has just been left, so there may be such a game.
    looks_for_unsent: bool,
    stored: Slot<LiveGames>,
    entropy: Entropy,
    has_relay: bool,
}

/// What only a live game has. Its moves, Undo and "Play again" are [actions](crate::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    /// Starts a live game, or shows the link to one that still has a free seat.
    Invite,
    /// Goes back to the latest live game.
    Rejoin,
    /// Answers the friend's request for Undo.
    Answer {
        /// Their move is taken back.
        allows: bool,
    },
    /// Gives up the round, on the second of two presses.
    Resign,
}

/// The screen on show, as far as live play needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnShow {
    LiveGame,
    OwnGame(Rules),
    /// It has the board for an invitation, if one may be made from there.
    Other(Option<Rules>),
}

impl OnShow {
    const fn board(self) -> Option<Rules> {
        match self {
            Self::LiveGame => None,
            Self::OwnGame(rules) => Some(rules),
            Self::Other(rules) => rules,
        }
    }
}

impl Live {
    pub(crate) fn new(secret: [u8; 32], has_relay: bool) -> Self {
        let (stored, entropy) = (Slot::new(Scope::Site, "tictactoe.live"), Entropy::new(secret));
        Self { current: None, unsent: None, looks_for_unsent: true, stored, entropy, has_relay }
    }

    pub(crate) fn screen(&self) -> Option<&dyn Screen> {
        Some(self.current.as_ref()?)
    }

    pub(crate) fn screen_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(self.current.as_mut()?)
    }

    /// `None` if `text` has no invitation in it.
    pub(crate) fn find_link(&self, text: &str) -> Option<Result<Key, InvitationFault>> {
        link::find(text, self.has_relay)
    }

    /// The player takes their name and mark from `own`, their own series.
    pub(crate) fn host(&mut self, rules: Rules, own: &Series) {
        let mut screen = LiveScreen::new(LiveGame::host(rules, own, &mut self.entropy));
        screen.requests.push(LiveRequest::ShowInvitation);
        self.current = Some(screen);
    }

    pub(crate) fn open(&mut self, key: Key, own: &Series, now: Timestamp) {
        let mut screen = self.restore(key, own);
        self.stored.value.touch(&screen.game, now);
        screen
            .requests
            .extend(self.stored.value.is_newer(&key.to_string()).then_some(LiveRequest::ReportNewerRecord));
        self.current = Some(screen);
    }

    pub(crate) fn close(&mut self) {
        self.looks_for_unsent |= self.current.take().is_some();
    }

    /// The link to the current game, while its second seat is free.
    pub(crate) fn invitation(&self, cx: &Context) -> Option<String> {
        let game = self.game().filter(|game| game.awaits_guest())?;
        cx.history.link_to(&location(game.key))
    }

    pub(crate) fn allows(&self, event: LiveEvent, on_show: OnShow) -> bool {
        let game = self.game().filter(|_| on_show == OnShow::LiveGame);
        match event {
            LiveEvent::Invite => {
                self.has_relay && self.game().map_or(on_show.board().is_some(), LiveGame::awaits_guest)
            }
            LiveEvent::Rejoin => self.has_relay && matches!(on_show, OnShow::OwnGame(_)),
            LiveEvent::Answer { .. } => game.is_some_and(|game| game.may(Act::Allow)),
            LiveEvent::Resign => game.is_some_and(|game| game.may(Act::Resign)),
        }
    }

    pub(crate) fn update(
        &mut self,
        event: LiveEvent,
        on_show: OnShow,
        cx: &mut Context,
    ) -> Option<LiveRequest> {
        match event {
            LiveEvent::Invite => {
                return Some(on_show.board().map_or(LiveRequest::ShowInvitation, LiveRequest::Host));
            }
            LiveEvent::Rejoin => return self.stored.value.offered(cx.clock.time).map(LiveRequest::Open),
            LiveEvent::Answer { allows } => {
                self.current.as_mut()?.act(if allows { Act::Allow } else { Act::Refuse }, cx);
                cx.focus_board();
            }
            LiveEvent::Resign if cx.feedback.awaits_second_press() => {
                self.current.as_mut()?.act(Act::Resign, cx);
                cx.focus_board();
            }
            LiveEvent::Resign => {
                cx.feedback.ask_for_second_press();
                cx.effects.push(PageEffect::RevealStatus);
            }
        }
        None
    }

    /// Takes in bytes from the socket.
    pub(crate) fn receive(&mut self, bytes: &[u8], on_show: OnShow, cx: &mut Context) {
        if let Some(screen) = self.connected_mut() {
            screen.change((on_show == OnShow::LiveGame).then_some(cx), |game| game.receive(bytes));
        }
    }

    /// The device is back in use or on a network.
    pub(crate) fn wake(&mut self) {
        self.connected_mut().into_iter().for_each(|screen| screen.game.connection.wake());
    }

    /// What has come of a game since the last call, that other features have to act on.
    pub(crate) fn take_requests(&mut self) -> Vec<LiveRequest> {
        self.connected_mut().map(|screen| std::mem::take(&mut screen.requests)).unwrap_or_default()
    }

    /// Notes the game for storage, and sends it. Effects run after the write, so a reload cannot forget what was sent.
    pub(crate) fn settle(&mut self, own: &Series, cx: &mut Context) {
        if std::mem::take(&mut self.looks_for_unsent) && self.current.is_none() && self.has_relay {
            self.unsent = self.stored.value.unsent(cx.clock.time).map(|key| self.restore(key, own));
        }
        if let Some(screen) = self.current.as_ref().or(self.unsent.as_ref()) {
            self.stored.value.follow(&screen.game, cx.clock.time);
        }
        // There is one socket, and the current game has it.
        self.unsent.take_if(|screen| self.current.is_some() || screen.game.delivery() != Delivery::Unsent);
        let outgoing = self.connected_mut().map(|screen| screen.game.take_outgoing());
        cx.effects.extend(outgoing.filter(|bytes| !bytes.is_empty()).map(PageEffect::Send));
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let connected = self.current.as_ref().or(self.unsent.as_ref());
        connected.map(|screen| screen.game.connection.jobs()).unwrap_or_default()
    }

    pub(crate) fn finish_job(&mut self, job: &Job) {
        self.connected_mut().into_iter().for_each(|screen| screen.game.connection.finish_job(job));
    }

    /// Adopts what another tab has done. That tab has kept any finished round, and made any sound.
    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        if self.stored.load(storage)
            && let Some(screen) = self.current.as_mut().or(self.unsent.as_mut())
        {
            self.stored.value.restore(&mut screen.game);
        }
    }

    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> Vec<WriteFault> {
        self.stored.write(storage)
    }

    pub(crate) const fn has_progress(&self) -> bool {
        !self.stored.value.is_empty()
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.current.as_ref()?.game)
    }

    /// The game that has the socket.
    fn connected_mut(&mut self) -> Option<&mut LiveScreen> {
        self.current.as_mut().or(self.unsent.as_mut())
    }

    /// The game with this key, as far as this browser has stored it.
    fn restore(&mut self, key: Key, own: &Series) -> LiveScreen {
        let mut game = LiveGame::join(key, own, &mut self.entropy);
        self.stored.value.restore(&mut game);
        LiveScreen::new(game)
    }
}
