//! Games from a link or a file.

mod opening;
mod sharing;
