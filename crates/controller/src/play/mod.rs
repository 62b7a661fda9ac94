//! The player's own series, which is saved and which every tab shows: its setup, its score and its opponent.

mod backup;
mod finished_rounds;
mod level_offer;
mod lone_player;
mod record;
mod screen;
mod setup;

use tictactoe_game::{Level, Rules, Score, Series};

pub(crate) use self::finished_rounds::RoundChange;
use self::finished_rounds::Snapshot;
pub use self::level_offer::LevelOffer;
use self::record::SaveRecords;
pub(crate) use self::setup::SetupForm;
pub use self::setup::{Dimension, SetupEvent, SetupView};
use crate::common::storage::{EvictingStorage, GameFaults};
use crate::common::{Action, BoardChoice, Context, GameSession, Screen, Storage};

#[derive(Clone, Debug)]
pub(crate) struct Play {
    session: GameSession,
    records: SaveRecords,
    /// The series as it was when its finished rounds were last reported.
    reported: Snapshot,
    /// Undo or Redo has been pressed since then.
    has_stepped: bool,
    offer: Option<LevelOffer>,
}

/// What only the player's own series has. Its moves, Undo and Restart are [actions](Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    /// Plays again, at the level on offer.
    TryLevel,
    /// Starts round 1 at 0–0.
    ResetScore,
    /// Changes the board, or asks for the size of a custom one.
    SetBoard(BoardChoice),
}

pub(crate) enum PlayRequest {
    AskForCustomBoard,
}

/// The choices that arrange the player's own series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayView {
    /// The board, or the custom one that is being asked for.
    pub board: BoardChoice,
    /// "Resize".
    pub can_resize: bool,
    /// "Rules".
    pub can_choose_rule: bool,
    /// "Reset score".
    pub can_reset_score: bool,
    /// "Try level N".
    pub level_offer: Option<LevelOffer>,
}

impl Play {
    pub(crate) fn new() -> Self {
        let session = GameSession::default();
        Self {
            reported: Snapshot::of(&session),
            session,
            records: SaveRecords::new(),
            has_stepped: false,
            offer: None,
        }
    }

    pub(crate) const fn series(&self) -> &Series {
        self.session.series()
    }

    pub(crate) fn allows(&self, event: PlayEvent) -> bool {
        match event {
            PlayEvent::TryLevel => self.offer.is_some(),
            PlayEvent::ResetScore => self.series().score() != Score::default(),
            PlayEvent::SetBoard(_) => true,
        }
    }

    pub(crate) fn update(&mut self, event: PlayEvent, cx: &mut Context) -> Option<PlayRequest> {
        match event {
            PlayEvent::TryLevel => {
                let level = self.offer.map(|offer| offer.level);
                self.perform(Action::PlayAgain, cx);
                self.session.configure(|settings| settings.computer = level);
            }
            PlayEvent::ResetScore => cx.change(&mut self.session, |own| own.rearrange(Series::reset_score)),
            PlayEvent::SetBoard(choice) => {
                let Some(rules) = choice.rules() else { return Some(PlayRequest::AskForCustomBoard) };
                cx.change(&mut self.session, |own| own.configure(|settings| settings.rules = rules));
            }
        }
        None
    }

    /// Starts a round against this level. Undo brings back the game that was in play.
    pub(crate) fn start_against(&mut self, rules: Rules, level: Level, cx: &mut Context) {
        cx.restart(&mut self.session, |series| {
            let mut settings = series.settings();
            (settings.rules, settings.computer) = (rules, Some(level));
            series.configure(settings);
            series.restart();
        });
    }

    /// The choice is kept in the save, though it holds on every screen that allows analysis.
    pub(crate) fn set_coach(&mut self, is_on: bool) {
        self.session.configure(|settings| settings.coach = is_on);
    }

    /// How the list of finished rounds must change, for what this tab has done since the last call.
    pub(crate) fn take_round_changes(&mut self) -> Vec<RoundChange> {
        let before = std::mem::replace(&mut self.reported, Snapshot::of(&self.session));
        if std::mem::take(&mut self.has_stepped) {
            self.reported.changes_by_step(&before)
        } else {
            self.reported.changes_by_play(&before)
        }
    }

    /// `finished` are the player's rounds, newest first.
    pub(crate) fn settle(&mut self, finished: impl Iterator<Item = Series>) {
        self.offer = LevelOffer::after(self.series(), finished);
    }

    /// Adopts what another tab or an earlier visit saved. Returns whether that was anything new.
    pub(crate) fn load(&mut self, storage: &dyn Storage) -> bool {
        let has_changed = self.records.load(storage, &mut self.session);
        if has_changed {
            // The tab that ended a round has reported it.
            self.reported = Snapshot::of(&self.session);
        }
        has_changed
    }

    pub(crate) fn write(&mut self, storage: &mut dyn EvictingStorage) -> GameFaults {
        self.records.write(storage, &mut self.session)
    }

    pub(crate) const fn is_first_visit(&self) -> bool {
        !self.records.has_save()
    }

    pub(crate) fn has_progress(&self) -> bool {
        self.records.has_progress()
    }

    /// `setup` is "Game setup", if that is open.
    pub(crate) fn view(&self, setup: Option<&SetupView>) -> PlayView {
        let board = BoardChoice::of(self.series().settings().rules);
        PlayView {
            board: if setup.is_some_and(|setup| setup.starts_at_sizes) { BoardChoice::Custom } else { board },
            can_resize: board == BoardChoice::Custom,
            can_choose_rule: board == BoardChoice::Gomoku,
            can_reset_score: self.allows(PlayEvent::ResetScore),
            level_offer: self.offer,
        }
    }
}
