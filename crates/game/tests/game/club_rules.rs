//! Exactly five and Renju.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tictactoe_game::{
    Cell, Foul, Game, MoveError, Position, RenjuBoard, Rules, RulesError, Setup, Side, Status,
};

use crate::support::{cell, cells, position, seeded};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The first side has `own` and is to move. The second has `opposing`, and the rest of its marks along the bottom edge.
fn with(rules: &str, own: &str, opposing: &str) -> Position {
    let (rules, own): (Rules, _) = (rules.parse().unwrap(), cells(own));
    let idle = (0..).filter_map(|n| rules.cell(n % 8 * 2, 14 - n / 8 * 2));
    let opposing = Vec::from_iter(opposing.split_whitespace().map(cell).chain(idle).take(own.len()));
    arranged(rules, [&own, &opposing])
}

fn arranged(rules: Rules, marks: [&[Cell]; 2]) -> Position {
    let mut setup = Setup::new(rules);
    for (side, cells) in [Side::First, Side::Second].into_iter().zip(marks) {
        cells.iter().for_each(|&cell| setup.set_mark(cell, Some(side)));
    }
    setup.unchecked_position()
}

fn winner(position: &Position) -> Option<Side> {
    if let Status::Won { winner, .. } = position.status() { Some(*winner) } else { None }
}

#[test]
fn an_overline_wins_for_whom_the_rule_says() {
    let (by_first, by_second) = ("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", "a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 k9 d1");
    let result =
        |rules, moves| format!("{rules}:{moves}").parse::<Game>().ok().map(|game| winner(&game.position()));
    assert_eq!(
        [result("gomoku", by_first), result("gomoku", by_second)],
        [Some(Some(Side::First)), Some(Some(Side::Second))]
    );
    assert_eq!([result("gomoku-exact", by_first), result("gomoku-exact", by_second)], [Some(None); 2]);
    assert_eq!([result("renju", by_first), result("renju", by_second)], [None, Some(Some(Side::Second))]);
}

#[test]
fn a_five_that_crosses_an_overline_wins_and_only_the_five_is_lit() {
    for rules in ["gomoku-exact", "renju"] {
        let mut position = with(rules, "a5 b5 c5 e5 f5 d1 d2 d3 d4", "");
        position.play(cell("d5")).unwrap();
        let Status::Won { winner: Side::First, line } = position.status() else { panic!("{position:?}") };
        assert_eq!(line.cells(), cells("d1 d2 d3 d4 d5"));
    }
}

#[test]
fn renju_names_each_foul_and_allows_what_only_looks_like_one() {
    for (own, opposing, foul) in [
        ("f8 g8 h6 h7", "", Some(Foul::DoubleThree)),
        ("e8 f8 h5 h7", "", Some(Foul::DoubleThree)),
        ("f8 g8 h6 h7", "e8", None),
        // With both ends one cell from a blocker, a three cannot become an open four.
        ("f8 g8 h6 h7", "d8 j8", None),
        // Either open four would have an end that makes an overline.
        ("c8 f8 g8 k8 h6 h7", "", None),
        // The row's only open four is at i8, which is a double four with column i.
        ("f8 g8 h6 h7 i4 i5 i6", "d8 i3", None),
        ("e8 f8 g8 h6 h7", "d8", None),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(Foul::DoubleFour)),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(Foul::DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
    ] {
        let mut position = with("renju", own, opposing);
        assert_eq!(position.foul_at(cell("h8")), foul, "{own}");
        assert_eq!(position.legal_moves().any(|other| other == cell("h8")), foul.is_none());
        assert_eq!(position.play(cell("h8")).err(), foul.map(MoveError::Forbidden));
    }
    assert_eq!(position("renju:a1,f8,c1,g8,e1,h6,g1,h7,i1,h8").to_move(), Some(Side::First));
    assert_eq!(
        "renju:f8,a1,g8,c1,h6,e1,h7,g1,h8".parse::<Game>().unwrap_err().to_string(),
        "move 9 (h8): that cell is forbidden, as it makes a double three"
    );
}

#[test]
fn it_is_a_tie_when_the_first_side_has_only_a_forbidden_cell_left() {
    let rows = "xxx.xxooo ooxxooxxo xxooxxoox ooxxooxxo xxooxxoox ooxxooxxo xxooxxoox ooxxooxxo xxooxxooo"
        .replace(' ', "");
    for (board, is_tied) in [("9x9k5-renju", true), ("9x9k5-exact", false)] {
        let rules: Rules = board.parse().unwrap();
        let marks = ['x', 'o'].map(|mark| {
            Vec::from_iter(rules.cells().zip(rows.chars()).filter(|&(_, c)| c == mark).map(|(cell, _)| cell))
        });
        let position = arranged(rules, [&marks[0], &marks[1]]);
        assert_eq!((position.mark_count(), *position.status() == Status::Drawn), (80, is_tied));
    }
}

