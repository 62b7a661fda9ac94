use std::io::Write;
use std::process::{Command, Stdio};

use crate::run;

const DEFAULT_PLAYERS: &str = "\n\n\n\n";

#[test]
fn input_may_end_at_any_prompt() {
    let answers = ["Ada", "x", "Bo", "o", "1", "4", "2", "5", "3", "yes"];
    for count in 0..=answers.len() {
        let run = run("", answers[..count].join("\n"));
        assert!(run.out.ends_with("\nThanks for playing!\n"), "{}", run.out);
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    }
}

#[test]
fn bytes_that_are_not_text_and_huge_lines_get_a_reason() {
    let huge = vec![b'9'; 3_000_000];
    let (at_limit, over_limit) = (format!("{:4096}\r\n", 5), format!("{:4097}\n", 1));
    let input =
        [DEFAULT_PLAYERS.as_bytes(), b"\xff\xfe\n", &huge, b"\n", over_limit.as_bytes(), at_limit.as_bytes()];
    let out = run("", input.concat()).out;
    assert_eq!(out.matches("SORRY! That line is not UTF-8 text\n").count(), 1);
    assert_eq!(out.matches("SORRY! That line is over 4 KiB\n").count(), 2);
    assert!(out.contains("1 | 2 | 3\n---------\n4 | o | 6"), "{out}");
}

#[test]
fn a_mark_is_one_visible_character_that_is_not_part_of_the_board() {
    for bad in ["ab", "7", "٣", "|", "-", "\u{200b}", "\u{301}", "\u{1b}", "\u{202e}", "\u{3164}"] {
        assert_eq!(run("", format!("\n{bad}\n")).out.matches("SORRY!").count(), 1, "{bad:?}");
    }
    for good in ["無", "e\u{301}", "👩‍👩‍👧", "🇳🇿", "❤️", "#", "〇"] {
        assert!(!run("", format!("\n{good}\n")).out.contains("SORRY!"), "{good:?}");
    }
}

#[test]
fn a_dot_as_a_mark_stands_out_from_empty_cells() {
    assert!(run("--board 6x6", "\n.\n\n\nb1\n").out.contains(" 1 _ . _ _ _ _\n"));
}

#[test]
fn names_differ_ignoring_case_and_composition() {
    assert!(run("", "Zoë\n\nZOE\u{308}\n").out.contains("SORRY! That name is already taken"));
    assert!(run("", "player 2\n\n\n\n").out.contains("Best of luck player 2[o] and Player 3[x]"));
    assert!(
        run("--computer easy", "Computer\nX\n").out.contains("Best of luck Computer[X] and Computer 2[o]")
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [&[][..], &["move", "-"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The program may be gone before this is written.
        let _ = child.stdin.take().unwrap().write_all(b"3x3\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn the_prompts_take_full_width_answers() {
    let out = run("", format!("{DEFAULT_PLAYERS}５\nｕｎｄｏ\nａ１\n４\n２\n５\n３\nｎｏ\n")).out;
    assert!(!out.contains("SORRY!") && out.contains("Player 1 win!"), "{out}");
}
