//! The daily puzzle's words.

#![cfg(test)]

use tictactoe_controller::opened::OpenFault;
use tictactoe_controller::puzzles::{
    Introduction, PuzzleLinkFault, PuzzleNews, PuzzleResult, PuzzleStatus, StreakTask, Task,
};
use tictactoe_controller::{LinkFault, StatusMessage};
use tictactoe_engine::puzzle_verifier::Objective;
use tictactoe_game::{Mark, Rules};
use tictactoe_puzzles::{Attempt, Book, Cost, Day, FIRST_DAY, PUBLISHED, SEARCH_LIMIT};
use tictactoe_text::Words;

fn win_in(moves: u8) -> Task {
    Task { mark: Mark::X, objective: Objective::Win(moves), is_only: false }
}

#[test]
fn a_miss_says_what_comes_of_it() {
    let wednesday = Book::new(PUBLISHED).puzzle("2026-12-30".parse().unwrap()).unwrap();
    let wednesday = wednesday.to_string();
    for (line, cell, expected) in [
        ("2 3x3:a1,b2,c3,b1", "a2", "After a2, O plays b3 and wins."),
        ("1 3x3:a1,b1,b2,c1", "a2", "After a2, O plays c3, and a win would take too many moves."),
        ("1 3x3:a1,b1,c1,b2,a2,a3,b3,c2", "c3", "After c3, it is a tie."),
        (&wednesday, "e1", "After e1, O plays b2 and wins in 2."),
    ] {
        let (mut attempt, cell) = (Attempt::new(line.parse().unwrap()), cell.parse().unwrap());
        let miss = attempt
            .play(cell, attempt.challenge().unwrap().rule_on(cell, SEARCH_LIMIT).unwrap())
            .unwrap_err();
        let status =
            PuzzleStatus::Open { task: win_in(2), destination: None, news: PuzzleNews::Missed(miss) };
        assert_eq!(Words::english().status(&StatusMessage::Puzzle(status)).sentences[1].seen(), expected);
    }
}

#[test]
fn a_late_result_has_no_streak() {
    let (rules, cost, link) = (Rules::GOMOKU, Cost::new(0, 1), "#daily=2026-12-01".into());
    let result = PuzzleResult {
        day: FIRST_DAY,
        rules,
        wins_in: 4,
        cost,
        streak: None,
        task: None,
        is_late: true,
        link,
    };
    assert_eq!(
        Words::english().puzzle_result(&result),
        "Daily Tic-Tac-Toe, 2026-12-01\nGomoku 15×15: win in 4\nSolved! No misses, 1 hint.\n#daily=2026-12-01"
    );
    assert_eq!(
        Words::english().status(&StatusMessage::Puzzle(PuzzleStatus::DailySolved(result))).to_string(),
        "Solved! No misses, 1 hint. Past days add nothing to a streak."
    );
}

#[test]
fn a_past_day_says_beforehand_that_it_will_not_count() {
    let news =
        PuzzleNews::Start { introduction: Introduction::PastDay, idea: None, has_numbered_marks: false };
    let status = PuzzleStatus::Open { task: win_in(3), destination: None, news };
    assert_eq!(
        Words::english().status(&StatusMessage::Puzzle(status)).to_string(),
        "Past days add nothing to a streak. X to play and win in 3."
    );
}

#[test]
fn a_streak_that_waits_for_yesterday_says_until_when_and_is_shared_as_one_number() {
    let (rules, cost, link) = (Rules::GOMOKU, Cost::default(), String::new());
    let task = Some(StreakTask::Yesterday(Some(360)));
    let result = PuzzleResult {
        day: FIRST_DAY,
        rules,
        wins_in: 4,
        cost,
        streak: Some(10),
        task,
        is_late: false,
        link,
    };
    assert!(Words::english().puzzle_result(&result).contains("\n10-day streak.\n"));
    assert_eq!(
        Words::english().status(&StatusMessage::Puzzle(PuzzleStatus::DailySolved(result))).to_string(),
        "Solved! 10-day streak. Finish yesterday's puzzle by 6:00 to keep it."
    );
}

#[test]
fn a_bad_date_names_its_cause() {
    let cause = |date: &str| {
        Words::english().open_fault(&OpenFault::Link(LinkFault::Puzzle(PuzzleLinkFault::Date(
            date.parse::<Day>().unwrap_err(),
        ))))
    };
    assert_eq!(
        ["2027-14-01", "2027-04-31", "May"].map(cause),
        ["There is no month 14.", "That month has no day 31.", "A puzzle's date is written like 2027-01-15."]
    );
}
