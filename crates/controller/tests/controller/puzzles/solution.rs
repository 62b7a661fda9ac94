//! Giving up, "Show the solution" and "Analyse".

use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::puzzles::{Next, PuzzleEvent, PuzzleNews, PuzzleState, PuzzleStatus, SolutionStep};
use tictactoe_controller::{Action, Event, Job, JobResult, Notice, Problem};
use tictactoe_engine::Reason;
use tictactoe_game::Mark;

use super::{MONDAY, WEDNESDAY};
use crate::support::{ANALYSE, HOME, Tab, cell};

fn steps(tab: &mut Tab) -> Vec<SolutionStep> {
    tab.choose(PuzzleEvent::ToggleSolution);
    let mut steps = Vec::new();
    loop {
        let PuzzleStatus::Solution(step) = tab.puzzle_status() else { panic!() };
        assert_eq!(tab.view().board.position.last_move(), Some(step.cell));
        steps.push(step);
        if tab.puzzle().state == (PuzzleState::Solution { has_previous: step.number > 1, has_next: false }) {
            return steps;
        }
        tab.choose(PuzzleEvent::NextMove);
    }
}

#[test]
fn giving_up_takes_two_presses_and_the_day_is_never_solved() {
    let mut tab = Tab::on(MONDAY);
    tab.choose(PuzzleEvent::GiveUp);
    assert_eq!(tab.puzzle().state, PuzzleState::GivingUp);
    tab.send(Event::Action(Action::Hint));
    tab.run();
    tab.choose(PuzzleEvent::GiveUp);
    assert_eq!(tab.puzzle().state, PuzzleState::GivingUp, "the first press had lapsed");
    tab.choose(PuzzleEvent::GiveUp);

    steps(&mut tab);
    let mut other_device = Tab::on(MONDAY);
    other_device.restore(&tab.backup());
    tab.reopen();
    for mut tab in [tab, other_device] {
        tab.play("c4");
        tab.run();
        assert_eq!((tab.puzzle().state, tab.plies(), tab.streak()), (PuzzleState::GivenUp, 8, 0));
        assert!(
            tab.daily().result.is_none() && tab.daily().calendar.days.iter().all(|day| day.solved.is_none())
        );
    }
}

#[test]
fn a_day_that_was_solved_elsewhere_stays_solved() {
    let (mut given_up, mut solved) = (Tab::on(MONDAY), Tab::on(MONDAY));
    given_up.give_up();
    solved.solve();
    let backups = [given_up.backup(), solved.backup()];
    solved.restore(&backups[0]);
    given_up.restore(&backups[1]);
    assert!(solved.is_solved() && given_up.is_solved());
}

#[test]
fn giving_up_today_ends_the_streak_at_once() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    tab.set_clock("2026-12-08", "12:00", 0);
    tab.choose(PuzzleEvent::Today);
    tab.give_up();
    assert_eq!((tab.streak(), tab.daily().calendar.task), (0, None));
    assert!(tab.daily().calendar.is_today_given_up);
    tab.set_clock("2026-12-09", "01:00", 0);
    tab.choose(PuzzleEvent::Today);
    assert_eq!((tab.streak(), tab.daily().offers_yesterday, tab.learn().best_streak), (0, false, 1));
}

#[test]
fn the_solution_names_each_move_and_draws_its_lines() {
    let mut tab = Tab::on(WEDNESDAY);
    tab.choose(PuzzleEvent::ToggleSolution);
    assert_eq!(tab.puzzle().state, PuzzleState::Open, "not before it has ended");
    tab.give_up();
    let named = Vec::from_iter(steps(&mut tab).into_iter().map(|step| (step.mark, step.reason.unwrap())));
    assert_eq!(
        named[2..],
        [(Mark::X, Reason::Forks), (Mark::O, Reason::BlocksOneOfTwo), (Mark::X, Reason::Wins)]
    );

    tab.choose(PuzzleEvent::PreviousMove);
    let blocked = tab.view().board.guidance.idea.unwrap();
    assert_eq!((blocked.mark, blocked.strokes.len(), blocked.stopped.len()), (Mark::X, 1, 1));
    tab.choose(PuzzleEvent::ToggleSolution);
    assert_eq!((tab.puzzle().state, tab.plies()), (PuzzleState::GivenUp, 8));
}

