//! What each event does, once it is allowed.

use tictactoe_board::Pick;
use tictactoe_game::{Link, Mark, MoveError, Series};

use crate::address::Route;
use crate::forms::{Draft, Form};
use crate::games::Games;
use crate::jobs::Client;
use crate::live::{Act, Live};
use crate::moment::{Moment, Why};
use crate::store::History;
use crate::{
    BoardChoice, Controller, Denial, DialogKind, Event, FormEvent, Job, Notice, PageEffect, Remark, Sound,
    StudyEvent,
};

impl Controller {
    pub(crate) fn handle(&mut self, event: Event) {
        let is_live = self.games.live_on_show().is_some();
        if self.games.daily().is_some() && self.handle_in_puzzle(&event) {
            return;
        }
        match event {
            Event::Picked(pick) => self.pick(pick),
            // In a live game these two only ask.
            Event::Undo if is_live => self.act(Act::Ask),
            Event::PlayAgain if is_live => {
                self.games.study(StudyEvent::ReturnToPlay);
                self.act(Act::Again);
                self.effects.push(PageEffect::FocusBoard);
            }
            Event::Undo => self.change(|games| games.on_show_mut().undo()),
            Event::Redo => self.change(|games| games.on_show_mut().redo()),
            Event::Restart => self.restart(),
            Event::PlayAgain => {
                self.restart();
                self.effects.push(PageEffect::FocusBoard);
            }
            Event::NextLevel => {
                let level = self.games.next_level();
                self.handle(Event::PlayAgain);
                self.games.own.configure(|settings| settings.computer = level);
            }
            Event::ResetScore => self.change(|games| games.own.rearrange(Series::reset_score)),
            Event::SetOpponent(level) => self.change(|games| games.choose_opponent(level)),
            Event::PlayTheComputer => self.go(Games::seat_computer),
            Event::SetBoard(choice) => self.set_board(choice),
            Event::SetCoach(is_on) => {
                self.games.own.configure(|settings| settings.coach = is_on);
                self.moment.ask_coach_again();
            }
            Event::SetSound(is_on) => {
                self.store.preferences.value.sound = is_on;
                // So that the player hears what they have chosen.
                self.sound(Some(Sound::Mark(Mark::X)));
            }
            Event::SetLanguage(tag) => self.wording.picked = Some(tag),
            Event::Hint => {
                self.moment.ask_hint();
                self.effects.push(PageEffect::RevealBoard);
            }
            Event::Why => self.ask_why(Why::Position),
            Event::WhyNot(plies) => {
                self.games.study(StudyEvent::LookAt(plies));
                self.moment.follow(self.games.on_show());
                self.ask_why(Why::NextMove);
            }
            // A link to the position would be taken for the invitation.
            Event::Share if self.games.allows(&Event::Open(DialogKind::Invitation)) => {
                self.handle(Event::Open(DialogKind::Invitation));
            }
            Event::Share => self.send_position(Job::Copy),
            Event::SendMove => {
                let send = if self.has_share_sheet { Job::Share } else { Job::Copy };
                self.study(StudyEvent::ReturnToPlay);
                self.moment.follow(self.games.on_show());
                self.send_position(send);
            }
            Event::Live(event) => self.handle_live(event),
            Event::Daily(event) => self.handle_daily(event),
            Event::Open(kind) => {
                self.moment.end_preview();
                self.form = Some(Form::open(kind, &self.games));
            }
            Event::Form(event) => self.fill_in(event),
            Event::Study(event) => self.study(event),
            Event::TryAgain(plies) => self.go(|games| games.try_again(plies)),
            Event::PlayFromHere => self.go(Games::play_from_here),
            Event::Recall(series) => {
                self.change(|games| games.recall(*series));
                self.form = None;
            }
            Event::ClearHistory => self.change_history(History::clear_into),
            Event::RestoreHistory => self.change_history(History::restore_from),
            Event::BackToOwnGame => {
                self.notices.leave_game();
                self.go(Games::back_to_own);
            }
            Event::EndPractice => self.go(Games::end_practice),
            Event::Dismiss => self.dismiss(),
            Event::Reload => self.effects.push(PageEffect::Reload),
            Event::AddressChanged(address) => self.follow_address(&address),
            // Every update begins by catching up.
            Event::StorageChanged => {}
            Event::UpdateReady => self.notices.has_update = true,
            Event::SearchLoaded => self.search_is_back(),
            Event::Finished(ticket, result) => self.finish(ticket, result),
        }
    }

    /// What is cleared is held by the dialog, and so can be brought back until that closes.
    fn change_history(&mut self, change: fn(&mut History, &mut History)) {
        if let Some(Form { draft: Draft::Recent(cleared), .. }) = &mut self.form {
            change(&mut self.store.history.value, cleared);
        }
    }

