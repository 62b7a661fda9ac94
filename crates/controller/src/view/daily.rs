//! The daily puzzle: its words, and what it draws on the board.

use tictactoe_board::{BoardView, Destination, Guidance, PvMove};
use tictactoe_daily::{Area, Cost, Day, Miss};
use tictactoe_game::{Mark, Rules};

use super::CalendarView;
use super::status::last_move;
use crate::daily::{Activity, Solving, Stage};
use crate::sitting::Turn;
use crate::{Controller, LastMove, Solved, StreakTask};

/// What a puzzle adds to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyView {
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
    Unloaded,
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

impl Controller {
    pub(super) fn daily_view(&self) -> Option<DailyView> {
        let (daily, today) = (self.games.daily()?, self.clock.today());
        let journal = &self.store.journal.value;
        let offers_yesterday =
            daily.day != today.after(-1) && journal.is_in_hand(today.after(-1), self.clock);
        let (result, mut calendar) = (self.puzzle_result(), self.calendar_view(daily));
        // The status says it already.
        calendar.task.take_if(|_| result.as_ref().is_some_and(|result| result.task.is_some()));
        Some(DailyView {
            day: daily.day,
            cost: daily.solving().map(|solving| solving.attempt.cost()),
            can_try_again: matches!(daily.stage(), Stage::Unloaded),
            result,
            offers_today: daily.day != today && journal.solved(today).is_none() && !offers_yesterday,
            offers_yesterday,
            calendar,
        })
    }

    /// `None` while the usual report says it better: as the computer thinks, or the player looks back.
    pub(super) fn puzzle_status(&self, board: &BoardView) -> Option<PuzzleStatus> {
        let daily = self.games.daily().filter(|daily| daily.sitting.turn() != Turn::LookingBack)?;
        let Solving { attempt, activity } = match daily.stage() {
            Stage::Loading => return Some(PuzzleStatus::Loading),
            Stage::Unloaded => return Some(PuzzleStatus::Unloaded),
            Stage::Open(_) if daily.is_solved() => return self.puzzle_result().map(PuzzleStatus::Solved),
            Stage::Open(solving) => &**solving,
        };
        let news = match (*activity, attempt.clue()) {
            (Activity::Judging { .. }, _) => return None,
            (Activity::Missed { miss, .. }, _) => PuzzleNews::Missed(miss),
            (Activity::SeekingHint, _) => PuzzleNews::SeekingHint,
            (Activity::Idle, Some(area)) => PuzzleNews::Hinted(area),
            (Activity::Idle, None) if attempt.moves().is_empty() => PuzzleNews::Start(board.rules()),
            (Activity::Idle, None) => PuzzleNews::Defended(last_move(daily.sitting.series(), board)?),
        };
        let destination = Destination::of(&board.position);
        let is_late = !self.store.journal.value.would_count(daily.day, self.clock);
        Some(PuzzleStatus::Open { moves_left: attempt.moves_left(), destination, news, is_late })
    }

    pub(super) fn puzzle_guidance(&self) -> Option<Guidance> {
        let solving = self.games.solving()?;
        let is_to_move = self.games.on_show().is_persons_turn();
        let clue = solving.attempt.clue().filter(|_| is_to_move);
        let miss = solving.drawn_miss().filter(|_| is_to_move);
        let refutation = Vec::from_iter(miss.iter().flat_map(|miss| [Some(miss.cell), miss.reply]).flatten());
        Some(Guidance {
            pv: PvMove::play(&solving.attempt.game().position(), Mark::X, &refutation),
            advised: clue.and_then(Area::only_cell),
            advised_area: clue.filter(|area| area.only_cell().is_none()).map(|area| (area.first, area.last)),
            previewed: self.moment.previewed(),
            // The refutation has numbers of its own.
            numbers_marks: miss.is_none() && !solving.attempt.is_solved(),
            ..Guidance::default()
        })
    }

    fn puzzle_result(&self) -> Option<PuzzleResult> {
        let attempt = Some(&self.games.solving()?.attempt).filter(|attempt| attempt.is_solved())?;
        let (puzzle, journal) = (attempt.puzzle(), &self.store.journal.value);
        let streak = journal.streak_with(puzzle.day, self.clock);
        Some(PuzzleResult {
            day: puzzle.day,
            rules: puzzle.game.rules(),
            wins_in: puzzle.wins_in,
            cost: attempt.cost(),
            streak,
            task: streak.and(journal.streak_task(self.clock)).filter(|&task| task != StreakTask::Tomorrow),
            is_late: journal.solved(puzzle.day) == Some(Solved::Late),
            link: self.address.of(&self.games.mode.route())?,
        })
    }
}
