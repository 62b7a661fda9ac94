use leptos::prelude::*;
use tictactoe_controller::library::{LevelRecord, RecentEvent, RecentGame, RecentView};
use tictactoe_controller::{DialogEvent, DialogView, Event};
use tictactoe_text::Caption;

use crate::board::Thumbnail;
use crate::effects::{clock, dialog};
use crate::ui::{Button, Icon, Keyed, PassageText, When, caption, use_page, words};
use crate::view::View;

/// More would push the games out of sight.
const MOST_RECORDS_UNFOLDED: usize = 3;

/// "Recent games": the record against each level, and the last rounds.
#[component]
pub(crate) fn RecentGames(
    /// More buttons for its foot.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    let contents = Memo::new(move |_| recent(page.view).map(|recent| recent.key()).unwrap_or_default());
    Effect::new(|| dialog::open(dialog::TITLE_ID));

    view! {
        <div class="recent">
            <div class="title">
                <h2 id=dialog::TITLE_ID tabindex="-1" prop:textContent=caption(Caption::RecentGames)></h2>
                <Button label=Caption::Close icon=Icon::Close class="quiet" event=Event::Dialog(DialogEvent::Cancel) />
            </div>
            <Keyed key=contents><Lists /></Keyed>
            <div class="buttons recent-buttons">
                {children()}
                <When holds=|view| recent(view).is_some_and(|recent| !recent.games.is_empty())>
                    <Button label=Caption::Clear icon=Icon::Eraser class="quiet" event=Event::Dialog(DialogEvent::Recent(RecentEvent::Clear)) />
                </When>
                <When holds=|view| recent(view).is_some_and(|recent| recent.can_restore)>
                    <Button label=Caption::BringBack icon=Icon::Undo event=Event::Dialog(DialogEvent::Recent(RecentEvent::Restore)) />
                </When>
            </div>
        </div>
    }
}

#[component]
fn Lists() -> impl IntoView {
    let recent = recent(use_page().view)?;
    let record = |record: LevelRecord| {
        view! {
            <dt prop:textContent=move || words().contest(record.rules, Some(record.level))></dt>
            <dd prop:textContent=move || words().record(record)></dd>
        }
    };

    Some(view! {
        <div class="past scrolling">
            <p class="aside" hidden=!recent.games.is_empty() prop:textContent=caption(Caption::NoRecentGames)></p>
            <details hidden=recent.records.is_empty() open={recent.records.len() <= MOST_RECORDS_UNFOLDED}>
                <summary prop:textContent=caption(Caption::AgainstTheComputer)></summary>
                <dl>{recent.records.iter().copied().map(record).collect_view()}</dl>
            </details>
            <ol>{recent.games.into_iter().map(|game| view! { <GameItem game /> }).collect_view()}</ol>
        </div>
    })
}

#[component]
fn GameItem(game: RecentGame) -> impl IntoView {
    let (page, series, ended) = (use_page(), game.series.clone(), game.ended);
    let (link, level) = (series.link(), series.counted_level());
    let rules = link.game().rules();

    view! {
        <li>
            <button type="button" on:click=move |_| page.send(Event::Dialog(DialogEvent::Recent(RecentEvent::Open(Box::new(series.clone())))))>
                <Thumbnail position=link.game().position() first=link.first() />
                <PassageText value=move || words().result(&game) />
                <span class="aside" prop:textContent=move || words().contest(rules, level)></span>
                <span class="aside" prop:textContent=move || clock::written(ended, words().language()).unwrap_or_default()></span>
            </button>
        </li>
    }
}

fn recent(view: View) -> Option<RecentView> {
    if let DialogView::Recent(recent) = view.dialog()? { Some(recent) } else { None }
}
