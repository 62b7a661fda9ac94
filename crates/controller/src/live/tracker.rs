//! Noticing each change to the games once, and acting on it.

use tictactoe_game::Series;

use super::LiveRequest;
use super::change::Change;
use super::notifier::Notifier;
use super::record::LiveGames;
use super::secrets::Key;
use crate::common::{Context, PageEffect, Sound};

#[derive(Clone, Debug, Default)]
pub(super) struct ChangeTracker {
    /// The games as they were at the last report.
    reported: LiveGames,
    /// How many of them wait for the player.
    pub(super) waiting: usize,
    /// The changes since then have come from another tab, which has dated them and kept any finished round.
    pub(super) has_adopted: bool,
    /// The player's rounds that have ended, by id. `None` takes an ending back.
    pub(super) endings: Vec<(String, Option<Series>)>,
}

impl ChangeTracker {
    /// Whether this tab has changed the games since the last report.
    pub(super) fn has_own_changes(&self, games: &LiveGames) -> bool {
        !self.has_adopted && self.reported != *games
    }

    /// Dates each game that has changed, notes its ending, and tells the player of any news.
    pub(super) fn report(
        &mut self,
        games: &mut LiveGames,
        shown: Option<Key>,
        notifier: &mut Notifier,
        cx: &mut Context,
    ) -> Vec<LiveRequest> {
        let (is_adopted, mut requests) = (std::mem::take(&mut self.has_adopted), Vec::new());
        if self.reported == *games {
            return requests;
        }
        for game in games.iter_mut() {
            let Some(before) = self.reported.get(game.key).filter(|&before| before != game) else { continue };
            let (change, key, is_shown) = (Change { before, after: game }, game.key, Some(game.key) == shown);
            requests.extend(change.has_lost_move().then_some(LiveRequest::ReportReplacedMove));
            requests.extend((change.has_lost_seat() && !is_shown).then_some(LiveRequest::ReportMovedSeat));
            if change.wants_attention() && !game.is_removed() && before.table().is_some() {
                notifier.note(key);
                // A move on show has its own sound.
                cx.effects.extend((!is_shown || change.has_news()).then_some(PageEffect::Play(Sound::Chime)));
            }
            if !is_adopted {
                self.endings.extend(change.overturned_round().map(|round| (key.round_id(round), None)));
                self.endings.extend(change.finished_round().map(|it| (key.round_id(it.round()), Some(it))));
                if change.has_activity() {
                    game.active = cx.clock.time;
                }
            }
        }
        self.reported = games.clone();
        self.waiting = games.iter().filter(|game| !game.is_removed() && game.is_waiting()).count();
        requests
    }
}
