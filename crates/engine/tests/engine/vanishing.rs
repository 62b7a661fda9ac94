use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;
use tictactoe_engine::{Engine, Reason, Value, analyze, choose_move, evaluate, hint, review_move};
use tictactoe_game::{Cell, Game, Level, Position, Rules, Side};

use crate::support::{
    NO_BUDGET, after, backed_up, cell, position, random_position, share_of_points, winner, worth,
};

const MOVE_LIMIT: usize = 60;

/// Plain minimax over the game crate's own rules, for each number of moves that may be left.
struct Oracle {
    /// Each position as it is first reached, which is long before the limit.
    positions: Vec<Position>,
    places: HashMap<Vec<Cell>, usize>,
    /// By moves left, and then by place.
    values: Vec<Vec<Value>>,
}

static ORACLE: LazyLock<Oracle> = LazyLock::new(|| {
    let (mut positions, mut places) = (vec![Position::new(Rules::VANISHING)], HashMap::from([(vec![], 0)]));
    let mut sequels: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = positions.get(sequels.len()).cloned() {
        let place_of = |next: Position| {
            *places.entry(next.marks_by_age().to_vec()).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        };
        sequels.push(position.legal_moves().map(|cell| after(&position, cell)).map(place_of).collect());
    }
    let at_the_end = |position: &Position| winner(position).map_or(Value::Draw, |_| Value::Loss { plies: 0 });
    let mut values = vec![Vec::from_iter(positions.iter().map(at_the_end))];
    for left in 0..MOVE_LIMIT {
        let later = &values[left];
        let best = |(sequels, &end): (&Vec<usize>, &Value)| {
            sequels
                .iter()
                .map(|&next| backed_up(later[next]))
                .max_by_key(|&value| worth(value))
                .unwrap_or(end)
        };
        values.push(sequels.iter().zip(&values[0]).map(best).collect());
    }
    Oracle { positions, places, values }
});

impl Oracle {
    fn moves(&self, position: &Position) -> Vec<(Cell, Value)> {
        let later = &self.values[MOVE_LIMIT - position.plies() - 1];
        let value = |cell| backed_up(later[self.places[after(position, cell).marks_by_age()]]);
        position.legal_moves().map(|cell| (cell, value(cell))).collect()
    }
}

fn in_play() -> impl Iterator<Item = &'static Position> {
    ORACLE.positions.iter().filter(|position| position.to_move().is_some())
}

/// Positions from all along games in which nobody makes a line.
fn late_positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(1);
    (40..MOVE_LIMIT)
        .cycle()
        .take(count)
        .map(move |plies| random_position(Rules::VANISHING, &mut rng, |position| position.plies() == plies))
}

#[test]
fn the_first_player_wins_in_13_plies_from_an_edge_and_ties_from_elsewhere() {
    let (win, tie) = (Value::Win { plies: 13 }, Value::Draw);
    let values = analyze(&position("vanishing"), NO_BUDGET);
    let values = Vec::from_iter(values.moves().iter().map(|&(_, value)| value));
    assert_eq!(values, [tie, win, tie, win, tie, win, tie, win, tie]);
}

#[test]
fn the_longest_forced_result_takes_17_plies() {
    let length = |position: &Position| match evaluate(position, NO_BUDGET)? {
        Value::Win { plies } | Value::Loss { plies } => Some(plies),
        _ => None,
    };
    assert_eq!(in_play().filter_map(length).max(), Some(17));
}

#[test]
fn every_position_agrees_with_the_oracle() {
    assert_eq!(ORACLE.positions.len(), 73_450);
    for position in in_play() {
        assert_eq!(analyze(position, NO_BUDGET).moves(), ORACLE.moves(position), "{position:?}");
    }
}

