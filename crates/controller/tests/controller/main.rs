//! The page's behaviour, with a pretend browser around the controller.

#![cfg(test)]

mod advice;
mod computer;
mod daily;
mod dialogs;
mod endings;
mod history;
mod language;
mod levels;
mod live;
mod lone_player;
mod messages;
mod opening;
mod panels;
mod practice;
mod random_events;
mod saving;
mod sharing;
mod sound;
mod storage_faults;
mod stray_input;
mod support;
mod undo;
mod vanishing;
