//! What a player may type when it is their move.

use tictactoe_game::{Cell, CellError, MoveError, Position, normalize_input};

use crate::console::{Console, Refusal, Stop};
use crate::drawing::{cell_name, is_numbered};
use crate::instructions::explain_rules;

const HELP: &str = "Type a cell's number, or its column and row such as b2. Or type:
  undo   take a move back
  hint   show a good move
  help   show this
  quit   leave the game";

pub(crate) enum Order {
    /// It is legal.
    Play(Cell),
    /// There is a move to take back.
    Undo,
    Hint,
}

enum Answer {
    Order(Order),
    Help,
    Quit,
}

/// Asks `name` until they give an order that the game has to carry out. Help and quitting are seen to here.
pub(crate) fn ask_order(
    console: &mut Console<'_>,
    name: &str,
    position: &Position,
    can_undo: bool,
) -> Result<Order, Stop> {
    let prompt = format!("{name} insert {} :", wanted(position));
    loop {
        match console.ask(&prompt, |answer| read_answer(answer, position, can_undo))? {
            Answer::Order(order) => return Ok(order),
            Answer::Quit => return Err(Stop::Left),
            Answer::Help => {
                explain_rules(console, position.rules())?;
                console.say(HELP)?;
            }
        }
    }
}

fn read_answer(answer: &str, position: &Position, can_undo: bool) -> Result<Answer, Refusal> {
    Ok(match normalize_input(answer).to_ascii_lowercase().as_str() {
        "help" => Answer::Help,
        "quit" => Answer::Quit,
        "hint" => Answer::Order(Order::Hint),
        "undo" if can_undo => Answer::Order(Order::Undo),
        "undo" => return Err("there is no move to undo".into()),
        _ => Answer::Order(Order::Play(read_move(answer, position)?)),
    })
}

fn read_move(answer: &str, position: &Position) -> Result<Cell, Refusal> {
    let cell = Cell::read(answer, position.rules()).map_err(|error| match error {
        CellError::Unreadable => Refusal::from(format!("{error}, or type help")),
        CellError::OffBoard => error.into(),
    })?;
    position.check(cell).map_err(|error| match error {
        MoveError::Taken => Refusal::from("Already have. Please choose another one"),
        MoveError::GameOver | MoveError::OffBoard | MoveError::WrongBoard(_) | MoveError::ClosedBoard(_) => {
            error.into()
        }
    })?;
    Ok(cell)
}

/// What the prompt asks for.
fn wanted(position: &Position) -> String {
    let range = |cells: Vec<Cell>| match (cells.first(), cells.last()) {
        (Some(&first), Some(&last)) => {
            format!("between {} to {}", cell_name(position, first), cell_name(position, last))
        }
        _ => String::new(),
    };
    match position.due_board() {
        Some(board) => format!("cell in the {board} board, {}", range(board.cells().collect())),
        None if is_numbered(position) => format!("cell number {}", range(position.rules().cells().collect())),
        None => format!("cell {}", range(position.rules().cells().collect())),
    }
}
