//! Finding the games in a file or a paste, or saying why there are none.

mod formats;
pub(crate) mod piskvork;
mod playok;
mod record;
mod record_lines;
mod result;
mod search;
mod sgf;

use self::formats::{is_binary, unread_format};
pub use self::record::GameRecord;
use self::record_lines::Format;
pub use self::record_lines::RecordLines;
pub use self::result::{StatedResult, WonBy};
use self::search::{find_games, has_moves, is_comment, is_title};
pub use self::sgf::{SgfError, SgfGames};
use crate::notation::tokens::is_blank;
use crate::{Cell, Game, GameTree, GomokuRule, Link, Mark, NotationError, Rules, Variant, normalize_input};

/// A game from a file or a paste, which may have a title above it or a chat's words around its link.
///
/// ```
/// use tictactoe_game::Import;
///
/// let import = Import::read("Club final\n1. h8 i9 2. h9 1-0", Some("gomoku".parse()?))?;
/// assert_eq!(import.link.to_string(), "15x15k5:h8,i9,h9");
///
/// let import = Import::read("(;GM[4]SZ[15]RU[Renju]PB[Ann]RE[B+R];B[hh];W[hg])", None)?;
/// assert_eq!(import.link.to_string(), "15x15k5-renju:h8,h7");
/// assert_eq!(import.players, [Some("Ann".to_owned()), None]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The game.
    pub link: Link,
    /// Why a record's last move is not in the game. A Gomocup record keeps the illegal move that lost a game.
    pub left_out: Option<NotationError>,
    /// The names of the first side and the second.
    pub players: [Option<String>; 2],
    /// The result that a record states, which the moves alone may not show.
    pub result: Option<StatedResult>,
    /// The record does not state its rule, so the game's was assumed.
    pub is_rule_assumed: bool,
    /// Its source draws row 1 at the bottom.
    pub is_turned_over: bool,
    /// How many moves of its side lines cannot be played here, and so are not in its [tree](Self::tree).
    pub unplayable_moves: usize,
    tree: Option<GameTree>,
    /// What was written, which another rule may read differently.
    record: Option<Box<GameRecord>>,
}

/// Each game of a text, or why that one cannot be played here.
pub type Imports = Vec<Result<Import, NotationError>>;

impl Import {
    /// The longest text that is read.
    pub const MAX_FILE_BYTES: usize = 4 << 20;

    /// Reads `text`, in which moves with no board are on `board`.
    ///
    /// # Errors
    /// If the text does not hold exactly one game that can be played here.
    pub fn read(text: &str, board: Option<Rules>) -> Result<Self, NotationError> {
        let only: Result<[_; 1], _> = Self::read_all(text, board)?.try_into();
        only.map_or(Err(NotationError::SeveralGames), |[game]| game)
    }

    /// Reads every game in `text`, of which there is at least one.
    ///
    /// # Errors
    /// If the text holds no game.
    pub fn read_all(text: &str, board: Option<Rules>) -> Result<Imports, NotationError> {
        Self::read_all_with(text, board, &mut GameRecord::from_sgf)
    }

