use proptest::prelude::*;
use tictactoe_game::{Game, Import, Link, Mark, NotationError};

use crate::support::{any_rules, games, seeded};

#[test]
fn input_is_forgiving_and_output_is_not() {
    for (typed, printed) in [
        ("3X3K3:B2,A1", "3x3k3:b2,a1"),
        ("3×3: b2; a1 c3,", "3x3k3:b2,a1,c3"),
        ("\u{feff}classic:5,1\r\n", "3x3k3:b2,a1"),
        ("Gomoku", "15x15k5:"),
        ("gomoku,", "15x15k5:"),
        ("3x3:b2&first=o,", "3x3k3:b2"),
        ("3x9", "3x9k3:"),
        ("6x4", "6x4k4:"),
        ("7x7:49", "7x7k5:g7"),
        ("4x4-MISÈRE:b2", "4x4k4-misere:b2"),
        ("4x4-mise\u{300}re:b2", "4x4k4-misere:b2"),
        ("Vanishing", "3x3k3-vanishing:"),
        ("3×3 - VANISHING: 5 1", "3x3k3-vanishing:b2,a1"),
        ("classic-vanishing:b2", "3x3k3-vanishing:b2"),
        ("ULTIMATE : 41 d4", "ultimate:e5,d4"),
        ("3%C3%973%3Ab2%2Ca1", "3x3k3:b2,a1"),
        ("https://example.org:8080/a?b=c&d#3x3k3:b2&first=o", "3x3k3:b2"),
        ("https%3A%2F%2Fexample.org%2F%233x3k3%3Ab2%26first%3Do", "3x3k3:b2"),
    ] {
        assert_eq!(typed.parse::<Game>().map(|game| game.to_string()).as_deref(), Ok(printed), "{typed}");
    }
}

#[test]
fn the_punctuation_of_a_chat_is_no_part_of_a_link() {
    for link in ["3x3k3:b2,a1", "3x3k3:b2&first=o", "15x15k5:a1,a10", "4x4k4-misere:", "ultimate:"] {
        for ending in
            [".", ")", "!?", ").", ", ", "\"", "'", ">", "]", "**", "…", "。", "」", "؟", "%29", " 🙂"]
        {
            let read = format!("https://example.org/#{link}{ending}").parse::<Link>();
            assert_eq!(read.map(|link| link.to_string()).as_deref(), Ok(link), "{ending}");
        }
    }
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    for (typed, message) in [
        ("3x3:b2,5", "move 2 (b2): that cell is taken"),
        ("3x3:b2,d1", "move 2 (d1): that cell is off the board"),
        ("3x3:0", "move 1 (0): that cell is off the board"),
        ("3x3:99999999999999999999", "move 1 (999999999999): that cell is off the board"),
        ("3x3:a1,é\u{1b}", "move 2 (é\u{fffd}): that is not a cell; write one like b2 or 5"),
        ("3x3:1 4 2 5 3 6", "move 6 (c2): the game is over"),
        ("ultimate:e5,a1", "move 2 (a1): this move must go in the centre board"),
        ("300x3", "the width and height must each be from 3 to 20"),
        ("3x4k5", "the number in a row must be from 3 to the longer side, which is 4"),
        ("ultimate-misere", "misère does not apply to Ultimate"),
        ("vanishing-misere", "misère does not apply to Vanishing"),
        ("3x3k3-misere-vanishing", "misère does not apply to Vanishing"),
        ("3x3k3-vanishing-misère", "misère does not apply to Vanishing"),
        ("4x4k3-vanishing", "marks vanish only on the 3×3 board"),
        ("ultimate-vanishing", "marks vanish only on the 3×3 board"),
        ("3x3-misere-misere", "unknown board; write one like 3x3k3, 4x4k4-misere, gomoku, renju or ultimate"),
        (
            "vanishing-vanishing",
            "unknown board; write one like 3x3k3, 4x4k4-misere, gomoku, renju or ultimate",
        ),
        ("", "unknown board; write one like 3x3k3, 4x4k4-misere, gomoku, renju or ultimate"),
        ("3x3:b2.,a1", "move 1 (b2.): that is not a cell; write one like b2 or 5"),
        ("gomoku:a1%FF", "move 1 (a1\u{fffd}): that is not a cell; write one like b2 or 5"),
        ("3x3%3Ab2%", "move 1 (b2%): that is not a cell; write one like b2 or 5"),
        ("3x3:b2,?,a1&first=o", "move 2 (?): that is not a cell; write one like b2 or 5"),
        ("3x3:b2&first=.", "first= must be followed by x or o"),
        ("3x3:b2&first=z", "first= must be followed by x or o"),
    ] {
        assert_eq!(typed.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_limit_is_four_kibibytes() {
    assert!(format!("{:4096}", "3x3:").parse::<Game>().is_ok());
    assert_eq!(format!("{:4097}", "3x3:").parse::<Game>(), Err(NotationError::TooLong));
}

#[test]
fn a_link_skips_options_that_it_does_not_know() {
    for typed in ["#3x3:b2&utm_source=chat&first=o", "#3x3:b2&first=o?utm_source=chat", "#3x3:b2?a=b&first=o"]
    {
        assert_eq!(typed.parse::<Link>().unwrap().to_string(), "3x3k3:b2&first=o");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn games_and_links_round_trip(game in games(any_rules()), o_first: bool) {
        prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));

        let link = Link::new(game, if o_first { Mark::O } else { Mark::X });
        let encoded: String = link.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect();
        prop_assert_eq!(encoded.parse(), Ok(link));
    }

    #[test]
    fn a_mangled_link_is_refused_or_whole(
        game in games(any_rules()),
        at: prop::sample::Index,
        cut in 0..4usize,
        junk in "[a-p0-9,:#%&=kx×é \\-]{0,3}|.{0,3}",
    ) {
        let mut text = game.to_string();
        let start = at.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &junk);
        if let (Ok(import), Ok(link)) = (Import::read(&text, None), text.parse::<Link>()) {
            prop_assert_eq!(import.link, link);
        }
        match text.parse::<Link>() {
            Ok(link) => prop_assert_eq!(link.to_string().parse(), Ok(link)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
