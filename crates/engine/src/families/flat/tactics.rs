//! Names what a move does on a board where lines win.

use tictactoe_game::{Cell, Position, Side};

use super::board::LineBoard;
use super::lines::LineRule;
use super::shapes::{ShapeBoard, Shapes};
use super::threat_search::{ThreatLevel, ThreatSearch, ThreatTables};
use crate::budget::Meter;
use crate::util::square::square;
use crate::{Budget, Reason, Tactic};

/// A longer run of fours, or one that takes more search, is called only a four.
const LONGEST_RUN: u8 = 12;
const RUN_BUDGET: Budget<'_> = Budget::nodes(5_000);

/// Each double threat, with the names for stopping it and for preparing it.
const DOUBLE_THREATS: [[Reason; 3]; 3] = [
    [Reason::Forks, Reason::StopsFork, Reason::PreparesFork],
    [Reason::FourThree, Reason::StopsFourThree, Reason::PreparesFourThree],
    [Reason::DoubleThree, Reason::StopsDoubleThree, Reason::PreparesDoubleThree],
];

pub(super) fn tactics(position: &Position, line_rule: LineRule, cell: Cell) -> Vec<Tactic> {
    let mover = position.turn();
    let threats = Vec::from_iter(position.threats(!mover));
    let is_block = threats.iter().any(|(threat, _)| *threat == cell);
    // No name would tell the truth about a move that passes up a win, or ignores a threat.
    if position.threats(mover).next().is_some() || !threats.is_empty() && !is_block {
        return Vec::new();
    }
    let blocked = Vec::from_iter(threats.iter().flat_map(|(_, line)| line.strokes()));
    if threats.len() > 1 {
        return vec![Tactic::new(Reason::BlocksOneOfTwo, blocked)];
    }

    let mut board = ShapeBoard::new(position, line_rule);
    let shapes = board.made_by(mover, cell);
    let blocks = |board: &mut ShapeBoard, reason, marks| {
        Some(Tactic::new(reason, board.blocked_by(!mover, cell, marks)))
            .filter(|it| !is_block && !it.lines.is_empty())
    };
    let (three, two) =
        (blocks(&mut board, Reason::BlocksOpenThree, 3), blocks(&mut board, Reason::BlocksOpenTwo, 2));
    // While the opponent threatens to win, what either side could build is beside the point.
    let before =
        (!is_block).then(|| [!mover, mover].map(|side| double_threats(&mut board, position, side, &[])));
    board.toggle(mover, cell);

    let mut attack = attack(&shapes, position);
    if let (Some(tactic), &[block]) = (&mut attack, &shapes.winning_cells[..]) {
        if !board.may_play(!mover, block) {
            *tactic =
                Tactic { target: Some(block), ..Tactic::new(Reason::RenjuTrap, shapes.threats.clone()) };
        } else if tactic.reason == Reason::Four && begins_run_of_fours(position, line_rule, cell) {
            tactic.reason = Reason::RunOfFours;
        }
    }
    let is_modest =
        |tactic: &mut Tactic| matches!(tactic.reason, Reason::Threatens | Reason::Four | Reason::OpenThree);
    let modest_attack = attack.take_if(is_modest);

    let (mut stopped, mut prepared) = (Vec::new(), Vec::new());
    if let Some([others, own]) = before {
        let others_after = double_threats(&mut board, position, !mover, &shapes.winning_cells);
        let own_after = double_threats(&mut board, position, mover, &[]);
        for (index, [_, stops, prepares]) in DOUBLE_THREATS.into_iter().enumerate() {
            let renamed = |tactic: &Tactic, reason| Tactic { reason, ..tactic.clone() };
            stopped.extend(
                others[index].iter().filter(|_| others_after[index].is_none()).map(|it| renamed(it, stops)),
            );
            let is_new = own[index].is_none() && shapes.winning_cells.is_empty();
            prepared.extend(own_after[index].iter().filter(|_| is_new).map(|it| renamed(it, prepares)));
        }
    }

    let mut found = Vec::from_iter(attack);
    found.extend(is_block.then(|| Tactic::new(Reason::Blocks, blocked)));
    found.extend(three);
    found.append(&mut stopped);
    found.extend(modest_attack);
    found.append(&mut prepared);
    found.extend((!shapes.open_twos.is_empty()).then(|| Tactic::new(Reason::OpenTwo, shapes.open_twos)));
    found.extend(two);
    found
}

/// The name of the threats that one mark makes.
fn attack(shapes: &Shapes, position: &Position) -> Option<Tactic> {
    let Shapes { winning_cells, threats, open_fours, open_threes, .. } = shapes;
    let (reason, lines) = match (winning_cells.len(), open_threes.len()) {
        _ if !open_fours.is_empty() => (Reason::OpenFour, open_fours.clone()),
        (2.., _) => (Reason::Forks, threats.clone()),
        (1, 1..) => (Reason::FourThree, [&threats[..], open_threes].concat()),
        (1, 0) if position.rules().gomoku_rule().is_some() => (Reason::Four, threats.clone()),
        (1, 0) => (Reason::Threatens, threats.clone()),
        (0, 2..) => (Reason::DoubleThree, open_threes.clone()),
        (0, 1) => (Reason::OpenThree, open_threes.clone()),
        (0, 0) => return None,
    };
    Some(Tactic::new(reason, lines))
}

/// For each of the [`DOUBLE_THREATS`], one that `side` could make with its next mark. A fork counts only if it
/// leaves the opponent none of the cells `to_block`.
fn double_threats(
    board: &mut ShapeBoard,
    position: &Position,
    side: Side,
    to_block: &[Cell],
) -> [Option<Tactic>; 3] {
    let mut found = [None, None, None];
    for cell in position.rules().cells() {
        let Some(tactic) =
            board.may_play(side, cell).then(|| attack(&board.made_by(side, cell), position)).flatten()
        else {
            continue;
        };
        let counts = tactic.reason != Reason::Forks || to_block.iter().all(|&threat| threat == cell);
        if let Some(index) = DOUBLE_THREATS.iter().position(|names| counts && names[0] == tactic.reason) {
            found[index].get_or_insert(Tactic { target: Some(cell), ..tactic });
        }
    }
    found
}

fn begins_run_of_fours(position: &Position, line_rule: LineRule, cell: Cell) -> bool {
    let (mut tables, mut meter) = (ThreatTables::default(), Meter::start(RUN_BUDGET));
    let mut search = ThreatSearch::new(LineBoard::new(position, line_rule), &mut tables, &mut meter);
    matches!(search.attack_at(position.turn(), square(cell), LONGEST_RUN, ThreatLevel::Vcf), Ok(Some(_)))
}
