use leptos::prelude::*;
use tictactoe_controller::{DialogEvent, Event};
use tictactoe_text::Caption;

use super::button::Button;
use super::effect::effect;
use super::icon::Icon;
use super::words::caption;
use crate::effects::dialog;

/// The heading and "Close", for a dialog that is no form. It opens the dialog, with the keyboard on the heading.
#[component]
pub(crate) fn DialogTitle(title: Caption) -> impl IntoView {
    effect(|| dialog::open(dialog::TITLE_ID));

    view! {
        <div class="title">
            <h2 id=dialog::TITLE_ID tabindex="-1" prop:textContent=caption(title)></h2>
            <Button label=Caption::Close icon=Icon::Close class="quiet" event=Event::Dialog(DialogEvent::Cancel) />
        </div>
    }
}
