//! A series as versioned JSON.
//!
//! The format has its own types, so that renaming something elsewhere cannot break a save.

use serde::{Deserialize, Serialize};

use crate::name::fold_case;
use crate::roster::Roster;
use crate::series::OpeningBook;
use crate::{Game, Level, Mark, Name, PerSeat, Score, Seat, Series, Settings, Variant};

/// The version that is written. Version 2 added the unnamed levels, 3 resignation, 4 Vanishing, 5 the
/// level of each of the computer's moves, 6 exactly five, Renju, sides over 15 and even openings, 7 a second book of those,
/// and 8 games that start from a setup.
const VERSION: u64 = 8;
/// The longest side before version 6.
const OLD_MAX_SIDE: u8 = 15;
/// Several times the largest save: a full 20×20 board and two names.
const MAX_BYTES: usize = 8192;
/// The value of `opponent` in a game between two people.
const HUMAN: &str = "human";

/// Why a save does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u64,
    left_name: Option<String>,
    right_name: Option<String>,
    left_mark: SavedMark,
    opponent: String,
    starter: SavedStarter,
    coach: bool,
    left_wins: u32,
    right_wins: u32,
    ties: u32,
    game: String,
    cursor: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<SavedSeat>,
    /// Left out if the opponent's level made every one of the computer's moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    even_opening: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_plies: Option<usize>,
    /// The number of the book of openings, from 1. Left out for the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_book: Option<u8>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedSeat {
    Left,
    Right,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedMark {
    X,
    O,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedStarter {
    Turns,
    Left,
    Right,
}

impl Series {
    /// Everything about the series, as JSON of at most a few kilobytes.
    pub fn to_json(&self) -> String {
        // Text, whole numbers and flags cannot fail to be written.
        serde_json::to_string(&Saved::of(self)).unwrap_or_default()
    }

    /// Opens what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the text is damaged or a later release wrote it.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        let header: Header = serde_json::from_str(text).map_err(|_| SaveError::Damaged)?;
        match header.version {
            1..=VERSION if text.len() <= MAX_BYTES => {
                serde_json::from_str(text).ok().and_then(Saved::open).ok_or(SaveError::Damaged)
            }
            ..=VERSION => Err(SaveError::Damaged),
            _ => Err(SaveError::Newer),
        }
    }

    /// Recovers each field of a damaged save that is intact and consistent with the others, and gives the rest
    /// their defaults. `None` if nothing was recovered.
    #[doc(hidden)]
    pub fn salvage(text: &str) -> Option<Self> {
        let new = Self::default().to_json();
        let keys = Vec::from_iter(
            new.match_indices(",\"").filter_map(|(start, _)| new[start..].split_inclusive(':').next()),
        );
        // A field runs up to the next key, so one that is cut short is not taken for whole.
        let field = |text: &str, index: usize| {
            let start = index.checked_sub(1).map_or(Some(0), |index| text.find(keys[index]))?;
            let end = keys
                .get(index)
                .map_or(Some(text.trim_end().trim_end_matches('}').len()), |next| text.find(next))?;
            Some(start..end)
        };
        let repaired = (0..=keys.len()).fold(new.clone(), |repaired, index| {
            let with_field = || {
                let (old, found) = (field(&repaired, index)?, text.get(field(text, index)?)?);
                Some([&repaired[..old.start], found, &repaired[old.end..]].concat())
            };
            with_field().filter(|save| Self::from_json(save).is_ok()).unwrap_or(repaired)
        });
        Self::from_json(&repaired).ok().filter(|series| *series != Self::default())
    }
}

/// The first version that could hold `series`. A save that claims an earlier one is damaged.
fn minimum_version(series: &Series) -> u64 {
    let Settings { rules, even_opening, .. } = series.settings;
    let for_rules = match rules.variant() {
        _ if rules.width().max(rules.height()) > OLD_MAX_SIDE => 6,
        Variant::Exact | Variant::Renju => 6,
        Variant::Standard | Variant::Misere | Variant::Ultimate => 1,
        Variant::Vanishing => 4,
    };
    for_rules.max(match series.settings.computer {
        _ if !series.game.setup().is_usual() => 8,
        _ if even_opening.is_some() && series.opening_book == OpeningBook::Second => 7,
        _ if even_opening.is_some() || series.opening_plies > 0 => 6,
        _ if has_changed_level(series) => 5,
        _ if series.resigned.is_some() => 3,
        Some(level) if !Level::NAMED.contains(&level) => 2,
        _ => 1,
    })
}

