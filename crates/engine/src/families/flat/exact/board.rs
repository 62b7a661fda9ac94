//! A position reduced to bit sets: its empty cells, and the lines that can still be completed.

use std::array::from_fn;

use tictactoe_game::{Cell, Position, Rules, Side};

use crate::Value;
use crate::families::flat::lines::{LineRule, all_lines};
use crate::util::bits::bits;
use crate::util::hash::zobrist_key;
use crate::util::square::square;

/// A set of the reduced board's cells.
pub(super) type Cells = u64;
/// A set of the reduced board's lines.
pub(super) type Lines = u64;

pub(super) const MAX_CELLS: usize = Cells::BITS as usize;
const MAX_LINES: usize = Lines::BITS as usize;
/// The longest line on a solved board.
pub(super) const MAX_LACKING: usize = 8;
const SYMMETRIES: usize = Rules::SYMMETRIES as usize;

/// What stays the same throughout a solve.
pub(super) struct ReducedBoard {
    /// The empty cells, in reading order. Everything else refers to them by index.
    pub(super) cells: Vec<Cell>,
    pub(super) start: Node,
    pub(super) line_rule: LineRule,
    pub(super) line_cells: [Cells; MAX_LINES],
    /// `line_cells` with a byte of ones per cell, so that adding a line to every cell's weight is one SIMD add.
    pub(super) line_bytes: [[u8; MAX_CELLS]; MAX_LINES],
    pub(super) lines_through: [Lines; MAX_CELLS],
    /// For each side and cell, its Zobrist key under each symmetry.
    mark_keys: [[[u64; SYMMETRIES]; MAX_CELLS]; 2],
}

/// A position reached from the start. Sides are numbered 0 and 1, and 0 moves at the start.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// For each side, entry `n` has its unblocked lines that lack at most `n + 1` marks.
    lines_within: [[Lines; MAX_LACKING]; 2],
    keys: [u64; SYMMETRIES],
    pub(super) free: Cells,
    pub(super) free_count: u8,
    pub(super) mover: usize,
}

impl Node {
    /// The lines that `side` could complete with `marks` more.
    pub(super) fn lines_within(&self, side: usize, marks: u8) -> Lines {
        match usize::from(marks).min(MAX_LACKING) {
            0 => 0,
            marks => self.lines_within[side & 1][marks - 1],
        }
    }

    /// The lines that `side` could ever complete in the turns that it has left.
    pub(super) fn live(&self, side: usize) -> Lines {
        self.lines_within(side, self.turns_left(side))
    }

    pub(super) fn turns_left(&self, side: usize) -> u8 {
        (self.free_count + u8::from(side == self.mover)) / 2
    }

    /// This position with `side` to move, and with only these of its lines and none of the other side's.
    pub(super) fn with_only(&self, side: usize, lines: Lines) -> Self {
        let mut lines_within = [[0; MAX_LACKING]; 2];
        lines_within[side & 1] = self.lines_within[side & 1].map(|own| own & lines);
        Self { lines_within, mover: side, ..*self }
    }

    /// The canonical key, which is the same for a position's rotations and reflections.
    pub(super) fn key(&self) -> u64 {
        self.keys.into_iter().fold(u64::MAX, u64::min)
    }
}

impl ReducedBoard {
    /// `None` if the game is over or does not fit the bit sets. Every solved board fits.
    pub(super) fn new(position: &Position, line_rule: LineRule) -> Option<Self> {
        let (rules, mover) = (position.rules(), position.to_move()?);
        if rules.cell_count() - position.mark_count() > MAX_CELLS {
            return None;
        }
        let cells: Vec<Cell> = position.legal_moves().collect();
        let start = Node {
            lines_within: [[0; MAX_LACKING]; 2],
            keys: [0; SYMMETRIES],
            free: Cells::MAX >> (MAX_CELLS - cells.len()),
            free_count: cells.len() as u8,
            mover: 0,
        };
        let mut board = Self {
            cells,
            start,
            line_rule,
            line_cells: [0; MAX_LINES],
            line_bytes: [[0; MAX_CELLS]; MAX_LINES],
            lines_through: [0; MAX_CELLS],
            mark_keys: [[[0; SYMMETRIES]; MAX_CELLS]; 2],
        };
        board.add_lines(position, [mover, !mover])?;
        board.add_keys(position, [mover, !mover]);
        Some(board)
    }

