//! Moves that might be played, as things to draw.

use tictactoe_game::{Cell, Mark, Position, Side, SmallBoard, Status};

/// One move of the play that "Why?" shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foreseen {
    /// Where it goes.
    pub cell: Cell,
    /// Whose it is.
    pub mark: Mark,
    /// The small board that it wins.
    pub won_board: Option<SmallBoard>,
    /// The cells on which it newly threatens to win the game.
    pub threats: Vec<Cell>,
    /// The two ends of each line that it threatens or makes.
    pub strokes: Vec<(Cell, Cell)>,
    /// It makes the line that ends the game.
    pub makes_line: bool,
}

impl Foreseen {
    /// Plays `moves` on from `start`, for as long as they are legal. `first` is the mark that began the game.
    pub fn play(start: &Position, first: Mark, moves: &[Cell]) -> Vec<Self> {
        let mut position = start.clone();
        let step = |&cell: &Cell| {
            let side = position.to_move()?;
            let earlier = Vec::from_iter(position.threats(side).map(|(cell, _)| cell));
            position.play(cell).ok()?;
            let (threats, mut lines): (Vec<_>, Vec<_>) =
                position.threats(side).filter(|(cell, _)| !earlier.contains(cell)).unzip();
            if let Status::Won { line, .. } = position.status() {
                lines.push(line.clone());
            }
            Some(Self {
                cell,
                mark: if side == Side::First { first } else { !first },
                won_board: position.small_board_of(cell).filter(|&board| position.winner_of(board).is_some()),
                strokes: lines.iter().flat_map(|line| line.strokes()).collect(),
                makes_line: matches!(position.status(), Status::Won { .. }),
                threats,
            })
        };
        moves.iter().map_while(step).collect()
    }
}
