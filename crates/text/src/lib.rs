//! The page's messages, in words. Each language has all of them in one file in `locales/`; the code
//! only picks one and gives it its values.
//!
//! Each feature has a module, which calls `common` and no other feature. `app` joins them.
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

mod analysis;
mod app;
mod backup;
mod common;
mod library;
mod live;
mod opened;
mod play;
mod puzzles;
mod settings;

pub use common::{Caption, Language, Passage, Sentence, SentencePart, Weight, Words};
