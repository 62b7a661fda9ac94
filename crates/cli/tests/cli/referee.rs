use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::run;

/// So long that a busy machine never makes a move late.
pub(crate) const PATIENT: &str = "--grace-ms 600000";

pub(crate) fn results(sides: [&str; 2], options: &str) -> Value {
    let output =
        cargo_bin_cmd!("tictactoe").arg("match").args(sides).args(options.split(' ')).arg("--json").unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

pub(crate) fn each(results: &Value, field: &str) -> Vec<Value> {
    results["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

pub(crate) fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path.display().to_string()
}

/// `text` has two readings of the referee's peak memory, as Linux writes them.
#[cfg(target_os = "linux")]
pub(crate) fn assert_memory_is_flat(text: &str) {
    let kibibytes = |rest: &str| rest.split_whitespace().next().unwrap().parse().unwrap();
    let peaks: Vec<u64> = text.split("VmHWM:").skip(1).map(kibibytes).collect();
    assert!(matches!(peaks[..], [before, after] if after < before + 4096), "{peaks:?}");
}

#[test]
fn the_tally_has_the_share_and_its_error() {
    let out = run("match HARD 10 --games 4 --seed 7", "").out;
    assert!(out.starts_with("A is level 10, and took "), "{out}");
    assert!(
        out.ends_with("On 3x3k3 with seed 7, A won 0, tied 4 and lost 0: 50.0% ± 0.0% of the points.\n"),
        "{out}"
    );

    // Whoever is to move wins at once, so each side wins once.
    let openings = file("ripe.txt", "3x3:a1,a2,b1,b2");
    let results = results(["2", "9"], &format!("--openings {openings}"));
    assert_eq!(
        ["won", "tied", "lost", "share", "error"].map(|field| results[field].as_f64().unwrap()),
        [1.0, 0.0, 1.0, 0.5, 0.5]
    );
    assert_eq!(
        (each(&results, "first"), each(&results, "winner")),
        (vec![json!("a"), json!("b")], vec![json!("a"), json!("b")])
    );
}

#[test]
fn a_sequential_test_stops_the_match_at_its_verdict() {
    for (sides, options, verdict) in [
        (["hard", "1"], "--sprt 50 --jobs 2", "passed"),
        (["1", "hard"], "--sprt 50", "failed"),
        (["hard", "1"], "--sprt 50 --games 2", "undecided"),
    ] {
        let results = results(sides, &format!("--seed 1 {options}"));
        assert_eq!((&results["sprt"]["verdict"], &results["interrupted"]), (&json!(verdict), &Value::Null));
        assert!(each(&results, "first").len() < 100);
    }
}

#[test]
fn a_seed_repeats_a_match_whose_openings_are_played_from_both_sides() {
    let games =
        |seed: u32| each(&results(["5", "3"], &format!("--board ultimate --games 4 --seed {seed}")), "game");
    let first = games(1);
    assert_eq!(first, games(1));
    assert_ne!(first, games(2));
    let openings: Vec<&str> =
        first.iter().map(|game| &game.as_str().unwrap()[.."ultimate:a1,a1".len()]).collect();
    assert!(
        openings[0] == openings[1] && openings[2] == openings[3] && openings[0] != openings[2],
        "{openings:?}"
    );
}

#[test]
fn a_command_that_speaks_move_plays_as_its_level_does() {
    let command = format!("'{}' move - --level hard", env!("CARGO_BIN_EXE_tictactoe"));
    let results = results([&command, "1"], &format!("--games 6 --seed 1 {PATIENT}"));
    assert_eq!((&results["lost"], each(&results, "forfeit")), (&json!(0), vec![Value::Null; 6]));
}

#[test]
fn openings_read_however_they_were_saved() {
    let utf16: Vec<u8> =
        "\u{feff} 4×4:B2 \r\n\r\n4x4:a1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let games = each(&results(["1", "2"], &format!("--openings {}", file("utf16.txt", utf16))), "game");
    let starts: Vec<&str> = games.iter().map(|game| &game.as_str().unwrap()[..8]).collect();
    assert_eq!(starts, ["4x4k4:b2", "4x4k4:b2", "4x4k4:a1", "4x4k4:a1"]);
}

#[test]
fn a_match_that_cannot_begin_says_why() {
    let bad = |name, text| format!("match 1 2 --openings {}", file(name, text));
    for (arguments, code, cause) in [
        ("match 11 2".to_owned(), 2, "a level is from 1 to 10"),
        ("match 1 gomocup:".to_owned(), 2, "give a level or a command"),
        ("match 1 'bot".to_owned(), 2, "a quote that is not closed"),
        ("match 1 2 --games 0".to_owned(), 2, "--games"),
        ("match 1 ./no-such-bot".to_owned(), 1, "cannot start ./no-such-bot"),
        ("match 1 gomocup:engine".to_owned(), 1, "try --board gomoku"),
        ("match 1 2 --openings no-such-file".to_owned(), 1, "no-such-file: "),
        (bad("empty.txt", "\n"), 1, "it has no games"),
        (bad("taken.txt", "3x3:a1\n3x3:b2,b2"), 1, "opening 2: move 2 (b2): that cell is taken"),
        (bad("over.txt", "3x3:1,4,2,5,3"), 1, "opening 1: the game is over"),
        (bad("mixed.txt", "3x3\n4x4"), 1, "opening 2: the board is not 3x3k3"),
    ] {
        let run = run(&arguments, "");
        assert!(
            run.code == Some(code) && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {}",
            run.err
        );
    }
}

#[cfg(unix)]
mod scripts {
    use super::*;

    #[test]
    fn an_illegal_late_or_missing_move_forfeits_with_the_reason() {
        let openings = file("centre.txt", "3x3:b2");
        for (bot, patience, kind, reason) in [
            ("yes B2", PATIENT, "illegal", r#"it answered "b2": that cell is taken"#),
            (
                "yes pass",
                PATIENT,
                "illegal",
                r#"it answered "pass": that is not a cell; write one like b2 or 5"#,
            ),
            ("sleep 600", "--think-ms 1 --grace-ms 9", "late", "it gave no answer within 10 ms"),
            ("true", PATIENT, "missing", "it gave no answer: it has ended"),
        ] {
            let results = results(["4", bot], &format!("--openings {openings} {patience}"));
            assert_eq!(
                each(&results, "forfeit"),
                vec![json!({ "by": "b", "kind": kind, "reason": reason }); 2]
            );
            assert_eq!(results["won"], 2);
        }
        let out = run(&format!("match true 4 --games 1 {PATIENT}"), "").out;
        assert!(
            out.starts_with("Game 1: A forfeits, as it gave no answer: it has ended (3x3k3:)\n"),
            "{out}"
        );
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn memory_does_not_grow_with_the_games() {
        let bot = r#"moves=0; while read -r game; do
            case $((moves += 1)) in 500 | 10000) grep VmHWM /proc/$PPID/status >&2 ;; esac; echo c1; done"#;
        let bot = format!("sh '{}'", file("peak.sh", bot));
        let openings = file("peak.txt", "3x3:a1,a2,b1,b2");
        let output = cargo_bin_cmd!("tictactoe")
            .args([
                "match",
                &bot,
                "sh -c 'while read -r game; do echo c1; done'",
                "--games",
                "20000",
                "--openings",
                &openings,
            ])
            .args(PATIENT.split(' '))
            .unwrap();
        assert_memory_is_flat(&String::from_utf8_lossy(&output.stderr));
    }
}
