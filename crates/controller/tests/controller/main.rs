//! The page's behaviour, with a pretend browser around the controller.

#![cfg(test)]

mod computer;
mod dialogs;
mod messages;
mod practice;
mod random_events;
mod saving;
mod sharing;
mod stray_input;
mod support;
mod undo;
