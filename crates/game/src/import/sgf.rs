//! The Smart Game Format, FF\[4\], in which game 4 is Gomoku and Renju. Only a tree's main line is read.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SimpleText};

use super::record::{Claim, GameRecord, StatedRule, player_name};
use super::result::StatedResult;
use super::sgf_nesting::Nesting;
use crate::{GomokuRule, Rules, Side};

const GAME: i64 = 4;
/// The library frees a tree by recursion, so a deeper one could overflow the stack. The longest game has 400 moves.
pub(super) const MAX_DEPTH: usize = 1000;
/// How FF\[3\] wrote a pass, on a board that is too small to have this point.
const OLD_PASS: (i32, i32) = (19, 19);
/// The opening rules of Renju, which a record may name in its place.
const RENJU_OPENINGS: [&str; 6] = ["rif", "sakata", "soosyrv", "taraguchi", "tarannikov", "yamaguchi"];

/// Each game of a collection, or why that one cannot be read.
#[doc(hidden)]
pub type SgfGames = Vec<Result<GameRecord, SgfError>>;

/// Why a game in SGF cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Deserialize, serde::Serialize))]
pub enum SgfError {
    /// It is not well formed.
    #[error("the SGF is damaged or cut short")]
    Damaged,
    /// It is of Go, or of some other game.
    #[error("the SGF is not of five in a row, which has GM[4]")]
    OtherGame,
    /// It has `AB`, `AW` or `AE`.
    #[error("the SGF sets up stones, and only moves are read")]
    Setup,
    /// The move with this number is a pass, or is made by the side that moved last.
    #[error("move {0}: the sides must take turns, Black first, with no pass")]
    OutOfTurn(usize),
    /// A line of play has over 1,000 nodes.
    #[error("the SGF has a line of over 1,000 nodes")]
    TooDeep,
}

impl GameRecord {
    /// The games of an SGF collection.
    pub fn from_sgf(text: &str) -> SgfGames {
        let mut nesting = Nesting::default();
        nesting.follow(text);
        if nesting.deepest > MAX_DEPTH {
            return vec![Err(SgfError::TooDeep)];
        }
        // Words may follow the last game on its line.
        let trees = sgf_parse::parse(text.get(..nesting.end).filter(|_| nesting.is_closed()).unwrap_or(text));
        trees.map_or_else(|_| vec![Err(SgfError::Damaged)], |trees| trees.iter().map(read).collect())
    }
}

pub(super) fn is_start(line: &str) -> bool {
    line.strip_prefix('(').map(str::trim_start).is_some_and(|rest| rest.is_empty() || rest.starts_with(';'))
}

/// Whether a line can only begin a game, and so is no part of one that was cut short above it.
pub(super) fn is_root(line: &str) -> bool {
    ["(;GM[4]", "(;FF[4]"].iter().any(|root| line.starts_with(root))
}

pub(super) fn declared_encoding(start: &str) -> Option<&str> {
    let (before, rest) = start.split_once("CA[")?;
    Some(rest.split_once(']')?.0).filter(|_| before.contains(';') && before.trim_end().ends_with([';', ']']))
}