#[test]
fn the_rules_are_read_and_printed_and_refuse_other_boards() {
    for (typed, printed) in
        [("Renju", "15x15k5-renju"), ("gomoku-exact", "15x15k5-exact"), ("9×20 - EXACT", "9x20k5-exact")]
    {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), printed);
    }
    for (typed, error) in [
        ("8x15k5-exact", RulesError::GomokuSize),
        ("15x15k6-renju", RulesError::GomokuSize),
        ("renju-misere", RulesError::MisereGomoku),
        ("gomoku-misere-exact", RulesError::MisereGomoku),
        ("renju-exact", RulesError::Unreadable),
    ] {
        assert_eq!(typed.parse::<Rules>(), Err(error), "{typed}");
    }
    assert_eq!("20x20:t19,400".parse::<Game>().unwrap().to_string(), "20x20k5:t19,t20");
}

/// Renju by its definitions, with nothing but sets of cells.
#[derive(Clone)]
struct Definitions {
    own: BTreeSet<(i32, i32)>,
    empty: BTreeSet<(i32, i32)>,
}

impl Definitions {
    fn with(&self, point: (i32, i32)) -> Self {
        let mut next = self.clone();
        next.empty.remove(&point);
        next.own.insert(point);
        next
    }

    /// The unbroken run that `point` would be part of.
    fn run(&self, point: (i32, i32), (right, down): (i32, i32)) -> BTreeSet<(i32, i32)> {
        let ray = |sign: i32| (1..).map(move |n| (point.0 + sign * n * right, point.1 + sign * n * down));
        [-1, 1]
            .into_iter()
            .flat_map(|sign| ray(sign).take_while(|other| self.own.contains(other)))
            .chain([point])
            .collect()
    }

    fn near(&self, point: (i32, i32), (right, down): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
        (-4..=4)
            .map(move |n| (point.0 + n * right, point.1 + n * down))
            .filter(|other| self.empty.contains(other))
    }

    /// For each way to make five through `point`, the four marks that it needs.
    fn fours(&self, point: (i32, i32), direction: (i32, i32)) -> Vec<BTreeSet<(i32, i32)>> {
        let fives = self.near(point, direction).map(|gap| self.run(gap, direction));
        fives.filter(|five| five.len() == 5 && five.contains(&point)).map(|five| &five & &self.own).collect()
    }

    fn makes_five(&self, point: (i32, i32)) -> bool {
        DIRECTIONS.iter().any(|&direction| self.run(point, direction).len() == 5)
    }

    fn foul(&self, point: (i32, i32)) -> Option<Foul> {
        let after = self.with(point);
        let is_three = |&direction: &(i32, i32)| {
            after.near(point, direction).any(|next| {
                let fours = after.with(next).fours(point, direction);
                let is_open = fours.len() == 2 && fours[0] == fours[1] && fours[0].contains(&next);
                is_open && !after.makes_five(next) && after.foul(next).is_none()
            })
        };
        if self.makes_five(point) {
            None
        } else if DIRECTIONS.iter().any(|&direction| self.run(point, direction).len() > 5) {
            Some(Foul::Overline)
        } else if BTreeSet::from_iter(DIRECTIONS.iter().flat_map(|&direction| after.fours(point, direction)))
            .len()
            > 1
        {
            Some(Foul::DoubleFour)
        } else {
            (DIRECTIONS.into_iter().filter(is_three).count() > 1).then_some(Foul::DoubleThree)
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn slow_fouls_agree_with_the_definitions(marks in prop::collection::vec(0..16u8, 90), crowding in 3..7u8) {
        let rules: Rules = "10x9k5-renju".parse().unwrap();
        let point = |cell: Cell| (i32::from(cell.column()), i32::from(cell.row()));
        let (mut board, mut slow) = (RenjuBoard::new(rules), Definitions { own: BTreeSet::new(), empty: BTreeSet::new() });
        for (cell, mark) in rules.cells().zip(marks) {
            match mark {
                15 => board.toggle(Side::Second, cell),
                _ if mark < crowding => {
                    board.toggle(Side::First, cell);
                    slow.own.insert(point(cell));
                }
                _ => _ = slow.empty.insert(point(cell)),
            }
        }
        for cell in rules.cells().filter(|&cell| slow.empty.contains(&point(cell))) {
            prop_assert_eq!(board.foul(cell), slow.foul(point(cell)), "{}", cell);
        }
    }
}
