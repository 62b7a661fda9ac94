//! The analysis cache, from which the coach, hints and reviews are all read.

use tictactoe_engine::study::{AnalysisCache, Effort, ReportRequest, TOP_TURNING_POINTS};
use tictactoe_engine::{Budget, Engine, Value, analyze, choose_move};
use tictactoe_game::{Game, Level, Rules, Side, Status};

/// Runs the cache's requests until there are none, with a small budget for each.
fn work_through(cache: &mut AnalysisCache, nodes: u64, next: impl Fn(&AnalysisCache) -> Vec<ReportRequest>) {
    let mut engine = Engine::new();
    while let batch @ [_, ..] = next(cache).as_slice() {
        for request in batch {
            let budget = Budget::nodes(if request.effort() == Effort::Shallow { nodes } else { 4 * nodes });
            cache.store(request.game(), request.effort(), engine.report_for(request, budget).unwrap());
        }
    }
}

fn unequal_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(rules);
    loop {
        let turn = seed + game.moves().len() as u64;
        let level = [Level::Normal, Level::Six][turn as usize % 2];
        let Some(cell) = choose_move(&game.position(), level, seed * 1000 + turn, Budget::nodes(0)) else {
            return game;
        };
        game.play(cell).unwrap();
    }
}

#[test]
fn every_position_gets_advice_that_no_proof_contradicts_and_every_loser_a_turning_point() {
    let class = |value: Value| {
        i32::from(matches!(value, Value::Win { .. })) - i32::from(matches!(value, Value::Loss { .. }))
    };
    for (rules, seed) in
        [Rules::GOMOKU, Rules::ULTIMATE].into_iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed)))
    {
        let (game, mut cache) = (unequal_game(rules, seed), AnalysisCache::default());
        work_through(&mut cache, 3_000, |cache| cache.requests_for_review(&game, 0));
        let reports = Vec::from_iter(
            (0..game.moves().len()).map(|plies| cache.report(game.setup(), &game.moves()[..plies]).unwrap()),
        );
        for (plies, report) in reports.iter().enumerate() {
            let analysis = report.analysis();
            let best = analysis.moves().iter().map(|&(_, value)| class(value)).max();
            assert_eq!(analysis.value_of(report.hint().cell).map(class), best, "{}", game.up_to(plies));
            if let Some(next) = reports
                .get(plies + 1)
                .and_then(|next| next.analysis().value())
                .filter(|&next| class(next) != 0)
            {
                assert_eq!(
                    analysis.value_of(game.moves()[plies]).map(class),
                    Some(-class(next)),
                    "{}",
                    game.up_to(plies)
                );
            }
        }
        let review = cache.review(&game);
        assert!(review.chances.iter().all(Option::is_some));
        assert!(review.turning_points.is_sorted_by_key(|swing| !swing.is_proved()));
        if let Status::Won { winner, .. } = *game.position().status() {
            let mut first_few = review.turning_points.iter().take(TOP_TURNING_POINTS);
            assert!(first_few.any(|swing| Side::after(swing.plies) != winner), "{game}");
        }
    }
}

#[test]
fn after_a_proved_win_even_a_shallow_report_knows_that_every_reply_loses() {
    let (mut game, mut cache) = ("15x15k5:h8,a1,i8,o1".parse::<Game>().unwrap(), AnalysisCache::default());
    work_through(&mut cache, 100_000, |cache| Vec::from_iter(cache.request(&game, Effort::Full)));
    let report = cache.report(game.setup(), game.moves()).unwrap();
    assert!(matches!(report.analysis().value(), Some(Value::Win { .. })));
    game.play(report.best()).unwrap();
    work_through(&mut cache, 1, |cache| Vec::from_iter(cache.request(&game, Effort::Shallow)));
    let next = cache.report(game.setup(), game.moves()).unwrap();
    assert!(matches!(next.analysis().value(), Some(Value::Loss { .. })) && next.chance().percent() == 0);
}

#[test]
fn a_hint_gives_the_soonest_win_that_the_coach_shows() {
    let (game, mut cache) = ("15x15k5:h8,a1,i8,o1,h9,h7".parse::<Game>().unwrap(), AnalysisCache::default());
    work_through(&mut cache, 100_000, |cache| Vec::from_iter(cache.request(&game, Effort::Full)));
    let report = cache.report(game.setup(), game.moves()).unwrap();
    let wins = report.analysis().moves().iter().filter(|(_, value)| matches!(value, Value::Win { .. }));
    let soonest = wins.filter_map(|(_, value)| value.winners_moves()).min().unwrap();
    assert_eq!(report.analysis().value_of(report.hint().cell).unwrap().winners_moves(), Some(soonest));
    assert!(soonest <= 5, "{soonest}");
}

#[test]
fn a_move_that_is_proved_to_lose_is_never_called_better() {
    let text = "15x15k5:i6,i8,h7,g8,j7,g7,k8,h5,l9,m10,g6,f8,h8,h6,i5,e9,d10,g9";
    let (game, mut cache) = (text.parse::<Game>().unwrap(), AnalysisCache::default());
    work_through(&mut cache, 30_000, |cache| cache.requests_for_review(&game, 0));
    let turning_points = cache.review(&game).turning_points;
    assert!(!turning_points.is_empty());
    for swing in turning_points {
        let mut line = game.up_to(swing.plies);
        line.play(swing.better.cell).unwrap();
        let reply = analyze(&line.position(), Budget::nodes(100_000)).value();
        assert!(!matches!(reply, Some(Value::Win { .. })), "{swing:?}");
    }
}

#[test]
fn a_report_that_was_asked_for_before_a_proof_came_still_gets_that_proof() {
    let (game, mut cache) = ("15x15k5:h8,a1,i8,o1,j8,a15".parse::<Game>().unwrap(), AnalysisCache::default());
    let early = cache.request(&game.up_to(5), Effort::Shallow).unwrap();
    work_through(&mut cache, 100_000, |cache| Vec::from_iter(cache.request(&game, Effort::Shallow)));
    cache.store(early.game(), early.effort(), Engine::new().report_for(&early, Budget::nodes(0)).unwrap());
    let report = cache.report(game.setup(), early.game().moves()).unwrap();
    assert!(matches!(report.analysis().value_of(game.moves()[5]), Some(Value::Loss { .. })));
}
