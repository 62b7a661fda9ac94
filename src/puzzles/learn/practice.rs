use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_game::Rules;
use tictactoe_puzzles::PuzzleGame;
use tictactoe_puzzles::practice::Theme;
use tictactoe_text::Caption;

use super::learn;
use crate::game::BoardTiles;
use crate::ui::{Button, Icon, Keyed, Text, caption, use_page, words};

/// A game to practise, and perhaps one idea in it.
#[component]
pub(super) fn PracticeChoice() -> impl IntoView {
    let page = use_page();
    let game = move || Some(learn(page.view)?.game);
    let choose = |rules: Rules| {
        Event::Puzzle(PuzzleEvent::ChooseGame(PuzzleGame::of(rules).unwrap_or(PuzzleGame::Classic)))
    };

    view! {
        <div class="scrolling">
            <BoardTiles boards=PuzzleGame::ALL.map(PuzzleGame::rules).to_vec() chosen=move || game().map(PuzzleGame::rules) event=choose />
            <Keyed key=Memo::new(move |_| game().map_or("", PuzzleGame::word).to_owned())>
                {untrack(game).map(|game| view! { <Themes game /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Themes(game: PuzzleGame) -> impl IntoView {
    let page = use_page();
    let rating = move || {
        let progress = learn(page.view)?.games.into_iter().find(|progress| progress.game == game)?;
        Some(words().rating(progress.ratings.last().copied()))
    };
    let theme = move |theme: Theme| {
        let start = move |_| page.send(Event::Puzzle(PuzzleEvent::Practise(game, Some(theme))));
        view! { <button type="button" on:click=start prop:textContent=move || words().theme(theme)></button> }
    };

    view! {
        <div class="practise">
            <p><Text value=rating /></p>
            <Button label=Caption::Practise icon=Icon::Play class="primary" event=Event::Puzzle(PuzzleEvent::Practise(game, None)) />
        </div>
        <h3 prop:textContent=caption(Caption::OneIdea)></h3>
        <div class="themes">{Theme::all_of(game).into_iter().map(theme).collect_view()}</div>
    }
}
