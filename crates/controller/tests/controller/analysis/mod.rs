//! The coach, hints, the panels and the analysis board.

mod advice;
mod editor;
mod engine;
mod export;
mod keeping;
mod panels;
mod practice;
mod records;
mod tree;