#[test]
fn a_win_that_would_come_after_the_limit_is_a_tie() {
    let mut spoiled = 0;
    for position in late_positions(4000) {
        assert_eq!(analyze(&position, NO_BUDGET).moves(), ORACLE.moves(&position), "{position:?}");
        let with_time = ORACLE.values[MOVE_LIMIT][ORACLE.places[position.marks_by_age()]];
        spoiled += usize::from(evaluate(&position, NO_BUDGET) != Some(with_time));
    }
    assert!(spoiled > 100, "{spoiled}");
}

#[test]
fn hard_plays_a_best_move_and_among_ties_leaves_the_most_ways_to_lose() {
    let mut choices = 0;
    for (position, seed) in in_play().step_by(7).cloned().chain(late_positions(400)).zip(0..) {
        let moves = ORACLE.moves(&position);
        let best = moves.iter().map(|&(_, value)| value).max_by_key(|&value| worth(value)).unwrap();
        let equals = Vec::from_iter(moves.iter().filter(|(_, value)| *value == best).map(|&(cell, _)| cell));
        let chosen = choose_move(&position, Level::Hard, seed, NO_BUDGET).unwrap();
        assert!(equals.contains(&chosen), "{chosen} in {position:?}");

        if best == Value::Draw && position.moves_left() > Some(1) {
            let slips = |cell| {
                ORACLE.moves(&after(&position, cell)).iter().filter(|(_, value)| worth(*value) < 0).count()
            };
            assert!(equals.iter().all(|&other| slips(other) <= slips(chosen)), "{chosen} in {position:?}");
            choices += usize::from(equals.iter().any(|&other| slips(other) < slips(chosen)));
        }
    }
    assert!(choices > 50, "{choices}");
}

#[test]
fn a_report_plays_its_value_out_to_the_end() {
    for (notation, plies, won_by) in
        [("vanishing", 13, Some(Side::First)), ("vanishing:b2", MOVE_LIMIT, None)]
    {
        let start = position(notation);
        let report = Engine::new().report(&start, 1, NO_BUDGET).unwrap();
        let end = report.continuation().iter().fold(start, |position, &cell| after(&position, cell));
        assert_eq!((end.plies(), end.to_move(), winner(&end)), (plies, None, won_by));
    }
}

#[test]
fn the_reason_for_a_hint_is_true() {
    let wins_on = |position: &Position, cell| {
        position.check(cell).is_ok() && winner(&after(position, cell)) == position.to_move()
    };
    let mut seen = [0, 0];
    for position in in_play().step_by(37).cloned().chain(late_positions(400)) {
        let hint = hint(&position, 1, NO_BUDGET).unwrap();
        let mut others = position.legal_moves().filter(|&other| other != hint.cell);
        match hint.reason {
            Reason::Wins => assert!(wins_on(&position, hint.cell), "{position:?}"),
            Reason::Blocks => {
                assert!(others.all(|other| wins_on(&after(&position, other), hint.cell)), "{position:?}");
                seen[0] += 1;
            }
            Reason::Unblockable => {
                let next = after(&position, hint.cell);
                let target = next.next_to_vanish(next.to_move().unwrap()).unwrap();
                assert!(
                    next.legal_moves().all(|reply| wins_on(&after(&next, reply), target)),
                    "{position:?}"
                );
                seen[1] += 1;
            }
            Reason::Threatens => {
                assert!(after(&position, hint.cell).threats(position.turn()).next().is_some(), "{position:?}")
            }
            reason => assert_eq!(reason, Reason::Best(evaluate(&position, NO_BUDGET).unwrap())),
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn a_review_finds_the_move_that_gave_up_the_tie() {
    let game: Game = "vanishing:b2,b1".parse().unwrap();
    let mistake = review_move(&game, 1, NO_BUDGET).unwrap();
    assert_eq!((mistake.played, mistake.played_value), (cell("b1"), Value::Loss { plies: 8 }));
    assert_eq!(mistake.better_value, Value::Draw);
}

#[test]
fn each_level_beats_the_one_two_below() {
    for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[2..]) {
        let share = share_of_points(Rules::VANISHING, stronger, weaker, 300);
        assert!(share > 0.6, "{stronger:?} took {share} from {weaker:?}");
    }
}
