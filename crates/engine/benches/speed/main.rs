//! Times the engine beside the `minimax` crate. Every solve starts cold, and its set-up counts.
//!
//! `cargo bench --bench speed -- --slow` adds the empty 5x5k4, which takes the peer minutes.

mod peer;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe_engine::{Budget, Value, analyze, bench_random_playouts, choose_move, evaluate};
use tictactoe_game::{Game, Level, Position, Rules};

const NO_LIMIT: Budget<'static> = Budget::nodes(u64::MAX);

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:<14}{:>12}{:>12}{:>10}", "Empty board", "tictactoe", "minimax", "ratio");
    race("4x4k4", 8)?;
    let yardstick = race("5x4k4", 64)?;
    race("6x5k4", 64)?;
    if std::env::args().any(|argument| argument == "--slow") {
        race("5x5k4", 2048)?;
    }
    prove_tie("6x6k5")?;
    prove_tie("7x7k5")?;
    two_marks(yardstick)?;

    let empty = Position::new(Rules::CLASSIC);
    let (_, time) = median(21, || choose_move(&empty, Level::Hard, 1, NO_LIMIT));
    println!("Hard's slowest move on 3x3, the first: {time:.2?}");

    slowest_solved()?;

    let playouts = 500_000;
    let (_, time) = median(5, || bench_random_playouts(playouts, 1));
    println!("Random Ultimate playouts a second: {:.0}", f64::from(playouts) / time.as_secs_f64());
    Ok(())
}

/// Prints one row of the table, and returns the peer's time. The peer's table is sized to the
/// board: clearing too big a one, or overflowing too small a one, would flatter the engine.
fn race(board: &str, peer_mebibytes: usize) -> Result<Duration, Box<dyn Error>> {
    let rules: Rules = board.parse()?;
    let (ours, our_time) = median(21, || evaluate(&Position::new(rules), NO_LIMIT));
    let (theirs, their_time) = median(1, || peer::solve(rules, peer_mebibytes));
    if !matches!((ours, theirs), (Some(Value::Win { .. }), 1) | (Some(Value::Draw), 0)) {
        return Err(format!("{board}: {ours:?} here, but {theirs} from the peer").into());
    }
    println!(
        "{board:<14}{our_time:>12.2?}{their_time:>12.2?}{:>9.0}×",
        their_time.div_duration_f64(our_time)
    );
    Ok(their_time)
}

/// Prints a row for a bigger board, on which the peer is not run.
fn prove_tie(board: &str) -> Result<(), Box<dyn Error>> {
    let empty = Position::new(board.parse()?);
    let (value, time) = median(5, || evaluate(&empty, NO_LIMIT));
    if value != Some(Value::Draw) {
        return Err(format!("{board}: {value:?}, but it is a known tie").into());
    }
    println!("{board:<14}{time:>12.2?}");
    Ok(())
}

fn two_marks(yardstick: Duration) -> Result<(), Box<dyn Error>> {
    let rules: Rules = "5x5k4".parse()?;
    let mut times = Vec::new();
    for first in rules.cells() {
        for second in rules.cells().filter(|&second| second != first) {
            let game: Game = format!("{rules}:{first},{second}").parse()?;
            times.push((median(1, || analyze(&game.position(), NO_LIMIT)).1, game.to_string()));
        }
    }
    times.sort();
    let (usual, (worst, game)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    println!(
        "\nEvery move of all {} two-mark 5x5k4 positions: median {usual:.1?}, worst {worst:.1?}",
        times.len()
    );
    println!(
        "  ({game}, 1/{:.0} of the peer's time for the empty 5x4k4)",
        yardstick.div_duration_f64(*worst)
    );
    Ok(())
}

/// Hard's slowest answer to a first move, which is where a solved board is hardest.
fn slowest_solved() -> Result<(), Box<dyn Error>> {
    let mut slowest = (Duration::ZERO, String::new());
    for (width, height) in
        (3..=8).flat_map(|width| (3..=width.min(25 / width)).map(move |height| (width, height)))
    {
        for (in_a_row, misere) in (3..=width).flat_map(|in_a_row| [(in_a_row, false), (in_a_row, true)]) {
            let rules = Rules::new(width, height, in_a_row)?.with_misere(misere)?;
            for first in rules.cells().filter(|_| !misere || rules.cell_count() <= 16) {
                let game: Game = format!("{rules}:{first}").parse()?;
                let (_, time) = median(1, || choose_move(&game.position(), Level::Hard, 1, NO_LIMIT));
                slowest = slowest.max((time, game.to_string()));
            }
        }
    }
    println!(
        "Hard's slowest reply to a first move, over all solved boards: {:.0?} ({})",
        slowest.0, slowest.1
    );
    Ok(())
}

/// The result of `work`, and its median time over `runs` runs.
fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, Duration) {
    let mut timed_run = || {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    let mut results: Vec<(T, Duration)> = (0..runs).map(|_| timed_run()).collect();
    results.sort_by_key(|&(_, time)| time);
    results.swap_remove(runs / 2)
}
