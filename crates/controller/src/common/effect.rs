//! What the controller asks of the browser.

use std::time::Duration;

use tictactoe_engine::Network;
use tictactoe_worker::{Reply, Request};

use super::browser_history::HistoryEntry;
use super::ending::Sound;

/// Time to download the worker on a slow line, and then as long again to search.
const USUAL_TIMEOUT: Duration = Duration::from_secs(15);
/// Once a download has stalled, the next tries hold up the game for no longer than a search would.
const RETRY_TIMEOUT: Duration = Duration::from_secs(1);
/// Analysis is a fixed amount of work, about a second's, which the slowest device must be left to finish.
const ANALYSIS_TIMEOUT: Duration = Duration::from_secs(120);

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageEffect {
    /// Starts a job, whose result comes back as [`BrowserEvent::Finished`](crate::BrowserEvent::Finished).
    Start(Ticket, Job),
    /// Ends a job, finished or not, and frees what it holds. Every job gets one in the end.
    Stop(Ticket),
    /// Puts this in place of the history's current entry.
    ReplaceHistory(HistoryEntry),
    /// Adds this to the history, so that the Back button leads to the current entry.
    PushHistory(HistoryEntry),
    /// Does what the Back button does.
    GoBack,
    /// Does what the Forward button does.
    GoForward,
    /// Brings the board into view and gives it the keyboard, because that is where the player goes next.
    FocusBoard,
    /// Brings the board into view, because something has been drawn on it.
    RevealBoard,
    /// Brings the status into view, because it asks or offers something.
    RevealStatus,
    /// Sends bytes on the socket of the [`Job::Connect`] that is running.
    Send(Vec<u8>),
    /// Plays a sound.
    Play(Sound),
    /// Has the browser download a file.
    SaveFile {
        /// What it is called.
        name: String,
        /// Its type, such as `application/json`.
        media_type: &'static str,
        /// What it holds.
        text: String,
    },
    /// Has the browser draw a picture, and download that as a PNG file.
    SavePng {
        /// What the file is called.
        name: String,
        /// The picture.
        svg: String,
    },
    /// Asks the browser not to delete the site's storage by itself, where that needs no prompt.
    PersistStorage,
    /// Downloads a network, unless it is kept already, so that its game can be played offline.
    KeepNetwork(Network),
    /// Looks for a newer release, and downloads it for the next reload.
    LookForUpdate,
    /// Loads the page again.
    Reload,
}

/// Tells one job from all others, so that a late result can never be taken for a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(pub(crate) u64);

/// Work that takes time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Waits, counting only time spent awake.
    Pause(Duration),
    /// Asks a worker of its own. It fails if the worker cannot run.
    Search(Request),
    /// Is done once no other tab may move for the computer, and keeps it so until it is stopped.
    HoldLock {
        /// It does not wait for the tab that has the lock.
        takes_over: bool,
    },
    /// Fails if another tab has taken the lock over.
    CheckLock,
    /// Puts text on the clipboard. It fails if the browser refuses.
    Copy(String),
    /// Offers a link on the share sheet. It is cancelled if the player closes that.
    Share(String),
    /// The same for a text.
    ShareText(String),
    /// Fetches the file with this name, from beside the page.
    Download(&'static str),
    /// Puts the page into the language with this tag or, with `None`, into the browser's.
    LoadLanguage(Option<String>),
    /// Opens the page's socket, sends these bytes, and passes on all that is
    /// [received](crate::BrowserEvent::Received). It fails when the socket closes.
    Connect(Vec<u8>),
    /// Waits, counting time spent suspended too.
    Alarm(Duration),
    /// Asks for permission to show notifications. It fails unless that is given.
    AskToNotify,
}

/// How a [`Job`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JobResult {
    /// It did what was asked.
    Done,
    /// The worker replied.
    Replied(Reply),
    /// The file holds this.
    Loaded(String),
    /// The worker did not load in time, though it may yet.
    Stalled,
    /// The player thought better of it.
    Cancelled,
    /// It could not.
    Failed,
}

/// Whether the browser lets the site show notifications.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NotificationPermission {
    /// The browser has no notifications.
    #[default]
    Unsupported,
    /// The player has not allowed them.
    Missing,
    /// The player has just been asked, and has refused.
    Refused,
    /// The player has allowed them.
    Granted,
}

/// How long a [`Job::Search`] waits, counting only time spent awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchTimeouts {
    /// For the worker to load. After that the job has [stalled](JobResult::Stalled).
    pub to_load: Duration,
    /// For its reply. After that the job has failed.
    pub to_reply: Duration,
}

impl SearchTimeouts {
    pub(crate) const fn of(request: &Request, has_stalled: bool) -> Self {
        Self {
            to_load: if has_stalled { RETRY_TIMEOUT } else { USUAL_TIMEOUT },
            to_reply: if matches!(request, Request::Move { .. }) { USUAL_TIMEOUT } else { ANALYSIS_TIMEOUT },
        }
    }
}
