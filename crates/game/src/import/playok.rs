//! PlayOK's records of Gomoku, as text and in links.
//!
//! Tags such as `[Black "Ann"]` come first, and then numbered moves. The two seats take turns at the list, in which
//! `white`, `black` and `--` are the choice of side in a Swap2 opening. So `Black` is the seat that began, and it may
//! have ended with either side.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::record::{Claim, Extras, GameRecord, StatedRule, player_name};
use super::result::StatedResult;
use crate::notation::excerpt;
use crate::notation::move_list::{labelled, run_of_names, words};
use crate::notation::tokens::{is_blank, parse_length};
use crate::{Cell, GomokuRule, NotationError, Rules, Side, normalize_input};

const ADDRESS: &str = "playok.com/p/?g=gm";
const SWAP_WORDS: [&str; 3] = ["white", "black", "--"];
/// A win for the first seat, a win for the second, a tie, and no result.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

pub(super) fn is_tag(line: &str) -> bool {
    let tag = line.trim_start_matches(is_blank).strip_prefix('[').and_then(|rest| rest.split_once(" \""));
    tag.is_some_and(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// Whether tags and moves are PlayOK's. Other tags are only a title over a list of moves.
pub(super) fn is_record(text: &str) -> bool {
    ["GameType", "Black", "White"].iter().any(|name| tag(text, name).is_some())
        || move_lines(text).flat_map(words).any(is_swap_word)
}

/// Whether a list with no tags above it begins with a Swap2 opening.
pub(super) fn begins_list(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with("1.") && words(line).any(is_swap_word)
}

pub(super) fn ends_list(line: &str) -> bool {
    words(line).next_back().is_some_and(|last| RESULTS.contains(&last))
}

pub(super) fn has_link(line: &str) -> bool {
    line.to_ascii_lowercase().contains(ADDRESS)
}

pub(super) fn read(text: &str) -> Result<GameRecord, NotationError> {
    let size = tag(text, "GameType").and_then(|kind| parse_length(kind.split(',').nth(1)?));
    let size = size.unwrap_or(Rules::GOMOKU.width());
    let list = Vec::from_iter(move_lines(text).map(normalize_input)).join(" ");
    let (mut moves, mut turns, mut is_swapped, mut score) = (Vec::new(), 0, false, tag(text, "Result"));
    for word in words(&list).flat_map(|word| run_of_names(labelled(word).map_or(word, |(_, rest)| rest))) {
        if RESULTS.contains(&word) {
            score = Some(word);
            continue;
        }
        if is_swap_word(word) {
            let chosen = ["black", "white"].iter().position(|side| side.eq_ignore_ascii_case(word));
            is_swapped = chosen.map_or(is_swapped, |side| side != turns % 2);
        } else {
            let number = moves.len() + 1;
            let cell: Cell =
                word.parse().map_err(|cause| NotationError::Cell { number, text: excerpt(word), cause })?;
            is_swapped = turns % 2 != moves.len() % 2;
            moves.push((cell.column().into(), cell.row().into()));
        }
        turns += 1;
    }
    let first_seat = if is_swapped { Side::Second } else { Side::First };
    let result = match RESULTS.iter().position(|&result| Some(result) == score) {
        Some(0) => Some(StatedResult::win_for(first_seat)),
        Some(1) => Some(StatedResult::win_for(!first_seat)),
        Some(2) => Some(StatedResult::Tied),
        _ => None,
    };
    let seats = if is_swapped { ["White", "Black"] } else { ["Black", "White"] };
    Ok(GameRecord {
        size: (size, size),
        rule: StatedRule::Usual(GomokuRule::Exact),
        moves,
        players: seats.map(|seat| player_name(tag(text, seat)?)),
        result: result.map(Claim::Result),
        extras: Extras::default(),
    })
}

/// After `gm`, a link has `+` and the moves, or `.` and the text in Base64, or only the game's number on the server.
pub(super) fn read_link(line: &str) -> Result<GameRecord, NotationError> {
    let start = line.to_ascii_lowercase().find(ADDRESS).map_or(line.len(), |start| start + ADDRESS.len());
    let rest = percent_decode_str(&line[start..]).decode_utf8_lossy();
    let data = |text: &str, others: &str| {
        String::from_iter(text.chars().take_while(|&c| c.is_ascii_alphanumeric() || others.contains(c)))
    };
    if let Some(moves) = rest.strip_prefix('+') {
        return read(&data(moves, "+-/,_").replace('+', " "));
    }
    let encoded = data(rest.strip_prefix('.').ok_or(NotationError::GameOnServer)?, "+/-_");
    let bytes = STANDARD_NO_PAD.decode(encoded.replace('-', "+").replace('_', "/"));
    read(&String::from_utf8_lossy(&bytes.map_err(|_| NotationError::NoGame)?))
}

fn is_swap_word(word: &str) -> bool {
    SWAP_WORDS.iter().any(|swap| swap.eq_ignore_ascii_case(word))
}

fn tag<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("[{name} \""))?;
    Some(rest.split_once("\"]")?.0)
}

/// Each line without its tags. A paste may have lost the line breaks after them.
fn move_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(is_blank));
    lines.map(|line| if is_tag(line) { line.rsplit_once("\"]").map_or("", |(_, rest)| rest) } else { line })
}
