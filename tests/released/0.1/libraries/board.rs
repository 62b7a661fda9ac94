//! Rules, cells, positions and games.

use tictactoe_game::{
    Cell, CellError, Game, Line, MoveError, Position, Rules, RulesError, Side, SmallBoard, Status,
};

use crate::{cell, game, names, position};

#[test]
fn rules() {
    let made: Result<Rules, RulesError> = Rules::new(4_u8, 3_u8, 3_u8);
    let rules = made.unwrap();
    assert_eq!((rules.width(), rules.height(), rules.in_a_row(), rules.cell_count()), (4, 3, 3, 12));
    assert_eq!((rules.cell(3_i32, 0_i32), rules.cell(-1, 0)), (Some(cell("d1")), None));
    let cells = rules.cells();
    assert_eq!((names(cells.clone().take(5)).as_str(), cells.count()), ("a1 b1 c1 d1 a2", 12));

    let misere: Result<Rules, RulesError> = rules.with_misere(true);
    assert!(misere.unwrap().is_misere() && !rules.is_misere());
    assert_eq!(misere.unwrap().with_misere(false), Ok(rules));
    assert!(Rules::ULTIMATE.is_ultimate() && !rules.is_ultimate());
    assert_eq!((Rules::new(3, 3, 3), Rules::new(15, 15, 5)), (Ok(Rules::CLASSIC), Ok(Rules::GOMOKU)));
    assert_eq!(Rules::MAX_SIDE, 15_u8);

    let goal: String = Rules::GOMOKU.goal();
    let how_to_play: Option<&'static str> = Rules::ULTIMATE.how_to_play();
    assert_eq!(goal, "Get 5 in a row to win.");
    assert!(how_to_play.unwrap().contains("small board") && Rules::CLASSIC.how_to_play().is_none());
}

#[test]
fn refused_rules() {
    assert_eq!("chess".parse::<Rules>(), Err(RulesError::Unreadable));
    assert_eq!(Rules::new(2, 3, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 4, 5), Err(RulesError::InARow { longer_side: 4_u8 }));
    assert_eq!(Rules::ULTIMATE.with_misere(true), Err(RulesError::MisereUltimate));
}

#[test]
fn cells() {
    let read: Result<Cell, CellError> = Cell::read(" 6 ", Rules::CLASSIC);
    let c2 = read.unwrap();
    assert_eq!((c2.column(), c2.row(), c2.column_letter()), (2, 1, 'c'));
    assert_eq!((c2.to_string().as_str(), "C2".parse()), ("c2", Ok(c2)));
    assert!(cell("c1") < cell("a2"));
    assert_eq!(Cell::read("d1", Rules::CLASSIC), Err(CellError::OffBoard));
    assert_eq!(Cell::read("?", Rules::CLASSIC), Err(CellError::Unreadable));
}

#[test]
fn sides() {
    let number = |side: Side| match side {
        Side::First => 1,
        Side::Second => 2,
    };
    assert_eq!([Side::after(0_usize), Side::after(1), !Side::First].map(number), [1, 2, 2]);
}

#[test]
fn a_position() {
    let mut position: Position = Position::new(Rules::CLASSIC);
    let checked: Result<Side, MoveError> = position.check(cell("b2"));
    let played: Result<(), MoveError> = position.play(cell("b2"));
    assert_eq!((checked, played), (Ok(Side::First), Ok(())));
    assert_eq!((position.rules(), position.plies()), (Rules::CLASSIC, 1));
    assert_eq!((position.to_move(), position.last_move()), (Some(Side::Second), Some(cell("b2"))));
    assert_eq!((position.mark_at(cell("b2")), position.mark_at(cell("a1"))), (Some(Side::First), None));
    assert_eq!(names(position.legal_moves()), "a1 b1 c1 a2 c2 a3 b3 c3");
    assert_eq!(position.to_string(), ". . .\n. x .\n. . .\n");
    assert_eq!(position.play(cell("b2")), Err(MoveError::Taken));
    assert_eq!(position.play(cell("d1")), Err(MoveError::OffBoard));
}

#[test]
fn endings() {
    let describe = |notation: &str| match position(notation).status().clone() {
        Status::Playing { to_move } => {
            assert_eq!(position(notation).status(), &Status::Playing { to_move });
            format!("{to_move:?} to move")
        }
        Status::Won { winner, line } => {
            let cells: Vec<Cell> = Line::cells(&line);
            let strokes: Vec<(Cell, Cell)> = line.strokes().collect();
            assert_eq!(strokes, [(cells[0], cells[2])]);
            assert_eq!(position(notation).status(), &Status::Won { winner, line });
            format!("{winner:?} won on {}", names(cells))
        }
        Status::Drawn => "drawn".to_owned(),
    };
    assert_eq!(describe("3x3k3:a1"), "Second to move");
    assert_eq!(describe("3x3k3:a1,a2,b1,b2,c1"), "First won on a1 b1 c1");
    assert_eq!(describe("3x3k3-misere:a1,a2,b1,b2,c1"), "Second won on a1 b1 c1");
    assert_eq!(describe("3x3k3:a1,b2,c3,b1,b3,a3,c1,c2,a2"), "drawn");

    let won = position("3x3k3:a1,a2,b1,b2,c1");
    assert!(won.is_in_line(cell("b1")) && !won.is_in_line(cell("b2")));
    assert_eq!(won.check(cell("c3")), Err(MoveError::GameOver));
}

#[test]
fn small_boards() {
    let (due, free) = (position("ultimate:d4,b2,f6,h8"), position("ultimate:d4,b2,f6,h8,e5"));
    let boards: Vec<SmallBoard> = due.small_boards().collect();
    let centre = boards[4];
    assert_eq!((boards.len(), boards[0].to_string().as_str()), (9, "top left"));
    assert_eq!((centre.centre(), names(centre.cells()).as_str()), (cell("e5"), "d4 e4 f4 d5 e5 f5 d6 e6 f6"));
    assert_eq!((due.due_board(), due.small_board_of(cell("d4"))), (Some(centre), Some(centre)));
    assert_eq!((due.is_open(centre), due.winner_of(centre)), (true, None));
    assert_eq!((free.is_open(centre), free.winner_of(centre)), (false, Some(Side::First)));
    assert_eq!(due.check(cell("a1")), Err(MoveError::WrongBoard(centre)));
    assert_eq!(free.check(cell("e4")), Err(MoveError::ClosedBoard(centre)));
    assert_eq!((free.due_board(), position("3x3k3:").small_boards().count()), (None, 0));
}

#[test]
fn a_game() {
    let mut played: Game = Game::new(Rules::CLASSIC);
    let results: [Result<(), MoveError>; 3] = ["b2", "a1", "a1"].map(|name| played.play(cell(name)));
    assert_eq!(results, [Ok(()), Ok(()), Err(MoveError::Taken)]);
    let moves: &[Cell] = played.moves();
    assert_eq!((played.rules(), moves), (Rules::CLASSIC, &[cell("b2"), cell("a1")][..]));
    assert_eq!((played.up_to(1_usize), played.position().plies()), (game("3x3k3:b2"), 2));
}
