use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, GraphView};
use tictactoe_game::Mark;
use tictactoe_text::Caption;

use crate::board::{DrawnMark, ink};
use crate::effects::focus;
use crate::ui::{PassageText, caption, use_page, words};

const PLOT_ID: &str = "plot";

/// "Who was ahead": the first player's lead above the middle, and the other's below. It is a slider too.
#[component]
pub(super) fn Graph(graph: Signal<GraphView>) -> impl IntoView {
    let page = use_page();
    let (first, last) = graph.with_untracked(|graph| (graph.first, graph.last()));
    let value = move || words().graph_value(&graph.read());
    let look = move |event: &MouseEvent| {
        let Some(plot) = document().get_element_by_id(PLOT_ID) else { return };
        let place = plot.get_bounding_client_rect();
        let plies =
            graph.read_untracked().plies_at((f64::from(event.client_x()) - place.left()) / place.width());
        page.send(Event::Analysis(AnalysisEvent::LookAt(plies)));
    };
    let step = move |event: KeyboardEvent| {
        if let Some(plies) =
            graph.read_untracked().plies_for_key(&event.key()).filter(|_| !focus::is_shortcut(&event))
        {
            event.prevent_default();
            page.send(Event::Analysis(AnalysisEvent::LookAt(plies)));
        }
    };
    // Each half draws the whole curve, and shows its own part.
    let half = move |mark: Mark, top: u8| {
        view! {
            <svg data-ink=ink(mark) viewBox=format!("0 {top} {last} 50") preserveAspectRatio="none">
                <path d=move || area(&graph.read()) />
            </svg>
        }
    };
    let dots = move || {
        let dot = |&(plies, mark): &(usize, Mark)| {
            let depth = depth(&graph.read(), plies).to_string();
            view! { <i data-ink=ink(mark) style=("--at", plies.to_string()) style=("--depth", depth)></i> }
        };
        graph.read().turns.iter().map(dot).collect_view()
    };

    view! {
        <div
            class="graph"
            role="slider"
            tabindex="0"
            aria-label=caption(Caption::WhoWasAhead)
            aria-valuemin="0"
            aria-valuemax=last.to_string()
            aria-valuenow=move || graph.read().shown.to_string()
            aria-valuetext=move || value().to_string()
            style=("--last", last.to_string())
            style=("--at", move || graph.read().shown.to_string())
            on:click=move |event| look(&event)
            on:pointermove=move |event| {
                if event.buttons() == 1 {
                    look(&event);
                }
            }
            on:keydown=step
        >
            <p><span prop:textContent=caption(Caption::WhoWasAhead)></span><PassageText value /></p>
            <DrawnMark mark=first />
            <DrawnMark mark=!first />
            <div id=PLOT_ID>{half(first, 0)} {half(!first, 50)} {dots}</div>
        </div>
    }
}

/// From the top, in percent. What is not known yet lies on the middle line.
fn depth(graph: &GraphView, plies: usize) -> u8 {
    graph.chances.get(plies).copied().flatten().map_or(50, |chance| (!chance).percent())
}

fn area(graph: &GraphView) -> String {
    let points: String =
        (0..=graph.last()).map(|plies| format!("L{plies} {}", depth(graph, plies))).collect();
    format!("M0 50{points}V50z")
}
