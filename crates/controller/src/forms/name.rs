//! The draft of "Add player" and "Rename".

use tictactoe_game::{Mark, NameError, Seat, Series};

use crate::sitting::Sitting;
use crate::{FormEvent, PlayerName};

#[derive(Clone, Debug)]
pub(crate) struct NameDraft {
    /// The seat, and the name that the field opened with.
    pub(crate) renaming: Option<(Seat, PlayerName)>,
    /// `None` until the field is edited.
    typed: Option<String>,
    pub(crate) mark: Mark,
}

impl NameDraft {
    pub(super) fn adding(series: &Series) -> Self {
        Self { renaming: None, typed: None, mark: series.mark(Seat::Left) }
    }

    pub(super) fn renaming(series: &Series, seat: Seat) -> Self {
        Self { renaming: Some((seat, PlayerName::of(series, seat))), ..Self::adding(series) }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        match event {
            FormEvent::Name(typed) => self.typed = Some(typed),
            FormEvent::Mark(mark) => self.mark = mark,
            _ => {}
        }
    }

    pub(super) fn apply(&self, sitting: &mut Sitting) -> Result<(), NameError> {
        match (&self.renaming, &self.typed) {
            (None, typed) => sitting.add_player(typed.as_deref().unwrap_or_default().parse()?, self.mark),
            (Some((seat, _)), Some(typed)) => sitting.rename(*seat, typed.parse()?),
            // Another tab has renamed the seat, but this is the name on show.
            (Some((seat, shown @ PlayerName::Given(name))), None)
                if *shown != PlayerName::of(sitting.series(), *seat) =>
            {
                sitting.rename(*seat, name.parse()?)
            }
            (Some(_), None) => Ok(()),
        }
    }
}
