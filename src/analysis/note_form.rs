use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::analysis::{NoteEvent, NoteView};
use tictactoe_controller::{DialogEvent, DialogView, Event};
use tictactoe_text::Caption;

use crate::effects::dialog;
use crate::ui::{DrawnIcon, FaultLine, Icon, caption, effect, use_page, words};
use crate::view::View;

const FIELD_ID: &str = "note";

/// The dialog "Note". It has no "Cancel", since what is typed is kept at once.
#[component]
pub(crate) fn NoteForm() -> impl IntoView {
    let page = use_page();
    let send = move |event: NoteEvent| page.send(Event::Dialog(DialogEvent::Note(event)));
    let NoteView { subject, initial, .. } = untrack(|| form(page.view))?;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(NoteEvent::Done);
    };
    effect(|| dialog::open(FIELD_ID));

    Some(view! {
        <form novalidate on:submit=submit>
            <h2 id=dialog::TITLE_ID prop:textContent=caption(Caption::Note)></h2>
            <div class="field">
                <label for=FIELD_ID prop:textContent=move || words().move_label(subject)></label>
                <textarea
                    id=FIELD_ID
                    dir="auto"
                    aria-label=caption(Caption::Note)
                    prop:value=initial
                    on:input=move |event| send(NoteEvent::Typed(event_target_value(&event)))
                ></textarea>
            </div>
            <FaultLine fault=move || Some(words().note_fault(form(page.view)?.fault?)) />
            <button class="primary"><DrawnIcon icon=Icon::Tick /><span prop:textContent=caption(Caption::Done)></span></button>
        </form>
    })
}

fn form(view: View) -> Option<NoteView> {
    if let DialogView::Note(form) = view.dialog()? { Some(form) } else { None }
}
