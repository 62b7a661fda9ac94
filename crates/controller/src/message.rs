//! What the page has to tell, as values. `tictactoe-text` puts them into words.
//!
//! | Where | Type | Lasts |
//! | --- | --- | --- |
//! | The status | A [`Report`] of how the game stands | Always |
//! | In its place | A [`Remark`], which answers the player | As long as the position |
//! | The same | [`Advice`], read from the analysis | As long as the position |
//! | The same | A [`PuzzleStatus`] | While a puzzle waits for the player |
//! | The alert, as a [`Problem`] | The [`Denial`] of a move | As long as the position and the reason |
//! | The same | A [`Notice`] of anything else | Until it is mended or dismissed |
//! | A dialog | A [`FormFault`] | Until it is mended |

use tictactoe_board::Destination;
use tictactoe_daily::{Day, DayError};
use tictactoe_game::{
    Cell, Level, Mark, MoveError, NameError, NotationError, PerSeat, RulesError, Seat, Series, SmallBoard,
    StockName,
};

use crate::{Advice, Loss, PuzzleStatus};

/// What a player is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    /// Somebody typed it.
    Given(String),
    /// Nobody has, so it is in the page's language.
    Stock(StockName),
}

impl PlayerName {
    pub(crate) fn of(series: &Series, seat: Seat) -> Self {
        series.stock_name(seat).map_or_else(|| Self::Given(series.name(seat).to_owned()), Self::Stock)
    }

    /// What the two seats would be called with this opponent.
    pub(crate) fn with_opponent(series: &Series, computer: Option<Level>) -> PerSeat<Self> {
        let (mut series, mut settings) = (series.clone(), series.settings());
        settings.computer = computer;
        series.configure(settings);
        PerSeat::new(Self::of(&series, Seat::Left), Self::of(&series, Seat::Right))
    }
}

/// The line under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatusMessage {
    /// How the game stands.
    Report(Report),
    /// An answer to something that the player asked, in place of the report.
    Remark(Remark),
    /// What the analysis says, in place of the report.
    Advice(Advice),
    /// How the daily puzzle stands, in place of the report.
    Puzzle(PuzzleStatus),
}

/// What just happened, and what comes next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move that led to the position on show.
    pub last_move: Option<LastMove>,
    /// What comes of it.
    pub outlook: Outlook,
    /// How many moves are left before a tie, once they are few.
    pub countdown: Option<usize>,
    /// What else is going on in a live game.
    pub tidings: Option<Tidings>,
    /// What Undo would bring back, if something was cleared.
    pub undoable: Option<Loss>,
    /// The player has tapped a finished board, and may be looking for "Play again".
    pub points_to_play_again: bool,
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastMove {
    /// By whom.
    pub name: PlayerName,
    /// Where.
    pub cell: Cell,
    /// The mark that it took off the board.
    pub vanished: Option<(Mark, Cell)>,
    /// The small board that it closed, unless that ended the game.
    pub closed: Option<(SmallBoard, BoardClosing)>,
    /// It completed a line, and so lost.
    pub made_losing_line: bool,
}

/// How a move closed a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardClosing {
    /// With a line.
    Won,
    /// By filling it, with no line.
    Tied,
}

/// How the position on show stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// This player is to move, and in Ultimate must go there.
    ToMove(PlayerName, Option<Destination>),
    /// This player has won, in so many moves of their own.
    Won(PlayerName, usize),
    /// One player has won, because the other gave up.
    Resigned {
        /// Who has the round.
        winner: PlayerName,
        /// Who gave it up.
        loser: PlayerName,
    },
    /// Nobody has won.
    Tied,
    /// An invitation is being opened.
    Joining,
    /// The relay has answered, and holds nothing of the game.
    NotAtRelay,
    /// Two others have the live game's seats.
    Full,
    /// It is an earlier position.
    LookingBack {
        /// How many moves are on show.
        shown: usize,
        /// How many were played.
        played: usize,
    },
}

