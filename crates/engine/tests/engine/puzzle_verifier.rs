//! Rulings on a puzzle, against the exact solver and against trying every move.

use fastrand::Rng;
use tictactoe_engine::puzzle_verifier::{Challenge, NoPuzzle, Objective, Ruling};
use tictactoe_engine::{Budget, Reason, Value, analyze, quick_move};
use tictactoe_game::{Cell, Game, Level, Position, Rules};

use crate::support::{NO_BUDGET, after, cell, winner};

const PLENTY: Budget<'static> = Budget::nodes(50_000_000);

fn wins_with(position: &Position, cell: Cell, moves: u8) -> bool {
    let next = after(position, cell);
    match next.to_move() {
        None => winner(&next).is_some(),
        Some(_) => moves > 1 && next.legal_moves().all(|reply| wins_within(&after(&next, reply), moves - 1)),
    }
}

fn wins_within(position: &Position, moves: u8) -> bool {
    position.legal_moves().any(|cell| wins_with(position, cell, moves))
}

/// Every unfinished position of a game between weak players, who miss many wins.
fn stages(rules: Rules, rng: &mut Rng) -> Vec<Game> {
    let (mut game, mut stages) = (Game::new(rules), Vec::new());
    let level = Level::from_number(rng.u8(1..=3)).unwrap();
    while let Some(cell) = quick_move(&game.position(), level, rng.u64(..)) {
        stages.push(game.clone());
        game.play(cell).unwrap();
    }
    stages
}

#[test]
fn a_move_is_accepted_just_when_the_solver_says_that_it_wins_in_time() {
    let (mut rng, mut long_wins) = (Rng::with_seed(1), 0);
    for rules in ["3x3", "vanishing", "4x4k3", "4x4k4", "5x4k4", "5x5k4"] {
        let games = Vec::from_iter((0..12).flat_map(|_| stages(rules.parse().unwrap(), &mut rng)));
        for game in games.iter().filter(|game| game.moves().len() >= game.rules().cell_count() / 4) {
            for &(cell, value) in analyze(&game.position(), NO_BUDGET).moves() {
                let needed = value.winners_moves().filter(|_| matches!(value, Value::Win { .. }));
                for moves in needed.map_or(vec![4], |needed| vec![needed - 1, needed]) {
                    let is_met = Challenge::win_in(game.clone(), moves).is_met_by(cell, PLENTY);
                    assert_eq!(is_met, Some(needed == Some(moves)), "{game} {cell} in {moves}");
                }
                long_wins += usize::from(needed >= Some(4));
            }
        }
    }
    assert!(long_wins > 100, "{long_wins}");
}

#[test]
fn slow_on_big_boards_the_solutions_are_those_of_trying_every_move() {
    let mut rng = Rng::with_seed(2);
    for (rules, games) in [("7x6k5", 24), ("ultimate", 12)] {
        let mut solved = 0;
        for _ in 0..games {
            for game in stages(rules.parse().unwrap(), &mut rng).into_iter().rev().take(8) {
                let position = game.position();
                let expected =
                    Vec::from_iter(position.legal_moves().filter(|&cell| wins_with(&position, cell, 3)));
                let found = Challenge::win_in(game.clone(), 3).solutions(usize::MAX, PLENTY).unwrap();
                assert!(
                    found.len() == expected.len() && found.iter().all(|cell| expected.contains(cell)),
                    "{game}"
                );
                solved += usize::from(!found.is_empty() && !wins_within(&position, 1));
            }
        }
        assert!(solved >= 3, "{rules}: {solved}");
    }
}

