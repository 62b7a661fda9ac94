use tictactoe_board::Pick;
use tictactoe_controller::ScreenKind;
use tictactoe_controller::analysis::{AnalysisEvent, Step};
use tictactoe_controller::live::LiveEvent;
use tictactoe_controller::puzzles::{PuzzleEvent, PuzzleNews, PuzzleState};
use tictactoe_controller::{Action, Ending, Event, Job, JobResult, Notice, Problem};
use tictactoe_engine::Reason;
use tictactoe_game::Seat;
use tictactoe_puzzles::Verdict;

use super::{MONDAY, WEDNESDAY, clock, day};
use crate::support::{ANALYSE, HOME, REVIEW, Tab, cell};

#[test]
fn the_puzzle_lies_over_the_players_own_game_and_loads_only_when_asked_for() {
    let mut tab = Tab::playing("3x3k3:a1,b2");
    tab.storage.clock = clock(MONDAY, "09:00", 0);
    let own = tab.stored("tictactoe");
    assert!(tab.work().is_empty());
    tab.send(Event::Puzzle(PuzzleEvent::Today));
    assert_eq!(tab.work(), [&Job::Download("puzzles-v1.txt")]);
    tab.play("c3");
    tab.run();
    assert_eq!((tab.plies(), tab.task().0, &tab.address), (8, 2, &format!("{HOME}#daily={MONDAY}")));

    tab.solve();
    tab.send(Event::BackToOwnGame);
    assert_eq!((tab.plies(), tab.stored("tictactoe"), tab.address.as_str()), (2, own, HOME));
    assert!(tab.recent().games.is_empty());
    tab.send(Event::Puzzle(PuzzleEvent::Today));
    assert!(
        tab.work().is_empty()
            && tab.is_solved()
            && tab.view().ending.and_then(|ending| ending.celebrated).is_none()
    );
}

#[test]
fn a_right_move_is_defended_and_the_last_ends_as_a_win_does() {
    let mut tab = Tab::on(MONDAY);
    tab.play("c4");
    assert!(tab.view().cards[Seat::Right].is_to_move());
    tab.run();
    assert!(matches!(tab.task(), (1, PuzzleNews::Defended(_, Some(Reason::Forks)))));
    tab.play(if tab.view().board.is_playable(cell("a4")) { "a4" } else { "c3" });
    assert_eq!(
        tab.view().ending.map(|view| (view.ending, view.is_fresh)),
        Some((Ending::Win(Seat::Left), true))
    );
    assert_eq!((tab.cost(), tab.daily().result.unwrap().streak), ([0, 0], Some(1)));
    for event in [
        Event::Action(Action::Undo),
        Event::Action(Action::Restart),
        Event::Action(Action::PlayAgain),
        Event::Action(Action::Move(Pick::exact(cell("c4")))),
    ] {
        tab.send(event);
        assert!(tab.is_solved() && tab.problem().is_none());
    }
}

#[test]
fn a_wrong_move_is_refuted_taken_back_and_counted_once() {
    let mut tab = Tab::on(MONDAY);
    tab.play("b1");
    let refutation_ends = tab.run_until(|job| matches!(job, Job::Pause(time) if time.as_secs() > 1)).unwrap();
    let (2, PuzzleNews::Missed(miss)) = tab.task() else { panic!() };
    let drawn = Vec::from_iter(tab.view().board.guidance.pv.iter().map(|step| step.cell));
    assert_eq!((drawn, miss.verdict), (vec![cell("b1"), miss.reply.unwrap()], Verdict::NoWin));
    tab.play("b1");
    assert_eq!((tab.plies(), tab.cost()), (8, [1, 0]));

    tab.finish(refutation_ends);
    assert!(tab.view().board.guidance.pv.is_empty());
    assert_eq!(tab.task(), (2, PuzzleNews::Missed(miss)));
}

