//! The daily puzzle: its words, and what it draws on the board.

use tictactoe_board::{BoardView, Destination, Guidance, PvMove};
use tictactoe_daily::{Area, Cost, Day, Miss};
use tictactoe_game::{Mark, Rules};

use super::Puzzles;
use super::calendar::CalendarView;
use super::journal::Solved;
use super::link::location;
use super::screen::Stage;
use super::solving::{Phase, Solving};
use super::streak::StreakTask;
use crate::common::{Context, LastMove, Remark, Screen};

/// What a puzzle adds to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    /// Its date.
    pub day: Day,
    /// What it has cost so far, once it has loaded.
    pub cost: Option<Cost>,
    /// It could not be loaded.
    pub can_try_again: bool,
    /// "Share result".
    pub result: Option<PuzzleResult>,
    /// "Today's puzzle", which is another and is still to be solved.
    pub offers_today: bool,
    /// "Yesterday's puzzle", which the streak is waiting for.
    pub offers_yesterday: bool,
    /// The other days.
    pub calendar: CalendarView,
}

/// How a puzzle was solved, with nothing that gives it away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    /// Its date.
    pub day: Day,
    /// Its board.
    pub rules: Rules,
    /// Its count.
    pub wins_in: u8,
    /// What it cost.
    pub cost: Cost,
    /// The streak, if this day counted and there still is one.
    pub streak: Option<u32>,
    /// Another puzzle that the streak is waiting for now.
    pub task: Option<StreakTask>,
    /// It was too late to count.
    pub is_late: bool,
    /// The link to it.
    pub link: String,
}

/// The line under a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    /// It is on its way.
    Loading,
    /// It did not come.
    LoadFailed,
    /// X is to move.
    Open {
        /// X has this many moves in which to win.
        moves_left: u8,
        /// In Ultimate, where the next must go.
        destination: Option<Destination>,
        /// What has just happened.
        news: PuzzleNews,
        /// Its day is past, so it will not count for the streak.
        is_late: bool,
    },
    /// X has won.
    Solved(PuzzleResult),
    /// A link to it, or its result, is on the clipboard.
    Copied,
    /// The clipboard is out of reach, so that is on show.
    CopyByHand,
}

/// What has just happened in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleNews {
    /// Nothing yet, on this board.
    Start(Rules),
    /// A move was right, and this is its reply.
    Defended(LastMove),
    /// A move was wrong.
    Missed(Miss),
    /// The search for a hint is running.
    SeekingHint,
    /// A hint points here.
    Hinted(Area),
}

/// Each of these is `None` unless a puzzle is on show.
impl Puzzles {
    pub(crate) fn view(&self, cx: &Context) -> Option<PuzzleView> {
        let (screen, journal, today) = (self.screen.as_ref()?, &self.journal.value, cx.clock.today());
        let offers_yesterday =
            screen.day != today.after(-1) && journal.still_counts(today.after(-1), cx.clock);
        let (result, mut calendar) = (self.result(cx), screen.month.view(journal, cx.clock));
        // The status says it already.
        calendar.task.take_if(|_| result.as_ref().is_some_and(|result| result.task.is_some()));
        Some(PuzzleView {
            day: screen.day,
            cost: screen.solving().map(|solving| solving.attempt.cost()),
            can_try_again: matches!(screen.stage(), Stage::LoadFailed),
            result,
            offers_today: screen.day != today && journal.solved(today).is_none() && !offers_yesterday,
            offers_yesterday,
            calendar,
        })
    }

    /// It is also `None` where the usual status will do, as the computer thinks.
    pub(crate) fn status(&self, board: &BoardView, cx: &Context) -> Option<PuzzleStatus> {
        let screen = self.screen.as_ref()?;
        match cx.feedback.remark() {
            Some(Remark::LinkCopied) => return Some(PuzzleStatus::Copied),
            Some(Remark::CopyLinkByHand) => return Some(PuzzleStatus::CopyByHand),
            Some(Remark::TapAgain(_) | Remark::TapAgainToAdd) => return None,
            None => {}
        }
        let Solving { attempt, phase } = match screen.stage() {
            Stage::Loading => return Some(PuzzleStatus::Loading),
            Stage::LoadFailed => return Some(PuzzleStatus::LoadFailed),
            Stage::Open(_) if screen.is_solved() => return self.result(cx).map(PuzzleStatus::Solved),
            Stage::Open(solving) => &**solving,
        };
        let news = match (*phase, attempt.clue()) {
            (Phase::Verifying { .. }, _) => return None,
            (Phase::Missed { miss, .. }, _) => PuzzleNews::Missed(miss),
            (Phase::SeekingHint, _) => PuzzleNews::SeekingHint,
            (Phase::Idle, Some(area)) => PuzzleNews::Hinted(area),
            (Phase::Idle, None) if attempt.moves().is_empty() => PuzzleNews::Start(board.rules()),
            (Phase::Idle, None) => PuzzleNews::Defended(LastMove::of(screen.session().series(), board)?),
        };
        let destination = Destination::of(&board.position);
        let is_late = !self.journal.value.would_count(screen.day, cx.clock);
        Some(PuzzleStatus::Open { moves_left: attempt.moves_left(), destination, news, is_late })
    }

    /// The hint or the refutation to draw on the board.
    pub(crate) fn guidance(&self) -> Option<Guidance> {
        let screen = self.screen.as_ref()?;
        let (solving, is_to_move) = (screen.solving()?, screen.session().is_persons_turn());
        let clue = solving.attempt.clue().filter(|_| is_to_move);
        let miss = solving.drawn_miss().filter(|_| is_to_move);
        let refutation = Vec::from_iter(miss.iter().flat_map(|miss| [Some(miss.cell), miss.reply]).flatten());
        Some(Guidance {
            pv: PvMove::play(&solving.attempt.game().position(), Mark::X, &refutation),
            advised: clue.and_then(Area::only_cell),
            advised_area: clue.filter(|area| area.only_cell().is_none()).map(|area| (area.first, area.last)),
            // The refutation has numbers of its own.
            numbers_marks: miss.is_none() && !solving.attempt.is_solved(),
            ..Guidance::default()
        })
    }

    fn result(&self, cx: &Context) -> Option<PuzzleResult> {
        let attempt =
            Some(&self.screen.as_ref()?.solving()?.attempt).filter(|attempt| attempt.is_solved())?;
        let (puzzle, journal) = (attempt.puzzle(), &self.journal.value);
        let streak = journal.streak_with(puzzle.day, cx.clock);
        Some(PuzzleResult {
            day: puzzle.day,
            rules: puzzle.game.rules(),
            wins_in: puzzle.wins_in,
            cost: attempt.cost(),
            streak,
            task: streak.and(journal.streak_task(cx.clock)).filter(|&task| task != StreakTask::Tomorrow),
            is_late: journal.solved(puzzle.day) == Some(Solved::Late),
            link: cx.history.link_to(&location(puzzle.day))?,
        })
    }
}
