//! The page's behaviour, with a pretend browser around the controller.

#![cfg(test)]

mod computer;
mod dialogs;
mod double_tap;
mod messages;
mod practice;
mod random_events;
mod saving;
mod sharing;
mod support;
mod undo;
