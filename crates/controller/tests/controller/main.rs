//! The page's behaviour, with a pretend browser around the controller.

#![cfg(test)]

mod analysis;
mod app;
mod backup;
mod library;
mod live;
mod opened;
mod play;
mod puzzles;
mod settings;
mod support;
