use fastrand::Rng;
use tictactoe_engine::Reason;
use tictactoe_game::{Cell, Position, Rules, Setup, Side, SmallBoard};

use super::{hold_to, seeded_positions, wins_at_once};
use crate::support::after;

/// The same marks, with `side` to move in any open board.
fn free_for(position: &Position, side: Side) -> Position {
    let mut setup = Setup::of(position);
    setup.set_to_move(side);
    setup.set_due_board(None);
    setup.position().unwrap()
}

fn wins_board(position: &Position, cell: Cell) -> bool {
    after(position, cell).winner_of(position.small_board_of(cell).unwrap()).is_some()
}

/// The small boards that have a move which wins the game for `side`, in the reading order of those moves.
fn deciding(position: &Position, side: Side) -> Vec<SmallBoard> {
    let free = free_for(position, side);
    free.legal_moves()
        .filter(|&cell| wins_at_once(&free, cell))
        .map(|cell| free.small_board_of(cell).unwrap())
        .collect()
}

fn has_choice_of_boards(position: &Position) -> bool {
    let mut boards = position.legal_moves().map(|cell| position.small_board_of(cell));
    boards.next().is_some_and(|first| boards.any(|other| other != first))
}

fn defined(position: &Position, cell: Cell) -> Vec<Reason> {
    let (mover, next, own) = (position.turn(), after(position, cell), position.small_board_of(cell).unwrap());
    let can_win = |position: &Position| position.legal_moves().any(|cell| wins_at_once(position, cell));
    let mut names = Vec::from_iter(has_choice_of_boards(&next).then_some(Reason::GivesFreeMove));
    if can_win(&next) {
        return names;
    }
    let is_won = wins_board(position, cell);
    names.extend(is_won.then_some(Reason::WinsSmallBoard(own)));
    names.extend(
        (!is_won && wins_board(&free_for(position, !mover), cell)).then_some(Reason::BlocksSmallBoard(own)),
    );
    if next.legal_moves().all(|reply| has_choice_of_boards(&after(&next, reply))) {
        names.push(Reason::EarnsFreeMove);
    }
    if let Some(due) = next.due_board() {
        names.extend(
            (!is_won && next.legal_moves().any(|reply| wins_board(&next, reply)))
                .then_some(Reason::Sacrifice(due)),
        );
        let before = deciding(position, mover);
        let barred =
            deciding(&next, mover).into_iter().find(|board| *board != due && !before.contains(board));
        for then in
            next.legal_moves().map(|reply| after(&next, reply)).filter(|then| then.to_move().is_some())
        {
            assert!(barred.is_none() || then.due_board() != barred || can_win(&then), "entering it loses");
        }
        names.extend(barred.map(Reason::BarsBoard));
    }
    if position.legal_moves().any(|other| can_win(&after(position, other))) {
        names.extend(deciding(&next, !mover).first().copied().map(Reason::AvoidsBoard));
    }
    names
}

#[test]
fn each_name_meets_its_definition() {
    let positions = seeded_positions(Rules::ULTIMATE, 14, &mut Rng::with_seed(1));
    let moves =
        positions.iter().flat_map(|position| position.legal_moves().map(|cell| (position.clone(), cell)));
    let names = [
        "WinsSmallBoard",
        "BlocksSmallBoard",
        "EarnsFreeMove",
        "GivesFreeMove",
        "Sacrifice",
        "BarsBoard",
        "AvoidsBoard",
    ];
    hold_to(moves, defined, &names);
}
