//! The computer's level, and the offer of the next.

use serde_json::json;
use tictactoe_controller::Event;
use tictactoe_game::{Level, Seat};

use crate::support::Tab;

const WON: &str = "3x3k3:a1,a2,b1,b2,c1";

#[test]
fn a_new_level_keeps_the_board_and_the_score_and_survives_a_reload() {
    let mut tab = Tab::with("3x3k3:a1,b2", json!({ "opponent": "easy", "left_wins": 2 }));
    tab.send(Event::SetOpponent(Some(Level::Seven)));
    tab.reload();
    let cards = tab.view().cards;
    assert_eq!([cards[Seat::Left].level, cards[Seat::Right].level], [None, Some(Level::Seven)]);
    assert_eq!((cards[Seat::Right].can_change_level, tab.plies(), tab.score()), (true, 2, [2, 0, 0]));
}

#[test]
fn a_win_offers_the_next_level_which_begins_a_round_and_keeps_the_point() {
    let mut tab = Tab::with(WON, json!({ "opponent": "normal" }));
    assert_eq!(tab.view().controls.next_level, Some(Level::Five));
    // The second press comes too late to count.
    tab.send(Event::NextLevel);
    tab.send(Event::NextLevel);
    assert_eq!(
        (tab.saved().settings().computer, tab.plies(), tab.score()),
        (Some(Level::Five), 0, [1, 0, 0])
    );
    assert_eq!(tab.view().controls.next_level, None);
}

#[test]
fn no_other_ending_offers_it() {
    for (game, opponent) in [
        (WON, "human"),
        (WON, "hard"),
        ("3x3k3:a1,b1,a2,b2,c3,b3", "easy"),
        ("3x3k3:a1,b2,c3,b1,b3,a3,c1,c2,a2", "easy"),
    ] {
        assert_eq!(
            Tab::with(game, json!({ "opponent": opponent })).view().controls.next_level,
            None,
            "{game}"
        );
    }
    let mut visiting = Tab::with(WON, json!({ "opponent": "easy" }));
    visiting.visit(&format!("#{WON}"));
    assert_eq!(visiting.view().controls.next_level, None);
}
