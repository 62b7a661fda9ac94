use std::time::Duration;

use tictactoe_controller::puzzles::{Introduction, PuzzleEvent, PuzzleNews, Solved, StreakTask};

use super::{MONDAY, clock, day};
use crate::support::Tab;

/// Solves the puzzle that "Daily" opens when the clock shows this.
fn solve_at(tab: &mut Tab, date: &str, time: &str, hours_east: i16) {
    tab.set_clock(date, time, hours_east);
    tab.choose(PuzzleEvent::Today);
    assert_eq!(tab.daily().day, day(date));
    tab.solve();
}

fn solved(tab: &Tab, of_month: usize) -> Option<Solved> {
    tab.daily().calendar.days[of_month - 1].solved
}

#[test]
fn the_date_is_the_devices_and_has_one_puzzle_in_every_zone() {
    let mut tab = Tab::on(MONDAY);
    let puzzle = tab.view().board.position;
    for (time, hours_east) in [("00:00", 14), ("23:59", -12)] {
        tab.set_clock(MONDAY, time, hours_east);
        tab.choose(PuzzleEvent::Today);
        assert_eq!((tab.daily().day, &tab.view().board.position), (day(MONDAY), &puzzle));
    }
}

#[test]
fn a_streak_grows_by_the_day_and_lasts_until_one_is_left_out() {
    let mut tab = Tab::on(MONDAY);
    solve_at(&mut tab, MONDAY, "00:01", 0);
    solve_at(&mut tab, "2026-12-08", "23:59", 0);
    tab.set_clock("2026-12-09", "23:59", 0);
    assert_eq!((tab.streak(), tab.daily().offers_today), (2, true));
    tab.set_clock("2026-12-10", "00:00", 0);
    assert_eq!((tab.streak(), tab.daily().result.unwrap().streak), (0, None));
}

#[test]
fn a_past_day_can_be_played_but_mends_nothing() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    // It was looked at on its day, and left.
    tab.set_clock("2026-12-08", "09:00", 0);
    tab.choose(PuzzleEvent::Today);
    solve_at(&mut tab, "2026-12-09", "09:00", 0);
    for date in ["2026-12-08", "2026-12-01"] {
        tab.choose(PuzzleEvent::OpenDay(day(date)));
        tab.solve();
        assert_eq!((tab.streak(), tab.daily().result.unwrap().streak), (1, None));
    }
    assert_eq!(
        [1, 2, 7, 8].map(|of_month| solved(&tab, of_month)),
        [Some(Solved::Late), None, Some(Solved::InTime), Some(Solved::Late)]
    );
}

#[test]
fn midnight_in_mid_puzzle_changes_neither_the_puzzle_nor_the_streak() {
    for (begun, time, reloads) in
        [("23:58", "00:02", false), ("12:00", "00:02", true), ("23:58", "23:59", true)]
    {
        let mut tab = Tab::on(MONDAY);
        tab.solve();
        tab.set_clock("2026-12-08", begun, 0);
        tab.choose(PuzzleEvent::Today);
        tab.advance();
        tab.set_clock("2026-12-09", time, 0);
        if reloads {
            tab.reopen();
        }
        assert_eq!((tab.daily().day, tab.task().0, tab.streak()), (day("2026-12-08"), 2, 1));
        tab.solve();
        assert_eq!(tab.streak(), 2);
        solve_at(&mut tab, "2026-12-09", time, 0);
        assert_eq!(tab.streak(), 3);
    }
}

#[test]
fn a_puzzle_that_was_only_looked_at_counts_until_dawn_and_one_that_was_begun_for_a_day() {
    for (is_begun, date, time, expected) in [
        (false, "2026-12-08", "05:59", Solved::InTime),
        (false, "2026-12-08", "06:00", Solved::Late),
        (true, "2026-12-09", "00:00", Solved::Late),
    ] {
        let mut tab = Tab::on(MONDAY);
        if is_begun {
            tab.advance();
        }
        tab.set_clock(date, time, 0);
        tab.solve();
        assert_eq!(solved(&tab, 7), Some(expected));
    }
}

#[test]
fn while_yesterday_is_unfinished_there_is_one_streak_and_it_says_until_when_it_waits() {
    for (is_begun, until) in [(true, None), (false, Some(6 * 60))] {
        let mut tab = Tab::on("2026-12-01");
        tab.solve();
        assert_eq!(tab.daily().calendar.task, Some(StreakTask::Tomorrow));
        solve_at(&mut tab, "2026-12-02", "12:00", 0);
        tab.set_clock("2026-12-03", "23:00", 0);
        tab.choose(PuzzleEvent::Today);
        assert_eq!(tab.daily().calendar.task, Some(StreakTask::Today));
        if is_begun {
            tab.advance();
        }
        solve_at(&mut tab, "2026-12-04", "05:00", 0);
        let (daily, task) = (tab.daily(), Some(StreakTask::Yesterday(until)));
        let result = daily.result.unwrap();
        assert_eq!((result.streak, daily.calendar.streak, result.task), (Some(2), 2, task));
        assert!(daily.offers_yesterday);
        tab.choose(PuzzleEvent::Yesterday);
        assert_eq!(tab.daily().calendar.task, task);
        tab.solve();
        assert_eq!((tab.daily().result.unwrap().streak, tab.daily().offers_today), (Some(4), false));
    }
}

