//! What to show. It is worked out afresh from the state after every event, so it is never out of date.

mod advice;
mod calendar;
mod coach;
mod controls;
mod daily;
mod dialogs;
mod ending;
mod live;
mod moves;
mod players;
mod recent;
mod review;
mod status;

use tictactoe_board::{BoardView, Guidance};
use tictactoe_game::{Level, Mark, PerSeat, Rules, Seat};

pub use self::advice::{Advice, Explanation};
pub use self::calendar::{CalendarDay, CalendarView};
pub use self::coach::{CoachView, Legend, Standing};
pub use self::controls::{ControlsView, OptionsView};
pub use self::daily::{DailyView, PuzzleNews, PuzzleResult, PuzzleStatus};
pub use self::dialogs::{NamePurpose, NameView, SetupView};
pub use self::ending::EndingView;
pub use self::live::{InvitationView, LiveView};
pub use self::moves::MoveEntry;
pub use self::players::{CardState, CardTag, CardView, ScoreView, Tally};
pub use self::recent::{LevelRecord, RecentGame, RecentView};
pub use self::review::{Finding, GraphView, ReviewProgress, ReviewView};
use crate::forms::Draft;
use crate::live::Live;
use crate::mode::Mode;
use crate::study::Panel;
use crate::{Controller, FormFault, Notice, Problem, StatusMessage, StorageTrouble};

/// The whole page. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageView {
    /// Until it has, nothing is drawn, so that no English flashes by.
    pub has_words: bool,
    /// The tag of a language that has been picked, while it loads.
    pub picked_language: Option<String>,
    /// The board.
    pub board: BoardView,
    /// The line under it.
    pub status: StatusMessage,
    /// How the round ended.
    pub ending: Option<EndingView>,
    /// The players.
    pub cards: PerSeat<CardView>,
    /// The player's own score, or that of a live game. A shared game has none.
    pub score: Option<ScoreView>,
    /// What lies over the player's own game.
    pub visit: Option<VisitView>,
    /// What a live game adds.
    pub live: Option<LiveView>,
    /// What the daily puzzle adds.
    pub daily: Option<DailyView>,
    /// A live game is waiting for this player's move, which the tab's title says.
    pub is_awaited: bool,
    /// The site has live play.
    pub has_relay: bool,
    /// The buttons under the board.
    pub controls: ControlsView,
    /// What the coach says besides its signs.
    pub coach: Option<CoachView>,
    /// Where the opponent may be chosen: the computer's level, or `None` for two people.
    pub opponent: Option<Option<Level>>,
    /// The board and the players, where they may be changed.
    pub options: Option<OptionsView>,
    /// The move list: the empty board, and then the position after each move.
    pub moves: Option<Vec<MoveEntry>>,
    /// The review, which always has the move list with it.
    pub review: Option<ReviewView>,
    /// Whether "How to play" is open.
    pub has_help: bool,
    /// "Game setup".
    pub setup: Option<SetupView>,
    /// "Add player" or "Rename".
    pub naming: Option<NameView>,
    /// "Open a game", and the board for moves that come with none.
    pub opening: Option<Rules>,
    /// "Recent games".
    pub recent: Option<RecentView>,
    /// "Invite a friend".
    pub invitation: Option<InvitationView>,
    /// Why the open dialog was refused.
    pub form_fault: Option<FormFault>,
    /// What else is wrong.
    pub alert: Option<AlertView>,
}

/// A game that is not the player's own, and so has a way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitView {
    /// A game from a link.
    Shared,
    /// One of the recent games.
    Recent,
    /// A game with a distant friend.
    Live,
    /// A day's puzzle.
    Daily,
    /// Practice on the player's own game.
    Practice,
    /// Practice on a game from a link, which has a way back to that too.
    PracticeOnShared,
    /// Practice on one of the recent games, which has one too.
    PracticeOnRecent,
    /// The same, on a round of a live game.
    PracticeOnLive,
}

/// The problem on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlertView {
    /// What it is.
    pub problem: Problem,
    /// "Reload" may mend it.
    pub can_reload: bool,
}

impl PageView {
    /// Whether the board is empty, with no advice on it and no study beside it.
    pub fn is_untouched(&self) -> bool {
        self.board.position.plies() == 0 && self.board.guidance == Guidance::default() && !self.has_panel()
    }

    /// Whether the move list, the review or the help is open.
    pub const fn has_panel(&self) -> bool {
        self.moves.is_some() || self.has_help
    }

    /// Whether "Play again" and "Review" are under the board. The coach has their row while it has a position.
    pub const fn has_ways_on(&self) -> bool {
        self.controls.is_over && self.coach.is_none() && self.daily.is_none()
    }

    /// Whether a puzzle is on show, and solved.
    pub fn is_solved(&self) -> bool {
        self.daily.as_ref().is_some_and(|daily| daily.result.is_some())
    }

    /// Whether there is only the status to read: the live game has no seat to give, or the puzzle has yet to load.
    pub fn is_seatless(&self) -> bool {
        self.live.is_some_and(|live| !live.is_seated)
            || self.daily.as_ref().is_some_and(|daily| daily.cost.is_none())
    }

