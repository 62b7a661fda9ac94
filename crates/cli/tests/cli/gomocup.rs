//! Matches with engines that speak the Gomocup protocol.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::referee::{PATIENT, each, file, results};

const SETTINGS: &str =
    "INFO max_memory 0|INFO timeout_match 0|INFO timeout_turn 100|INFO game_type 1|INFO rule 0|";
const TIME_LEFT: &str = "INFO time_left 2147483647|";
/// The engine wins it with e1 in the first game, and the other side does in the second.
const RIPE: &str = "9x7k5:a1,a2,b1,b2,c1,c2,d1,i7";
const RIPE_BOARD: &str = "BOARD|0,0,1|0,1,2|1,0,1|1,1,2|2,0,1|2,1,2|3,0,1|8,6,2|DONE|";

struct Engine {
    name: &'static str,
    command: String,
    log: String,
}

impl Engine {
    /// The template, with `changes` to its functions.
    fn new(name: &'static str, changes: &str) -> Self {
        let script =
            file(&format!("{name}.sh"), format!("{}{changes}\nmain", include_str!("template_engine.sh")));
        let log = file(&format!("{name}.log"), "");
        Self { name, command: format!("GomoCup:sh '{script}' '{log}'"), log }
    }

    fn plays(&self, opponent: &str, opening: &str, options: &str) -> Value {
        let openings = file(&format!("{}.txt", self.name), opening);
        results([&self.command, opponent], &format!("--openings {openings} {options}"))
    }

    fn wins_at_once(&self, games: usize) {
        let results = self.plays("yes e1", RIPE, &format!("--games {games} {PATIENT}"));
        assert_eq!(each(&results, "game"), vec![format!("{RIPE},e1"); games]);
    }

    fn heard(&self) -> String {
        fs::read_to_string(&self.log).unwrap().replace("\r\n", "|")
    }
}

#[test]
fn a_game_from_an_empty_board_is_told_by_begin_and_turn() {
    let engine = Engine::new("turns", "");
    // The opponent fills the second row, in the first game from its left and in the second from its right.
    let opponent = r"sh -c 'printf \%s\\n a2 b2 c2 d2 f2 e2 d2 c2 b2; exec cat >/dev/null'";
    let results = engine.plays(opponent, "6x6k5", PATIENT);
    assert_eq!(
        each(&results, "game"),
        ["6x6k5:a1,a2,b1,b2,c1,c2,d1,d2,e1", "6x6k5:f2,a1,e2,b1,d2,c1,c2,d1,b2"]
    );
    let turns = |columns: [u8; 4]| columns.map(|column| format!("{TIME_LEFT}TURN {column},1|")).concat();
    let (first, second) = (turns([0, 1, 2, 3]), turns([5, 4, 3, 2]));
    assert_eq!(
        engine.heard(),
        format!("START 6|{SETTINGS}{TIME_LEFT}BEGIN|{first}RESTART|{SETTINGS}{second}END|")
    );
}

#[test]
fn an_opening_is_told_by_board_after_a_restart() {
    let engine = Engine::new("openings", "");
    engine.wins_at_once(3);
    let game = format!("{SETTINGS}{TIME_LEFT}{RIPE_BOARD}");
    assert_eq!(engine.heard(), format!("RECTSTART 9,7|{game}RESTART|{game}END|"));
}

#[test]
fn the_second_side_owns_the_even_stones_of_an_opening() {
    let engine = Engine::new("second", "");
    let results = engine.plays("yes e2", "9x7k5:a2,i7,b2,i5,c2,i3,d2", &format!("--games 2 {PATIENT}"));
    assert_eq!(each(&results, "winner")[1], "b");
    let board = "BOARD|0,1,2|8,6,1|1,1,2|8,4,1|2,1,2|8,2,1|3,1,2|DONE|";
    assert!(engine.heard().contains(board), "{}", engine.heard());
}

#[test]
fn an_engine_that_cannot_restart_is_started_again() {
    let game = format!("RECTSTART 9,7|{SETTINGS}{TIME_LEFT}{RIPE_BOARD}");
    for (restart, farewell) in [("echo UNKNOWN command", "END|"), ("echo ERROR no", "END|"), ("exit", "")] {
        let engine = Engine::new("no-restart", &format!("on_restart() {{ {restart}; }}"));
        engine.wins_at_once(3);
        assert_eq!(engine.heard(), format!("{game}RESTART|{farewell}{game}END|"));
    }
}

