//! Games as other programs and people write them.

use tictactoe_game::{Cell, Game, Import, Rules};

fn read(text: &str) -> String {
    text.parse::<Game>().map_or_else(|error| error.to_string(), |game| game.to_string())
}

/// As a paste on a Gomoku board.
fn import(text: &str) -> String {
    Import::read(text, Some(Rules::GOMOKU))
        .map_or_else(|error| error.to_string(), |import| import.link.to_string())
}

fn record(board: &str, moves: &str) -> String {
    let lines = format!("Piskvorky {board}, 11:11, 0|{moves}|ONE.zip|TWO 2.zip|-1|1,Freestyle15_1|");
    lines.replace('|', "\r\n")
}

#[test]
fn moves_may_be_run_together_or_numbered() {
    for moves in [
        "h8i9h9",
        "H8I9 h9",
        "1. h8 i9 2. h9",
        "1.h8 i9 2.h9",
        "1) h8, i9\r\n2) h9",
        "1. h8 1... i9 2. h9",
        "1. h8 2. i9 3. h9 4.",
        "h8_i9_h9",
        "1 h8 i9 2 h9",
        " 1\th8\ti9\n2\th9\n",
        "1 h8 2 i9 3 h9",
        "1 h8i9 3 h9",
    ] {
        assert_eq!(read(&format!("gomoku:{moves}")), "15x15k5:h8,i9,h9", "{moves}");
    }
    assert_eq!(read("gomoku:a10a1o15"), "15x15k5:a10,a1,o15");
    assert_eq!(read("gomoku:1 h8 i9"), "15x15k5:h8,i9");
    assert_eq!(read("3x3:1 b2 c3 2 a3"), "3x3k3:b2,c3,a3");
    assert_eq!(read("3x3:1. 5 1 2. 9"), "3x3k3:b2,a1,c3");
}

#[test]
fn ordinary_lists_of_cell_numbers_read_as_cells() {
    for (typed, printed) in [
        ("gomoku:10,9,8,7", "15x15k5:j1,i1,h1,g1"),
        ("gomoku:10 9 8 7", "15x15k5:j1,i1,h1,g1"),
        ("gomoku:10, 9, 8, 7", "15x15k5:j1,i1,h1,g1"),
        ("gomoku:10,9", "15x15k5:j1,i1"),
        ("gomoku:1 2 3", "15x15k5:a1,b1,c1"),
        ("gomoku:1,h8,i9,2", "15x15k5:a1,h8,i9,b1"),
        ("gomoku:1 h8 114", "15x15k5:a1,h8,i8"),
        ("gomoku:113,114 128,129", "15x15k5:h8,i8,h9,i9"),
        ("3x3:5,1 9,3", "3x3k3:b2,a1,c3,c1"),
        ("3x3:1 b2 2 c1", "3x3k3:a1,b2,b1,c1"),
        ("3x3:1 b2 c3 2", "3x3k3:a1,b2,c3,b1"),
        ("4x4:1,2 3,4", "4x4k4:a1,b1,c1,d1"),
        ("gomoku:1. h8 i9 2. h9 114", "15x15k5:h8,i9,h9,i8"),
        ("3x3:1.", "3x3k3:a1"),
    ] {
        assert_eq!(read(typed), printed, "{typed}");
    }
}

#[test]
fn pairs_of_numbers_are_refused_with_both_ways_to_write_them() {
    for typed in [
        "gomoku:10,9 8,7",
        "gomoku:10,9\r\n8,7\r\n1,1",
        "gomoku: 10,9; 8,7",
        "gomoku:10,9 8,7 16,3",
        "gomoku:1. 10,9 8,7",
    ] {
        assert_eq!(
            read(typed),
            "move 1 (10,9): that may be two cell numbers, or a column and a row; \
             write 10,9,8,7 for cell numbers, or j9 h7 for columns and rows"
        );
    }
}

