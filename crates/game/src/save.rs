//! A series as versioned JSON.
//!
//! The format has its own types, so that renaming something elsewhere cannot break a save.

use miniserde::{Deserialize, json};

use crate::roster::Roster;
use crate::{Game, Level, Mark, Name, PerSeat, Score, Seat, Series, Settings};

const VERSION: u64 = 1;
/// Several times the largest save: a full 15×15 board and two names.
const MAX_BYTES: usize = 8192;

/// Why a save does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// A later release wrote it, so it must not be overwritten.
    #[error("the save is from a newer version")]
    Newer,
    /// It is not a save that any release wrote.
    #[error("the save is damaged")]
    Damaged,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Deserialize)]
struct Version1 {
    left_name: Option<String>,
    right_name: Option<String>,
    left_mark: String,
    opponent: String,
    starter: String,
    coach: bool,
    left_wins: u32,
    right_wins: u32,
    ties: u32,
    game: String,
    cursor: u32,
}

impl Series {
    /// Everything about the series, as JSON of at most a few kilobytes.
    pub fn to_json(&self) -> String {
        // Written as a template, which spares the page a general serialiser and its float printer.
        let name = |seat| self.roster.given[seat].as_ref().map_or_else(|| "null".to_owned(), quoted);
        let mut whole_game = self.game.clone();
        whole_game.seek(usize::MAX);
        format!(
            concat!(
                r#"{{"version":{},"left_name":{},"right_name":{},"#,
                r#""left_mark":"{}","opponent":"{}","starter":"{}","coach":{},"#,
                r#""left_wins":{},"right_wins":{},"ties":{},"game":"{}","cursor":{}}}"#,
            ),
            VERSION,
            name(Seat::Left),
            name(Seat::Right),
            mark_word(self.settings.left_mark),
            opponent_word(self.settings.computer),
            starter_word(self.settings.starter),
            self.settings.coach,
            self.past.wins[Seat::Left],
            self.past.wins[Seat::Right],
            self.past.ties,
            whole_game,
            self.game.moves().len(),
        )
    }

    /// Opens what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the text is damaged or a later release wrote it.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        let header: Header = json::from_str(text).map_err(|_| SaveError::Damaged)?;
        match header.version {
            VERSION if text.len() <= MAX_BYTES => {
                json::from_str(text).ok().and_then(open).ok_or(SaveError::Damaged)
            }
            ..=VERSION => Err(SaveError::Damaged),
            _ => Err(SaveError::Newer),
        }
    }
}

/// Puts every part through the check that it would get from a player.
fn open(save: Version1) -> Option<Series> {
    let mut game: Game = save.game.parse().ok()?;
    let cursor = Some(save.cursor as usize).filter(|&cursor| cursor <= game.recorded())?;
    game.seek(cursor);

    let name = |text: Option<String>| text.map(|text| text.parse::<Name>()).transpose().ok();
    let roster = Roster::of(name(save.left_name)?, name(save.right_name)?)?;
    let opponents = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
    let settings = Settings {
        rules: game.rules(),
        computer: meaning_of(&save.opponent, opponent_word, &opponents)?,
        left_mark: meaning_of(&save.left_mark, mark_word, &[Mark::X, Mark::O])?,
        starter: meaning_of(&save.starter, starter_word, &[None, Some(Seat::Left), Some(Seat::Right)])?,
        coach: save.coach,
    };
    let past = Score { wins: PerSeat::new(save.left_wins, save.right_wins), ties: save.ties };
    Some(Series { settings, roster, past, game })
}

/// A name has no control characters, so these two are all that JSON needs escaped.
fn quoted(name: &Name) -> String {
    let mut text = String::from('"');
    for letter in name.as_str().chars() {
        if matches!(letter, '"' | '\\') {
            text.push('\\');
        }
        text.push(letter);
    }
    text + "\""
}

const fn opponent_word(computer: Option<Level>) -> &'static str {
    match computer {
        None => "human",
        Some(Level::Easy) => "easy",
        Some(Level::Normal) => "normal",
        Some(Level::Hard) => "hard",
    }
}

const fn mark_word(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

const fn starter_word(starter: Option<Seat>) -> &'static str {
    match starter {
        None => "turns",
        Some(Seat::Left) => "left",
        Some(Seat::Right) => "right",
    }
}

/// The one of `choices` that is written as `text`.
fn meaning_of<T: Copy>(text: &str, word: fn(T) -> &'static str, choices: &[T]) -> Option<T> {
    choices.iter().copied().find(|&choice| word(choice) == text)
}
