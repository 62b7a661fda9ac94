use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use tictactoe_engine::{Budget, Value, choose_move};
use tictactoe_game::{Cell, Game, Level, Position, Rules, Side, Status};

/// Solved boards must not need any budget.
pub(crate) const NO_BUDGET: Budget<'static> = Budget::nodes(0);

pub(crate) fn position(notation: &str) -> Position {
    notation.parse::<Game>().unwrap().position()
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

pub(crate) fn winner(position: &Position) -> Option<Side> {
    match position.status() {
        Status::Won { winner, .. } => Some(*winner),
        _ => None,
    }
}

fn key(position: &Position) -> String {
    format!("{} {:?} {position}", position.rules(), position.due_board())
}

/// Every rule set that the engine promises to solve.
pub(crate) fn solved_boards() -> impl Iterator<Item = Rules> {
    let shapes = (3..=8).flat_map(|width| (3..=25 / width).map(move |height| (width, height)));
    let standard = shapes.flat_map(|(width, height)| {
        (3..=width.max(height)).map(move |in_a_row| Rules::new(width, height, in_a_row).unwrap())
    });
    let both = standard.flat_map(|rules| [rules, rules.with_misere(true).unwrap()]);
    both.filter(|rules| !rules.is_misere() || rules.cell_count() <= 16)
}

pub(crate) fn unfinished_positions(rules: Rules) -> Vec<Position> {
    let (mut seen, mut found, mut pending) = (HashSet::new(), Vec::new(), vec![Position::new(rules)]);
    while let Some(position) = pending.pop() {
        if position.to_move().is_some() && seen.insert(key(&position)) {
            pending.extend(position.legal_moves().map(|cell| after(&position, cell)));
            found.push(position);
        }
    }
    found
}

/// An unfinished position reached by random moves, avoiding the end until `is_ready` holds.
pub(crate) fn random_position(rules: Rules, rng: &mut Rng, is_ready: impl Fn(&Position) -> bool) -> Position {
    let mut position = Position::new(rules);
    while !is_ready(&position) {
        let mut moves: Vec<_> = position.legal_moves().collect();
        rng.shuffle(&mut moves);
        match moves.into_iter().map(|cell| after(&position, cell)).find(|next| next.to_move().is_some()) {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}

/// The value of the move that led to a position with this value.
pub(crate) fn backed_up(value: Value) -> Value {
    match value {
        Value::Win { plies } => Value::Loss { plies: plies + 1 },
        Value::Loss { plies } => Value::Win { plies: plies + 1 },
        other => other,
    }
}

/// Higher is better.
pub(crate) fn worth(value: Value) -> i32 {
    match value {
        Value::Win { plies } => 100 - i32::from(plies),
        Value::Loss { plies } => i32::from(plies) - 100,
        _ => 0,
    }
}

/// Plain minimax over the game crate's own rules, with nothing but a memo.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<String, Value>);

impl Minimax {
    pub(crate) fn moves(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        position.legal_moves().map(|cell| (cell, self.of_move(position, cell))).collect()
    }

    pub(crate) fn of_move(&mut self, position: &Position, cell: Cell) -> Value {
        let next = after(position, cell);
        match next.status() {
            Status::Drawn => Value::Draw,
            Status::Won { winner, .. } if Some(*winner) == position.to_move() => Value::Win { plies: 1 },
            Status::Won { .. } => Value::Loss { plies: 1 },
            Status::Playing { .. } => backed_up(self.of_position(&next)),
        }
    }

    pub(crate) fn of_position(&mut self, position: &Position) -> Value {
        if let Some(&known) = self.0.get(&key(position)) {
            return known;
        }
        let best = self.moves(position).into_iter().map(|(_, value)| value).max_by_key(|&value| worth(value));
        *self.0.entry(key(position)).or_insert(best.unwrap())
    }
}

/// The share of the points that `level` takes from `other`, with sides alternating.
pub(crate) fn share_of_points(rules: Rules, level: Level, other: Level, games: usize) -> f64 {
    let points = (0..games).map(|game| {
        let (side, mut position) = (Side::after(game), Position::new(rules));
        while let Some(mover) = position.to_move() {
            let (level, seed) = (if mover == side { level } else { other }, game * 1000 + position.plies());
            position =
                after(&position, choose_move(&position, level, seed as u64, Budget::nodes(20_000)).unwrap());
        }
        winner(&position).map_or(0.5, |winner| f64::from(winner == side))
    });
    points.sum::<f64>() / games as f64
}
