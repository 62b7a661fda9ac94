//! The draft of "Game setup".

use tictactoe_game::{Level, Mark, Rules, RulesError, Seat, Settings};

use crate::sitting::Sitting;
use crate::{BoardChoice, FormEvent};

/// The fields as typed, which may not describe a board yet.
#[derive(Clone, Debug)]
pub(crate) struct SetupDraft {
    pub(crate) opponent: Option<Level>,
    pub(crate) starter: Option<Seat>,
    pub(crate) board: BoardChoice,
    /// Indexed by [`Dimension`](crate::Dimension).
    pub(crate) sizes: [String; 3],
    pub(crate) shows_more: bool,
    /// `None` until the box is ticked or cleared. Until then misère stays with the board that had it.
    misere: Option<bool>,
    misere_board: Option<BoardChoice>,
    /// `None` until a piece is pressed. Until then it follows the seat's mark.
    left_mark: Option<Mark>,
}

impl SetupDraft {
    pub(super) fn new(settings: Settings) -> Self {
        let rules = settings.rules;
        Self {
            opponent: settings.computer,
            starter: settings.starter,
            board: BoardChoice::of(rules),
            sizes: [rules.width(), rules.height(), rules.in_a_row()].map(|size| size.to_string()),
            shows_more: true,
            misere: None,
            misere_board: rules.is_misere().then(|| BoardChoice::of(rules)),
            left_mark: None,
        }
    }

    pub(super) fn custom(self) -> Self {
        Self { board: BoardChoice::Custom, ..self }
    }

    pub(super) fn folded(self) -> Self {
        Self { shows_more: false, ..self }
    }

    pub(super) fn edit(&mut self, event: FormEvent) {
        match event {
            FormEvent::Opponent(opponent) => self.opponent = opponent,
            FormEvent::Starter(starter) => self.starter = starter,
            FormEvent::Board(board) => self.board = board,
            FormEvent::Size(dimension, typed) => self.sizes[dimension as usize] = typed,
            FormEvent::Misere(misere) => self.misere = Some(misere),
            FormEvent::ToggleMore => self.shows_more = !self.shows_more,
            FormEvent::PlayAs(mark) => self.left_mark = Some(mark),
            _ => {}
        }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.misere.unwrap_or(self.misere_board == Some(self.board))
    }

    pub(crate) fn rules(&self) -> Result<Rules, RulesError> {
        // Anything but a small whole number becomes 0, whose error states the range.
        let [width, height, in_a_row] = self.sizes.each_ref().map(|size| size.trim().parse().unwrap_or(0));
        let plain = self.board.rules().map_or_else(|| Rules::new(width, height, in_a_row), Ok)?;
        Ok(plain.with_misere(self.is_misere()).unwrap_or(plain))
    }

    pub(super) fn apply(&self, sitting: &mut Sitting) -> Result<(), RulesError> {
        let rules = self.rules()?;
        sitting.configure(|settings| {
            (settings.computer, settings.starter) = (self.opponent, self.starter);
            (settings.rules, settings.left_mark) = (rules, self.left_mark.unwrap_or(settings.left_mark));
        });
        Ok(())
    }
}
