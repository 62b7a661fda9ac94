//! Estimated swings, and games that come from elsewhere.

use serde_json::{Value, json};

use crate::run;

const RECORD: &str =
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,12\r\n8,9,0\r\nA.zip\r\nB.zip\r\n-1\r\n1,Freestyle15\r\n";

fn games(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["game"].clone()).collect()
}

#[test]
fn a_swing_is_an_estimate_and_no_mistake() {
    let review: Value = serde_json::from_str(&run("review gomoku:a1 --json --seed 1", "").out).unwrap();
    let swing = &review["swings"][0];
    assert_eq!((&review["mistakes"], &swing["number"], &swing["side"]), (&json!([]), &json!(1), &json!(1)));
    assert_eq!((&swing["played"]["cell"], &swing["better"]["result"]), (&json!("a1"), &json!("unknown")));
    let [played, better] = ["played", "better"].map(|field| swing[field]["chance"].as_f64().unwrap());
    assert!(better - played > 0.2 && (swing["lost"].as_f64().unwrap() - (better - played)).abs() < 1e-9);
}

#[test]
fn in_words_a_swing_says_about_and_a_pipe_gets_no_progress() {
    let review = run("review gomoku:a1 --seed 1", "");
    assert!(review.out.starts_with("Move 1: x seems to have lost ground with a1 (about "), "{}", review.out);
    assert_eq!(review.err, "");
}

#[test]
fn a_game_that_no_move_could_save_says_so() {
    assert_eq!(run("review 4x4k3:b2,c2,b3,b1,b4", "").out, "The game was lost for o from the start.\n");
}

#[test]
fn standard_input_takes_every_form_and_records_among_them() {
    let input =
        format!("gomoku:h8i9h9\n{RECORD}{RECORD}gomoku:1. h8 i9 2. h9\ngomoku:1 h8 i9 2 h9\n{RECORD}");
    let answers = run("analyze - --json --think-ms 1", input);
    assert_eq!((games(&answers.out), answers.code), (vec![json!("15x15k5:h8,i9,h9"); 6], Some(0)));
}

/// What `analyze` prints to both streams, for a file with these bytes or for whatever has that name.
fn analyze(name: &str, bytes: Option<Vec<u8>>) -> String {
    let folder = env!("CARGO_TARGET_TMPDIR");
    bytes.into_iter().for_each(|bytes| std::fs::write(format!("{folder}/{name}"), bytes).unwrap());
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("tictactoe");
    let output =
        command.current_dir(folder).args(["analyze", name, "--json", "--think-ms", "1"]).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_game_may_be_in_a_file_or_pasted_with_words_around_it() {
    let utf16 = "\u{feff}gomoku:h8_i9_h9\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for answer in [
        analyze("game.psq", Some(RECORD.into())),
        analyze("game.txt", Some(utf16)),
        analyze("titled.txt", Some(b"Caf\xe9 final\r\n# round 3\r\ngomoku:1. h8 i9\r\n2. h9 1-0\r\n".into())),
        analyze("gomoku:ｈ８，ｉ９、h9", None),
        analyze("see https://www.gomocalc.com/#/h8i9h9 please", None),
    ] {
        assert_eq!(games(answer.lines().next().unwrap()), [json!("15x15k5:h8,i9,h9")]);
    }
}

#[test]
fn a_file_that_is_no_game_is_told_its_own_cause() {
    for (name, text, cause) in [
        (
            "big.psq",
            Some(RECORD.replace("15x15", "22x22")),
            "the record's board is 22×22, and the biggest here is 20×20",
        ),
        ("league.psq", Some(RECORD.replace("Freestyle15", "Caro")), "the record is of the Caro rule"),
        ("missing.psq", None, ""),
        ("nothing", Some(String::new()), "it is empty"),
        (".", None, "it is a directory"),
        ("archive", Some("PK\u{3}\u{4}\0\0".into()), "it is not text"),
        ("game.sgf", Some("(;GM[4];B[hh]".into()), "the SGF is damaged"),
    ] {
        let answer = analyze(name, text.map(String::into_bytes));
        assert!(answer.starts_with(&format!("error: {name}: {cause}")), "{answer}");
    }
}

#[test]
fn a_record_is_read_up_to_an_illegal_last_move_and_a_comment_is_skipped() {
    let answers = run(
        "analyze - --json --think-ms 1",
        format!("# lost by a fault\n{}", RECORD.replace("8,9,0", "8,8,0")),
    );
    assert_eq!((games(&answers.out), answers.code), (vec![json!("15x15k5:h8,i9")], Some(0)));
    assert_eq!(answers.err, "note: move 3 (h8): that cell is taken; the game is read up to that move\n");
}

#[test]
fn a_review_is_the_same_with_no_seed_on_any_number_of_threads() {
    let reviews = [1, 2, 5].map(|threads| {
        run(&format!("review gomoku:h8,a1,i9,o1 --json --think-ms 20 --threads {threads}"), "").out
    });
    assert!(
        reviews[0].contains("chance") && reviews.iter().all(|review| *review == reviews[0]),
        "{reviews:?}"
    );
}

#[test]
fn slow_an_analysis_in_words_has_the_best_moves_their_chances_and_the_expected_line() {
    let words = run("analyze gomoku:h8 --seed 1", "").out;
    let json: Value = serde_json::from_str(&run("analyze gomoku:h8 --seed 1 --json", "").out).unwrap();
    let (best, percent) =
        (json["best"].as_str().unwrap(), (100.0 * json["chance"].as_f64().unwrap()).round());
    let line =
        Vec::from_iter(json["continuation"].as_array().unwrap().iter().filter_map(Value::as_str)).join(" ");
    assert!(words.contains(&format!("\nBest moves: {best} (about {percent}%), ")), "{words}");
    assert!(words.contains(&format!("\nExpected line: {line}\n")), "{words}");
    assert!(!words.split("\n\n").next().unwrap().contains('?'), "{words}");
}

#[test]
fn a_bad_game_after_a_record_gets_its_error() {
    let out = run("move - --level 1 --seed 1", format!("{RECORD}gomoku:h8,h8\n3x3:a1\n")).out;
    assert_eq!(
        Vec::from_iter(out.lines().map(|line| line.starts_with("error: move 2"))),
        [false, true, false]
    );
}