#[test]
fn a_past_day_says_before_the_first_move_that_it_will_not_count() {
    let is_late =
        |tab: &Tab| matches!(tab.task().1, PuzzleNews::Start { introduction: Introduction::PastDay, .. });
    let mut tab = Tab::on(MONDAY);
    let mut said = vec![is_late(&tab)];
    for time in ["05:59", "06:00"] {
        tab.set_clock("2026-12-08", time, 0);
        said.push(is_late(&tab));
    }
    tab.choose(PuzzleEvent::OpenDay(day("2026-12-01")));
    assert_eq!((said, is_late(&tab)), (vec![false, false, true], true));
}

#[test]
fn a_puzzle_that_is_left_in_view_past_midnight_offers_todays_by_itself() {
    let mut tab = Tab::on(MONDAY);
    for (date, time, is_offered) in [(MONDAY, "23:59", false), ("2026-12-08", "00:00", true)] {
        tab.storage.clock = clock(date, time, 0);
        tab.ring(Duration::from_secs(60));
        assert_eq!(
            (tab.daily().offers_today, tab.daily().calendar.days[7].is_today),
            (is_offered, is_offered)
        );
    }
}

#[test]
fn days_of_23_and_25_hours_are_days_like_any_other() {
    // New York's clocks go forward on 14 March 2027 and back on 7 November.
    for days in [
        [("2027-03-14", "00:10", -5), ("2027-03-15", "23:50", -4), ("2027-03-16", "00:05", -4)],
        [("2027-11-07", "00:10", -4), ("2027-11-08", "23:50", -5), ("2027-11-09", "00:05", -5)],
    ] {
        let mut tab = Tab::on(MONDAY);
        days.into_iter().for_each(|(date, time, zone)| solve_at(&mut tab, date, time, zone));
        assert_eq!(tab.streak(), 3);
    }
    let mut tab = Tab::on(MONDAY);
    solve_at(&mut tab, "2027-03-13", "12:00", -5);
    solve_at(&mut tab, "2027-03-15", "12:00", -4);
    assert_eq!(tab.streak(), 1, "daylight saving excuses no day");
}

#[test]
fn a_day_that_a_flight_takes_away_is_no_gap() {
    let mut tab = Tab::on(MONDAY);
    solve_at(&mut tab, MONDAY, "21:00", -8);
    tab.set_clock("2026-12-09", "07:00", 11);
    assert_eq!(tab.streak(), 1);
    solve_at(&mut tab, "2026-12-09", "07:00", 11);
    assert_eq!(tab.streak(), 2);

    // The flight home has the same date twice, and lands on the day before.
    tab.set_clock("2026-12-08", "23:00", -8);
    assert_eq!(tab.streak(), 2);
    solve_at(&mut tab, "2026-12-09", "08:00", -8);
    solve_at(&mut tab, "2026-12-10", "08:00", -8);
    assert_eq!(tab.streak(), 3);
}

#[test]
fn a_puzzle_begun_before_a_flight_counts_after_it() {
    let mut tab = Tab::on("2026-12-01");
    tab.set_clock(MONDAY, "21:00", -8);
    tab.choose(PuzzleEvent::Today);
    tab.advance();
    tab.set_clock("2026-12-09", "07:00", 11);
    tab.solve();
    solve_at(&mut tab, "2026-12-09", "08:00", 11);
    assert_eq!(tab.streak(), 2);
}

#[test]
fn a_clock_that_is_wrong_for_a_while_loses_nothing() {
    for wrong in ["2026-12-05", "2001-01-01", "1970-01-02", "2030-05-05"] {
        let mut tab = Tab::on(MONDAY);
        tab.solve();
        solve_at(&mut tab, "2026-12-08", "12:00", 0);
        tab.set_clock(wrong, "12:00", 0);
        tab.reopen();
        assert!(tab.is_solved() && (tab.streak() == 2 || wrong > MONDAY), "{wrong}");
        tab.choose(PuzzleEvent::Today);
        solve_at(&mut tab, "2026-12-09", "12:00", 0);
        assert_eq!(tab.streak(), 3, "{wrong}");
    }
}

#[test]
fn tomorrows_puzzle_counts_when_a_friend_has_sent_it() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    assert!(!tab.daily().calendar.days[7].is_offered);
    tab.visit("#daily=2026-12-08");
    tab.solve();
    assert_eq!(tab.streak(), 2);
    solve_at(&mut tab, "2026-12-09", "12:00", 0);
    assert_eq!(tab.streak(), 3);
}

#[test]
fn the_calendar_turns_from_the_first_month_to_this_one() {
    let mut tab = Tab::on("2027-02-01");
    let mut turn = |event: PuzzleEvent| {
        tab.choose(event);
        let calendar = tab.daily().calendar;
        (calendar.month.to_string(), calendar.days.len(), calendar.has_earlier, calendar.has_later)
    };
    assert_eq!(turn(PuzzleEvent::LaterMonth), ("2027-02-01".into(), 28, true, false));
    assert_eq!(turn(PuzzleEvent::EarlierMonth), ("2027-01-01".into(), 31, true, true));
    turn(PuzzleEvent::EarlierMonth);
    assert_eq!(turn(PuzzleEvent::EarlierMonth), ("2026-12-01".into(), 31, false, true));
}
