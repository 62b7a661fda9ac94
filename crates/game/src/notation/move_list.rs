//! Reading a list of moves as people and other programs write it: separated, run together or numbered.

use super::error::{NotationError, excerpt};
use super::tokens::{is_separator, parse_digits};
use crate::{Cell, Game, Rules};

/// Up to this size, players give cells by number, and may mix those with names.
const MAX_NUMBERED_CELLS: usize = 25;
/// The longest side of the boards that other programs play on.
const LONGEST_SIDE_ELSEWHERE: usize = 22;
/// What may follow the last move. `½` is normalised to the last of them.
const RESULTS: [&str; 8] = ["1-0", "0-1", "1:0", "0:1", "0-0", "0.5-0.5", "1/2-1/2", "1⁄2-1⁄2"];

/// Reads `RULES:MOVES` by replaying it.
pub(super) fn replay(text: &str) -> Result<Game, NotationError> {
    let (setup, moves) = text.split_once(':').unwrap_or((text.trim_end_matches(is_separator), ""));
    let mut game = Game::from_setup(setup.parse()?)?;
    let rules = game.rules();
    for (number, word) in (1..).zip(split(moves, rules)?) {
        let cell = Cell::read(word, rules).map_err(|cause| NotationError::Cell {
            number,
            text: excerpt(word),
            cause,
        })?;
        game.play(cell).map_err(|cause| NotationError::Move { number, cell, cause })?;
    }
    Ok(game)
}

/// The text of each move.
fn split(text: &str, rules: Rules) -> Result<Vec<&str>, NotationError> {
    let result = words(text).next_back().filter(|last| RESULTS.contains(&last.replace('–', "-").as_str()));
    let text = result.and_then(|result| text.strip_suffix(result)).unwrap_or(text);
    refuse_coordinates(text, rules)?;
    let words = Vec::from_iter(words(text));
    let mut moves = Vec::new();
    for &word in &words {
        let (label, rest) = labelled(word).unzip();
        if label.is_some_and(|label| !is_label_of(label, moves.len() + 1)) {
            return Err(NotationError::Misnumbered { number: moves.len() + 1, text: excerpt(word) });
        }
        moves.extend(run_of_names(rest.unwrap_or(word)));
    }
    if words.iter().any(|word| labelled(word).is_some()) {
        // A label at the very end has lost its full stop as trailing punctuation, and so looks like a cell number.
        let is_named =
            |moves: &[&str]| !moves.is_empty() && moves.iter().all(|word| parse_digits(word).is_none());
        let is_label = |word: &str| parse_digits(word).is_some_and(|label| is_label_of(label, moves.len()));
        if moves.split_last().is_some_and(|(last, rest)| is_label(last) && is_named(rest)) {
            moves.pop();
        }
    } else if is_numbered(text, &moves, rules) {
        return without_numbers(moves);
    }
    Ok(moves)
}

pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c| is_separator(c) || c == '_').filter(|word| !word.is_empty())
}

/// How many cells a word names, as `h8i9` names two.
pub(crate) fn cell_names(word: &str) -> usize {
    run_of_names(word).into_iter().filter(|name| is_name(name)).count()
}

fn is_name(word: &str) -> bool {
    word.strip_prefix(|c: char| c.is_ascii_alphabetic()).and_then(parse_digits).is_some()
}

/// Whether `label` is right for move `number`. Labels may count single moves or pairs.
const fn is_label_of(label: usize, number: usize) -> bool {
    label == number || label == number.div_ceil(2)
}

/// A move's number that has a full stop or a bracket, as in `1.h8` or `2)`, and what follows it.
pub(crate) fn labelled(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(['.', ')'])?;
    let rest = rest.trim_start_matches('.');
    Some((parse_digits(number)?, rest)).filter(|_| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Splits `h8i9` into its cells. Anything else stays whole, for the error to quote.
pub(crate) fn run_of_names(word: &str) -> Vec<&str> {
    let starts = word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(start, _)| start);
    let bounds = Vec::from_iter([0].into_iter().chain(starts.filter(|&start| start > 0)).chain([word.len()]));
    let names = Vec::from_iter(bounds.windows(2).map(|ends| &word[ends[0]..ends[1]]));
    if names.iter().all(|name| is_name(name)) {
        names
    } else {
        Vec::from_iter((!word.is_empty()).then_some(word))
    }
}

/// Whether the bare numbers count the moves, as in `1 h8 i9 2 h9`, and so are not cells.
fn is_numbered(text: &str, words: &[&str], rules: Rules) -> bool {
    let is_big = rules.cell_count() > MAX_NUMBERED_CELLS;
    let numbers = Vec::from_iter(words.iter().take(4).map(|word| parse_digits(word)));
    let counts_moves = match numbers[..] {
        [Some(1), None, None, Some(2)] => is_big || words.len() > numbers.len(),
        [Some(1), None] | [Some(1), None, None] | [Some(1), None, None, Some(3)] => is_big,
        [Some(1), None, Some(2), None] => is_big,
        _ => false,
    };
    counts_moves && text.trim_start().trim_start_matches('1').starts_with(char::is_whitespace)
}

/// Drops bare move numbers. As one might be a cell, a pair's number is accepted only before its first move.
fn without_numbers(words: Vec<&str>) -> Result<Vec<&str>, NotationError> {
    let mut moves = Vec::new();
    for word in words {
        let number = moves.len() + 1;
        match parse_digits(word) {
            None => moves.push(word),
            Some(label) if label == number || label.checked_mul(2) == Some(number + 1) => {}
            Some(_) => return Err(NotationError::Misnumbered { number, text: excerpt(word) }),
        }
    }
    Ok(moves)
}

/// `10,9 8,7` is four cell numbers here, and two columns and rows in other programs.
fn refuse_coordinates(text: &str, rules: Rules) -> Result<(), NotationError> {
    let from_zero = |number: &str| {
        parse_digits(number)
            .filter(|&number| number <= LONGEST_SIDE_ELSEWHERE)
            .map(|number| number as i32 - 1)
    };
    let place = |pair: &str| {
        let (column, row) = pair.split_once(',')?;
        Some(rules.cell(from_zero(column)?, from_zero(row)?))
    };
    let words = text.split(|c: char| c != ',' && (is_separator(c) || c == '_'));
    let pairs =
        words.map(|word| labelled(word).map_or(word, |(_, rest)| rest)).filter(|pair| !pair.is_empty());
    match pairs.map(place).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[Some(first), Some(second), ..]) if rules.cell_count() > MAX_NUMBERED_CELLS => {
            Err(NotationError::Ambiguous { first, second })
        }
        _ => Ok(()),
    }
}
