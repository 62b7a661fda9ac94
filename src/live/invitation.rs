use leptos::prelude::*;
use tictactoe_controller::live::{InvitationAge, InvitationEvent, InvitationView};
use tictactoe_controller::{DialogEvent, DialogView, Event};
use tictactoe_text::Caption;

use super::connection_line::ConnectionLine;
use super::qr_code::QrCode;
use crate::effects::{dialog, focus};
use crate::ui::{Button, Icon, Keyed, Text, caption, effect, use_page, words};
use crate::view::View;

const FIELD_ID: &str = "invitation";

/// "Invite a friend". It closes by itself when the friend arrives.
#[component]
pub(crate) fn Invitation() -> impl IntoView {
    let page = use_page();
    let link =
        Memo::new(move |_| invitation(page.view).map(|invitation| invitation.link).unwrap_or_default());
    view! { <Keyed key=link><Form /></Keyed> }
}

#[component]
fn Form() -> impl IntoView {
    let page = use_page();
    let is_copied = move || invitation(page.view)?.is_copied;
    let invitation = untrack(|| invitation(page.view))?;
    let share = || view! { <Button label=Caption::SendTheLink icon=Icon::Share class="primary" event=Event::Dialog(DialogEvent::Invitation(InvitationEvent::Share)) /> };
    let another = || view! { <Button label=Caption::NewInvitation icon=Icon::AddPlayer event=Event::Dialog(DialogEvent::Invitation(InvitationEvent::New)) /> };
    effect(|| dialog::open(FIELD_ID));

    Some(view! {
        <form class="invitation" on:submit=|event| event.prevent_default()>
            <h2 id=dialog::TITLE_ID prop:textContent=caption(Caption::InviteAFriend)></h2>
            <p class="aside" prop:textContent=move || words().invitation_age(invitation.age)></p>
            <QrCode text=invitation.link.clone() />
            <div class="field">
                <label for=FIELD_ID prop:textContent=caption(Caption::Link)></label>
                <input id=FIELD_ID dir="ltr" readonly value=invitation.link on:click=|_| focus::move_to(FIELD_ID) />
            </div>
            <div class="invitation-buttons">
                {invitation.can_share.then(share)}
                <Button
                    label=Caption::Copy
                    icon=Icon::Copy
                    class=if invitation.can_share { "" } else { "primary" }
                    event=Event::Dialog(DialogEvent::Invitation(InvitationEvent::Copy))
                />
                {(invitation.age == InvitationAge::Pending).then(another)}
                <Button label=Caption::Close icon=Icon::Close event=Event::Dialog(DialogEvent::Cancel) />
            </div>
            <div class="news">
                <p aria-live="polite"><Text value=move || is_copied().map(|is_copied| words().invitation_copied(is_copied)) /></p>
                <ConnectionLine />
            </div>
        </form>
    })
}

fn invitation(view: View) -> Option<InvitationView> {
    if let DialogView::Invitation(invitation) = view.dialog()? { Some(invitation) } else { None }
}
