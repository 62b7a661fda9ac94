//! The two forms.

use tictactoe_game::{Level, Mark, PerSeat, RulesError, Seat, Vacancy};

use crate::forms::{Draft, Form};
use crate::loss::people;
use crate::sitting::{Control, Sitting};
use crate::{BoardChoice, DialogKind, Dimension, PlayerName};

/// "Game setup".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupView {
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    /// The seat that starts, or `None` to take turns.
    pub starter: Option<Seat>,
    /// What each seat would be called.
    pub names: PerSeat<PlayerName>,
    /// The mark that the left seat has now.
    pub mark: Mark,
    /// "More options" are unfolded.
    pub shows_more: bool,
    /// The board.
    pub board: BoardChoice,
    /// The fields of a custom board, as typed.
    pub sizes: Option<[(Dimension, String); 3]>,
    /// Whether a line loses, or why that cannot be chosen.
    pub misere: Result<bool, RulesError>,
    /// The player came for the board's size, so the keyboard starts there.
    pub starts_at_sizes: bool,
}

/// "Add player" or "Rename".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameView {
    /// What submitting it will do.
    pub purpose: NamePurpose,
    /// When renaming, the name that the field holds until it is edited.
    pub old_name: Option<PlayerName>,
    /// The mark chosen, if there is a choice.
    pub mark: Option<Mark>,
}

/// What a name is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePurpose {
    /// A player who is already seated.
    Rename,
    /// The left seat, before any move.
    LeftSeat,
    /// The left seat, where another mark would clear the board.
    LeftSeatMidRound,
    /// The right seat, which plays this mark.
    RightSeat(Mark),
    /// The computer's seat, which plays this mark.
    ComputersSeat(Mark),
    /// The first of a new pair.
    NewPair,
}

impl SetupView {
    pub(super) fn of(form: &Form, own: &Sitting) -> Option<Self> {
        let Draft::Setup(draft) = &form.draft else { return None };
        let field = |dimension: Dimension| (dimension, draft.sizes[dimension as usize].clone());
        let dimensions = [Dimension::Width, Dimension::Height, Dimension::InARow];
        let obstacle = draft.rules().ok().and_then(|rules| rules.with_misere(true).err());
        Some(Self {
            opponent: draft.opponent,
            starter: draft.starter,
            names: PlayerName::with_opponent(own.series(), draft.opponent),
            mark: own.series().mark(Seat::Left),
            shows_more: draft.shows_more,
            board: draft.board,
            sizes: (draft.board == BoardChoice::Custom).then(|| dimensions.map(field)),
            misere: obstacle.map_or(Ok(draft.is_misere()), Err),
            starts_at_sizes: form.kind == DialogKind::CustomBoard,
        })
    }
}

impl NameView {
    pub(super) fn of(form: &Form, own: &Sitting) -> Option<Self> {
        let Draft::Name(draft) = &form.draft else { return None };
        let (series, right_mark) = (own.series(), own.series().mark(Seat::Right));
        let (purpose, mark) = match series.vacancy() {
            _ if draft.renaming.is_some() => (NamePurpose::Rename, None),
            Vacancy::First if series.game().moves().is_empty() => (NamePurpose::LeftSeat, Some(draft.mark)),
            Vacancy::First => (NamePurpose::LeftSeatMidRound, Some(draft.mark)),
            Vacancy::Second if own.control(Seat::Right) == Control::Person => {
                (NamePurpose::RightSeat(right_mark), None)
            }
            Vacancy::Second => (NamePurpose::ComputersSeat(right_mark), None),
            Vacancy::NewPair => (NamePurpose::NewPair, Some(draft.mark)),
        };
        Some(Self { purpose, old_name: draft.renaming.map(|seat| people(series)[seat].clone()), mark })
    }
}
