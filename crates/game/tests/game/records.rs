//! Records of five in a row: SGF, Piskvork's and PlayOK's, read and written.

use proptest::prelude::*;
use tictactoe_game::{GomokuRule, Import, Side, StatedResult, WonBy};

use crate::support::{club_rules, games, seeded};

const PLAYOK: &str = "[Event \"?\"]\n[Black \"ann\"]\n[White \"bo\"]\n[GameType \"61,15\"]\n\n";
/// The first side makes an overline, and play goes on.
const OVERLINE: &str = ";B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da]";

/// The game, with `?` if its rule was assumed, and then the players and the result. Or else the error.
fn read(text: &str) -> String {
    let describe = |import: &Import| {
        let [first, second] = import.players.each_ref().map(|name| name.as_deref().unwrap_or("-"));
        let result = import.result.map_or("-".to_owned(), |result| result.to_string());
        format!("{}{} {first} {second} {result}", import.link, if import.is_rule_assumed { "?" } else { "" })
    };
    let games = Import::read_all(text, None).unwrap_or_else(|error| vec![Err(error)]);
    Vec::from_iter(games.iter().map(|game| game.as_ref().map_or_else(ToString::to_string, describe)))
        .join(" | ")
}

#[test]
fn sgf_gives_its_main_line_its_players_and_its_result() {
    for (sgf, expected) in [
        ("(;GM[4]SZ[15]RU[0]PB[Ann]PW[Ｂｏ\\]]RE[W+Resign];B[hh];W[hg])", "15x15k5:h8,h7 Ann Ｂｏ] W+R"),
        (
            "Our final:\r\n(\r\n;GM[4]RU[RIF]\r\n;B[hh]C[a (; b\r\n# c\r\n](;W[aa])(;W[bb])) enjoy",
            "15x15k5-renju:h8,a1 - - -",
        ),
        ("\u{feff}(;GM[4]SZ[20:9]RU[Standard]RE[Draw];B[ti];W[];B[])", "20x9k5-exact:t9 - - 0"),
        ("(;GM[4]SZ[20]RU[1]RE[B+T];B[tt])", "20x20k5-exact:t20 - - B+T"),
        ("(;GM[4]RU[Japanese]PB[a\u{1b}[2J\nb]RE[Void];B[hh];W[tt])", "15x15k5:h8? a [2J b - -"),
        (
            "(;GM[4]RU[4];B[aa])(;GM[1];B[aa])\n(;GM[4]RU[1])",
            "15x15k5-renju:a1 - - - | the SGF is not of five in a row, which has GM[4] | 15x15k5-exact: - - -",
        ),
    ] {
        assert_eq!(read(sgf), expected);
    }
}

#[test]
fn sgf_that_cannot_be_played_says_why() {
    for (sgf, cause) in [
        ("(;GM[4];B[hh]".to_owned(), "the SGF is damaged"),
        ("(;GM[4];B[h8])".into(), "the SGF is damaged"),
        ("(;GM[4];B[hh](;GM[4]SZ[20];W[aa]))".into(), "the SGF is damaged"),
        ("(;GM[4]SZ[big])".into(), "the SGF is damaged"),
        ("(;GM[4]SZ[22])".into(), "the record's board is 22×22"),
        ("(;GM[4]SZ[8]RU[4])".into(), "exactly five and Renju need"),
        ("(;GM[4]RU[9])".into(), "the record is of the Caro rule"),
        ("(;GM[4]RU[2])".into(), "the record is of the Continuous rule"),
        ("(;GM[3])".into(), "the SGF is not of five in a row"),
        ("(;GM[4];B[aa];AW[bb])".into(), "the SGF sets up stones after"),
        (format!("(;GM[4]C[{}])", "x".repeat(4_001)), "a note may have 4,000 characters"),
        ("(;GM[4];B[aa];B[bb])".into(), "move 2: the sides must take turns"),
        ("(;GM[4];B[aa];W[];W[bb])".into(), "move 2: the sides must take turns"),
        ("(;GM[4];B[aa];W[aa];B[bb])".into(), "move 2 (a1): that cell is taken"),
        (format!("(;GM[4]{})", ";".repeat(1_000_000)), "the SGF has a line of over 1,000 nodes"),
        (
            format!("(;GM[4]{}{}", "(;;;x)[]".repeat(100_000), ")".repeat(100_001)),
            "the SGF has a line of over",
        ),
        (format!("(;GM[4]C[{}])", "x".repeat(Import::MAX_FILE_BYTES)), "it is over 4 MiB"),
    ] {
        assert!(read(&sgf).starts_with(cause), "{cause}: {}", read(&sgf));
    }
    assert_eq!(read(&format!("(;GM[4]RU[0]GC[{}];B[aa])", "注\n".repeat(500_000))), "15x15k5:a1 - - -");
}

