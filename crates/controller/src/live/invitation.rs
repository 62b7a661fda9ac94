//! The dialog "Invite a friend", which passes the game's link on.

use super::{Live, LiveRequest, location};
use crate::common::{Context, Job, JobResult, WantedJob};

/// What happens in "Invite a friend".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationEvent {
    /// Copies the link.
    Copy,
    /// Offers it on the share sheet.
    Share,
    /// Makes another, for another friend.
    New,
}

/// How an invitation came to be on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationAge {
    /// It has just been made.
    New,
    /// It has just been made, while another is still waiting.
    NewBesideAnother,
    /// It was made earlier, and may have been sent already.
    Pending,
}

/// "Invite a friend".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvitationView {
    /// What the friend opens.
    pub link: String,
    /// Whether it is new.
    pub age: InvitationAge,
    /// The device has a share sheet.
    pub can_share: bool,
    /// Whether "Copy" worked, once it has been pressed.
    pub is_copied: Option<bool>,
}

#[derive(Clone, Debug)]
pub(crate) struct InvitationDialog {
    link: String,
    age: InvitationAge,
    sending: Option<Job>,
    is_copied: Option<bool>,
}

impl InvitationDialog {
    /// `None` unless the open game's second seat is free.
    pub(crate) fn new(live: &Live, cx: &Context) -> Option<Self> {
        let screen = live.current.as_ref().filter(|screen| screen.game.awaits_guest())?;
        let age = match (screen.is_new, live.invitations().len()) {
            (false, _) => InvitationAge::Pending,
            (true, ..=1) => InvitationAge::New,
            (true, _) => InvitationAge::NewBesideAnother,
        };
        Some(Self {
            link: cx.history.link_to(&location(screen.game.key))?,
            age,
            sending: None,
            is_copied: None,
        })
    }

    pub(crate) fn update(&mut self, event: InvitationEvent, live: &Live) -> Option<LiveRequest> {
        self.sending = Some(match event {
            InvitationEvent::Copy => Job::Copy(self.link.clone()),
            InvitationEvent::Share => Job::Share(self.link.clone()),
            InvitationEvent::New => return live.screen()?.board_for_new_game().map(LiveRequest::Host),
        });
        None
    }

    /// The link may have been sent by now.
    pub(crate) fn cancel(live: &mut Live, cx: &mut Context) {
        if let Some(screen) = &mut live.current {
            screen.is_new = false;
        }
        cx.focus_board();
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        Vec::from_iter(self.sending.clone().map(WantedJob::from))
    }

    pub(crate) fn finish_job(&mut self, job: &Job, result: &JobResult) {
        self.sending = None;
        self.is_copied = match (job, result) {
            (Job::Share(_), JobResult::Done | JobResult::Cancelled) => None,
            _ => Some(*result == JobResult::Done),
        };
    }

    pub(crate) fn view(&self, cx: &Context) -> InvitationView {
        InvitationView {
            link: self.link.clone(),
            age: self.age,
            can_share: cx.has_share_sheet,
            is_copied: self.is_copied,
        }
    }
}
