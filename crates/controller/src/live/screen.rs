//! What Undo, "Play again" and the other actions do in a live game, where most of them only ask the friend.

use tictactoe_game::{Rules, Seat, Series};

use super::game::LiveGame;
use super::link::location;
use super::player::Act;
use super::secrets::Key;
use super::view::question;
use crate::common::{Action, CardView, Context, ControlsView, GameSession, Job, Location, ScoreView, Screen};

#[derive(Clone, Debug)]
pub(super) struct LiveScreen {
    pub(super) game: LiveGame,
    /// They wait here until the end of the event.
    pub(super) requests: Vec<LiveRequest>,
}

/// What live play wants of the rest of the page.
#[derive(Clone, Debug)]
pub(crate) enum LiveRequest {
    /// Leave the screen on show, for a new game on this board.
    Host(Rules),
    /// Leave the screen on show, for the game with this key.
    Open(Key),
    ShowInvitation,
    /// Keep a round that has ended. A move that crossed a resignation can change how it did.
    KeepRound {
        was: Box<Series>,
        is: Box<Series>,
    },
    /// Say that somebody in the game has a later release, and look for it.
    ReportNewerPeer,
    /// Say that a later release has stored this game.
    ReportNewerRecord,
}

impl Screen for LiveScreen {
    fn session(&self) -> &GameSession {
        &self.game.session
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.game.session
    }

    fn location(&self) -> Location {
        location(self.game.key)
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Move(_) | Action::Share => true,
            Action::Undo => self.game.may(Act::Ask),
            Action::PlayAgain => self.game.may(Act::Again),
            Action::Hint => self.allows_analysis() && self.session().can_be_advised(),
            Action::Redo | Action::Restart | Action::SetOpponent(_) | Action::PlayTheComputer => false,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(pick) => {
                if let Some(cell) = cx.accept(pick, self.session(), self.allows(Action::PlayAgain)) {
                    self.act(Act::Move(cell), cx);
                }
            }
            Action::Undo => self.act(Act::Ask, cx),
            Action::PlayAgain => {
                self.game.session.return_to_play();
                self.act(Act::Again, cx);
                cx.focus_board();
            }
            Action::Hint => cx.ask_for_hint(),
            // The friend would take a link to the position for the invitation.
            Action::Share if self.game.awaits_guest() => self.requests.push(LiveRequest::ShowInvitation),
            Action::Share => cx.share_position(self.session(), Job::Copy),
            Action::Redo | Action::Restart | Action::SetOpponent(_) | Action::PlayTheComputer => {}
        }
    }

    /// Only between rounds, so that neither player has the engine's help.
    fn allows_analysis(&self) -> bool {
        self.session().is_over()
    }

    fn score(&self) -> Option<ScoreView> {
        self.game.seat().map(|_| ScoreView::of(self.session()))
    }

    fn allows_renaming(&self) -> bool {
        true
    }

    fn on_renamed(&mut self) {
        self.change(None, LiveGame::publish_name);
    }

    fn adjust_card(&self, _seat: Seat, card: &mut CardView) {
        card.state = card.state.filter(|_| self.game.seat().is_some());
    }

    fn adjust_controls(&self, controls: &mut ControlsView) {
        controls.has_game = self.game.seat().is_some();
        // "Resign" has its place.
        controls.has_restart = false;
        controls.has_redo = false;
        // "Hint" takes the place of "Undo" between rounds.
        (controls.has_undo, controls.has_hint) = (!self.allows_analysis(), self.allows_analysis());
        // It stays once it is pressed, so that "Review" does not move.
        controls.has_play_again = true;
        // "Allow" and "Refuse".
        controls.has_own_prompt = self.game.may(Act::Allow);
    }
}

impl LiveScreen {
    pub(super) const fn new(game: LiveGame) -> Self {
        Self { game, requests: Vec::new() }
    }

    pub(super) fn act(&mut self, act: Act, cx: &mut Context) {
        cx.feedback.clear();
        self.change(Some(cx), |game| game.act(act));
    }

    /// Changes the game, for either player. While it is on show, `cx` announces a move and flips the board for a
    /// new round.
    pub(super) fn change(&mut self, cx: Option<&mut Context>, change: impl FnOnce(&mut LiveGame)) {
        let game = &mut self.game;
        let (before, had_heard_newer) = (game.session.series().clone(), game.has_heard_newer);
        let cx = cx.filter(|_| game.seat().is_some());
        let had_question = question(game).is_some();
        change(game);

        self.requests
            .extend((game.has_heard_newer && !had_heard_newer).then_some(LiveRequest::ReportNewerPeer));
        let after = game.session.series();
        let is_new_round = after.round() != before.round();
        if let Some(cx) = cx {
            let has_ended = after.outcome().is_some() && (is_new_round || before.outcome().is_none());
            let plies_before = if is_new_round { 0 } else { before.game().moves().len() };
            // What was said before must not stand in front of it.
            if !had_question && question(game).is_some() {
                cx.feedback.clear();
            }
            if is_new_round {
                cx.flip_board();
            }
            if has_ended || game.session.plies() > plies_before {
                cx.announce_move(&game.session);
            }
        }
        if after.outcome().is_some() {
            self.requests.push(LiveRequest::KeepRound { was: Box::new(before), is: Box::new(after.clone()) });
        }
    }
}
