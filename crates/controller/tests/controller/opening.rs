//! "Open a game".

use tictactoe_controller::{DialogKind, Event, FormEvent, FormFault, LinkFault, VisitView};
use tictactoe_game::NotationError;

use crate::support::{HOME, Tab};

fn opened(board: &str, text: &str) -> Tab {
    let mut tab = Tab::playing(board);
    tab.fill_in(DialogKind::OpenGame, [FormEvent::Game(text.into()), FormEvent::Submit]);
    tab
}

#[test]
fn a_game_opens_over_the_players_own_however_it_is_written() {
    for (board, text) in [
        ("3x3k3:b2", "gomoku:h8i9h9"),
        ("3x3k3:b2", "gomoku:1. h8 i9 2. h9"),
        ("3x3k3:b2", " Gomoku:H8_I9_H9\r\n"),
        ("3x3k3:b2", "gomoku:1 h8 i9 2 h9"),
        ("3x3k3:b2", "https://example.com/#15x15k5:h8,i9,h9"),
        ("3x3k3:b2", "\u{feff}Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,15\r\n8,9,7\r\n-1\r\n"),
        ("15x15k5:a1", "h8i9h9"),
        ("15x15k5:a1", "1. h8 i9\n2. h9"),
    ] {
        let mut tab = opened(board, text);
        assert_eq!((tab.view().opening, tab.view().visit), (None, Some(VisitView::Shared)), "{text}");
        assert_eq!(tab.address, format!("{HOME}#15x15k5:h8,i9,h9"));
        tab.send(Event::BackToOwnGame);
        assert_eq!(tab.plies(), 1);
    }
}

#[test]
fn a_refusal_names_the_move_and_lasts_until_the_text_is_mended() {
    let mut tab = opened("3x3k3:", "a1 b2 a1");
    assert!(matches!(
        tab.view().form_fault,
        Some(FormFault::Game(LinkFault::Game(NotationError::Move { number: 3, .. })))
    ));
    tab.send(Event::Form(FormEvent::Game("a1 b2 a2".into())));
    assert_eq!(tab.view().form_fault, None);
    tab.send(Event::Form(FormEvent::Submit));
    assert_eq!(tab.plies(), 3);
}

#[test]
fn what_cannot_be_read_keeps_the_dialog_open() {
    let fault = |text: &str| opened("15x15k5:", text).view().form_fault.unwrap();
    assert_eq!(fault(" \n"), FormFault::NoGame);
    assert_eq!(fault(&"h8 ".repeat(2000)), FormFault::Game(LinkFault::Game(NotationError::TooLong)));
    assert!(matches!(fault("10,9 8,7"), FormFault::Game(LinkFault::Game(NotationError::Ambiguous { .. }))));
    assert!(matches!(
        fault("Piskvorky 20x20, 11:11, 0\n10,10,0"),
        FormFault::Game(LinkFault::Game(NotationError::RecordTooBig { .. }))
    ));

    let mut tab = Tab::playing("3x3k3:");
    tab.fill_in(DialogKind::OpenGame, [FormEvent::Game("a1".into()), FormEvent::UnreadableFile]);
    assert_eq!(tab.view().form_fault, Some(FormFault::UnreadableFile));
    tab.send(Event::Form(FormEvent::Submit));
    assert_eq!(tab.plies(), 1, "what is in the box can still be opened");
}
