use tictactoe_controller::puzzles::{
    Introduction, PuzzleEvent, PuzzleNews, PuzzleState, PuzzleStatus, Success,
};
use tictactoe_controller::{Action, Event, Job, JobResult, StatusMessage};
use tictactoe_engine::Idea;
use tictactoe_engine::puzzle_verifier::Objective;
use tictactoe_game::{Mark, Rules};
use tictactoe_puzzles::PuzzleGame;
use tictactoe_puzzles::practice::Theme;

use super::MONDAY;
use crate::support::{HOME, Tab};

fn practising(theme: Option<Theme>) -> Tab {
    let mut tab = Tab::on(MONDAY);
    tab.choose(PuzzleEvent::Practise(PuzzleGame::FourByFour, theme));
    tab
}

fn introduction(tab: &Tab) -> Option<Introduction> {
    match tab.puzzle_status() {
        PuzzleStatus::Open { news: PuzzleNews::Start { introduction, .. }, .. } => Some(introduction),
        _ => None,
    }
}

fn is_repeat(tab: &Tab) -> bool {
    introduction(tab) == Some(Introduction::Repeat)
}

#[test]
fn clean_solves_raise_the_rating_and_none_repeats_or_adds_to_the_history() {
    let mut tab = practising(None);
    let (mut seen, entries) = (Vec::new(), tab.history.len());
    for _ in 0..20 {
        let (position, before) = (tab.view().board.position, tab.puzzle().rating.unwrap());
        assert!(!seen.contains(&position));
        seen.push(position);
        assert_eq!(introduction(&tab), Some(Introduction::Rated));
        tab.solve_cleanly();
        let PuzzleStatus::Solved(Success { rating_change: Some(change @ 0..), .. }) = tab.puzzle_status()
        else {
            panic!()
        };
        assert_eq!(tab.puzzle().rating, Some(before + change));
        tab.choose(PuzzleEvent::Next);
    }
    assert!(tab.puzzle().rating > Some(1300) && tab.history.len() == entries);
}

#[test]
fn a_hint_counts_at_once_and_a_reload_hides_nothing() {
    let mut tab = practising(None);
    let start = tab.view().board.position;
    tab.reopen();
    assert_eq!((&tab.view().board.position, tab.stored("tictactoe.puzzles")), (&start, None));

    tab.send(Event::Action(Action::Hint));
    tab.run();
    let rating = tab.puzzle().rating.unwrap();
    tab.reopen();
    assert_eq!((&tab.view().board.position, tab.cost(), is_repeat(&tab)), (&start, [0, 1], false));
    tab.solve_cleanly();
    let PuzzleStatus::Solved(Success { rating_change: Some(..0), .. }) = tab.puzzle_status() else {
        panic!()
    };
    assert_eq!(tab.puzzle().rating, Some(rating));
}

#[test]
fn a_missed_puzzle_returns_after_ten_others_or_the_next_day_and_is_not_rated_again() {
    let mut tab = practising(None);
    let missed = tab.view().board.position;
    tab.give_up();
    assert_eq!(tab.puzzle_status(), PuzzleStatus::GivenUp(Some(tab.puzzle().rating.unwrap() - 1000)));
    let mut next_day = tab.twin();
    next_day.set_clock("2026-12-08", "09:00", 0);
    for _ in 0..10 {
        tab.choose(PuzzleEvent::Next);
        assert!(!is_repeat(&tab));
        tab.solve_cleanly();
    }
    for mut tab in [tab, next_day] {
        let rating = tab.puzzle().rating;
        tab.choose(PuzzleEvent::Next);
        assert_eq!((is_repeat(&tab), &tab.view().board.position), (true, &missed));
        tab.solve_cleanly();
        assert_eq!(tab.puzzle().rating, rating);
        tab.set_clock("2027-06-01", "09:00", 0);
        tab.choose(PuzzleEvent::Next);
        assert!(!is_repeat(&tab));
    }
}

