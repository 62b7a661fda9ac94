//! What the page does with marks that vanish.

use serde_json::json;
use tictactoe_controller::analysis::{Advice, AnalysisEvent, Standing};
use tictactoe_controller::{Action, Denial, Event, LinkFault, Notice, Outlook, Problem, StatusMessage};
use tictactoe_engine::MistakeKind;
use tictactoe_game::{Mark, MoveError, NotationError, Rules, RulesError};

use crate::support::{Tab, cell, given};

fn playing(moves: &str) -> Tab {
    Tab::with(&format!("vanishing:{moves}"), json!({ "version": 4, "coach": true }))
}

/// These seven moves can be played again and again.
fn after_circling(plies: usize) -> Tab {
    playing(&Vec::from_iter("a1 b2 b1 c1 a3 a2 c2".split(' ').cycle().take(plies)).join(","))
}

#[test]
fn a_faded_mark_is_refused_with_its_own_reason_and_undo_brings_back_one_that_went() {
    let mut tab = after_circling(6);
    for (name, denial) in [("a1", Denial::NotYetVanished), ("b1", Denial::Illegal(MoveError::Taken))] {
        tab.play(name);
        assert_eq!(tab.problem(), Some(Problem::Denial(denial)));
    }
    let before = tab.view().board.cells();
    tab.play("c2");
    assert_eq!(tab.status().last_move.unwrap().vanished, Some((Mark::X, cell("a1"))));
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.view().board.cells(), before);
}

#[test]
fn the_last_ten_moves_are_counted_down_to_a_tie_that_is_scored_and_kept() {
    assert_eq!([49, 50, 59].map(|plies| after_circling(plies).status().countdown), [None, Some(10), Some(1)]);

    let mut tab = after_circling(59);
    tab.play("c1");
    tab.reload();
    assert_eq!((tab.status().outlook, tab.status().countdown), (Outlook::Tied, Some(0)));
    assert_eq!((tab.score(), tab.saved().settings().rules), ([0, 1, 0], Rules::VANISHING));
    assert_eq!(tab.recent().games.len(), 1);
}

#[test]
fn why_plays_a_win_to_its_line_and_a_tie_only_until_it_circles() {
    for (moves, standing, length) in [("", Standing::Wins(given("Mark"), 7), 13), ("b2", Standing::Ties, 6)] {
        let mut tab = playing(moves);
        tab.run();
        tab.send(Event::Analysis(AnalysisEvent::Why));
        tab.run();
        let StatusMessage::Advice(Advice::Explanation(why)) = tab.view().status else { panic!("{moves}") };
        assert_eq!(why.standing, standing);
        assert_eq!(why.steps.len(), length, "{:?}", why.steps);
    }
}

#[test]
fn hints_beat_hard_in_the_seven_moves_that_the_coach_counts_down() {
    let mut tab = Tab::with("vanishing:", json!({ "version": 4, "coach": true, "opponent": "hard" }));
    for left in (1..=7).rev() {
        tab.run();
        assert_eq!(tab.view().analysis.coach.unwrap().standing, Some(Standing::Wins(given("Mark"), left)));
        tab.send(Event::Action(Action::Hint));
        tab.run();
        tab.play(&tab.view().board.guidance.advised.unwrap().to_string());
    }
    assert_eq!(tab.status().outlook, Outlook::YouWon(7));
}

#[test]
fn a_link_opens_a_game_whose_review_finds_each_sides_mistake() {
    let findings =
        Tab::first_visit("#vanishing:b2,b1").reviewed().view().analysis.review.unwrap().turning_points;
    let kinds = findings.iter().map(|finding| finding.swing.mistake().map(|mistake| mistake.kind()));
    assert_eq!(Vec::from_iter(kinds), [Some(MistakeKind::ThrewAwayWin), Some(MistakeKind::ThrewAwayTie)]);
}

#[test]
fn a_link_to_another_size_is_refused() {
    let fault = LinkFault::Game(NotationError::Rules(RulesError::VanishingSize));
    assert_eq!(
        Tab::first_visit("#4x4k3-vanishing:").problem(),
        Some(Problem::Notice(Notice::BadLink(fault)))
    );
}
