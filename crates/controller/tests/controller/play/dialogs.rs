//! The two forms.

use serde_json::json;
use tictactoe_controller::analysis::AnalysisEvent;
use tictactoe_controller::play::{Dimension, PlayEvent, SetupEvent};
use tictactoe_controller::{
    Action, BoardChoice, BrowserEvent, DialogEvent, DialogKind, Event, NameEvent, NamePurpose, PageEffect,
    PlayerName,
};
use tictactoe_game::{Level, Mark, NameError, Rules, RulesError, Seat, StockName};

use crate::support::{Tab, given};

#[test]
fn rename_saves_what_is_shown_whatever_another_tab_does() {
    for elsewhere in [
        Event::Analysis(AnalysisEvent::SetCoach(true)),
        Event::Action(Action::SetOpponent(Some(Level::Easy))),
        Event::Action(Action::Restart),
    ] {
        let mut tab = Tab::playing("3x3k3:b2");
        tab.fill_in(DialogKind::Rename(Seat::Right), [DialogEvent::Name(NameEvent::Typed("Johanna".into()))]);
        let shown = tab.name_form();
        tab.second_tab().send(elsewhere);
        tab.send(Event::Browser(BrowserEvent::StorageChanged));
        assert_eq!(tab.name_form(), shown);
        tab.submit();
        tab.send(Event::Action(Action::SetOpponent(None)));
        assert_eq!(tab.names(), [given("Mark"), given("Johanna")]);
    }
}

#[test]
fn an_untouched_name_follows_another_tab_and_is_never_the_computers() {
    let mut tab = Tab::playing("3x3k3:");
    tab.send(Event::Open(DialogKind::Rename(Seat::Right)));
    let mut other = tab.second_tab();
    other.name(DialogKind::Rename(Seat::Right), "Ada");
    other.send(Event::Action(Action::SetOpponent(Some(Level::Easy))));
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(tab.name_form().unwrap().old_name, Some(given("Ada")));
    tab.submit();
    assert_eq!((tab.name_form(), tab.saved()), (None, other.saved()));
}

#[test]
fn enter_in_setup_keeps_the_mark_that_another_tab_chose() {
    let mut tab = Tab::playing("3x3k3:");
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Custom)));
    let mut other = tab.second_tab();
    other.fill_in(DialogKind::Setup, [DialogEvent::Setup(SetupEvent::PlayAs(Mark::O))]);
    other.play("b2");
    tab.submit();
    assert_eq!((tab.plies(), tab.view().board.first), (1, Mark::O));
}

#[test]
fn setup_applies_its_draft_and_keeps_what_another_tab_did_besides() {
    let mut tab = Tab::playing("3x3k3:");
    tab.fill_in(DialogKind::Setup, [DialogEvent::Setup(SetupEvent::Board(BoardChoice::Gomoku))]);
    tab.second_tab().send(Event::Analysis(AnalysisEvent::SetCoach(true)));
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::PlayAs(Mark::O))));
    let settings = tab.saved().settings();
    assert_eq!((settings.rules, settings.left_mark, settings.coach), (Rules::GOMOKU, Mark::O, true));
}

#[test]
fn saving_an_unchanged_name_changes_nothing() {
    for retyped in [None, Some("Player 1"), Some(" Player 1 ")] {
        let mut tab = Tab::unnamed("3x3k3:");
        let before = tab.stored("tictactoe");
        let typing = retyped.map(|name| DialogEvent::Name(NameEvent::Typed(name.into())));
        tab.fill_in(
            DialogKind::Rename(Seat::Left),
            typing.into_iter().chain([DialogEvent::Name(NameEvent::Submit)]),
        );
        assert_eq!((tab.name_form(), tab.stored("tictactoe")), (None, before));
        tab.send(Event::Open(DialogKind::AddPlayer));
        assert_eq!(tab.name_form().unwrap().purpose, NamePurpose::LeftSeat);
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
            assert_eq!(tab.name_form().unwrap().fault, Some(fault), "{name:?}");
        }
    }
}

#[test]
fn an_old_name_that_would_now_be_refused_can_be_left_as_it_is() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_name": "\u{2063}" }));
    tab.fill_in(DialogKind::Rename(Seat::Left), [DialogEvent::Name(NameEvent::Submit)]);
    assert_eq!((tab.name_form(), tab.saved().name(Seat::Left)), (None, "\u{2063}"));
}

#[test]
fn a_complaint_about_a_name_lasts_until_it_is_mended() {
    let mut tab = Tab::playing("3x3k3:");
    let fault = |tab: &Tab| tab.name_form()?.fault;
    tab.name(DialogKind::Rename(Seat::Left), "john");
    tab.send(Event::Dialog(DialogEvent::Name(NameEvent::Typed("JOHN".into()))));
    assert_eq!(fault(&tab), Some(NameError::Taken));
    tab.send(Event::Dialog(DialogEvent::Name(NameEvent::Typed("Johnny".into()))));
    assert_eq!((fault(&tab), tab.names()[0].clone()), (None, given("Mark")));

    tab.name(DialogKind::Rename(Seat::Left), "john");
    tab.second_tab().name(DialogKind::Rename(Seat::Right), "Bo");
    tab.send(Event::Browser(BrowserEvent::StorageChanged));
    assert_eq!(fault(&tab), None);
}

