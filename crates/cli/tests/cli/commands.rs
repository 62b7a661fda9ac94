use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run;

#[test]
fn move_prints_a_cell() {
    assert_eq!(run("move 3x3:1,5,3,2,7", "").out, "b3\n");
    assert_eq!(run("move 3x3:1,5,3,2,7 --level NORMAL", "").out, "b3\n");
}

#[test]
fn several_threads_move_too() {
    let moved = run("move ultimate:e5 --threads 2 --think-ms 50", "").out;
    assert!(["d", "e", "f"].iter().any(|column| moved.starts_with(column)), "{moved}");
}

#[test]
fn a_level_is_a_number_or_a_name() {
    let moves =
        |level: &str| run(&format!("move - --level {level} --seed 3"), "5x5\ngomoku:h8\nultimate\n").out;
    assert_eq!((moves("2"), moves("4")), (moves("Easy"), moves("normal")));
    assert_eq!((moves("9").lines().count(), moves("9")), (3, moves("9")));
    assert!(run("--computer 1", "\n\n5\n").out.contains("Computer plays"));
    for level in ["0", "11", "2.5"] {
        let run = run(&format!("move 3x3 --level {level}"), "");
        assert!(run.code == Some(2) && run.err.contains("a level is from 1 to 10, or easy, normal or hard"));
    }
}

