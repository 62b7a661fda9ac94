//! The live games and the invitations in "My games".

use tictactoe_game::{Link, Outcome, Seat};

use super::Live;
use super::game::LiveGame;
use super::news::LiveNews;
use super::relay::Connectivity;
use super::secrets::Key;
use crate::common::{NotificationPermission, PlayerName, Timestamp, sort_by_key};

/// What happens in the list. Choosing a game is [`LiveEvent::Open`](super::LiveEvent::Open).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameListEvent {
    /// Takes a game off the list. The seat is kept.
    Remove(Key),
    /// Puts it back.
    BringBack(Key),
    /// Asks for system notifications, or stops them.
    SetNotifies(bool),
}

/// The player's live games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameListView {
    /// Those with two players. The ones that wait for this player come first, and the finished ones last.
    pub games: Vec<GameRow>,
    /// Those that have yet to get their second player.
    pub invitations: Vec<GameRow>,
    /// Those that were off the list when it opened.
    pub removed: Vec<GameRow>,
    /// Why the list may be out of date.
    pub trouble: Option<Connectivity>,
    /// "Notify me", where it is on offer.
    pub notifies: Option<bool>,
    /// The browser has just refused that.
    pub is_notifying_refused: bool,
}

/// One live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    /// Which.
    pub key: Key,
    /// The other player, once there is one.
    pub friend: Option<PlayerName>,
    /// The round in play, once it has come from the relay.
    pub board: Option<Link>,
    /// How it stands for this player.
    pub status: RowStatus,
    /// What else there is to say.
    pub news: Option<LiveNews>,
    /// The friend is waiting for a move or an answer.
    pub is_waiting: bool,
    /// The last thing that this player did has yet to reach the relay.
    pub is_unsent: bool,
    /// It has been removed since the list opened, and keeps its place until that closes.
    pub is_removed: bool,
    /// When it last had any play.
    pub active: Timestamp,
}

/// How a live game stands for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStatus {
    /// They are to move.
    YourTurn,
    /// The friend is.
    TheirTurn,
    /// They have won the round.
    Won,
    /// They have lost it.
    Lost,
    /// It was a tie.
    Tied,
    /// They have lost their seat, or are asking for one.
    Watching,
    /// Nobody has opened their invitation.
    Invited,
    /// They have opened a friend's, and the game has yet to come.
    Joining,
}

/// The order is fixed when the list opens, so that no row moves from under a finger.
#[derive(Clone, Debug)]
pub(crate) struct GameList {
    order: Vec<Key>,
}

impl GameRow {
    pub(super) fn of(game: &LiveGame) -> Self {
        let series = game.round().map(|round| round.named_series());
        let status = match (game.seat(), game.series().and_then(|series| series.outcome())) {
            (None, _) if game.is_watched() => RowStatus::Watching,
            (None, _) => RowStatus::Joining,
            _ if game.awaits_guest() => RowStatus::Invited,
            (_, None) if game.is_to_move() => RowStatus::YourTurn,
            (_, None) => RowStatus::TheirTurn,
            (Some(own), Some(Outcome::Won { seat, .. })) if seat == own => RowStatus::Won,
            (_, Some(Outcome::Won { .. })) => RowStatus::Lost,
            (_, Some(Outcome::Tied)) => RowStatus::Tied,
        };
        let claimed = || Some(game.table()?.claim_of(game.device)?.0);
        let own = game.seat().or_else(claimed).or(game.lost_seat()).unwrap_or(Seat::Right);
        Self {
            key: game.key,
            friend: series.as_ref().filter(|_| game.has_guest()).map(|series| PlayerName::of(series, !own)),
            board: series.map(|series| series.link()),
            status,
            news: game.news().filter(|news| {
                !matches!(news, LiveNews::NoGuestYet | LiveNews::Seated(_) | LiveNews::Watching)
            }),
            is_waiting: game.is_waiting(),
            is_unsent: game.is_unsent(),
            is_removed: game.is_removed(),
            active: game.active,
        }
    }
}

impl GameList {
    pub(crate) fn new(live: &Live) -> Self {
        let mut games = live.stored.value.latest(&LiveGame::is_listed);
        let is_over = |game: &LiveGame| game.series().is_some_and(|series| series.outcome().is_some());
        sort_by_key(&mut games, |game| (!game.is_waiting(), is_over(game)));
        Self { order: games.into_iter().map(|game| game.key).collect() }
    }

    pub(crate) fn update(&mut self, event: GameListEvent, live: &mut Live, now: Timestamp) {
        match event {
            GameListEvent::Remove(key) | GameListEvent::BringBack(key) => {
                if let Some(game) = live.stored.value.get_mut(key) {
                    game.set_removed(event == GameListEvent::Remove(key), now);
                }
            }
            GameListEvent::SetNotifies(is_on) => live.set_notifies(is_on),
        }
    }

    /// Those that have come on to the list since it opened go at its end.
    pub(crate) fn add_new_games(&mut self, live: &Live) {
        let added = Self::new(live).order.into_iter().filter(|key| !self.order.contains(key));
        self.order.extend(Vec::from_iter(added));
    }

    pub(crate) fn view(&self, live: &Live) -> GameListView {
        let stored = &live.stored.value;
        let rows = self.order.iter().filter_map(|&key| stored.get(key)).filter(|game| game.is_own());
        let (games, invitations): (Vec<_>, _) = rows.map(GameRow::of).partition(|row| row.friend.is_some());
        let removed = stored.latest(&|game| game.is_own() && !self.order.contains(&game.key));
        let permission = live.notifier.permission;
        let may_notify = !self.order.is_empty() && permission != NotificationPermission::Unsupported;
        GameListView {
            games,
            invitations,
            removed: removed.into_iter().map(GameRow::of).collect(),
            trouble: live.connection.trouble(),
            notifies: may_notify.then(|| live.notifies()),
            is_notifying_refused: may_notify && permission == NotificationPermission::Refused,
        }
    }
}
