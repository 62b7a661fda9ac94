//! What to show: the features' views, joined. It is worked out afresh after every event, so it is never out of date.

use tictactoe_board::{BoardView, Guidance};
use tictactoe_game::{Mark, PerSeat, Seat};

use super::controller::Controller;
use super::dialog::DialogView;
use super::navigation::ScreenKind;
use super::notices::AlertView;
use crate::analysis::{Advice, AnalysisView};
use crate::common::{
    CardState, CardView, ControlsView, Ending, EndingView, GameStatus, Remark, ScoreView, Screen,
};
use crate::live::{LiveStatus, LiveView};
use crate::opened::OpenedView;
use crate::play::PlayView;
use crate::puzzles::{PuzzleStatus, PuzzleView};
use crate::settings::SettingsView;

/// The whole page. A part that is `None` is not on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageView {
    /// Which screen is on show.
    pub screen: ScreenKind,
    /// The board.
    pub board: BoardView,
    /// The line under it.
    pub status: StatusMessage,
    /// The round has ended, whichever position is on show.
    pub is_over: bool,
    /// How it ended, while its last position is on show.
    pub ending: Option<EndingView>,
    /// The players.
    pub cards: PerSeat<CardView>,
    /// The score, on a screen that keeps one.
    pub score: Option<ScoreView>,
    /// The buttons that every screen has.
    pub controls: ControlsView,
    /// What the player's own series adds.
    pub play: Option<PlayView>,
    /// What an opened game adds.
    pub opened: Option<OpenedView>,
    /// What live play adds.
    pub live: LiveView,
    /// What a puzzle adds.
    pub puzzle: Option<PuzzleView>,
    /// The coach, the move list and the review.
    pub analysis: AnalysisView,
    /// Sound and language.
    pub settings: SettingsView,
    /// The open dialog.
    pub dialog: Option<DialogView>,
    /// What is wrong.
    pub alert: Option<AlertView>,
}

/// The line under the board. Where several apply, it is the first of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatusMessage {
    /// How the puzzle stands.
    Puzzle(PuzzleStatus),
    /// An answer to something that the player did.
    Remark(Remark),
    /// What the analysis says.
    Advice(Advice),
    /// How the live game stands.
    Live(LiveStatus),
    /// How any other game stands.
    Game(GameStatus),
}

/// How the features share the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutView {
    /// The board is empty, with no advice on it and no panel beside it.
    pub is_untouched: bool,
    /// There is only the status to read: the live game has no seat to give, or the puzzle has yet to load.
    pub is_seatless: bool,
    /// The score card says what kind of game this is, since no score, date or button there does.
    pub has_screen_note: bool,
    /// The rule is under the board, since nothing else needs its row.
    pub has_rule: bool,
    /// "Play again" and "Review" are in that row.
    pub has_round_end_buttons: bool,
    /// "Play again" is among them. In a live game it stays once it is pressed, so that "Review" does not move.
    pub has_play_again: bool,
    /// The card that offers the computer offers "Invite a friend" too.
    pub has_invite_on_card: bool,
}

impl PageView {
    /// How its parts share the page.
    pub fn layout(&self) -> LayoutView {
        let (live, has_coach) = (self.live.game, self.analysis.coach.is_some());
        LayoutView {
            is_untouched: self.board.position.plies() == 0
                && self.board.guidance == Guidance::default()
                && !self.analysis.has_panel(),
            is_seatless: live.is_some_and(|live| !live.is_seated)
                || self.puzzle.as_ref().is_some_and(|puzzle| puzzle.cost.is_none()),
            has_screen_note: self.opened.is_some_and(|opened| !opened.can_send_move)
                || live.is_some_and(|live| !live.is_seated),
            has_rule: !(self.is_over || has_coach || live.is_some_and(|live| live.must_answer)),
            has_round_end_buttons: self.is_over && !has_coach && self.puzzle.is_none(),
            has_play_again: self.controls.can_play_again || live.is_some(),
            has_invite_on_card: self.play.is_some()
                && self.cards[Seat::Right].offers_computer
                && self.live.can_invite,
        }
    }

    /// The ending to say a friendly word about, until "Play again" or the friend needs its line.
    pub fn consolation(&self) -> Option<Ending> {
        let has_live_news = matches!(self.status, StatusMessage::Live(LiveStatus::Seated(_, Some(_))));
        Some(self.ending.filter(|view| view.taps == 0 && !has_live_news)?.ending)
    }

    /// The mark of the player whom the status is about: the one to move, or the winner.
    pub fn status_mark(&self) -> Option<Mark> {
        let is_in_status = |card: &&CardView| card.is_to_move() || card.state == Some(CardState::Winner);
        [&self.cards[Seat::Left], &self.cards[Seat::Right]]
            .into_iter()
            .find(is_in_status)
            .map(|card| card.mark)
    }
}

impl Controller {
    /// What to show now.
    pub fn view(&self) -> PageView {
        let Self { features, cx, .. } = self;
        let (screen, kind, feedback) = (features.screen(), features.screen_kind(), &cx.feedback);
        let (session, advisor) = (screen.session(), features.advisor(feedback));
        let analysis = advisor.view(!features.library.is_empty());
        let turning_point = analysis.review.as_ref().and_then(|review| review.current.as_ref());
        let advice = advisor.advice(turning_point);
        let guidance =
            features.puzzles.guidance().unwrap_or_else(|| advisor.guidance(advice.as_ref(), turning_point));
        let board = BoardView {
            position: session.shown().position(),
            first: session.first_mark(),
            accepts_moves: session.is_persons_turn(),
            guidance: Guidance { previewed: feedback.previewed(), ..guidance },
            flips: cx.flips,
        };
        let score = match kind {
            // It stays on show, but practice adds nothing to it.
            ScreenKind::Practice => {
                features.play.score().map(|score| ScoreView { counts_round_on_show: false, ..score })
            }
            _ => screen.score(),
        };
        let dialog = self.dialog.as_ref().map(|dialog| dialog.view(features, cx));
        let setup = if let Some(DialogView::Setup(setup)) = &dialog { Some(setup) } else { None };
        PageView {
            screen: kind,
            status: self.status(advice, &board),
            board,
            is_over: session.is_over(),
            ending: EndingView::of(session, feedback.is_fresh_move(), feedback.taps_after_end()),
            cards: PerSeat::new(screen.card(Seat::Left), screen.card(Seat::Right)),
            score,
            controls: ControlsView::of(screen, feedback),
            play: (kind == ScreenKind::Own).then(|| features.play.view(setup)),
            opened: features.opened.view(),
            live: features.live.view(features.on_show_for_live(), cx),
            puzzle: features.puzzles.view(cx),
            analysis,
            settings: features.settings.view(),
            dialog,
            alert: self.notices.view(feedback.denial()),
        }
    }

    fn status(&self, advice: Option<Advice>, board: &BoardView) -> StatusMessage {
        let Self { features, cx, .. } = self;
        let usual = GameStatus::of(features.screen(), &cx.feedback, board);
        (features.puzzles.status(board, cx).map(StatusMessage::Puzzle))
            .or(cx.feedback.remark().map(StatusMessage::Remark))
            .or(advice.map(StatusMessage::Advice))
            .or_else(|| features.live.status(features.on_show_for_live(), &usual).map(StatusMessage::Live))
            .unwrap_or(StatusMessage::Game(usual))
    }
}
