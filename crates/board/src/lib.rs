//! What the board widget is given and what it gives back, so that it needs to know no rule and
//! nothing of the page around it: a [`BoardView`] goes in, and a [`Pick`] comes out.

#![warn(unreachable_pub)]

mod cell;
mod destination;
mod diagram;
mod idea;
mod pointing;
mod pv;
mod view;

pub use cell::{CellView, CoachNote, LineKind, PvMark, SmallBoardStatus};
pub use destination::Destination;
pub use diagram::Diagram;
pub use idea::IdeaLines;
pub use pointing::{KeyAction, Pick, is_touch};
pub use pv::PvMove;
pub use tictactoe_game::{has_stones, is_big, star_points};
pub use view::{BoardView, Guidance};
