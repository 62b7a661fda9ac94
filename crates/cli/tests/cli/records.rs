//! Records in the terminal: `convert`, `--rules`, files of several games, and a match's openings and SGF.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tictactoe_game::{Import, Picture};

use crate::run;

const TWO_GAMES: &str = "(;GM[4]RU[4]PB[Ann]PW[Bo]RE[W+T]\n;B[hh]C[\n# fine];W[ii])\n\n(;GM[4];B[aa])\n";

/// The path of a new file.
fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("records-{name}"));
    fs::write(&path, contents).unwrap();
    path.display().to_string()
}

fn summary(arguments: &str) -> Value {
    let run = run(&format!("match {arguments} --json"), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
}

#[test]
fn a_file_or_a_stream_is_read_game_by_game_and_says_what_was_assumed() {
    for (source, input) in [(file("two.sgf", TWO_GAMES), ""), ("-".to_owned(), TWO_GAMES)] {
        let plain = run(&format!("convert {source} --to notation"), input);
        assert_eq!(plain.out, "15x15k5-renju:h8,i9\n15x15k5:a1\n");
        assert!(plain.err.contains("so freestyle was assumed; --rules gives others"), "{}", plain.err);

        let told = run(&format!("convert {source} --to notation --rules EXACT"), input);
        assert_eq!(told.out, "15x15k5-renju:h8,i9\n15x15k5-exact:a1\n");
        assert_eq!(told.err, "note: the game states its rules, which are Renju, so --rules does not apply\n");
    }
    assert_eq!(run("convert h8i9 --to notation --rules renju", "").out, "15x15k5-renju:h8,i9\n");
}

#[test]
fn names_and_the_result_survive_each_format_and_reach_the_analysis() {
    let sgf = run("convert - --to sgf", TWO_GAMES).out;
    let psq = run("convert - --to psq", sgf.clone()).out;
    assert_eq!(run("convert - --to sgf", psq.clone()).out, sgf.replace("C[# fine]", ""));
    assert!(sgf.contains(";B[hh]C[# fine];"), "{sgf}");

    let first: Value =
        serde_json::from_str(run("analyze - --json --think-ms 1", psq).out.lines().next().unwrap()).unwrap();
    assert_eq!((&first["players"], &first["stated_result"]), (&json!(["Ann", "Bo"]), &json!("W+T")));
    let words = run("analyze - --think-ms 1", sgf).out;
    assert!(words.starts_with("x is Ann. o is Bo.\nThe record says that o won on time.\n"), "{words}");
}

#[test]
fn a_bad_game_among_several_stays_out_of_what_convert_writes() {
    let run = run("convert - --to sgf", "classic:b2\nrenju:a1\n");
    assert_eq!((run.code, run.out.as_str()), (Some(1), "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4];B[aa])\n"));
    assert_eq!(run.err, "error: game 1: SGF and Piskvork records are only for five in a row\n");
}

#[test]
fn an_sgf_file_is_read_in_the_encoding_that_it_names() {
    // The second byte of 表 is that of a backslash.
    let path = file("shift-jis.sgf", b"(;GM[4]CA[Shift_JIS]RU[4]PB[\x95\x5c];B[hh])");
    assert!(run(&format!("convert {path} --to sgf"), "").out.contains("PB[表];B[hh]"));
}

#[test]
fn slow_a_file_of_records_may_be_longer_than_one_record_may() {
    let path = file("long.sgf", format!("(;GM[4]RU[0]GC[{}];B[hh])\n", "x".repeat(100_000)).repeat(50));
    assert_eq!(run(&format!("convert {path} --to notation"), "").out, "15x15k5:h8\n".repeat(50));
}

#[test]
fn a_forbidden_cell_is_shown_refused_and_left_out_of_the_moves() {
    let game = "renju:f8,a1,g8,c1,h6,e1,h7,g1";
    assert!(
        run(&format!("analyze {game} --think-ms 1"), "").out.ends_with("Forbidden: h8 (a double three)\n")
    );
    assert!(!run(&format!("analyze {game} --think-ms 1 --json"), "").out.contains(r#""cell":"h8""#));
    let played = run("--board renju", "\n\n\n\nf8\na1\ng8\nc1\nh6\ne1\nh7\ng1\nh8\n").out;
    assert!(played.contains("SORRY! That cell is forbidden, as it makes a double three"), "{played}");
}

#[test]
fn a_match_reads_both_forms_of_opening_on_its_board() {
    let path = file("openings.txt", "0,0, -1,2\r\n1,1\nd3e5f6\n");
    let games = summary(&format!("1 1 --board 20x20-renju --openings {path}"))["games"].clone();
    for (index, start) in [(1, "k11,j13,"), (3, "l12,"), (4, "d3,e5,f6,")] {
        assert!(
            games[index]["game"].as_str().unwrap().starts_with(&format!("20x20k5-renju:{start}")),
            "{games}"
        );
    }
    assert!(run(&format!("match 1 1 --openings {path}"), "").err.contains("give one with --board"));
    let other = file("other-board.txt", "gomoku:h8\n");
    assert!(run(&format!("match 1 1 --board renju --openings {other}"), "").err.contains("as --board is"));
}

#[test]
fn slow_a_match_is_the_same_with_any_number_of_jobs_and_its_sgf_reads_back() {
    let play = |jobs| {
        let path = file(&format!("jobs-{jobs}.sgf"), "an older match");
        let summary =
            summary(&format!("6 5 --board 9x9-renju --games 14 --seed 3 --jobs {jobs} --sgf {path}"));
        (summary["games"].clone(), summary["elo"].clone(), fs::read_to_string(path).unwrap())
    };
    let (games, elo, sgf) = play(1);
    assert_eq!(play(3), (games.clone(), elo.clone(), sgf.clone()));
    assert!(
        elo["difference"].is_i64()
            && sgf.starts_with("(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[4]PB[level 6]PW[level 5]RE[")
    );
    let notation =
        games.as_array().unwrap().iter().map(|game| format!("{}\n", game["game"].as_str().unwrap()));
    assert_eq!(run("convert - --to notation", sgf).out, notation.collect::<String>());
}

#[test]
fn a_match_that_cannot_begin_leaves_its_sgf_file_whole() {
    let path = file("kept.sgf", "an older match");
    for players in ["1 1 --board ultimate", "1 no-such-program --board gomoku"] {
        assert_eq!(run(&format!("match {players} --sgf {path}"), "").code, Some(1));
        assert_eq!(fs::read_to_string(&path).unwrap(), "an older match");
    }
}

#[test]
fn side_lines_and_comments_come_through_convert() {
    let sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4]AB[aa]PL[W];W[hh]C[One\n\ntwo \\]](;B[ii])(;B[hg];W[gg]))\n";
    assert_eq!(run("convert - --to sgf", sgf.replace('\n', "\r\n")).out, sgf);
}

#[test]
fn convert_draws_the_same_picture_as_the_page() {
    let sgf = "(;GM[4]PB[Ann & <Bo>];B[hh];W[ii])";
    let picture = Picture::of(&Import::read(sgf, None).unwrap()).to_string();
    assert_eq!(run("convert - --to svg", sgf).out.trim_end(), picture.trim_end());
}
