use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::Icon;
use super::when::When;
use crate::text::caption;

#[component]
pub(super) fn Header() -> impl IntoView {
    view! {
        <header>
            <h1>{caption(Caption::Title)}</h1>
            <When holds=|view| view.visit.is_some()>
                <Button label=Caption::BackToMyGame icon=Icon::Back class="quiet" event=Event::BackToOwnGame />
            </When>
        </header>
    }
}
