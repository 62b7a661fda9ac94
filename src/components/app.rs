use leptos::prelude::*;
use tictactoe_board::is_big;
use tictactoe_game::Seat;

use super::actions::Actions;
use super::alert::Alert;
use super::board_area::BoardArea;
use super::dialog::Dialog;
use super::footer::Footer;
use super::header::Header;
use super::move_list::MoveList;
use super::options::Options;
use super::player_card::PlayerCard;
use super::review::Review;
use super::score_card::ScoreCard;
use super::status_line::StatusLine;
use super::tools::Tools;
use crate::page::{provide_page, use_page};
use crate::text::provide_words;

#[component]
pub(crate) fn App() -> impl IntoView {
    provide_words();
    provide_page();
    let page = use_page();

    view! {
        <div class="page">
            <Header />
            // Classes, because a `:has()` here would be checked again on every move.
            <main
                class:with-big-board=move || is_big(page.view.read().board.rules())
                class:with-panel=move || page.view.with(|view| view.moves.is_some() || view.review.is_some())
            >
                <Show when=move || page.view.read().alert.is_some()>
                    <Alert />
                </Show>
                <PlayerCard seat=Seat::Left />
                <PlayerCard seat=Seat::Right />
                <ScoreCard />
                <div class="play">
                    <BoardArea />
                    <StatusLine />
                    <Actions />
                    <Tools />
                </div>
                <Show when=move || page.view.read().moves.is_some()>
                    <MoveList />
                </Show>
                <Show when=move || page.view.read().review.is_some()>
                    <Review />
                </Show>
                <Show when=move || page.view.read().options.is_some()>
                    <Options />
                </Show>
            </main>
            <Footer />
            <Dialog />
        </div>
    }
}
