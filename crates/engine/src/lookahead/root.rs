//! Deepening the search one step at a time, so that it can stop anywhere and go on later.

use std::cmp::Reverse;

use fastrand::Rng;

use super::arena::{Arena, Situation};
use super::memory::{WON, is_decisive};
use super::moves::{PLY, reduction};
use super::search::{Search, Searched};
use crate::budget::Stopped;
use crate::cell_set::{CellSet, Spot};
use crate::scores::Lead;

const DEEPEST: i32 = 64 * PLY;
/// Once the end is in sight, this many more steps look for a better one.
const STEPS_TO_CONFIRM: u32 = 3;
/// The seed adds up to this to each urge.
const JITTER: Lead = 16;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) spot: Spot,
    /// Out of date unless the move is among the best.
    pub(super) lead: Lead,
    /// How far its urge is below the highest.
    gap: Lead,
}

/// The search of one position so far.
pub(super) struct Root {
    pub(super) key: u64,
    pub(super) breadth: usize,
    /// Best first.
    pub(super) moves: Vec<RootMove>,
    /// How many of them have a lead from the search.
    pub(super) scored: usize,
    depth: i32,
    decisive_steps: u32,
}

impl Root {
    pub(super) fn new(arena: &mut impl Arena, allowed: CellSet, breadth: usize, seed: u64) -> Self {
        let (sensible, lead) = match arena.situation() {
            Situation::Wins(1, spot) => (CellSet::from_iter([spot]), WON - 1),
            Situation::Loses(plies, spot) => (CellSet::from_iter([spot]), Lead::from(plies) - WON),
            Situation::Forced(spot) => (CellSet::from_iter([spot]), arena.lead()),
            Situation::Wins(..) | Situation::Drawn | Situation::Open => (arena.candidates(), arena.lead()),
        };
        let spots = Some(sensible & allowed).filter(|spots| !spots.is_empty()).unwrap_or(allowed);
        let (mut urges, mut rng) = (Vec::new(), Rng::with_seed(seed));
        arena.urges(spots, |spot, urge| urges.push((urge + rng.i32(0..JITTER), spot)));
        urges.sort_unstable_by_key(|&entry| Reverse(entry));
        let moves =
            urges.iter().map(|&(urge, spot)| RootMove { spot, lead, gap: urges[0].0 - urge }).collect();
        // The search would play on past a move that ends the game.
        let ends_game = lead.abs() == WON - 1;
        Self {
            key: arena.key(),
            breadth,
            moves,
            scored: 1,
            depth: if ends_game { DEEPEST } else { 0 },
            decisive_steps: 0,
        }
    }

    /// Drops the moves that have been ruled out, unless that is all of them.
    pub(super) fn narrow(mut self, allowed: CellSet) -> Option<Self> {
        if self.moves.first().is_some_and(|best| !allowed.contains(best.spot)) {
            self.decisive_steps = 0;
            // The step that was under way is taken again, even if it was the last.
            self.depth = self.depth.min(DEEPEST - PLY);
        }
        let scored = self.moves.iter().take(self.scored).filter(|known| allowed.contains(known.spot));
        self.scored = scored.count().max(1);
        self.moves.retain(|known| allowed.contains(known.spot));
        (!self.moves.is_empty()).then_some(self)
    }

    pub(super) fn deepen(&mut self, search: &mut Search<'_, '_, impl Arena>) -> Result<(), Stopped> {
        let has_choice = self.moves.len() > 1 || self.breadth > 1;
        let deepest = if has_choice { DEEPEST } else { PLY };
        while self.depth < deepest && self.decisive_steps <= STEPS_TO_CONFIRM {
            self.step(search)?;
            self.depth += PLY;
            let is_decided = self.moves.first().is_none_or(|best| is_decisive(best.lead));
            self.decisive_steps = if is_decided { self.decisive_steps + 1 } else { 0 };
        }
        Ok(())
    }

    /// The best moves come first, so if a step is cut short, another leads only if it has beaten them.
    fn step<A: Arena>(&mut self, search: &mut Search<'_, '_, A>) -> Result<(), Stopped> {
        for index in 0..self.moves.len() {
            let RootMove { spot, lead: guess, gap } = self.moves[index];
            if index < self.breadth {
                let lead = exact_lead(search, spot, self.depth, guess)?;
                self.rank(index, lead, index);
                self.scored = self.scored.max(index + 1);
                continue;
            }
            let floor = self.moves[self.breadth - 1].lead;
            let reduction = reduction::<A>(gap, index as u32, self.depth);
            let bound = search.challenge(spot, self.depth, reduction, floor)?;
            if bound > floor {
                // It moves up at once, in case time runs out before its exact lead is known.
                let place = self.rank(index, bound, self.breadth);
                let lead = search.after(spot, self.depth, floor, WON)?;
                self.rank(place, lead, self.breadth);
            }
        }
        Ok(())
    }

    /// Gives a move its lead and its place among the first `rivals` others, and returns that place.
    fn rank(&mut self, index: usize, lead: Lead, rivals: usize) -> usize {
        let moved = RootMove { lead, ..self.moves.remove(index) };
        let place = self.moves.iter().take(rivals).take_while(|rival| rival.lead >= lead).count();
        self.moves.insert(place, moved);
        place
    }
}

/// Searches near `guess` first, which is quicker when the guess is good.
fn exact_lead<A: Arena>(search: &mut Search<'_, '_, A>, spot: Spot, depth: i32, guess: Lead) -> Searched {
    let mut width = if depth < 3 * PLY || is_decisive(guess) { 2 * WON } else { A::SWING * 2 / 3 };
    let (mut alpha, mut beta) = ((guess - width).max(-WON), (guess + width).min(WON));
    loop {
        let lead = search.after(spot, depth, alpha, beta)?;
        width = (2 * width).min(2 * WON);
        match lead {
            _ if lead <= alpha && alpha > -WON => alpha = (lead - width).max(-WON),
            _ if lead >= beta && beta < WON => beta = (lead + width).min(WON),
            _ => return Ok(lead),
        }
    }
}
