//! What is stored of opened games, for this tab alone, so that a reload loses nothing.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Import, Link, SaveError, Series};

use super::imported::ImportedGames;
use super::link_turn::{LinkMove, LinkMoves};
use super::screen::{OpenedGame, Origin};
use crate::common::storage::{GameFaults, Reading, Record, Slot, UndoRecord, parse, version};
use crate::common::{Location, Scope, Storage, UndoChain};

const PRACTICE_VERSION: u64 = 1;

#[derive(Clone, Debug)]
pub(super) struct TabRecords {
    practice: Slot<Option<PracticeRecord>>,
    undo: Slot<UndoRecord>,
    moved: Slot<LinkMoves>,
    imported: Slot<ImportedGames>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
struct PracticeRecord {
    version: u64,
    /// What followed the `#` in the address bar, if anything.
    link: Option<String>,
    /// The save of the round from the library that it began in, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    recent: Option<String>,
    start: String,
    now: String,
}

impl Record for Option<PracticeRecord> {
    fn read(text: &str) -> Reading<Self> {
        let record = version(text, PRACTICE_VERSION).and_then(|_| parse::<PracticeRecord>(text));
        record.and_then(|record| record.games().map(|_| Some(record))).into()
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self.as_ref()?).ok()
    }
}

impl PracticeRecord {
    fn of(practice: &OpenedGame, beneath: Option<&OpenedGame>, location: &Location) -> Option<Self> {
        let from_library = beneath.filter(|game| game.origin == Origin::Library);
        Some(Self {
            version: PRACTICE_VERSION,
            link: location.fragment(),
            recent: from_library.map(|game| game.session.series().to_json()),
            start: practice.start.as_ref()?.to_json(),
            now: practice.session.series().to_json(),
        })
    }

    /// The practice, and any round from the library that it began in. No other game beneath it needs storing,
    /// since the address leads to it.
    fn games(&self) -> Result<(OpenedGame, Option<OpenedGame>), SaveError> {
        let from_library =
            self.recent.as_deref().map(Series::from_json).transpose()?.map(OpenedGame::from_library);
        let (now, start) = (Series::from_json(&self.now)?, Series::from_json(&self.start)?);
        Ok((OpenedGame::new(Origin::Practice, now, Some(start)), from_library))
    }
}

impl TabRecords {
    pub(super) fn new() -> Self {
        Self {
            practice: Slot::new(Scope::Tab, "tictactoe.practice"),
            undo: Slot::new(Scope::Tab, "tictactoe.cleared"),
            moved: Slot::new(Scope::Tab, "tictactoe.moved"),
            imported: Slot::new(Scope::Tab, "tictactoe.imported"),
        }
    }

    pub(super) fn load(&mut self, storage: &dyn Storage) {
        self.practice.load(storage);
        self.undo.load(storage);
        self.moved.load(storage);
        self.imported.load(storage);
    }

    pub(super) fn write(&mut self, storage: &mut dyn Storage) -> GameFaults {
        let (practice, undo) = (self.practice.write(storage), self.undo.write(storage));
        GameFaults {
            game: [practice, self.moved.write(storage), self.imported.write(storage)].concat(),
            undo_chain: undo,
        }
    }

    pub(super) fn move_to(&self, link: &Link) -> Option<LinkMove> {
        self.moved.value.find(link).cloned()
    }

    pub(super) fn import_at(&self, link: &Link) -> Option<Import> {
        self.imported.value.find(link).cloned()
    }

    pub(super) fn note_import(&mut self, import: &Import) {
        self.imported.value.note(&import.link, import);
    }

    pub(super) fn practice_at(&self, location: &Location) -> Option<(OpenedGame, Option<OpenedGame>)> {
        let record = self.practice.value.as_ref().filter(|record| record.link == location.fragment());
        record?.games().ok()
    }

    pub(super) fn restore_undo(&self, game: &mut OpenedGame) {
        // A link has no undone moves, so they are not compared.
        let identity = |series: &Series| (series.link(), series.settings());
        let UndoRecord { chain, current, .. } = &self.undo.value;
        if let Some(current) = current
            && identity(game.session.series()) == identity(current)
        {
            game.session.adopt(current.clone(), chain.clone());
            game.assign_seats();
        }
    }

    pub(super) fn follow(
        &mut self,
        game: Option<&OpenedGame>,
        practice: Option<&OpenedGame>,
        location: &Location,
    ) {
        self.practice.value = practice.and_then(|practice| PracticeRecord::of(practice, game, location));
        if let Some(OpenedGame { session, import: Some(import), .. }) = game
            && session.plies() > 0
        {
            self.imported.value.note(&session.series().link(), import);
        }
        // With no game open the rest is kept, since the Back button may return to one that was restarted by mistake.
        let Some(OpenedGame { session, last_move, .. }) = practice.or(game) else { return };
        last_move.iter().for_each(|made| self.moved.value.note(made));
        let record = &mut self.undo.value;
        record.chain.clone_from(session.chain());
        record.current =
            (record.chain != UndoChain::default() || session.can_redo()).then(|| session.series().clone());
    }
}
