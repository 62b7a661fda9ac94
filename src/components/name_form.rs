use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent};
use tictactoe_game::Mark;
use tictactoe_text::Caption;

use super::button::Button;
use super::dialog::TITLE_ID;
use super::fault_line::FaultLine;
use super::radio::Radio;
use super::radio_group::RadioGroup;
use super::text_field::TextField;
use crate::effects::dialog;
use crate::page::use_page;
use crate::text::{Text, caption, words};

const FIELD_ID: &str = "name";

/// "Add player", or "Rename".
#[component]
pub(super) fn NameForm() -> impl IntoView {
    let page = use_page();
    let form = move || page.view.read().naming.clone();
    let chosen_mark = move || form()?.mark;
    let old_name = move || form()?.old_name.map(|name| words().name(&name));
    let (title, action) = if old_name().is_some() {
        (Caption::Rename, Caption::Save)
    } else {
        (Caption::AddPlayer, Caption::Add)
    };
    let mark_radio = move |mark: Mark| {
        let event = Event::Form(FormEvent::Mark(mark));
        view! {
            <Radio group="mark" label=mark.to_string() checked=move || chosen_mark() == Some(mark) event />
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        page.send(Event::Form(FormEvent::Submit));
    };
    Effect::new(|| dialog::open(FIELD_ID));

    view! {
        <form novalidate on:submit=submit>
            <h2 id=TITLE_ID>{caption(title)}</h2>
            <p class="aside"><Text value=move || form().map(|form| words().name_purpose(form.purpose)) /></p>
            <TextField
                id=FIELD_ID
                label=caption(Caption::Name)
                kind="text"
                initial=old_name
                on_edit=move |typed| page.send(Event::Form(FormEvent::Name(typed)))
            />
            <FaultLine />
            <Show when=move || chosen_mark().is_some()>
                <RadioGroup legend=Caption::Mark>{mark_radio(Mark::X)} {mark_radio(Mark::O)}</RadioGroup>
            </Show>
            <div class="buttons">
                <button class="primary">{caption(action)}</button>
                <Button label=Caption::Cancel event=Event::Form(FormEvent::Cancel) />
            </div>
        </form>
    }
}
