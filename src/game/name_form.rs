use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::{DialogEvent, DialogView, Event, NameEvent, NameView};
use tictactoe_game::Mark;
use tictactoe_text::Caption;

use crate::board::DrawnMark;
use crate::effects::dialog;
use crate::ui::{
    Button, DrawnIcon, FaultLine, Icon, Radio, RadioGroup, Text, TextField, When, caption, effect, use_page,
    words,
};
use crate::view::View;

const FIELD_ID: &str = "name";

/// "Add player", or "Rename".
#[component]
pub(crate) fn NameForm() -> impl IntoView {
    let page = use_page();
    let form = move || form(page.view);
    let chosen_mark = move || form()?.mark;
    let old_name = move || form()?.old_name.map(|name| words().name(&name));
    let (title, action) = if old_name().is_some() {
        (Caption::Rename, Caption::Save)
    } else {
        (Caption::AddPlayer, Caption::Add)
    };
    let mark_radio = move |mark: Mark| {
        let event = Event::Dialog(DialogEvent::Name(NameEvent::Mark(mark)));
        view! {
            <Radio group="mark" checked=move || chosen_mark() == Some(mark) event>
                <DrawnMark mark />
                <span class="unseen">{mark.to_string()}</span>
            </Radio>
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        page.send(Event::Dialog(DialogEvent::Name(NameEvent::Submit)));
    };
    effect(|| dialog::open(FIELD_ID));

    view! {
        <form novalidate on:submit=submit>
            <h2 id=dialog::TITLE_ID prop:textContent=caption(title)></h2>
            <p class="aside"><Text value=move || form().map(|form| words().name_purpose(form.purpose)) /></p>
            <TextField
                id=FIELD_ID
                label=caption(Caption::Name)
                kind="text"
                initial=old_name
                on_edit=move |typed| page.send(Event::Dialog(DialogEvent::Name(NameEvent::Typed(typed))))
            />
            <FaultLine fault=move || Some(words().name_fault(form()?.fault?)) />
            <When holds=|view| self::form(view).is_some_and(|form| form.mark.is_some())>
                <RadioGroup legend=Caption::Mark class="tiles mark-choice">{mark_radio(Mark::X)} {mark_radio(Mark::O)}</RadioGroup>
            </When>
            <div class="buttons">
                <button class="primary"><DrawnIcon icon=Icon::Tick /><span prop:textContent=caption(action)></span></button>
                <Button label=Caption::Cancel icon=Icon::Close event=Event::Dialog(DialogEvent::Cancel) />
            </div>
        </form>
    }
}

fn form(view: View) -> Option<NameView> {
    if let DialogView::Name(form) = view.dialog()? { Some(form) } else { None }
}
