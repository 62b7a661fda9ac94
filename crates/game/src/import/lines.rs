//! Telling a game's lines from the titles, comments and chat around them.

use percent_encoding::percent_decode_str;

use crate::move_list::{cell_names, words};
use crate::{NotationError, Rules, RulesError};

/// A line with this many cells run together is a game of its own, and not a turn of one.
const FEWEST_IN_A_RUN: usize = 3;

/// The one game in `text`, as the notation reads it.
pub(super) fn find_game(text: &str, board: Option<Rules>) -> Result<String, NotationError> {
    let lines = text.split(['\r', '\n']).map(str::trim);
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty() && !is_comment(line)));
    let mut links = Vec::from_iter(lines.iter().flat_map(|line| links_in(line)));
    links.dedup();
    let (to_games, to_others): (Vec<String>, Vec<String>) =
        links.into_iter().partition(|link| names_board(link));
    let written = lines.iter().filter(|line| is_game(line)).count();
    if to_games.len() + written > 1 {
        return Err(NotationError::SeveralGames);
    }
    if let Some(link) = to_games.into_iter().chain(to_others).next().filter(|_| written == 0) {
        return Ok(link);
    }
    // Failing that, a faulty game is read for its error, and a board's name alone may head its moves.
    let start = lines.iter().position(|line| is_game(line)).or_else(|| {
        lines.iter().position(|line| !is_title(line)).or(lines.iter().position(|line| names_board(line)))
    });
    let Some(start) = start else {
        return Err(if text.is_empty() { NotationError::Empty } else { NotationError::NoGame });
    };
    let game = lines[start..].join("\n");
    let has_unknown_board = lines[start].split_once(':').is_some_and(|(head, _)| !words(head).any(has_cell));
    let is_run = |line: &&&str| words(line).count() == 1 && cell_names(line) >= FEWEST_IN_A_RUN;
    match lines[..start].iter().rev().find_map(|title| title.parse().ok()).or(board) {
        _ if names_board(lines[start]) || has_unknown_board => Ok(game),
        _ if lines.iter().filter(is_run).count() > 1 => Err(NotationError::SeveralGames),
        Some(board) => Ok(format!("{board}:{game}")),
        None => Err(NotationError::NoBoard),
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !names_board(rest) || rest.starts_with(char::is_whitespace))
}

/// A line that names any cell is no title, or a slip in a game's first line would drop its moves in silence.
pub(super) fn is_title(line: &str) -> bool {
    let numbers = words(line).filter(|word| is_move_like(word)).count();
    !is_game(line)
        && !words(line).any(has_cell)
        && links_in(line).next().is_none()
        && 2 * numbers <= words(line).count()
}

/// A board, a colon, and nothing after that but moves.
fn is_game(line: &str) -> bool {
    let line = percent_decode_str(line).decode_utf8_lossy();
    let moves = line.split_once(':').and_then(|(_, rest)| rest.split(['&', '?']).next());
    names_board(&line) && moves.is_some_and(|moves| words(moves).all(is_move_like))
}

/// Whether it begins with a board, even one that cannot be played on.
fn names_board(line: &str) -> bool {
    let line = percent_decode_str(line).decode_utf8_lossy();
    let board = line.split([':', '&']).next().unwrap_or_default();
    board.trim_matches(|c: char| !c.is_alphanumeric()).parse::<Rules>() != Err(RulesError::Unreadable)
}

/// A cell, a move's number, a result or punctuation, as against a word.
fn is_move_like(word: &str) -> bool {
    has_cell(word) || !word.contains(char::is_alphabetic)
}

fn has_cell(word: &str) -> bool {
    word.split(|c: char| !c.is_alphanumeric()).any(|part| cell_names(part) > 0)
}

/// The game in each link on a line.
fn links_in(line: &str) -> impl Iterator<Item = String> {
    let decoded = percent_decode_str(line).decode_utf8_lossy().into_owned();
    let link_at = |(at, _): (usize, &str)| {
        let (page, rest) = (decoded[..at].rsplit(char::is_whitespace).next()?, &decoded[at + 1..]);
        // Chinese and Japanese put no space after a link.
        let is_past =
            |c: char| c.is_whitespace() || "]>\"".contains(c) || !(c.is_ascii() || "×èÈ、".contains(c));
        let (link, after) = rest.split_at(rest.find(is_past).unwrap_or(rest.len()));
        let has_more_moves = after.starts_with(' ') && !after.contains('#') && words(after).all(is_move_like);
        let fragment = if has_more_moves { rest } else { link }.trim_end_matches(')');
        match fragment.strip_prefix('/') {
            Some(moves) if page.to_ascii_lowercase().contains("gomocalc.com") => {
                Some(format!("{}:{moves}", Rules::GOMOKU))
            }
            _ => page.contains('/').then(|| fragment.to_owned()),
        }
    };
    Vec::from_iter(decoded.match_indices('#').filter_map(link_at)).into_iter()
}
