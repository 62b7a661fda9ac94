//! The two forms.

use serde_json::json;
use tictactoe_controller::{
    BoardChoice, DialogKind, Dimension, Event, FormEvent, FormFault, NamePurpose, PageEffect, PlayerName,
};
use tictactoe_game::{Level, Mark, NameError, Rules, RulesError, Seat, StockName};

use crate::support::{Tab, given};

#[test]
fn rename_saves_what_is_shown_whatever_another_tab_does() {
    for elsewhere in [Event::SetCoach(true), Event::SetOpponent(Some(Level::Easy)), Event::Restart] {
        let mut tab = Tab::playing("3x3k3:b2");
        tab.fill_in(DialogKind::Rename(Seat::Right), [FormEvent::Name("Johanna".into())]);
        let shown = tab.view().naming;
        tab.second_tab().send(elsewhere);
        tab.send(Event::StorageChanged);
        assert_eq!(tab.view().naming, shown);
        tab.send(Event::Form(FormEvent::Submit));
        tab.send(Event::SetOpponent(None));
        assert_eq!(tab.names(), [given("Mark"), given("Johanna")]);
    }
}

#[test]
fn an_untouched_name_follows_another_tab_and_is_never_the_computers() {
    let mut tab = Tab::playing("3x3k3:");
    tab.send(Event::Open(DialogKind::Rename(Seat::Right)));
    let mut other = tab.second_tab();
    other.name(DialogKind::Rename(Seat::Right), "Ada");
    other.send(Event::SetOpponent(Some(Level::Easy)));
    tab.send(Event::StorageChanged);
    assert_eq!(tab.view().naming.unwrap().old_name, Some(given("Ada")));
    tab.send(Event::Form(FormEvent::Submit));
    assert_eq!((tab.view().naming, tab.saved()), (None, other.saved()));
}

#[test]
fn enter_in_setup_keeps_the_mark_that_another_tab_chose() {
    let mut tab = Tab::playing("3x3k3:");
    tab.send(Event::SetBoard(BoardChoice::Custom));
    let mut other = tab.second_tab();
    other.fill_in(DialogKind::Setup, [FormEvent::PlayAs(Mark::O)]);
    other.play("b2");
    tab.send(Event::Form(FormEvent::Submit));
    assert_eq!((tab.plies(), tab.view().board.first), (1, Mark::O));
}

#[test]
fn setup_applies_its_draft_and_keeps_what_another_tab_did_besides() {
    let mut tab = Tab::playing("3x3k3:");
    tab.fill_in(DialogKind::Setup, [FormEvent::Board(BoardChoice::Gomoku)]);
    tab.second_tab().send(Event::SetCoach(true));
    tab.send(Event::Form(FormEvent::PlayAs(Mark::O)));
    let settings = tab.saved().settings();
    assert_eq!((settings.rules, settings.left_mark, settings.coach), (Rules::GOMOKU, Mark::O, true));
}

#[test]
fn saving_an_unchanged_name_changes_nothing() {
    for retyped in [None, Some("Player 1"), Some(" Player 1 ")] {
        let mut tab = Tab::unnamed("3x3k3:");
        let before = tab.stored("tictactoe");
        let typing = retyped.map(|name| FormEvent::Name(name.into()));
        tab.fill_in(DialogKind::Rename(Seat::Left), typing.into_iter().chain([FormEvent::Submit]));
        assert_eq!((tab.view().naming, tab.stored("tictactoe")), (None, before));
        tab.send(Event::Open(DialogKind::AddPlayer));
        assert_eq!(tab.view().naming.unwrap().purpose, NamePurpose::LeftSeat);
    }
}

#[test]
fn a_blank_name_and_a_twin_are_refused() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_name": "Ann Lee", "right_name": null }));
    for (name, fault) in [
        ("\u{2063}", NameError::Empty),
        ("\u{2800}", NameError::Empty),
        ("Ann  Lee", NameError::Taken),
        ("Ann\u{a0}Lee", NameError::Taken),
        ("Ann \u{200b}Lee", NameError::Taken),
    ] {
        for dialog in [DialogKind::AddPlayer, DialogKind::Rename(Seat::Right)] {
            tab.name(dialog, name);
            assert_eq!(tab.view().form_fault, Some(FormFault::Name(fault)), "{name:?}");
        }
    }
}

#[test]
fn an_old_name_that_would_now_be_refused_can_be_left_as_it_is() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_name": "\u{2063}" }));
    tab.fill_in(DialogKind::Rename(Seat::Left), [FormEvent::Submit]);
    assert_eq!((tab.view().naming, tab.saved().name(Seat::Left)), (None, "\u{2063}"));
}

#[test]
fn a_complaint_about_a_name_lasts_until_it_is_mended() {
    let mut tab = Tab::playing("3x3k3:");
    let fault = |tab: &Tab| tab.view().form_fault;
    tab.name(DialogKind::Rename(Seat::Left), "john");
    tab.send(Event::Form(FormEvent::Name("JOHN".into())));
    assert_eq!(fault(&tab), Some(FormFault::Name(NameError::Taken)));
    tab.send(Event::Form(FormEvent::Name("Johnny".into())));
    assert_eq!((fault(&tab), tab.names()[0].clone()), (None, given("Mark")));

    tab.name(DialogKind::Rename(Seat::Left), "john");
    tab.second_tab().name(DialogKind::Rename(Seat::Right), "Bo");
    tab.send(Event::StorageChanged);
    assert_eq!(fault(&tab), None);
}