    fn send_position(&mut self, send: fn(String) -> Job) {
        let sitting = self.games.on_show();
        let link = self.address.of(&Route::Shared(Link::new(sitting.shown(), sitting.first_mark())));
        self.moment.send(link.map(|link| (Client::Share, send(link))));
    }

    fn pick(&mut self, Pick { cell, is_rough }: Pick) {
        match self.games.on_show().denial(cell) {
            Some(Denial::Illegal(MoveError::GameOver)) if self.games.allows(&Event::PlayAgain) => {
                self.moment.nudge()
            }
            Some(denial) => self.moment.refuse(cell, denial),
            None if is_rough && self.moment.previewed() != Some(cell) => {
                self.moment.say(Remark::TapAgain(cell))
            }
            None if self.games.live_on_show().is_some() => self.act(Act::Move(cell)),
            None if self.games.daily().is_some() => self.act_on_puzzle(|solving| solving.play(cell)),
            None => {
                self.games.play(cell);
                self.witness_move();
            }
        }
    }

    /// Only a move made in this tab is heard or celebrated, and not one that is loaded or restored.
    pub(crate) fn witness_move(&mut self) {
        self.moment = Moment::witnessed(self.games.on_show());
        self.sound(Sound::of_last_move(self.games.on_show()));
    }

    fn sound(&mut self, sound: Option<Sound>) {
        self.effects.extend(sound.filter(|_| self.store.preferences.value.sound).map(PageEffect::Play));
    }

    fn restart(&mut self) {
        self.change(Games::restart);
        self.restarts = self.restarts.wrapping_add(1);
    }

    /// Changes the game on show. The status then reports on it, even if its board looks the same.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Games)) {
        let before = self.games.on_show().chain().clone();
        change(&mut self.games);
        self.moment.fall_silent();
        // The control may be a scroll away from the line that says what was wiped.
        if self.games.undoable().is_some() && *self.games.on_show().chain() != before {
            self.effects.push(PageEffect::RevealStatus);
        }
    }

    /// Goes to another game, by a button that goes with it.
    pub(crate) fn go(&mut self, go: impl FnOnce(&mut Games)) {
        self.change(go);
        self.form = None;
        self.effects.push(PageEffect::FocusBoard);
    }

    fn set_board(&mut self, choice: BoardChoice) {
        let Some(rules) = choice.rules() else { return self.handle(Event::Open(DialogKind::CustomBoard)) };
        self.change(|games| games.own.configure(|settings| settings.rules = rules));
    }

    fn fill_in(&mut self, event: FormEvent) {
        let Some(mut form) = self.form.take() else { return };
        let is_cancelled = event == FormEvent::Cancel;
        let starts_play = match form.draft {
            Draft::Setup(_) => !is_cancelled,
            Draft::Invitation(_) => true,
            Draft::Name(_) | Draft::Game(_) | Draft::Recent(_) => false,
        };
        if !form.handle(event, self.games.in_forms_mut()) {
            self.form = Some(form);
            return;
        }
        if let Draft::Game(draft) = &form.draft
            && let Some((route, left_out)) = draft.read().ok().filter(|_| !is_cancelled)
        {
            self.effects.extend(self.address.visit(route));
            let mode = self.mode_at_address();
            left_out.into_iter().for_each(|fault| self.notices.post(Notice::MoveLeftOut(fault)));
            return self.go(|games| games.mode = mode);
        }
        if matches!(form.draft, Draft::Name(_)) && !is_cancelled {
            self.change_live(Live::publish_name);
        }
        if form.is_unprompted {
            // A save, even of the defaults, keeps it from opening again.
            self.store.save.value = Some(self.games.own.series().clone());
        }
        // Otherwise the browser returns the focus to the button that opened it.
        if starts_play || form.is_unprompted {
            self.effects.push(PageEffect::FocusBoard);
        }
    }

    fn study(&mut self, event: StudyEvent) {
        self.games.study(event);
        match event {
            // Even if the position is the same, it is now the position that the player wants to see.
            StudyEvent::LookAt(_) => self.moment.fall_silent(),
            StudyEvent::Close | StudyEvent::ReturnToPlay => self.effects.push(PageEffect::FocusBoard),
            _ => {}
        }
    }

    fn ask_why(&mut self, why: Why) {
        self.moment.ask_why(why);
        self.effects.push(PageEffect::RevealBoard);
    }

    fn dismiss(&mut self) {
        if !self.moment.dismiss() {
            self.notices.dismiss();
        }
        self.effects.push(PageEffect::FocusBoard);
    }
}
