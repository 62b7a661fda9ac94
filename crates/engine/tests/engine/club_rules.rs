//! Exactly five and Renju, under which a mark can hurt its owner.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe_engine::{Budget, Engine, Reason, Value, analyze, choose_move, hint};
use tictactoe_game::{Cell, Level, Position, Rules, Series, Settings, Side, Status};

use crate::support::{after, cell, position, winner};

const BUDGET: Budget<'static> = Budget::nodes(50_000);

/// The first side's h8 would make two threes. The second has three on row 8's diagonal, blocked at its far end.
const TRAP: &str = "f8,k11,g8,j10,h6,l12,h7,a1,m13";

/// Decides whether a side wins in time by the game crate's rules alone, trying every reply.
#[derive(Default)]
struct BruteForce(HashMap<(String, u8), bool>);

impl BruteForce {
    fn upholds(&mut self, position: &Position, played: Cell, claim: Value) -> bool {
        let (mover, next) = (position.to_move().unwrap(), after(position, played));
        match claim {
            Value::Win { plies } => self.wins(&next, mover, plies - 1),
            Value::Loss { plies } => self.wins(&next, !mover, plies - 1),
            _ => [mover, !mover].iter().all(|&side| !self.wins(&next, side, u8::MAX)),
        }
    }

    fn wins(&mut self, position: &Position, side: Side, plies: u8) -> bool {
        let Some(mover) = position.to_move().filter(|_| plies > 0) else {
            return winner(position) == Some(side);
        };
        if position.threats(mover).next().is_some() {
            return mover == side;
        }
        let key = (format!("{side:?}{position}"), plies);
        if plies == 1 || self.0.contains_key(&key) {
            return self.0.get(&key) == Some(&true);
        }
        let mut moves = Vec::from_iter(position.legal_moves());
        if mover == side {
            // The engine only orders the tries, which cannot make a false claim true.
            let analysis = analyze(position, Budget::nodes(300));
            moves.sort_by_key(|&cell| match analysis.value_of(cell) {
                Some(Value::Win { plies }) => plies,
                _ => u8::MAX - u8::from(after(position, cell).threats(side).next().is_some()),
            });
        }
        let mut results = moves.into_iter().map(|cell| self.wins(&after(position, cell), side, plies - 1));
        let wins = if mover == side { results.any(|wins| wins) } else { results.all(|wins| wins) };
        *self.0.entry(key).or_insert(wins)
    }
}

/// A position with many fouls and overlines in the making. Each side crowds its own marks and avoids fours.
fn crowded_position(rules: Rules, plies: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    let fours_percent = rng.u32(..30);
    while position.plies() < plies {
        let mover = position.to_move().unwrap();
        let friends = |cell: Cell| {
            let is_near = |other: &Cell| {
                let (across, down) =
                    (cell.column().abs_diff(other.column()), cell.row().abs_diff(other.row()));
                across.max(down) <= 3 && (across == down || across * down == 0)
            };
            rules.cells().filter(is_near).filter(|&other| position.mark_at(other) == Some(mover)).count()
                as u32
        };
        let mut moves = Vec::from_iter(position.legal_moves());
        let pull = if mover == Side::First { 3 } else { 2 };
        moves.sort_by_cached_key(|&cell| u32::MAX - friends(cell).min(4) * pull - rng.u32(..12));
        let allows_four = rng.u32(..100) < fours_percent;
        let is_quiet = |next: &Position| {
            next.to_move().is_some()
                && next.threats(!mover).next().is_none()
                && next.threats(mover).count() <= usize::from(allows_four)
        };
        let Some(next) = moves.into_iter().map(|cell| after(&position, cell)).find(is_quiet) else { break };
        position = next;
    }
    position
}

/// How many claims were checked, how many of them look more than one move ahead, and how many were made beside a foul.
fn check_claims(board: &str, positions: usize, max_plies: u8) -> [usize; 3] {
    let (rules, mut rng): (Rules, _) = (board.parse().unwrap(), Rng::with_seed(1));
    let mut counts = [0; 3];
    for _ in 0..positions {
        let position = crowded_position(rules, rng.u32(14..81) as usize, &mut rng);
        let has_foul = |position: &Position| rules.cells().any(|cell| position.foul_at(cell).is_some());
        let mut brute_force = BruteForce::default();
        for &(played, claim) in analyze(&position, Budget::nodes(3_000)).moves() {
            let plies = match claim {
                Value::Win { plies } | Value::Loss { plies } if plies <= max_plies => plies,
                Value::Draw if position.legal_moves().count() <= 8 => 0,
                _ => continue,
            };
            assert!(brute_force.upholds(&position, played, claim), "{played} {claim:?} in {position:?}");
            counts[0] += 1;
            counts[1] += usize::from(plies > 2);
            counts[2] += usize::from(has_foul(&position) || has_foul(&after(&position, played)));
        }
    }
    counts
}

