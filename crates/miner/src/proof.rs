//! What makes a position a good puzzle. Mining and proving apply the same test.

use std::collections::HashMap;

use rayon::prelude::*;
use tictactoe_daily::{Attempt, Book, Day, Puzzle};
use tictactoe_engine::Budget;
use tictactoe_engine::puzzle_verifier::{Challenge, Ruling};
use tictactoe_game::{Cell, Side, Variant};

use crate::recipe::Recipe;
use crate::symmetry::CanonicalPosition;

/// Every search that a player waits for must finish within this.
const PLAYER_BUDGET: Budget<'static> = Budget::nodes(400_000);
/// For searches of every move at once, which no player waits for.
const OFFLINE_BUDGET: Budget<'static> = Budget::nodes(10_000_000);
const MAX_SOLUTIONS: usize = 2;
/// At least this many first moves must fail for each that works, or guessing would solve the puzzle.
const WRONG_FOR_EACH_RIGHT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("it is not the kind of puzzle that its weekday has")]
    WrongKind,
    #[error("there is no win within the count")]
    NoWin,
    #[error("there is a shorter win")]
    ShorterWin,
    #[error("too many first moves work")]
    TooManySolutions,
    #[error("Normal would solve it")]
    Obvious,
    #[error("it begins with a threat to win at once")]
    Forcing,
    #[error("idle threats by O make up part of the count")]
    Padded,
    #[error("a move takes too long to settle")]
    Unsettled,
    #[error("the engine contradicts itself")]
    Inconsistent,
}

/// How far each wrong move is followed up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Misses {
    /// It is shown not to win, which is all that a good puzzle needs.
    Settled,
    /// Its refutation is found as well, as in play.
    Refuted,
}

fn require(holds: Option<bool>, flaw: Flaw) -> Result<(), Flaw> {
    if holds.ok_or(Flaw::Unsettled)? { Ok(()) } else { Err(flaw) }
}

/// Checks that the puzzle is a good one, and returns how many moves were checked along its solutions. The
/// cheapest tests come first, as most positions fail one.
pub(crate) fn prove(puzzle: &Puzzle, misses: Misses) -> Result<usize, Flaw> {
    let (recipe, challenge, position) = (Recipe::of(puzzle.day), puzzle.challenge(), puzzle.game.position());
    let is_of_its_kind = (recipe.rules, recipe.wins_in) == (position.rules(), puzzle.wins_in);
    require(Some(is_of_its_kind && recipe.plies.contains(&position.plies())), Flaw::WrongKind)?;
    let shorter = Challenge::new(puzzle.game.clone(), puzzle.wins_in - 1);
    require(shorter.can_be_met(PLAYER_BUDGET).map(|wins| !wins), Flaw::ShorterWin)?;
    require(challenge.can_be_met(PLAYER_BUDGET), Flaw::NoWin)?;
    for cell in challenge.obvious_moves().into_iter().filter(|_| !recipe.may_be_obvious) {
        require(challenge.is_met_by(cell, PLAYER_BUDGET).map(|wins| !wins), Flaw::Obvious)?;
    }
    let solutions = challenge.solutions(MAX_SOLUTIONS + 1, OFFLINE_BUDGET).ok_or(Flaw::Unsettled)?;
    let most = MAX_SOLUTIONS.min(position.legal_moves().count() / (1 + WRONG_FOR_EACH_RIGHT));
    require(Some(solutions.len() <= most), Flaw::TooManySolutions)?;
    let forces = |&cell: &Cell| {
        let mut next = position.clone();
        next.play(cell).is_ok() && next.threats(Side::First).next().is_some()
    };
    require(Some(recipe.may_force || !solutions.iter().any(forces)), Flaw::Forcing)?;
    walk(&Attempt::new(puzzle.clone()), misses)
}

/// Checks every legal move, each by a search of its own as in play, and recurses into those that win in time.
fn walk(attempt: &Attempt, misses: Misses) -> Result<usize, Flaw> {
    if attempt.is_solved() {
        return Ok(0);
    }
    let (challenge, position) = (attempt.challenge(), attempt.game().position());
    let may_block = match position.rules().variant() {
        Variant::Standard | Variant::Misere | Variant::Exact | Variant::Renju => false,
        // Answering a threat on the way is part of the win.
        Variant::Ultimate | Variant::Vanishing => !attempt.moves().is_empty(),
    };
    let must_block = position.threats(Side::Second).next().is_some();
    require(Some(!must_block || may_block || attempt.moves_left() == 1), Flaw::Padded)?;
    let hint = challenge.solutions(1, PLAYER_BUDGET).ok_or(Flaw::Unsettled)?;
    require(Some(!hint.is_empty()), Flaw::Inconsistent)?;

    let mut settled = 0;
    for cell in hint.iter().copied().chain(position.legal_moves().filter(|cell| !hint.contains(cell))) {
        settled += 1;
        if challenge.is_met_by(cell, PLAYER_BUDGET).ok_or(Flaw::Unsettled)? {
            let (ruling, mut next) =
                (challenge.rule_on(cell, PLAYER_BUDGET).ok_or(Flaw::Unsettled)?, attempt.clone());
            let is_on_time = (ruling == Ruling::Wins) == (attempt.moves_left() == 1);
            require(Some(is_on_time && next.play(cell, ruling).is_ok()), Flaw::Inconsistent)?;
            settled += walk(&next, misses)?;
        } else if misses == Misses::Refuted {
            let ruling = challenge.rule_on(cell, OFFLINE_BUDGET).ok_or(Flaw::Unsettled)?;
            let miss = attempt.clone().play(cell, ruling).err();
            let mut next = position.clone();
            let is_tie = next.play(cell).is_ok() && next.to_move().is_none();
            require(Some(miss.is_some_and(|miss| miss.reply.is_some() || is_tie)), Flaw::Inconsistent)?;
        }
    }
    Ok(settled)
}

/// Proves the puzzles of `days`, and returns how many moves were checked in all.
pub(crate) fn prove_days(book: Book<'_>, days: &[Day], misses: Misses) -> Result<usize, String> {
    let puzzles = days.iter().map(|&day| book.puzzle(day).map_err(|error| format!("{day}: {error}")));
    let puzzles: Vec<Puzzle> = puzzles.collect::<Result<_, _>>()?;
    no_repeats(&puzzles)?;
    puzzles
        .par_iter()
        .map(|puzzle| prove(puzzle, misses).map_err(|flaw| format!("{}: {flaw}", puzzle.day)))
        .sum()
}

pub(crate) fn no_repeats(puzzles: &[Puzzle]) -> Result<(), String> {
    let mut seen = HashMap::new();
    for puzzle in puzzles {
        if let Some(earlier) = seen.insert(CanonicalPosition::of(&puzzle.game.position()), puzzle.day) {
            return Err(format!("{}: it repeats {earlier}", puzzle.day));
        }
    }
    Ok(())
}
