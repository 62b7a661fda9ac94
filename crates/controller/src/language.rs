//! Having the page's words loaded, and remembering a language once it has.

use std::time::Duration;

use crate::jobs::{Client, Errand};
use crate::{Controller, Job, JobResult, Notice};

/// After this the page opens in English, and its words change when they come.
const LONGEST_WAIT_TO_OPEN: Duration = Duration::from_secs(3);

/// A language's tag or, with `None`, whichever the browser prefers.
type Choice = Option<String>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// The language that the player has just picked, while it loads.
    pub(crate) picked: Option<String>,
    /// The last choice that loaded, or a remembered one that was given up on.
    settled: Option<Choice>,
    /// The page has words to open with.
    pub(crate) is_ready: bool,
}

impl Controller {
    pub(crate) fn language_errands(&self) -> impl Iterator<Item = Errand> {
        let (Wording { picked, settled, is_ready }, remembered) =
            (&self.wording, &self.store.preferences.value.language);
        let is_due = picked.is_some() || settled.as_ref() != Some(remembered);
        let jobs = [
            is_due.then(|| Job::LoadLanguage(picked.as_ref().or(remembered.as_ref()).cloned())),
            (!is_ready).then_some(Job::Pause(LONGEST_WAIT_TO_OPEN)),
        ];
        jobs.into_iter().flatten().map(|job| (Client::Language, job))
    }

    pub(crate) fn hear_of_language(&mut self, job: Job, result: &JobResult) {
        self.wording.is_ready = true;
        let Job::LoadLanguage(choice) = job else { return };
        let (was_picked, has_loaded) = (self.wording.picked.take().is_some(), *result == JobResult::Done);
        // A pick that fails is not remembered, or a reload offline would lose the language that works.
        if was_picked && has_loaded {
            self.store.preferences.value.language.clone_from(&choice);
        }
        if has_loaded || !was_picked {
            self.wording.settled = Some(choice);
        }
        if has_loaded {
            self.notices.withdraw(|notice| *notice == Notice::NoLanguage);
        } else {
            self.notices.post(Notice::NoLanguage);
        }
    }
}
