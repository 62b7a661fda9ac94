//! The list of features, and the records and jobs that each has.

use crate::analysis::{Advisor, Analysis};
use crate::common::storage::WriteFault;
use crate::common::{Context, Feedback, Location, Screen, Storage, WantedJob};
use crate::library::Library;
use crate::live::Live;
use crate::opened::Opened;
use crate::play::{Play, RoundChange};
use crate::puzzles::Puzzles;
use crate::settings::Settings;

/// What the page is given as it opens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment {
    /// The computer's choices follow from it.
    pub seed: u64,
    /// The keys of live games follow from it, so it must be new and beyond guessing.
    pub secret: [u8; 32],
    /// The site was built with a relay, for live play.
    pub has_relay: bool,
    /// The device can pass a link to another app.
    pub has_share_sheet: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Features {
    pub(super) play: Play,
    pub(super) opened: Opened,
    pub(super) live: Live,
    pub(super) puzzles: Puzzles,
    pub(super) analysis: Analysis,
    pub(super) library: Library,
    pub(super) settings: Settings,
}

/// Who is waiting for a job, and so gets its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobOwner {
    Computer,
    Feedback,
    Dialog,
    Live,
    Puzzles,
    Analysis,
    Settings,
}

/// A stored record, as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordName {
    /// Their own game.
    Save,
    /// What Undo would bring back.
    UndoChain,
    /// The recent games.
    History,
    /// Their seats in live games.
    LiveGames,
    /// The daily puzzles.
    Journal,
    /// Sound and language.
    Preferences,
    /// The opened game in this tab.
    Tab,
}

impl Features {
    pub(super) fn new(environment: &Environment) -> Self {
        Self {
            play: Play::new(),
            opened: Opened::new(),
            live: Live::new(environment.secret, environment.has_relay),
            puzzles: Puzzles::new(),
            analysis: Analysis::default(),
            library: Library::new(),
            settings: Settings::new(),
        }
    }

    /// The open screens, from the one on show downwards. The player's own game is beneath them all.
    fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.opened.screens().chain(self.live.screen()).chain(self.puzzles.screen())
    }

    /// The screen on show.
    pub(super) fn screen(&self) -> &dyn Screen {
        self.screens().next().unwrap_or(&self.play)
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        self.screen_and_analysis().0
    }

    pub(super) fn screen_and_analysis(&mut self) -> (&mut dyn Screen, &mut Analysis) {
        let over_own = self.opened.screen_mut().or(self.live.screen_mut()).or(self.puzzles.screen_mut());
        (over_own.unwrap_or(&mut self.play), &mut self.analysis)
    }

    /// Leaves only the player's own game.
    pub(super) fn close_screens(&mut self) {
        self.opened.close();
        self.live.close();
        self.puzzles.close();
    }

    /// What the address bar should show.
    pub(super) fn location(&self) -> Location {
        self.screens().find_map(Screen::location).unwrap_or(Location::Home)
    }

    pub(super) fn advisor<'a>(&'a self, feedback: &'a Feedback) -> Advisor<'a> {
        Advisor::new(&self.analysis, self.screen(), feedback, self.play.series().settings().coach)
    }

    /// Adopts what another tab or an earlier visit stored. Returns whether a game that has jobs running has changed.
    pub(super) fn load(&mut self, storage: &dyn Storage) -> bool {
        self.library.load(storage);
        self.settings.load(storage);
        self.opened.load(storage);
        self.live.load(storage);
        self.play.load(storage) | self.puzzles.load(storage)
    }

    /// Lets each feature derive what follows from the event, before its record is written.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        for change in self.play.take_round_changes() {
            match change {
                RoundChange::Keep(round) => self.library.keep(&round, cx.clock.time),
                RoundChange::Remove(round) => self.library.remove(&round),
            }
        }
        self.live.settle(self.play.series(), cx);
        self.puzzles.settle(cx.clock);
        self.opened.settle(&self.location());
        self.settings.settle(cx);
        let (screen, analysis) = self.screen_and_analysis();
        analysis.settle(screen.session());
    }

    /// Writes every record that has changed. The faults come with the most important first.
    pub(super) fn write(&mut self, storage: &mut dyn Storage) -> Vec<(RecordName, Vec<WriteFault>)> {
        let mut storage = self.library.evicting(storage);
        let [save, undo_chain] = self.play.write(&mut storage);
        let mut faults = vec![
            (RecordName::Save, save),
            (RecordName::UndoChain, undo_chain),
            (RecordName::LiveGames, self.live.write(&mut storage)),
            (RecordName::Journal, self.puzzles.write(&mut storage)),
            (RecordName::Preferences, self.settings.write(&mut storage)),
        ];
        faults.extend(
            [RecordName::Tab, RecordName::UndoChain].into_iter().zip(self.opened.write(&mut storage)),
        );
        faults.push((RecordName::History, storage.finish()));
        faults
    }

    /// Whether the player has anything that it would hurt to lose.
    pub(super) fn has_progress(&self) -> bool {
        self.play.has_progress()
            || !self.library.is_empty()
            || self.live.has_progress()
            || self.puzzles.has_progress()
    }

    pub(super) fn jobs(&self, feedback: &Feedback) -> [(JobOwner, Vec<WantedJob>); 4] {
        [
            (JobOwner::Live, self.live.jobs()),
            (JobOwner::Puzzles, self.puzzles.jobs()),
            (JobOwner::Settings, self.settings.jobs()),
            (JobOwner::Analysis, self.advisor(feedback).jobs()),
        ]
    }
}