    /// The same, with each stretch of SGF left to `read_sgf`. The page has its worker read those, and so does not link
    /// the library.
    #[doc(hidden)]
    pub fn read_all_with(
        text: &str,
        board: Option<Rules>,
        read_sgf: &mut dyn FnMut(&str) -> SgfGames,
    ) -> Result<Imports, NotationError> {
        if text.contains('\0') {
            return Err(NotationError::NotText);
        }
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(NotationError::FileTooLong);
        }
        let parts = RecordLines::split(text);
        if parts.iter().all(|(format, _)| format.is_none()) {
            return read_notation(text, board);
        }
        let mut games = Imports::new();
        for (format, text) in &parts {
            let open = |record: Result<GameRecord, NotationError>| record?.open();
            match format {
                Some(Format::Piskvork) => games.push(open(piskvork::read(text))),
                Some(Format::PlayOk) => games.push(open(playok::read(text)).map(Self::turned_over)),
                Some(Format::PlayOkLink) => games.push(open(playok::read_link(text)).map(Self::turned_over)),
                Some(Format::TreeLink) => games.extend(Self::find_tree_link(text)),
                Some(Format::Sgf) => games.extend(read_sgf(text).into_iter().map(|record| record?.open())),
                None if has_moves(&normalize_input(text)) => {
                    games.extend(read_notation(text, board).unwrap_or_else(|error| vec![Err(error)]));
                }
                None => {}
            }
        }
        Ok(games)
    }

    /// The tree of a [link to one](GameTree::link) in `text`. `None` if there is no such link.
    pub fn find_tree_link(text: &str) -> Option<Result<Self, NotationError>> {
        Some(GameTree::find_link(text)?.map(|(tree, line)| Self::of_tree(tree, &line)))
    }

    /// A tree, whose `link` is to the end of `line`.
    pub fn of_tree(tree: GameTree, line: &[Cell]) -> Self {
        let link = Link::new(tree.game(line), tree.played().first());
        Self { tree: Some(tree), ..link.into() }
    }

    /// The game, with any side lines and notes that came with it.
    pub fn tree(&self) -> GameTree {
        self.tree.clone().unwrap_or_else(|| GameTree::new(self.link.clone()))
    }

    fn turned_over(self) -> Self {
        Self { is_turned_over: true, ..self }
    }

    /// The same record, read under `rule`.
    ///
    /// # Errors
    /// If its board or its moves do not suit that rule.
    pub fn with_rule(&self, rule: GomokuRule) -> Result<Self, NotationError> {
        let record = self.record.as_deref().cloned().map_or_else(|| GameRecord::of(self), Ok)?;
        Ok(Self {
            is_rule_assumed: self.is_rule_assumed,
            is_turned_over: self.is_turned_over,
            ..record.open_as(rule)?
        })
    }

    /// The game as SGF, with its rule, its players, its result, its side lines and its notes.
    ///
    /// # Errors
    /// Unless it is a game of five in a row.
    pub fn to_sgf(&self) -> Result<String, NotationError> {
        GameRecord::of(self).map(|record| sgf::write(&record, &self.tree()))
    }

    /// The main line as a Piskvork record.
    ///
    /// # Errors
    /// Unless it is a game of five in a row from the empty board.
    pub fn to_psq(&self) -> Result<String, NotationError> {
        let record = GameRecord::of(self)?;
        self.link.game().setup().is_usual().then(|| record.to_string()).ok_or(NotationError::PiskvorkSetup)
    }

    /// Whether it was read from another program's record.
    #[doc(hidden)]
    pub const fn is_record(&self) -> bool {
        self.record.is_some()
    }

    /// The name of the encoding that an SGF file says it has. `start` is its first bytes, read as any ASCII-based text.
    pub fn declared_encoding(start: &str) -> Option<&str> {
        sgf::declared_encoding(start)
    }

    /// Whether a line begins with `#`, and is not a link's fragment.
    pub fn is_comment(line: &str) -> bool {
        is_comment(&normalize_input(line))
    }

    /// Whether a line is words with no game or moves in them.
    pub fn is_title(line: &str) -> bool {
        is_title(&normalize_input(line))
    }

    /// Whether a line is the first of a record, which may run on over the lines below it.
    pub fn begins_record(line: &str) -> bool {
        RecordLines::begin(line).is_some()
    }
}

impl From<Link> for Import {
    fn from(link: Link) -> Self {
        Self {
            link,
            left_out: None,
            players: [None, None],
            result: None,
            is_rule_assumed: false,
            is_turned_over: false,
            unplayable_moves: 0,
            tree: None,
            record: None,
        }
    }
}

impl From<Game> for Import {
    fn from(game: Game) -> Self {
        Link::new(game, Mark::X).into()
    }
}

/// The games of a text that has no records.
fn read_notation(text: &str, board: Option<Rules>) -> Result<Imports, NotationError> {
    let text = normalize_input(text);
    let text = text.trim_matches(is_blank);
    if is_binary(text) {
        return Err(NotationError::NotText);
    }
    if let Some(format) = unread_format(text) {
        return Err(NotationError::Format { format });
    }
    let read = |game: &String| match game.strip_prefix(search::GOMOCALC) {
        Some(moves) => {
            // Exactly five allows every move that the other rules do.
            let link: Link = format!("gomoku-exact:{moves}").parse()?;
            GameRecord::with_unstated_rule(link.game()).open().map(Import::turned_over)
        }
        None => game.parse::<Link>().map(|link| {
            // Renju players count rows from the bottom, but a link, or our own spelling, came from this board.
            let is_ours = text.contains('#') || text.contains(&link.game().to_string());
            Import {
                is_turned_over: link.game().rules().variant() == Variant::Renju && !is_ours,
                ..link.into()
            }
        }),
    };
    Ok(find_games(text, board)?.iter().map(read).collect())
}
