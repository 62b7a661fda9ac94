//! The end of a round.

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::{
    Action, BrowserEvent, CardState, Ending, EndingView, Event, Outlook, PageEffect, PageView,
};
use tictactoe_game::{Mark, Seat};

use crate::support::{STARTER_WINS, TIE, Tab};

fn states(tab: &Tab) -> [Option<CardState>; 2] {
    [Seat::Left, Seat::Right].map(|seat| tab.view().cards[seat].state)
}

const fn fresh(ending: Ending) -> Option<EndingView> {
    let celebrated = if matches!(ending, Ending::Win(Seat::Left)) { Some(Mark::X) } else { None };
    Some(EndingView { ending, is_fresh: true, celebrated, taps: 0 })
}

#[test]
fn a_win_a_tie_and_a_loss_to_the_computer_each_have_their_own_ending() {
    let mut won = Tab::playing("3x3k3:");
    won.play(STARTER_WINS);
    assert_eq!(
        (won.view().ending, states(&won)),
        (fresh(Ending::Win(Seat::Left)), [Some(CardState::Winner), None])
    );

    let mut tied = Tab::playing("3x3k3:");
    tied.play(TIE);
    assert_eq!((tied.view().ending, states(&tied)), (fresh(Ending::Tie), [Some(CardState::Tied); 2]));

    let mut lost = Tab::with("3x3k3:a1,b2,a2,a3,b3", json!({ "opponent": "hard" }));
    lost.run();
    assert_eq!(lost.view().ending, fresh(Ending::Loss(Seat::Right)));

    let views = [won, tied, lost].map(|tab| tab.view());
    assert_eq!(views.each_ref().map(|view| view.ending.unwrap().celebrated), [Some(Mark::X), None, None]);
    assert_eq!(views.each_ref().map(PageView::status_mark), [Some(Mark::X), None, Some(Mark::O)]);
    assert_eq!(
        views.each_ref().map(|view| view.score.as_ref().unwrap().counts_round_on_show
            && view.ending.unwrap().ending.winner().is_none()),
        [false, true, false]
    );
}

#[test]
fn an_ending_is_fresh_only_where_it_was_just_played() {
    let mut tab = Tab::playing("3x3k3:");
    let mut other = tab.second_tab();
    tab.play(STARTER_WINS);
    other.send(Event::Browser(BrowserEvent::StorageChanged));

    let mut reloaded = tab.twin();
    reloaded.reload();

    tab.look_at(2);
    assert_eq!(tab.view().ending, None);
    tab.send(Event::Analysis(AnalysisEvent::ReturnToPlay));

    assert_eq!([tab, other, reloaded].map(|tab| tab.view().ending.unwrap().is_fresh), [false; 3]);
}

#[test]
fn a_tap_on_a_finished_board_points_to_play_again() {
    let mut tab = Tab::playing("3x3k3:a1,a2,b1,b2,c1");
    assert!(!tab.status().points_to_play_again);
    tab.play("c3 a1");
    assert_eq!((tab.problem(), tab.view().ending.unwrap().taps), (None, 2));
    assert_eq!((tab.status().points_to_play_again, tab.view().consolation()), (true, None));
}

#[test]
fn play_again_starts_the_next_round_and_never_wipes_one() {
    let mut tab = Tab::playing("3x3k3:a1,a2,b1,b2,c1");
    tab.send(Event::Action(Action::PlayAgain));
    assert!(tab.effects.contains(&PageEffect::FocusBoard));
    tab.play("b2");
    tab.send(Event::Action(Action::PlayAgain));
    assert_eq!((tab.plies(), tab.score(), tab.status().points_to_play_again), (1, [1, 0, 0], false));
}

#[test]
fn moves_and_reset_score_are_offered_once_they_apply() {
    let mut tab = Tab::playing("3x3k3:");
    let offered =
        |tab: &Tab| (tab.view().analysis.controls.can_list_moves, tab.view().play.unwrap().can_reset_score);
    assert_eq!(offered(&tab), (false, false));
    tab.play("a1");
    assert_eq!(offered(&tab), (true, false));
    tab.play("a2 b1 b2 c1");
    assert_eq!(offered(&tab), (true, true));
}

#[test]
fn against_the_computer_only_the_status_says_your_turn_and_you_win() {
    let mut tab = Tab::with("3x3k3:a1,a2,b1,b2", json!({ "opponent": "easy" }));
    let card = tab.view().cards[Seat::Left].clone();
    assert_eq!(
        (tab.status().outlook, card.is_to_move(), card.says_state),
        (Outlook::YourTurn(None), true, false)
    );
    tab.play("c1");
    assert_eq!(tab.status().outlook, Outlook::YouWon(3));
}
