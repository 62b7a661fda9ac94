//! The draft of "Open a game".

use tictactoe_game::{Link, NotationError, Rules, RulesError};

use crate::{FormEvent, FormFault};

#[derive(Clone, Debug)]
pub(crate) struct GameDraft {
    /// The board for moves that come with none.
    pub(crate) rules: Rules,
    typed: String,
    /// The last thing that the player did was to choose a file that could not be read.
    has_file_failed: bool,
}

impl GameDraft {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { rules, typed: String::new(), has_file_failed: false }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        self.has_file_failed = event == FormEvent::UnreadableFile;
        if let FormEvent::Game(typed) = event {
            self.typed = typed;
        }
    }

    pub(crate) fn read(&self) -> Result<Link, FormFault> {
        let text = self.typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let link = match text.parse() {
            _ if self.has_file_failed => return Err(FormFault::UnreadableFile),
            _ if text.is_empty() => return Err(FormFault::NoGame),
            Err(NotationError::Rules(RulesError::Unreadable)) if !text.contains(':') => {
                format!("{}:{text}", self.rules).parse()
            }
            link => link,
        };
        link.map_err(FormFault::Game)
    }
}
