//! Games and links as text.

use tictactoe_game::{Game, Link};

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
        ("3x3k3-vanishing:a2", "3x3k3-vanishing:a2"),
        ("gomoku:h8i9h9", "15x15k5:h8,i9,h9"),
        ("gomoku:h8_i9_h9", "15x15k5:h8,i9,h9"),
        ("gomoku:1. h8 i9 2. h9", "15x15k5:h8,i9,h9"),
        ("gomoku:1 h8 i9 2 h9", "15x15k5:h8,i9,h9"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,15", "15x15k5:h8,i9"),
        ("3x3k3:b2&first=o).", "3x3k3:b2"),
        ("vanishing", "3x3k3-vanishing:"),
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
        assert_eq!(typed.parse::<Game>().unwrap().to_string(), printed, "{typed}");
    }
}

#[test]
fn a_link_keeps_who_began_and_drops_other_options() {
    let link: Link = "https://example.org/#3x3k3:b2,a1&utm_source=chat&first=O".parse().unwrap();
    assert_eq!(link.to_string(), "3x3k3:b2,a1&first=o");
}

#[test]
fn an_error_names_the_move() {
    assert_eq!("3x3k3:b2,b2".parse::<Game>().unwrap_err().to_string(), "move 2 (b2): that cell is taken");
}

#[test]
fn text_over_4_kib_is_refused() {
    assert!(format!("{:4096}", "3x3k3:").parse::<Game>().is_ok());
    assert!(format!("{:4097}", "3x3k3:").parse::<Game>().is_err());
}
