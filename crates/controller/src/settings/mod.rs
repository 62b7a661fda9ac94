//! The choices that belong to the device: sound and language.

mod record;

use std::time::Duration;

use tictactoe_game::Mark;

use self::record::Preferences;
use crate::common::storage::{Slot, WriteFault};
use crate::common::{Context, Job, JobResult, PageEffect, Scope, Sound, Storage, WantedJob};

/// After this the page opens in English, and its words change when they come.
const LONGEST_WAIT_TO_OPEN: Duration = Duration::from_secs(3);

/// A language's tag or, with `None`, whichever the browser prefers.
type Choice = Option<String>;

#[derive(Clone, Debug)]
pub(crate) struct DeviceSettings {
    preferences: Slot<Preferences>,
    /// The language that the player has just picked, while it loads.
    picked: Option<String>,
    /// The last choice that loaded, or a remembered one that was given up on.
    settled: Option<Choice>,
    has_words: bool,
}

/// A change of setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsEvent {
    /// Turns sound on or off.
    SetSound(bool),
    /// Changes to the language with this tag.
    SetLanguage(String),
}

pub(crate) enum SettingsRequest {
    /// Say that a language's words did not load.
    ReportNoLanguage,
    /// Take that back, since some now have.
    WithdrawNoLanguage,
}

/// The settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsView {
    /// The page has words to open with. Until then nothing is drawn, so that no English flashes by.
    pub has_words: bool,
    /// The tag of a language that has been picked, while it loads.
    pub picked_language: Option<String>,
    /// "Sound" is ticked.
    pub has_sound: bool,
}

impl DeviceSettings {
    pub(crate) fn new() -> Self {
        let preferences = Slot::new(Scope::Site, "tictactoe.preferences");
        Self { preferences, picked: None, settled: None, has_words: false }
    }

    pub(crate) fn update(&mut self, event: SettingsEvent, cx: &mut Context) {
        match event {
            SettingsEvent::SetSound(is_on) => {
                self.preferences.value.sound = is_on;
                // So that the player hears what they have chosen.
                cx.effects.push(PageEffect::Play(Sound::Mark(Mark::X)));
            }
            SettingsEvent::SetLanguage(tag) => self.picked = Some(tag),
        }
    }

    /// Drops the sounds that other features have asked for, unless sound is on.
    pub(crate) fn settle(&self, cx: &mut Context) {
        cx.effects.retain(|effect| self.preferences.value.sound || !matches!(effect, PageEffect::Play(_)));
    }

    pub(crate) fn jobs(&self) -> Vec<WantedJob> {
        let remembered = &self.preferences.value.language;
        let is_due = self.picked.is_some() || self.settled.as_ref() != Some(remembered);
        let jobs = [
            is_due.then(|| Job::LoadLanguage(self.picked.as_ref().or(remembered.as_ref()).cloned())),
            (!self.has_words).then_some(Job::Pause(LONGEST_WAIT_TO_OPEN)),
        ];
        jobs.into_iter().flatten().map(WantedJob::from).collect()
    }

    pub(crate) fn finish_job(&mut self, job: Job, result: &JobResult) -> Option<SettingsRequest> {
        self.has_words = true;
        let Job::LoadLanguage(choice) = job else { return None };
        let (was_picked, has_loaded) = (self.picked.take().is_some(), *result == JobResult::Done);
        // A pick that fails is not remembered, or a reload offline would lose the language that works.
        if was_picked && has_loaded {
            self.preferences.value.language.clone_from(&choice);
        }
        if has_loaded || !was_picked {
            self.settled = Some(choice);
        }
        Some(if has_loaded { SettingsRequest::WithdrawNoLanguage } else { SettingsRequest::ReportNoLanguage })
    }

    pub(crate) fn load(&mut self, storage: &dyn Storage) {
        self.preferences.load(storage);
    }

    pub(crate) fn write(&mut self, storage: &mut dyn Storage) -> Vec<WriteFault> {
        self.preferences.write(storage)
    }

    pub(crate) fn view(&self) -> SettingsView {
        let has_sound = self.preferences.value.sound;
        SettingsView { has_words: self.has_words, picked_language: self.picked.clone(), has_sound }
    }
}
