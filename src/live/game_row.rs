//! One live game in "My games".

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::live::{Delivery, GameListEvent, GameRow, LiveEvent};
use tictactoe_text::Caption;

use super::game_list::list_event;
use crate::effects::{clock, focus};
use crate::game::ListedGame;
use crate::ui::{Button, Icon, PassageText, caption, words};

/// A game that is removed leaves "Bring back" in its place, so that the rows below do not move.
#[component]
pub(super) fn GameItem(row: Memo<GameRow>) -> impl IntoView {
    let key = row.read_untracked().key;
    let id = move || format!("game-{key}");
    let is_removed = Memo::new(move |_| row.read().is_removed);
    // The button that had the keyboard has gone.
    Effect::watch(move || is_removed.get(), move |_, _, _| focus::move_soon(id()), false);
    let removed = move || {
        view! {
            <div class="removed-game just-removed">
                <span prop:textContent=caption(Caption::GameRemoved)></span>
                <Button label=Caption::BringBack icon=Icon::Undo event=list_event(GameListEvent::BringBack(key)) attr:id=id() />
            </div>
        }
    };

    view! {
        <li class:waiting=move || row.read().is_waiting>
            <Show when=move || !is_removed.get() fallback=removed>
                <ListedGame
                    id=id()
                    board=move || row.read().board.clone()
                    open=Event::Live(LiveEvent::Open(key))
                    remove=list_event(GameListEvent::Remove(key))
                >
                    <b class="friend" dir="auto" prop:textContent=move || words().row_title(&row.read())></b>
                    <span class="standing">
                        <span prop:textContent=move || words().row_status(row.read().status)></span>
                        <span class="unsent" prop:textContent=move || if row.read().is_unsent { words().delivery(Delivery::Unsent) } else { String::new() }></span>
                    </span>
                    <PassageText value=move || row.read().news.as_ref().map(|news| words().news_line(news)).unwrap_or_default() />
                    <span class="aside" prop:textContent=move || details(&row.read())></span>
                </ListedGame>
            </Show>
        </li>
    }
}

/// One that was removed on an earlier visit.
#[component]
pub(super) fn RemovedItem(row: GameRow) -> impl IntoView {
    let (key, row) = (row.key, StoredValue::new(row));

    view! {
        <li class="removed-game">
            <span id=format!("removed-{key}")>
                <b class="friend" dir="auto" prop:textContent=move || words().row_title(&row.read_value())></b>
                <span class="aside" prop:textContent=move || details(&row.read_value())></span>
            </span>
            <Button
                label=Caption::BringBack
                icon=Icon::Undo
                event=list_event(GameListEvent::BringBack(key))
                attr:aria-describedby=format!("removed-{key}")
            />
        </li>
    }
}

/// The board and the time, which tell two games with one friend apart.
fn details(row: &GameRow) -> String {
    let board = row.board.as_ref().map(|link| words().board_name(link.game().rules()));
    let time =
        Some(row.active).filter(|time| time.0 > 0).and_then(|time| clock::brief(time, words().language()));
    Vec::from_iter(board.into_iter().chain(time)).join(" · ")
}
