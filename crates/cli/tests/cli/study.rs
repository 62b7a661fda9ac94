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

#[test]
fn a_game_may_be_in_a_file() {
    let analyze = |name: &str, bytes: Option<Vec<u8>>| {
        let folder = env!("CARGO_TARGET_TMPDIR");
        bytes.into_iter().for_each(|bytes| std::fs::write(format!("{folder}/{name}"), bytes).unwrap());
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("tictactoe");
        let output = command
            .current_dir(folder)
            .args(["analyze", name, "--json", "--think-ms", "1"])
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let utf16 = "\u{feff}gomoku:h8_i9_h9\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for answer in [analyze("game.psq", Some(RECORD.into())), analyze("game.txt", Some(utf16))] {
        assert_eq!(games(&answer), [json!("15x15k5:h8,i9,h9")]);
    }
    assert_eq!(
        analyze("big.psq", Some(RECORD.replace("15x15", "20x20").into())),
        "error: the record's board is 20×20, and the biggest here is 15×15\n"
    );
    assert!(analyze("missing.psq", None).starts_with("error: missing.psq: "));
}

#[test]
fn a_bad_game_after_a_record_gets_its_error() {
    let out = run("move - --level 1 --seed 1", format!("{RECORD}gomoku:h8,h8\n3x3:a1\n")).out;
    assert_eq!(
        Vec::from_iter(out.lines().map(|line| line.starts_with("error: move 2"))),
        [false, true, false]
    );
}
