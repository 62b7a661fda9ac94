//! Plays each level against the one below: 100 seeded games at 50 ms a move, sides alternating.

use std::time::{Duration, Instant};

use tictactoe_engine::{Budget, choose_move};
use tictactoe_game::{Level, MoveError, Position, Rules, Side, Status};

const GAMES: usize = 100;
const THINKING_TIME: Duration = Duration::from_millis(50);

fn main() -> Result<(), MoveError> {
    for rules in [Rules::GOMOKU, Rules::ULTIMATE] {
        for (&weaker, &stronger) in Level::ALL.iter().zip(Level::ALL.iter().skip(1)) {
            let (mut won, mut tied) = (0, 0);
            for game in 0..GAMES {
                let side = Side::after(game);
                match play(rules, game, |mover| if mover == side { stronger } else { weaker })? {
                    Status::Won { winner, .. } => won += usize::from(winner == side),
                    _ => tied += 1,
                }
            }
            let share = (100 * won + 50 * tied) as f64 / GAMES as f64;
            println!("{rules}: {stronger:?} takes {share}% from {weaker:?} ({won} won, {tied} tied)");
        }
    }
    Ok(())
}

fn play(rules: Rules, game: usize, level_of: impl Fn(Side) -> Level) -> Result<Status, MoveError> {
    let started = Instant::now();
    let clock = || started.elapsed();
    let mut position = Position::new(rules);
    loop {
        let (level, seed) = (level_of(Side::after(position.plies())), game * 1000 + position.plies());
        match choose_move(&position, level, seed as u64, Budget::timed(THINKING_TIME, &clock)) {
            Some(cell) => position.play(cell)?,
            None => return Ok(position.status().clone()),
        }
    }
}
