//! The puzzle on show, and what Undo, Hint and the other actions do in it.

use std::time::Duration;

use tictactoe_board::Pick;
use tictactoe_daily::{Day, seated};
use tictactoe_game::{Game, PerSeat, Rules, Seat};

use super::calendar::Month;
use super::link::location;
use super::solving::Solving;
use crate::common::{
    Action, CardView, Context, ControlsView, GameSession, Job, Location, Screen, Timestamp, WantedJob,
};

/// A `copy-file` link in `index.html` puts it beside the page.
const BOOK_FILE: &str = "puzzles-v1.txt";

#[derive(Clone, Debug)]
pub(super) struct PuzzleScreen {
    pub(super) day: Day,
    pub(super) month: Month,
    stage: Stage,
    /// A copy of the attempt, for the board, the cards and the move list.
    session: GameSession,
    /// How many minutes have begun while it was on show. Each has an alarm of its own.
    minutes: u32,
    /// The wait for the next minute. It is set once, since an alarm starts afresh if its time changes.
    alarm: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    /// The book of puzzles is on its way.
    Loading,
    LoadFailed,
    Open(Box<Solving>),
}

impl Screen for PuzzleScreen {
    fn session(&self) -> &GameSession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut GameSession {
        &mut self.session
    }

    fn location(&self) -> Location {
        location(self.day)
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Move(_) => self.solving().is_some(),
            Action::Undo | Action::Restart => self.solving().is_some_and(Solving::can_undo),
            Action::Hint => self.session.is_persons_turn(),
            Action::Share => true,
            Action::Redo | Action::PlayAgain | Action::SetOpponent(_) | Action::PlayTheComputer => false,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(pick) => self.pick(pick, cx),
            Action::Undo => self.act(cx, Solving::undo),
            Action::Restart => self.act(cx, Solving::restart),
            Action::Hint => {
                self.act(cx, Solving::seek_hint);
                cx.reveal_board();
            }
            Action::Share => cx.share(&location(self.day), Job::Copy),
            Action::Redo | Action::PlayAgain | Action::SetOpponent(_) | Action::PlayTheComputer => {}
        }
    }

    fn allows_analysis(&self) -> bool {
        false
    }

    fn board_for_new_game(&self) -> Option<Rules> {
        None
    }

    fn adjust_card(&self, _seat: Seat, card: &mut CardView) {
        // The defence comes with the ruling on the player's move, and has no level.
        card.level = None;
        card.says_state = false;
    }

    fn adjust_controls(&self, controls: &mut ControlsView) {
        controls.has_game = self.solving().is_some();
        let is_solved = self.is_solved();
        (controls.has_own_prompt, controls.has_round_end_buttons) = (is_solved, false);
        (controls.has_undo, controls.has_hint, controls.has_restart) = (!is_solved, !is_solved, !is_solved);
        (controls.has_redo, controls.has_move_list) = (false, is_solved);
    }
}

impl PuzzleScreen {
    pub(super) fn new(day: Day) -> Self {
        let (month, session) = (Month::of(day), GameSession::default());
        let mut screen = Self { day, month, stage: Stage::Loading, session, minutes: 0, alarm: None };
        screen.copy_to_session();
        screen
    }

    pub(super) const fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn solving(&self) -> Option<&Solving> {
        if let Stage::Open(solving) = &self.stage { Some(solving) } else { None }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solving().is_some_and(|solving| solving.attempt.is_solved())
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.copy_to_session();
    }

    /// Changes the attempt, and announces any move that comes of that. `None` if the puzzle has yet to load.
    pub(super) fn change<T>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Solving) -> T,
    ) -> Option<T> {
        let Stage::Open(solving) = &mut self.stage else { return None };
        let (plies, result) = (self.session.plies(), change(solving));
        self.copy_to_session();
        if self.session.plies() > plies {
            cx.announce_move(&self.session);
        }
        Some(result)
    }

    pub(super) fn share_result(&mut self, text: String, cx: &mut Context) {
        cx.feedback.follow(&self.session);
        cx.feedback.send(Some(if cx.has_share_sheet { Job::ShareText(text) } else { Job::Copy(text) }));
    }

    /// It wakes the page as each minute begins, so that a new day or a missed deadline shows by itself.
    pub(super) fn set_alarm(&mut self, now: Timestamp) {
        self.alarm.get_or_insert(Duration::from_secs((60 - now.0 % 60).into()));
    }

    pub(super) const fn end_minute(&mut self) {
        (self.minutes, self.alarm) = (self.minutes.wrapping_add(1), None);
    }

    pub(super) fn jobs(&self) -> Vec<WantedJob> {
        let alarm = self.alarm.map(|wait| WantedJob { job: Job::Alarm(wait), generation: self.minutes });
        let jobs = match &self.stage {
            Stage::Loading => vec![Job::Download(BOOK_FILE)],
            Stage::LoadFailed => Vec::new(),
            Stage::Open(solving) => solving.jobs(),
        };
        jobs.into_iter().map(WantedJob::from).chain(alarm).collect()
    }

    fn pick(&mut self, pick: Pick, cx: &mut Context) {
        // A tap on the move that has just missed, or on a solved board, is likely the second half of a double tap.
        if self.solving().and_then(Solving::drawn_miss).is_some_and(|miss| miss.cell == pick.cell) {
            cx.feedback.clear();
        } else if !self.is_solved()
            && let Some(cell) = cx.accept(pick, &self.session, false)
        {
            self.act(cx, |solving| solving.play(cell));
        }
    }

    fn act(&mut self, cx: &mut Context, act: impl FnOnce(&mut Solving)) {
        cx.feedback.clear();
        self.change(cx, act);
    }

    fn copy_to_session(&mut self) {
        let game = self.solving().map(Solving::game);
        // Until there is a puzzle, nobody here has a seat.
        self.session.is_remote = PerSeat::new(game.is_none(), game.is_none());
        self.session.show(seated(game.unwrap_or_else(|| Game::new(Rules::CLASSIC))));
    }
}