#[test]
fn a_solved_puzzle_shows_the_players_own_line_and_stays_solved() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    let (end, stored) = (tab.view().board.position, tab.stored("tictactoe.daily"));
    assert_eq!((steps(&mut tab).len(), &tab.view().board.position), (3, &end));
    tab.choose(PuzzleEvent::ToggleSolution);
    assert_eq!((tab.is_solved(), tab.stored("tictactoe.daily")), (true, stored));
}

#[test]
fn a_solution_that_does_not_come_can_be_asked_for_again() {
    let mut tab = Tab::on(MONDAY);
    tab.give_up();
    tab.send(Event::Puzzle(PuzzleEvent::ToggleSolution));
    let search = tab.run_until_search();
    tab.end(search, JobResult::Failed);
    assert_eq!(
        (tab.puzzle().state, tab.problem()),
        (PuzzleState::GivenUp, Some(Problem::Notice(Notice::NoSearchForPuzzle)))
    );
    assert_eq!(steps(&mut tab).len(), 3);
}

#[test]
fn a_hint_names_the_idea_even_after_a_reload() {
    let mut tab = Tab::on(MONDAY);
    (0..2).for_each(|_| {
        tab.send(Event::Action(Action::Hint));
        tab.run();
    });
    tab.reopen();
    assert!(matches!(tab.task().1, PuzzleNews::Hinted(_, Some(Reason::Forks))));
    assert_eq!((tab.view().board.guidance.idea.unwrap().strokes.len(), tab.cost()), (2, [0, 2]));
}

#[test]
fn analyse_opens_an_ended_puzzle_at_its_start_with_no_coach_beneath() {
    let mut tab = Tab::on(MONDAY);
    tab.solve();
    assert!(!tab.view().analysis.controls.can_coach);
    tab.send(Event::Analysis(ANALYSE));
    tab.run();
    assert_eq!((tab.plies(), tab.view().analysis.engine.unwrap().lines[0].first()), (8, "c4".parse().ok()));
    tab.play("b1");
    tab.send(Event::Analysis(AnalysisEvent::ReturnToPlay));
    assert_eq!((tab.is_solved(), tab.plies()), (true, 11));
}

#[test]
fn next_puzzle_follows_the_daily_with_practice_in_its_game() {
    let mut tab = Tab::on(MONDAY);
    tab.choose(PuzzleEvent::Next);
    assert!(tab.puzzle().daily.is_some(), "not before it has ended");
    tab.solve();
    assert_eq!(tab.puzzle().next, Some(Next::Puzzle));
    tab.choose(PuzzleEvent::Next);
    assert_eq!((&tab.address, tab.puzzle().rating), (&format!("{HOME}#practice=4x4k4"), Some(1000)));
}

#[test]
fn a_hint_is_sought_again_after_the_search_for_a_stored_one_has_failed() {
    let mut tab = Tab::on(MONDAY);
    tab.send(Event::Action(Action::Hint));
    tab.run();
    tab.reload();
    let search = tab.run_until(|job| matches!(job, Job::Search(_))).unwrap();
    tab.end(search, JobResult::Failed);
    tab.send(Event::Action(Action::Hint));
    tab.run();
    assert_eq!((tab.cost(), tab.view().board.guidance.advised), ([0, 2], Some(cell("c4"))));
}

#[test]
fn the_back_button_closes_the_analysis_and_then_the_solution_before_it_leaves() {
    let mut tab = Tab::on(MONDAY);
    tab.give_up();
    tab.choose(PuzzleEvent::ToggleSolution);
    tab.send(Event::Analysis(ANALYSE));
    tab.go_back();
    assert!(matches!(tab.puzzle().state, PuzzleState::Solution { .. }));
    tab.go_back();
    assert_eq!(tab.puzzle().state, PuzzleState::GivenUp);
    tab.go_back();
    assert_eq!(tab.view().puzzle, None);
}

#[test]
fn a_block_of_one_threat_stops_only_the_line_that_it_lies_on() {
    let mut tab = Tab::on("2026-12-27");
    tab.give_up();
    tab.choose(PuzzleEvent::ToggleSolution);
    let mut after = |moves| {
        (0..moves).for_each(|_| tab.choose(PuzzleEvent::NextMove));
        let idea = tab.view().board.guidance.idea.unwrap();
        [idea.stopped, idea.strokes]
    };
    let line = |from, to| vec![(cell(from), cell(to))];
    assert_eq!(after(5), [line("h7", "h11"), line("e7", "i11")], "a four-three");
    assert_eq!(after(2), [line("d6", "h10"), line("e7", "i11")], "an open four");
}
