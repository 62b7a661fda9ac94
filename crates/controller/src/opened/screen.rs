//! An opened game, and what Undo, Restart and the other actions do in it. Nothing in it counts for the score.

use tictactoe_game::{Cell, Game, Import, Level, Link, PerSeat, Seat, Series, Side, StatedResult};

use super::imported::named_series;
use super::link_turn::LinkMove;
use crate::common::{
    Action, CardState, CardView, Context, ControlsView, DueMove, GameSession, Job, Location, Screen,
};

/// Who comes when the player asks for the computer in practice.
const PRACTICE_OPPONENT: Level = Level::Normal;

#[derive(Clone, Debug)]
pub(super) struct OpenedGame {
    pub(super) origin: Origin,
    pub(super) session: GameSession,
    /// Where Restart leads. With `None`, the game can be looked over but not changed.
    pub(super) start: Option<Series>,
    /// In a game from a link, the last move that was made in this tab.
    pub(super) last_move: Option<LinkMove>,
    /// The record that it was opened from.
    pub(super) import: Option<Import>,
    /// In a game by links, the side that is played here.
    own_side: Option<Side>,
}

/// Where an opened game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The address bar holds it, and follows its moves.
    Link,
    /// It is one of the player's finished rounds.
    Library,
    /// It goes on from a position of the game beneath it, against any opponent.
    Practice,
}

impl OpenedGame {
    /// Whoever gets a game that is under way plays the side to move. An empty board or a finished game is anybody's.
    pub(super) fn from_link(link: &Link, last_move: Option<LinkMove>, import: Option<Import>) -> Self {
        let empty = Series::from_link(&Link::new(Game::new(link.game().rules()), link.first()));
        let to_move = link.game().position().to_move().filter(|_| !link.game().moves().is_empty());
        let own_side = last_move.as_ref().map_or(to_move, LinkMove::own_side);
        let series = named_series(link, import.as_ref());
        let mut game = Self { last_move, own_side, import, ..Self::new(Origin::Link, series, Some(empty)) };
        game.assign_seats();
        game
    }

    pub(super) fn from_library(series: Series) -> Self {
        Self::new(Origin::Library, series, None)
    }

    pub(super) fn for_practice(start: Series) -> Self {
        Self::new(Origin::Practice, start.clone(), Some(start))
    }

    pub(super) fn new(origin: Origin, series: Series, start: Option<Series>) -> Self {
        Self {
            origin,
            session: GameSession::new(series),
            start,
            last_move: None,
            import: None,
            own_side: None,
        }
    }

    /// The record, while the board has just its moves.
    pub(super) fn import_on_show(&self) -> Option<&Import> {
        self.import.as_ref().filter(|import| import.link == self.session.series().link())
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
        self.last_move =
            (self.origin == Origin::Link).then_some(LinkMove { link, is_sent: false, has_opponent });
        self.own_side = self.last_move.as_ref().and_then(LinkMove::own_side);
        self.assign_seats();
    }

    pub(super) fn send_move(&mut self, cx: &mut Context) {
        self.session.return_to_play();
        cx.focus_board();
        cx.feedback.follow(&self.session);
        cx.share_position(&self.session, if cx.has_share_sheet { Job::Share } else { Job::Copy });
    }

    fn restart(&mut self, cx: &mut Context) {
        if let Some(start) = &self.start {
            cx.restart(&mut self.session, |series| series.clone_from(start));
        }
    }

    /// Whether the second side has yet to move, so that there may be nobody to play it.
    fn may_be_alone(&self) -> bool {
        let has_just_begun = |start: &Series| self.session.plies() <= start.game().moves().len() + 1;
        self.start.as_ref().is_some_and(has_just_begun)
            && self.session.series().settings().computer.is_none()
            && !self.session.is_over()
    }

    /// The board stays as it is. A computer that joins takes the side that was not to move at the start.
    fn choose_opponent(&mut self, level: Option<Level>, cx: &mut Context) {
        let Some(start) = &mut self.start else { return };
        let beginner = Side::after(start.game().moves().len());
        let is_joining = level.is_some() && start.settings().computer.is_none();
        let person = if is_joining || start.seat_of(beginner) == Seat::Left { beginner } else { !beginner };
        *start = start.facing(person, level);
        cx.change(&mut self.session, |session| {
            let mut chain = session.chain().clone();
            chain.series_mut().for_each(|series| *series = series.facing(person, level));
            session.adopt(session.series().facing(person, level), chain);
        });
    }
}

impl Screen for OpenedGame {
    fn session(&self) -> &GameSession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.session
    }

    fn location(&self) -> Location {
        if self.origin == Origin::Link {
            Location::Game(self.session.series().link())
        } else {
            Location::Home
        }
    }

    fn allows(&self, action: Action) -> bool {
        let (may_change, has_opponents) = (self.start.is_some(), self.origin == Origin::Practice);
        match action {
            Action::Move(_) | Action::Share => true,
            Action::Undo => may_change && self.session.can_undo(),
            Action::Redo => may_change && self.session.can_redo(),
            Action::Restart => may_change,
            Action::PlayAgain => may_change && self.session.is_over(),
            Action::Hint => self.session.can_be_advised(),
            Action::SetOpponent(_) => has_opponents,
            Action::PlayTheComputer => has_opponents && self.may_be_alone(),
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
            Action::SetOpponent(level) => self.choose_opponent(level, cx),
            Action::PlayTheComputer => {
                self.choose_opponent(Some(PRACTICE_OPPONENT), cx);
                cx.focus_board();
            }
        }
        self.assign_seats();
    }

    fn allows_analysis(&self) -> bool {
        true
    }

    fn due_move(&self) -> Option<DueMove> {
        DueMove::of(&self.session)
    }

    fn stated_result(&self) -> Option<StatedResult> {
        self.import_on_show()?.result.filter(|_| !self.session.is_over())
    }

    fn adjust_controls(&self, controls: &mut ControlsView) {
        let may_change = self.start.is_some();
        (controls.has_undo, controls.has_redo, controls.has_restart) = (may_change, may_change, may_change);
    }

    fn adjust_card(&self, seat: Seat, card: &mut CardView) {
        if let Some(result) = self.stated_result().filter(|_| self.session.looking_back().is_none()) {
            let winner = result.winner().map(|side| self.session.series().seat_of(side));
            card.state =
                winner.map_or(Some(CardState::Tied), |won| (won == seat).then_some(CardState::Winner));
        }
        // The next move is for whoever gets the link.
        if card.state == Some(CardState::YourTurn) && self.move_to_send().is_some() {
            card.state = Some(CardState::TheirTurn);
        }
    }
}
