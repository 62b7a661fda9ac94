use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tictactoe_controller::opened::{OpenFormEvent, OpenFormView};
use tictactoe_controller::{DialogEvent, DialogView, Event, LinkFault};
use tictactoe_game::Import;
use tictactoe_text::Caption;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::effects::{dialog, file};
use crate::ui::{Button, DrawnIcon, FaultLine, FileField, Icon, Text, caption, use_page, words};
use crate::view::View;

const FIELD_ID: &str = "game";

/// "Open a game". A file's text goes into the box, so that a fault in it can be mended there.
#[component]
pub(crate) fn OpenGameForm() -> impl IntoView {
    let page = use_page();
    let send = move |event: OpenFormEvent| page.send(Event::Dialog(DialogEvent::OpenGame(event)));
    let (from_file, set_from_file) = signal(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(OpenFormEvent::Submit);
    };
    let open_file = move |chosen: File| {
        spawn_local(async move {
            let text = file::text_of(&chosen, Import::MAX_FILE_BYTES).await;
            // The form may have closed meanwhile.
            if !from_file.is_disposed() {
                text.iter().for_each(|text| set_from_file.set(text.clone()));
                send(OpenFormEvent::File(text));
            }
        });
    };
    Effect::new(|| dialog::open(FIELD_ID));

    view! {
        <form novalidate on:submit=submit>
            <h2 id=dialog::TITLE_ID prop:textContent=caption(Caption::OpenAGame)></h2>
            <p class="aside"><Text value=move || Some(words().opening(form(page.view)?.rules)) /></p>
            <div class="field">
                <label for=FIELD_ID prop:textContent=caption(Caption::Game)></label>
                <textarea
                    id=FIELD_ID
                    dir="ltr"
                    autocapitalize="none"
                    spellcheck="false"
                    prop:value=move || from_file.get()
                    on:input=move |event| send(OpenFormEvent::Typed(event_target_value(&event)))
                ></textarea>
            </div>
            <div class="game-file"><FileField label=Caption::ChooseAFile icon=Icon::Folder on_choose=open_file /></div>
            <FaultLine fault=move || Some(words().open_fault(&form(page.view)?.fault?)) />
            <div class="buttons">
                <button class="primary"><DrawnIcon icon=Icon::Tick /><span prop:textContent=caption(Caption::Open)></span></button>
                <Button label=Caption::Cancel icon=Icon::Close event=Event::Dialog(DialogEvent::Cancel) />
            </div>
        </form>
    }
}

fn form(view: View) -> Option<OpenFormView<LinkFault>> {
    if let DialogView::OpenGame(form) = view.dialog()? { Some(form) } else { None }
}