#[test]
fn a_suggestion_is_answered_with_play() {
    let engine = Engine::new("suggest", r#"say_move() { echo "suggest $1"; }"#);
    engine.wins_at_once(1);
    assert!(engine.heard().ends_with("DONE|PLAY 4,0|END|"), "{}", engine.heard());
}

#[test]
fn messages_of_any_length_or_encoding_are_skipped() {
    let changes = r#"
        chatter() { printf 'MESSAGE p\370em\375\232l\355m\r\n\r\ndebug %0100000d 1,1\rMESSAGE\n' 0; }
        on_start() { clear_board; chatter; echo OK; }
        say_move() { place "$1"; chatter; printf '4, 0\r'; }"#;
    Engine::new("chatter", changes).wins_at_once(3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_message_takes_no_memory() {
    let changes = r#"
        peak() { grep VmHWM /proc/$PPID/status >>"$log"; }
        say_move() { peak; printf 'DEBUG '; head -c 8000000 /dev/zero; echo; peak; play "$1"; }"#;
    let engine = Engine::new("huge", changes);
    engine.wins_at_once(1);
    crate::referee::assert_memory_is_flat(&engine.heard());
}

#[test]
fn an_engine_may_complain_and_still_move_and_is_quoted_once() {
    let engine =
        Engine::new("complaint", r#"say_move() { echo ERROR no such rule; echo UNKNOWN; play "$1"; }"#);
    let openings = file("complaint.txt", RIPE);
    let output = cargo_bin_cmd!("tictactoe")
        .args(["match", &engine.command, "yes e1", "--games", "3", "--openings", &openings])
        .args(PATIENT.split(' '))
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(out.starts_with("A is ") && out.contains("A won 2,"), "{out}");
    assert_eq!(err.matches("said \"ERROR no such rule\"").count(), 1, "{err}");
    assert_eq!(err.matches("warning: ").count(), 1, "{err}");
}

#[test]
fn a_forfeit_quotes_the_complaint() {
    for (then, kind, fault) in [
        ("exit", "missing", "it gave no answer: it has ended"),
        ("echo 0,0", "illegal", r#"it answered "a1": that cell is taken"#),
        ("echo SUGGEST 9,0", "illegal", r#"it answered "SUGGEST 9,0": that cell is off the board"#),
        (
            "yes SUGGEST 4,0 | head",
            "illegal",
            r#"it answered "SUGGEST 4,0": that is not a cell; write one like 7,7"#,
        ),
    ] {
        let engine = Engine::new("forfeit", &format!(r"say_move() {{ printf 'ERROR pam\354t\n'; {then}; }}"));
        let results = engine.plays("1", RIPE, &format!("--games 1 {PATIENT}"));
        let reason = format!("{fault}, after saying \"ERROR pam\u{fffd}t\"");
        assert_eq!(each(&results, "forfeit"), [json!({ "by": "a", "kind": kind, "reason": reason })]);
    }
}

#[test]
fn an_engine_that_complains_and_never_moves_is_late_and_quoted() {
    let openings = file("silent.txt", RIPE);
    for complain in ["echo ERROR no memory", "yes ERROR no memory"] {
        let engine = Engine::new("silent", &format!("say_move() {{ {complain}; }}"));
        // The time has to run out, so a busy machine that is too slow to start the engine gets more.
        let is_quoted = ["200", "2000", "20000"].into_iter().any(|grace| {
            let output = cargo_bin_cmd!("tictactoe")
                .args([
                    "match",
                    &engine.command,
                    "1",
                    "--games",
                    "1",
                    "--openings",
                    &openings,
                    "--grace-ms",
                    grace,
                ])
                .output();
            String::from_utf8_lossy(&output.unwrap().stdout)
                .contains(r#" ms, after saying "ERROR no memory""#)
        });
        assert!(is_quoted, "{complain}");
    }
}

#[test]
fn an_engine_that_refuses_the_board_is_quoted_and_ended() {
    let engine = Engine::new("refusal", "on_start() { echo ERROR only 20; }");
    let mut command = cargo_bin_cmd!("tictactoe");
    command.args(["match", &engine.command, "1", "--board", "gomoku"]).args(PATIENT.split(' '));
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), engine.heard().as_str()), (Some(1), "START 15|END|"));
    assert!(String::from_utf8_lossy(&output.stderr).contains(r#"it answered "ERROR only 20""#));
}

#[test]
fn an_engine_has_time_to_exit_after_end() {
    let engine = Engine::new("tidy", r#"on_end() { cat >/dev/null; env printf tidied >>"$log"; exit; }"#);
    engine.wins_at_once(1);
    assert!(engine.heard().ends_with("END|tidied"), "{}", engine.heard());
}

#[test]
fn a_match_does_not_begin_from_a_renju_setup_in_which_an_engine_could_mistake_its_side() {
    let engine = Engine::new("colours", "");
    for setup in ["renju/h8/h7/o:", "renju/h8,i9,j9/h7/o:", "renju/h8//x:"] {
        let output = cargo_bin_cmd!("tictactoe")
            .args(["match", "4", &engine.command, "--openings", &file("colours.txt", setup)])
            .output()
            .unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && err.contains("which side is Black"), "{setup}: {err}");
    }
}
