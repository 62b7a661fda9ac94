//! Everything that can happen to the page.

use tictactoe_board::Pick;
use tictactoe_daily::Day;
use tictactoe_game::{Level, Mark, Seat, Series};

use crate::{BoardChoice, JobResult, Ticket};

/// Something that the player or the browser did. One that does not apply just now changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A cell was chosen.
    Picked(Pick),
    /// Takes back the last move, or the last change that wiped something.
    Undo,
    /// Restores what Undo took back.
    Redo,
    /// Puts the board back to where the game on show begins.
    Restart,
    /// Restarts a round that has ended.
    PlayAgain,
    /// Plays again, after a win, with the computer one level up.
    NextLevel,
    /// Starts round 1 at 0–0.
    ResetScore,
    /// Seats the computer at this level or, with `None`, a second person.
    SetOpponent(Option<Level>),
    /// Gives the right seat to the computer, in a round or a practice that has just begun.
    PlayTheComputer,
    /// Changes the board, or asks for the size of a custom one.
    SetBoard(BoardChoice),
    /// Turns the coach on or off.
    SetCoach(bool),
    /// Turns sound on or off.
    SetSound(bool),
    /// Changes to the language with this tag.
    SetLanguage(String),
    /// Asks for a good move.
    Hint,
    /// Plays out how the position on show stands, or puts that away.
    Why,
    /// Plays out what was wrong with the move that followed this many moves, or puts that away.
    WhyNot(usize),
    /// Copies a link to the position on show.
    Share,
    /// Passes on a shared game in which the player has just moved.
    SendMove,
    /// Concerns a live game.
    Live(LiveEvent),
    /// Concerns the daily puzzle.
    Daily(DailyEvent),
    /// Opens a dialog.
    Open(DialogKind),
    /// Happens in the open dialog.
    Form(FormEvent),
    /// Happens in the panel beside the board.
    Study(StudyEvent),
    /// Starts practice from the mistake that followed this many moves.
    TryAgain(usize),
    /// Starts practice from the earlier position on show.
    PlayFromHere,
    /// Opens one of the recent games, and its review.
    Recall(Box<Series>),
    /// Empties the recent games.
    ClearHistory,
    /// Takes that back, while their dialog is still open.
    RestoreHistory,
    /// Goes to the player's own game.
    BackToOwnGame,
    /// Goes from practice to the game that it was on.
    EndPractice,
    /// Dismisses the problem on show.
    Dismiss,
    /// Takes the update that is ready.
    Reload,

    /// The address bar now holds this.
    AddressChanged(String),
    /// Another tab may have written to storage.
    StorageChanged,
    /// A reload would bring a newer release.
    UpdateReady,
    /// A search worker that was given up on has loaded after all.
    SearchLoaded,
    /// A job has an answer.
    Finished(Ticket, JobResult),
}

/// What only a live game has. Its moves, Undo and "Play again" are the usual events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    /// Starts a live game, or shows the link to one that still has a free seat.
    Invite,
    /// Goes back to the latest live game.
    Rejoin,
    /// Answers the friend's request for Undo.
    Answer {
        /// Their move is taken back.
        allows: bool,
    },
    /// Gives up the round, on the second of two presses.
    Resign,
    /// The socket of this job has brought bytes.
    Received(Ticket, Vec<u8>),
    /// The page is in view again, or the device is on a network again.
    Woke,
}

/// What only the daily puzzle has. Its moves, Undo, Restart and Hint are the usual events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DailyEvent {
    /// Opens the puzzle for the device's date.
    Today,
    /// Opens that for the day before.
    Yesterday,
    /// Opens that of a day, if it is out.
    Open(Day),
    /// Tries again to load the one on show.
    LoadAgain,
    /// Turns the calendar back.
    EarlierMonth,
    /// Turns it on.
    LaterMonth,
    /// Passes on these words for the [result](crate::PuzzleResult).
    ShareResult(String),
}

/// The dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    /// "Game setup".
    Setup,
    /// "Game setup", at the fields of a custom board.
    CustomBoard,
    /// "Add player".
    AddPlayer,
    /// "Rename".
    Rename(Seat),
    /// "Open a game".
    OpenGame,
    /// "Recent games".
    RecentGames,
    /// "Invite a friend".
    Invitation,
}

/// An edit of a dialog's draft, or its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormEvent {
    /// The name field now holds this.
    Name(String),
    /// The box for a game now holds this.
    Game(String),
    /// A file was chosen, and holds this text or could not be read.
    File(Option<String>),
    /// The new player's mark.
    Mark(Mark),
    /// The computer's level, or `None` for two people.
    Opponent(Option<Level>),
    /// The seat that starts, or `None` to take turns.
    Starter(Option<Seat>),
    /// The board.
    Board(BoardChoice),
    /// One of a custom board's fields now holds this.
    Size(Dimension, String),
    /// Whether a line loses.
    Misere(bool),
    /// Unfolds "More options", or folds them.
    ToggleMore,
    /// Applies the setup, with this mark on the left.
    PlayAs(Mark),
    /// Copies the invitation.
    Copy,
    /// Offers it on the share sheet.
    Share,
    /// Applies the draft as it is.
    Submit,
    /// Closes the dialog, and applies nothing.
    Cancel,
}

/// The numbers that make a custom board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// Columns.
    Width,
    /// Rows.
    Height,
    /// Marks in a line.
    InARow,
}

/// Looking over a game, which never changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyEvent {
    /// Opens the move list, or closes it.
    ToggleMoves,
    /// Opens "How to play", or closes it.
    ToggleHelp,
    /// Opens the review, and sets it going.
    Review,
    /// Stops the review, keeping what it has found.
    StopReview,
    /// Closes whichever is open.
    Close,
    /// Shows the position after this many moves.
    LookAt(usize),
    /// Shows the position that is a step from the one on show.
    Step(Step),
    /// Lists every turning point.
    ListAll,
    /// Shows the latest position again.
    ReturnToPlay,
}

/// A way through the move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the empty board.
    First,
    /// One move earlier.
    Previous,
    /// One move later.
    Next,
    /// To the latest move.
    Last,
}

impl Step {
    /// What `key`, as a browser names it, does in the move list.
    pub fn of_key(key: &str) -> Option<Self> {
        match key {
            "Home" => Some(Self::First),
            "ArrowLeft" | "ArrowUp" => Some(Self::Previous),
            "ArrowRight" | "ArrowDown" => Some(Self::Next),
            "End" => Some(Self::Last),
            _ => None,
        }
    }

    /// The same on the graph, which is a slider, so that up means more.
    pub fn of_slider_key(key: &str) -> Option<Self> {
        match key {
            "ArrowUp" => Some(Self::Next),
            "ArrowDown" => Some(Self::Previous),
            _ => Self::of_key(key),
        }
    }
}
