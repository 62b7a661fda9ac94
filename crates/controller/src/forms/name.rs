//! The draft of "Add player" and "Rename".

use tictactoe_game::{Mark, NameError, Seat, Series};

use crate::FormEvent;
use crate::sitting::Sitting;

#[derive(Clone, Debug)]
pub(crate) struct NameDraft {
    /// The seat, unless a player is being added.
    pub(crate) renaming: Option<Seat>,
    /// `None` until the field is edited. Until then it follows the seat's name.
    typed: Option<String>,
    pub(crate) mark: Mark,
}

impl NameDraft {
    pub(super) fn new(series: &Series, renaming: Option<Seat>) -> Self {
        Self { renaming, typed: None, mark: series.mark(Seat::Left) }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        match event {
            FormEvent::Name(typed) => self.typed = Some(typed),
            FormEvent::Mark(mark) => self.mark = mark,
            _ => {}
        }
    }

    pub(super) fn apply(&self, sitting: &mut Sitting) -> Result<(), NameError> {
        match (self.renaming, self.typed.as_deref()) {
            (None, typed) => sitting.add_player(typed.unwrap_or_default().parse()?, self.mark),
            (Some(seat), Some(typed)) => sitting.rename(seat, typed.parse()?),
            (Some(_), None) => Ok(()),
        }
    }
}