fn read(tree: &GameTree) -> Result<GameRecord, SgfError> {
    let GameTree::Unknown(root) = tree else { return Err(SgfError::OtherGame) };
    let side = Rules::GOMOKU.width();
    let mut record = GameRecord {
        size: (side, side),
        rule: StatedRule::NONE,
        moves: Vec::new(),
        players: [None, None],
        result: None,
    };
    // Passes may end a game, but no move may follow one.
    let mut has_passed = false;
    let nodes = root.main_variation().enumerate();
    for (depth, property) in
        nodes.flat_map(|(depth, node)| node.properties().map(move |found| (depth, found)))
    {
        match property {
            Prop::GM(_) | Prop::SZ(_) if depth > 0 => return Err(SgfError::Damaged),
            Prop::GM(game) if *game != GAME => return Err(SgfError::OtherGame),
            Prop::SZ(size) => record.size = *size,
            Prop::RU(name) => record.rule = rule(name.text.trim()),
            Prop::PB(name) => record.players[0] = player_name(&name.text),
            Prop::PW(name) => record.players[1] = player_name(&name.text),
            Prop::RE(result) => record.result = StatedResult::read(&result.text).map(Claim::Result),
            Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => return Err(SgfError::Setup),
            Prop::B(text) | Prop::W(text) => {
                let mover = if matches!(property, Prop::B(_)) { Side::First } else { Side::Second };
                match point(text.trim(), record.size)? {
                    None => has_passed = true,
                    Some(point) if !has_passed && mover == Side::after(record.moves.len()) => {
                        record.moves.push(point)
                    }
                    Some(_) => return Err(SgfError::OutOfTurn(record.moves.len() + 1)),
                }
            }
            Prop::Invalid(name, _) if matches!(name.as_str(), "B" | "W" | "SZ") => {
                return Err(SgfError::Damaged);
            }
            _ => {}
        }
    }
    Ok(record)
}

/// `None` for a pass.
fn point(text: &str, (width, height): (u8, u8)) -> Result<Option<(i32, i32)>, SgfError> {
    match *text.to_ascii_lowercase().as_bytes() {
        [] => Ok(None),
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            let point = (i32::from(column - b'a'), i32::from(row - b'a'));
            Ok(Some(point).filter(|&point| point != OLD_PASS || i32::from(width.min(height)) > OLD_PASS.0))
        }
        _ => Err(SgfError::Damaged),
    }
}

/// Referees write Gomocup's number, and other programs a name.
fn rule(text: &str) -> StatedRule {
    const CARO_BIT: u32 = 8;
    let is_renju_opening = || RENJU_OPENINGS.iter().any(|name| text.to_ascii_lowercase().starts_with(name));
    match text.parse().map(|number| (number, GomokuRule::from_gomocup_number(number))) {
        Ok((_, Some(rule))) => StatedRule::Played(rule),
        Ok((number, None)) if number & CARO_BIT != 0 => StatedRule::CARO,
        Ok((2 | 3 | 6 | 7, None)) => StatedRule::CONTINUOUS,
        _ if is_renju_opening() => StatedRule::Played(GomokuRule::Renju),
        _ => StatedRule::named_in(text).unwrap_or(StatedRule::NONE),
    }
}

pub(super) fn write(record: &GameRecord) -> String {
    let text = |text: &str| SimpleText { text: text.to_owned() };
    let letter = |place: i32| char::from(b'a' + place as u8);
    let moves = record.moves.iter().enumerate().rev().fold(Vec::new(), |later, (plies, &(column, row))| {
        let point = String::from_iter([letter(column), letter(row)]);
        let played = if Side::after(plies) == Side::First { Prop::B(point) } else { Prop::W(point) };
        vec![SgfNode::new(vec![played], later, false)]
    });
    // The library would write a square board as `15:15`, which the specification forbids.
    let size = match record.size {
        (width, height) if width == height => Prop::Unknown("SZ".to_owned(), vec![width.to_string()]),
        size => Prop::SZ(size),
    };
    let mut root = vec![Prop::FF(4), Prop::GM(GAME), Prop::CA(text("UTF-8")), size];
    if let StatedRule::Played(rule) = record.rule {
        root.push(Prop::RU(text(&rule.gomocup_number().to_string())));
    }
    let [black, white] = record.players.each_ref().map(|name| name.as_deref().map(text));
    root.extend(black.map(Prop::PB).into_iter().chain(white.map(Prop::PW)));
    if let Some(Claim::Result(result)) = record.result {
        root.push(Prop::RE(text(&result.to_string())));
    }
    SgfNode::new(root, moves, true).serialize()
}
