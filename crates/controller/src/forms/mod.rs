//! The open dialog and its draft.
//!
//! The draft lives here and not in the page, so what is applied is always what is shown, whatever
//! another tab has done meanwhile.

mod game;
mod invitation;
mod name;
mod setup;

use tictactoe_game::Series;

pub(crate) use self::game::GameDraft;
use self::invitation::InvitationDraft;
pub(crate) use self::name::NameDraft;
pub(crate) use self::setup::SetupDraft;
use crate::games::Games;
use crate::sitting::Sitting;
use crate::store::History;
use crate::{DialogKind, FormEvent, FormFault};

#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub(crate) kind: DialogKind,
    pub(crate) draft: Draft,
    /// Why the draft was refused, for as long as that is so.
    pub(crate) fault: Option<FormFault>,
    /// It opened by itself, on a first visit.
    pub(crate) is_unprompted: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Draft {
    Setup(SetupDraft),
    Name(NameDraft),
    Game(GameDraft),
    Invitation(InvitationDraft),
    /// "Recent games" has nothing to fill in, and holds the games that "Clear" has taken.
    Recent(History),
}

impl Form {
    pub(crate) fn open(kind: DialogKind, games: &Games) -> Self {
        let series = games.in_forms().series();
        let draft = match kind {
            DialogKind::Setup => Draft::Setup(SetupDraft::new(series.settings())),
            DialogKind::CustomBoard => Draft::Setup(SetupDraft::new(series.settings()).custom()),
            DialogKind::AddPlayer => Draft::Name(NameDraft::new(series, None)),
            DialogKind::Rename(seat) => Draft::Name(NameDraft::new(series, Some(seat))),
            DialogKind::OpenGame => {
                Draft::Game(GameDraft::new(games.on_show().series().game().rules(), games.has_relay))
            }
            DialogKind::Invitation => Draft::Invitation(InvitationDraft::default()),
            DialogKind::RecentGames => Draft::Recent(History::default()),
        };
        Self { kind, draft, fault: None, is_unprompted: false }
    }

    pub(crate) fn for_first_visit(series: &Series) -> Self {
        let draft = Draft::Setup(SetupDraft::new(series.settings()).folded());
        Self { kind: DialogKind::Setup, draft, fault: None, is_unprompted: true }
    }

    /// Returns whether the dialog is done with.
    pub(crate) fn handle(&mut self, event: FormEvent, sitting: &mut Sitting) -> bool {
        let (is_cancelled, is_submitted) = (
            event == FormEvent::Cancel,
            matches!(event, FormEvent::Submit | FormEvent::PlayAs(_) | FormEvent::File(_)),
        );
        match &mut self.draft {
            Draft::Setup(draft) => draft.edit(event),
            Draft::Name(draft) => draft.edit(event),
            Draft::Game(draft) => draft.edit(event),
            Draft::Invitation(draft) => draft.edit(&event),
            Draft::Recent(_) => {}
        }
        if is_submitted {
            self.fault = self.apply(sitting).err();
        }
        is_cancelled || (is_submitted && self.fault.is_none())
    }

    /// Drops a complaint that no longer holds. A new one waits until the player submits again.
    pub(crate) fn follow(&mut self, sitting: &Sitting) {
        if self.fault.is_some() && self.apply(&mut sitting.clone()).err() != self.fault {
            self.fault = None;
        }
    }

    fn apply(&self, sitting: &mut Sitting) -> Result<(), FormFault> {
        match &self.draft {
            Draft::Setup(draft) => draft.apply(sitting).map_err(FormFault::Rules),
            Draft::Name(draft) => draft.apply(sitting).map_err(FormFault::Name),
            // It opens over the player's own game, and leaves that alone.
            Draft::Game(draft) => draft.read().map(drop),
            Draft::Invitation(_) | Draft::Recent(_) => Ok(()),
        }
    }
}
