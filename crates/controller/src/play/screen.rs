//! What Undo, Restart and the other actions do in the player's own series.

use tictactoe_game::{Seat, Series};

use super::{Play, lone_player};
use crate::common::{
    Action, CardView, Context, Discarded, DueMove, GameSession, Job, Location, ScoreView, Screen,
};

impl Screen for Play {
    fn session(&self) -> &GameSession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.session
    }

    fn location(&self) -> Location {
        Location::Home
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Move(_) | Action::Restart | Action::Share | Action::SetOpponent(_) => true,
            Action::Undo => self.session.can_undo(),
            Action::Redo => self.session.can_redo(),
            Action::PlayAgain => self.session.is_over(),
            Action::Hint => self.session.is_persons_turn(),
            Action::PlayTheComputer => lone_player::may_be_waiting(self.series()),
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        self.has_stepped = matches!(action, Action::Undo | Action::Redo);
        let session = &mut self.session;
        match action {
            Action::Move(pick) => cx.play(pick, session),
            Action::Undo => cx.change(session, GameSession::undo),
            Action::Redo => cx.change(session, GameSession::redo),
            Action::Restart => cx.restart(session, Series::restart),
            Action::PlayAgain => {
                cx.restart(session, Series::restart);
                cx.focus_board();
            }
            Action::Hint => cx.ask_for_hint(),
            Action::Share => cx.share_position(session, Job::Copy),
            Action::SetOpponent(level) => cx.change(session, |own| own.choose_opponent(level)),
            Action::PlayTheComputer => {
                cx.change(session, |own| own.rearrange(lone_player::seat_computer));
                cx.focus_board();
            }
        }
    }

    fn allows_analysis(&self) -> bool {
        true
    }

    fn due_move(&self) -> Option<DueMove> {
        DueMove::of(&self.session).map(DueMove::in_every_tab)
    }

    fn score(&self) -> Option<ScoreView> {
        Some(ScoreView::of(&self.session))
    }

    fn undo_offer(&self) -> Option<Discarded> {
        self.session.undoable()
    }

    fn allows_renaming(&self) -> bool {
        true
    }

    fn adjust_card(&self, seat: Seat, card: &mut CardView) {
        // "Add player" is the way to a first name.
        card.can_rename &= self.series().stock_name(seat).is_none();
        card.highlights_offer = card.offers_computer && card.state.is_some() && self.series().round() == 1;
    }
}
