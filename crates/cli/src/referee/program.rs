//! Another program, asked questions that it has a limited time to answer.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use super::entrant::Fault;
use crate::lines::full_lines;

const ENDED: &str = "it has ended";

/// What to write, and which lines are no answer to it.
type Question = (String, fn(&str) -> bool);

/// It is ended when this is dropped.
pub(super) struct Program {
    child: Child,
    patience: Duration,
    questions: Sender<Question>,
    answers: Receiver<Result<String, Fault>>,
}

impl Program {
    pub(super) fn start(command: &[String], patience: Duration) -> Result<Self, Fault> {
        let (name, arguments) = command.split_first().ok_or_else(|| missing("there is no command"))?;
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(missing)?;
        let ((questions, to_ask), (answered, answers)) = (channel(), channel());
        if let Some((input, output)) = child.stdin.take().zip(child.stdout.take()) {
            // Writing to a pipe can block as well as reading, so a thread does both.
            thread::spawn(move || converse(input, output, &to_ask, &answered));
        }
        Ok(Self { child, patience, questions, answers })
    }

    pub(super) fn ask(&self, question: String, is_aside: fn(&str) -> bool) -> Result<String, Fault> {
        self.questions.send((question, is_aside)).map_err(|_| missing(ENDED))?;
        self.answers.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Late(self.patience),
            RecvTimeoutError::Disconnected => missing(ENDED),
        })?
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<Question>,
    answers: &Sender<Result<String, Fault>>,
) -> Option<()> {
    let mut lines = full_lines(BufReader::new(output)).map_while(Result::ok);
    for (question, is_aside) in questions {
        // A program that has stopped reading may still have answered.
        let _ = input.write_all(question.as_bytes());
        let answer = lines.find(|line| !line.as_deref().is_ok_and(is_aside))?;
        answers.send(answer.map_err(missing)).ok()?;
    }
    None
}

fn missing(cause: impl ToString) -> Fault {
    Fault::Missing(cause.to_string())
}
