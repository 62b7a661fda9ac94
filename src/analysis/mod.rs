//! The coach, the move list, the review and "How to play".

mod coach_checkbox;
mod coach_line;
mod graph;
mod help;
mod help_button;
mod move_list;
mod moves;
mod moves_button;
mod review;
mod review_button;
mod review_meter;
mod side_panel;
mod turning_point_item;
mod turning_point_step;

pub(crate) use self::coach_checkbox::CoachCheckbox;
pub(crate) use self::coach_line::CoachLine;
pub(crate) use self::help::Help;
pub(crate) use self::help_button::HelpButton;
pub(crate) use self::moves::Moves;
pub(crate) use self::moves_button::MovesButton;
pub(crate) use self::review::Review;
pub(crate) use self::review_button::ReviewButton;
