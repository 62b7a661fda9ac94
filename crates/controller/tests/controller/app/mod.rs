//! What holds across the features.

mod messages;
mod random_events;
mod storage_faults;
mod stray_input;