#[test]
fn an_unstated_rule_is_the_first_that_fits_and_can_be_changed() {
    let open = |rest: &str| Import::read(&format!("(;GM[4]{rest})"), None).unwrap();
    let rule = |import: &Import| import.link.game().rules().gomoku_rule().unwrap();
    assert_eq!(rule(&open(OVERLINE)), GomokuRule::Freestyle);
    assert_eq!(rule(&open(&format!("{OVERLINE};W[oo]"))), GomokuRule::Exact);
    assert_eq!(rule(&open(&format!("RE[W+]{OVERLINE}"))), GomokuRule::Exact);

    let as_renju = open(OVERLINE).with_rule(GomokuRule::Renju).unwrap();
    assert_eq!(
        as_renju.left_out.as_ref().unwrap().to_string(),
        "move 11 (d1): that cell is forbidden, as it makes an overline"
    );
    assert_eq!(as_renju.with_rule(GomokuRule::Freestyle), Ok(open(OVERLINE)));
    assert_eq!(read("https://www.gomocalc.com/#/h8i9"), "15x15k5:h8,i9? - - -");
}

#[test]
fn a_piskvork_record_has_its_league_and_the_result_that_its_moves_imply() {
    for (end, expected) in [
        ("A.zip|B 2.zip|-1|2,Freestyle20_1", "20x20k5:t20,a1 A.zip B 2.zip W+"),
        ("8,8,0|Renju|Gomoku|-1|2,STANDARD1", "20x20k5-exact:t20,a1,h8 Renju Gomoku B+"),
        ("8,8,0|8,8,0|A|B|-1|2,Renju", "20x20k5-renju:t20,a1,h8 A B B+"),
        ("A|B|-1|0,Fastgame", "20x20k5:t20,a1 A B 0"),
        ("A|B|-1", "20x20k5:t20,a1? A B -"),
        ("15", "20x20k5:t20,a1? - - -"),
        (
            "A|B|-1|1,Caro",
            "the record is of the Caro rule, and only freestyle, exactly five and Renju are played here",
        ),
    ] {
        let record = format!("Piskvorky 20x20, 11:11, 0|20,20,0|1,1,5|{end}|").replace('|', "\r\n");
        assert_eq!(read(&record), expected);
        assert_eq!(read(&record.repeat(2)), [expected; 2].join(" | "));
    }
}

#[test]
fn playok_gives_each_seat_the_side_that_it_chose() {
    for (moves, expected) in [
        ("1. h8 h9 2. h10 white 3. -- a1\n4. b2 1-0", "15x15k5-exact:h8,h9,h10,a1,b2? ann bo B+"),
        ("1. h8 h9 2. h10 black 3. a1 b2 1-0", "15x15k5-exact:h8,h9,h10,a1,b2? bo ann W+"),
        ("1. h8 h9 2. h10 black 0-1", "15x15k5-exact:h8,h9,h10? bo ann B+"),
        ("1. h8 1/2-1/2", "15x15k5-exact:h8? ann bo 0"),
        ("1. h8 oops 2. h9", "move 2 (oops): that is not a cell; write one like b2 or 5"),
    ] {
        let text = format!("{PLAYOK}{moves}\n");
        assert_eq!([read(&text), read(&text.replace('\n', " "))], [expected; 2]);
        assert_eq!(read(&text.repeat(2)), [expected; 2].join(" | "));
    }
    assert_eq!(read("1. h8 h9 2. h10 white 3. -- a1"), "15x15k5-exact:h8,h9,h10,a1? - - -");
    assert_eq!(read("[Black \"ann\"]\n\n1. h8 i9 0-1"), "15x15k5-exact:h8,i9? ann - W+");
}

#[test]
fn a_playok_link_opens_if_it_carries_its_game() {
    for (link, expected) in [
        ("see https://www.playok.com/p/?g=gm+h8i9h10#2 ok?", "15x15k5-exact:h8,i9,h10? - - -"),
        ("https://www.playok.com/p/?g=gm+h8+h9+h10+white+--+a1+0-1", "15x15k5-exact:h8,h9,h10,a1? - - W+"),
        ("https://PlayOK.com/p/?g=gm%2Bh8i9", "15x15k5-exact:h8,i9? - - -"),
        (
            "https://www.playok.com/p/?g=gm.W0JsYWNrICJab8OrIl0KMS4gaDggaTkgMC0x",
            "15x15k5-exact:h8,i9? Zoë - W+",
        ),
    ] {
        assert_eq!(read(link), expected);
    }
    assert!(read("https://www.playok.com/p/?g=gm148862421#38").starts_with("that link only names a game"));
}

