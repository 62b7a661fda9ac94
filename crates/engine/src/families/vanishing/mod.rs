//! Vanishing tic-tac-toe, where each side keeps only its last three marks. Positions repeat, which the
//! searches cannot handle, so the whole game is solved into a tablebase.

mod engine;
mod packed;
mod quick_levels;
mod tablebase;
mod tactics;

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

use self::engine::VanishingEngine;
use crate::Tactic;
use crate::family::{Family, VariantEngine};
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;

pub(super) struct Vanishing;

impl Family for Vanishing {
    fn quick_moves(&self, position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
        quick_levels::quick_moves(position, level, rng)
    }

    fn engine(&self, position: &Position) -> Box<dyn VariantEngine> {
        Box::new(VanishingEngine::new(position))
    }

    fn tactics(&self, position: &Position, cell: Cell, next: &Position) -> Vec<Tactic> {
        tactics::tactics(position, cell, next)
    }

    fn win_in_n_prover(&self, position: &Position) -> Option<Box<dyn WinInNProver>> {
        Some(Box::new(VanishingEngine::new(position)))
    }
}
