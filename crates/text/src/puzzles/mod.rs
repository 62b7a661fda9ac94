//! Puzzles, lessons and "Learn".

mod daily;
mod learn;
mod status;
