use fastrand::Rng;
use tictactoe_engine::Reason;
use tictactoe_game::{Cell, Position, Rules};

use super::{hold_to, seeded_positions, wins_at_once};
use crate::support::after;

fn defined(position: &Position, cell: Cell) -> Vec<Reason> {
    let (next, mut names) = (after(position, cell), Vec::new());
    let can_win = |position: &Position| position.legal_moves().any(|cell| wins_at_once(position, cell));
    if can_win(&next) {
        return names;
    }
    if position.legal_moves().any(|other| wins_at_once(&after(position, other), cell)) {
        names.push(Reason::Blocks);
    }
    let losing = next.legal_moves().filter(|&reply| can_win(&after(&next, reply))).count();
    match next.legal_moves().count() - losing {
        0 => names.push(Reason::Unblockable),
        1 => names.push(Reason::Threatens),
        _ => assert_eq!(losing, 0),
    }
    names
}

#[test]
fn each_name_meets_its_definition() {
    let positions = seeded_positions(Rules::VANISHING, 150, &mut Rng::with_seed(1));
    let moves =
        positions.iter().flat_map(|position| position.legal_moves().map(|cell| (position.clone(), cell)));
    hold_to(moves, defined, &["Wins", "Blocks", "Threatens", "Unblockable"]);
}
