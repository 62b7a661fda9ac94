use leptos::prelude::*;
use tictactoe_controller::analysis::{AnalysisListEvent, AnalysisListView, AnalysisRow};
use tictactoe_controller::{DialogEvent, DialogView, Event};
use tictactoe_text::Caption;

use crate::effects::{clock, focus};
use crate::game::ListedGame;
use crate::ui::{Button, Icon, PassageText, Rows, When, caption, effect, use_page, words};
use crate::view::View;

const TITLE_ID: &str = "analyses";
const BRING_BACK_ID: &str = "bring-back-analysis";

/// The part "Analyses" of "My games", once there are any.
#[component]
pub(crate) fn KeptAnalyses() -> impl IntoView {
    view! {
        <When holds=|view| list(view).is_some_and(|list| !list.rows.is_empty() || list.removed > 0)>
            <Section />
        </When>
    }
}

#[component]
fn Section() -> impl IntoView {
    let page = use_page();
    let rows = move || list(page.view).map(|list| list.rows).unwrap_or_default();
    let more = move || list(page.view).map_or(0, |list| list.more);
    // After a removal "Bring back" gets the focus, since it may be out of view.
    let removed = Memo::new(move |_| list(page.view).map_or(0, |list| list.removed));
    let before = StoredValue::new(removed.get_untracked());
    effect(move || {
        if removed.get() > before.get_value() {
            focus::move_soon(BRING_BACK_ID.into());
        }
        before.set_value(removed.get());
    });

    view! {
        <section aria-labelledby=TITLE_ID>
            <h3 id=TITLE_ID prop:textContent=caption(Caption::Analyses)></h3>
            <ol><Rows each=rows key=key_of let:row><Item row /></Rows></ol>
            <div class="kept-buttons">
                <button
                    type="button"
                    class="quiet"
                    hidden=move || more() == 0
                    on:click=move |_| page.send(list_event(AnalysisListEvent::ListMore))
                    prop:textContent=move || words().more_games(more())
                ></button>
                <When holds=|view| list(view).is_some_and(|list| list.removed > 0)>
                    <Button label=Caption::BringBack icon=Icon::Undo event=list_event(AnalysisListEvent::Restore) attr:id=BRING_BACK_ID />
                </When>
            </div>
        </section>
    }
}

#[component]
fn Item(row: AnalysisRow) -> impl IntoView {
    let (open, remove) = (AnalysisListEvent::Open(row.id.clone()), AnalysisListEvent::Remove(row.id.clone()));
    let (id, board, changed, titled) =
        (format!("analysis-{}", row.id), Some(row.board.clone()), row.changed, row.clone());

    view! {
        <li>
            <ListedGame id board open=list_event(open) remove=list_event(remove)>
                <PassageText value=move || words().analysis_title(&titled) />
                <span dir="auto" hidden=row.title.is_empty() prop:textContent=row.title.clone()></span>
                <span class="aside" prop:textContent=move || words().analysis_summary(&row)></span>
                <span class="aside" prop:textContent=move || clock::written(changed, words().language()).unwrap_or_default()></span>
            </ListedGame>
        </li>
    }
}

fn key_of(AnalysisRow { id, board, title, moves, notes, changed, .. }: &AnalysisRow) -> String {
    format!("{id} {board} {moves} {notes} {} {title}", changed.0)
}

fn list(view: View) -> Option<AnalysisListView> {
    if let DialogView::MyGames(my_games) = view.dialog()? { Some(my_games.analyses) } else { None }
}

const fn list_event(event: AnalysisListEvent) -> Event {
    Event::Dialog(DialogEvent::Analyses(event))
}
