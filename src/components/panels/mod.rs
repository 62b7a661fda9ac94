//! What opens beside the board.

mod finding_item;
mod graph;
mod help;
mod move_list;
mod moves;
mod other_games;
mod review;
mod review_meter;
mod side_panel;

pub(super) use self::help::Help;
pub(super) use self::moves::Moves;
pub(super) use self::review::Review;
