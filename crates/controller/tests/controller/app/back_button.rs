//! What the browser's Back button closes, and where it leads.

use tictactoe_board::Pick;
use tictactoe_controller::analysis::{AnalysisEvent, BoardMode};
use tictactoe_controller::library::RecentEvent;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_controller::{Action, DialogEvent, DialogKind, Event, ScreenKind};

use crate::support::{HOME, STARTER_WINS, Tab, analysis_on, screen};

const MOVES: Event = Event::Analysis(AnalysisEvent::ToggleMoves);
const MENU: Event = Event::Open(DialogKind::Menu);
const CANCEL: Event = Event::Dialog(DialogEvent::Cancel);

/// Whether there is a panel, and a dialog.
fn open(tab: &Tab) -> (bool, bool) {
    (tab.view().analysis.has_panel(), tab.view().dialog.is_some())
}

#[test]
fn it_closes_the_dialog_then_the_panel_then_leaves_the_place_and_then_the_site() {
    let mut tab = Tab::playing("3x3k3:b2");
    tab.visit("#4x4k4:a1");
    tab.send(MOVES);
    tab.send(MENU);
    let seen = [(); 4].map(|()| {
        tab.go_back();
        (tab.view().screen.kind, open(&tab), tab.has_left)
    });
    let expected = [
        (ScreenKind::Shared, (true, false), false),
        (ScreenKind::Shared, (false, false), false),
        (ScreenKind::Own, (false, false), false),
        (ScreenKind::Own, (false, false), true),
    ];
    assert_eq!((seen, tab.plies()), (expected, 1));
}

#[test]
fn what_was_closed_by_its_own_button_costs_no_press_and_the_history_does_not_grow() {
    let mut tab = Tab::playing("3x3k3:b2");
    tab.visit("#4x4k4:a1");
    for _ in 0..5 {
        [MOVES, MENU, CANCEL, MOVES].into_iter().for_each(|event| tab.send(event));
    }
    assert_eq!(tab.history.len(), 4);
    tab.send(MENU);
    tab.go_back();
    assert_eq!((tab.view().screen, open(&tab)), (screen(ScreenKind::Shared), (false, false)));
    tab.go_back();
    assert_eq!((tab.view().screen, tab.has_left), (screen(ScreenKind::Own), false));
}

#[test]
fn a_shared_game_keeps_the_moves_that_were_made_with_a_panel_open() {
    for reloads in [false, true] {
        let mut tab = Tab::playing("3x3k3:");
        tab.visit("#4x4k4:");
        tab.send(MOVES);
        tab.play("a1 b2 c3");
        if reloads {
            tab.reload();
        } else {
            tab.go_back();
            assert_eq!((tab.plies(), open(&tab)), (3, (false, false)));
        }
        tab.go_back();
        assert_eq!(tab.view().screen, screen(ScreenKind::Own));
        tab.go_forward();
        assert_eq!((tab.plies(), tab.address), (3, format!("{HOME}#4x4k4:a1,b2,c3")));
    }
}

#[test]
fn it_leaves_practice_for_the_review_and_a_recent_game_for_the_players_own() {
    let mut tab = Tab::playing("3x3k3:");
    tab.play(STARTER_WINS);
    let round = tab.recent().games.remove(0).series.clone();
    tab.send(Event::Dialog(DialogEvent::Recent(RecentEvent::Open(Box::new(round)))));
    tab.send(Event::Analysis(AnalysisEvent::TryAgain(1)));
    assert_eq!(tab.view().screen, analysis_on(ScreenKind::Own));
    let seen = [(); 2].map(|()| {
        tab.go_back();
        (tab.mode(), tab.view().analysis.review.is_some())
    });
    assert_eq!((seen, tab.has_left), ([(Some(BoardMode::Free), true), (None, false)], false));
}

#[test]
fn a_panel_is_found_again_on_coming_back_from_the_puzzle() {
    let mut tab = Tab::playing("3x3k3:b2");
    tab.send(MOVES);
    tab.send(Event::Puzzle(PuzzleEvent::Today));
    tab.go_back();
    assert_eq!((tab.view().screen, open(&tab)), (screen(ScreenKind::Own), (true, false)));
    tab.go_forward();
    assert_eq!(
        tab.view().screen,
        screen(ScreenKind::Puzzle(tictactoe_controller::puzzles::PuzzleKind::Daily))
    );
}

#[test]
fn a_first_visitor_is_not_held_by_game_setup() {
    let mut tab = Tab::first_visit("");
    tab.go_back();
    assert_eq!((tab.setup_form().is_some(), tab.has_left), (true, true));
}

#[test]
fn a_link_that_cannot_be_read_stays_in_the_address_under_a_dialog() {
    let mut tab = Tab::first_visit("#3x3k3:b2,b2");
    tab.send(MENU);
    tab.go_back();
    assert_eq!((open(&tab), tab.problem().is_some()), ((false, false), true));
    assert_eq!(tab.address, format!("{HOME}#3x3k3:b2,b2"));
}

#[test]
fn following_the_same_link_again_is_not_taken_for_going_back() {
    let mut tab = Tab::first_visit("#3x3k3:b2");
    tab.send(MENU);
    tab.send(CANCEL);
    tab.visit("#3x3k3:b2");
    assert_eq!((tab.view().screen, tab.at, tab.has_left), (screen(ScreenKind::Shared), 1, false));
    tab.go_back();
    assert!(tab.has_left);
}

#[test]
fn loading_the_page_afresh_over_a_layers_entry_does_not_trap_the_button() {
    let mut tab = Tab::playing("3x3k3:b2");
    tab.send(MENU);
    tab.history[1].state = None;
    tab.reload();
    tab.go_back();
    assert_eq!(tab.at, 0);
}

/// A long press on Back jumps over entries, and so does a press while the page is loading.
#[test]
fn every_entry_of_a_shared_game_leads_to_its_last_position() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut tab = Tab::playing("3x3k3:");
        tab.visit("#5x5k4:a1");
        let mut last = tab.address.clone();
        for _ in 0..20 {
            match random.u32(0..7) {
                0 => tab.send(MENU),
                1 => tab.send(CANCEL),
                2 => tab.send(MOVES),
                3 => tab.reload(),
                4 => {
                    let cell = tab.view().board.position.legal_moves().next();
                    tab.send(Event::Action(
                        cell.map_or(Action::Restart, |cell| Action::Move(Pick::exact(cell))),
                    ));
                    last.clone_from(&tab.address);
                }
                5 if tab.at > 1 => tab.go_to(tab.at - 1),
                _ => {
                    let latest = tab.at;
                    tab.go_to(0);
                    tab.go_to(random.u32(1..=latest as u32) as usize);
                }
            }
            if tab.view().screen == screen(ScreenKind::Own) {
                tab.go_forward();
            }
            let plies = last.split(':').next_back().unwrap().split_terminator(',').count();
            assert_eq!((&tab.address, tab.plies()), (&last, plies), "seed {seed}");
        }
    }
}

#[test]
fn opening_something_after_a_stray_back_keeps_the_way_forward_to_a_shared_game() {
    let mut tab = Tab::playing("3x3k3:b2");
    tab.visit("#4x4k4:");
    tab.play("a1 b2 c3");
    tab.go_back();
    [MOVES, MENU, CANCEL].into_iter().for_each(|event| tab.send(event));
    tab.go_forward();
    assert_eq!((tab.view().screen, tab.plies()), (screen(ScreenKind::Shared), 3));

    tab.send(MENU);
    tab.go_back();
    assert_eq!((tab.view().screen, open(&tab)), (screen(ScreenKind::Shared), (false, false)));
}
