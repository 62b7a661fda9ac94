//! Following all the player's games, whichever screen is on show.

use tictactoe_game::Series;

use super::change::Change;
use super::game::{Edit, LiveGame};
use super::relay::Incoming;
use super::secrets::Key;
use super::{Live, LiveRequest, OnShow};
use crate::common::{Context, PageEffect, Sound, Timestamp};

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
            game.follow_relay(name.as_ref());
        }
        connection.answer(&|key| stored.value.get(key)?.table_to_share());
        if has_heard_newer && !std::mem::replace(&mut self.has_heard_newer, true) {
            self.requests.push(LiveRequest::ReportNewerPeer);
        }
    }

    /// Applies what the player did, reports what has changed, and sends it. Effects run after the write to storage,
    /// so a reload cannot forget what was sent.
    pub(crate) fn settle(&mut self, on_show: OnShow, cx: &mut Context) {
        if let Some(screen) = &mut self.current {
            let edit = screen.edit.clone();
            if let Some(Edit::Rename(name)) = &edit {
                self.profile.value.name = Some(name.clone());
            }
            if let Some((edit, game)) = edit.zip(self.stored.value.get_mut(screen.game.key)) {
                game.edit(edit);
            }
            self.requests
                .extend(std::mem::take(&mut screen.wants_invitation).then_some(LiveRequest::ShowInvitation));
        }
        self.report_changes(on_show, cx);
        let (games, now, shown) =
            (&mut self.stored.value, cx.clock.time, self.current.as_ref().map(|it| it.game.key));
        games.prune(|game| is_followed(game, shown, now));
        if let Some(screen) = &mut self.current {
            if let Some(game) = games.get(screen.game.key) {
                screen.follow(game, on_show, cx);
            }
            screen.follow_presence(&self.connection);
        }

        let mut followed = games.latest(|game| self.has_relay && is_followed(game, shown, now));
        followed.sort_by_key(|game| (Some(game.key) != shown, !game.is_unsent()));
        let shown = shown.and_then(|key| games.get(key)).map(LiveGame::member);
        self.connection.follow(followed.into_iter().map(LiveGame::member).collect(), shown);
        let outgoing = self.connection.take_outgoing(&|key| games.get(key)?.table_to_share());
        cx.effects.extend((!outgoing.is_empty()).then_some(PageEffect::Send(outgoing)));
    }

    fn report_changes(&mut self, on_show: OnShow, cx: &mut Context) {
        // The tab that stored a change has dated it, and kept any finished round.
        let is_adopted = std::mem::take(&mut self.has_adopted);
        if self.reported == self.stored.value {
            return;
        }
        let (shown, reported) = (self.shown(on_show).map(|screen| screen.game.key), self.reported.clone());
        for after in self.stored.value.clone().iter() {
            let Some(before) = reported.get(after.key).filter(|&before| before != after) else { continue };
            let (change, key, is_shown) = (Change { before, after }, after.key, Some(after.key) == shown);
            if !is_adopted {
                if change.has_activity()
                    && let Some(game) = self.stored.value.get_mut(key)
                {
                    game.active = cx.clock.time;
                }
                self.endings.extend(change.overturned_round().map(|round| (key.round_id(round), None)));
                self.endings.extend(change.finished_round().map(|it| (key.round_id(it.round()), Some(it))));
            }
            self.requests.extend(change.has_lost_move().then_some(LiveRequest::ReportReplacedMove));
            self.requests
                .extend((change.has_lost_seat() && !is_shown).then_some(LiveRequest::ReportMovedSeat));
            if change.wants_attention() && !after.is_removed() && before.table().is_some() {
                self.notifier.note(key);
                // A move on show has its own sound.
                cx.effects.extend((!is_shown || change.has_news()).then_some(PageEffect::Play(Sound::Chime)));
            }
        }
        self.reported = self.stored.value.clone();
        self.waiting = self.reported.iter().filter(|game| !game.is_removed() && game.is_waiting()).count();
    }
}

/// A removed game is followed until the last thing that the player did in it has gone.
fn is_followed(game: &LiveGame, shown: Option<Key>, now: Timestamp) -> bool {
    Some(game.key) == shown || game.is_listed(now) || game.is_unsent()
}
