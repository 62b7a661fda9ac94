//! "Invite a friend", which has nothing to fill in, and passes its link on.

use crate::jobs::{Client, Errand};
use crate::{FormEvent, Job, JobResult};

#[derive(Clone, Debug, Default)]
pub(crate) struct InvitationDraft {
    /// What is being done with the link.
    sending: Option<fn(String) -> Job>,
    pub(crate) is_copied: Option<bool>,
}

impl InvitationDraft {
    pub(super) fn edit(&mut self, event: &FormEvent) {
        match event {
            FormEvent::Copy => self.sending = Some(Job::Copy),
            FormEvent::Share => self.sending = Some(Job::Share),
            _ => {}
        }
    }

    pub(crate) fn errand(&self, link: String) -> Option<Errand> {
        Some((Client::Invitation, self.sending?(link)))
    }

    pub(crate) fn hear(&mut self, job: &Job, result: &JobResult) {
        self.sending = None;
        self.is_copied = match (job, result) {
            (Job::Share(_), JobResult::Done) => None,
            _ => Some(*result == JobResult::Done),
        };
    }
}
