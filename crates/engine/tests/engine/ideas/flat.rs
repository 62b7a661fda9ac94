//! Here a shape is found by making its moves, and never by a pattern.

use fastrand::Rng;
use tictactoe_engine::Reason;
use tictactoe_game::{Cell, GomokuRule, Position, Rules, Setup, Side};

use super::{hold_to, seeded_positions};
use crate::support::{after, cell, position};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The same marks, with `side` to move.
fn turn_of(position: &Position, side: Side) -> Position {
    let mut setup = Setup::of(position);
    setup.set_to_move(side);
    setup.unchecked_position()
}

fn with_mark(position: &Position, side: Side, cell: Cell) -> Position {
    let mut setup = Setup::of(position);
    setup.set_mark(cell, Some(side));
    setup.set_to_move(side);
    setup.unchecked_position()
}

fn winning_cells(position: &Position, side: Side) -> Vec<Cell> {
    position.threats(side).map(|(cell, _)| cell).collect()
}

/// One line of the board, as a game of its own: a row on which only `side` moves.
#[derive(Clone)]
struct Row {
    cells: Vec<Cell>,
    marks: Vec<Option<bool>>,
    is_exact: bool,
}

impl Row {
    fn through(position: &Position, side: Side, cell: Cell, (right, down): (i32, i32)) -> Self {
        let at = |step| {
            position
                .rules()
                .cell(i32::from(cell.column()) + step * right, i32::from(cell.row()) + step * down)
        };
        let cells = Vec::from_iter((-20..20).filter_map(at));
        let marks = cells.iter().map(|&cell| position.mark_at(cell).map(|owner| owner == side)).collect();
        let rule = position.rules().gomoku_rule();
        Self {
            cells,
            marks,
            is_exact: rule == Some(GomokuRule::Exact)
                || rule == Some(GomokuRule::Renju) && side == Side::First,
        }
    }

    fn place(&self, cell: Cell) -> usize {
        self.cells.iter().position(|&other| other == cell).unwrap()
    }

    fn with(&self, place: usize) -> Self {
        let mut row = self.clone();
        row.marks[place] = Some(true);
        row
    }

    fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&place| self.marks[place].is_none())
    }

    /// The places of the unbroken run through `place`.
    fn run(&self, place: usize) -> std::ops::Range<usize> {
        let is_own = |other: &usize| self.marks[*other] == Some(true);
        let start = (0..place).rev().take_while(is_own).last().unwrap_or(place);
        start..(place..self.marks.len()).take_while(is_own).last().map_or(place, |last| last + 1)
    }

    fn makes_five(&self, place: usize) -> bool {
        let length = self
            .marks
            .get(place)
            .filter(|mark| mark.is_none())
            .map_or(0, |_| self.with(place).run(place).len());
        length == 5 || length > 5 && !self.is_exact
    }

    /// The open fours that so many further marks could make, each as its run and the places that are played.
    fn open_fours(&self, further: usize) -> Vec<(std::ops::Range<usize>, Vec<usize>)> {
        if further == 0 {
            let runs = (0..self.marks.len()).map(|place| self.run(place)).filter(|run| run.len() == 4);
            let open = runs
                .filter(|run| run.start > 0 && self.makes_five(run.start - 1) && self.makes_five(run.end));
            return open.map(|run| (run, Vec::new())).collect();
        }
        let mut found = Vec::new();
        for place in self.empty() {
            let fours =
                self.with(place).open_fours(further - 1).into_iter().filter(|(run, _)| run.contains(&place));
            found.extend(fours.map(|(run, played)| (run, [played, vec![place]].concat())));
        }
        found
    }
}