#[test]
fn undo_stops_at_the_start_and_refunds_nothing() {
    let mut tab = Tab::on(WEDNESDAY);
    let start = tab.view().board.position;
    assert!(!tab.view().controls.can_undo);
    tab.advance();
    tab.advance();
    let mut restarted = tab.twin();
    restarted.send(Event::Action(Action::Restart));
    (0..3).for_each(|_| tab.send(Event::Action(Action::Undo)));
    for tab in [tab, restarted] {
        assert_eq!((&tab.view().board.position, tab.cost(), tab.task().0), (&start, [0, 4], 3));
        assert!(!tab.view().controls.can_undo && !tab.view().controls.can_redo);
    }
}

#[test]
fn a_hint_gives_the_area_and_then_the_cell() {
    let mut tab = Tab::on(MONDAY);
    let mut hint = || {
        tab.send(Event::Action(Action::Hint));
        tab.run();
        let guidance = tab.view().board.guidance;
        (guidance.advised_area.is_some(), guidance.advised, tab.cost()[1])
    };
    let answer = Some(cell("c4"));
    assert_eq!([hint(), hint(), hint()], [(true, None, 1), (false, answer, 2), (false, answer, 2)]);
}

#[test]
fn nothing_else_gives_the_answer_away() {
    let mut tab = Tab::with("3x3k3:", serde_json::json!({ "coach": true }));
    tab.storage.clock = clock(MONDAY, "09:00", 0);
    tab.choose(PuzzleEvent::Today);
    let study = [REVIEW, AnalysisEvent::ToggleMoves, AnalysisEvent::Step(Step::Previous), ANALYSE]
        .map(Event::Analysis);
    let others = [
        Event::Analysis(AnalysisEvent::Why),
        Event::Action(Action::Hint),
        Event::Analysis(AnalysisEvent::PlayFromHere),
        Event::Live(LiveEvent::Invite),
    ];
    for event in [Event::Analysis(AnalysisEvent::SetCoach(true)), Event::Analysis(AnalysisEvent::Why)]
        .into_iter()
        .chain(study)
        .chain(others)
    {
        tab.send(event);
        assert!(
            tab.work().is_empty()
                && tab.view().analysis.coach.is_none()
                && tab.view().screen.kind
                    == ScreenKind::Puzzle(tictactoe_controller::puzzles::PuzzleKind::Daily)
        );
    }
    assert!(!tab.view().analysis.controls.has_coach && !tab.view().analysis.controls.can_coach);
}

#[test]
fn a_search_that_cannot_run_costs_nothing() {
    let mut tab = Tab::on(MONDAY);
    for ask in [|tab: &mut Tab| tab.play("c4"), |tab: &mut Tab| tab.send(Event::Action(Action::Hint))] {
        ask(&mut tab);
        let search = tab.run_until_search();
        tab.end(search, JobResult::Failed);
        assert_eq!((tab.plies(), tab.cost()), (8, [0, 0]));
        assert_eq!(tab.problem(), Some(Problem::Notice(Notice::NoSearchForPuzzle)));
    }
    tab.solve();
    assert_eq!(tab.problem(), None);
}

#[test]
fn a_book_that_does_not_come_can_be_asked_for_again() {
    let mut tab = Tab::on(MONDAY);
    tab.reload();
    for result in [JobResult::Failed, JobResult::Loaded("<html>".into())] {
        let download = tab.run_until(|job| *job == Job::Download("puzzles-v1.txt")).unwrap();
        tab.end(download, result);
        assert!(tab.puzzle().state == PuzzleState::LoadFailed && tab.work().is_empty());
        tab.send(Event::Puzzle(PuzzleEvent::LoadAgain));
    }
    tab.run();
    assert_eq!((tab.daily().day, tab.task().0), (day(MONDAY), 2));
}

#[test]
fn vanishing_marks_are_numbered_as_their_order_was_not_seen() {
    let board = Tab::on("2026-12-01").view().board;
    let places = ["b2", "a2", "a1", "c3", "c1", "b1", "b3"].map(|name| board.cell(cell(name)).place_in_queue);
    assert_eq!(places, [Some(1), Some(1), Some(2), Some(2), Some(3), Some(3), None]);
    assert!(
        Tab::playing("vanishing:a1,b2").view().board.cells().iter().all(|cell| cell.place_in_queue.is_none())
    );
}