#[test]
fn an_error_counts_moves_and_not_words() {
    for (moves, message) in [
        ("h8i9h8", "move 3 (h8): that cell is taken"),
        ("1. h8 i9 2. z9", "move 3 (z9): that cell is off the board"),
        ("h8 i9h", "move 2 (i9h): that is not a cell; write one like b2 or 5"),
        ("h8 1.5", "move 2 (1.5): that is not a cell; write one like b2 or 5"),
        ("1 h8 i9 2 h9 3 a1", "move 4 (3): that number is out of order; a move may be missing"),
        ("1. h8 i9 2. h9 3. a1", "move 4 (3.): that number is out of order; a move may be missing"),
    ] {
        assert_eq!(read(&format!("gomoku:{moves}")), message);
    }
}

#[test]
fn a_piskvork_record_gives_its_moves() {
    let text = record("15x15", "8,8,0|9,9,120|1,15,30417");
    for text in
        [format!("\u{feff}{text}"), text.replace('\r', ""), text.replace('\n', ""), text.to_uppercase()]
    {
        assert_eq!(read(&text), "15x15k5:h8,i9,a15");
    }
    assert_eq!(read(&record("12x10", "12, 10")), "12x10k5:l10");
}

#[test]
fn a_piskvork_record_that_cannot_be_played_says_why() {
    let too_big = "the record's board is 22×22, and the biggest here is 20×20";
    for (text, message) in [
        (record("22x22", "8,8,0"), too_big),
        (record("15x15", "8,8,0|8,8,5"), "move 2 (h8): that cell is taken"),
        (record("15x15", "8,8,0|0,16,5"), "move 2 (0,16): that cell is off the board"),
        (record("15x15", "8,8,0|7,x,3"), "move 2 (7,x,3): a record needs a line for each move, like 8,9,0"),
        (record("15x15", "8,8,0|9;9|1,1,0"), "move 2 (9;9): a record needs a line for each move, like 8,9,0"),
    ] {
        assert_eq!(read(&text), message);
    }
    assert!(
        read(&record("15x15", "8,8,0").replace("\r\n", " ")).ends_with("a line for each move, like 8,9,0")
    );
}

#[test]
fn a_record_opens_up_to_an_illegal_last_move_and_says_so() {
    for (moves, cause) in [
        ("8,8,0|9,9,0|8,8,4", "move 3 (h8): that cell is taken"),
        ("8,8,0|9,9,0|16,1,4", "move 3 (16,1): that cell is off the board"),
        ("8,8,0|9,9,0|-1,-1,4", "move 3 (-1,-1): that cell is off the board"),
    ] {
        let Import { link, left_out, .. } = Import::read(&record("15x15", moves), None).unwrap();
        assert_eq!((link.to_string(), left_out.unwrap().to_string()), ("15x15k5:h8,i9".into(), cause.into()));
    }
    assert_eq!(import(&record("15x15", "8,8,0|8,8,0|9,9,0")), "move 2 (h8): that cell is taken");
    assert_eq!(import("h8 i9 h8"), "move 3 (h8): that cell is taken");
}

