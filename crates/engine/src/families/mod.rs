//! One module for each family of games, and the only match on a rule set's variant.

mod flat;
mod ultimate;
mod vanishing;

use fastrand::Rng;
use tictactoe_game::{Cell, Position, Rules, Variant};

pub use self::ultimate::bench_random_playouts;
use crate::family::{Family, VariantEngine};
#[cfg(feature = "unstable-training")]
use crate::nnue::training::Trainable;
use crate::proof::WinInNProver;
use crate::quick_level::QuickLevel;
use crate::{Network, Tactic};

/// Calls a method of the [`Family`] that plays by `rules`. A new rule set needs one arm here.
///
/// It is a macro and not a `dyn Family`, whose vtable would link every search into the page, which only
/// calls [`quick_moves`].
macro_rules! dispatch {
    ($rules:expr, $method:ident($($argument:expr),*)) => {
        match $rules.variant() {
            Variant::Standard => flat::Flat::STANDARD.$method($($argument),*),
            Variant::Misere => flat::Flat::MISERE.$method($($argument),*),
            Variant::Exact => flat::Flat::EXACT.$method($($argument),*),
            Variant::Renju => flat::Flat::RENJU.$method($($argument),*),
            Variant::Ultimate => ultimate::Ultimate.$method($($argument),*),
            Variant::Vanishing => vanishing::Vanishing.$method($($argument),*),
        }
    };
}

pub(crate) fn quick_moves(position: &Position, level: QuickLevel, rng: &mut Rng) -> Vec<Cell> {
    dispatch!(position.rules(), quick_moves(position, level, rng))
}

/// Every move that Normal might play.
pub(crate) fn obvious_moves(position: &Position) -> Vec<Cell> {
    quick_moves(position, QuickLevel::Normal, &mut Rng::with_seed(0))
}

pub(crate) fn engine(position: &Position) -> Box<dyn VariantEngine> {
    dispatch!(position.rules(), engine(position))
}

pub(crate) fn win_in_n_prover(position: &Position) -> Option<Box<dyn WinInNProver>> {
    dispatch!(position.rules(), win_in_n_prover(position))
}

pub(crate) fn tactics(position: &Position, cell: Cell, next: &Position) -> Vec<Tactic> {
    dispatch!(position.rules(), tactics(position, cell, next))
}

pub(crate) fn network(rules: Rules) -> Option<Network> {
    dispatch!(rules, network(rules))
}

/// How many numbers a network's weights file has.
pub(crate) fn weights_count(network: Network) -> usize {
    match network {
        Network::Lines => flat::Flat::STANDARD.weights_count(),
        Network::Misere => flat::Flat::MISERE.weights_count(),
        Network::Ultimate => ultimate::WEIGHTS_COUNT,
    }
}

pub(crate) fn nodes_per_milli(rules: Rules) -> u64 {
    dispatch!(rules, nodes_per_milli())
}

#[cfg(feature = "unstable-training")]
pub(crate) fn trainable(rules: Rules) -> Option<Box<dyn Trainable>> {
    dispatch!(rules, trainable())
}