#[test]
fn a_seed_makes_a_run_repeat() {
    let moves = |seed: u32| run(&format!("move - --level easy --seed {seed}"), "5x5\n4x4:a1\ngomoku\n").out;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_bad_or_finished_game_exits_1() {
    for (arguments, message) in [
        ("move 3x3:b2,b2", "error: move 2 (b2): that cell is taken\n"),
        ("move 3x3:1,4,2,5,3", "error: the game is over\n"),
        ("analyze 2x2 --json", "error: the width and height must each be from 3 to 20\n"),
        ("move 4x4-vanishing", "error: marks vanish only on the 3×3 board\n"),
        ("move vanishing-misere", "error: misère does not apply to Vanishing\n"),
        ("review 3x3:z9", "error: move 1 (z9): that cell is off the board\n"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (Some(1), "", message));
    }
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [
        "move",
        "move 3x3 --level best",
        "--board 99x99",
        "--seed x",
        "--threads 0",
        "move 3x3 --threads 65",
        "--computer easy move 3x3",
    ] {
        assert_eq!(run(arguments, "").code, Some(2), "{arguments}");
    }
}

#[test]
fn help_and_version_exit_0() {
    assert!(run("--help", "").out.contains("--computer <LEVEL>"));
    assert_eq!(run("--version", "").out, format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_line_is_answered_and_the_rest_go_on() {
    let run_moves = run("move -", &b"3x3:1,4,2,5\r\n\n  \n3x3:1,1\n\xff\n3x3:1,5,3,2,7"[..]);
    assert_eq!(
        run_moves.out,
        "c1\nerror: move 2 (a1): that cell is taken\nerror: that line is not UTF-8 text\nb3\n"
    );
    assert_eq!(run_moves.code, Some(1));
    assert_eq!(run("analyze - --json", "3x3:1,1\n").out, "{\"error\":\"move 2 (a1): that cell is taken\"}\n");
}

/// `text` with each kind of line end, in each encoding that an editor or a shell saves.
fn saved_forms(text: &str) -> impl Iterator<Item = Vec<u8>> {
    ["\n", "\r\n", "\r"].into_iter().flat_map(|line_end| {
        let plain = text.replace('\n', line_end);
        let marked = format!("\u{feff}{plain}");
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes_of| marked.encode_utf16().flat_map(bytes_of).collect());
        [plain.into_bytes(), marked.into_bytes(), little, big]
    })
}

#[test]
fn a_games_file_reads_the_same_however_it_was_saved() {
    let games = format!("3×3:1,4,2,5\n\n3x3:é\n{:4097}\n{:4096}\n3x3:1,5,3,2,7", "3x3", "3x3:a1");
    let answers = "c1\nerror: move 1 (é): that is not a cell; write one like b2 or 5\n\
        error: that line is over 4 KiB\nb2\nb3\n";
    for file in saved_forms(&games) {
        assert_eq!(run("move -", &file[..]).out, answers, "{:?}", &file[..32]);
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    for line in saved_forms("3x3:1,4,2,5\n") {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let mut child =
            command.args(["move", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(&line).unwrap();
        let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert_eq!(answer.unwrap().unwrap(), "c1");
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn analyze_takes_a_setup_and_without_a_limit_stops_once_all_is_proved() {
    let out = run("analyze 3x3/a1,b1//o: --infinite", "").out;
    assert!(out.contains("Best lines") && out.contains("c1"), "{out}");
    let refused = run("analyze 3x3/a1,b1,c1//o:", "").err;
    assert!(refused.contains("the position has a complete line"), "{refused}");
}

#[test]
fn analyze_prints_json() {
    let out = run("analyze - --json", "3x3:a1,a2,b1,b2\n3x3:a1,a2,b1,b2,c1\n3x3:1 5 9 2 8 7 3 6 4\n").out;
    let expected = [
        concat!(
            r#"{"game":"3x3k3:a1,a2,b1,b2","status":"playing","to_move":1,"result":"win","plies":1,"#,
            r#""chance":1.0,"best":"c1","continuation":["c1"],"lines":["#,
            r#"{"moves":["c1"],"result":"win","plies":1,"chance":1.0},"#,
            r#"{"moves":["c2","c1","a3","c3","b3"],"result":"draw","chance":0.5},"#,
            r#"{"moves":["a3","c2"],"result":"loss","plies":2,"chance":0.0}],"moves":["#,
            r#"{"cell":"c1","result":"win","plies":1,"chance":1.0},{"cell":"c2","result":"draw","chance":0.5},"#,
            r#"{"cell":"a3","result":"loss","plies":2,"chance":0.0},"#,
            r#"{"cell":"b3","result":"loss","plies":2,"chance":0.0},"#,
            r#"{"cell":"c3","result":"loss","plies":2,"chance":0.0}]}"#,
        ),
        r#"{"game":"3x3k3:a1,a2,b1,b2,c1","status":"won","winner":1,"line":["a1","b1","c1"],"moves":[]}"#,
        r#"{"game":"3x3k3:a1,b2,c3,b1,b3,a3,c1,c2,a2","status":"drawn","moves":[]}"#,
    ];
    // The tie's last two moves may come in either order.
    assert_eq!(out.replace(r#""b3","c3"]"#, r#""c3","b3"]"#).lines().collect::<Vec<_>>(), expected);

    let unproved = run("analyze ultimate:e5 --json --think-ms 1", "").out;
    assert!(unproved.contains(r#""to_move":2,"result":"unknown","chance":0."#), "{unproved}");
    assert!(unproved.contains(r#""moves":[{"cell":"d4","result":"unknown""#), "{unproved}");
}

#[test]
fn analyze_draws_a_board() {
    let board = "    a  b  c\n 1  x  x +1\n 2  o  o  =\n 3 -1 -1 -1\n\nx to move: wins in 1.\n";
    assert!(run("analyze 3x3:a1,a2,b1,b2", "").out.starts_with(board));
}

#[test]
fn analyze_brackets_the_marks_that_vanish_next_and_counts_down() {
    let moves = Vec::from_iter("a1 b2 b1 c1 a3 a2 c2".split(' ').cycle().take(57)).join(",");
    let out = run(&format!("analyze vanishing:{moves}"), "").out;
    assert!(out.contains(" 1   x   (o)  (x)\n 2   x    =    o \n 3   o    =   +2 \n"), "{out}");
    assert!(out.ends_with("A mark in brackets vanishes next.\nMoves left before a tie: 3\n"), "{out}");
}

#[test]
fn review_names_each_mistake_and_a_better_move() {
    assert_eq!(
        run("review 3x3:a1,b1", "").out,
        "Move 2: o threw away a tie with b1 (loses in 3). Better: b2 (ties).\n"
    );
    assert_eq!(
        run("review 3x3:a1,b1 --json", "").out.trim_end(),
        concat!(
            r#"{"game":"3x3k3:a1,b1","mistakes":[{"number":2,"side":2,"#,
            r#""played":{"cell":"b1","result":"loss","plies":6},"better":{"cell":"b2","result":"draw"}}],"swings":[]}"#,
        )
    );
}
