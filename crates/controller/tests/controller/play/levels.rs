//! The computer's level, and the offer of another.

use serde_json::json;
use tictactoe_board::Pick;
use tictactoe_controller::play::{LevelOffer, PlayEvent};
use tictactoe_controller::{Action, Ending, Event, JobResult};
use tictactoe_game::{Level, Seat};

use crate::support::Tab;

const WON: &str = "3x3k3:a1,a2,b1,b2,c1";

fn offered(tab: &Tab) -> Option<Level> {
    Some(tab.view().play?.level_offer?.level)
}

/// Loses `count` rounds by always playing the first free cell.
fn lose(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        tab.send(Event::Action(Action::PlayAgain));
        tab.run();
        while let Some(cell) = tab.view().board.position.legal_moves().next() {
            tab.send(Event::Action(Action::Move(Pick::exact(cell))));
            tab.run();
        }
        assert_eq!(tab.view().ending.unwrap().ending, Ending::Loss(Seat::Right));
    }
}

#[test]
fn a_new_level_keeps_the_board_and_the_score_and_survives_a_reload() {
    let mut tab = Tab::with("3x3k3:a1,b2", json!({ "opponent": "easy", "left_wins": 2 }));
    tab.send(Event::Action(Action::SetOpponent(Some(Level::Seven))));
    tab.reload();
    let cards = tab.view().cards;
    assert_eq!([cards[Seat::Left].level, cards[Seat::Right].level], [None, Some(Level::Seven)]);
    assert_eq!((cards[Seat::Right].can_change_level, tab.plies(), tab.score()), (true, 2, [2, 0, 0]));
}

#[test]
fn a_win_offers_the_next_level_which_begins_a_round_and_keeps_the_point() {
    let mut tab = Tab::with(WON, json!({ "opponent": "normal" }));
    assert_eq!(offered(&tab), Some(Level::Five));
    // The second press comes too late to count.
    tab.send(Event::Play(PlayEvent::TryLevel));
    tab.send(Event::Play(PlayEvent::TryLevel));
    assert_eq!(
        (tab.saved().settings().computer, tab.plies(), tab.score()),
        (Some(Level::Five), 0, [1, 0, 0])
    );
    assert_eq!(offered(&tab), None);
}

#[test]
fn no_other_ending_offers_it() {
    for (game, opponent) in [
        (WON, "human"),
        (WON, "hard"),
        ("3x3k3:a1,b1,a2,b2,c3,b3", "easy"),
        ("3x3k3:a1,b2,c3,b1,b3,a3,c1,c2,a2", "easy"),
    ] {
        assert_eq!(offered(&Tab::with(game, json!({ "opponent": opponent }))), None, "{game}");
    }
    let mut visiting = Tab::with(WON, json!({ "opponent": "easy" }));
    visiting.visit(&format!("#{WON}"));
    assert_eq!(offered(&visiting), None);
}

#[test]
fn the_third_loss_running_offers_the_level_below_where_the_count_starts_again() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "hard" }));
    lose(&mut tab, 2);
    assert_eq!(offered(&tab), None);
    lose(&mut tab, 1);
    tab.reload();
    assert_eq!(
        tab.view().play.unwrap().level_offer,
        Some(LevelOffer { level: Level::Nine, is_easier: true })
    );
    lose(&mut tab, 1);
    assert_eq!(offered(&tab), Some(Level::Nine), "it stays on offer");
    let mut lowered = tab.twin();
    lowered.send(Event::Action(Action::SetOpponent(Some(Level::Three))));
    assert_eq!(offered(&lowered), None);

    tab.send(Event::Play(PlayEvent::TryLevel));
    assert_eq!((tab.saved().settings().computer, tab.score()), (Some(Level::Nine), [0, 0, 4]));
    lose(&mut tab, 1);
    assert_eq!(offered(&tab), None);
}

#[test]
fn any_other_round_breaks_a_run_of_losses() {
    let mut tab = Tab::with("3x3k3:", json!({ "opponent": "hard" }));
    lose(&mut tab, 2);
    tab.send(Event::Action(Action::SetOpponent(None)));
    tab.play("a1 b2 c3 b1 b3 a3 c1 c2 a2");
    tab.send(Event::Action(Action::SetOpponent(Some(Level::Hard))));
    lose(&mut tab, 2);
    assert_eq!(offered(&tab), None);
}

fn counted(tab: &Tab) -> (Vec<(Level, [u32; 3])>, Option<Level>) {
    let records = tab.twin().second_tab().recent().records;
    (records.into_iter().map(|record| (record.level, record.results)).collect(), offered(tab))
}

#[test]
fn a_round_counts_against_the_lowest_level_that_moved_in_it_through_a_reload_undo_and_redo() {
    let mut tab = Tab::with("3x3k3:a1,a2,b1,b2", json!({ "version": 2, "opponent": "1" }));
    tab.send(Event::Action(Action::SetOpponent(Some(Level::Hard))));
    tab.reload();
    tab.play("c1");
    let expected = (vec![(Level::One, [1, 0, 0])], Some(Level::Easy));
    assert_eq!(counted(&tab), expected);
    for event in [
        Event::Action(Action::SetOpponent(Some(Level::Nine))),
        Event::Action(Action::Undo),
        Event::Action(Action::Undo),
        Event::Action(Action::Redo),
        Event::Action(Action::Redo),
    ] {
        tab.send(event);
    }
    assert_eq!(counted(&tab), expected);
}

#[test]
fn a_level_whose_moves_were_all_played_over_no_longer_counts() {
    let mut tab = Tab::with("3x3k3:a1,a2", json!({ "version": 2, "opponent": "1" }));
    tab.send(Event::Action(Action::Undo));
    tab.send(Event::Action(Action::SetOpponent(Some(Level::Hard))));
    tab.play("a1");
    tab.run();
    assert_eq!((tab.plies(), tab.saved().counted_level()), (2, Some(Level::Hard)));
}

#[test]
fn a_move_that_normal_made_for_a_failed_search_counts_as_normals() {
    let mut tab = Tab::with("3x3k3:a1", json!({ "opponent": "hard" }));
    let search = tab.run_until_search();
    tab.end(search, JobResult::Failed);
    tab.run();
    assert_eq!((tab.plies(), tab.saved().counted_level()), (2, Some(Level::Normal)));
}
