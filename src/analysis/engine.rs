use leptos::ev::PointerEvent;
use leptos::prelude::*;
use tictactoe_board::is_touch;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, AnalysisTab, EngineLine, EngineProgress};
use tictactoe_game::Cell;
use tictactoe_text::Caption;

use crate::board::ink;
use crate::ui::{DrawnIcon, Icon, Text, caption, use_page, words};

/// The engine's three best lines, how deep it has looked, and "Think longer".
#[component]
pub(super) fn Engine() -> impl IntoView {
    let page = use_page();
    let engine = move || page.view.analysis_engine();
    let is = move |progress: EngineProgress| engine().is_some_and(|engine| engine.progress == progress);
    let is_thinking = move || is(EngineProgress::ThinkingLonger);
    let has_nothing_left = move || is(EngineProgress::Exhausted) || is(EngineProgress::GameOver);
    let toggle = move |_| {
        if !has_nothing_left() {
            page.send(Event::Analysis(AnalysisEvent::ThinkLonger(!is_thinking())));
        }
    };

    view! {
        <section
            class="panel under-tabs engine"
            class:unchosen=move || page.view.analysis_board().is_some_and(|board| board.tab != AnalysisTab::Engine)
            aria-label=caption(Caption::Engine)
            aria-busy=move || (is_thinking() || is(EngineProgress::Searching)).then_some("true")
            data-ink=move || engine().map(|engine| ink(engine.mover))
        >
            <p>
                <Text value=move || Some(words().engine_heading(&engine()?)) />
                <Text value=move || words().engine_depth(&engine()?) />
            </p>
            // One button, so that it keeps the focus.
            <button type="button" class="quiet" aria-disabled=move || has_nothing_left().then_some("true") on:click=toggle>
                {move || view! { <DrawnIcon icon=if is_thinking() { Icon::Close } else { Icon::Later } /> }}
                <Text value=move || Some(words().caption(if is_thinking() { Caption::Stop } else { Caption::ThinkLonger })) />
            </button>
            <ol>{(0..3).map(|place| view! { <Line place /> }).collect_view()}</ol>
        </section>
    }
}

/// It stays in place, with the focus, while the search changes what it holds.
#[component]
fn Line(place: usize) -> impl IntoView {
    let page = use_page();
    let line = Memo::new(move |_| page.view.analysis_engine()?.lines.get(place).cloned());
    let first = move || line.get().as_ref().and_then(EngineLine::first);
    let point = move |first: Option<Cell>| page.send(Event::Analysis(AnalysisEvent::PointAtLine(first)));
    let hover = move |first: Option<Cell>, event: PointerEvent| {
        if !is_touch(&event.pointer_type()) {
            point(first);
        }
    };
    // Only here can the pointer's type be trusted, as on the board.
    let is_finger = StoredValue::new(false);
    let is_pointed =
        move || first().is_some() && page.view.analysis_engine().and_then(|engine| engine.pointed) == first();
    let moves = move || Some(Cell::list(&line.get()?.moves).replace(',', " "));

    view! {
        <li class:vacant=move || line.read().is_none()>
            <button
                type="button"
                class:pointed=is_pointed
                on:pointerdown=move |event| is_finger.set_value(is_touch(&event.pointer_type()))
                on:pointerenter=move |event| hover(first(), event)
                on:pointerleave=move |event| hover(None, event)
                on:keyup=move |event| point(first().filter(|_| event.key() == "Tab"))
                on:blur=move |_| {
                    if is_pointed() {
                        point(None);
                    }
                }
                on:click=move |event| {
                    let is_tap = is_finger.get_value() && event.detail() > 0;
                    first().into_iter().for_each(|first| page.send(Event::Analysis(AnalysisEvent::ChooseLine { first, is_tap })));
                }
            >
                <b prop:textContent=move || line.get().map(|line| words().line_worth(&line))></b>
                <span translate="no" prop:textContent=moves></span>
            </button>
        </li>
    }
}
