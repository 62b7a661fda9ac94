//! The stored form of an undo chain.

use serde::{Deserialize, Serialize};
use tictactoe_game::{SaveError, Series};

use super::list::{List, ListEntry};
use super::slot::{Reading, Record, WriteFault, parse, version};
use crate::common::session::{Earlier, Later, UndoChain};

/// What came of storing a game, and its undo chain.
pub(crate) struct GameFaults {
    pub(crate) game: Vec<WriteFault>,
    pub(crate) undo_chain: Vec<WriteFault>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UndoRecord {
    pub(crate) chain: UndoChain,
    /// The series that the chain is for. It is `None` where that series has a record of its own.
    pub(crate) current: Option<Series>,
    /// The entries that a later release wrote, to be written back.
    rest: List<ChainStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ChainStep {
    Earlier(Earlier),
    Current(Series),
    Later(Later),
}

#[derive(Deserialize, Serialize)]
struct StoredStep {
    save: String,
    /// The current series has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<usize>,
    /// Only a later series has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<usize>,
}

/// Version 1 held one step.
#[derive(Deserialize)]
struct Version1 {
    before: String,
    after: String,
}

impl ListEntry for ChainStep {
    const VERSION: u64 = 2;

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredStep { save, kept, after } = parse(text)?;
        let series = Series::from_json(&save)?;
        Ok(match (kept, after) {
            (None, _) => Self::Current(series),
            (Some(kept), None) => Self::Earlier(Earlier { series, kept }),
            (Some(kept), Some(after)) => Self::Later(Later { series, kept, after }),
        })
    }

    fn write(&self) -> Option<String> {
        let (series, kept, after) = match self {
            Self::Earlier(Earlier { series, kept }) => (series, Some(*kept), None),
            Self::Current(series) => (series, None, None),
            Self::Later(Later { series, kept, after }) => (series, Some(*kept), Some(*after)),
        };
        serde_json::to_string(&StoredStep { save: series.to_json(), kept, after }).ok()
    }
}

impl Record for UndoRecord {
    fn read(text: &str) -> Reading<Self> {
        if version(text, ChainStep::VERSION) == Ok(1) {
            return Self::from_version_1(text).into();
        }
        List::read(text).map(|mut rest| {
            let (mut chain, mut current) = (UndoChain::default(), None);
            for step in std::mem::take(&mut rest.entries) {
                match step {
                    ChainStep::Earlier(earlier) => chain.earlier.push(earlier),
                    ChainStep::Current(series) => current = Some(series),
                    ChainStep::Later(later) => chain.later.insert(0, later),
                }
            }
            Self { chain, current, rest }
        })
    }

    fn write(&self) -> Option<String> {
        let (UndoChain { earlier, later }, mut list) = (self.chain.clone(), self.rest.clone());
        list.entries.extend(earlier.into_iter().map(ChainStep::Earlier));
        list.entries.extend(self.current.clone().map(ChainStep::Current));
        list.entries.extend(later.into_iter().rev().map(ChainStep::Later));
        list.write()
    }
}

impl UndoRecord {
    /// Its chain and then the step of a version 1 record, if that was made for `series`.
    pub(crate) fn chain_with(&self, version_1: &Self, series: &Series) -> UndoChain {
        let mut chain = self.chain.clone();
        let step = version_1.chain.earlier.last().filter(|_| version_1.current.as_ref() == Some(series));
        if let Some(step) = step.filter(|&step| chain.earlier.last() != Some(step)) {
            chain.push(step.series.clone(), series);
        }
        chain
    }

    fn from_version_1(text: &str) -> Result<Self, SaveError> {
        let Version1 { before, after } = parse(text)?;
        let (series, current) = (Series::from_json(&before)?, Series::from_json(&after)?);
        let earlier = vec![Earlier { series, kept: current.game().moves().len() }];
        Ok(Self {
            chain: UndoChain { earlier, later: Vec::new() },
            current: Some(current),
            rest: List::default(),
        })
    }
}
