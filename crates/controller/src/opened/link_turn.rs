//! The player's part in a game by links: which side is theirs, and whether their last move has been sent.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Link, SaveError, Side};

use crate::common::storage::{List, ListEntry, Reading, Record, parse, version};

/// More games by links than one tab's history is likely to hold.
const MOST_MOVES: usize = 30;

/// A move that was made in this tab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LinkMove {
    /// The game, after it.
    pub(super) link: Link,
    pub(super) is_sent: bool,
    /// A friend plays the other side. On a link to an empty board there is none until a move has been sent.
    pub(super) has_opponent: bool,
}

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LinkMoves(List<LinkMove>);

/// Version 1 was one of these with only a `link`, and not a list.
#[derive(Deserialize, Serialize)]
struct StoredMove {
    link: String,
    #[serde(default)]
    sent: bool,
    #[serde(default)]
    alone: bool,
}

impl LinkMove {
    /// The side that made it, if the other is somebody else's.
    pub(super) fn own_side(&self) -> Option<Side> {
        self.has_opponent.then(|| !self.link.game().position().turn())
    }
}

impl ListEntry for LinkMove {
    const VERSION: u64 = 2;

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredMove { link, sent, alone } = parse(text)?;
        Ok(Self { link: link.parse().map_err(|_| SaveError::Damaged)?, is_sent: sent, has_opponent: !alone })
    }

    fn write(&self) -> Option<String> {
        let stored =
            StoredMove { link: self.link.to_string(), sent: self.is_sent, alone: !self.has_opponent };
        serde_json::to_string(&stored).ok()
    }
}

impl Record for LinkMoves {
    fn read(text: &str) -> Reading<Self> {
        if version(text, LinkMove::VERSION) != Ok(1) {
            return List::read(text).map(Self);
        }
        Reading::from(LinkMove::read(text)).map(|only| {
            let mut moves = Self::default();
            moves.note(&only);
            moves
        })
    }

    fn write(&self) -> Option<String> {
        self.0.write()
    }
}

impl LinkMoves {
    /// The move that led to `link`, if it was made here.
    pub(super) fn find(&self, link: &Link) -> Option<&LinkMove> {
        self.0.entries.iter().find(|made| made.link == *link)
    }

    /// It takes the place of the game's other moves, which could be mistaken for the friend's in a later game.
    pub(super) fn note(&mut self, made: &LinkMove) {
        let leads_to = |start: &Link, end: &Link| {
            Link::new(end.game().up_to(start.game().moves().len()), end.first()) == *start
        };
        self.0
            .entries
            .retain(|other| !leads_to(&made.link, &other.link) && !leads_to(&other.link, &made.link));
        self.0.entries.insert(0, made.clone());
        self.0.entries.truncate(MOST_MOVES);
    }
}