/// Where `side` has so many marks, on the line through `cell`, that could become an open four. Renju counts a three only
/// if the move that does that is allowed.
fn open_lines(
    position: &Position,
    side: Side,
    cell: Cell,
    direction: (i32, i32),
    marks: usize,
) -> (usize, Vec<std::ops::Range<usize>>) {
    let row = Row::through(position, side, cell, direction);
    if position.rules().gomoku_rule().is_none()
        || row.marks.iter().filter(|&&mark| mark == Some(true)).count() < marks
    {
        return (0, Vec::new());
    }
    let is_allowed =
        |played: &[usize]| marks != 3 || turn_of(position, side).check(row.cells[played[0]]).is_ok();
    let fours = row.open_fours(4 - marks).into_iter().filter(|(_, played)| is_allowed(played));
    (row.place(cell), fours.map(|(run, _)| run).collect())
}

/// The name of what `side` would make on `cell`, and whether it makes an open two on any other line.
fn shape(position: &Position, side: Side, cell: Cell) -> (Option<Reason>, bool) {
    let next = with_mark(position, side, cell);
    let earlier = winning_cells(position, side);
    let mut wins = winning_cells(&next, side);
    wins.retain(|cell| !earlier.contains(cell));
    let is_open = |direction, marks| {
        let (place, runs) = open_lines(&next, side, cell, direction, marks);
        runs.iter().any(|run| run.contains(&place))
    };
    let has_no_four = |&direction: &(i32, i32)| {
        Row::through(&next, side, cell, direction).cells.iter().all(|it| !wins.contains(it))
    };
    let (threes, rest): (Vec<_>, Vec<_>) =
        DIRECTIONS.into_iter().filter(has_no_four).partition(|&it| is_open(it, 3));
    let name = match (wins.len(), threes.len()) {
        (2.., _) if DIRECTIONS.into_iter().any(|direction| is_open(direction, 4)) => Some(Reason::OpenFour),
        (2.., _) => Some(Reason::Forks),
        (1, _) if position.rules().gomoku_rule().is_none() => Some(Reason::Threatens),
        (1, 0) => Some(Reason::Four),
        (1, _) => Some(Reason::FourThree),
        (0, 0) => None,
        (0, 1) => Some(Reason::OpenThree),
        (0, _) => Some(Reason::DoubleThree),
    };
    (name, rest.into_iter().any(|direction| is_open(direction, 2)))
}

/// The double threats that `side` could make next. A fork counts only if the opponent could not win in reply.
fn double_threats(position: &Position, side: Side) -> Vec<Reason> {
    let own = turn_of(position, side);
    let counts = |cell: Cell, name: &Reason| {
        *name != Reason::Forks || winning_cells(&with_mark(&own, side, cell), !side).is_empty()
    };
    own.legal_moves().filter_map(|cell| shape(&own, side, cell).0.filter(|name| counts(cell, name))).collect()
}

/// Whether the four that has just been made leads to a win by fours alone.
fn fours_win(position: &Position) -> bool {
    let attacker = !position.turn();
    let [block] = winning_cells(position, attacker)[..] else { return true };
    if position.check(block).is_err() {
        return true;
    }
    let next = after(position, block);
    let goes_on = |then: Position| {
        !winning_cells(&then, attacker).is_empty()
            && winning_cells(&then, !attacker).is_empty()
            && fours_win(&then)
    };
    next.legal_moves().any(|cell| goes_on(after(&next, cell)))
}

