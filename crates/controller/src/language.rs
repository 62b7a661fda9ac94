//! Having the page's words loaded, and remembering a language once it has.

use crate::jobs::{Client, Errand};
use crate::{Controller, Job, JobResult, Notice};

/// A language's tag or, with `None`, whichever the browser prefers.
type Choice = Option<String>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// The language that the player has just picked, while it loads.
    pub(crate) picked: Option<String>,
    /// The last choice that loaded or was given up on.
    settled: Option<Choice>,
}

impl Wording {
    /// Whether the page has words to open with.
    pub(crate) const fn is_ready(&self) -> bool {
        self.settled.is_some()
    }
}

impl Controller {
    pub(crate) fn language_errand(&self) -> Option<Errand> {
        let (Wording { picked, settled }, remembered) = (&self.wording, &self.preferences.chosen.language);
        let is_due = picked.is_some() || settled.as_ref() != Some(remembered);
        is_due
            .then(|| (Client::Language, Job::LoadLanguage(picked.as_ref().or(remembered.as_ref()).cloned())))
    }

    /// A language that fails is not remembered, or a reload offline would lose the one that works.
    pub(crate) fn hear_of_language(&mut self, result: &JobResult) {
        let (picked, remembered) = (self.wording.picked.take(), &mut self.preferences.chosen.language);
        if *result == JobResult::Done {
            *remembered = picked.or(remembered.take());
            self.notices.withdraw(|notice| *notice == Notice::NoLanguage);
        } else {
            self.notices.post(Notice::NoLanguage);
        }
        self.wording.settled = Some(remembered.clone());
    }
}
