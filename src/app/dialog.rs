use leptos::prelude::*;
use tictactoe_controller::{AlertPlace, DialogEvent, DialogView, Event};

use super::alert::Alert;
use super::menu::Menu;
use super::on_demand::{OnDemand, Part};
use crate::effects::dialog;
use crate::game::NameForm;
use crate::live::QuestionInDialog;
use crate::play::SetupForm;
use crate::settings::LanguageSelect;
use crate::ui::{When, effect, use_page};

/// The page's one `<dialog>`, which a form opens once it is inside. The element stays mounted, because
/// removing an open dialog loses the keyboard's place.
#[component]
pub(super) fn Dialog() -> impl IntoView {
    let page = use_page();
    let is_empty = Memo::new(move |_| page.view.dialog().is_none());
    effect(move || {
        if is_empty.get() {
            dialog::close();
        }
    });
    let cancel = move || page.send(Event::Dialog(DialogEvent::Cancel));

    view! {
        <dialog
            id=dialog::ID
            aria-labelledby=dialog::TITLE_ID
            on:cancel=move |_: web_sys::Event| cancel()
            // A browser may close it with no `cancel`. This event comes late, even after a reopening.
            on:close=move |_| {
                if !dialog::is_open() {
                    cancel();
                }
            }
        >
            <When holds=|view| view.dialog() == Some(DialogView::Menu)>
                <Menu />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Setup(_)))>
                <SetupForm><LanguageSelect compact=true /></SetupForm>
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Name(_)))>
                <NameForm />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::OpenGame(_)))>
                <OnDemand part=Part::OpenGame />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Recent(_)))>
                <OnDemand part=Part::RecentGames />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Invitation(_)))>
                <OnDemand part=Part::Invitation />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::MyGames(_)))>
                <OnDemand part=Part::MyGames />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Proposal(_)))>
                <OnDemand part=Part::Proposal />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Note(_)))>
                <OnDemand part=Part::Note />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Export(_)))>
                <OnDemand part=Part::Export />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::Learn(_)))>
                <OnDemand part=Part::Learn />
            </When>
            <When holds=|view| matches!(view.dialog(), Some(DialogView::SharePuzzle(_)))>
                <OnDemand part=Part::SharePuzzle />
            </When>
            // Last, so that they move nothing from under a finger.
            <When holds=|view| view.dialog().is_some()>
                <QuestionInDialog />
            </When>
            <When holds=|view| view.alert().is_some_and(|alert| alert.place == AlertPlace::Dialog)>
                <Alert />
            </When>
        </dialog>
    }
}
