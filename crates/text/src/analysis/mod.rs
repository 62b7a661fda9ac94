//! The coach, hints, "Why?", the move list, the review and help.

mod advice;
mod coach;
mod help;
mod moves;
mod review;
mod why;
