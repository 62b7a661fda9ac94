//! Keeping the running jobs equal to the wanted ones.
//!
//! Nothing starts or cancels a job by hand. After each event every part of the controller says what it
//! is waiting for, so work on a position that has gone is stopped without anyone having to remember.

use crate::{Job, PageEffect, Ticket};

/// Who is waiting for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Client {
    /// The number tells one of its tries at a move from the next.
    Computer(u32),
    Advice,
    Share,
    Daily,
    /// The wait for a second press on "Resign".
    Confirmation,
    /// The number tells one wait for the next minute from another.
    Minute(u32),
    /// A link to a puzzle, or a result.
    SharePuzzle,
    Invitation,
    Language,
    Relay,
    /// The number tells one wait from the next.
    RelayAlarm(u32),
}

pub(crate) type Errand = (Client, Job);

#[derive(Clone, Debug, Default)]
pub(crate) struct Jobs {
    started: Vec<StartedJob>,
    tickets_issued: u64,
}

#[derive(Clone, Debug)]
struct StartedJob {
    ticket: Ticket,
    errand: Errand,
    is_finished: bool,
}

impl Jobs {
    /// Stops the jobs that are not `wanted`, then starts those that are missing.
    pub(crate) fn reconcile(&mut self, wanted: Vec<Errand>) -> Vec<PageEffect> {
        let unwanted = self.started.extract_if(.., |job| !wanted.contains(&job.errand));
        let mut effects: Vec<PageEffect> = unwanted.map(|job| PageEffect::Stop(job.ticket)).collect();
        for errand in wanted {
            if self.started.iter().all(|job| job.errand != errand) {
                self.tickets_issued += 1;
                let ticket = Ticket(self.tickets_issued);
                effects.push(PageEffect::Start(ticket, errand.1.clone()));
                self.started.push(StartedJob { ticket, errand, is_finished: false });
            }
        }
        effects
    }

    pub(crate) fn is_running(&self, ticket: Ticket) -> bool {
        self.started.iter().any(|job| job.ticket == ticket && !job.is_finished)
    }

    /// What `ticket` was for, unless it was stopped or has already had its result.
    pub(crate) fn finish(&mut self, ticket: Ticket) -> Option<Errand> {
        let job = self.started.iter_mut().find(|job| job.ticket == ticket && !job.is_finished)?;
        job.is_finished = true;
        Some(job.errand.clone())
    }
}
