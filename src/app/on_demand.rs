//! The components that no round needs. A release keeps their code in a module of its own, which loads when one of
//! them is first drawn. Under `trunk serve` there is only one module.
//!
//! The split follows calls, so whatever only [`MODULE`] reaches is in that module, down to the words that it looks up.
//! That includes part of the controller.

use std::cell::OnceCell;

use leptos::prelude::*;
use tictactoe_controller::{BrowserEvent, Event};
use wasm_bindgen_futures::spawn_local;

use super::my_games::MyGames;
use super::way_back::WayBack;
use crate::analysis::{
    AnalyseButton, AssumedRuleChoice, BoardTools, Export, NoteForm, Panels, RecordLine, ResumeButton,
    RetryLine,
};
use crate::library::RecentGames;
use crate::live::{Invitation, ProposalForm};
use crate::opened::OpenGameForm;
use crate::puzzles::{
    Calendar, Learn, PuzzleActions, PuzzleTally, PuzzleTools, SharePuzzle, SharePuzzleButton,
};
use crate::ui::{Page, When, use_page};

/// A component that loads on demand.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// Draws nothing. It is for a screen that has no view until the module has loaded.
    ControllerCode,
    Panels,
    AnalysisStatus,
    AnalysisTools,
    WayBack,
    ResumeButton,
    AssumedRule,
    Calendar,
    PuzzleTally,
    PuzzleActions,
    PuzzleTools,
    Learn,
    SharePuzzle,
    SharePuzzleButton,
    MyGames,
    RecentGames,
    OpenGame,
    Invitation,
    Proposal,
    Note,
    Export,
}

type Draw = fn(Part) -> AnyView;

/// The ways in to that module.
type Module = (Draw, fn(Page));
const MODULE: Module = (draw, Page::add_on_demand_code);

thread_local! {
    static DRAW: OnceCell<Draw> = const { OnceCell::new() };
}

/// Draws `part`, once its code has loaded.
#[component]
pub(super) fn OnDemand(part: Part) -> impl IntoView {
    let page = use_page();
    if DRAW.with(|draw| draw.get().is_none()) {
        spawn_local(async move {
            match load().await {
                Ok((loaded, add_code)) => {
                    DRAW.with(|draw| _ = draw.set(loaded));
                    add_code(page);
                }
                Err(_) => page.send(Event::Browser(BrowserEvent::ComponentsFailed)),
            }
        });
    }

    view! { <When holds=|view| view.has_components()>{DRAW.with(|draw| draw.get().copied()).map(|draw| draw(part))}</When> }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(on_demand, fallible)]
fn load() -> Result<Module, wasm_split_helpers::SplitLoaderError> {
    Ok(MODULE)
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<Module, std::convert::Infallible> {
    Ok(MODULE)
}

fn draw(part: Part) -> AnyView {
    match part {
        Part::ControllerCode => ().into_any(),
        Part::Panels => view! { <Panels /> }.into_any(),
        Part::AnalysisStatus => view! { <RecordLine /><RetryLine /> }.into_any(),
        Part::AnalysisTools => view! { <BoardTools /> }.into_any(),
        Part::WayBack => view! { <WayBack /> }.into_any(),
        Part::ResumeButton => view! { <ResumeButton /> }.into_any(),
        Part::AssumedRule => view! { <AssumedRuleChoice /> }.into_any(),
        Part::Calendar => view! { <Calendar /> }.into_any(),
        Part::PuzzleTally => view! { <PuzzleTally /> }.into_any(),
        Part::PuzzleActions => view! { <PuzzleActions /> }.into_any(),
        Part::PuzzleTools => view! { <PuzzleTools><AnalyseButton /></PuzzleTools> }.into_any(),
        Part::Learn => view! { <Learn /> }.into_any(),
        Part::SharePuzzle => view! { <SharePuzzle /> }.into_any(),
        Part::SharePuzzleButton => view! { <SharePuzzleButton class="quiet" /> }.into_any(),
        Part::MyGames => view! { <MyGames /> }.into_any(),
        Part::RecentGames => view! { <RecentGames /> }.into_any(),
        Part::OpenGame => view! { <OpenGameForm /> }.into_any(),
        Part::Invitation => view! { <Invitation /> }.into_any(),
        Part::Proposal => view! { <ProposalForm /> }.into_any(),
        Part::Note => view! { <NoteForm /> }.into_any(),
        Part::Export => view! { <Export><SharePuzzleButton /></Export> }.into_any(),
    }
}
