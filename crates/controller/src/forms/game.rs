//! The draft of "Open a game".

use tictactoe_game::{Import, NotationError, Rules};

use crate::address::Route;
use crate::{FormEvent, FormFault, LinkFault};

#[derive(Clone, Debug)]
pub(crate) struct GameDraft {
    /// The board for moves that come with none.
    pub(crate) rules: Rules,
    has_relay: bool,
    typed: String,
    /// What was wrong with the file, if choosing one is the last thing that the player did.
    file_fault: Option<FormFault>,
}

impl GameDraft {
    pub(super) const fn new(rules: Rules, has_relay: bool) -> Self {
        Self { rules, has_relay, typed: String::new(), file_fault: None }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        self.file_fault = match &event {
            FormEvent::File(None) => Some(FormFault::UnreadableFile),
            FormEvent::File(Some(text)) if Import::read(text, None) == Err(NotationError::Empty) => {
                Some(FormFault::EmptyFile)
            }
            _ => None,
        };
        if let FormEvent::Game(typed) | FormEvent::File(Some(typed)) = event {
            self.typed = typed;
        }
    }

    /// Where it leads and, if a record's last move is left out, why.
    pub(crate) fn read(&self) -> Result<(Route, Option<NotationError>), FormFault> {
        if let Some(fault) = &self.file_fault {
            return Err(fault.clone());
        }
        match Route::to_place(&self.typed, self.has_relay) {
            Some(Route::Unreadable(fault)) => Err(FormFault::Game(fault)),
            Some(route) => Ok((route, None)),
            None => match Import::read(&self.typed, Some(self.rules)) {
                Ok(Import { link, left_out, .. }) => Ok((Route::Shared(link), left_out)),
                Err(NotationError::Empty) => Err(FormFault::NoGame),
                Err(fault) => Err(FormFault::Game(LinkFault::Game(fault))),
            },
        }
    }
}