#[test]
fn slow_no_proof_is_refuted_by_brute_force() {
    let positions = std::env::var("BRUTE_FORCE_POSITIONS").map_or(150, |count| count.parse().unwrap());
    let [exact, renju] = ["9x9k5-exact", "9x9k5-renju"].map(|board| check_claims(board, positions, 7));
    println!("exact {exact:?}, renju {renju:?}");
    assert!(exact[1] > 1_000 && renju[1] > 1_000 && renju[2] > 500, "{exact:?} {renju:?}");
}

#[test]
fn a_four_that_can_only_be_blocked_on_a_forbidden_cell_wins() {
    let value = |rules: &str| analyze(&position(&format!("{rules}:{TRAP}")), BUDGET).value_of(cell("i9"));
    assert_eq!(value("renju"), Some(Value::Win { plies: 3 }));
    assert!(matches!(value("gomoku"), Some(Value::Loss { .. })));
    for level in [Level::Nine, Level::Hard] {
        assert_eq!(choose_move(&position(&format!("renju:{TRAP}")), level, 1, BUDGET), Some(cell("i9")));
    }
}

#[test]
fn a_side_that_cannot_stop_an_open_four_still_blocks_one_end() {
    for board in ["gomoku", "20x20k5-exact", "20x20k5-renju"] {
        let lost = position(&format!("{board}:a1,e8,c1,f8,e1,g8,g1,h8"));
        let cell = choose_move(&lost, Level::Hard, 1, BUDGET).unwrap();
        assert!(["d8", "i8"].contains(&cell.to_string().as_str()), "{board}: {cell}");
    }
}

#[test]
fn an_overline_is_neither_taken_for_a_win_nor_blocked_as_one() {
    let moves = "c8,b8,d8,a1,e8,a3,g8,o1,h8";
    let (to_block, to_win) = (format!("gomoku-exact:{moves}"), format!("gomoku-exact:{moves},o3"));
    assert_ne!(analyze(&position(&to_win), BUDGET).value_of(cell("f8")), Some(Value::Win { plies: 1 }));
    assert_ne!(hint(&position(&to_block), 1, BUDGET).unwrap().reason, Reason::Blocks);
    assert_eq!(hint(&position(&format!("gomoku:{moves}")), 1, BUDGET).unwrap().reason, Reason::Blocks);
}

#[test]
fn slow_every_level_plays_whole_games_under_every_rule_and_on_the_biggest_boards() {
    for board in ["9x9k5-exact", "9x11k5-renju", "20x20k5-renju", "20x20k5", "20x9k20", "20x20k3-misere"] {
        for (seed, &level) in (0..).zip(Level::ALL) {
            let (mut position, mut engine) = (position(board), Engine::new());
            while let Some(mover) = position.to_move().filter(|_| position.plies() < 100) {
                let level = if mover == Side::after(seed) { level } else { Level::Normal };
                let played = engine.choose_move(&position, level, seed as u64, Budget::nodes(2_000)).unwrap();
                let could_win = position.threats(mover).next().is_some();
                position = after(&position, played);
                let has_won = matches!(position.status(), Status::Won { .. });
                assert!(has_won || !could_win || level == Level::One, "{level:?} in {position:?}");
            }
        }
    }
}

#[test]
fn slow_the_even_openings_are_about_level() {
    for board in ["gomoku", "gomoku-exact", "renju"] {
        for first in 0..24 {
            let mut settings = Settings::default();
            (settings.rules, settings.even_opening) = (board.parse().unwrap(), Some(first));
            let game = Series::new(settings).game().clone();
            let chance = Engine::new().report(&game.position(), 0, BUDGET).unwrap().chance().percent();
            assert!(game.moves().len() == 4 && (30..=70).contains(&chance), "{game}: {chance}%");
        }
    }
}
