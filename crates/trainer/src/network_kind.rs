//! The three networks, and the games that each learns from.

use clap::ValueEnum;
use fastrand::Rng;
use tictactoe_game::{Cell, Game, GomokuRule, Rules};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum NetworkKind {
    /// Flat boards on which a line wins
    Lines,
    /// Flat boards on which a line loses
    Misere,
    /// Ultimate
    Ultimate,
}

impl NetworkKind {
    /// Some rules that this network plays by.
    pub(crate) fn example_rules(self) -> Rules {
        match self {
            Self::Lines => Rules::GOMOKU,
            Self::Misere => Rules::GOMOKU.with_misere(true).unwrap_or(Rules::GOMOKU),
            Self::Ultimate => Rules::ULTIMATE,
        }
    }

    /// The λ of TD(λ). It is higher where moves pay off late, so that a position learns more from the rest of
    /// its game.
    pub(crate) const fn td_lambda(self) -> f32 {
        match self {
            Self::Lines | Self::Ultimate => 0.8,
            Self::Misere => 0.95,
        }
    }

    pub(crate) fn random_rules(self, rng: &mut Rng) -> Rules {
        let custom = match self {
            Self::Lines => match rng.u8(..50) {
                ..26 => Ok(Rules::GOMOKU),
                26..33 => Rules::new(Rules::MAX_SIDE, Rules::MAX_SIDE, Rules::GOMOKU.in_a_row()),
                33..43 => Rules::GOMOKU.with_gomoku_rule(GomokuRule::Renju),
                43..47 => Rules::GOMOKU.with_gomoku_rule(GomokuRule::Exact),
                47.. => {
                    // Four in a row is a quick win on all but the smallest boards, and six is slow everywhere.
                    let (sides, in_a_row) =
                        [(6..=8, 4), (5..=8, 4), (7..=12, 5), (9..=15, 6)][usize::from(rng.u8(..4))].clone();
                    Rules::new(rng.u8(sides.clone()), rng.u8(sides), in_a_row)
                }
            },
            Self::Misere => {
                // Longer lines are so easily avoided that most games are ties.
                let in_a_row = [3, 3, 3, 3, 3, 4, 4, 5][usize::from(rng.u8(..8))];
                // Small boards teach the same at a lower cost, so they are drawn more often.
                let mut side = || rng.u8(5..=15).min(rng.u8(5..=15));
                Rules::new(side(), side(), in_a_row).and_then(|rules| rules.with_misere(true))
            }
            Self::Ultimate => Ok(self.example_rules()),
        };
        custom.unwrap_or(self.example_rules())
    }
}

/// A few random moves, within reach of the first where the rules allow.
pub(crate) fn opening(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    let reach = rng.u8(2..=5);
    for _ in 0..rng.u8(1..=7) {
        let is_near = |cell: &Cell| {
            let distance =
                |first: &Cell| cell.column().abs_diff(first.column()).max(cell.row().abs_diff(first.row()));
            rules.is_ultimate() || game.moves().first().is_none_or(|first| distance(first) <= reach)
        };
        let cells: Vec<Cell> = game.position().legal_moves().filter(is_near).collect();
        if pick(&cells, rng).is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    game
}

pub(crate) fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize).copied()
}