#[test]
fn a_text_of_several_games_gives_each() {
    assert_eq!(
        read("Club night\ngomoku:h8\n# and then\nclassic:b2,b2"),
        "15x15k5:h8 - - - | move 2 (b2): that cell is taken"
    );
}

#[test]
fn whatever_stands_between_two_records_is_read_in_its_place_unless_it_is_a_title() {
    for (between, expected) in [
        ("Gomoku:\nRound 2, from https://example.org/club#results\n# renju:h8", ""),
        ("classic:5", "3x3k3:b2 - - - | "),
        ("see https://example.org/#classic:b2", "3x3k3:b2 - - - | "),
        ("renju:h8,h8", "move 2 (h8): that cell is taken | "),
        ("1. h8 i9", "the moves have no board; put one before them, like gomoku:h8,i9 | "),
        ("Game 2: (;GM[4]RU[4];B[cc])", "15x15k5-renju:c3 - - - | "),
        ("(;GM[4];B[aa];W[b", "the SGF is damaged or cut short | "),
    ] {
        let text = format!("(;GM[4]RU[0];B[aa])\n{between}\n(;FF[4]GM[4]RU[0];B[bb])");
        assert_eq!(read(&text), format!("15x15k5:a1 - - - | {expected}15x15k5:b2 - - -"));
    }
}

#[test]
fn only_five_in_a_row_is_written_as_a_record() {
    let import = Import::read("classic:b2", None).unwrap();
    assert_eq!(
        import.to_sgf().unwrap_err().to_string(),
        "SGF and Piskvork records are only for five in a row"
    );
    let import = Import::read("renju:h8,a1", None).unwrap();
    assert_eq!(import.to_sgf().unwrap(), "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4];B[hh];W[aa])");
}

fn results() -> impl Strategy<Value = StatedResult> {
    let by = prop::option::of(prop::sample::select(&[WonBy::Resignation, WonBy::Time, WonBy::Forfeit][..]));
    let won = (0..2usize, by).prop_map(|(plies, by)| StatedResult::Won { winner: Side::after(plies), by });
    prop_oneof![4 => won, 1 => Just(StatedResult::Tied)]
}

fn names() -> impl Strategy<Value = Option<String>> {
    let awkward = &[
        "8,8",
        "-1",
        "1,Caro",
        "(;",
        "a (;GM[4])",
        "a]\\:b",
        "\"x\"",
        "Piskvorky 9x9",
        "gomoku:h8",
        "# x",
        "a,1,2",
        "playok.com/p/?g=gm1",
    ];
    prop::option::of(prop_oneof![
        prop::sample::select(&awkward[..]).prop_map(str::to_owned),
        "[a-zé棋,]{1,40}"
    ])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_written_reads_back_the_same(
        game in games(club_rules()),
        players in [names(), names()],
        result in prop::option::of(results()),
    ) {
        let mut import = Import::from(game.clone());
        (import.players, import.result) = (players.clone(), result);
        for text in [import.to_sgf().unwrap(), import.to_psq().unwrap()] {
            let back = Import::read(&text, None).unwrap();
            prop_assert_eq!((back.link.game(), &back.players, back.is_rule_assumed), (&game, &players, false), "{}", text);
            prop_assert_eq!(back.result, result.or(StatedResult::of(&game)));
        }
    }

    #[test]
    fn a_mangled_record_is_read_or_refused(at: prop::sample::Index, cut in 0..9usize, junk in r#"[()\[\];\\"BW0-9,é\n-]{0,6}"#) {
        for record in [format!("(;GM[4]SZ[15]{OVERLINE})"), format!("{PLAYOK}1. h8 white 1-0"), "Piskvorky 9x9, 1:1, 0\n1,1,0\nA\nB\n-1\n1,Renju".into()] {
            let mut chars = Vec::from_iter(record.chars());
            let start = at.index(chars.len());
            chars.splice(start..chars.len().min(start + cut), junk.chars());
            prop_assert!(!read(&String::from_iter(chars)).is_empty());
        }
    }
}
