//! Starting the jobs that are wanted, and stopping those that no longer are.
//!
//! Nothing starts or cancels a job by hand. After each event every feature says what it is waiting for, so
//! work on a position that has gone is stopped without anyone having to remember.

use super::effect::{Job, PageEffect, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WantedJob {
    pub(crate) job: Job,
    /// The same job is started afresh when this changes.
    pub(crate) generation: u32,
}

impl From<Job> for WantedJob {
    fn from(job: Job) -> Self {
        Self { job, generation: 0 }
    }
}

/// `Owner` tells who is waiting for each.
#[derive(Clone, Debug)]
pub(crate) struct Jobs<Owner> {
    started: Vec<StartedJob<Owner>>,
    tickets_issued: u64,
}

#[derive(Clone, Debug)]
struct StartedJob<Owner> {
    ticket: Ticket,
    wanted: (Owner, WantedJob),
    is_finished: bool,
}

impl<Owner: Copy + PartialEq> Jobs<Owner> {
    pub(crate) const fn new() -> Self {
        Self { started: Vec::new(), tickets_issued: 0 }
    }

    /// Stops the jobs that are not `wanted`, then starts those that are missing.
    pub(crate) fn reconcile(&mut self, wanted: Vec<(Owner, WantedJob)>) -> Vec<PageEffect> {
        let unwanted = self.started.extract_if(.., |job| !wanted.contains(&job.wanted));
        let mut effects: Vec<PageEffect> = unwanted.map(|job| PageEffect::Stop(job.ticket)).collect();
        for wanted in wanted {
            if self.started.iter().all(|job| job.wanted != wanted) {
                self.tickets_issued += 1;
                let ticket = Ticket(self.tickets_issued);
                effects.push(PageEffect::Start(ticket, wanted.1.job.clone()));
                self.started.push(StartedJob { ticket, wanted, is_finished: false });
            }
        }
        effects
    }

    pub(crate) fn is_running(&self, ticket: Ticket) -> bool {
        self.started.iter().any(|job| job.ticket == ticket && !job.is_finished)
    }

    /// What `ticket` was for, unless it was stopped or has already had its result.
    pub(crate) fn finish(&mut self, ticket: Ticket) -> Option<(Owner, Job)> {
        let started = self.started.iter_mut().find(|job| job.ticket == ticket && !job.is_finished)?;
        started.is_finished = true;
        Some((started.wanted.0, started.wanted.1.job.clone()))
    }
}
