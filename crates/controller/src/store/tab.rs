//! Keeping what lies over the player's own game, for this tab alone, so that a reload loses nothing.

use serde::{Deserialize, Serialize};
use tictactoe_game::{Link, SaveError, Series};

use super::slot::{AnySlot, Reading, Record, Slot, parse, version};
use super::undo::UndoRecord;
use super::{Scope, Storage};
use crate::RecordName;
use crate::games::Games;
use crate::mode::Mode;
use crate::practice::Practice;
use crate::sitting::Sitting;
use crate::undo_chain::UndoChain;

const PRACTICE_VERSION: u64 = 1;
const MOVED_VERSION: u64 = 1;

#[derive(Clone, Debug)]
pub(crate) struct TabStore {
    practice: Slot<Option<PracticeRecord>>,
    undo: Slot<UndoRecord>,
    /// The shared game after the last move made in this tab.
    moved: Slot<Option<Link>>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
struct PracticeRecord {
    version: u64,
    /// The fragment of the shared or live game that it is on, if any.
    link: Option<String>,
    /// The save of the recent game that it is on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    recent: Option<String>,
    start: String,
    now: String,
}

#[derive(Deserialize, Serialize)]
struct MovedRecord {
    version: u64,
    link: String,
}

impl Record for Option<PracticeRecord> {
    const NAME: RecordName = RecordName::Tab;

    fn read(text: &str) -> Reading<Self> {
        let record = version(text, PRACTICE_VERSION).and_then(|_| parse::<PracticeRecord>(text));
        record.and_then(|record| record.open(&Mode::Own).map(|_| Some(record))).into()
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(self.as_ref()?).ok()
    }
}

impl Record for Option<Link> {
    const NAME: RecordName = RecordName::Tab;

    fn read(text: &str) -> Reading<Self> {
        let record = version(text, MOVED_VERSION).and_then(|_| parse::<MovedRecord>(text));
        record.and_then(|record| record.link.parse().map(Some).map_err(|_| SaveError::Damaged)).into()
    }

    fn write(&self) -> Option<String> {
        serde_json::to_string(&MovedRecord { version: MOVED_VERSION, link: self.as_ref()?.to_string() }).ok()
    }
}

impl PracticeRecord {
    fn of(practice: &Practice) -> Self {
        let recent =
            if let Mode::Recent(sitting) = &practice.beneath { Some(sitting.series()) } else { None };
        Self {
            version: PRACTICE_VERSION,
            link: practice.beneath.route().fragment(),
            recent: recent.map(Series::to_json),
            start: practice.start.to_json(),
            now: practice.sitting.series().to_json(),
        }
    }

    /// `mode` is the game at its link.
    fn open(&self, mode: &Mode) -> Result<Practice, SaveError> {
        let recent = self.recent.as_deref().map(Series::from_json).transpose()?;
        Ok(Practice {
            sitting: Sitting::new(Series::from_json(&self.now)?),
            start: Series::from_json(&self.start)?,
            beneath: recent.map_or_else(|| mode.clone(), Mode::recent),
        })
    }
}

impl TabStore {
    pub(super) fn new() -> Self {
        Self {
            practice: Slot::new(Scope::Tab, "tictactoe.practice"),
            undo: Slot::new(Scope::Tab, "tictactoe.cleared"),
            moved: Slot::new(Scope::Tab, "tictactoe.moved"),
        }
    }

    pub(super) fn load(&mut self, storage: &dyn Storage) {
        self.practice.load(storage);
        self.undo.load(storage);
        self.moved.load(storage);
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 3] {
        [&mut self.practice, &mut self.undo, &mut self.moved]
    }

    pub(crate) fn moved_to(&self) -> Option<Link> {
        self.moved.value.clone()
    }

    /// Takes up the practice that was going on at the address that led to `mode`, if there was any.
    pub(crate) fn resume(&self, mode: Mode) -> Mode {
        let record = self.practice.value.as_ref().filter(|record| record.link == mode.route().fragment());
        let practice = record.and_then(|record| record.open(&mode).ok());
        self.with_chain(practice.map_or(mode, |practice| Mode::Practice(Box::new(practice))))
    }

    /// Gives `mode` back the undo chain that it had when it was left.
    pub(crate) fn with_chain(&self, mut mode: Mode) -> Mode {
        let (UndoRecord { chain, current, .. }, has_undo) = (&self.undo.value, mode.permits().rewinding);
        // A link has no undone moves, so they are not compared.
        let identity = |series: &Series| (series.link(), series.settings());
        if let (Some(sitting), Some(current)) = (mode.sitting_mut().filter(|_| has_undo), current)
            && identity(sitting.series()) == identity(current)
        {
            sitting.adopt(current.clone(), chain.clone());
        }
        mode
    }

    /// Whatever a mode leaves here, [`resume`](Self::resume) has to read.
    pub(crate) fn follow(&mut self, games: &Games) {
        self.moved.value.clone_from(&games.moved_to);
        let (practice, sitting) = match &games.mode {
            // The Back button may yet return to a shared game that was restarted by mistake.
            Mode::Own | Mode::Live(_) | Mode::Daily(_) => (None, None),
            Mode::Shared(sitting) | Mode::Recent(sitting) => (None, Some(&**sitting)),
            Mode::Practice(practice) => (Some(PracticeRecord::of(practice)), Some(&practice.sitting)),
        };
        self.practice.value = practice;
        if let Some(sitting) = sitting {
            let record = &mut self.undo.value;
            record.chain.clone_from(sitting.chain());
            record.current = (record.chain != UndoChain::default()).then(|| sitting.series().clone());
        }
    }
}
