//! Finding the moves in a list as people and other programs write it: run together, or numbered.

use crate::cell::count;
use crate::notation::{excerpt, is_separator};
use crate::{NotationError, Rules};

/// Up to this size, players give cells by number, and may mix those with names.
const MOST_NUMBERED_CELLS: usize = 25;

/// What was written for each move.
pub(crate) fn split(text: &str, rules: Rules) -> Result<Vec<&str>, NotationError> {
    refuse_coordinates(text, rules)?;
    let words = Vec::from_iter(text.split(|c| is_separator(c) || c == '_').filter(|word| !word.is_empty()));
    let unlabelled = words.iter().map(|word| without_label(word).unwrap_or(word));
    let mut moves = Vec::from_iter(unlabelled.flat_map(run_of_names));
    let has_labels = words.iter().any(|word| without_label(word).is_some());
    if has_labels {
        // The full stop of a last label has gone, as that of a sentence would.
        let is_named = |moves: &[&str]| !moves.is_empty() && moves.iter().all(|word| count(word).is_none());
        if moves.split_last().is_some_and(|(last, rest)| count(last).is_some() && is_named(rest)) {
            moves.pop();
        }
    } else if is_numbered(text, &moves, rules) {
        return without_numbers(moves);
    }
    Ok(moves)
}

/// What follows a move's number that has a full stop or a bracket, as in `1.h8` or `2)`.
fn without_label(word: &str) -> Option<&str> {
    let (number, rest) = word.split_once(['.', ')'])?;
    let rest = rest.trim_start_matches('.');
    count(number).and(Some(rest)).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Parts `h8i9` into its cells. Anything else stays whole, for the error to quote.
fn run_of_names(word: &str) -> Vec<&str> {
    let starts = word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(start, _)| start);
    let bounds = Vec::from_iter([0].into_iter().chain(starts.filter(|&start| start > 0)).chain([word.len()]));
    let names = Vec::from_iter(bounds.windows(2).map(|ends| &word[ends[0]..ends[1]]));
    let is_name =
        |name: &&str| name.strip_prefix(|c: char| c.is_ascii_alphabetic()).and_then(count).is_some();
    if names.iter().all(is_name) { names } else { Vec::from_iter((!word.is_empty()).then_some(word)) }
}

/// Whether the bare numbers count the moves, as in `1 h8 i9 2 h9`, and so are not cells.
fn is_numbered(text: &str, words: &[&str], rules: Rules) -> bool {
    let is_big = rules.cell_count() > MOST_NUMBERED_CELLS;
    let numbers = Vec::from_iter(words.iter().take(4).map(|word| count(word)));
    let counts_moves = match numbers[..] {
        [Some(1), None, None, Some(2)] => true,
        [Some(1), None] | [Some(1), None, None] | [Some(1), None, None, Some(3)] => is_big,
        [Some(1), None, Some(2), None] => is_big,
        _ => false,
    };
    counts_moves && text.trim_start().trim_start_matches('1').starts_with(char::is_whitespace)
}

/// A number may count single moves or pairs.
fn without_numbers(words: Vec<&str>) -> Result<Vec<&str>, NotationError> {
    let mut moves = Vec::new();
    for word in words {
        let number = moves.len() + 1;
        match count(word) {
            None => moves.push(word),
            Some(label) if label == number || label.checked_mul(2) == Some(number + 1) => {}
            Some(_) => return Err(NotationError::Misnumbered { number, text: excerpt(word) }),
        }
    }
    Ok(moves)
}

/// `10,9 8,7` is four cell numbers here, and two columns and rows in other programs.
fn refuse_coordinates(text: &str, rules: Rules) -> Result<(), NotationError> {
    let place = |pair: &str| {
        let (column, row) = pair.split_once(',')?;
        let from_zero = |number: &str| Some(i32::try_from(count(number)?).ok()? - 1);
        rules.cell(from_zero(column)?, from_zero(row)?)
    };
    let pairs = text.split(|c: char| c != ',' && (is_separator(c) || c == '_'));
    let places: Option<Vec<_>> = pairs.filter(|pair| !pair.is_empty()).map(place).collect();
    match places.as_deref() {
        Some(&[first, second, ..]) => Err(NotationError::Ambiguous { first, second }),
        _ => Ok(()),
    }
}
