//! The same game for the `minimax` crate: bitboards, centre-first moves, and its table on.

use std::cell::RefCell;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe_game::Rules;

/// The peer's game has no `self`, so the board's shape reaches it through a thread local.
#[derive(Default)]
struct Shape {
    centre_first: Vec<u8>,
    lines_through: Vec<Vec<u32>>,
}

thread_local! {
    static SHAPE: RefCell<Shape> = RefCell::default();
}

#[derive(Clone, Copy, Default)]
struct PeerBoard {
    mover: u32,
    other: u32,
    winner: Option<Winner>,
}

struct PeerGame;

impl minimax::Game for PeerGame {
    type S = PeerBoard;
    type M = u8;

    fn generate_moves(board: &PeerBoard, moves: &mut Vec<u8>) -> Option<Winner> {
        if board.winner.is_none() {
            let is_free = |&&cell: &&u8| (board.mover | board.other) >> cell & 1 == 0;
            SHAPE.with_borrow(|shape| moves.extend(shape.centre_first.iter().filter(is_free)));
        }
        board.winner
    }

    fn apply(board: &mut PeerBoard, cell: u8) -> Option<PeerBoard> {
        let marks = board.mover | 1 << cell;
        let winner = SHAPE.with_borrow(|shape| {
            if shape.lines_through[usize::from(cell)].iter().any(|&line| line & !marks == 0) {
                return Some(Winner::PlayerJustMoved);
            }
            ((marks | board.other).count_ones() as usize == shape.centre_first.len()).then_some(Winner::Draw)
        });
        Some(PeerBoard { mover: board.other, other: marks, winner })
    }

    fn get_winner(board: &PeerBoard) -> Option<Winner> {
        board.winner
    }

    fn zobrist_hash(board: &PeerBoard) -> u64 {
        let mix = |key: u64| (key ^ key >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = mix(mix(u64::from(board.mover) << 32 | u64::from(board.other)));
        mixed ^ mixed >> 31
    }
}

struct ExactOnly;

impl Evaluator for ExactOnly {
    type G = PeerGame;

    fn evaluate(&self, _: &PeerBoard) -> Evaluation {
        0
    }
}

/// Solves the empty board: 1 if the first player wins, 0 for a draw, -1 for a loss.
pub(crate) fn solve(rules: Rules, table_mebibytes: usize) -> Evaluation {
    SHAPE.set(shape_of(rules));
    let mut search =
        IterativeSearch::new(ExactOnly, IterativeOptions::new().with_table_byte_size(table_mebibytes << 20));
    search.set_max_depth(rules.cell_count() as u8);
    search.choose_move(&PeerBoard::default());
    search.root_value().signum()
}

fn shape_of(rules: Rules) -> Shape {
    let (width, height, length) =
        (i32::from(rules.width()), i32::from(rules.height()), i32::from(rules.in_a_row()));
    let mut lines: Vec<u32> = Vec::new();
    for start in 0..width * height {
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let steps = (0..length).map(|n| (start % width + n * right, start / width + n * down));
            let bits =
                steps.map(|(column, row)| rules.cell(column, row).map(|_| 1 << (row * width + column)));
            lines.extend(bits.sum::<Option<u32>>());
        }
    }
    let mut centre_first: Vec<u8> = (0..rules.cell_count() as u8).collect();
    centre_first.sort_by_key(|&cell| {
        let (column, row) = (i32::from(cell) % width, i32::from(cell) / width);
        (2 * column + 1 - width).pow(2) + (2 * row + 1 - height).pow(2)
    });
    let through = |cell: i32| lines.iter().copied().filter(|line| line >> cell & 1 == 1).collect();
    Shape { centre_first, lines_through: (0..width * height).map(through).collect() }
}
