//! "How to play".

use tictactoe_game::{Rules, Variant};

use crate::Words;
use crate::common::Id;

impl Words {
    /// What a newcomer needs to know besides the goal, if anything.
    pub fn how_to_play(&self, rules: Rules) -> Option<String> {
        match rules.variant() {
            Variant::Ultimate => Some(self.plain(Id::HowToPlayUltimate)),
            Variant::Vanishing => Some(self.plain(Id::HowToPlayVanishing)),
            Variant::Exact => Some(self.plain(Id::HowToPlayExact)),
            Variant::Renju => Some(self.plain(Id::HowToPlayRenju)),
            Variant::Standard | Variant::Misere => None,
        }
    }
}
