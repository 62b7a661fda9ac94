//! What a live game adds to the page.

use tictactoe_game::Seat;

use crate::forms::Draft;
use crate::live::{Act, Live, Place, UndoRequest};
use crate::{Connectivity, Controller, Event, LiveEvent, PlayerName, Remark, Tidings};

/// The live game on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveView {
    /// Whether moves can go, unless the game is full and none will.
    pub connectivity: Option<Connectivity>,
    /// This device has a seat.
    pub is_seated: bool,
    /// "Allow" and "Refuse".
    pub must_answer: bool,
    /// "Resign".
    pub can_resign: bool,
    /// It has had the first of its two presses.
    pub is_resigning: bool,
}

/// "Invite a friend".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvitationView {
    /// What the friend opens.
    pub link: String,
    /// The device has a share sheet.
    pub can_share: bool,
    /// Whether "Copy" worked, once it has been pressed.
    pub is_copied: Option<bool>,
}

impl Controller {
    pub(super) fn live_view(&self) -> Option<LiveView> {
        let live = self.games.live_on_show()?;
        Some(LiveView {
            connectivity: (live.place() != Place::Outside).then(|| live.connection.connectivity()),
            is_seated: live.seat().is_some(),
            must_answer: live.may(Act::Allow),
            can_resign: self.games.allows(&Event::Live(LiveEvent::Resign)),
            is_resigning: self.moment.remark() == Some(Remark::ConfirmResign),
        })
    }

    pub(super) fn invitation_view(&self) -> Option<InvitationView> {
        let Draft::Invitation(draft) = &self.form.as_ref()?.draft else { return None };
        Some(InvitationView {
            link: self.invitation_link()?,
            can_share: self.has_share_sheet,
            is_copied: draft.is_copied,
        })
    }

    pub(crate) fn invitation_link(&self) -> Option<String> {
        self.address.of(&self.games.mode.route())
    }
}

/// What the two have to settle, besides whose move it is.
pub(super) fn tidings(live: &Live) -> Option<Tidings> {
    let (round, own) = (live.round()?, live.seat()?);
    let series = live.sitting.series();
    let friend = PlayerName::of(series, !own);
    Some(match (round.undo_request(!own), round.undo_request(own)) {
        (Some(UndoRequest::Open), _) => Tidings::AsksToUndo(friend),
        (_, Some(UndoRequest::Open)) => Tidings::AskedToUndo(friend),
        (_, Some(UndoRequest::Refused)) => Tidings::RefusedUndo(friend),
        _ if round.undone() == Some(own) => Tidings::AllowedUndo(friend),
        _ if round.is_ready(!own) => Tidings::WantsNextRound(friend),
        _ if round.is_ready(own) => Tidings::AskedForNextRound(friend),
        _ if live.awaits_guest() => Tidings::NoGuestYet,
        _ if own == Seat::Right
            && series.round() == 1
            && series.outcome().is_none()
            && series.game().moves().len() < 2 =>
        {
            Tidings::Seated(series.mark(own))
        }
        _ => return None,
    })
}
