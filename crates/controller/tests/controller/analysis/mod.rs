//! The coach, hints, the review and the panels.

mod advice;
mod panels;
