//! However a match ends, its tally is printed and its programs are ended.
//!
//! The programs and their children share the referee's standard error, so it closes only when all have ended.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStderr, Command, Output, Stdio};

use serde_json::Value;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::referee::{PATIENT, file};

/// Whoever is to move wins with c1.
const RIPE: &str = "3x3:a1,a2,b1,b2";
const CHILD: &str = "sleep 100000 &";

struct Match {
    referee: Child,
    err: BufReader<ChildStderr>,
}

impl Match {
    /// A is `script`, and `launcher` runs the referee.
    fn start(launcher: &str, name: &str, protocol: &str, script: &str, opening: &str, rest: &str) -> Self {
        let bot = format!("{protocol}sh '{}'", file(&format!("{name}.sh"), script));
        let openings = file(&format!("{name}.txt"), opening);
        let mut referee = Command::new("env")
            .args(launcher.split_whitespace())
            .args([env!("CARGO_BIN_EXE_tictactoe"), "match", &bot, "--openings", &openings])
            .args(format!("{rest} {PATIENT}").split(' '))
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Self { err: BufReader::new(referee.stderr.take().unwrap()), referee }
    }

    fn of(name: &str, script: &str, rest: &str) -> Self {
        Self::start("", name, "", script, RIPE, rest)
    }

    /// A wins the first game, loses the second and hangs in the third.
    fn hung(launcher: &str, name: &str, rest: &str) -> Self {
        let script = format!("{CHILD} read -r game; echo c1; read -r game; echo ready >&2; wait");
        Self::start(launcher, name, "", &script, RIPE, rest).ready()
    }

    fn ready(mut self) -> Self {
        let mut line = String::new();
        self.err.read_line(&mut line).unwrap();
        assert_eq!(line, "ready\n");
        self
    }

    fn signal(&self, signal: i32) {
        let kill = format!("kill -{signal} {}", self.referee.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn end(mut self) -> Output {
        let mut output = self.referee.wait_with_output().unwrap();
        self.err.read_to_end(&mut output.stderr).unwrap();
        output
    }

    fn interrupt(self, signal: i32) -> String {
        self.signal(signal);
        let output = self.end();
        assert_eq!(output.status.signal(), Some(signal));
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn a_signal_prints_the_tally_so_far_and_ends_a_hung_bot() {
    for signal in [SIGINT, SIGTERM] {
        let out = Match::hung("", "hung", "hard --games 9").interrupt(signal);
        assert!(out.starts_with("The match was interrupted after game 2.\nA is "), "{out}");
        assert!(out.contains("A won 1, tied 0 and lost 1"), "{out}");
    }
}

#[test]
fn an_interrupted_match_is_valid_json() {
    let out = Match::hung("", "hung-json", "hard --games 9 --json").interrupt(SIGINT);
    let results: Value = serde_json::from_str(&out).unwrap();
    assert!(results["interrupted"] == true && results["won"] == 1 && results["lost"] == 1, "{out}");
    assert_eq!(results["games"].as_array().unwrap().len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_interrupts_unless_under_nohup() {
    use signal_hook::consts::SIGHUP;

    let out = Match::hung("--default-signal=HUP", "hangup", "hard --games 9").interrupt(SIGHUP);
    assert!(out.contains("A won 1, tied 0 and lost 1"), "{out}");

    let script = "read -r game; kill -HUP $PPID; echo c1; cat >/dev/null";
    assert!(Match::start("nohup", "nohup", "", script, RIPE, "hard --games 2").end().status.success());
}

#[test]
fn a_signal_does_not_wait_for_a_level_to_think() {
    let script = format!("{CHILD} read -r game; echo h8; echo ready >&2; wait");
    let game = Match::start("", "thinking", "", &script, "gomoku", "hard --think-ms 100000000");
    assert_eq!(game.ready().interrupt(SIGINT), "The match was interrupted in game 1.\n");
}

#[test]
fn a_signal_ends_an_engine_that_never_starts_and_ignores_end() {
    let script = format!("{CHILD} read -r start; echo ready >&2; wait");
    let out = Match::start("", "deaf", "gomocup:", &script, "gomoku", "1 --json").ready().interrupt(SIGTERM);
    let results: Value = serde_json::from_str(&out).unwrap();
    assert!(results["interrupted"] == true && results["share"] == 0.0 && results["error"] == 0.0, "{out}");
}

#[test]
fn a_later_signal_kills_a_referee_whose_output_is_stuck() {
    // Each forfeit quotes the long answer, so the JSON is more than a pipe holds.
    let script = r#"echo >>"$0.starts"; [ "$(wc -l <"$0.starts")" -le 300 ] || { echo ready >&2; exec sleep 100000; }
        printf '%04000d\n' 0"#;
    file("stuck.sh.starts", "");
    let mut game = Match::of("stuck", script, "hard --games 1000 --json").ready();
    game.signal(SIGTERM);
    game.referee.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    while game.referee.try_wait().unwrap().is_none() {
        game.signal(SIGTERM);
    }
    assert_eq!(game.end().status.signal(), Some(SIGTERM));
}

#[test]
fn a_bots_children_end_with_the_match() {
    let output = Match::of("normal", &format!("{CHILD} read -r game; echo c1; wait"), "hard --json").end();
    let results: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && results["won"] == 1 && results.get("interrupted").is_none());
}

#[test]
fn a_bots_children_end_with_each_forfeit() {
    for last in ["wait", "exit"] {
        let output = Match::of("forfeits", &format!("{CHILD} echo pass; {last}"), "hard --games 6").end();
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches("A forfeits").count(), 3);
    }
}

#[test]
fn the_bots_end_when_the_reader_closes_the_pipe() {
    let mut game = Match::of("closed", &format!("{CHILD} echo pass; wait"), "hard --games 1000000");
    drop(game.referee.stdout.take());
    assert!(game.end().status.success());
}