#[test]
fn a_defence_holds_out_longest_and_a_refutation_refutes() {
    let (mut rng, mut defended) = (Rng::with_seed(3), 0);
    for rules in ["vanishing", "4x4k3"] {
        for game in (0..6).flat_map(|_| stages(rules.parse().unwrap(), &mut rng)) {
            let position = game.position();
            for cell in position.legal_moves() {
                let next = after(&position, cell);
                let needed = |reply: Cell| (1..3).find(|&moves| wins_within(&after(&next, reply), moves));
                match Challenge::win_in(game.clone(), 3).rule_on(cell, PLENTY).unwrap() {
                    Ruling::Holds => panic!("only a defence holds"),
                    Ruling::Wins => assert!(winner(&next).is_some()),
                    Ruling::Refuted { reply: None, .. } => {
                        assert_eq!((next.to_move(), winner(&next)), (None, None))
                    }
                    Ruling::Refuted { reply: Some(reply), .. } => {
                        assert_eq!(needed(reply), None, "{game} {cell}")
                    }
                    Ruling::Defended(reply) => {
                        let longest = next.legal_moves().map(|other| needed(other).unwrap()).max();
                        assert_eq!(needed(reply), longest, "{game} {cell}");
                        defended += 1;
                    }
                }
            }
        }
    }
    assert!(defended > 50, "{defended}");
}

#[test]
fn a_question_that_cannot_be_settled_has_no_answer() {
    let challenge = |game: &str| Challenge::win_in(game.parse().unwrap(), 5);
    let sunday = challenge("gomoku:h9,h8,i9,g9,f10,f8,g8,i10,e10,h10,e7,k10,j10,j11,e9,i11,j12,e8");
    assert_eq!(sunday.can_be_met(Budget::nodes(1)), None);
    assert_eq!(sunday.can_be_met(PLENTY), Some(true));
    assert_eq!(sunday.rule_on(cell("h9"), PLENTY), None);
    assert_eq!(challenge("3x3k3-misere:b2").can_be_met(PLENTY), None);
    assert_eq!(challenge("3x3:a1,a2,b1,b2,c1").can_be_met(PLENTY), None);
}

#[test]
fn slow_under_the_club_rules_the_solutions_are_those_of_trying_every_move() {
    let mut rng = Rng::with_seed(4);
    for rules in ["9x9k5-exact", "9x9k5-renju"] {
        let mut solved = [0, 0];
        for _ in 0..12 {
            let last = stages(rules.parse().unwrap(), &mut rng).into_iter().rev();
            for (game, moves) in last.take(8).zip([2, 2, 2, 2, 3, 3, 2, 2]) {
                let position = game.position();
                let expected =
                    Vec::from_iter(position.legal_moves().filter(|&cell| wins_with(&position, cell, moves)));
                let found = Challenge::win_in(game.clone(), moves).solutions(usize::MAX, PLENTY).unwrap();
                assert!(
                    found.len() == expected.len() && found.iter().all(|cell| expected.contains(cell)),
                    "{game}"
                );
                solved[usize::from(moves - 2)] +=
                    usize::from(!found.is_empty() && !wins_within(&position, 1));
            }
        }
        assert!(solved.iter().all(|&count| count >= 2), "{rules}: {solved:?}");
    }
}

#[test]
fn one_four_wins_if_renju_forbids_its_block() {
    let solutions = |rules: &str| {
        Challenge::win_in(format!("{rules}/f8,g8,h6,h7,c3/d4,e5,f6/o:").parse().unwrap(), 2)
            .solutions(9, PLENTY)
            .unwrap()
    };
    assert_eq!([solutions("renju"), solutions("gomoku")], [vec![cell("g7")], vec![]]);
}

