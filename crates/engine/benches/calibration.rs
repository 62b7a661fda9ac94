//! Compares the chances that the engine reports in self-play with the points that it then takes.

use std::error::Error;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Value};
use tictactoe_game::{Cell, Position, Rules, Side, Status};

const BOARDS: [&str; 5] = ["gomoku", "15x15k5-exact", "renju", "20x20k5", "ultimate"];
const GAMES: u64 = 600;
const BUDGET: Budget<'static> = Budget::nodes(20_000);
const OPENING_MOVES: usize = 4;
/// Openings keep this far from the edges of a flat board.
const MARGIN: u8 = 3;

/// An unproved position's chance for the side to move, and the points that this side took.
type Sample = (f64, f64);

fn main() -> Result<(), Box<dyn Error>> {
    for board in BOARDS {
        let rules: Rules = board.parse()?;
        let mut fifths: [Vec<Sample>; 5] = Default::default();
        for seed in 0..GAMES {
            for sample in play(rules, seed)? {
                fifths[((5.0 * sample.0) as usize).min(4)].push(sample);
            }
        }
        println!("{rules}\n{:>12}{:>12}{:>12}{:>12}", "Chance", "Positions", "Reported", "Taken");
        for (fifth, samples) in fifths.iter().enumerate() {
            let mean = |part: fn(&Sample) -> f64| {
                100.0 * samples.iter().map(part).sum::<f64>() / samples.len() as f64
            };
            let (range, count) = (format!("{}–{}%", 20 * fifth, 20 * fifth + 20), samples.len());
            println!(
                "{range:>12}{count:>12}{:>11.1}%{:>11.1}%",
                mean(|sample| sample.0),
                mean(|sample| sample.1)
            );
        }
    }
    Ok(())
}

fn play(rules: Rules, seed: u64) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (mut position, mut rng) = (Position::new(rules), Rng::with_seed(seed));
    let is_inside = |place: u8| rules.is_ultimate() || (MARGIN..rules.width() - MARGIN).contains(&place);
    for _ in 0..OPENING_MOVES {
        let cells: Vec<Cell> =
            position.legal_moves().filter(|cell| is_inside(cell.column()) && is_inside(cell.row())).collect();
        position.play(cells[rng.u32(..cells.len() as u32) as usize])?;
    }
    let (mut engine, mut chances) = (Engine::new(), Vec::new());
    while let Some(report) = engine.report(&position, seed, BUDGET) {
        // Proved positions are right by construction, and would flatter the rest.
        if report.analysis().value() == Some(Value::Unknown) {
            chances.push((Side::after(position.plies()), report.chance().share()));
        }
        position.play(report.best())?;
    }
    let points = |side| match position.status() {
        Status::Won { winner, .. } => f64::from(*winner == side),
        _ => 0.5,
    };
    Ok(chances.into_iter().map(|(side, chance)| (chance, points(side))).collect())
}
