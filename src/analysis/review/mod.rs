mod graph;
mod meter;
mod turning_point_item;
mod turning_point_step;

use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::analysis::{AnalysisEvent, ReviewView};
use tictactoe_text::Caption;

use self::graph::Graph;
use self::meter::ReviewMeter;
use self::turning_point_item::{TurningPointItem, point_id};
use self::turning_point_step::TurningPointStep;
use crate::effects::focus;
use crate::ui::{Icon, Keyed, Rows, Text, When, caption, effect, use_page, words};

const LIST_ID: &str = "turning-points";

/// The review, which is built afresh for each game.
#[component]
pub(super) fn Review() -> impl IntoView {
    let page = use_page();
    let game = Memo::new(move |_| page.view.analysis_review().map(|review| review.game).unwrap_or_default());
    view! { <Keyed key=game><ReviewOfGame /></Keyed> }
}

#[component]
fn ReviewOfGame() -> impl IntoView {
    let page = use_page();
    let review = move || page.view.analysis_review();
    let opening = untrack(review)?.graph;
    let graph = Memo::new(move |_| review().map_or_else(|| opening.clone(), |review| review.graph));
    let points = move || review().map(|review| review.turning_points).unwrap_or_default();
    let current = Memo::new(move |_| Some(review()?.current?.swing.plies));
    effect(move || {
        if let Some(plies) = current.get() {
            focus::follow_in_list(LIST_ID, point_id(plies));
        }
    });

    Some(view! {
        <section class="panel under-tabs filling" aria-label=caption(Caption::Review)>
            <div class="graph-row">
                <TurningPointStep label=Caption::PreviousTurningPoint icon=Icon::Earlier leads_to=ReviewView::previous_point />
                <Graph graph=graph.into() />
                <TurningPointStep label=Caption::NextTurningPoint icon=Icon::Later leads_to=ReviewView::next_point />
            </div>
            <div id=LIST_ID class="turning-points panel-body scrolling">
                <ol><Rows each=points key=|point| point.swing.plies.to_string() let:point><TurningPointItem point /></Rows></ol>
                <ReviewMeter />
                <When holds=|view| view.analysis_review().is_some_and(|review| review.unlisted > 0)>
                    <button type="button" class="list-all" on:click=move |_| page.send(Event::Analysis(AnalysisEvent::ListAll))>
                        <Text value=move || Some(words().more_turning_points(review()?.unlisted)) />
                    </button>
                </When>
            </div>
        </section>
    })
}
