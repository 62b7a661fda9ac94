use leptos::prelude::*;
use tictactoe_controller::analysis::{ExportEvent, ExportView};
use tictactoe_controller::{DialogEvent, DialogView, Event};
use tictactoe_text::Caption;

use crate::effects::{focus, picture};
use crate::ui::{Button, DialogTitle, Icon, Text, caption, use_page, words};
use crate::view::View;

/// The dialog "Export".
#[component]
pub(crate) fn Export(
    /// Any other way to pass the position on.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    let ExportView { link, notation, has_sgf, .. } = untrack(|| export(page.view))?;
    let picture = Memo::new(move |_| Some(picture::address_of(&export(page.view)?.files?.svg)));
    let save = |label: Caption, event: ExportEvent| {
        view! { <Button label icon=Icon::Download event=export_event(event) enabled=|view| export(view).is_some_and(|export| export.files.is_some()) /> }
    };

    Some(view! {
        <div class="export">
            <DialogTitle title=Caption::Export />
            <p class="aside" prop:textContent=caption(if has_sgf { Caption::ExportExplainedWithSgf } else { Caption::ExportExplained })></p>
            <div class="export-picture">
                <img hidden=move || picture.read().is_none() src=move || picture.get() alt=caption(Caption::Picture) />
            </div>
            <div class="export-files">
                {has_sgf.then(|| save(Caption::SaveSgf, ExportEvent::SaveSgf))}
                {save(Caption::SavePng, ExportEvent::SavePng)}
                {save(Caption::SaveSvg, ExportEvent::SaveSvg)}
                {children()}
            </div>
            <CopyField id="export-link" label=Caption::Link text=link copy=(Caption::CopyLink, ExportEvent::CopyLink) />
            <CopyField id="export-notation" label=Caption::Notation text=notation copy=(Caption::CopyNotation, ExportEvent::CopyNotation) />
            <p class="export-status" role="status"><Text value=move || Some(words().export_status(export(page.view)?.status?)) /></p>
        </div>
    })
}

#[component]
fn CopyField(id: &'static str, label: Caption, text: String, copy: (Caption, ExportEvent)) -> impl IntoView {
    view! {
        <div class="field export-text">
            <label for=id prop:textContent=caption(label)></label>
            <input id=id dir="ltr" readonly value=text on:click=move |_| focus::move_to(id) />
            <Button label=copy.0 icon=Icon::Copy class="wordless" event=export_event(copy.1) />
        </div>
    }
}

const fn export_event(event: ExportEvent) -> Event {
    Event::Dialog(DialogEvent::Export(event))
}

fn export(view: View) -> Option<ExportView> {
    if let DialogView::Export(export) = view.dialog()? { Some(export) } else { None }
}
