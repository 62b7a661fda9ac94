//! The page's messages, in words. Each language has all of them in one file in `locales/`; the code
//! only picks one and gives it its values.
//!
//! ```
//! use tictactoe_game::Rules;
//! use tictactoe_text::{Caption, Words};
//!
//! let words = Words::english();
//! assert_eq!(words.caption(Caption::ResetScore), "Reset score");
//! assert_eq!(words.goal(Rules::GOMOKU), "Get 5 in a row to win.");
//! ```

#![warn(unreachable_pub)]

mod advice;
mod board;
mod caption;
mod daily;
mod labels;
mod language;
mod live;
mod problems;
mod recent;
mod sentence;
mod status;
mod study;
mod words;

pub use caption::Caption;
pub use language::Language;
pub use sentence::{Passage, Sentence, SentencePart, Weight};
pub use words::Words;
