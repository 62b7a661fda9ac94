//! Links, and the address.

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::opened::OpenedEvent;
use tictactoe_controller::play::PlayEvent;
use tictactoe_controller::{
    Action, BrowserEvent, CardState, Denial, DialogKind, Discarded, Event, Job, JobResult, LinkFault, Notice,
    PageEffect, Problem, Remark, Scope, ScreenKind, StatusMessage, Storage,
};

use tictactoe_game::{Mark, NotationError, Seat};

use crate::support::{HOME, Tab, TabStorage, analysis_on, screen};

#[test]
fn a_link_opens_with_the_coach_as_the_visitor_had_it() {
    for coach in [true, false] {
        let own = Tab::with("4x4k4:", json!({ "coach": coach }));
        let mut tab = Tab::open(own.storage, &format!("{HOME}#3x3k3:b2"));
        tab.run();
        assert_eq!(tab.view().analysis.controls.has_coach, coach);
        assert_eq!(tab.view().board.guidance.notes.len(), if coach { 8 } else { 0 });

        tab.send(Event::Analysis(AnalysisEvent::SetCoach(!coach)));
        tab.visit("#3x3k3:b2,a1");
        assert_eq!(tab.view().analysis.controls.has_coach, !coach);
    }
}

#[test]
fn a_shared_game_lives_in_the_address_and_leaves_the_players_own_alone() {
    let mut tab = Tab::first_visit("?from=chat#4X4%3Ab2&first=o&later=1");
    assert_eq!(
        (tab.view().screen, tab.setup_form(), tab.effects.len()),
        (screen(ScreenKind::Shared), None, 0)
    );
    tab.play("a1");
    for event in [Event::Play(PlayEvent::ResetScore), Event::Open(DialogKind::AddPlayer)] {
        tab.send(event);
    }
    assert_eq!(tab.address, format!("{HOME}?from=chat#4x4k4:b2,a1&first=o"));
    assert_eq!((tab.name_form(), tab.stored("tictactoe")), (None, None));
}

#[test]
fn leaving_a_shared_game_keeps_it_behind_the_back_button() {
    let mut tab = Tab::first_visit("#3x3k3:b2");
    tab.send(Event::BackToOwnGame);
    assert_eq!((tab.effects.contains(&PageEffect::FocusBoard), &*tab.address), (true, HOME));
    tab.go_back();
    assert_eq!((tab.view().screen, tab.plies()), (screen(ScreenKind::Shared), 1));
}

#[test]
fn share_copies_a_link_without_the_query_or_else_shows_it() {
    let link = format!("{HOME}#3x3k3:b2");
    for (result, remark, shown) in [
        (JobResult::Done, Remark::LinkCopied, None),
        (JobResult::Failed, Remark::CopyLinkByHand, Some(link.clone())),
    ] {
        let mut tab = Tab::first_visit("?fbclid=visitor#3x3k3:b2");
        tab.send(Event::Action(Action::Share));
        let copy = tab.run_until(|job| *job == Job::Copy(link.clone())).unwrap();
        tab.end(copy, result);
        assert_eq!((tab.view().status, tab.view().controls.link), (StatusMessage::Remark(remark), shown));
        tab.play("a1");
        assert_eq!(tab.view().controls.link, None);
    }
}

#[test]
fn an_unreadable_link_stays_in_the_address_and_an_update_may_open_it() {
    let mut tab = Tab::playing("3x3k3:");
    tab.visit("#later=release");
    tab.play("b2");
    assert!(matches!(tab.problem(), Some(Problem::Notice(Notice::BadLink(_)))));
    tab.send(Event::Browser(BrowserEvent::UpdateReady));
    assert_eq!(
        (tab.view().alert.unwrap().can_reload, tab.address.clone()),
        (true, format!("{HOME}#later=release"))
    );
    tab.visit("#3x3k3:");
    assert_eq!(tab.problem(), None);
}

