//! Monte Carlo tree search, guided by a glance at each move and backing up forced wins.

use std::ops::Range;

use fastrand::Rng;
use tictactoe_game::{Cell, Position};

use super::board::{Bitboard, Move};
use super::estimate::estimate;
use super::glance::merit;
use super::playout::play_out;
use crate::budget::Meter;

/// 20 MiB of nodes. A full tree stops growing, and its leaves go on gathering playouts.
const MOST_NODES: usize = 1 << 20;
/// Past this, an `f32` sum no longer notices one more result.
const MOST_VISITS: u32 = 1 << 22;
/// A playout takes about as long as this many nodes of the other searches.
const PLAYOUT_COST: u64 = 4;

// Chosen by self-play.
const PLAYOUT_WEIGHT: f32 = 0.25;
const CURIOSITY: f32 = 0.16;
const BIAS_PER_MERIT: f32 = 0.015;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Fate {
    #[default]
    Open,
    Wins,
    Loses,
}

/// A move, with results from the view of the side that made it.
#[derive(Clone, Copy, Default)]
struct Branch {
    played: Move,
    fate: Fate,
    child_count: u8,
    first_child: u32,
    visits: u32,
    points: f32,
    /// A head start from the move's merit, which fades as playouts come in.
    bias: f32,
}

impl Branch {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }
}

pub(crate) fn most_promising(
    position: &Position,
    equals: &[Cell],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Option<Cell> {
    let board = Bitboard::new(position);
    let mut tree = Tree { nodes: vec![Branch::default()], rng };
    tree.expand(0, &board, equals.iter().map(|&cell| cell.into()));
    while tree.nodes[0].fate == Fate::Open
        && tree.nodes[0].visits < MOST_VISITS
        && meter.spend(PLAYOUT_COST).is_ok()
    {
        tree.visit(0, board);
    }
    let moves = equals.iter().zip(&tree.nodes[1..]);
    let trust = |node: &Branch| {
        (node.fate == Fate::Wins, node.fate != Fate::Loses, node.visits, merit(&board, node.played))
    };
    moves.max_by_key(|(_, node)| trust(node)).map(|(&cell, _)| cell)
}

struct Tree<'a> {
    nodes: Vec<Branch>,
    rng: &'a mut Rng,
}

impl Tree<'_> {
    /// Runs one playout below the node, whose move led to `board`, and returns its share of the point.
    fn visit(&mut self, index: usize, board: Bitboard) -> f32 {
        let node = self.nodes[index];
        let is_ready = node.visits > 0 && self.nodes.len() + 81 <= MOST_NODES;
        if node.child_count == 0 && node.fate == Fate::Open && is_ready {
            self.expand(index, &board, board.moves());
        }
        let points = match self.nodes[index] {
            Branch { fate: Fate::Wins, .. } => 1.0,
            Branch { fate: Fate::Loses, .. } => 0.0,
            Branch { child_count: 0, .. } => self.judge(board),
            _ => self.visit_best_child(index, board),
        };
        self.nodes[index].visits += 1;
        self.nodes[index].points += points;
        points
    }

    /// The estimate is steady, and a playout sees the tactics that it misses.
    fn judge(&mut self, board: Bitboard) -> f32 {
        let played_out = play_out(board, board.mover ^ 1, self.rng);
        let estimated = if board.is_over() { played_out } else { 1.0 - estimate(&board) };
        estimated + PLAYOUT_WEIGHT * (played_out - estimated)
    }

    fn visit_best_child(&mut self, index: usize, board: Bitboard) -> f32 {
        let Some(child) = self.select(&self.nodes[index]) else {
            self.nodes[index].fate = Fate::Wins;
            return 1.0;
        };
        let points = 1.0 - self.visit(child, board.after(self.nodes[child].played));
        if self.nodes[child].fate == Fate::Wins {
            self.nodes[index].fate = Fate::Loses;
        }
        points
    }

    /// The child with the highest upper confidence bound, unless they all lose.
    fn select(&self, parent: &Branch) -> Option<usize> {
        // A whole-number logarithm is close enough, and the same on every platform.
        let curiosity = CURIOSITY * ((parent.visits + 2).ilog2() as f32).sqrt();
        let mut best = None;
        let mut best_bound = f32::MIN;
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let share = 1.0 / (child.visits + 1) as f32;
            let bound = match child.fate {
                Fate::Wins => return Some(index),
                Fate::Loses => continue,
                Fate::Open => (child.points + 0.5 + child.bias) * share + curiosity * share.sqrt(),
            };
            if bound > best_bound {
                (best, best_bound) = (Some(index), bound);
            }
        }
        best
    }

    fn expand(&mut self, index: usize, board: &Bitboard, moves: impl Iterator<Item = Move>) {
        let first_child = self.nodes.len();
        self.nodes.extend(moves.map(|played| {
            let after = board.after(played);
            let fate = if after.has_won(board.mover) {
                Fate::Wins
            } else if after.can_win_now() {
                Fate::Loses
            } else {
                Fate::Open
            };
            Branch { played, fate, bias: BIAS_PER_MERIT * merit(board, played) as f32, ..Branch::default() }
        }));
        self.nodes[index].first_child = first_child as u32;
        self.nodes[index].child_count = (self.nodes.len() - first_child) as u8;
    }
}
