//! What the parts of "Game setup" read, and the events that they send.

use tictactoe_controller::play::{SetupEvent, SetupView};
use tictactoe_controller::{DialogEvent, DialogView, Event};

use crate::view::View;

pub(super) fn setup(view: View) -> Option<SetupView> {
    if let DialogView::Setup(setup) = view.dialog()? { Some(setup) } else { None }
}

pub(super) const fn setup_event(event: SetupEvent) -> Event {
    Event::Dialog(DialogEvent::Setup(event))
}
