//! The other level that is offered when a round against the computer ends.

use tictactoe_game::{Level, Outcome, Rules, Series};

const LOSSES_BEFORE_EASIER: usize = 3;

/// "Try level N".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelOffer {
    /// The level above the one that was just beaten, or below the one that keeps winning.
    pub level: Level,
    /// It is the one below.
    pub is_easier: bool,
}

/// A round that a person or the computer won against the other.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Decision {
    rules: Rules,
    level: Level,
    has_computer_won: bool,
}

impl Decision {
    fn of(round: &Series) -> Option<Self> {
        let Outcome::Won { seat, .. } = round.outcome()? else { return None };
        let level = round.settings().computer.and(round.counted_level())?;
        Some(Self { rules: round.game().rules(), level, has_computer_won: round.computer_at(seat).is_some() })
    }
}

impl LevelOffer {
    /// `finished` are the player's rounds, newest first, with this one among them.
    pub(super) fn after(round: &Series, finished: impl Iterator<Item = Series>) -> Option<Self> {
        let decision = Decision::of(round)?;
        if !decision.has_computer_won {
            return Some(Self { level: Level::from_number(decision.level.number() + 1)?, is_easier: false });
        }
        let level = Level::from_number(decision.level.number() - 1)?;
        let losses = finished.take(LOSSES_BEFORE_EASIER).filter(|past| Decision::of(past) == Some(decision));
        // The player may have lowered the level themselves.
        let is_easier = level.number() < round.settings().computer?.number();
        (is_easier && losses.count() == LOSSES_BEFORE_EASIER).then_some(Self { level, is_easier })
    }
}
