//! Games on one grid of any size on which marks stay: tic-tac-toe, Gomoku under each of its rules, and misère.

mod board;
mod engine;
mod exact;
mod fouls;
mod lines;
mod prover;
mod quick_levels;
mod search_board;
mod shapes;
mod shortest;
mod tactics;
mod threat_search;
mod win_in_n;

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Rules};

use self::engine::FlatEngine;
use self::lines::LineRule;
use self::win_in_n::FlatWinInN;
use crate::family::{Family, VariantEngine};
#[cfg(feature = "unstable-training")]
use crate::nnue::training::Trainable;
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;
use crate::{Network, Tactic};

pub(super) struct Flat(LineRule);

impl Flat {
    pub(super) const STANDARD: Self = Self(LineRule::Wins);
    pub(super) const MISERE: Self = Self(LineRule::Loses);
    pub(super) const EXACT: Self = Self(LineRule::Exact);
    pub(super) const RENJU: Self = Self(LineRule::Renju);

    pub(super) fn weights_count(&self) -> usize {
        search_board::weights_count(self.0)
    }
}

impl Family for Flat {
    fn quick_moves(&self, position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
        quick_levels::quick_moves(position, self.0, level, rng)
    }

    fn engine(&self, position: &Position) -> Box<dyn VariantEngine> {
        Box::new(FlatEngine::new(position.clone(), self.0))
    }

    fn win_in_n_prover(&self, position: &Position) -> Option<Box<dyn WinInNProver>> {
        (self.0 != LineRule::Loses).then(|| Box::new(FlatWinInN::new(position, self.0)) as _)
    }

    fn tactics(&self, position: &Position, cell: Cell, _next: &Position) -> Vec<Tactic> {
        if self.0 == LineRule::Loses { Vec::new() } else { tactics::tactics(position, self.0, cell) }
    }

    fn network(&self, rules: Rules) -> Option<Network> {
        let network = if self.0 == LineRule::Loses { Network::Misere } else { Network::Lines };
        (!self.0.is_solved(rules)).then_some(network)
    }

    #[cfg(feature = "unstable-training")]
    fn trainable(&self) -> Option<Box<dyn Trainable>> {
        Some(Box::new(search_board::training::FlatNetwork(self.0)))
    }
}
