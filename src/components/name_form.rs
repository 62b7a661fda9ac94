use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::{Event, FormEvent, NameView};
use tictactoe_game::Mark;
use tictactoe_text::Caption;

use super::button::Button;
use super::dialog::TITLE_ID;
use super::fault_line::FaultLine;
use super::radio_group::RadioGroup;
use super::text_field::TextField;
use crate::effects::dialog;
use crate::flow::ShowSome;
use crate::page::use_page;
use crate::text::{caption, words};

const FIELD_ID: &str = "name";

/// "Add player", or "Rename".
#[component]
pub(super) fn NameForm(form: Memo<NameView>) -> impl IntoView {
    let page = use_page();
    let send = move |event: FormEvent| page.send(Event::Form(event));
    let (title, action, initial) = match &form.read_untracked().old_name {
        Some(name) => (Caption::Rename, Caption::Save, words().name(name)),
        None => (Caption::AddPlayer, Caption::Add, String::new()),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(FormEvent::Submit);
    };
    Effect::new(|| dialog::open(FIELD_ID));

    view! {
        <form novalidate on:submit=submit>
            <h2 id=TITLE_ID>{caption(title)}</h2>
            <p class="aside" prop:textContent=move || words().name_purpose(form.read().purpose)></p>
            <TextField
                id=FIELD_ID
                label=caption(Caption::Name)
                kind="text"
                initial
                on_edit=move |typed| send(FormEvent::Name(typed))
            />
            <FaultLine fault=Memo::new(move |_| form.read().fault) />
            <ShowSome value=Memo::new(move |_| form.read().mark) let:mark>
                <RadioGroup
                    legend=Caption::Mark
                    name="mark"
                    options=[Mark::X, Mark::O].map(|mark| (mark, mark.to_string())).into()
                    chosen=mark.into()
                    on_choose=Callback::new(move |mark| send(FormEvent::Mark(mark)))
                />
            </ShowSome>
            <div class="buttons">
                <button class="primary">{caption(action)}</button>
                <Button label=Caption::Cancel event=Event::Form(FormEvent::Cancel) />
            </div>
        </form>
    }
}
