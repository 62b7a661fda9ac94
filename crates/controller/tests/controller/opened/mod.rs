//! Games from a link or a file, and practice.

mod opening;
mod practice;
mod records;
mod sharing;
