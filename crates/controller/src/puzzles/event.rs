//! What the player can do in a puzzle and in "Learn", and what that asks of the rest of the page.

use tictactoe_game::{Level, Rules};
use tictactoe_puzzles::practice::Theme;
use tictactoe_puzzles::{Day, PuzzleGame};

use super::learn::LearnTab;
use super::link::PuzzleRoute;

/// What only puzzles have. Their moves, Undo, Restart and Hint are [actions](crate::Action).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// Opens the puzzle for the device's date.
    Today,
    /// Opens yesterday's puzzle.
    Yesterday,
    /// Opens this day's puzzle, if it is out.
    OpenDay(Day),
    /// Turns the calendar to the month before.
    EarlierMonth,
    /// Turns the calendar to the month after.
    LaterMonth,
    /// Passes on these words for the [result](super::PuzzleResult).
    ShareResult(String),

    /// Tries again to load the puzzle on show.
    LoadAgain,
    /// Ends it unsolved, once this has come twice.
    GiveUp,
    /// Starts stepping through its solution, or stops.
    ToggleSolution,
    /// Shows the solution's move before.
    PreviousMove,
    /// Shows the solution's move after.
    NextMove,
    /// Goes on to what [follows](super::Next) it.
    Next,

    /// Shows this part of "Learn".
    ShowTab(LearnTab),
    /// Shows what there is to practise in this game.
    ChooseGame(PuzzleGame),
    /// Opens the lesson with this key.
    OpenLesson(&'static str),
    /// Opens the practice puzzles of one theme or, with `None`, of any.
    Practise(PuzzleGame, Option<Theme>),
    /// Starts a round against the computer.
    PlayLevel(PuzzleGame, Level),
    /// Copies the link in "Share as a puzzle".
    CopyLink,
}

pub(crate) enum PuzzleRequest {
    /// Leave the screen on show, for this one.
    Open(PuzzleRoute),
    /// Leave it for the player's own game, and start a round against this level.
    Play(Rules, Level),
    /// Say that something came to nothing, because the search could not run.
    ReportNoSearch,
}