#[test]
fn a_complaint_about_a_board_lasts_until_it_is_mended() {
    for mend in [
        DialogEvent::Setup(SetupEvent::Size(Dimension::Width, "7".into())),
        DialogEvent::Setup(SetupEvent::Board(BoardChoice::Gomoku)),
    ] {
        let mut tab = Tab::playing("3x3k3:");
        tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::Custom)));
        tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::Size(Dimension::Width, "21".into()))));
        assert_eq!(tab.setup_form().unwrap().fault, None);
        tab.submit();
        assert_eq!(tab.setup_form().unwrap().fault, Some(RulesError::Size));
        tab.send(Event::Dialog(mend));
        assert_eq!(tab.setup_form().unwrap().fault, None);
    }
}

#[test]
fn the_first_visit_asks_once_and_then_hands_over_the_keyboard() {
    let mut tab = Tab::first_visit("");
    assert_eq!((tab.setup_form().is_some(), tab.stored("tictactoe")), (true, None));
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::Opponent(Some(Level::Hard)))));
    tab.send(Event::Dialog(DialogEvent::Cancel));
    assert_eq!(tab.effects, [PageEffect::FocusBoard]);
    tab.reload();
    assert_eq!((tab.setup_form(), tab.saved().settings().computer), (None, None));
}

#[test]
fn applying_a_setup_leads_to_the_board_and_cancelling_it_does_not() {
    let mut tab = Tab::first_visit("");
    tab.send(Event::Dialog(DialogEvent::Cancel));
    for (event, leads_to_board) in
        [(DialogEvent::Cancel, false), (DialogEvent::Setup(SetupEvent::PlayAs(Mark::O)), true)]
    {
        tab.send(Event::Open(DialogKind::Setup));
        tab.send(Event::Dialog(event));
        assert_eq!(tab.effects.contains(&PageEffect::FocusBoard), leads_to_board);
    }
}

#[test]
fn more_options_are_folded_only_on_the_first_visit() {
    let mut tab = Tab::first_visit("");
    let shows_more = |tab: &Tab| tab.setup_form().unwrap().shows_more;
    assert!(!shows_more(&tab));
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::ToggleMore)));
    assert!(shows_more(&tab));
    tab.submit();
    tab.send(Event::Open(DialogKind::Setup));
    assert!(shows_more(&tab));
}

#[test]
fn setup_shows_the_current_mark_and_the_names_that_the_seats_would_have() {
    let mut tab = Tab::with("3x3k3:", json!({ "left_mark": "o" }));
    let names =
        |tab: &Tab| [Seat::Left, Seat::Right].map(|seat| tab.setup_form().unwrap().names[seat].clone());
    tab.send(Event::Open(DialogKind::Setup));
    assert_eq!((tab.setup_form().unwrap().mark, names(&tab)), (Mark::O, [given("Mark"), given("John")]));
    tab.send(Event::Dialog(DialogEvent::Setup(SetupEvent::Opponent(Some(Level::Easy)))));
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
    let (four, classic) = (
        DialogEvent::Setup(SetupEvent::Board(BoardChoice::FourByFour)),
        DialogEvent::Setup(SetupEvent::Board(BoardChoice::Classic)),
    );
    for (edits, rules) in [
        (vec![], "3x3k3-misere"),
        (vec![four.clone()], "4x4k4"),
        (vec![four.clone(), classic], "3x3k3-misere"),
        (vec![four.clone(), DialogEvent::Setup(SetupEvent::Misere(true))], "4x4k4-misere"),
        (vec![DialogEvent::Setup(SetupEvent::Misere(true)), four], "4x4k4-misere"),
    ] {
        let mut tab = Tab::playing("3x3k3-misere:");
        tab.fill_in(DialogKind::Setup, edits);
        assert_eq!(tab.setup_form().unwrap().misere, Ok(rules.ends_with("misere")));
        tab.submit();
        assert_eq!(tab.view().board.rules().to_string(), rules);
    }

    let mut tab = Tab::playing("3x3k3-misere:");
    tab.fill_in(DialogKind::Setup, [DialogEvent::Setup(SetupEvent::Board(BoardChoice::Ultimate))]);
    assert_eq!(tab.setup_form().unwrap().misere, Err(RulesError::MisereUltimate));
    tab.send(Event::Dialog(DialogEvent::Cancel));
    tab.send(Event::Play(PlayEvent::SetBoard(BoardChoice::FourByFour)));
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
        assert_eq!((tab.name_form().unwrap().fault, tab.name_form().is_some()), (Some(fault), true));
    }
}

#[test]
fn a_third_player_begins_a_new_pair_and_a_new_score() {
    let mut tab = Tab::with("3x3k3:b2", json!({ "left_wins": 3 }));
    tab.fill_in(
        DialogKind::AddPlayer,
        [DialogEvent::Name(NameEvent::Typed("Ada".into())), DialogEvent::Name(NameEvent::Mark(Mark::O))],
    );
    assert_eq!(tab.name_form().unwrap().purpose, NamePurpose::NewPair);
    tab.submit();
    assert_eq!(tab.names(), [given("Ada"), PlayerName::Stock(StockName::Player(Seat::Right))]);
    assert_eq!((tab.view().cards[Seat::Left].mark, tab.score()), (Mark::O, [0, 0, 0]));
}
