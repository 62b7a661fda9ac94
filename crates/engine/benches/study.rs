//! Reviews and coaches seeded games between unequal levels, and checks the advice against a deeper search.

use tictactoe_engine::study::{AnalysisCache, ReportRequest};
use tictactoe_engine::{Budget, Engine, Report, Value, analyze, choose_move};
use tictactoe_game::{Cell, Game, Level, Rules, Side, Status};

const GAMES: u64 = 50;
/// All of it goes to proofs, so it is several times what they get in a review.
const CHECK: Budget<'static> = Budget::nodes(2_000_000);

#[derive(Debug, Default)]
struct Tally {
    positions: u32,
    blank: u32,
    against_own_proofs: u32,
    decisive_games: u32,
    with_a_turning_point_of_the_losers: u32,
    lost_from_the_start: u32,
    turning_points: u32,
    with_a_proved_punishment: u32,
    of_those_played_to_the_end: u32,
    better_moves_refuted_by_the_check: u32,
    of_those_where_another_move_held: u32,
}

fn main() {
    for rules in [Rules::GOMOKU, Rules::ULTIMATE] {
        let mut tally = Tally::default();
        (0..GAMES).for_each(|seed| tally.add(&play(rules, seed)));
        println!("{rules}: {tally:#?}");
    }
}

/// The levels are two to four apart, and each side is the stronger in turn.
fn play(rules: Rules, seed: u64) -> Game {
    let (weak, gap) = (seed as usize / 2 % 5, 2 + seed as usize % 3);
    let (levels, mut game) = ([Level::ALL[weak], Level::ALL[weak + gap]], Game::new(rules));
    loop {
        let turn = seed + game.moves().len() as u64;
        let chosen =
            choose_move(&game.position(), levels[turn as usize % 2], seed * 1000 + turn, Budget::nodes(0));
        if chosen.is_none_or(|cell| game.play(cell).is_err()) {
            return game;
        }
    }
}

fn answer(request: &ReportRequest, cache: &mut AnalysisCache) {
    let budget = Budget::nodes(request.nodes_for(request.effort().millis()));
    if let Some(report) = Engine::new().report_for(request, budget) {
        cache.store(request.game(), request.effort(), report);
    }
}

/// Whether another move is proved to have a better result than the one advised.
fn is_outclassed(values: &[(Cell, Value)], advised: Cell) -> bool {
    let class = |value: Value| match value {
        Value::Win { .. } => 1,
        Value::Draw | Value::Unknown => 0,
        Value::Loss { .. } => -1,
    };
    values
        .iter()
        .any(|&(cell, value)| cell == advised && values.iter().any(|&(_, other)| class(other) > class(value)))
}

impl Tally {
    fn add(&mut self, game: &Game) {
        let (mut cache, rules) = (AnalysisCache::default(), game.rules());
        while let batch @ [_, ..] = cache.requests_for_review(game, 0).as_slice() {
            batch.iter().for_each(|request| answer(request, &mut cache));
        }
        for plies in 0..game.moves().len() {
            let report = cache.report(rules, &game.moves()[..plies]);
            self.positions += 1;
            self.blank += u32::from(report.is_none());
            self.against_own_proofs += u32::from(
                report.is_some_and(|report| is_outclassed(report.analysis().moves(), report.best())),
            );
        }
        let review = cache.review(game);
        if let Status::Won { winner, .. } = *game.position().status() {
            self.decisive_games += 1;
            self.lost_from_the_start += u32::from(review.lost_from_the_start.is_some());
            self.with_a_turning_point_of_the_losers +=
                u32::from(review.turning_points.iter().any(|swing| Side::after(swing.plies) != winner));
        }
        for swing in review.turning_points {
            self.turning_points += 1;
            if matches!(swing.played.value, Value::Loss { .. }) {
                let mut line = game.up_to(swing.plies + 1);
                let punishment = cache.report(rules, line.moves()).map_or(&[][..], Report::continuation);
                let is_legal = punishment.iter().all(|&cell| line.play(cell).is_ok());
                self.with_a_proved_punishment += 1;
                self.of_those_played_to_the_end += u32::from(is_legal && line.position().to_move().is_none());
            }
            let check = analyze(&game.up_to(swing.plies).position(), CHECK);
            if matches!(check.value_of(swing.better.cell), Some(Value::Loss { .. })) {
                println!("{}: {swing:?}", game.up_to(swing.plies));
                self.better_moves_refuted_by_the_check += 1;
                self.of_those_where_another_move_held +=
                    u32::from(is_outclassed(check.moves(), swing.better.cell));
            }
        }
    }
}
