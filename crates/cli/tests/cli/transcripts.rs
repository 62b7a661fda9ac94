//! Whole games as a terminal shows them. The first line is the command, and «…» is what is typed.

use crate::run;

fn replay(transcript: &str) {
    let (command, screen) = transcript.split_once('\n').unwrap();
    let (mut typed, mut printed) = (String::new(), String::new());
    for line in screen.lines() {
        match line.strip_suffix('»').and_then(|line| line.split_once('«')) {
            Some((prompt, answer)) => {
                printed += prompt;
                typed += &format!("{answer}\n");
            }
            None => printed += &format!("{line}\n"),
        }
    }
    let arguments = command.strip_prefix("$ tictactoe").unwrap();
    for typed in
        [typed.clone(), typed.replace('\n', "\r\r\n"), format!("\u{feff}{}", typed.replace('\n', " \r\n"))]
    {
        let run = run(arguments, typed);
        assert_eq!(run.out, printed);
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    }
}

#[test]
fn two_players_win_and_tie() {
    replay(include_str!("transcripts/win_and_tie.txt"));
}

#[test]
fn the_computer_with_undo_and_hint() {
    replay(include_str!("transcripts/computer.txt"));
}

#[test]
fn wide_marks_and_refusals() {
    replay(include_str!("transcripts/wide_marks.txt"));
}

#[test]
fn ultimate() {
    replay(include_str!("transcripts/ultimate.txt"));
}

#[test]
fn a_puzzle_with_a_miss_hints_and_undo() {
    replay(include_str!("transcripts/puzzle.txt"));
}

#[test]
fn vanishing() {
    replay(include_str!("transcripts/vanishing.txt"));
}
