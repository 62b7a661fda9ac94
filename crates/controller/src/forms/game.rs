//! The draft of "Open a game".

use tictactoe_game::{NotationError, Rules, RulesError};

use crate::address::Route;
use crate::{FormEvent, FormFault, LinkFault};

#[derive(Clone, Debug)]
pub(crate) struct GameDraft {
    /// The board for moves that come with none.
    pub(crate) rules: Rules,
    has_relay: bool,
    typed: String,
    /// The last thing that the player did was to choose a file that could not be read.
    has_file_failed: bool,
}

impl GameDraft {
    pub(super) const fn new(rules: Rules, has_relay: bool) -> Self {
        Self { rules, has_relay, typed: String::new(), has_file_failed: false }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        self.has_file_failed = event == FormEvent::UnreadableFile;
        if let FormEvent::Game(typed) = event {
            self.typed = typed;
        }
    }

    pub(crate) fn read(&self) -> Result<Route, FormFault> {
        let text = self.typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let route = match Route::read(text, self.has_relay) {
            _ if self.has_file_failed => return Err(FormFault::UnreadableFile),
            _ if text.is_empty() => return Err(FormFault::NoGame),
            Route::Unreadable(LinkFault::Game(NotationError::Rules(RulesError::Unreadable)))
                if !text.contains(':') =>
            {
                Route::read(&format!("{}:{text}", self.rules), self.has_relay)
            }
            route => route,
        };
        if let Route::Unreadable(fault) = route { Err(FormFault::Game(fault)) } else { Ok(route) }
    }
}
