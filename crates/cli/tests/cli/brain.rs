//! `gomocup`: our engine, as a manager would drive it.

use std::process::Command;

use assert_cmd::cargo::cargo_bin;

use crate::run;

/// The replies to these commands, which are separated by `|`.
fn replies(level: &str, commands: &str) -> Vec<String> {
    let run = run(&format!("gomocup --level {level}"), commands.replace('|', "\r\n") + "\r\n");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out.lines().map(str::to_owned).collect()
}

/// A BOARD command, with the brain's stones first and so not in the order of play.
fn board(own: &str, opposing: &str) -> String {
    let stones = |cells: &str, field| {
        cells.split_whitespace().map(|cell| format!("{cell},{field}|")).collect::<String>()
    };
    format!("BOARD|{}{}DONE", stones(own, 1), stones(opposing, 2))
}

#[test]
fn it_answers_every_command() {
    let four = board("0,8 1,8 2,8 3,8", "9,0 11,0 13,0 15,0");
    let answers = replies(
        "4",
        &format!(
            "ABOUT|INFO folder C:\\a b|INFO evaluate 1,1|start 20|BEGIN|RESTART|RECTSTART 20, 9|{four}|\
             TAKEBACK 4,8|PLAY 19,8|TURN 4,8|YXHASHCLEAR|SWAP2BOARD|7,7|DONE|END|ABOUT"
        ),
    );
    let is_cell = |answer: &str| answer.split(',').map(str::parse::<u8>).filter(Result::is_ok).count() == 2;
    let shapes = Vec::from_iter(answers.iter().map(|answer| if is_cell(answer) { "cell" } else { answer }));
    assert_eq!(
        shapes[1..],
        [
            "OK",
            "cell",
            "OK",
            "OK",
            "cell",
            "OK",
            "cell",
            "cell",
            "UNKNOWN command",
            "ERROR Swap2 is not played"
        ]
    );
    assert_eq!((answers[5].as_str(), answers[7].as_str()), ("4,8", "19,8"));
    assert!(answers[0].starts_with(r#"name="tictactoe", version=""#));
}

#[test]
fn it_plays_by_the_rule_that_it_is_told() {
    // The brain can make six at 3,0, or block a five at 4,9.
    let position = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14");
    for level in ["4", "9", "10"] {
        for (rule, answer) in [(0, "3,0"), (1, "4,9"), (4, "4,9")] {
            let commands = format!("INFO timeout_turn 200|INFO rule {rule}|START 15|{position}");
            assert_eq!(replies(level, &commands), ["OK", answer], "rule {rule} at level {level}");
        }
    }
    // In this order an overline passes through exactly five.
    let after_overline = board("0,9 1,9 2,9 3,9 9,9 12,12", "0,0 1,0 2,0 3,0 4,0 5,0");
    assert_eq!(replies("4", &format!("START 15|INFO rule 1|{after_overline}")), ["OK", "4,9"]);
}

#[test]
fn what_it_does_not_play_is_an_error_and_it_goes_on() {
    for (commands, cause) in [
        ("BEGIN", "there is no board"),
        ("START 21", "the board must have room"),
        ("START big", "that is not a size"),
        ("START 8|INFO rule 4|BEGIN", "exactly five and Renju need"),
        ("START 15|INFO rule 2|BEGIN", "the rule is not played"),
        ("START 15|INFO rule 9|BEGIN", "the rule is not played"),
        ("START 15|INFO max_memory 1000|BEGIN", "max_memory is too small"),
        ("START 15|TURN 15,0", "that cell is off the board"),
        ("START 15|PLAY 1,1|TURN 1,1", "that cell is taken"),
        ("START 15|TAKEBACK 1,1", "that cell is empty"),
        ("START 15|BOARD|1,1,3|2,2,1|DONE", "the continuous game is not played"),
        ("START 15|INFO rule 4|BOARD|1,1,1|DONE", "in Renju the opponent must have as many stones"),
        (&format!("START 15|{}", board("0,9 2,9 4,9 6,9", "0,0 1,0 2,0 3,0 4,0")), "the game is over"),
    ] {
        let answers = replies("4", &format!("{commands}|START 9"));
        assert!(answers[answers.len() - 2].starts_with(&format!("ERROR {cause}")), "{commands}: {answers:?}");
        assert_eq!(answers.last().unwrap(), "OK");
    }
}

#[cfg(unix)]
#[test]
fn under_a_name_that_managers_want_it_needs_no_arguments_and_plays_our_referee() {
    let brain = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("pbrain-test");
    let _ = std::fs::remove_file(&brain);
    std::os::unix::fs::symlink(cargo_bin!("tictactoe"), &brain).unwrap();
    for board in ["renju", "20x9k5-exact"] {
        let output = Command::new(cargo_bin!("tictactoe"))
            .args(["match", &format!("gomocup:'{}'", brain.display()), "1", "--board", board])
            .args("--games 2 --think-ms 1 --grace-ms 60000 --seed 1 --json".split(' '))
            .output()
            .unwrap();
        let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(summary["won"] == 2 && !summary.to_string().contains("forfeit"), "{summary}");
    }
}

#[test]
fn outside_renju_a_board_may_have_any_number_of_either_sides_stones() {
    assert_eq!(replies("4", &format!("START 15|{}", board("", "0,0 1,0 2,0 3,0"))), ["OK", "4,0"]);
}
