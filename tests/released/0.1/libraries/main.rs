//! A program written against release 0.1 of both libraries. It uses every supported public item,
//! with its types spelled out, so a change that would break a caller stops it compiling.
#![cfg(test)]

mod board;
mod bounds;
mod engine;
mod notation;
mod series;

use tictactoe_game::{Cell, Game, Position};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn game(notation: &str) -> Game {
    notation.parse().unwrap()
}

fn position(notation: &str) -> Position {
    game(notation).position()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}
