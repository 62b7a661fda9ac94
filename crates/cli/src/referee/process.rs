//! A running command, with whatever it starts in turn, and how it is ended.

use std::io::{self, Write};
use std::process::{ChildStdout, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// A program that is asked to exit gets at least this long to do so.
const MOMENT: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(2);
/// Only a program that answers without reading can fall this far behind.
const MOST_UNREAD: usize = 1024;

/// The processes of a match, kept so that any thread can end them.
#[derive(Default)]
pub(super) struct Processes(Mutex<Roster>);

#[derive(Default)]
struct Roster {
    running: Vec<Arc<Process>>,
    is_closed: bool,
}

impl Processes {
    pub(super) fn start(
        &self,
        command: &[String],
        farewell: Option<&'static str>,
    ) -> io::Result<(Arc<Process>, ChildStdout)> {
        // The lock is held throughout, so that `close` cannot miss a process that is starting.
        let mut roster = self.0.lock();
        if roster.is_closed {
            return Err(io::Error::other("the match is over"));
        }
        let (process, output) = Process::start(command, farewell)?;
        let process = Arc::new(process);
        roster.running.retain(|process| process.child.lock().is_some());
        roster.running.push(Arc::clone(&process));
        Ok((process, output))
    }

    /// Ends them all within a moment, and lets no more start.
    pub(super) fn close(&self) {
        let mut roster = self.0.lock();
        roster.is_closed = true;
        roster.running.iter().for_each(|process| process.ask_to_exit());
        let asked = Instant::now();
        roster.running.drain(..).for_each(|process| process.kill_after(asked, MOMENT));
    }
}

pub(super) struct Process {
    /// `None` once it is killed, as its id may then be another's.
    child: Mutex<Option<Box<dyn ChildWrapper>>>,
    input: Mutex<Option<SyncSender<String>>>,
    /// What asks it to exit, if its protocol has a word for that.
    farewell: Option<&'static str>,
}

impl Process {
    fn start(command: &[String], farewell: Option<&'static str>) -> io::Result<(Self, ChildStdout)> {
        let mut child = spawn_group(command)?;
        let (stdin, stdout) = (child.stdin().take(), child.stdout().take());
        let (mut stdin, stdout) = stdin.zip(stdout).ok_or_else(|| io::Error::other("it has no pipes"))?;
        let (input, texts) = sync_channel::<String>(MOST_UNREAD);
        // Writing to a pipe can block, so a thread does it.
        thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        Ok((Self { child: Mutex::new(Some(child)), input: Mutex::new(Some(input)), farewell }, stdout))
    }

    /// A closed input is no error, since the program may have answered before it closed it.
    pub(super) fn send(&self, text: String) -> io::Result<()> {
        match self.input.lock().as_ref().map(|input| input.try_send(text)) {
            Some(Err(TrySendError::Full(_))) => Err(io::Error::other("it does not read its input")),
            _ => Ok(()),
        }
    }

    pub(super) fn end(&self, grace: Duration) {
        self.ask_to_exit();
        self.kill_after(Instant::now(), grace.max(MOMENT));
    }

    fn ask_to_exit(&self) {
        if let Some(farewell) = self.farewell
            && let Some(input) = self.input.lock().take()
        {
            let _ = input.try_send(farewell.to_owned());
        }
    }

    /// Kills the group, once a program that was asked to exit has done so or has had its `time`.
    fn kill_after(&self, asked: Instant, time: Duration) {
        let is_running =
            || self.child.lock().as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)));
        while self.farewell.is_some() && asked.elapsed() < time && is_running() {
            thread::sleep(POLL);
        }
        let mut slot = self.child.lock();
        if let Some(mut child) = slot.take() {
            // Killing fails if all have exited, which may leave one to reap.
            let _ = child.kill().or_else(|_| child.try_wait().map(drop));
        }
    }
}

fn spawn_group(command: &[String]) -> io::Result<Box<dyn ChildWrapper>> {
    let (name, arguments) = command.split_first().ok_or_else(|| io::Error::other("there is no command"))?;
    let mut command = CommandWrap::with_new(name, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        // It keeps Ctrl-C from the program, whose death would otherwise count as a forfeit.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP));
        command.wrap(process_wrap::std::JobObject);
    }
    command.spawn()
}
