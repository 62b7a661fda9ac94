//! What the board widget is given and what it gives back, so that it needs to know no rule and
//! nothing of the page around it: a [`BoardView`] goes in, and a [`Pick`] comes out.

#![warn(unreachable_pub)]

mod cell;
mod destination;
mod foresight;
mod pointing;
mod view;

pub use cell::{CellView, CoachNote, LineKind, SmallBoardNews, Step};
pub use destination::Destination;
pub use foresight::Foreseen;
pub use pointing::{KeyAction, Pick, is_touch};
pub use view::{BoardView, Guidance, is_big};
