//! Following all the player's games, whichever screen is on show.

use tictactoe_game::Series;

use super::game::{Edit, LiveGame};
use super::relay::Incoming;
use super::secrets::Key;
use super::table::Player;
use super::{Live, LiveRequest, OnShow};
use crate::common::{Context, PageEffect, Timestamp, sort_by_key};

impl Live {
    /// Takes in bytes from the socket.
    pub(crate) fn receive(&mut self, bytes: &[u8], own: &Series) {
        let name = self.name(own);
        let Self { stored, connection, .. } = self;
        let mut has_heard_newer = false;
        for (key, incoming) in connection.receive(bytes) {
            match (incoming, stored.value.get_mut(key)) {
                (Incoming::Table(sender, table), Some(game)) => {
                    if game.hear(sender, *table)
                        && let Some(table) = game.table()
                    {
                        connection.note_held(key, table);
                    }
                }
                (Incoming::Table(..), None) => {}
                (Incoming::Newer, _) => has_heard_newer = true,
            }
        }
        for game in stored.value.iter_mut().filter(|game| connection.has_caught_up(game.key)) {
            game.finish_catching_up(name.as_ref());
        }
        connection.answer(&|key| stored.value.get(key)?.table_to_share());
        if has_heard_newer && !std::mem::replace(&mut self.has_heard_newer, true) {
            self.requests.push(LiveRequest::ReportNewerPeer);
        }
    }

    /// Applies what the player did, reports what has changed, and sends it. Effects run after the write to storage,
    /// so a reload cannot forget what was sent.
    pub(crate) fn settle(&mut self, on_show: OnShow, cx: &mut Context) {
        self.apply_edit(cx.clock.time);
        let open = self.current.as_ref().map(|screen| screen.game.key);
        let games = &mut self.stored.value;
        games.leave_newer_alone();
        // Only the tab that makes a change prunes, or two that follow different games would undo each other for ever.
        if self.tracker.has_own_changes(games) {
            games.prune(&|game| is_followed(game, open));
        }
        let shown = open.filter(|_| on_show.is_live_game());
        self.requests.extend(self.tracker.report(games, shown, &mut self.notifier, cx));
        // Until it has caught up, the relay may hold an offer of another round.
        for game in games.iter_mut().filter(|game| Some(game.key) != open && game.has_lapsed(cx.clock.time)) {
            if game.is_listed() && self.connection.has_caught_up(game.key) {
                game.set_removed(true, cx.clock.time);
            }
        }
        if let Some(screen) = &mut self.current {
            if let Some(game) = games.get(screen.game.key) {
                screen.follow(game, on_show, cx);
            }
            screen.follow_presence(&self.connection);
        }
        self.send(open, cx);
    }

    fn apply_edit(&mut self, now: Timestamp) {
        let Some(screen) = &mut self.current else { return };
        // The game is missing if the site's data has just been cleared.
        let game = self.stored.value.get_or_insert(&screen.game);
        if let Some(Edit::Rename(name)) = &screen.edit {
            self.profile.value.name = Some(name.clone());
        }
        if let Some(edit) = screen.edit.clone() {
            game.edit(edit);
            // Or the friend's reply would go unnoticed.
            game.set_removed(false, now);
        }
        // Whoever continues as somebody goes by that name from now on, unless they have their own.
        if screen.game.is_watched() && self.profile.value.name.is_none() {
            self.profile.value.name = game.player().and_then(Player::name);
        }
        self.requests
            .extend(std::mem::take(&mut screen.wants_invitation).then_some(LiveRequest::ShowInvitation));
    }

    fn send(&mut self, open: Option<Key>, cx: &mut Context) {
        let games = &self.stored.value;
        let mut followed = games.latest(&|game| self.has_relay && is_followed(game, open));
        sort_by_key(&mut followed, |game| (Some(game.key) != open, !game.is_unsent()));
        let open = open.and_then(|key| games.get(key)).map(LiveGame::participant);
        self.connection.follow(followed.into_iter().map(LiveGame::participant).collect(), open);
        let outgoing = self.connection.take_outgoing(&|key| games.get(key)?.table_to_share());
        cx.effects.extend((!outgoing.is_empty()).then_some(PageEffect::Send(outgoing)));
    }
}

/// A removed game is followed until the last thing that the player did in it has gone.
fn is_followed(game: &LiveGame, open: Option<Key>) -> bool {
    Some(game.key) == open || game.is_listed() || game.is_unsent()
}
