//! Games and links as text.

use tictactoe_game::{
    CellError, Game, Link, MAX_TEXT_BYTES, Mark, MoveError, NotationError, Rules, RulesError,
};

use crate::{cell, game};

#[test]
fn every_documented_form_reads() {
    for (typed, printed) in [
        ("3x3k3:b2,a1,c3", "3x3k3:b2,a1,c3"),
        ("5x5k4:", "5x5k4:"),
        ("4x4k4-misere:b2", "4x4k4-misere:b2"),
        ("15x15k5:h8,i9,o15", "15x15k5:h8,i9,o15"),
        ("ultimate:e5,d4", "ultimate:e5,d4"),
        ("4×4K3:B2", "4x4k3:b2"),
        ("4x4-Misère:b2", "4x4k4-misere:b2"),
        ("3x3k3:b2; a1 c3,", "3x3k3:b2,a1,c3"),
        ("3x3k3:5,1", "3x3k3:b2,a1"),
        ("3x3k3:5 1 9", "3x3k3:b2,a1,c3"),
        ("3x9:", "3x9k3:"),
        ("7x6:d4", "7x6k4:d4"),
        ("7x7:", "7x7k5:"),
        ("classic", "3x3k3:"),
        ("gomoku", "15x15k5:"),
        ("\u{feff}classic:b2\r\n", "3x3k3:b2"),
        ("https://example.org/#3x3k3%3Ab2", "3x3k3:b2"),
        ("https://example.org/tictactoe/?a=b#3x3k3:b2,a1&first=o", "3x3k3:b2,a1"),
    ] {
        assert_eq!(game(typed).to_string(), printed, "{typed}");
    }
    assert_eq!("7×6-misere".parse::<Rules>().unwrap().to_string(), "7x6k4-misere");
}

#[test]
fn links() {
    let link: Link = "https://example.org/#3x3k3:b2,a1&utm_source=chat&first=O".parse().unwrap();
    assert_eq!((link.game(), link.first()), (&game("3x3k3:b2,a1"), Mark::O));
    assert_eq!(link.to_string(), "3x3k3:b2,a1&first=o");
    assert_eq!(Link::new(game("3x3k3:b2"), Mark::X).to_string(), "3x3k3:b2");
    assert_eq!("3x3k3:b2".parse::<Link>().unwrap().first(), Mark::X);
}

#[test]
fn refused_text() {
    let fault = |text: &str| text.parse::<Game>().unwrap_err();
    assert_eq!(MAX_TEXT_BYTES, 4096_usize);
    assert_eq!(fault(&format!("{:4097}", "3x3k3:")), NotationError::TooLong);
    assert_eq!(fault("2x2:"), NotationError::Rules(RulesError::Size));
    assert_eq!(fault("3x3k3:b2&first=z"), NotationError::FirstMark);
    assert_eq!(
        fault("3x3k3:b2,z9"),
        NotationError::Cell { number: 2_usize, text: String::from("z9"), cause: CellError::OffBoard }
    );
    assert_eq!(
        fault("3x3k3:b2,b2"),
        NotationError::Move { number: 2_usize, cell: cell("b2"), cause: MoveError::Taken }
    );
    assert_eq!(fault("3x3k3:b2,b2").to_string(), "move 2 (b2): that cell is taken");
}