/// What the two players of a live game have to settle. Each name is the friend's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tidings {
    /// Nobody has opened the invitation.
    NoGuestYet,
    /// This player has just joined, and has this mark.
    Seated(Mark),
    /// They would like to take a move back.
    AsksToUndo(PlayerName),
    /// They have yet to answer that request of this player's.
    AskedToUndo(PlayerName),
    /// They said yes.
    AllowedUndo(PlayerName),
    /// They said no.
    RefusedUndo(PlayerName),
    /// They have pressed "Play again".
    WantsNextRound(PlayerName),
    /// They have yet to.
    AskedForNextRound(PlayerName),
}

/// An answer that lasts as long as the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This cell is previewed.
    TapAgain(Cell),
    /// "Resign" has been pressed once.
    ConfirmResign,
    /// The link is on the clipboard.
    LinkCopied,
    /// The clipboard is out of reach, so the link is on show.
    CopyLinkByHand,
    /// A link to the puzzle, or its result, is on the clipboard.
    PuzzleCopied,
    /// The clipboard is out of reach, so that is on show.
    CopyPuzzleByHand,
}

/// Something that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A move was refused.
    Denial(Denial),
    /// Anything else.
    Notice(Notice),
    /// The link cannot be read, but a release that may read it is ready.
    LinkNeedsUpdate,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// An earlier position is on show.
    LookingBack,
    /// The computer is to move.
    ComputersTurn,
    /// The distant friend is to move.
    FriendsTurn,
    /// This device has no seat in the live game.
    NoSeat,
    /// The cell's mark is faded, but still there.
    NotYetVanished,
    /// The rules forbid it for any other reason.
    Illegal(MoveError),
}

/// A problem that stays until it is mended or dismissed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something is wrong with storage.
    Storage(StorageTrouble),
    /// The address holds a link that cannot be read.
    BadLink(LinkFault),
    /// The friend's page speaks a later version of the protocol.
    NewerFriend,
    /// The search could not run, so the computer played without it.
    NoSearchForMove,
    /// The search could not run, so the coach, a hint or a review has nothing to say.
    NoSearchForAdvice,
    /// The search could not run, so a move or a hint in a puzzle came to nothing.
    NoSearchForPuzzle,
    /// A record was opened without its last move, for this reason.
    MoveLeftOut(NotationError),
    /// A language's words did not load.
    NoLanguage,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// Its game cannot be read.
    Game(NotationError),
    /// It is an invitation, whose key is cut short or changed.
    BadKey,
    /// It is an invitation, and this site has no live play.
    NoRelay,
    /// It is to a puzzle, whose date cannot be read.
    Date(DayError),
    /// It is to a puzzle for a day after tomorrow.
    NotOutYet(Day),
}

/// What is wrong with storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageTrouble {
    /// This record was damaged. It is now kept under another key, and what could be read is in its place.
    SetAside(RecordName),
    /// It is damaged, and there is no room for a copy, so it is not written.
    NoRoomToSetAside(RecordName),
    /// A later release wrote it, so it is not written.
    Newer(RecordName),
    /// So many of the oldest recent games gave up their room.
    MadeRoom(usize),
    /// The oldest steps of the undo chain gave up theirs.
    ShortenedUndo,
    /// Storage is blocked or full.
    CannotSave,
}

impl StorageTrouble {
    /// Whether it is a state, which can be mended, and not something that has happened.
    pub(crate) const fn lasts(self) -> bool {
        !matches!(self, Self::SetAside(_) | Self::MadeRoom(_) | Self::ShortenedUndo)
    }
}

/// A stored record, as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordName {
    /// Their own game.
    Save,
    /// What Undo would bring back.
    UndoChain,
    /// The recent games.
    History,
    /// Their seats in live games.
    LiveGames,
    /// The daily puzzles.
    Journal,
    /// Sound and language.
    Preferences,
    /// The practice or the shared game in this tab.
    Tab,
}

/// Why a dialog's draft is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormFault {
    /// The name.
    Name(NameError),
    /// The board.
    Rules(RulesError),
    /// The game.
    Game(LinkFault),
    /// The box for a game is empty.
    NoGame,
    /// The file that was chosen is empty.
    EmptyFile,
    /// The browser could not read the file.
    UnreadableFile,
}
