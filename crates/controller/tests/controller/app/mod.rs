//! What holds across the features.

mod back_button;
mod controls;
mod messages;
mod random_events;
pub mod storage_faults;
mod stray_input;
