//! The traits of every type, and the functions that run at compile time. The compiler checks these.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{IndexMut, Not};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use tictactoe_engine::{Analysis, Budget, Hint, Mistake, Reason, Value};
use tictactoe_game::{
    Cell, CellError, Game, Level, Line, Link, Mark, MoveError, Name, NameError, NotationError, Outcome,
    PerSeat, Position, Rules, RulesError, SaveError, Score, Seat, Series, Settings, Side, SmallBoard, Status,
    TurnError, Vacancy,
};

/// Compiles only if each type meets the bounds.
macro_rules! require {
    ([$($bounds:tt)+] of $($type:ty),+) => {
        const _: () = {
            const fn meets<T: $($bounds)+>() {}
            $(meets::<$type>();)+
        };
    };
}

require!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] of
    Analysis, Cell, CellError, Game, Hint, Level, Line, Link, Mark, Mistake, MoveError, Name, NameError,
    NotationError, Outcome, PerSeat<String>, Position, Reason, Rules, RulesError, SaveError, Score, Seat,
    Series, Settings, Side, SmallBoard, Status, TurnError, Vacancy, Value);
require!([Copy] of
    Cell, CellError, Hint, Level, Mark, Mistake, MoveError, NameError, Outcome, PerSeat<u8>, Reason, Rules,
    RulesError, SaveError, Score, Seat, Settings, Side, SmallBoard, TurnError, Vacancy, Value);
require!([Copy + Debug + Unpin] of Budget<'_>);
require!([Hash] of Cell, Level, Mark, Rules, Seat, Side, SmallBoard);
require!([Ord] of Cell);
require!([Default] of PerSeat<String>, Score, Series, Settings);
require!([Display] of Cell, Game, Link, Mark, Name, Position, Reason, Rules, SmallBoard, Value);
require!([Error] of CellError, MoveError, NameError, NotationError, RulesError, SaveError, TurnError);
require!([FromStr<Err = CellError>] of Cell);
require!([FromStr<Err = NameError>] of Name);
require!([FromStr<Err = NotationError>] of Game, Link);
require!([FromStr<Err = RulesError>] of Rules);
require!([From<RulesError>] of NotationError);
require!([From<MoveError>] of TurnError);
require!([Not<Output = Mark>] of Mark);
require!([Not<Output = Seat>] of Seat);
require!([Not<Output = Side>] of Side);
require!([IndexMut<Seat, Output = String>] of PerSeat<String>);

const _: () = {
    assert!(Side::First as u8 == 0 && Side::Second as u8 == 1);
    assert!(Seat::Left as u8 == 0 && Seat::Right as u8 == 1);
    assert!(Mark::X as u8 == 0 && Mark::O as u8 == 1);
    assert!(Vacancy::First as u8 == 0 && Vacancy::Second as u8 == 1 && Vacancy::NewPair as u8 == 2);
};

const _: Budget<'static> = Budget::nodes(1);
const _: Option<u8> = Value::Draw.winners_moves();
const _: PerSeat<u8> = PerSeat::new(1, 2);
const _: Side = Side::after(0);
const _: &str = Seat::Left.label();
const _: [u8; 3] = [Rules::GOMOKU.width(), Rules::GOMOKU.height(), Rules::GOMOKU.in_a_row()];
const _: [bool; 2] = [Rules::CLASSIC.is_misere(), Rules::CLASSIC.is_ultimate()];
const _: (usize, Option<&str>) = (Rules::ULTIMATE.cell_count(), Rules::ULTIMATE.how_to_play());

const fn _cell(cell: Cell, board: SmallBoard) -> (u8, u8, char, Cell) {
    (cell.column(), cell.row(), cell.column_letter(), board.centre())
}

const fn _position(position: &Position) -> (Rules, &Status, Option<Side>, Option<Cell>, usize) {
    (position.rules(), position.status(), position.to_move(), position.last_move(), position.plies())
}

const fn _winner(position: &Position, board: SmallBoard) -> Option<Side> {
    position.winner_of(board)
}

const fn _link(game: Game, other: &Link) -> (Link, &Game, Rules) {
    (Link::new(game, other.first()), other.game(), other.game().rules())
}

const fn _series(series: &Series, score: Score) -> (Settings, &Game, u32) {
    (series.settings(), series.game(), score.ties())
}

const fn _fault(mistake: &Mistake) -> &'static str {
    mistake.fault()
}
