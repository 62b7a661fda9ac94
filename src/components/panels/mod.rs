//! What opens beside the board.

mod finding_item;
mod help;
mod move_list;
mod review;
mod side_panel;

pub(super) use self::help::Help;
pub(super) use self::move_list::MoveList;
pub(super) use self::review::Review;