    /// Whether the friend is waiting to hear "Allow" or "Refuse".
    pub fn must_answer(&self) -> bool {
        self.live.is_some_and(|live| live.must_answer)
    }

    /// Whether to say what kind of game this is. A live score, a puzzle's date or "Send your move" says it better.
    pub fn has_visit_note(&self) -> bool {
        self.visit.is_some()
            && self.daily.is_none()
            && !self.controls.can_send_move
            && self.live.is_none_or(|live| !live.is_seated)
    }

    /// Whether a dialog is open.
    pub const fn has_dialog(&self) -> bool {
        self.setup.is_some()
            || self.naming.is_some()
            || self.opening.is_some()
            || self.recent.is_some()
            || self.invitation.is_some()
    }

    /// The mark of the player whom the status is about: the one to move, or the winner.
    pub fn leading_mark(&self) -> Option<Mark> {
        let leads = |card: &&CardView| card.is_to_move() || card.state == Some(CardState::Winner);
        [&self.cards[Seat::Left], &self.cards[Seat::Right]].into_iter().find(leads).map(|card| card.mark)
    }
}

impl Controller {
    /// What to show now.
    pub fn view(&self) -> PageView {
        let (games, sitting) = (&self.games, self.games.on_show());
        let visit = match &games.mode {
            Mode::Own => None,
            Mode::Shared(_) => Some(VisitView::Shared),
            Mode::Recent(_) => Some(VisitView::Recent),
            Mode::Live(_) => Some(VisitView::Live),
            Mode::Daily(_) => Some(VisitView::Daily),
            Mode::Practice(practice) => Some(match practice.beneath {
                Mode::Own | Mode::Daily(_) | Mode::Practice(_) => VisitView::Practice,
                Mode::Shared(_) => VisitView::PracticeOnShared,
                Mode::Recent(_) => VisitView::PracticeOnRecent,
                Mode::Live(_) => VisitView::PracticeOnLive,
            }),
        };
        let score = match visit {
            None | Some(VisitView::Practice) => Some(ScoreView::of(games.own.series())),
            Some(_) => games.live_on_show().and_then(Live::seat).map(|_| ScoreView::of(sitting.series())),
        };
        let (review, panel) = (self.review_view(), sitting.study.panel());
        let finding = review.as_ref().and_then(|review| review.current.as_ref());
        let advice = self.advice(finding);
        let board = self
            .board_view(self.puzzle_guidance().unwrap_or_else(|| self.guidance(advice.as_ref(), finding)));
        let in_place_of_report =
            advice.map(StatusMessage::Advice).or(self.puzzle_status(&board).map(StatusMessage::Puzzle));
        PageView {
            has_words: self.wording.is_ready,
            picked_language: self.wording.picked.clone(),
            status: status::status(games, &self.moment, in_place_of_report, &board),
            board,
            ending: self.ending_view(),
            cards: PerSeat::new(CardView::of(games, Seat::Left), CardView::of(games, Seat::Right)),
            score,
            visit,
            live: self.live_view(),
            daily: self.daily_view(),
            is_awaited: games.mode.live().is_some_and(Live::is_to_move),
            has_relay: games.has_relay,
            controls: self.controls_view(),
            coach: self.coach_view(),
            opponent: games.mode.permits().seating.then(|| sitting.series().settings().computer),
            options: games.mode.permits().arranging.then(|| self.options_view()),
            moves: matches!(panel, Some(Panel::Moves | Panel::Review))
                .then(|| MoveEntry::all(sitting.series())),
            review,
            has_help: panel == Some(Panel::Help),
            setup: self.form.as_ref().and_then(|form| SetupView::of(form, &games.own)),
            naming: self.form.as_ref().and_then(|form| NameView::of(form, games.in_forms())),
            opening: match self.form.as_ref().map(|form| &form.draft) {
                Some(Draft::Game(draft)) => Some(draft.rules),
                _ => None,
            },
            recent: self.recent_view(),
            invitation: self.invitation_view(),
            form_fault: self.form.as_ref().and_then(|form| form.fault.clone()),
            alert: self.alert_view(),
        }
    }

    fn board_view(&self, guidance: Guidance) -> BoardView {
        let sitting = self.games.on_show();
        BoardView {
            position: sitting.shown().position(),
            first: sitting.first_mark(),
            accepts_moves: sitting.is_persons_turn(),
            guidance,
            flips: self.restarts,
        }
    }

    fn alert_view(&self) -> Option<AlertView> {
        let problem = self.moment.denial().map(Problem::Denial).or_else(|| self.notices.on_show())?;
        Some(AlertView {
            can_reload: matches!(
                problem,
                Problem::LinkNeedsUpdate
                    | Problem::Notice(
                        Notice::NewerFriend | Notice::NoLanguage | Notice::Storage(StorageTrouble::Newer(_))
                    )
            ),
            problem,
        })
    }
}
