//! A series as versioned JSON.
//!
//! The format has its own types, so that renaming something elsewhere cannot break a save.

use miniserde::{Deserialize, json};

use crate::roster::Roster;
use crate::{Game, Level, Mark, Name, PerSeat, Score, Seat, Series, Settings};

const VERSION: u64 = 1;
/// Several times the largest save: a full 15×15 board and two names.
const MAX_BYTES: usize = 8192;

const OPPONENTS: [(&str, Option<Level>); 4] = [
    ("human", None),
    ("easy", Some(Level::Easy)),
    ("normal", Some(Level::Normal)),
    ("hard", Some(Level::Hard)),
];
const MARKS: [(&str, Mark); 2] = [("x", Mark::X), ("o", Mark::O)];
const STARTERS: [(&str, Option<Seat>); 3] =
    [("turns", None), ("left", Some(Seat::Left)), ("right", Some(Seat::Right))];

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
            word_for(&MARKS, self.settings.left_mark),
            word_for(&OPPONENTS, self.settings.computer),
            word_for(&STARTERS, self.settings.starter),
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
    let settings = Settings {
        rules: game.rules(),
        computer: meaning_of(&OPPONENTS, &save.opponent)?,
        left_mark: meaning_of(&MARKS, &save.left_mark)?,
        starter: meaning_of(&STARTERS, &save.starter)?,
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

fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, meaning)| *meaning == value).map_or("", |(word, _)| word)
}

fn meaning_of<T: Copy>(words: &[(&str, T)], text: &str) -> Option<T> {
    words.iter().find(|(word, _)| *word == text).map(|&(_, meaning)| meaning)
}