#[test]
fn a_complaint_about_a_board_lasts_until_it_is_mended() {
    for mend in [FormEvent::Size(Dimension::Width, "7".into()), FormEvent::Board(BoardChoice::Gomoku)] {
        let mut tab = Tab::playing("3x3k3:");
        tab.send(Event::SetBoard(BoardChoice::Custom));
        tab.send(Event::Form(FormEvent::Size(Dimension::Width, "16".into())));
        assert_eq!(tab.view().form_fault, None);
        tab.send(Event::Form(FormEvent::Submit));
        assert_eq!(tab.view().form_fault, Some(FormFault::Rules(RulesError::Size)));
        tab.send(Event::Form(mend));
        assert_eq!(tab.view().form_fault, None);
    }
}

#[test]
fn the_first_visit_asks_once_and_then_hands_over_the_keyboard() {
    let mut tab = Tab::first_visit("");
    assert_eq!((tab.view().setup.is_some(), tab.stored("tictactoe")), (true, None));
    tab.send(Event::Form(FormEvent::Opponent(Some(Level::Hard))));
    tab.send(Event::Form(FormEvent::Cancel));
    assert_eq!(tab.effects, [PageEffect::FocusBoard]);
    tab.reload();
    assert_eq!((tab.view().setup, tab.saved().settings().computer), (None, None));
}

#[test]
fn applying_a_setup_leads_to_the_board_and_cancelling_it_does_not() {
    let mut tab = Tab::first_visit("");
    tab.send(Event::Form(FormEvent::Cancel));
    for (event, leads_to_board) in [(FormEvent::Cancel, false), (FormEvent::PlayAs(Mark::O), true)] {
        tab.send(Event::Open(DialogKind::Setup));
        tab.send(Event::Form(event));
        assert_eq!(tab.effects.contains(&PageEffect::FocusBoard), leads_to_board);
    }
}

#[test]
fn more_options_are_folded_only_on_the_first_visit() {
    let mut tab = Tab::first_visit("");
    let shows_more = |tab: &Tab| tab.view().setup.unwrap().shows_more;
    assert!(!shows_more(&tab));
    tab.send(Event::Form(FormEvent::ToggleMore));
    assert!(shows_more(&tab));
    tab.send(Event::Form(FormEvent::Submit));
    tab.send(Event::Open(DialogKind::Setup));
    assert!(shows_more(&tab));
}

#[test]
fn setup_shows_the_current_mark_and_the_names_that_the_seats_would_have() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_mark": "o" }));
    let names =
        |tab: &Tab| [Seat::Left, Seat::Right].map(|seat| tab.view().setup.unwrap().names[seat].clone());
    tab.send(Event::Open(DialogKind::Setup));
    assert_eq!((tab.view().setup.unwrap().mark, names(&tab)), (Mark::O, [given("Mark"), given("John")]));
    tab.send(Event::Form(FormEvent::Opponent(Some(Level::Easy))));
    assert_eq!(names(&tab), [given("Mark"), PlayerName::Stock(StockName::Computer)]);
}

#[test]
fn every_preset_has_a_picture_of_its_own_game() {
    for choice in BoardChoice::ALL {
        let expected = (choice != BoardChoice::Custom).then(|| choice.key().to_owned());
        assert_eq!(choice.sample().map(|position| position.rules().to_string()), expected);
    }
}

#[test]
fn misere_stays_with_its_board_unless_it_is_asked_for() {
    let (four, classic) = (FormEvent::Board(BoardChoice::FourByFour), FormEvent::Board(BoardChoice::Classic));
    for (edits, rules) in [
        (vec![], "3x3k3-misere"),
        (vec![four.clone()], "4x4k4"),
        (vec![four.clone(), classic], "3x3k3-misere"),
        (vec![four.clone(), FormEvent::Misere(true)], "4x4k4-misere"),
        (vec![FormEvent::Misere(true), four], "4x4k4-misere"),
    ] {
        let mut tab = Tab::playing("3x3k3-misere:");
        tab.fill_in(DialogKind::Setup, edits);
        assert_eq!(tab.view().setup.unwrap().misere, Ok(rules.ends_with("misere")));
        tab.send(Event::Form(FormEvent::Submit));
        assert_eq!(tab.view().board.rules().to_string(), rules);
    }

    let mut tab = Tab::playing("3x3k3-misere:");
    tab.fill_in(DialogKind::Setup, [FormEvent::Board(BoardChoice::Ultimate)]);
    assert_eq!(tab.view().setup.unwrap().misere, Err(RulesError::MisereUltimate));
    tab.send(Event::Form(FormEvent::Cancel));
    tab.send(Event::SetBoard(BoardChoice::FourByFour));
    assert_eq!(tab.view().board.rules().to_string(), "4x4k4");
}

#[test]
fn an_empty_a_long_and_a_taken_name_each_keep_the_dialog_open() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_name": "Zoë", "right_name": null }));
    let long = "W".repeat(31);
    for (name, fault) in
        [("  ", NameError::Empty), (&long, NameError::TooLong), ("ZOE\u{308}", NameError::Taken)]
    {
        tab.name(DialogKind::AddPlayer, name);
        assert_eq!(
            (tab.view().form_fault, tab.view().naming.is_some()),
            (Some(FormFault::Name(fault)), true)
        );
    }
}

#[test]
fn a_third_player_begins_a_new_pair_and_a_new_score() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "left_wins": 3 }));
    tab.fill_in(DialogKind::AddPlayer, [FormEvent::Name("Ada".into()), FormEvent::Mark(Mark::O)]);
    assert_eq!(tab.view().naming.unwrap().purpose, NamePurpose::NewPair);
    tab.send(Event::Form(FormEvent::Submit));
    assert_eq!(tab.names(), [given("Ada"), PlayerName::Stock(StockName::Player(Seat::Right))]);
    assert_eq!((tab.view().cards[Seat::Left].mark, tab.score()), (Mark::O, [0, 0, 0]));
}
