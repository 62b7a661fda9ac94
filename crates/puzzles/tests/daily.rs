//! Dates, the book, and hints.

#![cfg(test)]

use tictactoe_game::Cell;
use tictactoe_puzzles::{
    Area, Attempt, Book, Cost, Day, DayError, FIRST_DAY, PUBLISHED, Puzzle, SEARCH_LIMIT,
};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn puzzle(day: Day) -> Puzzle {
    Book::new(PUBLISHED).puzzle(day).unwrap()
}

fn contains(Area { first, last, .. }: Area, cell: Cell) -> bool {
    (first.column()..=last.column()).contains(&cell.column())
        && (first.row()..=last.row()).contains(&cell.row())
}

#[test]
fn a_date_is_read_as_people_write_it() {
    for text in ["2027-01-05", " 2027-1-5\r\n", "2027/01/05", "2027.1.5", "2027–01–05"] {
        assert_eq!(day(text).to_string(), "2027-01-05");
    }
    assert_eq!((day("2026-12-01"), FIRST_DAY.weekday()), (FIRST_DAY, 1));
    assert_eq!(day("2028-02-10").month_end(), day("2028-02-29"));
}

#[test]
fn a_bad_date_is_refused_with_its_cause() {
    for text in
        ["", "today", "05-01-2027", "27-01-05", "2027-01", "2027-01-05-1", "99999-01-01", "2027-1-999"]
    {
        assert_eq!(text.parse::<Day>(), Err(DayError::Unreadable), "{text}");
    }
    assert_eq!("2027-13-01".parse::<Day>(), Err(DayError::NoSuchMonth(13)));
    assert_eq!("2027-02-29".parse::<Day>(), Err(DayError::NoSuchDay(29)));
}

#[test]
fn the_book_covers_three_years_and_any_other_date_has_a_puzzle_of_its_weekday() {
    assert!(FIRST_DAY.after(Book::DAYS) >= day("2029-12-01"));
    assert_eq!(puzzle(FIRST_DAY.after(Book::DAYS)).game(), puzzle(FIRST_DAY).game());
    for date in ["1000-01-01", "1969-12-31", "2026-11-30", "2031-06-15", "9999-12-31"].map(day) {
        let (outside, inside) = (puzzle(date), puzzle(FIRST_DAY.after(i32::from(date.weekday()) + 6)));
        assert_eq!((outside.game().rules(), outside.wins_in()), (inside.game().rules(), inside.wins_in()));
    }
}

#[test]
fn a_weekday_always_has_the_game_that_the_calendar_shows() {
    for day in (0..Book::DAYS).step_by(5).map(|index| FIRST_DAY.after(index)) {
        assert_eq!(puzzle(day).game().rules(), Book::game_on(day).rules());
    }
}

#[test]
fn a_book_that_was_cut_short_or_replaced_is_not_read() {
    for text in [&PUBLISHED[..PUBLISHED.len() - 4], "", "<!doctype html>\n"] {
        assert!(Book::new(text).puzzle(FIRST_DAY).is_err());
    }
    assert_eq!(Book::new(&PUBLISHED.replace('\n', "\r\n")).puzzle(FIRST_DAY), Ok(puzzle(FIRST_DAY)));
}

#[test]
fn hints_narrow_a_first_move_down_in_two_steps() {
    for puzzle in (0..28).map(|index| puzzle(FIRST_DAY.after(index))) {
        let (mut attempt, position) = (Attempt::new(puzzle.clone()), puzzle.game().position());
        let answer = attempt.challenge().unwrap().solutions(1, SEARCH_LIMIT).unwrap()[0];
        let area = attempt.hint(answer);
        let choices = position.legal_moves().filter(|&cell| contains(area, cell)).count();
        assert!(
            contains(area, answer) && (2..position.legal_moves().count()).contains(&choices),
            "{puzzle:?}"
        );
        assert_eq!(
            [attempt.hint(answer), attempt.hint(answer)].map(|area| area.only_cell()),
            [Some(answer); 2]
        );
        assert_eq!(attempt.cost(), Cost::new(0, 2));
    }
}

#[test]
fn moves_that_no_attempt_could_have_made_are_not_resumed() {
    let cost = Cost::new(2, 1);
    for moves in ["a1", "b2", "b2 b2", "z9"] {
        let moves = Vec::from_iter(moves.split(' ').filter_map(|cell| cell.parse().ok()));
        let attempt = Attempt::resume(puzzle(day("2026-12-07")), &moves, cost, None);
        assert_eq!((attempt.moves(), attempt.cost()), (&[][..], cost));
    }
}