#[test]
fn after_a_move_in_a_shared_game_it_is_theirs_and_the_move_is_to_be_sent() {
    let turn = |tab: &Tab, seat| {
        (tab.view().cards[seat].state, tab.view().opened.is_some_and(|opened| opened.can_send_move))
    };
    let mut tab = Tab::first_visit("#3x3k3:b2");
    assert_eq!(turn(&tab, Seat::Right), (Some(CardState::YourTurn), false));
    tab.play("a1");
    tab.reload();
    assert_eq!(turn(&tab, Seat::Left), (Some(CardState::TheirTurn), true));
    assert_eq!(
        tab.storage.tab.texts.values().next().unwrap(),
        include_str!("../fixtures/moved-v2.json").trim_end()
    );

    tab.send(Event::Action(Action::Undo));
    assert_eq!(turn(&tab, Seat::Right), (Some(CardState::YourTurn), false));
    tab.visit("#3x3k3:b2,a1,c3");
    assert_eq!(turn(&tab, Seat::Right), (Some(CardState::YourTurn), false));
}

#[test]
fn a_move_is_sent_by_the_share_sheet_or_else_the_clipboard() {
    let link = format!("{HOME}#3x3k3:b2,a1");
    for (has_share_sheet, job) in [(true, Job::Share(link.clone())), (false, Job::Copy(link.clone()))] {
        let mut tab =
            Tab::open(TabStorage { has_share_sheet, ..TabStorage::default() }, &format!("{HOME}#3x3k3:b2"));
        tab.play("a1");
        tab.send(Event::Opened(OpenedEvent::SendMove));
        assert_eq!(Vec::from_iter(tab.waiting.values()), [&job]);
        tab.end(*tab.waiting.keys().next().unwrap(), JobResult::Failed);
        assert_eq!(tab.view().controls.link.as_ref(), Some(&link));
    }
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_players_own_game_alone() {
    let own = Tab::playing("3x3k3:c3");
    let (board, saved) = (own.view().board, own.stored("tictactoe"));
    let tab = Tab::open(own.storage, &format!("{HOME}#3x3k3:b2,b2"));
    assert!(matches!(
        tab.problem(),
        Some(Problem::Notice(Notice::BadLink(LinkFault::Game(NotationError::Move { number: 2, .. }))))
    ));
    assert_eq!((tab.view().board, tab.stored("tictactoe")), (board, saved));
}

#[test]
fn an_unreadable_link_stays_in_the_address_through_practice_and_is_reported_again_after_a_reload() {
    let mut tab = Tab::playing("3x3k3:a1,b1,b2,c1");
    tab.visit("#later=release");
    tab.send(Event::Dismiss);
    tab.play("c3");
    let mut tab = tab.reviewed();
    tab.send(Event::Analysis(AnalysisEvent::TryAgain(1)));
    tab.play("b2");
    assert_eq!(tab.view().screen, analysis_on(ScreenKind::Own));
    tab.send(Event::BackToOwnGame);
    assert_eq!((tab.problem(), tab.address.clone()), (None, format!("{HOME}#later=release")));
    tab.reload();
    assert!(matches!(tab.problem(), Some(Problem::Notice(Notice::BadLink(_)))));
}

#[test]
fn a_link_opens_with_a_chats_punctuation_after_it() {
    for (link, first) in [("#3x3k3:b2,a1.", Mark::X), ("#3x3k3:b2,a1&first=o)", Mark::O)] {
        let tab = Tab::first_visit(link);
        assert_eq!((tab.plies(), tab.view().board.first), (2, first), "{link}");
    }
}

#[test]
fn a_storage_notice_waits_behind_a_bad_link() {
    let mut tab = Tab::open(Tab::finding(r#"{"version":99}"#).storage, &format!("{HOME}#later=release"));
    assert!(matches!(tab.problem(), Some(Problem::Notice(Notice::BadLink(_)))));
    tab.send(Event::Dismiss);
    assert!(matches!(tab.problem(), Some(Problem::Notice(Notice::Storage(_)))));
}

#[test]
fn restarting_a_shared_game_can_be_undone_even_after_a_reload() {
    for link in ["#4x4k4:b2,a1&first=o", "#3x3k3:a1,a2,b1,b2,c1"] {
        let mut tab = Tab::first_visit(link);
        tab.send(Event::Action(Action::Restart));
        assert_eq!((tab.plies(), tab.offer()), (0, Some(Discarded::Board)));
        tab.play("c3");
        for _ in 0..2 {
            tab.reload();
            tab.send(Event::Action(Action::Undo));
        }
        assert_eq!(tab.address, format!("{HOME}{link}"));
    }
}

#[test]
fn a_restarted_shared_game_can_be_brought_back_after_leaving_it() {
    let mut tab = Tab::first_visit("#4x4k4:b2,a1,c3");
    tab.send(Event::Action(Action::Restart));
    tab.send(Event::BackToOwnGame);
    tab.visit("#4x4k4:");
    tab.send(Event::Action(Action::Undo));
    assert_eq!(tab.plies(), 3);
}

/// Whether there is a move to send, and whether it has gone.
fn sending(tab: &Tab) -> (bool, bool) {
    tab.view().opened.map(|opened| (opened.can_send_move, opened.is_move_sent)).unwrap()
}

#[test]
fn in_a_game_by_links_a_player_moves_only_their_own_side() {
    let mut tab = Tab::first_visit("#3x3k3:b2");
    tab.play("a1");
    for _ in 0..2 {
        tab.play("c3");
        assert_eq!((tab.plies(), tab.problem()), (2, Some(Problem::Denial(Denial::RemotePlayersTurn))));
        tab.reload();
    }
    (0..2).for_each(|_| tab.send(Event::Action(Action::Undo)));
    tab.play("c1");
    assert_eq!(tab.plies(), 0);
    tab.send(Event::Action(Action::Redo));
    tab.play("c1 c3");
    assert_eq!(tab.address, format!("{HOME}#3x3k3:b2,c1"));

    tab.send(Event::Action(Action::Restart));
    tab.play("a1 a2");
    assert_eq!((tab.plies(), sending(&tab)), (1, (true, false)));
}

#[test]
fn both_sides_can_be_tried_in_practice_and_on_an_empty_board_until_a_move_is_sent() {
    let mut tab = Tab::first_visit("#3x3k3:");
    tab.play("b2 a1");
    tab.reload();
    tab.play("c3");
    tab.send(Event::Opened(OpenedEvent::SendMove));
    tab.run();
    tab.play("c1");
    assert_eq!(tab.plies(), 3);
    tab.send(Event::Analysis(AnalysisEvent::PlayFromHere));
    tab.play("c1 b1");
    assert_eq!((tab.view().screen, tab.plies()), (analysis_on(ScreenKind::Shared), 5));
}

#[test]
fn a_move_waits_to_be_sent_through_a_closed_share_sheet_a_reload_and_another_game() {
    let mut tab =
        Tab::open(TabStorage { has_share_sheet: true, ..TabStorage::default() }, &format!("{HOME}#3x3k3:b2"));
    tab.play("a1");
    tab.visit("#4x4k4:b2");
    tab.play("c3");
    tab.go_back();
    for (result, is_sent) in
        [(JobResult::Cancelled, false), (JobResult::Failed, false), (JobResult::Done, true)]
    {
        tab.send(Event::Opened(OpenedEvent::SendMove));
        tab.end(*tab.waiting.keys().next().unwrap(), result);
        tab.reload();
        assert_eq!((tab.view().board.rules().width(), sending(&tab)), (3, (true, is_sent)));
    }
}

#[test]
fn a_friends_reply_is_not_mistaken_for_a_move_of_an_earlier_game() {
    let mut tab = Tab::first_visit("#3x3k3:b2");
    tab.play("a1");
    tab.visit("#3x3k3:");
    tab.play("b2");
    tab.visit("#3x3k3:b2,a1");
    assert_eq!((sending(&tab), tab.view().board.accepts_moves), ((false, false), true));
}

#[test]
fn a_friend_can_open_the_next_game_as_the_player_opened_the_last() {
    let mut tab = Tab::first_visit("#3x3k3:");
    tab.play("b2");
    tab.send(Event::Opened(OpenedEvent::SendMove));
    tab.run();
    tab.visit("#3x3k3:b2,a1");
    tab.play("c3");
    tab.visit("#3x3k3:b2");
    assert_eq!((sending(&tab), tab.view().board.accepts_moves), ((false, false), true));
}

#[test]
fn a_move_that_version_1_stored_is_still_to_be_sent() {
    let mut storage = TabStorage::default();
    storage.write(Scope::Tab, "tictactoe.moved", Some(include_str!("../fixtures/moved-v1.json")));
    let tab = Tab::open(storage, &format!("{HOME}#3x3k3:b2,a1"));
    assert_eq!((sending(&tab), tab.view().board.accepts_moves), ((true, false), false));
}
