use leptos::prelude::*;
use tictactoe_controller::library::RecentEvent;
use tictactoe_controller::{DialogKind, Event};
use tictactoe_text::Caption;

use super::recent_list::{RecentList, recent, recent_event};
use crate::effects::focus;
use crate::ui::{Button, DialogTitle, Icon, When, effect, use_page, words};

const BRING_BACK_ID: &str = "bring-back";

/// The dialog "Recent games", which has them all.
#[component]
pub(crate) fn RecentGames() -> impl IntoView {
    let page = use_page();
    let more = move || recent(page.view).map_or(0, |recent| recent.more);

    view! {
        <div class="lists">
            <DialogTitle title=Caption::RecentGames />
            <div class="scrolling">
                <RecentList />
                <button
                    type="button"
                    class="quiet more-games"
                    hidden=move || more() == 0
                    on:click=move |_| page.send(recent_event(RecentEvent::ListMore))
                    prop:textContent=move || words().more_games(more())
                ></button>
            </div>
            <div class="recent-buttons">
                <Button
                    label=Caption::Clear
                    icon=Icon::Eraser
                    class="quiet"
                    event=recent_event(RecentEvent::Clear)
                    present=|view| recent(view).is_some_and(|recent| recent.total > 0)
                />
                <BringBackButton />
            </div>
        </div>
    }
}

/// The record and the last few rounds, under a heading that leads to the rest.
#[component]
pub(crate) fn RecentPreview(
    /// More buttons for its foot.
    children: Children,
) -> impl IntoView {
    view! {
        <section>
            <h3 class="recent-heading">
                <Button label=Caption::RecentGames icon=Icon::Next class="quiet" event=Event::Open(DialogKind::RecentGames) />
            </h3>
            <RecentList />
            <div class="recent-buttons">{children()}<BringBackButton /></div>
        </section>
    }
}

#[component]
fn BringBackButton() -> impl IntoView {
    let page = use_page();
    // It may be out of view, and a removal that nobody notices is final once the dialog closes.
    let left =
        Memo::new(move |_| recent(page.view).filter(|recent| recent.can_restore).map(|recent| recent.total));
    effect(move || {
        if left.get().is_some() {
            focus::move_soon(BRING_BACK_ID.into());
        }
    });

    view! {
        <When holds=|view| recent(view).is_some_and(|recent| recent.can_restore)>
            <Button label=Caption::BringBack icon=Icon::Undo event=recent_event(RecentEvent::Restore) attr:id=BRING_BACK_ID />
        </When>
    }
}
