//! The dialog "My games", which joins the live games, the analyses, the recent games and the backup.

use super::controller::Controller;
use super::dialog::Dialog;
use super::event::Event;
use super::features::{Features, RecordName};
use crate::analysis::{AnalysisList, AnalysisListView};
use crate::backup::{Backup, BackupEvent, BackupFault, BackupOutcome};
use crate::common::storage::{Transaction, WriteFault};
use crate::common::{PageEffect, Storage};
use crate::library::{RecentDialog, RecentView};
use crate::live::{GameList, GameListView};

/// "My games".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MyGamesView {
    /// The live games and the invitations.
    pub live: GameListView,
    /// The analyses that are kept.
    pub analyses: AnalysisListView,
    /// The record, and the last few rounds.
    pub recent: RecentView,
    /// What came of saving or restoring a backup.
    pub backup: Option<BackupOutcome<RecordName>>,
}

#[derive(Clone, Debug)]
pub(super) struct MyGames {
    pub(super) live: GameList,
    pub(super) analyses: AnalysisList,
    pub(super) recent: RecentDialog,
    backup: Backup<RecordName>,
    /// Routing has no storage, so the event waits here for [`Controller::serve_backup`].
    pub(super) backup_event: Option<BackupEvent>,
}

impl MyGames {
    pub(super) fn new(features: &Features) -> Self {
        let live = GameList::new(&features.live);
        Self {
            live,
            analyses: AnalysisList::new(),
            recent: RecentDialog::preview(),
            backup: Backup::new(),
            backup_event: None,
        }
    }

    pub(super) fn view(&self, features: &Features) -> MyGamesView {
        MyGamesView {
            live: self.live.view(&features.live),
            analyses: self.analyses.view(&features.analysis),
            recent: self.recent.view(&features.library),
            backup: self.backup.outcome.clone(),
        }
    }
}

impl Controller {
    /// A backup is merged into a copy of the features, which takes their place only once all of it is stored.
    pub(super) fn serve_backup(&mut self, storage: &mut dyn Storage) {
        let Some(Dialog::MyGames(dialog)) = &mut self.dialog else { return };
        let Some(event) = dialog.backup_event.take() else { return };
        let (mut merged, is_saving) = (self.features.clone(), event == BackupEvent::Save);
        let is_replacing = event == BackupEvent::Replace;
        let result = dialog.backup.update(event, merged.portable(), &mut self.cx);
        match result.and_then(|()| if is_saving { Ok(()) } else { store_whole(&mut merged, storage) }) {
            Ok(()) => {
                self.features = merged;
                self.features.puzzles.follow_backup();
                // The game that was asked for is shown, and Undo there is the way back.
                if is_replacing {
                    self.route(Event::BackToOwnGame);
                }
            }
            Err(fault) => {
                dialog.backup.refuse(fault);
                self.cx.effects.extend((fault == BackupFault::Newer).then_some(PageEffect::LookForUpdate));
            }
        }
    }
}

/// Storage is left as it was, unless it takes everything without giving up any of its own.
fn store_whole(features: &mut Features, storage: &mut dyn Storage) -> Result<(), BackupFault> {
    let mut transaction = Transaction::new(storage);
    let fault = features.write(&mut transaction).into_iter().flat_map(|(_, faults)| faults).next();
    let Some(fault) = fault else { return Ok(()) };
    transaction.roll_back();
    Err(if fault == WriteFault::Newer { BackupFault::Newer } else { BackupFault::NoRoom })
}
