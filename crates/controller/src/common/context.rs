//! What every feature is lent while it handles an event, and the steps that several screens take alike.

use tictactoe_board::Pick;
use tictactoe_game::{Cell, Link, MoveError, Series};

use super::address::Location;
use super::browser_history::BrowserHistory;
use super::clock::Clock;
use super::effect::{Job, PageEffect};
use super::ending::Sound;
use super::feedback::{Feedback, Remark};
use super::session::{Denial, GameSession, UndoChain};

#[derive(Clone, Debug)]
pub(crate) struct Context {
    /// The time of the last event.
    pub(crate) clock: Clock,
    pub(crate) history: BrowserHistory,
    pub(crate) feedback: Feedback,
    /// The device can pass a link to another app.
    pub(crate) has_share_sheet: bool,
    /// How often the board has flipped over.
    pub(crate) flips: u32,
    /// Those that this event has asked for so far.
    pub(crate) effects: Vec<PageEffect>,
}

impl Context {
    /// The cell to play, unless `pick` is refused or only previews it. The player is then told which.
    pub(crate) fn accept(&mut self, pick: Pick, session: &GameSession, can_play_again: bool) -> Option<Cell> {
        let Pick { cell, is_rough } = pick;
        match session.denial(cell) {
            Some(Denial::Illegal(MoveError::GameOver)) if can_play_again => {
                self.feedback.point_to_play_again()
            }
            Some(denial) => self.feedback.refuse(cell, denial),
            None if is_rough && self.feedback.previewed() != Some(cell) => {
                self.feedback.say(Remark::TapAgain(cell))
            }
            None => return Some(cell),
        }
        None
    }

    /// Makes a person's move in `session`, if it is [accepted](Self::accept).
    pub(crate) fn play(&mut self, pick: Pick, session: &mut GameSession) {
        if let Some(cell) = self.accept(pick, session, session.is_over()) {
            session.play(cell);
            self.announce_move(session);
        }
    }

    /// Lets the move that was just made be heard and celebrated, as one that is loaded or restored is not.
    pub(crate) fn announce_move(&mut self, session: &GameSession) {
        self.feedback.follow_move(session);
        self.effects.extend(Sound::of_last_move(session).map(PageEffect::Play));
    }

    /// Changes `session` other than by a move, and has the status report on that.
    pub(crate) fn change(&mut self, session: &mut GameSession, change: impl FnOnce(&mut GameSession)) {
        let before = session.chain().clone();
        change(session);
        self.report_change(&before, session);
    }

    /// Clears the feedback, which would hide the status if the board looks the same.
    pub(crate) fn report_change(&mut self, before: &UndoChain, session: &GameSession) {
        self.feedback.clear();
        // The control that was pressed may be a scroll away from the status, which now offers Undo.
        if session.undoable().is_some() && session.chain() != before {
            self.effects.push(PageEffect::RevealStatus);
        }
    }

    /// Clears the board by `restart`, as a change that Undo can take back.
    pub(crate) fn restart(&mut self, session: &mut GameSession, restart: impl FnOnce(&mut Series)) {
        self.change(session, |session| session.rearrange(restart));
        self.flip_board();
    }

    pub(crate) const fn flip_board(&mut self) {
        self.flips = self.flips.wrapping_add(1);
    }

    pub(crate) fn focus_board(&mut self) {
        self.effects.push(PageEffect::FocusBoard);
    }

    pub(crate) fn reveal_board(&mut self) {
        self.effects.push(PageEffect::RevealBoard);
    }

    /// Asks for the engine's best move in the position on show.
    pub(crate) fn ask_for_hint(&mut self) {
        self.feedback.ask_for_hint();
        self.reveal_board();
    }

    /// Passes on a link to the position on show, by the job that `send` makes of it.
    pub(crate) fn share_position(&mut self, session: &GameSession, send: fn(String) -> Job) {
        self.share(&Location::Game(Link::new(session.shown(), session.first_mark())), send);
    }

    pub(crate) fn share(&mut self, location: &Location, send: fn(String) -> Job) {
        self.feedback.send(self.history.link_to(location).map(send));
    }
}
