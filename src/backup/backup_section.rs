use leptos::prelude::*;
use tictactoe_controller::backup::{BackupEvent, BackupFault, BackupOutcome, MAX_BACKUP_BYTES};
use tictactoe_controller::{DialogEvent, DialogView, Event, RecordName};
use tictactoe_text::Caption;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::effects::{file, focus};
use crate::ui::{Button, FaultLine, FileField, Icon, Rows, Text, When, caption, effect, use_page, words};
use crate::view::View;

/// "Save a backup" and "Restore a backup", and what came of them.
#[component]
pub(crate) fn BackupSection() -> impl IntoView {
    let page = use_page();
    let latest = Memo::new(move |_| outcome(page.view));
    let restore = move |chosen: File| {
        spawn_local(async move {
            let text = if chosen.size() > MAX_BACKUP_BYTES as f64 {
                Err(BackupFault::TooBig)
            } else {
                file::text_of(&chosen, MAX_BACKUP_BYTES, "utf-8").await.ok_or(BackupFault::Unreadable)
            };
            page.send(backup_event(BackupEvent::Restore(text)));
        });
    };
    let sentence = move |is_fault: bool| {
        let outcome = latest.get().filter(|outcome| matches!(outcome, BackupOutcome::Refused(_)) == is_fault);
        outcome.map(|outcome| words().backup_outcome(&outcome))
    };
    let added = move || match latest.get() {
        Some(BackupOutcome::Restored { added, .. }) => added,
        _ => Vec::new(),
    };
    let left_out = move || match latest.get() {
        Some(BackupOutcome::Restored { left_out, .. }) => left_out,
        _ => Vec::new(),
    };
    effect(move || {
        if latest.read().is_some() {
            focus::reveal_soon(&[".backup"]);
        }
    });

    view! {
        <section class="backup">
            <p class="aside" prop:textContent=caption(Caption::BackupExplained)></p>
            <div class="backup-buttons">
                <Button label=Caption::SaveABackup icon=Icon::Download class="quiet" event=backup_event(BackupEvent::Save) />
                <FileField label=Caption::RestoreABackup icon=Icon::Upload on_choose=restore />
            </div>
            <div class="outcome" aria-live="polite">
                <Text value=move || sentence(false) />
                <Counts value=added />
                <Text value=move || (!left_out().is_empty()).then(|| words().backup_left_out()) />
                <Counts value=left_out />
                <When holds=|view| matches!(outcome(view), Some(BackupOutcome::Restored { kept, .. }) if !kept.is_empty())>
                    <p prop:textContent=|| words().backup_kept()></p>
                    <Button label=Caption::UseBackupsGame icon=Icon::Grid event=backup_event(BackupEvent::Replace) />
                </When>
            </div>
            <FaultLine fault=move || sentence(true) />
            <When holds=|view| outcome(view) == Some(BackupOutcome::Refused(BackupFault::Newer))>
                <Button label=Caption::Reload icon=Icon::Again event=Event::Reload />
            </When>
        </section>
    }
}

/// A line for each record, such as "Recent games: 12".
#[component]
fn Counts(#[prop(into)] value: Signal<Vec<(RecordName, usize)>>) -> impl IntoView {
    let line = |(record, count): (RecordName, usize)| view! { <li prop:textContent=move || words().added(record, count)></li> };

    view! { <ul><Rows each=move || value.get() key=|&(record, count)| format!("{} {count}", record as u8) children=line /></ul> }
}

fn outcome(view: View) -> Option<BackupOutcome<RecordName>> {
    if let DialogView::MyGames(my_games) = view.dialog()? { my_games.backup } else { None }
}

const fn backup_event(event: BackupEvent) -> Event {
    Event::Dialog(DialogEvent::Backup(event))
}