#[test]
fn a_game_opens_as_people_type_and_pass_it_on() {
    for text in [
        "ｈ８，ｉ９",
        "h8、i9",
        "h8، i9",
        "ｇｏｍｏｋｕ：Ｈ８　Ｉ９。",
        "https://www.gomocalc.com/#/h8i9",
        "1. h8 i9 1-0",
        "gomoku:h8 i9 0–1\r\n",
        "h8 i9 ½-½",
        "h8 i9 1/2-1/2",
        "Look at this: https://example.org/#15x15k5:h8,i9 what would you play? #gomoku",
        "[10:32] Ann: (https://example.org/#15x15k5%3Ah8%2Ci9) 5 minutes\n[10:33] Bo: ok",
        "看这个https://example.org/#15x15k5:h8,i9好吗",
        "[https://example.org/#gomoku:h8,i9](https://example.org/#gomoku:h8,i9)",
        "https://example.org/#gomoku:h8 i9",
        "Club final, round 3\r\n\r\ngomoku:h8,i9",
        "Gomoku: Ann against Bo on board A1\ngomoku:h8,i9",
        "See https://example.org/club#news\ngomoku:h8,i9",
        "2026 final\n1. h8\n2. i9",
        "[Event \"Final\"]\n1. h8 i9",
        "# my best game\n#2\n# classic:a1\n#gomoku:h8,i9",
        "https://example.org/#gomoku:h8,\r\ni9",
        "https://example.org/#gomoku:1. h8\n2. i9",
        "https://example.org/#gomoku:h8\ti9",
        "https://example.org/#gomoku:h8%0Ai9",
        "https://example.org/#gomoku:h8،i9",
        "gomoku:h8,i9\nhttps://example.org/#15x15k5:h8,i9",
        "2026-12-30\n1. h8 i9",
        "Piskvorky final\ngomoku:h8,i9",
        "Gomoku",
    ] {
        assert_eq!(import(text), if text == "Gomoku" { "15x15k5:" } else { "15x15k5:h8,i9" }, "{text}");
    }
    assert_eq!(import(&format!("Round 1\n# A against B\n{}", record("15x15", "8,8,0"))), "15x15k5:h8");
    assert_eq!(import("Ultimate\ne5 d4"), "ultimate:e5,d4");
    assert_eq!(import("Classic 3×3\nb2 a1"), "3x3k3:b2,a1");
    assert_eq!(Cell::read("５", Rules::CLASSIC).unwrap().to_string(), "b2");
    assert_eq!("５×５".parse::<Rules>().unwrap().to_string(), "5x5k4");
}

#[test]
fn what_may_be_a_move_is_never_dropped_in_silence() {
    for (text, cause) in [
        ("h8 i9 hh\nj10", "move 3 (hh): that is not a cell"),
        ("3x3:5,x\n1,2", "move 2 (x): that is not a cell"),
        ("https://example.org/#gomoku:h8 i9 z9", "move 3 (z9): that cell is off the board"),
        ("https://example.org/#gomoku:h8 i9 hh9 j9", "move 3 (hh9): that is not a cell"),
        ("https://example.org/#gomoku:h8, i9, h9 your move", "move 4 (your): that is not a cell"),
        ("gomoku:h8,i9,oops\ngomoku:a1", "it holds several games"),
        ("h8 i9\ngomoku:h9", "it holds several games"),
        ("gomoku:h8,i9\n#3 h9\nh10", "unknown board"),
    ] {
        assert!(import(text).starts_with(cause), "{text}: {}", import(text));
    }
}

#[test]
fn what_is_not_one_game_is_told_its_own_cause() {
    let (one, sgf) = (record("15x15", "8,8,0"), "(;FF[4]GM[4]SZ[15];B[aa])\n");
    for (text, cause) in [
        ("\u{feff} \r\n".to_owned(), "it is empty"),
        ("Dear Ann,\nsee you soon".into(), "no game was found in it"),
        ("# nothing yet".into(), "no game was found in it"),
        ("gomoku:h8\ngomoku:i9".into(), "it holds several games"),
        (
            "https://example.org/#classic:a1 or https://example.org/#classic:b2".into(),
            "it holds several games",
        ),
        ("a1b2c3\nd4e5f6g7".into(), "it holds several games"),
        (one.repeat(2), "it holds several games"),
        (one.repeat(2000), "it holds several games"),
        ("gomoku:h8,i9\ngomoku:h8\n".repeat(2000), "it holds several games"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0".repeat(2000), "it is not text"),
        ("\u{fffd}\u{fffd}\u{1}a".into(), "it is not text"),
        (sgf.repeat(2000), "it holds several games"),
        ("<?xml version=\"1.0\"?><database/>".into(), "the XML format is not read yet"),
        ("0,0, -1,2".into(), "the c-gomoku-cli format is not read yet"),
        ("chess:e4".into(), "unknown board"),
        ("h8 ".repeat(2000), "the text is over 4 KiB"),
    ] {
        assert!(
            import(&text).starts_with(cause),
            "{}: {}",
            &text[..text.floor_char_boundary(40)],
            import(&text)
        );
    }
    assert!(Import::read("h8,i9", None).unwrap_err().to_string().starts_with("the moves have no board"));
}