#[test]
fn a_chosen_theme_holds_from_puzzle_to_puzzle_and_across_a_reload() {
    let mut tab = practising(Some(Theme::Defence));
    assert_eq!(tab.address, format!("{HOME}#practice=4x4k4/defence"));
    for _ in 0..3 {
        let PuzzleStatus::Open { task, .. } = tab.puzzle_status() else { panic!() };
        assert_eq!((task.objective, task.is_only), (Objective::Defend, true));
        tab.solve_cleanly();
        tab.choose(PuzzleEvent::Next);
        tab.reopen();
    }
    tab.choose(PuzzleEvent::Practise(PuzzleGame::Gomoku, Some(Theme::Idea(Idea::RenjuTrap))));
    assert_eq!((tab.view().board.rules(), tab.view().board.mark_to_move()), (Rules::RENJU, Some(Mark::O)));
}

#[test]
fn two_tabs_lose_none_of_each_others_puzzles_and_one_puzzle_is_rated_once() {
    let mut tab = practising(None);
    let mut other = tab.second_tab();
    other.choose(PuzzleEvent::Practise(PuzzleGame::FourByFour, None));
    tab.solve_cleanly();
    other.solve_cleanly();
    other.choose(PuzzleEvent::Practise(PuzzleGame::Classic, None));
    other.give_up();
    tab.choose(PuzzleEvent::Next);
    tab.solve_cleanly();
    assert_eq!(Vec::from_iter(tab.learn().games.iter().map(|game| game.ratings.len())), [2, 0, 3, 0, 0, 0]);
}

#[test]
fn a_puzzle_that_lay_open_in_another_tab_neither_undoes_a_loss_nor_a_win() {
    for is_given_up_first in [true, false] {
        let mut older = practising(None);
        let mut newer = older.second_tab();
        newer.set_clock(MONDAY, "23:00", 0);
        newer.choose(PuzzleEvent::Practise(PuzzleGame::FourByFour, None));
        let ends = [Tab::give_up, Tab::solve_cleanly];
        ends[usize::from(!is_given_up_first)](&mut newer);
        ends[usize::from(is_given_up_first)](&mut older);
        assert_eq!(older.puzzle().rating, newer.puzzle().rating);
        assert_eq!(older.puzzle().rating < Some(1000), is_given_up_first);
        assert!(matches!(
            older.puzzle_status(),
            PuzzleStatus::Solved(Success { rating_change: None, is_repeat: true, .. })
                | PuzzleStatus::GivenUp(None)
        ));
    }
}

#[test]
fn a_collection_loads_when_it_is_wanted_and_again_if_it_was_damaged() {
    let mut tab = Tab::first_visit("#practice=Gomoku/Four-Three");
    for result in [
        JobResult::Failed,
        JobResult::Loaded("<html>\n".into()),
        JobResult::Loaded("900 - 1 gomoku:h8".into()),
    ] {
        let download = tab.run_until(|job| *job == Job::Download("practice-v1/gomoku.txt")).unwrap();
        tab.end(download, result);
        assert_eq!(tab.puzzle().state, PuzzleState::LoadFailed);
        tab.send(Event::Puzzle(PuzzleEvent::LoadAgain));
    }
    tab.run();
    assert_eq!(tab.puzzle().state, PuzzleState::Open);
}

#[test]
fn share_gives_a_friend_this_puzzle_and_not_their_own_next() {
    let mut tab = practising(None);
    tab.send(Event::Action(Action::Share));
    let [Job::Copy(link)] = tab.work()[..] else { panic!() };
    let mut friend = Tab::first_visit(link.strip_prefix(HOME).unwrap());
    friend.run();
    let task = |tab: &Tab| match tab.view().status {
        StatusMessage::Puzzle(PuzzleStatus::Open { task, .. }) => (task.mark, task.objective),
        status => panic!("{status:?}"),
    };
    assert_eq!((friend.view().board, task(&friend)), (tab.view().board, task(&tab)));
}
