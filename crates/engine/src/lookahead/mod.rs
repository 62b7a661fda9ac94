//! Choosing among unproved moves, by alpha-beta over a network's opinions. It proves nothing.

mod arena;
mod memory;
mod moves;
mod root;
mod search;

use tictactoe_game::{Cell, Position};

pub(crate) use self::arena::{Arena, Situation};
use self::memory::Memory;
use self::moves::Moves;
use self::root::Root;
use self::search::Search;
use crate::budget::Meter;
use crate::cell_set::{CellSet, cell, spot};
use crate::kind::Lasting;
use crate::scores::{Question, Scorer, Scores};

pub(crate) struct Lookahead<A> {
    arena: A,
    memory: Memory,
    root: Option<Root>,
}

impl<A: Arena> Lookahead<A> {
    pub(crate) fn new(arena: A) -> Self {
        Self { arena, memory: Memory::default(), root: None }
    }

    /// The play that the search expects after `first`.
    fn replies(&mut self, mut position: Position, first: Cell) -> Vec<Cell> {
        let rules = position.rules();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(played) = next.filter(|&cell| position.play(cell).is_ok()) {
            line.push(played);
            if position.to_move().is_none() {
                break;
            }
            self.arena.play(spot(played));
            let reply = match self.arena.situation() {
                Situation::Wins(_, spot) | Situation::Loses(_, spot) | Situation::Forced(spot) => Some(spot),
                Situation::Drawn => None,
                Situation::Open => self.memory.recall(self.arena.key(), 0).and_then(|known| known.best),
            };
            next = reply.and_then(|spot| cell(rules, spot));
        }
        line.into_iter().skip(1).collect()
    }
}

impl<A: Arena> Scorer for Lookahead<A> {
    fn score(&mut self, position: &Lasting, question: Question<'_>, meter: &mut Meter<'_>) -> Scores {
        let Question { moves, breadth, seed } = question;
        let Self { arena, memory, root } = self;
        let (rules, allowed): (_, CellSet) = (position.rules(), moves.iter().copied().map(spot).collect());
        arena.set(position);
        let earlier = root.take().filter(|root| (root.key, root.breadth) == (arena.key(), breadth));
        let earlier = earlier.and_then(|root| root.narrow(allowed));
        if earlier.is_none() {
            memory.grow_older();
        }
        let root = root.insert(earlier.unwrap_or_else(|| Root::new(arena, allowed, breadth, seed)));

        // Running out of budget is the usual end.
        let _ = root.deepen(&mut Search { arena, memory, meter, moves: Moves::default() });
        while arena.plies() > 0 {
            arena.undo();
        }
        let scored = root.moves.iter().take(root.scored);
        let leads: Vec<_> = scored.filter_map(|known| Some((cell(rules, known.spot)?, known.lead))).collect();
        let replies =
            leads.first().map_or_else(Vec::new, |&(best, _)| self.replies(Position::clone(position), best));
        Scores { leads, replies }
    }
}
