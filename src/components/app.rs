use leptos::prelude::*;
use tictactoe_game::Seat;

use super::actions::Actions;
use super::alert::Alert;
use super::board::Board;
use super::controls::when;
use super::dialogs::Dialogs;
use super::footer::Footer;
use super::header::Header;
use super::options::Options;
use super::panel::SidePanel;
use super::player_card::PlayerCard;
use super::score_card::ScoreCard;
use super::status_line::StatusLine;
use super::tools::Tools;
use crate::state::{Table, computer};

#[component]
pub(crate) fn App() -> impl IntoView {
    let table = Table::open();
    computer::play_its_turns(table);

    view! {
        <div class="page">
            <Header />
            <main>
                <Alert table />
                <PlayerCard table seat=Seat::Left />
                <PlayerCard table seat=Seat::Right />
                <ScoreCard table />
                <div class="play">
                    <Board table />
                    <StatusLine table />
                    <Actions table />
                    <Tools table />
                </div>
                <SidePanel table />
                {when(move || table.purpose().is_none(), move || view! { <Options table /> }.into_any())}
            </main>
            <Footer />
            <Dialogs table />
        </div>
    }
}
