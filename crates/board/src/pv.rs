//! The principal variation (PV): the play that the engine expects, as an overlay on the board.

use tictactoe_game::{Cell, Mark, Position, SmallBoard, Status};

use crate::idea::is_in_line;

/// One move of the principal variation that "Why?" shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PvMove {
    /// Where it goes.
    pub cell: Cell,
    /// Whose it is.
    pub mark: Mark,
    /// The cell that it empties.
    pub vanished: Option<Cell>,
    /// The small board that it wins.
    pub won_board: Option<SmallBoard>,
    /// The cells on which it newly threatens to win the game.
    pub threats: Vec<Cell>,
    /// The two ends of each line that it threatens or makes.
    pub strokes: Vec<(Cell, Cell)>,
    /// It makes the line that ends the game.
    pub makes_line: bool,
}

impl PvMove {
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
                mark: side.mark(first),
                vanished: position.vanished(),
                won_board: position.small_board_of(cell).filter(|&board| position.winner_of(board).is_some()),
                strokes: lines.iter().flat_map(|line| line.strokes()).collect(),
                makes_line: matches!(position.status(), Status::Won { .. }),
                threats,
            })
        };
        moves.iter().map_while(step).collect()
    }

    /// Adds a line to draw, unless one of its own is on the same straight.
    pub fn add_stroke(&mut self, line: (Cell, Cell)) {
        if !self.strokes.iter().any(|&(first, last)| is_in_line(first, line) && is_in_line(last, line)) {
            self.strokes.push(line);
        }
    }

    /// A Vanishing variation that ends in no line would repeat itself, so it is cut before the first step
    /// that removes a mark which the variation placed.
    pub fn trim_repetition(steps: &mut Vec<Self>) {
        let takes_back =
            |&index: &usize| steps[..index].iter().any(|earlier| Some(earlier.cell) == steps[index].vanished);
        if let Some(index) = (0..steps.len()).find(takes_back).filter(|_| !Self::ends_in_line(steps)) {
            steps.truncate(index);
        }
    }

    /// Whether the last of `steps` makes the line that ends the game.
    pub fn ends_in_line(steps: &[Self]) -> bool {
        steps.last().is_some_and(|last| last.makes_line)
    }

    /// The step at which the threats of step `number` lapse, because one of that side's marks vanishes.
    pub fn threats_last_until(steps: &[Self], number: usize) -> Option<usize> {
        let mut own_steps = (1..).zip(steps).skip(number + 1).step_by(2);
        own_steps.find(|(_, step)| step.vanished.is_some()).map(|(later, _)| later)
    }
}
