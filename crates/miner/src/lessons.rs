//! Proves the lessons.

use rayon::prelude::*;
use tictactoe_engine::Idea;
use tictactoe_engine::puzzle_verifier::Ruling;
use tictactoe_puzzles::{Exercise, Lesson, SEARCH_LIMIT};

use crate::flaw::{Flaw, require, require_exact_count, require_sound_defence};
use crate::practice::ideas_of;

/// Returns how many exercises there are.
pub(crate) fn prove_all() -> Result<usize, String> {
    let lessons = Lesson::all();
    let exercises = Vec::from_iter(
        lessons.iter().flat_map(|lesson| (0..lesson.length()).map(move |index| (lesson, index))),
    );
    let check = |&(lesson, index): &(&Lesson, usize)| {
        let name = format!("the lesson {}, exercise {}", lesson.key, index + 1);
        let exercise = lesson.exercise(index).map_err(|_| format!("{name}: its line cannot be read"))?;
        prove(&exercise, lesson.idea).map_err(|flaw| format!("{name}: {flaw}"))
    };
    let faults: Vec<String> = exercises.par_iter().filter_map(|exercise| check(exercise).err()).collect();
    if faults.is_empty() { Ok(exercises.len()) } else { Err(faults.join("\n")) }
}

/// Every first move is ruled on. Some must be right and some wrong, and whichever right one is played, the solution
/// must have the lesson's idea.
fn prove(Exercise { puzzle, shown }: &Exercise, idea: Option<Idea>) -> Result<(), Flaw> {
    let challenge = puzzle.challenge();
    require_exact_count(puzzle)?;
    let solutions = challenge.solutions(usize::MAX, SEARCH_LIMIT).ok_or(Flaw::Unsettled)?;
    require(Some(!solutions.is_empty()), Flaw::NoDefence)?;
    require(Some(solutions.len() < puzzle.game().position().legal_moves().count()), Flaw::TooManySolutions)?;
    require(Some(shown.is_none_or(|cell| solutions.contains(&cell))), Flaw::WrongMoveShown)?;
    for cell in solutions {
        if puzzle.wins_in().is_none() {
            require_sound_defence(puzzle, cell)?;
        }
        let played = match challenge.rule_on(cell, SEARCH_LIMIT).ok_or(Flaw::Unsettled)? {
            Ruling::Defended(reply) => vec![cell, reply],
            Ruling::Wins | Ruling::Holds => vec![cell],
            Ruling::Refuted { .. } => return Err(Flaw::Inconsistent),
        };
        let ideas = ideas_of(&challenge.explain(&played, SEARCH_LIMIT).ok_or(Flaw::Unsettled)?);
        require(Some(idea.is_none_or(|idea| ideas.contains(&idea))), Flaw::WrongIdeas)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_every_lesson_is_proved() {
        assert_eq!(prove_all(), Ok(Lesson::all().iter().map(Lesson::length).sum()));
    }

    #[test]
    fn an_exercise_that_does_not_teach_its_idea_is_refused() {
        let check = |line: &str, shown: Option<&str>, idea| {
            prove(
                &Exercise { puzzle: line.parse().unwrap(), shown: shown.map(|cell| cell.parse().unwrap()) },
                idea,
            )
        };
        assert_eq!(check("2 3x3:a1,b1,b2,c3", Some("a3"), Some(Idea::Fork)), Ok(()));
        assert_eq!(check("2 3x3:a1,b1,b2,c3", Some("c1"), None), Err(Flaw::WrongMoveShown));
        assert_eq!(check("2 3x3:a1,b1,b2,c3", None, Some(Idea::Block)), Err(Flaw::WrongIdeas));
        assert_eq!(check("defend 3x3:a1,b1,b2,c3", None, None), Err(Flaw::NoNeedToDefend));
        assert_eq!(check("defend 3x3:a1,b1,b2", None, None), Err(Flaw::NoDefence));
        assert_eq!(check("tie 3x3:", None, None), Err(Flaw::TooManySolutions));
    }
}
