//! A game from a link, and what Undo, Restart and the other actions do in it. Nothing in it counts for the score.

use tictactoe_game::{Cell, Link, PerSeat, Seat, Series, Side};

use super::link_turn::LinkMove;
use crate::common::{Action, CardState, CardView, Context, GameSession, Job, Location, Screen};

/// The address bar holds it, and follows its moves.
#[derive(Clone, Debug)]
pub(super) struct SharedGame {
    pub(super) session: GameSession,
    /// The last move that was made in this tab.
    pub(super) last_move: Option<LinkMove>,
    /// In a game by links, the side that is played here.
    own_side: Option<Side>,
}

impl SharedGame {
    /// Whoever gets a game that is under way plays the side to move. One with no moves, or a finished one, is anybody's.
    pub(super) fn new(link: &Link, last_move: Option<LinkMove>) -> Self {
        let to_move = link.game().position().to_move().filter(|_| !link.game().moves().is_empty());
        let own_side = last_move.as_ref().map_or(to_move, LinkMove::own_side);
        let mut game = Self { session: GameSession::new(Series::from_link(link)), last_move, own_side };
        game.assign_seats();
        game
    }

    /// The player's move, while it is the last on the board.
    pub(super) fn move_to_send(&self) -> Option<&LinkMove> {
        self.last_move.as_ref().filter(|made| made.link == self.session.series().link())
    }

    /// `address` has been passed on.
    pub(super) fn note_sent(&mut self, address: &str) {
        if let Some(made) =
            self.last_move.as_mut().filter(|made| address.ends_with(&format!("#{}", made.link)))
        {
            (made.is_sent, made.has_opponent) = (true, true);
            self.own_side = made.own_side();
            self.assign_seats();
        }
    }

    /// In a game by links, leaves the other side to the friend. Whoever clears the board begins the next game.
    pub(super) fn assign_seats(&mut self) {
        let is_new_game = self.session.plies() == 0 && !self.session.chain().earlier.is_empty();
        let own = self.own_side.map(|side| self.session.series().seat_of(side));
        let is_remote = |seat: Seat| own == Some(!seat) && !is_new_game;
        self.session.is_remote = PerSeat::new(is_remote(Seat::Left), is_remote(Seat::Right));
    }

    fn play(&mut self, cell: Cell) {
        self.session.play(cell);
        let (link, has_opponent) = (self.session.series().link(), self.own_side.is_some());
        self.last_move = Some(LinkMove { link, is_sent: false, has_opponent });
        self.own_side = self.last_move.as_ref().and_then(LinkMove::own_side);
        self.assign_seats();
    }

    pub(super) fn send_move(&mut self, cx: &mut Context) {
        cx.focus_board();
        cx.feedback.follow(&self.session);
        cx.share_position(&self.session, if cx.has_share_sheet { Job::Share } else { Job::Copy });
    }

    fn restart(&mut self, cx: &mut Context) {
        cx.restart(&mut self.session, |series| *series = series.practice_from(0));
    }
}

impl Screen for SharedGame {
    fn session(&self) -> &GameSession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.session
    }

    fn location(&self) -> Location {
        Location::Game(self.session.series().link())
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Move(_) | Action::Share | Action::Restart => true,
            Action::Undo => self.session.can_undo(),
            Action::Redo => self.session.can_redo(),
            Action::PlayAgain => self.session.is_over(),
            Action::Hint => self.session.is_persons_turn(),
            Action::SetOpponent(_) | Action::PlayTheComputer => false,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(pick) => {
                if let Some(cell) = cx.accept(pick, &self.session, self.allows(Action::PlayAgain)) {
                    self.play(cell);
                    cx.announce_move(&self.session);
                }
            }
            Action::Undo => cx.change(&mut self.session, GameSession::undo),
            Action::Redo => cx.change(&mut self.session, GameSession::redo),
            Action::Restart => self.restart(cx),
            Action::PlayAgain => {
                self.restart(cx);
                cx.focus_board();
            }
            Action::Hint => cx.ask_for_hint(),
            Action::Share => cx.share_position(&self.session, Job::Copy),
            Action::SetOpponent(_) | Action::PlayTheComputer => {}
        }
        self.assign_seats();
    }

    fn allows_analysis(&self) -> bool {
        true
    }

    fn adjust_card(&self, _seat: Seat, card: &mut CardView) {
        // The next move is for whoever gets the link.
        if card.state == Some(CardState::YourTurn) && self.move_to_send().is_some() {
            card.state = Some(CardState::TheirTurn);
        }
    }
}