    /// The position after the side to move takes `cell`.
    pub(super) fn after(&self, node: &Node, cell: usize) -> Node {
        let (mover, through) = (node.mover & 1, self.lines_through[cell]);
        let (own, other) = (&node.lines_within[mover], &node.lines_within[mover ^ 1]);
        let own = from_fn(|n| own[n] | own.get(n + 1).map_or(0, |lines| lines & through));
        let other = from_fn(|n| other[n] & !through);
        Node {
            lines_within: if mover == 0 { [own, other] } else { [other, own] },
            keys: from_fn(|symmetry| node.keys[symmetry] ^ self.mark_keys[mover][cell][symmetry]),
            free: node.free & !(1 << cell),
            free_count: node.free_count - 1,
            mover: mover ^ 1,
        }
    }

    /// The value of taking `cell`, if that ends the game.
    pub(super) fn terminal_value(&self, node: &Node, cell: usize) -> Option<Value> {
        match node.lines_within(node.mover, 1) & self.lines_through[cell] != 0 {
            true => Some(self.line_rule.value()),
            false => (node.free_count == 1).then_some(Value::Draw),
        }
    }

    /// The cells on which `side` would complete a line.
    pub(super) fn completing_cells(&self, node: &Node, side: usize) -> Cells {
        bits(node.lines_within(side, 1)).fold(0, |cells, line| cells | self.line_cells[line]) & node.free
    }

    fn add_lines(&mut self, position: &Position, sides: [Side; 2]) -> Option<()> {
        let mut count = 0;
        for line in all_lines(position.rules()) {
            let is_open = sides.map(|side| line.clone().all(|cell| position.mark_at(cell) != Some(!side)));
            if is_open == [false; 2] {
                continue;
            }
            let empty = line.filter_map(|cell| self.cells.binary_search(&cell).ok());
            let empty: Cells = empty.fold(0, |cells, cell| cells | 1 << cell);
            let lacking = empty.count_ones() as usize;
            if count == MAX_LINES || lacking > MAX_LACKING {
                return None;
            }
            self.line_cells[count] = empty;
            for cell in bits(empty) {
                self.line_bytes[count][cell] = u8::MAX;
                self.lines_through[cell] |= 1 << count;
            }
            for side in (0..2).filter(|&side| is_open[side]) {
                self.start.lines_within[side]
                    .iter_mut()
                    .skip(lacking - 1)
                    .for_each(|lines| *lines |= 1 << count);
            }
            count += 1;
        }
        Some(())
    }

    /// A key covers the marks at the start too, so that one table serves every position of a game.
    fn add_keys(&mut self, position: &Position, sides: [Side; 2]) {
        let rules = position.rules();
        let count = Rules::SYMMETRIES / if rules.width() == rules.height() { 1 } else { 2 };
        let keys = |side: Side, cell: Cell| -> [u64; SYMMETRIES] {
            from_fn(|symmetry| {
                let image = rules.transformed(cell, symmetry as u8 % count).unwrap_or(cell);
                zobrist_key(side as usize, square(image))
            })
        };
        for (index, &cell) in self.cells.iter().enumerate() {
            (self.mark_keys[0][index], self.mark_keys[1][index]) =
                (keys(sides[0], cell), keys(sides[1], cell));
        }
        for marks in rules.cells().filter_map(|cell| Some(keys(position.mark_at(cell)?, cell))) {
            self.start.keys = from_fn(|symmetry| self.start.keys[symmetry] ^ marks[symmetry]);
        }
    }
}