#[test]
fn a_defence_is_right_just_when_the_solver_says_that_it_does_not_lose() {
    let (mut rng, mut refuted) = (Rng::with_seed(5), 0);
    for rules in ["3x3", "vanishing", "4x4k4"] {
        for game in (0..6)
            .flat_map(|_| stages(rules.parse().unwrap(), &mut rng))
            .filter(|game| game.moves().len() > 2)
        {
            let (position, challenge) = (game.position(), Challenge::new(game.clone(), Objective::Defend));
            for &(cell, value) in analyze(&position, NO_BUDGET).moves() {
                let loses = matches!(value, Value::Loss { .. });
                assert_eq!(challenge.is_met_by(cell, PLENTY), Some(!loses), "{game} {cell}");
                match challenge.rule_on(cell, PLENTY).unwrap() {
                    Ruling::Refuted { reply, value: said } => {
                        let replies = analyze(&after(&position, cell), NO_BUDGET);
                        assert_eq!(
                            (said, replies.value_of(reply.unwrap())),
                            (value, replies.value()),
                            "{game} {cell}"
                        );
                        refuted += 1;
                    }
                    ruling => {
                        assert!(!loses && matches!(ruling, Ruling::Holds | Ruling::Wins), "{game} {cell}")
                    }
                }
            }
        }
    }
    assert!(refuted > 100, "{refuted}");
}

#[test]
fn a_position_gets_its_shortest_win_or_a_defence_or_the_reason_that_it_has_neither() {
    for (game, expected) in [
        ("3x3:a1,b1", Ok(Objective::Win(3))),
        ("vanishing:", Ok(Objective::Win(7))),
        ("renju/f8,g8,h6,h7,c3/d4,e5,f6/o:", Ok(Objective::Win(2))),
        ("3x3:a1", Ok(Objective::Defend)),
        ("gomoku:h8,h9,i8,i9,j8", Ok(Objective::Defend)),
        ("3x3:", Err(NoPuzzle::NothingProved)),
        ("ultimate:e5", Err(NoPuzzle::NothingProved)),
        ("3x3:a1,b1,b2", Err(NoPuzzle::Lost)),
        ("3x3:a1,a2,b1,b2,c1", Err(NoPuzzle::GameOver)),
        ("3x3-misere:a1", Err(NoPuzzle::Misere)),
    ] {
        assert_eq!(Objective::find(&game.parse().unwrap()), expected, "{game}");
    }
}

#[test]
fn a_solution_goes_on_from_the_moves_made_and_names_each() {
    let challenge = Challenge::win_in("3x3:a1,b1".parse().unwrap(), 3);
    let line = challenge.explain(&[cell("b2"), cell("c3")], PLENTY).unwrap();
    let names = Vec::from_iter(line.iter().map(|step| step.tactic.as_ref().unwrap().reason));
    assert_eq!(
        names,
        [Reason::Threatens, Reason::Blocks, Reason::Forks, Reason::BlocksOneOfTwo, Reason::Wins]
    );

    let tie = Challenge::new("3x3:a1".parse().unwrap(), Objective::Tie).explain(&[], PLENTY).unwrap();
    assert_eq!((tie.len(), tie[0].cell), (8, cell("b2")));
}

#[test]
fn a_block_of_one_line_of_a_double_threat_is_shown_with_both() {
    for (game, double) in [
        ("9x9k5/b5,c5,d5,e3,e4/a5,c4,d4,d6,f3/x:", Reason::FourThree),
        ("9x9k5/c7,d6,e5,f6,f5/b8,c6,e6,e7,g5/x:", Reason::FourThree),
        ("9x9k5/d5,e5,f3,f4/d4,g4,c7,e2/x:", Reason::DoubleThree),
    ] {
        let line = Challenge::win_in(game.parse().unwrap(), 3).explain(&[], PLENTY).unwrap();
        let [made, blocked] = [0, 1].map(|index| line[index].tactic.clone().unwrap());
        assert_eq!((made.reason, blocked.reason), (double, Reason::BlocksOneOfTwo), "{game}");
        assert_eq!(blocked.lines, made.lines, "{game}");
    }
}

#[test]
fn a_defence_is_exact_on_a_solved_board_and_has_a_horizon_elsewhere() {
    let horizons = ["5x5", "vanishing", "gomoku", "ultimate", "renju"]
        .map(|rules| Objective::defence_horizon(rules.parse().unwrap()));
    assert_eq!(horizons, [None, None, Some(4), Some(4), Some(3)]);
}
