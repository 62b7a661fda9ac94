//! Going into a live game, and keeping the rest of the page in step with it.

use crate::forms::Draft;
use crate::jobs::Errand;
use crate::live::{Act, Key, Live};
use crate::mode::Mode;
use crate::{
    Controller, Delivery, DialogKind, Event, LiveEvent, Notice, PageEffect, RecordName, Remark,
    StorageTrouble,
};

impl Controller {
    pub(crate) fn handle_live(&mut self, event: LiveEvent) {
        match event {
            LiveEvent::Invite => {
                if self.games.live_on_show().is_none() {
                    let rules = self.games.on_show().series().game().rules();
                    let live = Live::host(rules, self.games.own.series(), &mut self.entropy);
                    self.change(|games| games.mode = Mode::Live(Box::new(live)));
                }
                self.handle(Event::Open(DialogKind::Invitation));
            }
            LiveEvent::Rejoin => {
                if let Some(key) = self.store.live.value.offered(self.clock.time) {
                    let mode = self.live_mode(key);
                    self.go(|games| games.mode = mode);
                }
            }
            LiveEvent::Answer { allows } => {
                self.act(if allows { Act::Allow } else { Act::Refuse });
                self.effects.push(PageEffect::FocusBoard);
            }
            LiveEvent::Resign if self.moment.remark() == Some(Remark::ConfirmResign) => self.act(Act::Resign),
            LiveEvent::Resign => self.moment.say(Remark::ConfirmResign),
            LiveEvent::Received(ticket, bytes) => {
                if self.jobs.is_running(ticket) {
                    self.change_live(|live| live.receive(&bytes));
                }
            }
            LiveEvent::Woke => self.change_live(|live| live.connection.wake()),
        }
    }

    pub(crate) fn live_mode(&mut self, key: Key) -> Mode {
        let live = self.kept_game(key);
        self.store.live.value.touch(&live, self.clock.time);
        if self.store.live.value.is_newer(&key.to_string()) {
            self.notices.post(Notice::Storage(StorageTrouble::Newer(RecordName::LiveGames)));
        }
        Mode::Live(Box::new(live))
    }

    /// As the page opens, and whenever a live game has been left: goes on sending what has yet to go.
    pub(crate) fn send_what_was_left(&mut self) {
        let key = self.store.live.value.unsent(self.clock.time).filter(|_| self.games.has_relay);
        self.games.parting = key.map(|key| self.kept_game(key));
    }

    /// Takes up what another tab has done. That tab has kept any ending, and made any sound.
    pub(crate) fn restore_live(&mut self) {
        if let Some(live) = self.games.connected_mut() {
            self.store.live.value.restore(live);
        }
    }

    /// What it sends is an effect, and so goes only once the game is stored: a reload cannot forget what has gone.
    pub(crate) fn settle_live(&mut self) -> Vec<Errand> {
        if let Some(live) = self.games.connected_mut() {
            self.store.live.value.follow(live, self.clock.time);
        }
        self.games
            .parting
            .take_if(|live| self.games.mode.live().is_some() || live.delivery() != Delivery::Unsent);
        let link = self.invitation_link();
        let Some(live) = self.games.connected_mut() else { return Vec::new() };
        let outgoing = live.take_outgoing();
        self.effects.extend((!outgoing.is_empty()).then_some(PageEffect::Send(outgoing)));

        if self.form.take_if(|form| form.kind == DialogKind::Invitation && !live.awaits_guest()).is_some() {
            self.effects.push(PageEffect::FocusBoard);
        }
        let mut errands = live.connection.errands();
        if let (Some(Draft::Invitation(draft)), Some(link)) =
            (self.form.as_ref().map(|form| &form.draft), link)
        {
            errands.extend(draft.errand(link));
        }
        errands
    }

    pub(crate) fn act(&mut self, act: Act) {
        self.moment.fall_silent();
        self.change_live(|live| live.act(act));
    }

    /// Whichever player brought it about, a move is heard, an ending is kept, and a new round flips the board.
    pub(crate) fn change_live(&mut self, change: impl FnOnce(&mut Live)) {
        let Some(live) = self.games.connected_mut() else { return };
        let (before, had_heard_newer) = (live.sitting.series().clone(), live.has_heard_newer);
        let was_seated = live.seat().is_some();
        change(live);

        if live.has_heard_newer && !had_heard_newer {
            self.notices.post(Notice::NewerFriend);
            self.effects.push(PageEffect::LookForUpdate);
        }
        let after = live.sitting.series();
        let is_new_round = after.round() != before.round();
        let has_ended = after.outcome().is_some() && (is_new_round || before.outcome().is_none());
        let has_grown =
            after.game().moves().len() > if is_new_round { 0 } else { before.game().moves().len() };
        self.store.history.value.follow_live(&before, after, self.clock.time);
        if was_seated && self.games.live_on_show().is_some() {
            self.restarts = self.restarts.wrapping_add(is_new_round.into());
            if has_ended || has_grown {
                self.witness_move();
            }
        }
    }

    /// The game with this key, as far as this browser has kept it.
    fn kept_game(&mut self, key: Key) -> Live {
        let mut live = Live::join(key, self.games.own.series(), &mut self.entropy);
        self.store.live.value.restore(&mut live);
        live
    }
}