fn has_changed_level(series: &Series) -> bool {
    series.levels.iter().any(|&level| Some(level) != series.settings.computer)
}

impl Saved {
    fn of(series: &Series) -> Self {
        let Series { settings, roster, past, game, opening_plies, opening_book, resigned, levels } = series;
        let name = |seat: Seat| roster.given[seat].as_ref().map(Name::to_string);
        let mut whole_game = game.clone();
        whole_game.seek(usize::MAX);
        Self {
            version: VERSION,
            left_name: name(Seat::Left),
            right_name: name(Seat::Right),
            left_mark: match settings.left_mark {
                Mark::X => SavedMark::X,
                Mark::O => SavedMark::O,
            },
            opponent: settings.computer.map_or(HUMAN, Level::word).to_owned(),
            starter: match settings.starter {
                None => SavedStarter::Turns,
                Some(Seat::Left) => SavedStarter::Left,
                Some(Seat::Right) => SavedStarter::Right,
            },
            coach: settings.coach,
            left_wins: past.wins[Seat::Left],
            right_wins: past.wins[Seat::Right],
            ties: past.ties,
            game: whole_game.to_string(),
            cursor: game.moves().len(),
            resigned: resigned.map(|seat| match seat {
                Seat::Left => SavedSeat::Left,
                Seat::Right => SavedSeat::Right,
            }),
            levels: if has_changed_level(series) {
                levels.iter().map(|level| level.number()).collect()
            } else {
                Vec::new()
            },
            even_opening: settings.even_opening,
            opening_plies: Some(*opening_plies).filter(|&plies| plies > 0),
            opening_book: (settings.even_opening.is_some() && *opening_book == OpeningBook::Second)
                .then_some(2),
        }
    }

    /// Validates every field, by rules no stricter than those of the release that wrote it.
    fn open(self) -> Option<Series> {
        let mut game: Game = self.game.parse().ok()?;
        game.seek(Some(self.cursor).filter(|&cursor| cursor <= game.recorded())?);

        if let (Some(left), Some(right)) = (&self.left_name, &self.right_name)
            && fold_case(left) == fold_case(right)
        {
            return None;
        }
        let name = |text: Option<String>| text.map_or(Some(None), |text| Name::from_save(text).map(Some));
        let roster = Roster { given: PerSeat::new(name(self.left_name)?, name(self.right_name)?) };
        let settings = Settings {
            rules: game.rules(),
            computer: if self.opponent == HUMAN { None } else { Some(Level::from_word(&self.opponent)?) },
            left_mark: match self.left_mark {
                SavedMark::X => Mark::X,
                SavedMark::O => Mark::O,
            },
            starter: match self.starter {
                SavedStarter::Turns => None,
                SavedStarter::Left => Some(Seat::Left),
                SavedStarter::Right => Some(Seat::Right),
            },
            coach: self.coach,
            even_opening: self.even_opening,
        };
        let past = Score { wins: PerSeat::new(self.left_wins, self.right_wins), ties: self.ties };
        let levels = self.levels.iter().map(|&number| Level::from_number(number)).collect::<Option<_>>()?;
        let opening_plies = Some(self.opening_plies.unwrap_or(0)).filter(|&plies| plies <= self.cursor)?;
        let opening_book = match (self.even_opening, self.opening_book) {
            (Some(_), None) => OpeningBook::First,
            (Some(_), Some(2)) | (None, None) => OpeningBook::Second,
            (_, Some(_)) => return None,
        };
        let mut series =
            Series { settings, roster, past, game, opening_plies, opening_book, resigned: None, levels };
        series.fit_levels();
        if ![0, series.levels.len()].contains(&self.levels.len()) {
            return None;
        }
        match self.resigned {
            Some(SavedSeat::Left) => series.resign(Seat::Left),
            Some(SavedSeat::Right) => series.resign(Seat::Right),
            None => {}
        }
        (self.version >= minimum_version(&series)).then_some(series)
    }
}
