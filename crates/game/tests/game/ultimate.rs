use proptest::prelude::*;
use tictactoe_game::{Position, Rules, Side, Status};

use crate::support::{cell, cells, games, position, seeded, walk};

#[test]
fn move_counts_to_depth_six_are_the_known_ones() {
    let mut counts = [0; 6];
    walk(&Position::new(Rules::ULTIMATE), 5, &mut |position| {
        counts[position.plies()] += position.legal_moves().count();
    });
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_move_sends_the_opponent_to_the_matching_board() {
    let mut position = position("ultimate:f4");
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), cells("g1 h1 i1 g2 h2 i2 g3 h3 i3"));
    assert_eq!(
        position.play(cell("a1")).unwrap_err().to_string(),
        "this move must go in the top right board"
    );
}

#[test]
fn being_sent_to_a_won_board_frees_the_reply() {
    let mut position = position("ultimate:d4,b2,f6,h8,e5");
    let centre = position.small_board_of(cell("e5")).unwrap();
    assert_eq!(position.winner_of(centre), Some(Side::First));
    assert_eq!(position.due_board(), None);
    assert_eq!(position.legal_moves().count(), 70);
    let refusal = position.play(cell("e4")).unwrap_err();
    assert_eq!(refusal.to_string(), "the centre board is closed; play in any open board");
}

#[test]
fn other_boards_have_no_small_boards() {
    let position = position("9x9k3:e5");
    assert_eq!(position.small_boards().count(), 0);
    assert_eq!((position.due_board(), position.small_board_of(cell("a1"))), (None, None));
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn owner(places: &[Option<Side>]) -> Option<Side> {
    LINES.iter().find_map(|&[a, b, c]| places[a].filter(|_| places[a] == places[b] && places[b] == places[c]))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn results_agree_with_a_rescan(game in games(Just(Rules::ULTIMATE))) {
        let position = game.position();
        let mut winners = Vec::new();
        for board in position.small_boards() {
            let marks: Vec<_> = board.cells().map(|cell| position.mark_at(cell)).collect();
            prop_assert_eq!(position.winner_of(board), owner(&marks));
            winners.push(owner(&marks));
        }
        match position.status() {
            Status::Won { winner, line } => {
                prop_assert_eq!(Some(*winner), owner(&winners));
                prop_assert!(line.cells().iter().all(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1));
            }
            status => {
                prop_assert_eq!(owner(&winners), None);
                let all_closed = position.small_boards().all(|board| !position.is_open(board));
                prop_assert_eq!(*status == Status::Drawn, all_closed);
            }
        }
    }
}
