//! The dialog "Invite a friend", which passes the game's link on.

use crate::common::{Context, Job, JobResult, WantedJob};

/// What happens in "Invite a friend".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationEvent {
    /// Copies the link.
    Copy,
    /// Offers it on the share sheet.
    Share,
}

/// "Invite a friend".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvitationView {
    /// What the friend opens.
    pub link: String,
    /// The device has a share sheet.
    pub can_share: bool,
    /// Whether "Copy" worked, once it has been pressed.
    pub is_copied: Option<bool>,
}

#[derive(Clone, Debug)]
pub(crate) struct InvitationDialog {
    link: String,
    sending: Option<Job>,
    is_copied: Option<bool>,
}

impl InvitationDialog {
    pub(crate) const fn new(link: String) -> Self {
        Self { link, sending: None, is_copied: None }
    }

    pub(crate) fn update(&mut self, event: InvitationEvent) {
        self.sending = Some(match event {
            InvitationEvent::Copy => Job::Copy(self.link.clone()),
            InvitationEvent::Share => Job::Share(self.link.clone()),
        });
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        Vec::from_iter(self.sending.clone().map(WantedJob::from))
    }

    pub(crate) fn finish_job(&mut self, job: &Job, result: &JobResult) {
        self.sending = None;
        self.is_copied = match (job, result) {
            (Job::Share(_), JobResult::Done) => None,
            _ => Some(*result == JobResult::Done),
        };
    }

    pub(crate) fn view(&self, cx: &Context) -> InvitationView {
        InvitationView { link: self.link.clone(), can_share: cx.has_share_sheet, is_copied: self.is_copied }
    }
}