fn defined(position: &Position, cell: Cell) -> Vec<Reason> {
    let (mover, next) = (position.turn(), after(position, cell));
    let threats = winning_cells(position, !mover);
    if !winning_cells(position, mover).is_empty() || !threats.is_empty() && !threats.contains(&cell) {
        return Vec::new();
    }
    if threats.len() > 1 {
        return vec![Reason::BlocksOneOfTwo];
    }
    let (made, has_two) = shape(position, mover, cell);
    let wins = winning_cells(&next, mover);
    let mut names = Vec::from_iter(made.map(|made| match wins[..] {
        [block] if next.check(block).is_err() => Reason::RenjuTrap,
        _ if made == Reason::Four && fours_win(&next) => Reason::RunOfFours,
        _ => made,
    }));
    names.extend(has_two.then_some(Reason::OpenTwo));
    if !threats.is_empty() {
        names.push(Reason::Blocks);
        return names;
    }

    for (marks, name) in [(3, Reason::BlocksOpenThree), (2, Reason::BlocksOpenTwo)] {
        let is_near = |position: &Position, direction| {
            let (place, runs) = open_lines(position, !mover, cell, direction, marks);
            runs.iter().any(|run| place + 2 >= run.start && place <= run.end + 1)
        };
        names.extend(
            DIRECTIONS.into_iter().any(|it| is_near(position, it) && !is_near(&next, it)).then_some(name),
        );
    }
    let [others, others_after, own, own_after] =
        [(position, !mover), (&next, !mover), (position, mover), (&next, mover)]
            .map(|(it, side)| double_threats(it, side));
    for [name, stops, prepares] in [
        [Reason::Forks, Reason::StopsFork, Reason::PreparesFork],
        [Reason::FourThree, Reason::StopsFourThree, Reason::PreparesFourThree],
        [Reason::DoubleThree, Reason::StopsDoubleThree, Reason::PreparesDoubleThree],
    ] {
        names.extend((others.contains(&name) && !others_after.contains(&name)).then_some(stops));
        names.extend(
            (wins.is_empty() && !own.contains(&name) && own_after.contains(&name)).then_some(prepares),
        );
    }
    names
}

#[test]
fn on_small_boards_each_name_meets_its_definition() {
    let mut rng = Rng::with_seed(1);
    let positions = ["3x3", "4x4k4", "5x5k4"]
        .map(|rules| seeded_positions(rules.parse().unwrap(), 10, &mut rng))
        .concat();
    let moves =
        positions.iter().flat_map(|position| position.legal_moves().map(|cell| (position.clone(), cell)));
    hold_to(
        moves,
        defined,
        &["Wins", "Blocks", "BlocksOneOfTwo", "Threatens", "Forks", "StopsFork", "PreparesFork"],
    );
}

#[test]
fn slow_in_five_in_a_row_each_name_meets_its_definition_under_each_rule() {
    let mut rng = Rng::with_seed(2);
    let mut moves = Vec::new();
    for rule in GomokuRule::ALL {
        let rules = Rules::new(9, 9, 5).unwrap().with_gomoku_rule(rule).unwrap();
        for position in seeded_positions(rules, 8, &mut rng) {
            // Every four and double threat, which are rare, and two moves of any kind.
            let is_sharp =
                |cell| !matches!(shape(&position, position.turn(), cell).0, None | Some(Reason::OpenThree));
            let legal = Vec::from_iter(position.legal_moves());
            let forced =
                winning_cells(&position, !position.turn()).into_iter().filter(|cell| legal.contains(cell));
            let others = [(); 2].map(|()| legal[rng.usize(..legal.len())]);
            let chosen = legal.iter().copied().filter(|&cell| is_sharp(cell)).chain(forced).chain(others);
            moves.extend(chosen.map(|cell| (position.clone(), cell)));
        }
    }
    for trap in [
        "9x9k5-renju/c5,d5,e3,e4/a1,b2,c3/o:d4",
        "9x9k5-renju/b5,c5,d5,e2,e3,e4/a1,b2,d4,a5,e1/o:c3",
        "9x9k5-renju/b5,c5,d5,f5,g5/a1,b2,c3,a5/o:d4",
    ] {
        let (start, played) = trap.split_once(':').unwrap();
        moves.push((position(&format!("{start}:")), cell(played)));
    }
    let names = [
        "Blocks",
        "BlocksOneOfTwo",
        "Four",
        "OpenFour",
        "OpenThree",
        "OpenTwo",
        "FourThree",
        "DoubleThree",
        "RunOfFours",
        "RenjuTrap",
        "BlocksOpenThree",
        "BlocksOpenTwo",
        "PreparesFourThree",
        "PreparesDoubleThree",
        "StopsFourThree",
        "StopsDoubleThree",
    ];
    hold_to(moves, defined, &names);
}
