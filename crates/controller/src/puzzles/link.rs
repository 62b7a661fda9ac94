//! The links to puzzles and lessons.

use tictactoe_game::{Link, NotationError};
use tictactoe_puzzles::practice::Theme;
use tictactoe_puzzles::{Day, DayError, PuzzleGame};

use crate::common::{Location, fragment_value};

const DAILY: &str = "daily=";
const LESSON: &str = "lesson=";
const PRACTICE: &str = "practice=";
const POSITION: &str = "puzzle=";

/// Where one leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleRoute {
    Daily(Day),
    /// It has the lesson's key.
    Lesson(String),
    /// It names no one puzzle, so that "Next puzzle" adds nothing to the browser's history.
    Practice(PuzzleGame, Option<Theme>),
    /// It holds no objective. Whoever opens it finds that afresh, so no link can set a false one.
    Position(Link),
}

/// What the page calls the screen of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// A day's.
    Daily,
    /// One of a lesson's.
    Lesson,
    /// Any other.
    Other,
}

/// Why a link to a puzzle cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleLinkFault {
    /// Its date cannot be read.
    Date(DayError),
    /// It is for a day after tomorrow.
    NotOutYet(Day),
    /// There is no such lesson, or no such puzzles to practise.
    Unknown,
    /// Its position cannot be read.
    Position(NotationError),
}

impl PuzzleRoute {
    pub(crate) fn location(&self) -> Location {
        Location::Named(match self {
            Self::Daily(day) => format!("{DAILY}{day}"),
            Self::Lesson(key) => format!("{LESSON}{key}"),
            Self::Practice(game, None) => format!("{PRACTICE}{}", game.word()),
            Self::Practice(game, Some(theme)) => format!("{PRACTICE}{}/{}", game.word(), theme.word()),
            Self::Position(link) => format!("{POSITION}{link}"),
        })
    }

    pub(crate) const fn kind(&self) -> PuzzleKind {
        match self {
            Self::Daily(_) => PuzzleKind::Daily,
            Self::Lesson(_) => PuzzleKind::Lesson,
            Self::Practice(..) | Self::Position(_) => PuzzleKind::Other,
        }
    }
}

/// `None` if `text` has no such link in it.
pub(crate) fn find_link(text: &str) -> Option<Result<PuzzleRoute, PuzzleLinkFault>> {
    let words = |prefix| fragment_value(prefix, text, |c| c.is_ascii_alphanumeric() || "-/".contains(c));
    if let Some(date) = fragment_value(DAILY, text, |c| c.is_ascii_digit() || "-/.–".contains(c)) {
        Some(date.trim_end_matches('.').parse().map(PuzzleRoute::Daily).map_err(PuzzleLinkFault::Date))
    } else if let Some(key) = words(LESSON) {
        Some(Ok(PuzzleRoute::Lesson(key)))
    } else if let Some(words) = words(PRACTICE) {
        Some(read_practice(&words).ok_or(PuzzleLinkFault::Unknown))
    } else {
        let position = fragment_value(POSITION, text, |c| !c.is_whitespace())?;
        Some(position.parse().map(PuzzleRoute::Position).map_err(PuzzleLinkFault::Position))
    }
}

fn read_practice(words: &str) -> Option<PuzzleRoute> {
    let (game, theme) = words.split_once('/').unwrap_or((words, ""));
    let game = PuzzleGame::from_word(game)?;
    Some(PuzzleRoute::Practice(
        game,
        if theme.is_empty() { None } else { Some(Theme::from_word(game, theme)?) },
    ))
}
