//! The coach, hints, "Why?", help, and the analysis board.

mod advice;
mod board;
mod coach;
mod engine;
mod help;
mod moves;
mod review;
mod why;
