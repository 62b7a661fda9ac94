//! The exact solver against a minimax that prunes nothing, far from the end of the game.

use fastrand::Rng;
use tictactoe_engine::{Budget, Value, analyze, evaluate};
use tictactoe_game::{Cell, Position, Rules, Side};

use crate::support::{Minimax, after, solved_boards, unfinished_positions};

/// Above any distance, so that a win in `n` plies scores `WIN - n` and a loss the opposite.
const WIN: i8 = 100;
const UNSCORED: i8 = i8::MIN;

/// [`Minimax`] on bit sets of the empty cells, with a slot for each of the 3ⁿ ways to fill them.
struct Tabulated {
    is_misere: bool,
    /// For the side to move and then the other, the empty cells of each line that it can still make.
    lines: [Vec<u32>; 2],
    empty: usize,
    scores: Vec<i8>,
}

impl Tabulated {
    fn moves(position: &Position) -> Vec<(Cell, Value)> {
        let (cells, mover) = (Vec::from_iter(position.legal_moves()), position.to_move().unwrap());
        let mut table = Self {
            is_misere: position.rules().is_misere(),
            lines: [mover, !mover].map(|side| open_lines(position, side, &cells)),
            empty: cells.len(),
            scores: vec![UNSCORED; 3_usize.pow(cells.len() as u32)],
        };
        let value = |score: i8| match score {
            1.. => Value::Win { plies: (WIN - score) as u8 },
            0 => Value::Draw,
            ..0 => Value::Loss { plies: (WIN + score) as u8 },
        };
        cells
            .iter()
            .enumerate()
            .map(|(index, &cell)| (cell, value(table.of_move([0; 2], 0, 0, index))))
            .collect()
    }

    fn of_move(&mut self, mut marks: [u32; 2], slot: usize, mover: usize, cell: usize) -> i8 {
        marks[mover] |= 1 << cell;
        if self.lines[mover].iter().any(|line| line & !marks[mover] == 0) {
            return if self.is_misere { 1 - WIN } else { WIN - 1 };
        }
        let reply = self.of_position(marks, slot + (mover + 1) * 3_usize.pow(cell as u32), 1 - mover);
        reply.signum() - reply
    }

    fn of_position(&mut self, marks: [u32; 2], slot: usize, mover: usize) -> i8 {
        if self.scores[slot] == UNSCORED {
            let free = (0..self.empty).filter(|cell| (marks[0] | marks[1]) >> cell & 1 == 0);
            self.scores[slot] = free.map(|cell| self.of_move(marks, slot, mover, cell)).max().unwrap_or(0);
        }
        self.scores[slot]
    }
}

fn open_lines(position: &Position, side: Side, empty: &[Cell]) -> Vec<u32> {
    let rules = position.rules();
    let line = |start: Cell, (right, down): (i32, i32)| {
        (0..i32::from(rules.in_a_row())).try_fold(0, |line, step| {
            let cell =
                rules.cell(i32::from(start.column()) + step * right, i32::from(start.row()) + step * down)?;
            match empty.binary_search(&cell) {
                Ok(index) => Some(line | 1 << index),
                Err(_) => (position.mark_at(cell) == Some(side)).then_some(line),
            }
        })
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
    rules.cells().flat_map(|start| directions.into_iter().filter_map(move |step| line(start, step))).collect()
}

/// A random position in which, if it can be helped, nobody is one mark from a line.
fn quiet_position(rules: Rules, empty: usize, rng: &mut Rng) -> Position {
    let is_quiet = |position: &Position| {
        let cells = Vec::from_iter(position.legal_moves());
        let lines = [Side::First, Side::Second].map(|side| open_lines(position, side, &cells)).concat();
        lines.iter().all(|line| line.count_ones() > 1)
    };
    let mut position = Position::new(rules);
    while position.plies() + empty < rules.cell_count() {
        let mut options: Vec<Position> = position.legal_moves().map(|cell| after(&position, cell)).collect();
        rng.shuffle(&mut options);
        position = options.into_iter().filter(|next| next.to_move().is_some()).max_by_key(is_quiet).unwrap();
    }
    position
}

/// Checks each position, and returns how many of their moves took over eight plies to decide.
fn check(positions: impl Iterator<Item = Position>) -> usize {
    let is_long = |&&(_, value): &&(Cell, Value)| {
        matches!(value, Value::Win { plies: 9.. } | Value::Loss { plies: 9.. })
    };
    let check_one = |position: Position| {
        let analysis = analyze(&position, Budget::nodes(u64::MAX));
        assert_eq!(analysis.moves(), Tabulated::moves(&position), "{position:?}");
        assert_eq!(evaluate(&position, Budget::nodes(u64::MAX)), analysis.value(), "{position:?}");
        analysis.moves().iter().filter(is_long).count()
    };
    positions.map(check_one).sum()
}

#[test]
fn the_table_agrees_with_minimax_over_the_real_rules() {
    for rules in [Rules::CLASSIC, Rules::CLASSIC.with_misere(true).unwrap()] {
        let mut minimax = Minimax::default();
        for position in unfinished_positions(rules) {
            assert_eq!(Tabulated::moves(&position), minimax.moves(&position), "{position:?}");
        }
    }
}

#[test]
fn every_solved_board_agrees_at_twelve_and_thirteen_empty_cells() {
    let mut rng = Rng::with_seed(1);
    let samples = solved_boards().flat_map(|rules| [(rules, 12), (rules, 13)]);
    let long = check(samples.map(|(rules, empty)| quiet_position(rules, empty, &mut rng)));
    assert!(long > 100, "only {long} long results were checked");
}

#[test]
fn slow_boards_with_long_wins_agree_at_fourteen_to_sixteen_empty_cells() {
    let mut rng = Rng::with_seed(1);
    let boards = ["5x4k4", "6x4k4", "5x5k4", "6x5k4", "8x4k4", "6x5k5"].map(|board| board.parse().unwrap());
    let samples = boards.into_iter().flat_map(|rules| [14, 14, 14, 15, 15, 16].map(|empty| (rules, empty)));
    let long = check(samples.map(|(rules, empty)| quiet_position(rules, empty, &mut rng)));
    assert!(long > 20, "only {long} long results were checked");
}

#[test]
fn slow_the_empty_four_by_four_boards_agree() {
    let boards = ["4x4k3", "4x4k4", "4x4k3-misere", "4x4k4-misere"];
    assert!(check(boards.into_iter().map(|board| Position::new(board.parse().unwrap()))) >= 16);
}
