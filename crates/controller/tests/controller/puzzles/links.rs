use tictactoe_controller::opened::OpenFormEvent;
use tictactoe_controller::puzzles::{PuzzleEvent, PuzzleLinkFault, PuzzleStatus};
use tictactoe_controller::{
    Action, DialogEvent, DialogKind, Event, Job, JobResult, LinkFault, Notice, Problem, StatusMessage,
};
use tictactoe_puzzles::DayError;

use super::{MONDAY, day};
use crate::support::{HOME, Tab};

#[test]
fn a_link_opens_its_day_whatever_a_chat_has_added() {
    let mut tab = Tab::on(MONDAY);
    for fragment in
        ["#daily=2026-12-08", "#Daily=2026-12-8.", "#daily%3D2026-12-08)", "#daily=2026-12-08&utm=1"]
    {
        tab.visit(fragment);
        assert_eq!(tab.daily().day, day("2026-12-08"), "{fragment}");
    }
    let result = format!("Daily Tic-Tac-Toe, 2026-12-02\r\nSolved!\r\n{HOME}#daily=2026-12-02\r\n");
    tab.fill_in(
        DialogKind::OpenGame,
        [DialogEvent::OpenGame(OpenFormEvent::Typed(result)), DialogEvent::OpenGame(OpenFormEvent::Submit)],
    );
    assert_eq!(tab.daily().day, day("2026-12-02"));
}

#[test]
fn a_later_or_impossible_date_says_why_and_stays_in_the_address() {
    let mut tab = Tab::on(MONDAY);
    for (date, fault) in [
        ("2026-12-09", LinkFault::Puzzle(PuzzleLinkFault::NotOutYet(day("2026-12-09")))),
        ("2026-02-30", LinkFault::Puzzle(PuzzleLinkFault::Date(DayError::NoSuchDay(30)))),
        ("soon", LinkFault::Puzzle(PuzzleLinkFault::Date(DayError::Unreadable))),
    ] {
        tab.visit(&format!("#daily={date}"));
        tab.reload();
        assert_eq!((tab.view().puzzle, tab.problem()), (None, Some(Problem::Notice(Notice::BadLink(fault)))));
        assert!(tab.address.ends_with(date));
    }
    tab.choose(PuzzleEvent::Today);
    assert_eq!((tab.daily().day, tab.problem()), (day(MONDAY), None));
}

#[test]
fn share_passes_on_the_day_and_none_of_the_moves() {
    let mut tab = Tab::on(MONDAY);
    tab.advance();
    tab.send(Event::Puzzle(PuzzleEvent::ShareResult("too soon".into())));
    assert!(tab.work().is_empty());
    tab.send(Event::Action(Action::Share));
    assert_eq!(tab.work(), [&Job::Copy(format!("{HOME}#daily={MONDAY}"))]);
    tab.run();
    assert_eq!(tab.view().status, StatusMessage::Puzzle(PuzzleStatus::Copied));
}

#[test]
fn a_result_goes_to_the_share_sheet_or_the_clipboard_or_is_shown() {
    for (has_share_sheet, job) in [(true, Job::ShareText as fn(String) -> Job), (false, Job::Copy)] {
        let mut tab = Tab::on(MONDAY);
        tab.storage.has_share_sheet = has_share_sheet;
        tab.reopen();
        tab.solve();
        tab.send(Event::Puzzle(PuzzleEvent::ShareResult("one\ntwo".into())));
        let sending = tab.run_until(|other| *other == job("one\ntwo".into())).unwrap();
        tab.end(sending, JobResult::Failed);
        assert_eq!(tab.view().controls.link.as_deref(), Some("one two"));
    }
}
