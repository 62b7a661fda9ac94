//! Ultimate tic-tac-toe: nine small boards, where each move picks the board for the reply.

mod board;
mod engine;
mod evaluator;
mod features;
mod playout;
mod prover;
mod quick_levels;
mod search_board;
mod tactics;
#[cfg(feature = "unstable-training")]
mod training;

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Rules};

use self::engine::UltimateEngine;
pub(super) use self::evaluator::WEIGHTS_COUNT;
pub use self::playout::bench_random_playouts;
use self::prover::UltimateWinInN;
use crate::family::{Family, VariantEngine};
#[cfg(feature = "unstable-training")]
use crate::nnue::training::Trainable;
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;
use crate::{Network, Tactic};

pub(super) struct Ultimate;

impl Family for Ultimate {
    fn quick_moves(&self, position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
        quick_levels::quick_moves(position, level, rng)
    }

    fn engine(&self, position: &Position) -> Box<dyn VariantEngine> {
        Box::new(UltimateEngine::new(position.clone()))
    }

    fn win_in_n_prover(&self, position: &Position) -> Option<Box<dyn WinInNProver>> {
        Some(Box::new(UltimateWinInN::new(position)))
    }

    fn tactics(&self, position: &Position, cell: Cell, next: &Position) -> Vec<Tactic> {
        tactics::tactics(position, cell, next)
    }

    fn network(&self, _: Rules) -> Option<Network> {
        Some(Network::Ultimate)
    }

    fn nodes_per_milli(&self) -> u64 {
        2500
    }

    #[cfg(feature = "unstable-training")]
    fn trainable(&self) -> Option<Box<dyn Trainable>> {
        Some(Box::new(training::UltimateNetwork))
    }
}
